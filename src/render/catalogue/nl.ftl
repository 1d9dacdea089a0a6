### Every sentence that a player reads, in Dutch. Translated by a model; en.ftl has the notes.
###
### Terms: a guess is a poging, a try a beurt, a hint a hint, and a clue an omschrijving.
### A clue that a player asks for is an aanwijzing, since it may be one letter.

## Names

rules-classic = klassiek
rules-counted = echte woorden
difficulty-easy = makkelijk
difficulty-medium = gemiddeld
difficulty-hard = moeilijk
board-style-picture = afbeelding
board-style-text = tekst
category-daily = Dagwoord
category-classic = Klassiek
category-counted = Echte woorden
category-hangman = Galgje
category-two-boards = Twee borden
category-four-boards = Vier borden
period-today = vandaag
period-week = deze week
period-last-week = vorige week
period-month = deze maand
period-all = aller tijden
ranking-points = punten
ranking-average = gemiddeld aantal pogingen bij het dagwoord
someone = iemand
date = { $day } { $month ->
        [1] jan
        [2] feb
        [3] mrt
        [4] apr
        [5] mei
        [6] jun
        [7] jul
        [8] aug
        [9] sep
        [10] okt
        [11] nov
       *[12] dec
    } { $year }

## Commands

command-hiddenword = Start een woordspel
command-hiddenword-rules = Vrije letters, of echte woorden in zes beurten
command-hiddenword-length = Hoeveel letters (standaard: 5)
command-hiddenword-tries = Hoeveel beurten je krijgt
command-hangman = Start een potje Galgje
command-hangman-difficulty = makkelijk: 5 simpele letters. gemiddeld: 7. moeilijk: 9 lastige, en een leven minder
command-challenge = Verstop zelf een woord en laat de anderen raden
command-challenge-game = Welk spel ze spelen
command-challenge-tries = Hoeveel beurten ze krijgen, of levens bij Galgje
command-guess = Waag een poging
command-guess-word = Een woord, of bij Galgje één letter
command-solve = Raad bij Galgje het hele woord (fout kost een leven)
command-solve-word = Het woord of de zin
command-board = Haal het spel weer in beeld
command-giveup = Stop het spel en bekijk het woord
command-daily = Speel het dagwoord. Anderen zien je score en kleuren, nooit je letters
command-daily-word = Je poging
command-daily-hard = Gebruik bij elke poging al je hints (kies dit voor je begint)
command-race = Race tegen je vrienden: dezelfde woorden, ieder een eigen bord
command-race-words = Hoeveel woorden, of hoeveel rondes bij meerdere borden (standaard: 1)
command-race-minutes = Hoeveel minuten de race duurt (standaard: 5; een dag is 1440, een week 10080)
command-stats = Bekijk overwinningen, reeksen en punten
command-stats-player = Van wie (standaard: van jou)
command-leaderboard = Kijk wie er bovenaan staat
command-leaderboard-period = Welke periode (standaard: deze week)
command-leaderboard-page = Welke pagina (standaard: de top tien)
command-leaderboard-by = Punten (standaard) of gemiddeld aantal dagwoordpogingen (aller tijden, tenzij je een periode kiest)
command-coach = Krijg tips over het laatste spel, alleen voor jou
command-coach-game = Welk spel (standaard: het laatste)
command-privacy = Download of verwijder je gegevens
command-privacy-export = Krijg een bestand met alles wat ik van je weet
command-privacy-delete = Verwijder je gegevens
command-settings = Stel me in
command-settings-show = Bekijk de instellingen en pas ze aan met een tik
command-settings-set = Pas instellingen aan door te typen
command-settings-set-clear = Zet een instelling terug op standaard
command-autoplay = Laat mij hier zelf spellen starten
command-autoplay-start = Plaats hier nu een spel, en meer zolang er wordt gespeeld
command-autoplay-start-every = Minuten tussen spellen (standaard: 60; 0 is meteen door)
command-autoplay-start-ping = Een rol om te pingen bij een nieuw spel, hooguit één keer per uur
command-autoplay-stop = Plaats hier geen spellen meer
command-packs = De woordenlijsten van deze server
command-packs-add = Voeg je eigen woordenlijst toe, of vervang er een
command-packs-add-name = Hoe de lijst moet heten
command-packs-add-file = Een spreadsheet, CSV of tekstbestand (laat dit weg om je lijst te plakken)
command-packs-add-guesses = Extra woorden die als poging mogen (standaard: vrije letters)
command-packs-add-language = Bepaalt het alfabet en de accenten (standaard: zoek ik zelf uit)
command-packs-list = Bekijk welke woordenlijsten je hier kunt spelen
command-packs-show = Bekijk, bewerk of download een woordenlijst
command-packs-remove = Verwijder een woordenlijst van deze server
option-which-pack = Welke lijst
command-moderate = Pak misbruik aan of wis het klassement
command-moderate-cancel = Haal het spel in dit kanaal weg, zonder het woord te laten zien
command-moderate-block = Laat een lid niet meer spelen of iets plaatsen via mij
command-moderate-unblock = Laat een geblokkeerd lid weer meespelen
command-moderate-player = Welk lid
command-moderate-reset = Wis de stand van één lid, of start voor iedereen een nieuw seizoen
command-moderate-reset-player = Van wie (standaard: van iedereen)
command-help = Zo speel je
option-game = Welk spel
option-hard = Je moet bij elke poging al je hints gebruiken
option-pack = Een thema (in het Engels) of een woordenlijst
option-evil = Het woord ontwijkt je steeds, maar de hints liegen nooit
option-boards = Hoeveel woorden je tegelijk zoekt, elk op een eigen bord (standaard: 1)
option-category = Alleen dit spel
choice-classic = Vrije letters, onbeperkt raden (klassiek)
choice-counted = Echte woorden, zes beurten
choice-hangman = Galgje, letter voor letter
choice-daily = Het dagwoord
choice-review-channel = Het laatste spel in dit kanaal
choice-review-daily = Mijn laatste dagwoord

## Buttons

button-play-hiddenword = Speel HiddenWord
button-play-hangman = Speel Galgje
button-daily = Dagwoord
button-play-daily = Speel het dagwoord
button-guess = Raden
button-solve = Oplossen
button-try-again = Opnieuw
button-accept-word = Dit woord toelaten
button-play-word = Nu raden
button-send-anyway = Toch versturen
button-change-guess = Aanpassen
button-send-to-daily = Voor mijn dagwoord
button-send-to-race = Voor mijn race
button-send-to-practice = Voor mijn oefenronde
button-send-to-channel = In dit kanaal
button-how-to-play = Speluitleg
button-clue = Aanwijzing
button-give-up = Opgeven
button-confirm-give-up = Ja, opgeven
button-share = Delen
button-remind-me = Herinner me
button-stop-reminding = Niet meer herinneren
button-todays-scores = Scores van vandaag
button-review = Analyse
button-review-daily = Dagwoord analyseren
button-share-score = Score delen
button-play-again = Nog een potje
button-new-challenge = Nieuwe uitdaging
button-easy = Makkelijk
button-medium = Gemiddeld
button-hard = Moeilijk
button-earlier-guesses = Eerdere pogingen
button-later-guesses = Latere pogingen
button-play-pack = Speel deze lijst
button-play-pack-as-hangman = Speel als Galgje
button-swap-pack = Wissel woord en omschrijving
button-skipped-lines = Bekijk overgeslagen regels
button-show-pack = Bekijk de hele lijst
button-edit-pack = Bewerken
button-download-pack = Downloaden
button-practise = Oefenen
button-confirm-delete = Ja, verwijder mijn gegevens
button-previous-page = Vorige
button-next-page = Volgende
button-last-week = Stand van vorige week
button-block = Lid blokkeren
button-confirm-reset = Ja, wis de stand
button-confirm-season = Ja, start een nieuw seizoen
button-hard-mode = Zet expertmodus aan
button-normal-mode = Zet expertmodus uit
button-play-race = Spelen
button-end-race = Beëindigen
button-race-results = Resultaten
button-rematch = Revanche
button-switch-language = Speel in het Nederlands
button-set-up = Instellen
button-settings = Instellingen
button-points = Punten
button-commands = Opdrachten
button-use-channel = Gebruik dit kanaal
button-undo = Ongedaan maken
button-create-role = Maak er een rol voor
button-turn-off = Uitzetten
button-use-default = Standaard gebruiken
button-back = Terug
menu-language = Kies een taal…
menu-settings = Iets anders aanpassen…
menu-remove-word = Een woord verwijderen…
menu-choose = Kies…
menu-channel = Kies een kanaal…
menu-role = Kies een rol…
menu-start-autoplay = Start spellen in…
menu-stop-autoplay = Stop spellen in…
menu-autoplay-every = Hoe vaak in dit kanaal…
menu-zones = Kies een tijdzone…
menu-race-words = Neem een woord door met de coach…
menu-pack-language = Verkeerde taal? Kies de juiste…
choice-other-language = Een andere taal
menu-letters = Kies een letter: { $first } t/m { $last }

## The menu

menu-play = Meer spellen…
play-classic = Vrije letters
play-classic-about = Typ wat je wilt, zo vaak je wilt
play-counted = Zes beurten
play-counted-about = Alleen echte woorden
play-hard = Zes beurten, expertmodus
play-hard-about = Je moet bij elke poging al je hints gebruiken
play-long = Een langer woord
play-long-about = Zeven letters in zes beurten
play-two-boards = Twee woorden tegelijk
play-two-boards-about = Zeven beurten, en elke poging telt op beide borden
play-four-boards = Vier woorden tegelijk
play-four-boards-about = Negen beurten, en elke poging telt op alle vier de borden
play-hangman = Galgje
play-hangman-about = Letter voor letter
play-daily = Dagwoord
play-daily-about = Elke dag één woord, op je eigen bord
play-race = Race
play-race-about = Eén woord, vijf minuten, ieder een eigen bord
play-evil = Gemeen woord
play-evil-about = Het verandert steeds om je te ontwijken
play-evil-hangman = Gemeen Galgje
play-evil-hangman-about = Het ontwijkt je letters, dus je krijgt extra levens
play-challenge = Daag het kanaal uit
play-challenge-about = Verstop zelf een woord
play-challenge-hangman = Daag uit met Galgje
play-challenge-hangman-about = Verstop een woord of een zin
play-packs = Alle woordenlijsten
play-packs-about = Kies een thema, een taal of een eigen lijst
menu-packs = Met welke woorden spelen we?
menu-packs-hiddenword = Speel HiddenWord met…
menu-packs-hangman = Speel Galgje met…

## Forms

form-guess = Jouw poging: { $known }
form-daily = Dagwoord: { $known }
form-found = Met { $letters }
form-ruled-out = Zonder { $letters }
form-solve = Los op (fout kost een leven)
form-challenge = Verstop een woord
form-challenge-word = Een woord van { $least } t/m { $most } letters
form-challenge-phrase = Een woord of zin (max. { $most } tekens)
form-challenge-clue = Een omschrijving (hoeft niet)
form-pack-list = Eén woord per regel, of woord = omschrijving
example-pack-list = otter = zwemt en eet vis
    reiger = een vogel met lange poten
form-zone = Je stad of land
form-zone-example = Amsterdam, België, UTC+1

## Around a board

title-hiddenword = HiddenWord
title-hangman = Galgje
title-daily = Dagwoord · { $date }
title-race-word = { $words ->
        [1] Race
       *[other] Race · woord { $number } van { $words }
    }
title-race-round = { $rounds ->
        [1] Race
       *[other] Race · ronde { $number } van { $rounds }
    }
title-boards = { $count } borden
title-practice = Oefenronde
title-hard = expertmodus
title-evil = gemeen
word-length = { $count ->
        [one] { $count } letter
       *[other] { $count } letters
    }
legend = Letter: staat goed · `+` zit erin · `*` zit er niet in
legend-shapes = 🟦 staat goed · 🟠 `+` zit erin · `*` zit er niet in
legend-hangman = Elke misser kost een leven.
rule-classic = Zie je de letter, dan staat die goed. Bij `+` zit hij ergens in het woord, bij `*` niet. Gebruik je een letter vaker, dan telt hij elke keer mee.
rule-counted = Zie je de letter, dan staat die goed. Bij `+` hoort hij ergens anders, en bij `*` zit hij niet in het woord. Gebruik je een letter vaker, dan telt hij maar zo vaak mee als hij in het woord zit.
rule-shapes = Op de afbeelding betekent een vierkantje 🟦 dat de letter goed staat. Een rondje 🟠 is `+` en geen vorm is `*`.
rule-hangman = Raad letter voor letter. Een misser kost een leven, en een fout woord ook.
note-evil = 😈 Ik wissel steeds van woord om je te ontwijken, maar mijn hints liegen nooit.
note-hard = Expertmodus: laat staan wat goed staat, en gebruik elke gevonden letter opnieuw.
note-any-letters = In dit spel mag elke lettercombinatie.
note-boards = Er zijn { $count } woorden verstopt, en elke poging telt op elk bord.
board-pack = Woordenlijst: { $name }
pack-theme = Thema: { $name }
theme-animals = dieren
theme-food = eten
theme-home = thuis
theme-music = muziek
theme-nature = natuur
theme-science = wetenschap
theme-sports = sport
theme-travel = reizen
board-clue = Omschrijving: { $clue }
board-solved = ✅ **{ $word }**, geraden door { $player }
clue-asked = 💡 { $player } vroeg om een aanwijzing: { $clue }
clue-letter = letter { $position } is een { $letter }
clue-cost = Een **Aanwijzing** helpt iedereen, maar halveert je eigen punten in dit spel.
board-challenger = een uitdaging van { $player }
board-replaced-expired = Niemand heeft het vorige spel afgemaakt. Het was { $word }.
tries-left = { $count ->
        [one] Nog { $count } beurt
       *[other] Nog { $count } beurten
    }
lives-left = { $count ->
        [one] Nog { $count } leven
       *[other] Nog { $count } levens
    }
move-guess = { $player } probeerde **{ $guess }**: { $hint }
move-hit = { $player } probeerde **{ $guess }**, raak: { $mask }
move-miss = { $player } probeerde **{ $guess }**, mis: { $mask }
ask-give-up = Opgeven en de oplossing zien? Dan stopt het spel voor iedereen.
ask-give-up-alone = Opgeven en de oplossing zien?
ask-daily-or-channel = Is **{ $guess }** voor je dagwoord, of voor dit kanaal, waar iedereen het ziet?
ask-daily-or-game = Is **{ $guess }** voor je dagwoord, of voor het andere spel?
ask-daily = In dit kanaal loopt geen spel, maar je bent nog bezig met je dagwoord. Wil je **{ $guess }** daar spelen?
ask-race-or-channel = Is **{ $guess }** voor je race, of voor dit kanaal, waar iedereen het ziet?
ask-race = Het spel in dit kanaal is net afgelopen, maar je race loopt nog. Wil je **{ $guess }** daar spelen?
ask-race-or-daily = Is **{ $guess }** voor je race of voor je dagwoord?
ask-which-board = Waar wil je **{ $guess }** spelen?
ask-give-up-race-word = Deze opgeven? Wat je nog niet hebt geraden, telt dan als gemist, en je kunt er niet meer naar terug.
cheer-fluke = 🍀 Dat meen je niet! Wat een mazzel!
cheer-quick = ⚡ Fluitje van een cent!
cheer-last-chance = 😅 Pfoe, op het nippertje!
cheer-long = 💪 De aanhouder wint!
cheer-first = 🎉 Lekker bezig!
cheer-second = 🎯 In de roos!
cheer-third = 🙌 Hebbes!
ending-won = { $player } heeft het { $guesses ->
        [1] in één keer
       *[other] in { $guesses } pogingen
    } geraden.
ending-won-boards = { $boards ->
        [2] Beide woorden
       *[other] Alle { $boards } woorden
    } zijn in { $guesses } pogingen geraden.
ending-near-miss = Op een haar na!
ending-out-of-tries = De beurten zijn op! Dit was een pittige.
ending-out-of-lives = Geen levens meer! Dit was ook geen makkie.
ending-given-up = { $player } heeft het opgegeven.
ending-expired = De tijd is om.
ending-word = Het was { $word }.
ending-words = De woorden waren { $words }.
ending-look-up = { $word } op Wiktionary
ending-points = Punten: { $credits }
ending-points-unranked = Punten (voor de lol): { $credits }
ending-limit = { $players } { $count ->
        [one] zit
       *[other] zitten
    } voor vandaag aan het maximum van { $most } klassementspunten. Het dagwoord telt nog wel mee!
ending-setter = Deze kwam van { $player }.
ending-cancelled = Een moderator heeft dit spel geannuleerd.

## Labels

text-board-left = Over
text-board-found = Raak
text-board-missed = Mis
text-board-wrong-word = Niet

## Words drawn in pictures

picture-won = In { $guesses } keer geraden!
picture-out-of-tries = De beurten zijn op
picture-out-of-lives = Geen levens meer
picture-given-up = Opgegeven
picture-expired = De tijd is om
picture-next-guess = Poging { $number }
picture-guesses-shown = Poging { $first } t/m { $last }
picture-missed = Mis
picture-played = gespeeld
picture-solved = opgelost
picture-wins = gewonnen
picture-streak = reeks
picture-best-streak = record
picture-points = punten
picture-guesses-needed = pogingen nodig
picture-none-solved = De eerste oplossing komt nog!
picture-race = { $words ->
        [one] Race
       *[other] Race · { $words } woorden
    }
picture-race-over = Eindstand
picture-no-racers = Wie bijt het spits af?
picture-other-racers = Nog { $count }, op aantal opgeloste woorden
picture-other-boards = en nog { $count }
picture-racer = Speler

## A board's picture

alt-solved = Opgelost. Het woord was { $word }.
alt-not-solved = Niet opgelost. Het woord was { $word }.
alt-progress = Woord tot nu toe: { $known }.
alt-untried = Letters die nog over zijn: { $letters }.
alt-board = Bord { $number }.
alt-board-solved = Bord { $number } is { $word }, geraden door { $name }.
alt-letters-elsewhere = Ergens anders: { $letters }.
alt-letters-absent = Niet in het woord: { $letters }.
alt-blank = leeg
alt-space = spatie
alt-missed = Mis: { $letters }.
alt-figure = Het poppetje heeft { $parts } van de { $all } delen.
alt-guess = Poging { $number }, { $guess }: { $marks }.
alt-in-place = { $letter } op de juiste plek
alt-elsewhere = { $letter } ergens anders
alt-absent = { $letter } niet in het woord
alt-right = goed
alt-miss = mis
alt-hit = raak op { $count ->
        [1] plek
       *[other] de plekken
    } { $positions }
alt-letter-at = { $letter } op plek { $position }
alt-racer = Plaats { $place }, { $name }: { $solved } van de { $words } opgelost.
alt-racer-marks = Laatste poging: { $in_place } op de juiste plek, { $elsewhere } ergens anders.
alt-card-solved = { $name }: in { $guesses } keer geraden. Letters op de juiste plek per poging: { $counts }.
alt-card-missed = { $name }: niet geraden. Letters op de juiste plek per poging: { $counts }.

## The daily word

daily-streak = 🔥 { $days ->
        [one] { $days } dag
       *[other] { $days } dagen
    } op rij! Je record is { $best }.
daily-no-streak = Raad het volgende woord en begin een reeks.
daily-next = Volgend woord { $when }.
daily-next-is-out = Het volgende woord staat al klaar: /daily
daily-who-sees = Iedereen op deze server kan je naam, score en kleuren zien, maar nooit je letters.
daily-first = Je bent als eerste klaar!
daily-place = Je staat voorlopig op **plek { $place }** van de { $players }:
milestone-week = 🎉 7 dagen op rij!
milestone-month = 🌟 30 dagen op rij!
milestone-hundred = 💯 100 dagen op rij!
milestone-year = 🏆 365 dagen op rij, een heel jaar!
freeze-earned = Met zeven dagen op rij heb je een streak freeze verdiend! Die redt je reeks als je een dag mist.
freeze-used = { $count ->
        [1] Een streak freeze heeft je gemiste dag opgevangen.
       *[other] Streak freezes hebben je { $count } gemiste dagen opgevangen.
    }
freeze-ran-out = { $count ->
        [1] Een streak freeze heeft één gemiste dag opgevangen, maar daarna was je reeks voorbij.
       *[other] Streak freezes hebben { $count } gemiste dagen opgevangen, maar daarna was je reeks voorbij.
    }
freezes-left = { $count ->
        [0] Geen freezes meer over.
        [one] Nog { $count } freeze over.
       *[other] Nog { $count } freezes over.
    }
nudge-on = 🔔 Ik ping je 's avonds in { $channel } als je het dagwoord nog niet af hebt. Blijf je { $days ->
        [one] { $days } dag
       *[other] { $days } dagen
    } weg, dan stop ik ermee.
nudge-off = 🔕 Oké, geen herinneringen meer.
nudge = ⏰ Het dagwoord wacht nog op je! { $players }
card-no-streak = Raad het en begin een reeks voor deze server!
card-empty = Geen scores te zien.
card-blocked = AutoMod heeft de scores van vandaag geblokkeerd, maar je kunt gewoon spelen.
recap-title = **Het woord van { $date } was** { $word } · { $players ->
        [one] { $players } speler
       *[other] { $players } spelers
    }
recap-streak = 🔥 Deze server heeft een reeks van { $days ->
        [one] { $days } dag
       *[other] { $days } dagen
    }! Het record is { $best }.
recap-no-streak = Dat woord was ons allemaal te slim af. Raad dat van vandaag en begin een reeks!
recap-best = 👑 Beste van de dag: { $score } { $players }
recap-notice = Ik plaats hier ieders dagwoordscore zodra die binnen is, na middernacht het woord, en op maandag de top drie van de week.
reminder = { $role } Een vers woord voor { $date }! Wie heeft het als eerste?
week-title = **Top drie in de week van { $date }**
week-place = { $place ->
        [1] 🥇
        [2] 🥈
       *[3] 🥉
    } { $players } · { $points }
players = { $count ->
        [one] { $count } speler
       *[other] { $count } spelers
    }
players-and-others = { $players } en nog { $count }

## Races

race-title = Race · { $words ->
        [one] { $words } woord
       *[other] { $words } woorden
    }
race-ends = eindigt { $when }
race-over = afgelopen
race-invitation = { $words ->
        [one] Tik op **Spelen** voor een bord dat alleen jij ziet. Wie de minste pogingen nodig heeft, wint. Bij gelijke stand telt de tijd. Je klok loopt pas als je begint.
       *[other] Tik op **Spelen** voor een bord dat alleen jij ziet. Wie de meeste woorden raadt, wint. Bij gelijke stand tellen de pogingen voor die woorden, en dan de tijd. Je klok loopt pas als je begint.
    }
race-notice = { $starter } (die deze race startte) en beheerders kunnen per woord je resultaat, aantal pogingen en tijd downloaden.
race-notice-no-starter = Beheerders kunnen per woord je resultaat, aantal pogingen en tijd downloaden.
race-guesses = { $count ->
        [one] { $count } poging
       *[other] { $count } pogingen
    }
race-others = …en nog { $count }
race-moved = Het scorebord staat nu verderop.
race-won = 🏆 { $player } wint!
race-tied = 🏆 Gelijkspel!
race-nobody-solved = Deze ronde gaat naar de woorden!
race-nobody-played = Geen liefhebbers dit keer.
race-words = { $count ->
        [one] Het woord was { $words }.
       *[other] De woorden: { $words }
    }
race-blocked = AutoMod heeft het scorebord van deze race geblokkeerd, maar de knoppen doen het nog.
race-cannot-post = ⚠️ Ik heb hier ‘Kanaal bekijken’ en ‘Berichten verzenden’ nodig. Anders kan dit scorebord vastlopen en kan ik de uitslag niet plaatsen. De knoppen blijven het wel doen.
race-already-open = Hier loopt al een race. Doe mee, of start straks een nieuwe als deze voorbij is.
race-ended = De race zit erop! Ik plaats zo de uitslag.
race-board-ends = Eindigt { $when }. Bord kwijt? Met **Spelen** haal je het terug.
board-out-of-date = Dat bord liep achter, dus ik heb je zet niet gespeeld. Zo sta je ervoor:
race-finished = 🏁 Je bent binnen: **{ $score }**. Kijk op het scorebord hoe de rest het doet.
race-own-place = Je staat **{ $place }e** van de { $players }: { $score }
race-not-joined = Je deed niet mee aan die race, dus er valt niets te analyseren.
race-practise-later = Kom hier na de race terug om de woorden te oefenen die je hebt gemist.
practice-finished = 💪 Dat waren alle woorden die je had gemist. Nog een rondje?
race-results = Zo deed iedereen het, woord voor woord:
race-results-so-far = Zo staat iedereen ervoor. De woorden vul ik pas in als de race voorbij is.
race-most-missed = Het vaakst gemist: { $words }
race-results-alt = De resultaten van de race, als spreadsheet
file-not-attached = Ik kon het bestand niet bijvoegen. Vraag een beheerder of ik hier bestanden mag bijvoegen.

## The spreadsheet

column-player = Speler
column-discord-id = Discord-ID
column-place = Plaats
column-word-number = Woordnummer
column-word = Woord
column-clue = Omschrijving
column-solved = Opgelost
column-guesses = Pogingen
column-seconds = Seconden
cell-yes = ja
cell-no = nee

## Statistics

points = { $count ->
        [one] { $count } punt
       *[other] { $count } punten
    }
wins = { $count ->
        [one] { $count } overwinning
       *[other] { $count } overwinningen
    }
stats-title = Statistieken van { $player }
stats-titles = 🏆 { $count ->
        [one] Kampioen in de week van { $date }
       *[other] { $count } keer weekkampioen, voor het laatst in de week van { $date }
    }
stats-no-games = { $player } heeft hier nog geen spel uitgespeeld. Zin in een potje?
stats-not-that-game = { $player } heeft dat spel hier nog niet uitgespeeld.
stats-rivalry = ⚔️ { $player } tegen { $rival } bij het dagwoord: { $won } gewonnen · { $drawn } gelijk · { $lost } verloren
stats-figures = **{ $game }**: { $played } gespeeld · { $rate }% opgelost · { $wins } · reeks { $streak } (record: { $best }) · { $points }
stats-chart-title = { $game }: pogingen nodig
stats-alt = { $game }, opgeloste spellen per aantal pogingen: { $bars }.
stats-alt-bar = { $games } keer in { $guesses }
leaderboard-title = **Klassement · { $game } · { $period }**
leaderboard-all-games = Alle spellen
leaderboard-you = { $line } ← jij
page-number = Pagina { $page } van { $pages }
leaderboard-not-ranked = { $player } staat nog niet in het klassement. Met /daily scoor je snel wat punten!
leaderboard-not-on-it = { $player } staat nog niet in het klassement. Probeer /daily!
leaderboard-by-average = Dagwoord, gemiddeld aantal pogingen
leaderboard-average = { $whole },{ $hundredths } over { $games ->
        [one] { $games } dagwoord
       *[other] { $games } dagwoorden
    }
leaderboard-average-rules = Een niet geraden woord telt als { $cost } pogingen, en na { $least } dagwoorden kom je in het klassement.

## The coach

review-score = Score van de coach: { $score }/100
review-title = Analyse van { $word } · { $game }
review-shared-won = { $game } · opgelost in { $guesses ->
        [one] { $guesses } poging
       *[other] { $guesses } pogingen
    } · gedeeld door { $player }
review-shared-lost = { $game } · niet opgelost · gedeeld door { $player }
review-hit = raak
review-miss = mis
review-solved = { $before ->
        [1] Opgelost! Het was het enige woord dat nog kon.
       *[other] Opgelost, terwijl er nog { $before } woorden mogelijk waren!
    }
review-solved-unlisted = Opgelost!
review-not-narrowed = { $count ->
        [0] Mijn woorden waren toen al op.
        [1] Er was toen nog maar één woord over.
       *[other] Daarmee viel er geen woord af: het zijn er nog steeds { $count }.
    }
review-could-have-won = Het klopte met alle hints, dus het had zomaar gekund.
review-narrowed = Mogelijke woorden: { $before } → { $after }.
review-narrowed-to-few = Mogelijke woorden: { $before } → { $after }: { $words }
review-excellent = Topkeuze!
review-good = Goed bedacht.
review-fair = Niet gek.
review-weak = Er waren sterkere opties.
review-wasted = De kans was klein dat dit veel zou opleveren.
review-gamble = Een gokje, en het pakte goed uit!
review-very-lucky = En wat een mazzel met die hint!
review-lucky = De hint zat mee.
review-unlucky = Pech met de hint.
review-defined = { $word } ({ $definition })
review-advice = Ik zou { $word } hebben geprobeerd.
review-advice-evil = { $most ->
        [0] Met { $word } had je gewonnen.
        [one] Na { $word } was er hooguit { $most } woord overgebleven.
       *[other] Na { $word } waren er hooguit { $most } woorden overgebleven.
    }
review-best-letter = Die had ik ook gekozen!
review-better-letter = De { $letter } was veiliger geweest: die zit in { $before ->
        [1] dat woord
       *[other] { $most } van de { $before } woorden
    }.
review-best-move = Beste zet: nr. { $number }, { $guess }.
review-coach-guesses = Ik zou { $moves } hebben gespeeld ({ $count ->
        [one] { $count } poging
       *[other] { $count } pogingen
    }).
review-coach-misses = Ik zou { $moves } hebben gespeeld ({ $count ->
        [one] { $count } misser
       *[other] { $count } missers
    }).
review-evil = Dat woord had mij net zo goed ontweken, dus ik heb geen winnende zetten om mee te pronken.
review-unlisted = Dat woord is nieuw voor me, dus ik kan de pogingen niet beoordelen. Ik tel alleen de woorden die ik ken.
review-rare-words = Minder bekende woorden die het nog beter doen: { $words }.
review-about-score = Bij 100 was elke poging even goed als mijn beste. Geluk telt niet mee.
review-accepted = Dit woord zou ik zelf niet verstoppen, dus ik heb alle woorden meegeteld die ik goedkeur.
review-sampled = De lijst is enorm, dus deze scores zijn schattingen.
review-boards = Bij meerdere borden is mijn advies het beste dat ik kon vinden, maar misschien kan het nog beter.
review-too-long = Wat een marathon! Ik kon niet elke poging beoordelen.

## Help

help =
    { "**HiddenWord**" }: ik verstop een woord en jij raadt het met /guess. Bij elke poging krijg je een hint:
    🟦 een letter staat goed
    🟠 `+` zit in het woord, maar ergens anders
    ➖ `*` zit niet in het woord
    Verstop ik STORM, dan geeft SPORT `S*OR+`. Tik op een knop en probeer het maar!
help-together = Iedereen in het kanaal kan meedoen.
help-set-up = Wil je dat spellen en daguitslagen vanzelf verschijnen? Tik op **Instellen**.
help-points-brief = Vind letters voor punten, en raad het woord voor een bonus.
help-points =
    - Een opgelost spel levert { $discoveries } punten op voor het vinden van de letters met echte woorden, en { $solve } voor de winnende poging.
    - Het dagwoord levert het meest op: { $daily }, plus { $spare } voor elke beurt die je overhoudt.
help-ranks =
    - Wie een letter als eerste vindt, krijgt de punten ervoor.
    - Voor /leaderboard telt het dagwoord, plus maximaal { $most } andere punten per dag. Sta je zondagavond bovenaan, dan win je de week!
    - Races, uitdagingen, gemene spellen en woordenlijsten met minder dan { $least } woorden (zoals de thema's) zijn alleen voor de lol.
help-commands =
    - /hiddenword of /hangman start een spel
    - Met /guess doe je een poging, met /solve raad je bij Galgje het hele woord
    - /board haalt het spel terug en /giveup stopt het
    - /daily is het dagwoord, op je eigen bord
    - /coach heeft tips over je laatste spel
    - /stats laat je statistieken zien, en met /privacy download of verwijder je ze
help-commands-server =
    - /race geeft iedereen dezelfde woorden
    - Met /challenge verstop je zelf een woord
    - /leaderboard laat zien wie er bovenaan staat
help-commands-manager = - Met /settings, /autoplay, /packs en /moderate regel je de boel
help-goal = Vind het verstopte woord!
help-classic = Tik op **Raden** en typ voor elk vakje een letter, welke je maar wilt.
help-counted = Tik op **Raden** en typ een echt woord dat precies in de vakjes past.
help-hangman = Kies een letter, of tik op **Oplossen** als je het woord weet.
help-hangman-picture = Bij elke misser teken ik een stukje verder. Raad het woord voordat het poppetje af is!
greeting =
    👋 Hoi, ik ben HiddenWord! Ik verstop een woord en jullie raden het samen. Zin in een potje?
    Beheerders: tik op **Instellen**, dan zorg ik steeds voor nieuwe spellen.

## Privacy

privacy-export = Dit is alles wat ik van je weet, van alle servers:
privacy-export-alt = Je namen, spellen, zetten en resultaten
privacy-export-not-attached = Ik kon het bestand hier niet bijvoegen. Probeer het in een privébericht, of vraag het mijn host.
privacy-ask-delete =
    Je naam, instellingen, statistieken, reeksen, punten, titels en privéspellen op alle servers wissen? **Dit is definitief.**
    -# Je pogingen in gedeelde spellen blijven anoniem staan. Een blokkering door een moderator blijft ook. Rollen die ik je gaf, neem ik terug. Zodat niemand herkanst, onthoud ik een dagwoord twee dagen, en een race of uitdaging tot het einde.
privacy-deleted = Geregeld, je gegevens zijn verwijderd.

## Settings

setting-language = Taal
setting-language-about = De taal waarin ik praat en woorden verstop
setting-autoplay = Autoplay
setting-autoplay-about = Waar ik vanzelf spellen plaats, zolang er wordt gespeeld
setting-recap = Daguitslag
setting-recap-about = Waar ik ieders dagwoordscore, herinneringen en de top drie van de week plaats
setting-timezone = Tijdzone
setting-timezone-about = Het dagwoord wisselt om middernacht in deze tijdzone. Typ een stad
setting-reminder = Herinnering
setting-reminder-about = Een rol om te pingen als het nieuwe dagwoord er is
setting-champion = Kampioensrol
setting-champion-about = Een rol die elke week naar de winnaar gaat
setting-rules = Regels
setting-rules-about = De standaardregels voor een woordspel
setting-pack = Woorden voor spellen
setting-pack-about = De woordenlijst die spellen standaard gebruiken
setting-daily = Woorden voor het dagwoord
setting-daily-about = De woordenlijst waar het dagwoord uit komt
setting-board = Borden
setting-board-about = Laat borden zien als afbeelding of als tekst
setting-cooldown = Wachttijd tussen pogingen
setting-cooldown-about = Seconden die een lid wacht tussen pogingen, en tussen andere berichten (0 is uit)
setting-family = Gezinsvriendelijk
setting-family-about = Weiger grove pogingen, uitdagingen en omschrijvingen (discriminerende woorden mogen nooit)
setting-accepted = Toegelaten woorden
setting-accepted-about = Woorden die je aan mijn woordenboek hebt toegevoegd
accepted-word = Genoteerd! Iedereen hier kan nu { $word } raden.
accepted-title = **Toegelaten woorden** ({ $count } van { $most })
accepted-how = Wil je er een toevoegen, raad het dan in een spel. Ken ik het niet, tik dan op **{ $button }**.
settings-title = **Instellingen**
settings-line = **{ $name }:** { $value }
settings-on = aan
seconds = { $count ->
        [one] { $count } seconde
       *[other] { $count } seconden
    }
settings-zone = { $zone } · { $time } (volgend dagwoord { $when })
settings-off = uit
settings-stopped = { $channel } ⚠️ gestopt: { $problem }. Kies het kanaal opnieuw om weer te starten.
settings-channel-gone = { $channel } ⚠️ gestopt: { $problem }.
settings-others = …en nog { $count }.
settings-races = **Lopende races**
settings-warning = { $value } ⚠️ { $problem }
settings-champion-retry = { $problem } Ik probeer het om de paar uur weer, of zodra je de rol opnieuw kiest.
settings-champion-unchecked = ⚠️ Verborgen kanalen kan ik niet zien, dus check even of { $role } daar nergens mag modereren.
settings-needs-recap = Ik plaats de herinnering bij de daguitslag, dus kies daar ook een kanaal voor.
settings-invitation = Tik op **Gebruik dit kanaal**, dan plaats ik hier spellen en de daguitslag.
settings-saved = ✅ Opgeslagen!
settings-channel-used = ✅ Geregeld! Ik plaats spellen in { $channel } zolang er wordt gespeeld, en ieders dagwoordscore zodra die binnen is.
settings-recap-moved = De uitslag kwam eerst in { $channel }.
settings-zone-is-utc = Middernacht is nu nog in UTC. Tik op **Tijdzone** om die van jou te kiezen.
settings-pick-zone = Wat is jouw tijdzone? Kies hem in het eerste menu hieronder.
settings-other-zones = Klopt de tijd niet? Kies een andere tijdzone in het eerste menu hieronder.
settings-how-to-undo = Toch maar niet? Tik op **Ongedaan maken**, of zet ze later los van elkaar uit met /settings show.
settings-undone = ✅ Ongedaan gemaakt. Een lopend spel kun je nog uitspelen.
settings-champion-created = ✅ { $role } gaat elke week naar de winnaar. Er horen geen machtigingen bij, alleen de eer.
settings-reminder-created = ✅ Ik ping { $role } als het dagwoord er is. Er horen geen machtigingen bij, dus geef de rol gerust aan wie een seintje wil.
settings-autoplay-options = Een ander spel, een andere woordenlijst of een ping? Gebruik /autoplay start in het kanaal.
role-name-champion = Woordkampioen
role-name-reminder = Dagwoord
role-gone = Die rol bestaat niet meer. Kies een andere.
role-automatic = Die rol is van iedereen, of hoort bij een app of abonnement. In /settings show kan ik er een voor je maken.
role-has-powers = Die rol heeft extra machtigingen, en die hoort een spel niet uit te delen. Wis ze bij Serverinstellingen → Rollen, of laat mij een rol maken in /settings show.
role-has-channel-powers = Die rol mag een kanaal modereren, en dat hoort een spel niet uit te delen. Haal de rol uit de machtigingen van dat kanaal, of laat mij er een maken in /settings show.
role-no-permission = Ik heb ‘Rollen beheren’ nodig. Zet dat aan voor mijn rol bij Serverinstellingen → Rollen, of voeg me opnieuw toe met mijn uitnodigingslink.
role-too-high = Die rol staat niet onder de mijne. Sleep mijn rol erboven bij Serverinstellingen → Rollen.
role-two-factor = Deze server vereist tweestapsverificatie, dus mijn host moet die aanzetten voor het account waar ik bij hoor.
role-refused = Van Discord mocht ik de rol niet doorgeven. Geef mijn rol ‘Rollen beheren’ en zet hem erboven, bij Serverinstellingen → Rollen.
role-too-many = Meer rollen mag deze server van Discord niet hebben. Verwijder er een, of kies er een die je al hebt.
role-not-mentionable = Mijn pings komen pas aan als iedereen die rol mag vermelden. Zet dat aan bij Serverinstellingen → Rollen.
stop-asked = een beheerder heeft het uitgezet
stop-pack-gone = de woordenlijst is verwijderd
stop-no-words = de woordenlijst heeft geen woorden meer voor dat spel en die lengte
post-channel-gone = het kanaal bestaat niet meer
post-no-permission = ik heb daar ‘Kanaal bekijken’ en ‘Berichten verzenden’ nodig (in een thread: ‘Berichten verzenden in threads’)
post-thread-closed = de thread is gearchiveerd of vergrendeld
post-wrong-channel-kind = in zo'n kanaal kunnen geen berichten staan
post-automod = AutoMod blokkeert mijn berichten
post-refused = Discord weigerde mijn bericht, dus misschien zit het kanaal op slot of filtert AutoMod het

## Choosing a language

language-offer = Zullen we in het Nederlands spelen? Dat geldt dan op deze server voor de woorden, het dagwoord en alles wat ik zeg.
language-switched = Nederlands dus! Het dagwoord gaat ook mee. Is iemand er vandaag al aan begonnen, dan gebeurt dat morgen. Reeksen lopen gewoon door.
language-direct = Nederlands dus! Het dagwoord gaat ook mee. Ben je er vandaag al aan begonnen, dan gebeurt dat morgen.

## Autoplay

autoplay-started = Autoplay staat aan: { $schedule }
    Ik plaats pas een nieuw spel als iemand het vorige heeft gespeeld. Met /autoplay stop zet je het uit.
autoplay-every = { $minutes ->
        [0] het ene spel na het andere
        [60] elk uur een spel
        [one] elke minuut een spel
       *[other] elke { $minutes } minuten een spel
    }
autoplay-pings = pingt { $role }
autoplay-first-on-its-way = Het eerste spel komt eraan. Blijft het weg, dan zie je in /settings show waarom.
autoplay-first-waiting = Er loopt al een spel, dus het mijne komt daarna.
autoplay-stopped = Autoplay staat uit. Een lopend spel kun je nog uitspelen.
autoplay-ping = { $role } Tijd voor een nieuw potje!
autoplay-blocked = Tijd voor een nieuw potje! AutoMod heeft het bord geblokkeerd, maar je kunt gewoon spelen.

## Discord's names

permission-view-channel = Kanaal bekijken
permission-send-messages = Berichten verzenden
permission-send-in-threads = Berichten verzenden in threads
permission-attach-files = Bestanden bijvoegen

## Moderation

moderate-cancelled-challenge = Geannuleerd. { $player } had { $word } verstopt.
moderate-cancelled-drawn = Geannuleerd. { $player } had het gestart en ik had { $word } gekozen.
moderate-cancelled-scheduled = Geannuleerd. Autoplay had het gestart en ik had { $word } gekozen.
moderate-taken-down = Het nieuwste bord is weg en niemands statistieken zijn veranderd. Eerdere berichten staan er nog, dus kijk even of daar iets van weg moet.
moderate-not-taken-down = Niemands statistieken zijn veranderd, maar **ik kon het bord niet weghalen**, dus verwijder het zelf even. Misschien mis ik hier ‘Kanaal bekijken’.
moderate-blocked = { $player } kan hier niet meer spelen of iets plaatsen via mij, en staat niet meer in het klassement. Met /moderate cancel stop je een lopend spel van dit lid, en met /moderate unblock mag het lid weer meedoen.
moderate-unblocked = { $player } mag weer meespelen en heeft de oude stand terug.
moderate-ask-reset = De punten, overwinningen en weektitels van { $player } uit elk klassement hier wissen? **Dit kun je niet ongedaan maken.** Persoonlijke statistieken en reeksen blijven staan.
moderate-ask-season = Een nieuw seizoen starten en elk klassement hier leegmaken? **Dit kun je niet ongedaan maken.** Ieders persoonlijke statistieken en reeksen blijven staan.
moderate-reset = Geregeld, { $player } staat weer op nul.
moderate-season = Nieuw seizoen, nieuwe kansen! Het klassement ligt weer helemaal open.

## Packs

packs-list = **Van deze server** ({ $count } van de { $most }): { $count ->
        [0] nog geen; voeg er een toe met /packs add
       *[other] { $own }
    }
    { "**Voor elke server**" }: { $shared }
pack-removed = Die woordenlijst is weg. Loopt er nog een spel mee, dan kun je dat gewoon uitspelen.
pack-added = `{ $name }` staat klaar! Met { $entries ->
        [one] { $entries } item
       *[other] { $entries } items
    } en { $clues ->
        [one] { $clues } omschrijving
       *[other] { $clues } omschrijvingen
    }, in de taal `{ $language }`.
pack-any-letters = Er is geen bestand met toegestane pogingen, dus ik keur elke lettercombinatie goed.
pack-examples = Zien deze er goed uit?
pack-guesses = { $count ->
        [0] Bij ‘echte woorden’ moet elke poging uit de lijst zelf komen.
        [one] Ik keur { $count } extra woord goed als poging.
       *[other] Ik keur { $count } extra woorden goed als poging.
    }
pack-skipped = { $count } overgeslagen ({ $reason }): { $count ->
        [one] regel
       *[other] regels
    } { $lines }
pack-ranked = Spellen met deze lijst tellen mee voor het klassement.
pack-unranked = Spellen met deze lijst zijn alleen voor de lol: voor het klassement moet een lijst { $least } woorden hebben.
pack-ask-reading = Ik kan die lijst op meerdere manieren lezen. Welke klopt? Ik sla niets op tot je kiest.
pack-ask-sheet = Dat bestand heeft meerdere werkbladen. Op welk blad staan je woorden? Ik sla niets op tot je kiest.
pack-choice-without = Laat { $line } weg
pack-page = `{ $name }` heeft { $entries ->
        [one] { $entries } item
       *[other] { $entries } items
    }, in de taal `{ $language }`:
pack-download = Hier is `{ $name }`. Pas de lijst gerust aan in een spreadsheet, en zet hem terug met /packs add.
pack-download-alt = De woorden en omschrijvingen van de lijst, als spreadsheet
skip-title = lijkt op een titel of opmerking
skip-header = de kopregel
skip-no-word = bevat geen woord
skip-duplicate = in het spel hetzelfde als een eerder item
skip-encoding = weggevallen of onleesbare letters; sla het bestand op als UTF-8
skip-markup = opmaak, code of losse tekens
skip-number = los getal naast het woord
skip-joined-signs = een schrift dat ik niet in vakjes kan verdelen, zoals Hindi of Thai
skip-short = minder dan 3 letters
skip-long = meer dan 40 tekens
skip-foreign = letters die niet bij de taal van de lijst horen
skip-slur = bevat een discriminerend woord
skip-not-dictionary-word = een naam, een bezitsvorm of meer dan 15 letters, in een lijst zo lang als een woordenboek

## Files

file-not-text = Dat bestand is { $format }. Sla de lijst op als .xlsx, CSV of platte tekst, met één woord per regel.
format-zip = een document of een zipbestand
format-old-office = een oud Excel- of Word-bestand
format-pdf = een pdf
format-rich-text = opgemaakte tekst
format-picture = een afbeelding
format-xml = XML
format-web-page = een webpagina
format-code = broncode
format-binary = beschadigd, of helemaal geen tekst
file-too-large = Dat is me te groot: de grens is 10 MiB, of 20 MiB aan woorden. Splits het bestand of kort het in.
file-unpacks-too-large = Uitgepakt is dat bestand me te groot. Sla alleen de lijst op als CSV.
file-wrong-encoding = Ik heb dat bestand gelezen in de codering { $encoding }, en er zijn letters weggevallen of onleesbaar, zoals op regel { $line }. Sla het op als UTF-8 of .xlsx, of geef de taal op met `language`.
file-too-many-entries = Dat zijn meer dan een miljoen items! Splits het bestand of kort het in.
file-open-quote = Een aanhalingsteken op regel { $line } wordt nergens gesloten. Sluit het of haal het weg.
file-unclear = Ik kan dat bestand op meerdere manieren lezen: { $readings }. Zet `word` of `word,clue` op de eerste regel, met het scheidingsteken van je bestand, en houd het in een werkmap bij één werkblad.
file-broken-json = Er zit een foutje in die JSON, op regel { $line }. Kijk of er een komma, aanhalingsteken of haakje ontbreekt of te veel staat.
file-unclear-json = Ik zie niet welk deel van de JSON op regel { $line } het woord is. Gebruik een array van woorden, of van objecten met de sleutels `word` en `clue`.
file-empty = Dat bestand is leeg. Zet op elke regel één woord.
file-nothing-playable = Er staat niets in dat bestand waar ik mee kan spelen. Regel { $line } heb ik bijvoorbeeld overgeslagen ({ $reason }).
file-much-unplayable = Met een groot deel van dat bestand kan ik niet spelen, dus ik heb niets overgenomen. Regel { $line } heb ik bijvoorbeeld overgeslagen ({ $reason }).
file-too-many-letters = Dat bestand heeft meer dan 100 verschillende letters, en die passen niet op een bord. In het Koreaans, Chinees en Japans telt elke lettergreep of elk teken als één letter.
file-of-guesses = In het bestand met toegestane pogingen: { $cause }

## Refusals

refuse-no-game = Hier loopt nu geen spel. Start er hieronder een, of gebruik /hiddenword of /hangman.
refuse-over = Dat spel is voorbij.
refuse-ended = Dat spel is voorbij. Zo liep het af:
refuse-replaced = Dat spel is voorbij. Het was `{ $word }`.
refuse-open-now = Hier zijn we nu mee bezig:
refuse-expired = De tijd voor dat spel is om. Het was `{ $word }`.
refuse-own-challenge = Leuk geprobeerd, maar deze heb je zelf verstopt!
refuse-challenge-alone = Bij een uitdaging moet iemand anders raden, dus probeer dat op een server. Hier verstop ik de woorden!
refuse-cooldown = Rustig aan! Op deze server geldt een wachttijd voor pogingen en berichten. Je mag <t:{ $until }:R> weer.
refuse-blocked = Een moderator heeft je geblokkeerd, dus je kunt hier niet spelen. Klopt dat volgens jou niet? Vraag het dan even na.
refuse-too-soon-to-give-up = Opgeven kan nu alleen als je dit spel hebt gestart of moderator bent. Over { $minutes } min kan iedereen het, als er intussen niemand speelt.
refuse-clue-not-here = In dit soort spel zijn er geen aanwijzingen.
refuse-clue-guess-first = Doe eerst zelf een poging! Aanwijzingen zijn voor wie meespeelt.
refuse-no-clue = Meer kan ik hier niet over verklappen. Je bent er bijna!
refuse-clue-too-soon = { $count ->
        [1] Nog één poging
       *[other] Nog { $count } pogingen
    }, dan kun je om een aanwijzing vragen.
refuse-had-clues = Je hebt je { $count } aanwijzingen in dit spel al gehad. Iemand anders kan om de volgende vragen.
refuse-not-letters = Alleen letters graag: geen spaties, cijfers of symbolen.
refuse-foreign-letter = { $letter } zit niet in het alfabet van dit spel. Probeer een andere letter.
refuse-slur = Dat woord is hier niet welkom. Probeer een ander.
refuse-obscene = We houden het hier netjes! Probeer iets anders.
refuse-wrong-length = Ik zoek { $expected } letters, en jij hebt er { $got }. Probeer het nog eens!
refuse-two-for-one = Ä, Ö, Ü en ß zijn elk één letter, niet AE, OE, UE en SS. Hou op je telefoon de A, O, U of S ingedrukt.
refuse-one-letter = Eén letter tegelijk! Weet je het woord? Gebruik dan /solve.
refuse-repeated = { $guess } hebben we al gehad: { $hint }. Probeer iets nieuws!
refuse-repeated-hit = { $guess } hebben we al gehad, en die was raak: `{ $mask }`. Probeer iets nieuws!
refuse-repeated-miss = { $guess } hebben we al gehad, en die was mis: `{ $mask }`. Probeer iets nieuws!
refuse-not-listed = { $guess } ken ik niet. Check de spelling, of probeer een ander woord.
refuse-too-many-accepted = Deze server heeft al { $most } woorden toegelaten, en dat is het maximum. Verwijder er eerst een via /settings show.
refuse-must-keep = Expertmodus! Letter { $position } moet een { $letter } blijven.
refuse-must-use = Expertmodus! Er moet { $times ->
        [1] een { $letter }
       *[other] { $times } keer een { $letter }
    } in je poging zitten.
refuse-held = Iemand was je voor terwijl je typte, dus ik heb **{ $guess }** nog niet verstuurd. Dit heb je gemist:
refuse-occupied = Hier loopt al een spel. Doe mee, of stop het met /giveup.
refuse-length = Kies een lengte van { $least } t/m { $most }.
refuse-tries = Kies { $least } t/m { $most } beurten.
refuse-boards = Kies 1, 2 of 4 borden.
refuse-boards-hard = De expertmodus kan alleen met één bord, want de hints van alle borden passen niet in één poging. Laat `hard` of `boards` weg.
refuse-boards-evil = Een gemeen woord kan alleen met één bord. Laat `evil` of `boards` weg.
refuse-boards-hangman = Galgje heeft maar één bord. Laat `boards` weg, of kies een ander spel.
refuse-too-few-for-boards = In die woordenlijst zijn niet genoeg even lange woorden vrij voor { $count } borden. Probeer minder borden, of een andere lijst of lengte.
refuse-no-such-pack = Die woordenlijst kan ik niet vinden. Kies er een uit de suggesties terwijl je typt.
refuse-no-such-length = Die woordenlijst heeft geen woorden van die lengte. { $count ->
        [0] Laat de lengte weg.
        [1] Laat de lengte weg, of kies { $last }.
       *[other] Laat de lengte weg, of kies { $others } of { $last }.
    }
refuse-only-phrases = In die woordenlijst staan alleen zinnen, dus probeer hem met /hangman.
refuse-words-in-race = Een race in <#{ $channel }> gebruikt al die woorden, en tot de finish blijven ze geheim. Probeer een andere woordenlijst of lengte.
refuse-only-race = Hier loopt geen spel, maar wel een race! Tik op **Spelen** om mee te doen, of start er een spel naast met /hiddenword.
refuse-race-words = Een race kan { $least } t/m { $most } woorden hebben.
refuse-race-minutes = Een race kan { $least } t/m { $most } minuten duren.
refuse-race-pack-too-small = Die woordenlijst heeft maar { $count ->
        [one] { $count } woord
       *[other] { $count } woorden
    } voor dit spel en deze lengte, en in een race komt geen woord twee keer voor. Vul bij `words` minder in, of probeer een andere lijst.
refuse-race-words-in-play = { $count ->
        [0] Alle woorden uit die lijst zijn
        [one] In die woordenlijst is nu maar { $count } woord vrij. De rest is
       *[other] In die woordenlijst zijn nu maar { $count } woorden vrij. De rest is
    } geheim vanwege een andere race of het dagwoord. Probeer het daarna nog eens, of kies een andere lijst.
refuse-race-words-in-play-where = Die race loopt in <#{ $channel }>.
refuse-race-unknown = Die race kan ik niet vinden. Start een nieuwe met /race.
refuse-race-over = Die race is voorbij. Zo liep het af:
refuse-race-full = Deze race zit vol, met { $most } spelers! Start er met /race nog een in een ander kanaal.
refuse-race-erased = Je deed al mee aan deze race voordat je je gegevens verwijderde, dus je kunt niet opnieuw instappen. Tot de volgende!
refuse-race-not-yours-to-end = Je kunt deze race alleen eerder beëindigen als je hem hebt gestart of moderator bent.
refuse-race-not-yours-to-see = De volledige resultaten zijn voor wie deze race heeft gestart, en voor iedereen met ‘Server beheren’. De stand zie je op het scorebord.
refuse-nothing-to-practise = Je hebt in die race geen woord gemist, dus er valt niets te oefenen.
refuse-review-during-race = Geen spoilers! Een race in <#{ $channel }> gebruikt deze woordenlijst. Probeer het weer als je klaar bent met die race, of als die voorbij is.
refuse-challenge-length = Kies een woord van 3 t/m 15 letters. Bij Galgje mag ook een zin van maximaal 40 tekens.
refuse-challenge-alphabet = Die letters krijg ik niet op een bord. Hou het bij één alfabet, en geen lettergreepschrift zoals Hindi of Koreaans.
refuse-clue-length = Hou de omschrijving kort: maximaal { $most } tekens.
refuse-clue-holds-word = Die omschrijving verklapt het woord! Zeg het anders, of laat hem weg.
refuse-erased-board = Je had het dagwoord al gespeeld voordat je je gegevens verwijderde. Om middernacht komt er een nieuw woord!
refuse-mode-is-fixed = De expertmodus kun je alleen vóór je eerste poging aan- of uitzetten. Speel verder met /daily en kies morgen opnieuw.
refuse-nothing-to-share = Nog niets om te delen! Speel eerst het dagwoord uit met /daily.
refuse-no-nudges = Ik heb hier geen kanaal voor herinneringen. Een beheerder kan er met /settings show een kiezen voor de daguitslag.
refuse-average-of-other-game = Gemiddelden zijn er alleen voor het dagwoord. Laat `game` weg om ze te zien.
refuse-nothing-to-review = Nog niets om te analyseren! Speel hier een spel uit en probeer dan /coach.
refuse-not-manager = Dat is iets voor iemand met ‘Server beheren’. Geef die even een seintje!
refuse-server-setting = Die instelling is alleen voor servers. Hier kun je `language`, `timezone` en `board` instellen.
refuse-not-moderator = Dat is iets voor iemand met ‘Berichten beheren’.
refuse-may-not-block = Een blokkering geldt voor de hele server, dus je hebt ‘Leden een time-out geven’, ‘Leden verwijderen’, ‘Leden verbannen’ of ‘Server beheren’ nodig. Vraag het iemand die een daarvan heeft.
refuse-own-block = Zonder ‘Server beheren’ kun je jezelf niet deblokkeren. Vraag het aan een andere moderator.
refuse-nothing-to-cancel = In dit kanaal loopt geen spel, dus doe dit waar het spel wel loopt. Een race stop je met **Beëindigen** onder het scorebord.
refuse-cooldown-range = Kies een wachttijd van { $least } t/m { $most } seconden.
refuse-unknown-zone = Die tijdzone kan ik niet vinden. Probeer je land of een grote stad in de buurt.
refuse-cannot-post = Ik kan in dat kanaal niets plaatsen: { $problem }. Er is niets veranderd.
refuse-daily-phrases = In die woordenlijst staan alleen zinnen, en voor het dagwoord heb ik losse woorden nodig. Er is niets veranderd.
refuse-cannot-give = Ik kan die rol niet aan de kampioen geven. { $problem } Er is niets veranderd.
refuse-cannot-create = Ik kon de rol niet maken. { $problem }
refuse-not-yours-to-create = Om een rol te maken heb je ‘Rollen beheren’ nodig. Vraag het iemand die dat heeft.
refuse-not-yours-to-give = Je kunt alleen een rol kiezen die je zelf mag uitdelen, en daarvoor heb je ‘Rollen beheren’ en een hogere rol nodig. Kies een lagere, of vraag het de servereigenaar. Er is niets veranderd.
refuse-ping-everyone = Ik ping nooit iedereen! Kies een rol voor wie een seintje wil. Er is niets veranderd.
refuse-missing-permissions = Om hier spellen te plaatsen heb ik dit nodig: { $permissions }. Sta dat toe voor mijn rol bij Kanaal bewerken → Machtigingen (voor een thread in het bijbehorende kanaal) en probeer het opnieuw.
refuse-autoplay-minutes = Kies { $least } t/m { $most } minuten tussen de spellen.
refuse-autoplay-stopped = Ik kon de spellen niet starten: { $problem }.
refuse-autoplay-not-running = Autoplay staat in dat kanaal niet aan. In /settings show zie je waar wel.
refuse-pack-name = Geef de woordenlijst een nette naam van maximaal 32 letters, cijfers en streepjes.
refuse-pack-name-taken = Zo heet een van mijn eigen woordenlijsten al. Kies een andere naam.
refuse-too-many-packs = Vol is vol: { $most } woordenlijsten per server. Verwijder er een, of vervang er een door dezelfde naam te gebruiken.
refuse-server-packs-full = Daarmee komen de woordenlijsten van deze server boven de { $most } MiB. Maak ruimte met /packs remove, of probeer een kortere lijst. Er is niets veranderd.
refuse-bot-packs-full = Ik zit vol: de woordenlijsten van al mijn servers delen { $most } MiB. Maak ruimte met /packs remove, probeer een kortere lijst, of laat het mijn host weten. Er is niets veranderd.
refuse-download = Ik kon dat bestand niet ophalen bij Discord, dus er is niets veranderd. Voeg het nog eens bij.
refuse-upload-lapsed = Dat is verlopen, dus er is niets veranderd: het is te lang geleden, of de lijst is intussen aangepast. Begin opnieuw met /packs add.
refuse-too-long-to-edit = Die lijst is te lang voor een formulier. Download hem, pas het bestand aan en zet het terug met /packs add.
refuse-file = { $cause } Er is niets veranderd.
refuse-not-own-pack = Die woordenlijst is niet van deze server. Met /packs list zie je welke dat wel zijn.
refuse-unknown = Die ken ik niet. Misschien heb ik net een update gehad, dus probeer het nog eens of kijk bij /help.

## When an answer is late

answer-busy = Ik kom even handen tekort! Er is niets kwijt, dus probeer het zo nog eens.
answer-failed = Oeps, er ging bij mij iets mis. Kijk even met /board en probeer het dan nog eens.
answer-form-too-late = Sorry, ik was te traag met openen. Probeer het nog eens!
answer-kept-private = Alleen jij ziet dit, want hier zit een wachttijd tussen berichten. Je kunt het <t:{ $until }:R> delen.
answer-was-lost = Mijn antwoord op je eerdere zet was zoekgeraakt. Hier is het alsnog:
answer-done = Geregeld.
answer-blocked = Het is gelukt, maar AutoMod heeft mijn antwoord geblokkeerd.

## The terminal

terminal-word-game-prompt = Typ je poging, of /help.
terminal-hangman-prompt = Typ een letter, /solve WOORD of /help.
terminal-help =
    /board laat het hele bord zien.
    /solve WOORD probeert bij Galgje het hele woord.
    /clue geeft je na drie pogingen een aanwijzing.
    /giveup stopt dit spel en laat het woord zien.
    /quit sluit af.
terminal-again = Nog een potje? Druk op Enter om te spelen, of typ /quit om af te sluiten.
terminal-won = Je hebt het { $guesses ->
        [1] in één keer
       *[other] in { $guesses } pogingen
    } geraden.
terminal-board-solved = Bord { $number } opgelost!
terminal-given-up = Volgende keer beter!
terminal-word-defined = Het was { $word }: { $definition }.
terminal-input-ended = De invoer stopte voordat het spel was afgelopen.
terminal-hint-not-letters = Gebruik alleen letters voor het woord en de poging.
terminal-hint-lengths = Het woord heeft { $expected ->
        [one] { $expected } letter
       *[other] { $expected } letters
    } en de poging heeft er { $got }.
terminal-guess-refused = Poging { $number }: { $cause }
terminal-file-refused = Ik kan { $path } niet gebruiken: { $cause }
terminal-all-hangman = --all speelt alleen met de regels ‘klassiek’ of ‘echte woorden’.
terminal-all-no-answers = Er zijn geen oplossingen van { $length } letters.
terminal-all-title = Oplossingen: { $answers }, regels: { $rules }, beginwoord: { $opener }
terminal-all-title-hard = Oplossingen: { $answers }, regels: { $rules }, expertmodus, beginwoord: { $opener }
terminal-all-games = in { $guesses }: { $games }
terminal-all-total = pogingen in totaal: { $total }, gemiddeld { $average }

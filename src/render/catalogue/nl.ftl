### Every sentence that a player reads, in Dutch. Translated by a model; en.ftl has the notes.

## Names

rules-classic = klassiek
rules-counted = streng
difficulty-easy = makkelijk
difficulty-medium = gemiddeld
difficulty-hard = moeilijk
board-style-picture = afbeelding
board-style-text = tekst
category-daily = Dagwoord
category-classic = Klassiek
category-counted = Streng
category-hangman = Galgje
period-week = deze week
period-last-week = vorige week
period-month = deze maand
period-all = totaal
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

command-hiddenword = Start een woordspel waaraan iedereen hier kan meedoen
command-hiddenword-rules = Wat als gok telt en hoeveel pogingen je krijgt
command-hiddenword-length = Aantal letters van het woord (standaard 5)
command-hiddenword-tries = Hoeveel pogingen het kanaal krijgt
command-hangman = Start Galgje voor iedereen hier
command-hangman-difficulty = makkelijk: 5 letters. gemiddeld: 7. moeilijk: 9, en een leven minder
command-challenge = Verstop zelf een woord en laat de anderen raden
command-challenge-game = Welk spel ze spelen
command-challenge-tries = Hoeveel pogingen ze krijgen, of levens bij Galgje
command-guess = Raad mee in het spel van dit kanaal
command-guess-word = Een woord, of bij Galgje één letter
command-solve = Raad bij Galgje het hele woord; een fout kost een leven
command-solve-word = Het woord of de zin
command-board = Toon het spel van dit kanaal opnieuw
command-giveup = Beëindig het spel van dit kanaal en toon het woord
command-daily = Je eigen bord voor het woord van vandaag, alleen voor jou te zien
command-daily-word = Je gok voor het dagwoord
command-daily-hard = Je moet bij elke gok alle hints gebruiken; kies dit vóór je eerste gok
command-race = Start een race: iedereen speelt dezelfde woorden, op een eigen bord
command-race-words = Hoeveel woorden (standaard 1)
command-race-minutes = Hoelang de race duurt (standaard 5); een dag is 1440, een week 10080
command-stats = Gespeelde spellen, overwinningen, reeksen en punten
command-stats-player = Van wie (standaard van jou)
command-leaderboard = Wie hier de meeste punten heeft
command-leaderboard-period = Welke periode (standaard deze week)
command-leaderboard-page = Welke tien (standaard de top tien)
command-coach = Analyseer het laatst uitgespeelde spel hier, alleen voor jou te zien
command-coach-game = Welk spel (standaard het spel dat het laatst eindigde)
command-privacy = Je gegevens
command-privacy-export = Ontvang een bestand met alles wat deze bot over je bewaart
command-privacy-delete = Verwijder alles wat deze bot over je bewaart
command-settings = De instellingen van deze server, of je taal in een privébericht
command-settings-show = Toon de instellingen van deze server
command-settings-set = Wijzig de instellingen van deze server
command-settings-set-language = De taal van mijn berichten, van de standaardwoorden en van het dagwoord
command-settings-set-rules = De regels als je bij /hiddenword niets kiest
command-settings-set-pack = De woordenlijst als je er voor een spel geen kiest
command-settings-set-board = Borden als afbeelding of als tekst
command-settings-set-cooldown = Seconden tussen de gokken van een lid, en tussen andere berichten van dat lid; 0 is uit
command-settings-set-family = Weiger naast discriminerende woorden ook obscene gokken, uitdagingen en omschrijvingen
command-settings-set-timezone = De tijdzone waarin om middernacht het nieuwe dagwoord komt; typ een stad
command-settings-set-recap = Kanaal voor het woord en de uitslag van gisteren, de top drie van de week en de herinnering
command-settings-set-reminder = Een rol om in het terugblikkanaal te pingen als het nieuwe dagwoord er is
command-settings-set-champion = Een rol die steeds naar de winnaar van de week gaat
command-settings-set-daily = De woordenlijst voor het dagwoord
command-settings-set-clear = Zet één instelling terug op de standaard
command-autoplay = Laat mij automatisch spellen starten in dit kanaal
command-autoplay-start = Plaats hier nu een spel, en steeds een nieuw zolang er wordt gespeeld
command-autoplay-start-every = Minuten tussen spellen (standaard 60); bij 0 begint het volgende zodra er een eindigt
command-autoplay-start-ping = Een rol om te pingen bij een nieuw spel, hooguit één keer per uur
command-autoplay-stop = Plaats geen spellen meer in dit kanaal
command-packs = De woordenlijsten van deze server
command-packs-add = Voeg een eigen woordenlijst toe aan deze server, of vervang er een
command-packs-add-name = Hoe de lijst moet heten
command-packs-add-file = Tekst of CSV: op elke regel een woord of zin, eventueel met een omschrijving erachter
command-packs-add-guesses = Extra woorden die als gok tellen; zonder dit bestand mag elke lettercombinatie
command-packs-add-language = Bepaalt het alfabet en de accenten (standaard afgeleid uit het bestand)
command-packs-list = Toon de woordenlijsten die je hier kunt spelen
command-packs-remove = Verwijder een woordenlijst van deze server
command-packs-remove-name = Welke
command-moderate = Pak misbruik aan of wis het klassement
command-moderate-cancel = Stop het spel van dit kanaal en haal het weg, zonder het woord te tonen
command-moderate-block = Zorg dat een lid hier via deze bot niet meer kan spelen of iets kan plaatsen
command-moderate-unblock = Laat een geblokkeerd lid weer meespelen
command-moderate-player = Welk lid
command-moderate-reset = Wis de stand van één lid, of start voor iedereen een nieuw seizoen
command-moderate-reset-player = Van wie (standaard van iedereen)
command-help = Speluitleg
option-game = Welk spel
option-hard = Je moet bij elke gok alle hints gebruiken
option-pack = Een thema (Engelse woorden) of een woordenlijst van deze server
option-evil = Het woord verandert steeds om je te ontwijken, maar elke hint blijft kloppen
option-category = Alleen dit spel
choice-classic = Vrije letters, onbeperkt raden (klassiek)
choice-counted = Echte woorden, zes pogingen (streng)
choice-hangman = Galgje, letter voor letter
choice-daily = Het dagwoord
choice-review-channel = Het laatste spel van dit kanaal
choice-review-daily = Mijn laatste dagwoord

## Buttons

button-play-hiddenword = Speel HiddenWord
button-play-hangman = Speel Galgje
button-daily = Dagwoord
button-play-daily = Speel het dagwoord
button-guess = Raden
button-solve = Oplossen
button-try-again = Probeer opnieuw
button-send-anyway = Toch versturen
button-change-guess = Aanpassen
button-send-to-daily = Bij mijn dagwoord
button-send-to-race = Op mijn racebord
button-send-to-channel = In dit kanaal
button-how-to-play = Speluitleg
button-give-up = Opgeven
button-confirm-give-up = Ja, opgeven
button-share = Delen
button-review = Analyse
button-review-daily = Analyseer mijn dagwoord
button-share-score = Score delen
button-play-again = Nog een keer
button-new-challenge = Nieuwe uitdaging
button-easy = Makkelijk
button-medium = Gemiddeld
button-hard = Moeilijk
button-earlier-guesses = Eerdere pogingen
button-later-guesses = Latere pogingen
button-play-pack = Speel deze lijst
button-play-pack-as-hangman = Speel als Galgje
button-confirm-delete = Ja, verwijder mijn gegevens
button-previous-page = Vorige
button-next-page = Volgende
button-last-week = Stand van vorige week
button-block = Lid blokkeren
button-confirm-reset = Ja, wis de stand
button-confirm-season = Ja, start een nieuw seizoen
button-hard-mode = Expertmodus aanzetten
button-normal-mode = Expertmodus uitzetten
button-play-race = Spelen
button-end-race = Beëindigen
button-race-results = Resultaten
button-rematch = Revanche
button-switch-language = Speel in het Nederlands
menu-language = Kies een taal…
menu-race-words = Analyseer een woord met de coach…
menu-letters = Kies een letter: { $first } t/m { $last }

## The menu

menu-play = Meer spellen…
play-classic = Vrije letters
play-classic-about = Raad wat je wilt, zo vaak je wilt
play-counted = Zes pogingen
play-counted-about = Alleen echte woorden
play-hard = Zes pogingen, expertmodus
play-hard-about = Je moet bij elke gok alle hints gebruiken
play-long = Een langer woord
play-long-about = Zeven letters in zes pogingen
play-hangman = Galgje
play-hangman-about = Letter voor letter
play-daily = Dagwoord
play-daily-about = Het woord van de dag van deze server, op je eigen bord
play-race = Race
play-race-about = Eén woord in vijf minuten, iedereen op een eigen bord
play-evil = Gemeen woord
play-evil-about = Het woord verandert steeds om je te ontwijken
play-evil-hangman = Gemeen Galgje
play-evil-hangman-about = Het ontwijkt je letters, dus je krijgt meer levens
play-challenge = Daag het kanaal uit
play-challenge-about = Verstop zelf een woord
play-challenge-hangman = Daag uit met Galgje
play-challenge-hangman-about = Verstop een woord of een zin
play-theme = Thema: { $name }
play-packs = Alle woordenlijsten
play-packs-about = Elk thema en elke lijst van deze server, voor beide spellen
menu-packs = Kies de woorden voor een nieuw spel in dit kanaal.
menu-packs-hiddenword = Speel HiddenWord met…
menu-packs-hangman = Speel Galgje met…

## Forms

form-guess = Jouw gok: { $known }
form-daily = Dagwoord: { $known }
form-found = Met { $letters }
form-ruled-out = Zonder { $letters }
form-solve = Los op (een fout kost een leven)
form-challenge = Verstop een woord
form-challenge-word = Een woord van { $least } t/m { $most } letters
form-challenge-phrase = Een woord of zin (max. { $most } tekens)
form-challenge-clue = Een omschrijving (optioneel)

## Around a board

title-hiddenword = HiddenWord
title-hangman = Galgje
title-daily = Dagwoord · { $date }
title-race-word = { $words ->
        [1] Race
       *[other] Race · woord { $number } van { $words }
    }
title-hard = expertmodus
title-evil = gemeen
word-length = { $count ->
        [one] { $count } letter
       *[other] { $count } letters
    }
rule-classic = Letter = juiste plek · `+` = ergens in het woord · `*` = zit er niet in. Een herhaalde letter wordt elke keer gemarkeerd.
rule-counted = Letter = juiste plek · `+` = ergens anders in het woord · `*` = zit er niet in. Een herhaalde letter wordt alleen zo vaak gemarkeerd als hij in het woord zit.
rule-classic-shapes = 🟦 letter = juiste plek · 🟠 `+` = ergens in het woord · `*` of geen vorm = zit er niet in. Een herhaalde letter wordt elke keer gemarkeerd.
rule-counted-shapes = 🟦 letter = juiste plek · 🟠 `+` = ergens anders in het woord · `*` of geen vorm = zit er niet in. Een herhaalde letter wordt alleen zo vaak gemarkeerd als hij in het woord zit.
rule-hangman = Raad letter voor letter. Een misser kost een leven, en een fout woord ook.
note-evil = Gemeen: ik wissel steeds van woord om je te ontwijken, maar elke hint blijft kloppen.
note-hard = Expertmodus: laat letters die goed staan op hun plek en gebruik elke gevonden letter opnieuw.
note-any-letters = Elke lettercombinatie mag: dit spel heeft geen woordenboek.
board-pack = Woordenlijst: { $name }
board-clue = Omschrijving: { $clue }
board-challenger = een uitdaging van { $player }
board-replaced-expired = Het vorige spel hier is verlopen. Het woord was { $word }.
tries-left = { $count ->
        [one] Nog { $count } poging
       *[other] Nog { $count } pogingen
    }
lives-left = { $count ->
        [one] Nog { $count } leven
       *[other] Nog { $count } levens
    }
move-guess = { $player } gokte **{ $guess }**: { $hint }
move-hit = { $player } gokte **{ $guess }**, raak: { $mask }
move-miss = { $player } gokte **{ $guess }**, mis: { $mask }
ask-give-up = Opgeven? Dan stopt het spel voor iedereen en wordt het woord getoond.
ask-daily-or-channel = Je bent bezig met het dagwoord, en een gok in dit kanaal kan iedereen zien. Waar zal ik **{ $guess }** spelen?
ask-daily = In dit kanaal loopt geen spel, maar je bent bezig met het dagwoord. Zal ik **{ $guess }** daar spelen?
ask-race-or-channel = Je zit midden in een race, en een gok in dit kanaal kan iedereen zien. Waar zal ik **{ $guess }** spelen?
ask-race = Het spel van dit kanaal is net afgelopen, maar je zit midden in een race. Zal ik **{ $guess }** op je racebord spelen?
ask-race-or-daily = Je bent bezig met een race én met het dagwoord. Waar zal ik **{ $guess }** spelen?
ask-give-up-race-word = Dit woord opgeven? Het telt dan als niet opgelost en je kunt er niet naar terug.
ending-won = 🎉 { $player } heeft het in { $guesses } keer geraden!
ending-out-of-tries = Geen pogingen meer.
ending-out-of-lives = Geen levens meer.
ending-given-up = { $player } heeft opgegeven.
ending-expired = Dit spel is verlopen.
ending-word = Het woord was { $word }.
ending-look-up = { $word } op Wiktionary
ending-points = Punten: { $credits }
ending-points-unranked = Punten (niet voor het klassement): { $credits }
ending-limit = { $players } { $count ->
        [one] heeft
       *[other] hebben
    } de daglimiet aan punten voor het klassement ({ $most }) bereikt. Tot morgen telt alleen het dagwoord nog mee.
ending-setter = Deze uitdaging kwam van { $player }.
ending-cancelled = Een moderator heeft dit spel geannuleerd.

## Labels

text-board-left = Over
text-board-found = Raak
text-board-missed = Mis
text-board-wrong-word = Niet

## Words drawn in pictures

picture-won = In { $guesses } keer geraden!
picture-out-of-tries = Geen pogingen meer
picture-out-of-lives = Geen levens meer
picture-given-up = Opgegeven
picture-expired = Verlopen
picture-next-guess = Poging { $number }
picture-guesses-shown = Poging { $first } t/m { $last }
picture-missed = Mis
picture-played = gespeeld
picture-solved = opgelost
picture-wins = gewonnen
picture-streak = reeks
picture-best-streak = record
picture-points = punten
picture-guesses-needed = gebruikte pogingen
picture-race = { $words ->
        [one] Race
       *[other] Race · { $words } woorden
    }
picture-race-over = Eindstand
picture-no-racers = Nog geen spelers
picture-other-racers = Nog { $count }, op aantal opgeloste woorden
picture-racer = Speler

## A board's picture

alt-solved = Opgelost. Het woord was { $word }.
alt-not-solved = Niet opgelost. Het woord was { $word }.
alt-progress = Woord tot nu toe: { $known }. Overgebleven letters: { $untried }.
alt-blank = leeg
alt-space = spatie
alt-missed = Mis: { $letters }.
alt-figure = Het poppetje heeft { $parts } van de { $all } delen.
alt-guess = Poging { $number }, { $guess }: { $marks }.
alt-in-place = { $letters } op de juiste plek
alt-elsewhere = { $letters } ergens anders
alt-absent = { $letters } niet in het woord
alt-racer = Plaats { $place }, { $name }: { $solved } van de { $words } opgelost.
alt-racer-marks = Laatste gok: { $in_place } op de juiste plek, { $elsewhere } ergens anders.

## The daily word

daily-streak = { $days ->
        [0] Op dit moment geen reeks
        [one] 🔥 Reeks: { $days } dag
       *[other] 🔥 Reeks: { $days } dagen
    } (record: { $best }).
daily-next = Volgend woord { $when }.
daily-next-is-out = Het volgende woord staat klaar: /daily.
recap-title = **Het woord van { $date } was** { $word } · { $players ->
        [one] { $players } speler
       *[other] { $players } spelers
    }
recap-streak = { $days ->
        [0] Niemand heeft het geraden, dus deze server heeft nu geen reeks
        [one] 🔥 Reeks van deze server: { $days } dag
       *[other] 🔥 Reeks van deze server: { $days } dagen
    } (record: { $best }).
recap-best = 👑 Beste van de dag: { $score } { $players }
recap-notice = Ik plaats hier steeds na middernacht de uitslag van het dagwoord, en op maandag de top drie van de week.
reminder = { $role } Het dagwoord van { $date } staat klaar.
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
        [one] Tik op **Spelen** voor een bord dat alleen jij ziet. Wie de minste pogingen nodig heeft, wint; daarna telt de tijd vanaf je eigen start.
       *[other] Tik op **Spelen** voor een bord dat alleen jij ziet. Wie de meeste woorden oplost, wint; daarna telt het aantal pogingen voor die woorden, en dan de tijd vanaf je eigen start.
    }
race-notice = { $starter } is deze race gestart en kan, net als de serverbeheerders, de resultaten per speler en per woord downloaden: opgelost of niet, aantal pogingen en tijd.
race-notice-no-starter = De serverbeheerders kunnen de resultaten per speler en per woord downloaden: opgelost of niet, aantal pogingen en tijd.
race-guesses = { $count ->
        [one] { $count } poging
       *[other] { $count } pogingen
    }
race-others = …en nog { $count }
race-moved = Het scorebord staat nu verder naar beneden.
race-won = 🏆 { $player } wint!
race-tied = 🏆 Gelijkspel!
race-nobody-solved = Niemand heeft een woord opgelost.
race-nobody-played = Niemand heeft meegedaan.
race-words = { $count ->
        [one] Het woord was { $words }.
       *[other] De woorden: { $words }
    }
race-blocked = De AutoMod van deze server heeft het scorebord van deze race geblokkeerd. De knoppen werken nog wel.
race-cannot-post = ⚠️ Zolang een beheerder me hier niet ‘Kanaal bekijken’ en ‘Berichten verzenden’ geeft, kan dit scorebord stil komen te staan en kan ik de uitslag niet plaatsen. De knoppen blijven werken.
race-already-open = Hier loopt al een race. Doe mee, of start een nieuwe als deze is afgelopen.
race-ended = Je hebt de race beëindigd. Het kanaal ziet zo de uitslag.
race-board-ends = De race eindigt { $when }. Raak je dit bord kwijt, dan haal je het terug met **Spelen**.
board-out-of-date = Dat bord was verouderd, dus er is niets op gespeeld. Zo sta je er nu voor:
race-finished = 🏁 Je bent klaar: **{ $score }**. Op het scorebord zie je hoe de anderen het doen.
race-own-place = Je bent **nummer { $place }** van de { $players }: { $score }
race-not-joined = Je hebt niet meegedaan aan die race, dus er valt voor jou niets te analyseren.
race-results = De resultaten per speler en per woord:
race-results-so-far = De resultaten per speler tot nu toe. De woorden blijven geheim tot de race is afgelopen.
race-results-alt = De resultaten van de race, als spreadsheet
race-results-not-attached = Het bestand kon hier niet worden bijgevoegd. Vraag een beheerder om mij in dit kanaal bestanden te laten bijvoegen.

## The spreadsheet

column-player = Speler
column-discord-id = Discord-ID
column-place = Plaats
column-word-number = Woordnummer
column-word = Woord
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
stats-no-games = { $player } heeft hier nog geen spel uitgespeeld.
stats-not-that-game = { $player } heeft dat spel hier nog niet uitgespeeld.
stats-figures = **{ $game }**: { $played } gespeeld · { $rate }% opgelost · { $wins } · reeks { $streak } (record: { $best }) · { $points }
stats-chart-title = { $game }: gebruikte pogingen
stats-alt = { $game }, opgeloste spellen per aantal pogingen: { $bars }.
stats-alt-bar = { $games } keer in { $guesses }
leaderboard-title = **Klassement · { $game } · { $period }**
leaderboard-all-games = Alle spellen
leaderboard-you = { $line } ← jij
leaderboard-page = Pagina { $page } van { $pages }
leaderboard-not-ranked = { $player } staat nog niet in het klassement; in /help lees je welke spellen meetellen.

## The coach

review-score = Score van de coach: { $score }/100
review-title = Analyse van { $word } · { $game }
review-shared-won = { $game } · in { $guesses } keer geraden · gedeeld door { $player }
review-shared-lost = { $game } · niet opgelost · gedeeld door { $player }
review-hit = raak
review-miss = mis
review-solved = { $before ->
        [1] Opgelost, met het enige woord dat nog over was.
       *[other] Opgelost, terwijl er nog { $before } woorden mogelijk waren.
    }
review-solved-unlisted = Opgelost.
review-not-narrowed = { $count ->
        [0] Er was geen woord meer over dat ik ken.
        [1] Er was toch al maar één woord mogelijk.
       *[other] Geen van de { $count } mogelijke woorden viel af.
    }
review-could-have-won = Het klopte met alle hints, dus het had het woord kunnen zijn.
review-narrowed = Mogelijke woorden teruggebracht van { $before } naar { $after }.
review-narrowed-to-few = Mogelijke woorden teruggebracht van { $before } naar { $after }: { $words }
review-excellent = Een uitstekende keuze.
review-good = Een goede keuze.
review-fair = Een redelijke keuze.
review-weak = Een zwakke keuze.
review-wasted = Een slechte keuze.
review-gamble = Een risico dat goed uitpakte.
review-very-lucky = Veel geluk met de hint.
review-lucky = Geluk met de hint.
review-unlucky = Pech met de hint.
review-defined = { $word } ({ $definition })
review-advice = Een sterkere gok: { $word }.
review-advice-evil = { $most ->
        [0] Met { $word } had je gewonnen.
        [one] Na { $word } was er hooguit { $most } woord overgebleven.
       *[other] Na { $word } waren er hooguit { $most } woorden overgebleven.
    }
review-best-letter = De beste keuze.
review-better-letter = De { $letter } was slimmer geweest: die zit in { $before ->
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
review-evil = Het woord veranderde steeds om deze gokken te ontwijken en had dat bij de mijne ook gedaan, dus ik kan geen winnende zetten laten zien.
review-unlisted = Dit woord staat in geen van mijn lijsten, dus ik kan de gokken niet beoordelen. De aantallen gaan over de woorden die ik ken.
review-rare-words = Minder bekende woorden die het nog beter doen: { $words }.
review-about-score = 100 betekent dat elke gok even goed was als mijn beste suggestie. Geluk telt niet mee.
review-accepted = Dit woord zou ik zelf niet verstoppen, dus ik heb elk toegestaan woord als mogelijk geteld.
review-sampled = Deze lijst is erg lang, dus de beoordelingen zijn schattingen op basis van een steekproef.
review-too-long = Dit spel was te lang om elke gok te beoordelen.

## Help

help =
    { "**HiddenWord**" }: de bot verstopt een woord en iedereen hier kan raden met /guess.
    Elke hint toont de letter (in de afbeelding een vierkant 🟦) als die goed staat, `+` (een rondje 🟠) als die ergens anders in het woord zit en `*` (geen vorm) als die er niet in zit. Is het woord STORM, dan geeft SPORT `S*OR+`.
    Tik op een knop, kies uit het menu hieronder of gebruik een opdracht:
    - /hiddenword start een spel: vrije letters zonder limiet (*klassiek*) of echte woorden in zes pogingen (*streng*).
    - /hangman is Galgje, letter voor letter; met /solve raad je het hele woord.
    - Met /challenge verstop je zelf een woord.
    - Met `pack` kies je een thema (Engels) of een lijst van deze server. Met `evil` verandert het woord steeds om je te ontwijken.
    - /coach beoordeelt het laatste spel of je dagwoord, gok voor gok.
    - /board toont het spel opnieuw, /giveup beëindigt het.
    - /daily is één woord per dag voor de hele server, op een bord dat alleen jij ziet.
    - /race geeft iedereen dezelfde woorden, op een eigen bord.
    - /stats toont je statistieken, /privacy exporteert of verwijdert ze.
help-points =
    { "**Punten**" } zijn er alleen voor een opgelost spel. Wie het oplost, wint en krijgt er { $solve }; nog eens { $discoveries } gaan naar wie de letters het eerst vond met echte woorden, ongeacht lengte of pogingen.
    Van die punten tellen er per dag hooguit { $most }, hoe vaak je ook meedoet.
    Het dagwoord levert het meest op: { $daily }, plus { $spare } per poging die je overhoudt.
help-ranks = **Het klassement** in /leaderboard gaat op punten en de week begint op maandag; de weekwinnaar krijgt een titel in /stats. Races, uitdagingen, gemene spellen en lijsten met minder dan { $least } woorden, zoals de thema's, tellen niet mee; het dagwoord wel, met elke lijst.
help-goal = Vind het verstopte woord; iedereen hier kan meedoen.
help-classic = Tik op **Raden** en typ evenveel letters als het woord heeft; elke combinatie mag.
help-counted = Tik op **Raden** en typ een echt woord van de juiste lengte.
help-hangman = Kies een letter uit een menu, of tik op **Oplossen** als je het woord weet.
help-hangman-picture = Bij elke misser groeit het poppetje. Is het af, dan is het spel verloren.

## Privacy

privacy-export = Alles wat ik over je bewaar, van alle servers:
privacy-export-alt = Je namen, spellen, zetten en resultaten
privacy-export-not-attached = Het bestand kon hier niet worden bijgevoegd. Probeer het in een privébericht aan mij, of vraag het aan wie mij host.
privacy-ask-delete = Je opgeslagen naam, statistieken, reeksen, punten, titels en je dagwoord- en raceborden op alle servers verwijderen? Dit kun je niet ongedaan maken. Je gokken in gezamenlijke spellen blijven staan, maar zijn niet meer aan jou gekoppeld. Om te voorkomen dat iemand een al bekend woord speelt, onthoud ik twee dagen dat je net een dagwoord hebt gespeeld. Dat je een uitdaging hebt gemaakt of aan een race hebt meegedaan, onthoud ik zolang die loopt. Ook een blokkering door een moderator blijft staan, en een rol die ik je heb gegeven onthoud ik tot ik die heb teruggenomen.
privacy-deleted = Je gegevens zijn verwijderd.

## Settings

settings = **Instellingen**
    language (taal): { $language }
    rules (regels): { $rules }
    pack (woordenlijst): { $pack }
    board (bord): { $board }
    cooldown (wachttijd): { $cooldown ->
        [0] uit
        [one] { $cooldown } seconde
       *[other] { $cooldown } seconden
    }
    family (gezinsvriendelijk): { $family }
    timezone (tijdzone): { $zone } · { $time } (volgend dagwoord { $when })
    daily: { $daily } (de woordenlijst voor het volgende dagwoord)
    recap (terugblik): { $recap }
    reminder (herinnering): { $reminder }
    champion (kampioen): { $champion }
    Wijzig ze met /settings set; met de optie `clear` zet je er een terug.
settings-on = aan
settings-off = uit
settings-recap-stopped = { $channel } ⚠️ gestopt: { $problem }. Stel het opnieuw in om verder te gaan.
settings-autoplay = **Autoplay**: { $count ->
        [0] uit. Gebruik /autoplay start in een kanaal, dan plaats ik daar spellen.
        [one] { $count } kanaal
       *[other] { $count } kanalen
    }
settings-autoplay-stopped = { $channel } ⚠️ gestopt: { $problem }. Gebruik daar /autoplay start om verder te gaan.
settings-autoplay-gone = { $channel } ⚠️ gestopt: { $problem }.
settings-others = …en nog { $count }.
settings-races = **Lopende races**
settings-warning = { $value } ⚠️ { $problem }
settings-champion-retry = { $problem } Ik probeer het om de paar uur opnieuw, of als je `champion` instelt.
settings-champion-unchecked = ⚠️ Kanalen die voor mij verborgen zijn, kan ik niet controleren. Kijk even na of { $role } daar nergens mag modereren.
settings-needs-recap = De herinnering komt in het kanaal van `recap`, dus stel dat ook in.
role-gone = Die rol bestaat niet meer. Kies een andere.
role-automatic = Iedereen heeft die rol, of hij hoort bij een app of abonnement. Maak hiervoor een nieuwe bij Serverinstellingen → Rollen.
role-has-powers = Die rol heeft machtigingen die niet iedereen heeft, en die hoort een spel niet uit te delen. Wis ze bij Serverinstellingen → Rollen, of maak een nieuwe rol.
role-has-channel-powers = Die rol mag in een kanaal modereren, en dat hoort een spel niet uit te delen. Haal de rol uit de machtigingen van dat kanaal, of maak een nieuwe.
role-no-permission = Ik heb ‘Rollen beheren’ nodig. Zet dat aan voor mijn rol bij Serverinstellingen → Rollen, of voeg me opnieuw toe met mijn uitnodigingslink.
role-too-high = Die rol staat niet onder de mijne. Sleep mijn rol erboven bij Serverinstellingen → Rollen.
role-two-factor = Deze server vereist tweestapsverificatie, dus wie mij host moet die aanzetten voor het account waar ik bij hoor.
role-refused = Van Discord mocht ik de rol niet doorgeven. Geef mijn rol ‘Rollen beheren’ en zet hem boven die rol, bij Serverinstellingen → Rollen.
role-not-mentionable = Mijn pings voor die rol bereiken niemand, tot je bij Serverinstellingen → Rollen iedereen toestaat de rol te vermelden.
stop-asked = een beheerder heeft het uitgezet
stop-pack-gone = de woordenlijst is verwijderd
stop-no-words = de woordenlijst heeft geen woord meer voor dat spel en die lengte
post-channel-gone = het kanaal bestaat niet meer
post-no-permission = ik heb daar ‘Kanaal bekijken’ en ‘Berichten verzenden’ nodig, of in een thread ‘Berichten verzenden in threads’
post-thread-closed = de thread is gearchiveerd of vergrendeld
post-wrong-channel-kind = in zo'n kanaal kunnen geen berichten staan
post-automod = de AutoMod van deze server blokkeert mijn berichten
post-refused = Discord heeft het bericht geweigerd; misschien is het kanaal vergrendeld of wordt het door AutoMod gefilterd

## Choosing a language

language-offer = Ik kan op deze server in het Nederlands spelen: de woorden, het dagwoord en alles wat ik zeg.
language-switched = Deze server speelt nu in het Nederlands. Het dagwoord gaat mee, maar pas morgen als iemand al een poging heeft gedaan op dat van vandaag. Reeksen lopen door. Met /settings set kun je dit wijzigen.
language-direct = We spelen hier in het Nederlands. Kies je een andere taal, dan gaat het dagwoord mee, maar pas morgen als je al een poging hebt gedaan op dat van vandaag.

## Autoplay

autoplay-started = Autoplay staat hier aan: { $schedule }
    Zolang niemand mijn laatste spel heeft gespeeld, plaats ik geen nieuw. Met /autoplay stop zet je het uit.
autoplay-every = { $minutes ->
        [0] het ene spel na het andere
        [one] elke minuut een spel
       *[other] elke { $minutes } minuten een spel
    }
autoplay-pings = pingt { $role }
autoplay-first-on-its-way = Het eerste spel komt eraan. Weigert Discord het, dan blijf ik het proberen, of zie je in /settings show wat er mis is.
autoplay-first-waiting = Hier loopt al een spel, dus mijn eerste komt als dat eindigt of blijft liggen.
autoplay-stopped = Autoplay staat hier uit. Een lopend spel kun je nog uitspelen.
autoplay-ping = { $role } Er staat een nieuw spel klaar.
autoplay-blocked = Er staat een nieuw spel klaar, maar de AutoMod van deze server heeft het bord geblokkeerd. Je kunt het toch spelen.

## Discord's names

permission-view-channel = Kanaal bekijken
permission-send-messages = Berichten verzenden
permission-send-in-threads = Berichten verzenden in threads
permission-attach-files = Bestanden bijvoegen

## Moderation

moderate-cancelled-challenge = Geannuleerd. { $player } had { $word } verstopt.
moderate-cancelled-drawn = Geannuleerd. { $player } had het gestart en ik had { $word } gekozen.
moderate-cancelled-scheduled = Geannuleerd. Autoplay had het gestart en ik had { $word } gekozen.
moderate-taken-down = Het nieuwste bord is weggehaald en niemands statistieken zijn veranderd. Eerdere berichten van het spel blijven staan, dus kijk of daar nog iets van weg moet.
moderate-not-taken-down = Niemands statistieken zijn veranderd, maar **ik kon het bord niet weghalen**: verwijder dat bericht zelf even. Misschien mis ik hier ‘Kanaal bekijken’.
moderate-blocked = { $player } kan op deze server niet meer via mij spelen of iets plaatsen, en is verborgen in het klassement. Loopt er nog een spel van dit lid, dan stop je dat met /moderate cancel. /moderate unblock heft de blokkering op.
moderate-unblocked = { $player } kan hier spelen, met behoud van de eerdere stand.
moderate-ask-reset = De punten en overwinningen van { $player } uit elk klassement hier wissen en de weektitels afnemen? Dit kun je niet ongedaan maken. Persoonlijke statistieken en reeksen blijven staan.
moderate-ask-season = Een nieuw seizoen starten? Daarmee maak je elk klassement hier leeg, en dat kun je niet ongedaan maken. Persoonlijke statistieken en reeksen blijven staan.
moderate-reset = De stand van { $player } is gewist.
moderate-season = Er is een nieuw seizoen begonnen en het klassement is leeg.

## Packs

packs-list = **Van deze server** ({ $count } van de { $most }): { $count ->
        [0] nog geen; voeg er een toe met /packs add
       *[other] { $own }
    }
    { "**Voor elke server**" }: { $shared }
pack-removed = Die woordenlijst is verwijderd. Een spel dat de lijst nu gebruikt, loopt gewoon door.
pack-added = `{ $name }` heeft { $entries ->
        [one] { $entries } item
       *[other] { $entries } items
    } en { $clues ->
        [one] { $clues } omschrijving
       *[other] { $clues } omschrijvingen
    }, in de taal `{ $language }`.
pack-any-letters = Er is geen bestand met toegestane gokken, dus elke lettercombinatie mag.
pack-examples = Kijk even of je deze zo bedoeld hebt:
pack-guesses = { $count ->
        [0] Bij strenge regels moet een gok een woord uit de lijst zijn.
        [one] De lijst staat { $count } extra woord toe als gok.
       *[other] De lijst staat { $count } extra woorden toe als gok.
    }
pack-skipped = { $count } overgeslagen ({ $reason }): { $count ->
        [one] regel
       *[other] regels
    } { $lines }
pack-duplicates = { $count ->
        [one] { $count } duplicaat
       *[other] { $count } duplicaten
    } overgeslagen.
pack-ranked = Spellen met deze lijst tellen mee voor het klassement.
pack-unranked = Spellen met deze lijst tellen niet mee voor het klassement; daarvoor zijn { $least } woorden nodig.
pack-language-guessed = Klopt de taal niet, voeg de lijst dan opnieuw toe met de optie `language`.
skip-title = lijkt op een titel; is de eerste regel een zin om te raden, zet er dan de regel `word` boven
skip-encoding = accent in de verkeerde codering; bewaar het bestand als UTF-8
skip-markup = opmaak, code of losse tekens
skip-number = los getal naast het woord
skip-joined-signs = schrift waarvan de lettergrepen niet in vakjes passen, zoals Hindi of Thai
skip-short = minder dan 3 letters
skip-long = meer dan 40 tekens
skip-foreign = letters die niet bij de taal van de lijst horen
skip-slur = bevat een discriminerend woord
skip-not-dictionary-word = een naam, een bezitsvorm of meer dan 15 letters, in een lijst zo lang als een woordenboek

## Files

file-not-text = Dat bestand is { $format }. Bewaar of exporteer de lijst als CSV of platte tekst in UTF-8, met één woord per regel.
format-zip = een werkmap, een document of een zipbestand
format-old-office = een Excel- of Word-bestand
format-pdf = een pdf
format-rich-text = opgemaakte tekst
format-picture = een afbeelding
format-xml = XML
format-web-page = een webpagina
format-code = broncode
format-binary = beschadigd, of helemaal geen tekst
file-too-large = Dat bestand is groter dan 10 MiB, of de woorden zijn samen meer dan 20 MiB. Splits het of kort het in.
file-too-many-entries = Dat bestand heeft meer dan een miljoen items. Splits het of kort het in.
file-open-quote = Een aanhalingsteken op regel { $line } wordt nergens gesloten. Sluit het of haal het weg.
file-unclear-columns = Regel { $line } heeft meerdere kolommen en ik zie niet of het allemaal woorden zijn of dat er een omschrijving bij zit. Zet `word,clue` (of `clue,word`) op de eerste regel, met het scheidingsteken van je bestand, of zet elk woord op een eigen regel.
file-two-separators = Regel { $line } lijkt meerdere kaarten te bevatten, met een tweede scheidingsteken ertussen. Zet elke kaart op een eigen regel.
file-broken-json = Dat bestand begint als JSON, maar heeft een fout op regel { $line }. Kijk of daar een komma, aanhalingsteken of haakje ontbreekt of te veel staat.
file-unclear-json = Ik zie niet welk deel van de JSON op regel { $line } het woord is. Gebruik een array van woorden, of van objecten met de sleutels `word` en `clue`.
file-empty = Dat bestand heeft geen items. Zet op elke regel één woord.
file-nothing-playable = Niets in dat bestand is speelbaar. Regel { $line } is bijvoorbeeld overgeslagen ({ $reason }).
file-much-unplayable = Een groot deel van dat bestand is niet speelbaar, dus ik heb niets overgenomen. Regel { $line } is bijvoorbeeld overgeslagen ({ $reason }).
file-too-many-letters = Dat bestand bevat meer dan 100 verschillende letters. Zoveel passen er niet op een bord. In het Koreaans, Chinees en Japans telt elke lettergreep en elk teken als één.
file-of-guesses = In het bestand met toegestane gokken: { $cause }

## Refusals

refuse-no-game = Hier loopt geen spel. Start er een met /hiddenword of /hangman.
refuse-over = Dat spel is afgelopen.
refuse-ended = Dat spel is afgelopen. Zo eindigde het:
refuse-replaced = Dat spel is afgelopen; het woord was `{ $word }`.
refuse-open-now = Dit spel loopt nu:
refuse-expired = Dat spel heeft te lang stilgelegen en is verlopen. Het woord was `{ $word }`.
refuse-own-challenge = Jij hebt dit woord gekozen, dus de anderen mogen raden.
refuse-cooldown = Op deze server zit er een wachttijd tussen je gokken en berichten. Je kunt <t:{ $until }:R> weer verder.
refuse-blocked = Een moderator heeft je geblokkeerd, dus je kunt op deze server niet spelen. Vraag het na als je denkt dat dat een vergissing is.
refuse-too-soon-to-give-up = Alleen een moderator of degene die dit spel is gestart, kan het nu opgeven. Als niemand speelt, kan iedereen dat over { $minutes } min.
refuse-not-letters = Gebruik alleen letters, zonder spaties, cijfers of symbolen.
refuse-foreign-letter = { $letter } zit niet in het alfabet van dit spel. Probeer een andere letter.
refuse-slur = Dat woord mag hier niet. Probeer een ander.
refuse-obscene = Deze server houdt de spellen gezinsvriendelijk. Probeer andere woorden.
refuse-wrong-length = Het woord heeft { $expected } letters en je gok heeft er { $got }. Probeer het opnieuw.
refuse-two-for-one = Ä, Ö, Ü en ß zijn elk één letter, niet AE, OE, UE en SS. Houd op je telefoon de A, O, U of S ingedrukt.
refuse-one-letter = Raad één letter per keer. Gebruik /solve voor het hele woord.
refuse-repeated = { $guess } is al geprobeerd: `{ $hint }`. Kies iets nieuws.
refuse-repeated-hit = { $guess } is al geprobeerd en was raak: `{ $mask }`. Kies iets nieuws.
refuse-repeated-miss = { $guess } is al geprobeerd en was mis: `{ $mask }`. Kies iets nieuws.
refuse-not-listed = { $guess } staat niet in het woordenboek van dit spel. Controleer de spelling of probeer een ander woord.
refuse-must-keep = Expertmodus: letter { $position } moet een { $letter } blijven.
refuse-must-use = Expertmodus: je gok moet { $times ->
        [1] een { $letter }
       *[other] { $times } keer een { $letter }
    } bevatten.
refuse-held = Iemand deed een gok terwijl je typte, dus ik heb **{ $guess }** nog niet gespeeld. Dit heb je gemist:
refuse-occupied = Hier loopt al een spel. Doe mee, of beëindig het met /giveup.
refuse-length = Kies een lengte van { $least } t/m { $most }.
refuse-tries = Kies { $least } t/m { $most } pogingen.
refuse-no-such-pack = Er is hier geen woordenlijst met die naam. Kies een van de suggesties die verschijnen terwijl je typt.
refuse-no-such-length = Die woordenlijst heeft geen woorden van die lengte. { $count ->
        [0] Laat de lengte weg.
        [1] Laat de lengte weg, of kies { $last }.
       *[other] Laat de lengte weg, of kies { $others } of { $last }.
    }
refuse-only-phrases = Die woordenlijst heeft alleen zinnen, en die zijn voor /hangman.
refuse-words-in-race = Een race in <#{ $channel }> gebruikt alle woorden die bij dit spel passen, en die blijven geheim tot de race is afgelopen. Kies een andere woordenlijst of lengte.
refuse-only-race = In dit kanaal loopt geen spel, maar wel een race. Tik op **Spelen** voor je eigen bord, of start daarnaast een spel met /hiddenword.
refuse-race-words = Kies { $least } t/m { $most } woorden.
refuse-race-minutes = Kies { $least } t/m { $most } minuten.
refuse-race-pack-too-small = Die woordenlijst is te klein: hij heeft maar { $count ->
        [one] { $count } woord
       *[other] { $count } woorden
    } voor dit spel en deze lengte, en een race gebruikt geen woord twee keer. Vul bij `words` minder in, of kies een andere lijst.
refuse-race-words-in-play = { $count ->
        [0] Alle woorden van die lijst zijn
        [one] Voor een race is nu maar { $count } woord uit die lijst vrij. De andere zijn
       *[other] Voor een race zijn nu maar { $count } woorden uit die lijst vrij. De andere zijn
    } gereserveerd voor een andere race of het dagwoord, en blijven geheim. Probeer het daarna opnieuw, of kies een andere lijst.
refuse-race-words-in-play-where = Die race loopt in <#{ $channel }>.
refuse-race-unknown = Die race ken ik niet. Start er een met /race.
refuse-race-over = Die race is afgelopen. Dit is de uitslag:
refuse-race-full = Deze race zit vol: er is plek voor { $most } spelers. Start met /race een nieuwe in een ander kanaal.
refuse-race-erased = Je deed al mee aan deze race voordat je je gegevens verwijderde, dus je kunt niet opnieuw meedoen. Bij de volgende kan het weer.
refuse-race-not-yours-to-end = Alleen een moderator of degene die deze race is gestart, kan hem eerder beëindigen.
refuse-race-not-yours-to-see = Alleen een lid met ‘Server beheren’ of degene die deze race is gestart, kan ieders resultaten opvragen. De stand zie je op het scorebord.
refuse-review-during-race = Een race in <#{ $channel }> gebruikt deze woordenlijst, en een analyse zou woorden daaruit verklappen. Probeer het opnieuw als je klaar bent met die race, of als die is afgelopen.
refuse-challenge-length = Kies een woord van 3 t/m 15 letters. Bij Galgje mag ook een zin van maximaal 40 tekens.
refuse-challenge-alphabet = Geen speelbaar alfabet bevat alle letters van dat woord. Gebruik één alfabet, en geen lettergreepschrift zoals Hindi of Koreaans.
refuse-clue-length = De omschrijving mag maximaal { $most } tekens lang zijn.
refuse-clue-holds-word = De omschrijving verklapt het woord. Pas hem aan of laat hem weg.
refuse-erased-board = Je hebt het woord van vandaag al gespeeld voordat je je gegevens verwijderde. Om middernacht komt er een nieuw.
refuse-mode-is-fixed = Je kunt de expertmodus alleen vóór je eerste gok aan- of uitzetten. Speel verder met /daily en kies morgen opnieuw.
refuse-nothing-to-share = Je hebt geen uitgespeeld dagwoord om te delen. Speel dat van vandaag met /daily.
refuse-nothing-to-review = Er is hier geen afgelopen spel van jou om te analyseren. Speel er een uit en probeer dan /coach.
refuse-not-manager = Daarvoor is de machtiging ‘Server beheren’ nodig. Vraag het aan iemand die dat mag.
refuse-only-language = In een privébericht kun je alleen `language` instellen.
refuse-not-moderator = Daarvoor is de machtiging ‘Berichten beheren’ nodig. Vraag het aan iemand die dat mag.
refuse-may-not-block = Een blokkade geldt voor de hele server, dus daarvoor is de machtiging ‘Leden een time-out geven’, ‘Leden verwijderen’, ‘Leden verbannen’ of ‘Server beheren’ nodig. Vraag het aan iemand die er een heeft.
refuse-own-block = Zonder ‘Server beheren’ kun je jezelf niet deblokkeren. Vraag het aan een andere moderator.
refuse-nothing-to-cancel = In dit kanaal loopt geen spel. Gebruik deze opdracht waar het spel is. Een race stop je met **Beëindigen** onder het scorebord.
refuse-cooldown-range = Kies een wachttijd van { $least } t/m { $most } seconden.
refuse-unknown-zone = Die tijdzone ken ik niet. Typ je land of een grote stad in de buurt en kies uit de lijst.
refuse-cannot-post = Ik kan in dat kanaal niets plaatsen: { $problem }. Er is niets gewijzigd.
refuse-daily-phrases = Die woordenlijst heeft alleen zinnen, en voor het dagwoord zijn losse woorden nodig. Er is niets gewijzigd.
refuse-cannot-give = Ik kan die rol niet aan de kampioen geven. { $problem } Er is niets gewijzigd.
refuse-not-yours-to-give = Je kunt alleen een rol kiezen die je zelf zou mogen uitdelen. Daarvoor heb je ‘Rollen beheren’ en een hogere eigen rol nodig. Kies een lagere, of vraag het de servereigenaar. Er is niets gewijzigd.
refuse-ping-everyone = Ik ping nooit iedereen. Kies een rol voor wie een seintje wil. Er is niets gewijzigd.
refuse-missing-permissions = Om hier spellen te plaatsen heb ik dit nodig: { $permissions }. Sta dat toe voor mijn rol bij Kanaal bewerken → Machtigingen (voor een thread in het bijbehorende kanaal) en probeer het opnieuw.
refuse-autoplay-minutes = Kies { $least } t/m { $most } minuten tussen de spellen.
refuse-autoplay-stopped = Autoplay kon hier niet starten: { $problem }.
refuse-autoplay-not-running = Autoplay staat in dit kanaal niet aan. Met /settings show zie je waar wel.
refuse-pack-name = De naam van een woordenlijst heeft maximaal 32 letters, cijfers en streepjes, en mag niet kwetsend zijn.
refuse-pack-name-taken = Zo heet al een van de woordenlijsten die elke server heeft. Kies een andere naam.
refuse-too-many-packs = Een server kan { $most } woordenlijsten hebben. Verwijder er eerst een, of vervang er een door dezelfde naam te gebruiken.
refuse-server-packs-full = Daarmee komen de woordenlijsten van deze server boven hun limiet van { $most } MiB. Verwijder er een met /packs remove, of probeer een kortere lijst. Er is niets gewijzigd.
refuse-bot-packs-full = Daar heb ik geen ruimte voor: de woordenlijsten van al mijn servers delen { $most } MiB. Verwijder er een met /packs remove, probeer een kortere lijst, of meld het aan wie mij host. Er is niets gewijzigd.
refuse-download = Ik kon dat bestand niet ophalen bij Discord. Er is niets gewijzigd; voeg het opnieuw bij.
refuse-file = { $cause } Er is niets gewijzigd.
refuse-not-own-pack = Dat is geen eigen woordenlijst van deze server; die zie je met /packs list.
refuse-unknown = De bot kent die opdracht of knop niet; misschien is hij net bijgewerkt. Probeer het opnieuw of kijk bij /help.

## When an answer is late

answer-busy = De bot heeft het even druk. Er is niets verloren gegaan: probeer het zo opnieuw.
answer-failed = Er ging iets mis bij de bot. Kijk even met /board en probeer het dan opnieuw.
answer-form-too-late = Het openen duurde te lang. Probeer het nog eens.
answer-kept-private = Alleen jij ziet dit, omdat er op deze server een wachttijd tussen je berichten zit. Je kunt het <t:{ $until }:R> plaatsen.
answer-was-lost = Mijn antwoord op je eerdere zet is zoekgeraakt, dus hier is het alsnog:
answer-done = Klaar.
answer-blocked = Dat is gelukt, maar de AutoMod van deze server heeft mijn antwoord geblokkeerd.

## The terminal

terminal-word-game-prompt = Typ een gok, of /board of /giveup.
terminal-hangman-prompt = Typ een gok, of /solve WOORD, /board of /giveup.
terminal-won = Je hebt het in { $guesses } keer geraden!
terminal-lost = Je hebt verloren.
terminal-given-up = Je hebt opgegeven.
terminal-word-defined = Het woord was { $word }: { $definition }.
terminal-input-ended = De invoer stopte voordat het spel was afgelopen.
terminal-hint-not-letters = Het woord en de gok mogen alleen uit letters bestaan.
terminal-hint-lengths = Het woord heeft { $expected ->
        [one] { $expected } letter
       *[other] { $expected } letters
    } en de gok heeft er { $got }.
terminal-guess-refused = Poging { $number }: { $cause }
terminal-file-refused = Kan { $path } niet gebruiken: { $cause }
terminal-all-hangman = --all speelt alleen met klassieke of strenge regels.
terminal-all-no-answers = Er zijn geen oplossingen van { $length } letters.
terminal-all-title = Oplossingen: { $answers }, regels: { $rules }, beginwoord: { $opener }
terminal-all-title-hard = Oplossingen: { $answers }, regels: { $rules }, expertmodus, beginwoord: { $opener }
terminal-all-games = in { $guesses }: { $games }
terminal-all-total = pogingen in totaal: { $total }, gemiddeld { $average }

### Every sentence that a player reads, in Swedish. Translated by a model; en.ftl has the notes.
###
### Terms: guess = gissning, hint = ledtråd, clue = tips, try = försök, board = bräde, pack = ordlista,
### daily word = dagens ord, race = tävling, streak = svit, manager = admin.

## Names

rules-classic = gissa fritt
rules-counted = riktiga ord
difficulty-easy = lätt
difficulty-medium = medel
difficulty-hard = svår
board-style-picture = bild
board-style-text = text
category-daily = Dagens ord
category-classic = Gissa fritt
category-counted = Riktiga ord
category-hangman = Hänga gubbe
category-two-boards = Två bräden
category-four-boards = Fyra bräden
period-today = i dag
period-week = den här veckan
period-last-week = förra veckan
period-month = den här månaden
period-all = genom tiderna
ranking-points = poäng
ranking-average = gissningar i snitt på dagens ord
someone = någon
date = { $day } { $month ->
        [1] jan
        [2] feb
        [3] mars
        [4] april
        [5] maj
        [6] juni
        [7] juli
        [8] aug
        [9] sep
        [10] okt
        [11] nov
       *[12] dec
    } { $year }

## Commands and their options

command-hiddenword = Starta ett ordspel
command-hiddenword-rules = Gissa fritt, eller riktiga ord på sex försök
command-hiddenword-length = Hur många bokstäver (standard: 5)
command-hiddenword-tries = Hur många försök du får
command-hangman = Starta en omgång Hänga gubbe
command-hangman-difficulty = lätt: 5 snälla bokstäver. medel: 7. svår: 9 luriga, och ett liv mindre
command-challenge = Göm ett eget ord som de andra får gissa
command-challenge-game = Vilket spel de ska spela
command-challenge-tries = Hur många försök de får, eller liv i Hänga gubbe
command-guess = Gör en gissning
command-guess-word = Ett ord, eller en bokstav i Hänga gubbe
command-solve = Satsa på hela ordet i Hänga gubbe (fel kostar ett liv)
command-solve-word = Ordet eller frasen
command-board = Ta fram spelet igen
command-giveup = Avsluta spelet och se ordet
command-daily = Spela dagens ord. Andra ser ditt resultat och dina färger, aldrig dina bokstäver
command-daily-word = Din gissning
command-daily-hard = Varje gissning måste följa ledtrådarna (välj innan du börjar)
command-race = Tävla mot kompisarna: samma ord, var sitt bräde
command-race-words = Hur många ord, eller hur många rundor om ni har flera bräden (standard: 1)
command-race-minutes = Hur många minuter ni har på er (standard: 5; ett dygn är 1440, en vecka 10080)
command-stats = Se vinster, sviter och poäng
command-stats-player = Vems statistik (standard: din)
command-leaderboard = Se vem som leder
command-leaderboard-period = Vilken period (standard: den här veckan)
command-leaderboard-page = Vilken sida (standard: topp tio)
command-leaderboard-by = Poäng (standard) eller gissningar i snitt på dagens ord (genom tiderna, om du inte väljer period)
command-coach = Få råd om det senaste spelet (bara du ser dem)
command-coach-game = Vilket spel (standard: det senaste)
command-privacy = Hämta eller radera dina uppgifter
command-privacy-export = Hämta en fil med allt jag vet om dig
command-privacy-delete = Radera dina uppgifter
command-settings = Ställ in mig som du vill
command-settings-show = Se inställningarna och ändra med ett tryck
command-settings-set = Ändra inställningar genom att skriva
command-settings-set-clear = Återställ en inställning till standard
command-autoplay = Låt mig starta spel här på egen hand
command-autoplay-start = Lägg upp ett spel här nu, och fler så länge någon spelar
command-autoplay-start-every = Minuter mellan spelen (standard: 60; 0 är utan paus)
command-autoplay-start-ping = En roll att pinga vid nya spel, högst en gång i timmen
command-autoplay-stop = Sluta lägga upp spel här
command-packs = Serverns ordlistor
command-packs-add = Lägg till en egen ordlista, eller byt ut en
command-packs-add-name = Vad den ska heta
command-packs-add-file = Ett kalkylblad, en CSV- eller textfil (hoppa över om du vill klistra in listan)
command-packs-add-guesses = Fler ord som duger som gissningar (standard: valfria bokstäver)
command-packs-add-language = Avgör alfabet och accenter (standard: jag listar ut det)
command-packs-list = Se vilka ordlistor du kan spela med här
command-packs-show = Bläddra i en ordlista, redigera den eller ladda ner den
command-packs-remove = Ta bort en av serverns ordlistor
option-which-pack = Vilken av dem
command-moderate = Sätt stopp för övertramp, eller nollställ topplistan
command-moderate-cancel = Ta bort kanalens spel utan att visa ordet
command-moderate-block = Hindra en medlem från att spela eller göra inlägg via mig
command-moderate-unblock = Låt en blockerad medlem spela igen
command-moderate-player = Vilken medlem
command-moderate-reset = Nollställ en medlems placering, eller starta en ny säsong för alla
command-moderate-reset-player = Vems placering (standard: allas)
command-help = Så spelar du
option-game = Vilket spel
option-hard = Varje gissning måste följa ledtrådarna
option-pack = Ett tema (på engelska) eller en ordlista
option-evil = Ordet slinker undan hela tiden, men ledtrådarna ljuger aldrig
option-boards = Hur många ord att hitta samtidigt, på var sitt bräde (standard: 1)
option-category = Bara det här spelet
choice-classic = Gissa fritt: valfria bokstäver, obegränsat med försök
choice-counted = Riktiga ord: sex försök
choice-hangman = Hänga gubbe: en bokstav i taget
choice-daily = Dagens ord
choice-review-channel = Kanalens senaste spel
choice-review-daily = Min senaste omgång av dagens ord

## Buttons and menus

button-play-hiddenword = Spela HiddenWord
button-play-hangman = Spela Hänga gubbe
button-daily = Dagens ord
button-play-daily = Spela dagens ord
button-guess = Gissa
button-solve = Lös ordet
button-try-again = Försök igen
button-accept-word = Godkänn det här ordet
button-play-word = Gissa på det
button-send-anyway = Skicka ändå
button-change-guess = Ändra
button-send-to-daily = I dagens ord
button-send-to-race = I tävlingen
button-send-to-practice = I övningen
button-send-to-channel = Här i kanalen
button-how-to-play = Så spelar du
button-clue = Tips
button-give-up = Ge upp
button-confirm-give-up = Ja, ge upp
button-share = Dela
button-remind-me = Påminn mig
button-stop-reminding = Sluta påminna mig
button-todays-scores = Dagens resultat
button-review = Analysera
button-review-daily = Analysera dagens ord
button-share-score = Dela betyget
button-play-again = Spela igen
button-new-challenge = Ny utmaning
button-easy = Lätt
button-medium = Medel
button-hard = Svår
button-earlier-guesses = Tidigare gissningar
button-later-guesses = Senare gissningar
button-play-pack = Spela med den
button-play-pack-as-hangman = Kör som Hänga gubbe
button-swap-pack = Byt plats på ord och tips
button-skipped-lines = Visa överhoppade rader
button-show-pack = Visa hela ordlistan
button-edit-pack = Redigera
button-download-pack = Ladda ner
button-practise = Öva
button-confirm-delete = Ja, radera mina uppgifter
button-previous-page = Föregående
button-next-page = Nästa
button-last-week = Förra veckans topplista
button-block = Blockera
button-confirm-reset = Ja, nollställ
button-confirm-season = Ja, starta en ny säsong
button-hard-mode = Slå på svårt läge
button-normal-mode = Stäng av svårt läge
button-play-race = Spela
button-end-race = Avsluta
button-race-results = Resultat
button-rematch = Returmatch
button-switch-language = Spela på svenska
button-set-up = Kom igång
button-settings = Inställningar
button-points = Poäng
button-commands = Kommandon
button-use-channel = Välj den här kanalen
button-undo = Ångra
button-create-role = Skapa en roll
button-turn-off = Stäng av
button-use-default = Använd standard
button-back = Tillbaka
menu-language = Välj språk…
menu-settings = Ändra något annat…
menu-remove-word = Ta bort ett ord…
menu-choose = Välj…
menu-channel = Välj kanal…
menu-role = Välj roll…
menu-start-autoplay = Starta spel i…
menu-stop-autoplay = Stoppa spel i…
menu-autoplay-every = Hur ofta i den här kanalen…
menu-zones = Välj en tidszon…
menu-race-words = Gå igenom ett ord med coachen…
menu-pack-language = Fel språk? Välj det rätta…
choice-other-language = Ett annat språk
menu-letters = Välj en bokstav: { $first } till { $last }

## The menu of things to play

menu-play = Fler spel…
play-classic = Gissa fritt
play-classic-about = Skriv vad du vill, hur många gånger du vill
play-counted = Riktiga ord
play-counted-about = Du har sex försök på dig
play-hard = Sex försök, svårt läge
play-hard-about = Varje gissning måste följa ledtrådarna
play-long = Ett längre ord
play-long-about = Sju bokstäver på sex försök
play-two-boards = Två ord på en gång
play-two-boards-about = Sju försök, och varje gissning gäller på båda brädena
play-four-boards = Fyra ord på en gång
play-four-boards-about = Nio försök, och varje gissning gäller på alla fyra brädena
play-hangman = Hänga gubbe
play-hangman-about = En bokstav i taget
play-daily = Dagens ord
play-daily-about = Ett ord om dagen, på ditt eget bräde
play-race = Tävling
play-race-about = Ett ord, fem minuter, var sitt bräde
play-evil = Elakt ord
play-evil-about = Det byts hela tiden för att slinka undan
play-evil-hangman = Elak Hänga gubbe
play-evil-hangman-about = Ordet duckar för dina bokstäver, så du får extraliv
play-challenge = Utmana kanalen
play-challenge-about = Göm ett eget ord
play-challenge-hangman = Utmana i Hänga gubbe
play-challenge-hangman-about = Göm ett ord eller en fras
play-packs = Alla ordlistor
play-packs-about = Välj ett tema, ett språk eller en egen ordlista
menu-packs = Vilka ord ska vi köra med?
menu-packs-hiddenword = Spela HiddenWord med…
menu-packs-hangman = Spela Hänga gubbe med…

## Forms

form-guess = Din gissning: { $known }
form-daily = Dagens ord: { $known }
form-found = Har { $letters }
form-ruled-out = Inte { $letters }
form-solve = Lös ordet (fel kostar ett liv)
form-challenge = Göm ett ord
form-challenge-word = Ett ord på { $least } till { $most } bokstäver
form-challenge-phrase = Ett ord eller en fras (högst { $most } tecken)
form-challenge-clue = Ett tips (om du vill)
form-pack-list = Ett ord per rad, eller ord = tips
example-pack-list = utter = simmar och äter fisk
    häger = en långbent fågel
form-zone = Din stad eller ditt land
form-zone-example = Stockholm, Finland, UTC+1

## Around a board

title-hiddenword = HiddenWord
title-hangman = Hänga gubbe
title-daily = Dagens ord · { $date }
title-race-word = { $words ->
        [1] Tävling
       *[other] Tävling · ord { $number } av { $words }
    }
title-race-round = { $rounds ->
        [1] Tävling
       *[other] Tävling · runda { $number } av { $rounds }
    }
title-boards = { $count } bräden
title-practice = Övning
title-hard = svårt läge
title-evil = elakt ord
word-length = { $count ->
        [one] { $count } bokstav
       *[other] { $count } bokstäver
    }
legend = Bokstav: rätt plats · `+` med i ordet · `*` inte med
legend-shapes = 🟦 rätt plats · 🟠 `+` med i ordet · `*` inte med
legend-hangman = Varje miss kostar ett liv.
rule-classic = Om bokstaven syns står den på rätt plats. `+` betyder att den finns någonstans i ordet, och `*` att den inte är med. En upprepad bokstav markeras varje gång.
rule-counted = Om bokstaven syns står den på rätt plats. `+` betyder att den ska stå någon annanstans, och `*` att den inte är med. En upprepad bokstav markeras bara så många gånger som den finns i ordet.
rule-shapes = På bilden är en fyrkant 🟦 rätt plats, en cirkel 🟠 är `+` och ingen form alls är `*`.
rule-hangman = Gissa en bokstav i taget. En miss kostar ett liv, och det gör fel ord också.
note-evil = 😈 Jag byter ord hela tiden för att slinka undan, men mina ledtrådar ljuger aldrig.
note-hard = Svårt läge: låt bokstäver på rätt plats stå kvar, och använd alla du har hittat.
note-any-letters = I det här spelet duger vilka bokstäver som helst.
note-boards = Det finns { $count } ord att hitta, och varje gissning gäller för vart och ett.
board-pack = Ordlista: { $name }
pack-theme = Tema: { $name }
theme-animals = djur
theme-food = mat
theme-home = hemmet
theme-music = musik
theme-nature = natur
theme-science = vetenskap
theme-sports = sport
theme-travel = resor
board-clue = Tips: { $clue }
board-solved = ✅ **{ $word }**, löst av { $player }
clue-asked = 💡 { $player } bad om ett tips: { $clue }
clue-letter = bokstav { $position } är { $letter }
clue-cost = Ett **Tips** hjälper alla, men halverar dina egna poäng i det här spelet.
board-challenger = en utmaning från { $player }
board-replaced-expired = Förra spelet blev aldrig klart. Ordet var { $word }.
tries-left = { $count } försök kvar
lives-left = { $count } liv kvar
move-guess = { $player } gissade på **{ $guess }**: { $hint }
move-hit = { $player } gissade på **{ $guess }** – träff: { $mask }
move-miss = { $player } gissade på **{ $guess }** – miss: { $mask }
ask-give-up = Ge upp och se svaret? Då tar spelet slut för alla.
ask-give-up-alone = Ge upp och se svaret?
ask-daily-or-channel = Gäller **{ $guess }** dagens ord, eller spelet här i kanalen, där alla ser det?
ask-daily-or-game = Gäller **{ $guess }** dagens ord, eller det andra spelet?
ask-daily = Det är inget spel igång i kanalen, men du håller på med dagens ord. Vill du gissa på **{ $guess }** där?
ask-race-or-channel = Gäller **{ $guess }** tävlingen, eller spelet här i kanalen, där alla ser det?
ask-race = Kanalens spel tog precis slut, men din tävling är igång. Vill du gissa på **{ $guess }** där?
ask-race-or-daily = Gäller **{ $guess }** tävlingen eller dagens ord?
ask-which-board = Var vill du gissa på **{ $guess }**?
ask-give-up-race-word = Ge upp den här rundan? Det som är kvar räknas då som olöst, och du kan inte gå tillbaka till det.
cheer-fluke = 🍀 Va?! Hur stor är chansen?
cheer-quick = ⚡ Lätt som en plätt!
cheer-last-chance = 😅 Puh, i grevens tid!
cheer-long = 💪 Trägen vinner!
cheer-first = 🎉 Snyggt!
cheer-second = 🎯 Mitt i prick!
cheer-third = 🙌 Där satt den!
ending-won = { $player } löste det på { $guesses ->
        [1] allra första gissningen
       *[other] { $guesses } gissningar
    }.
ending-won-boards = { $boards ->
        [2] Båda orden
       *[other] Alla { $boards } orden
    } hittades på { $guesses } gissningar.
ending-near-miss = Åh, så nära!
ending-out-of-tries = Slut på försök! Det var en svår nöt att knäcka.
ending-out-of-lives = Slut på liv! Det där var lurigt.
ending-given-up = { $player } gav upp den här gången.
ending-expired = Där tog tiden slut.
ending-word = Ordet var { $word }.
ending-words = Orden var { $words }.
ending-look-up = { $word } på Wiktionary
ending-points = Poäng: { $credits }
ending-points-unranked = Poäng (bara på skoj): { $credits }
ending-limit = { $players } har nått dagens tak på { $count ->
        [one] { $most } rankade poäng
       *[other] { $most } rankade poäng var
    }. Dagens ord räknas ändå!
ending-setter = Det var { $player } som valde ordet.
ending-cancelled = En moderator avbröt spelet.

## Labels in a text board

text-board-left = Kvar
text-board-found = Finns
text-board-missed = Missar
text-board-wrong-word = Inte

## Words drawn in pictures

picture-won = Löst på { $guesses }!
picture-out-of-tries = Slut på försök
picture-out-of-lives = Slut på liv
picture-given-up = Gav upp
picture-expired = Tiden är ute
picture-next-guess = Gissning { $number }
picture-guesses-shown = Gissning { $first } till { $last }
picture-missed = Missar
picture-played = spel
picture-solved = lösta
picture-wins = vinster
picture-streak = svit
picture-best-streak = rekord
picture-points = poäng
picture-guesses-needed = antal gissningar
picture-none-solved = Första lösningen väntar!
picture-race = { $words ->
        [one] Tävling
       *[other] Tävling · { $words } ord
    }
picture-race-over = Slutställning
picture-no-racers = Vem blir först ut?
picture-other-racers = { $count } till, efter antal lösta ord
picture-other-boards = och { $count } till
picture-racer = Spelare

## A board's picture

alt-solved = Löst. Ordet var { $word }.
alt-not-solved = Inte löst. Ordet var { $word }.
alt-progress = Ordet hittills: { $known }.
alt-untried = Bokstäver kvar: { $letters }.
alt-board = Bräde { $number }.
alt-board-solved = Bräde { $number } är { $word }, löst av { $name }.
alt-letters-elsewhere = På annan plats: { $letters }.
alt-letters-absent = Inte med: { $letters }.
alt-blank = tom
alt-space = mellanslag
alt-missed = Missar: { $letters }.
alt-figure = Gubben har { $parts } av { $all } delar.
alt-guess = Gissning { $number }, { $guess }: { $marks }.
alt-in-place = { $letter } på rätt plats
alt-elsewhere = { $letter } på annan plats
alt-absent = { $letter } inte med
alt-right = rätt
alt-miss = miss
alt-hit = träff på { $count ->
        [1] plats
       *[other] platserna
    } { $positions }
alt-letter-at = { $letter } som bokstav { $position }
alt-racer = Plats { $place }, { $name }: har löst { $solved } av { $words }.
alt-racer-marks = Senaste gissningen: { $in_place } på rätt plats, { $elsewhere } på annan plats.
alt-card-solved = { $name }: löst på { $guesses }. Bokstäver på rätt plats i varje gissning: { $counts }.
alt-card-missed = { $name }: inte löst. Bokstäver på rätt plats i varje gissning: { $counts }.

## The daily word

daily-streak = 🔥 { $days ->
        [one] { $days } dag
       *[other] { $days } dagar
    } i rad! Ditt rekord är { $best }.
daily-no-streak = Lös nästa ord, så har du en svit på gång.
daily-next = Nästa ord kommer { $when }.
daily-next-is-out = Nästa ord är redan här: /daily
daily-who-sees = Alla på servern kan se ditt namn, ditt resultat och dina färger, men aldrig dina bokstäver.
daily-first = Du är först i mål!
daily-place = Just nu ligger du på **plats { $place }** av { $players }:
milestone-week = 🎉 7 dagar i rad!
milestone-month = 🌟 30 dagar i rad!
milestone-hundred = 💯 100 dagar i rad!
milestone-year = 🏆 365 dagar i rad, ett helt år!
freeze-earned = Sju dagar i rad gav dig en frysning! Den räddar din svit om du missar en dag.
freeze-used = { $count ->
        [1] En frysning täckte upp för dagen du missade.
       *[other] Frysningar täckte upp för de { $count } dagar du missade.
    }
freeze-ran-out = { $count ->
        [1] En frysning täckte upp för en missad dag, men sedan bröts din svit.
       *[other] Frysningar täckte upp för { $count } missade dagar, men sedan bröts din svit.
    }
freezes-left = { $count ->
        [0] Inga frysningar kvar.
        [one] { $count } frysning kvar.
       *[other] { $count } frysningar kvar.
    }
nudge-on = 🔔 Jag pingar dig i { $channel } på kvällen om du inte har spelat klart dagens ord. Är du borta i { $days ->
        [one] { $days } dag
       *[other] { $days } dagar
    } så slutar jag.
nudge-off = 🔕 Okej, inga fler påminnelser.
nudge = ⏰ Dagens ord väntar fortfarande på dig! { $players }
card-no-streak = Lös ordet, så har servern en svit på gång!
card-empty = Inga resultat att visa.
card-blocked = AutoMod blockerade dagens resultat, men du kan spela ändå.
recap-title = **Ordet den { $date } var** { $word } · { $players } spelare
recap-streak = 🔥 Servern har en svit på { $days ->
        [one] { $days } dag
       *[other] { $days } dagar
    }! Rekordet är { $best }.
recap-no-streak = Där gick vi bet allihop. Lös dagens ord, så har vi en svit på gång!
recap-best = 👑 Bästa resultat: { $score } { $players }
recap-notice = Här lägger jag upp allas resultat på dagens ord allteftersom de kommer in, ordet efter midnatt och veckans topp tre på måndagar.
reminder = { $role } Ett rykande färskt ord för den { $date }! Vem knäcker det först?
week-title = **Topp tre för veckan som började den { $date }**
week-place = { $place ->
        [1] 🥇
        [2] 🥈
       *[3] 🥉
    } { $players } · { $points }
players = { $count } spelare
players-and-others = { $players } och { $count } till

## Races

race-title = Tävling · { $words } ord
race-ends = slutar { $when }
race-over = avslutad
race-invitation = { $words ->
        [one] Tryck på **Spela** så får du ett bräde som bara du ser. Minst antal gissningar vinner, vid lika avgör tiden. Din klocka startar när du börjar.
       *[other] Tryck på **Spela** så får du ett bräde som bara du ser. Flest ord vinner, sedan minst antal gissningar på dem, sedan bäst tid. Din klocka startar när du börjar.
    }
race-notice = { $starter } (som startade tävlingen) och admins kan ladda ner ditt resultat, antal gissningar och tid för varje ord.
race-notice-no-starter = Admins kan ladda ner ditt resultat, antal gissningar och tid för varje ord.
race-guesses = { $count ->
        [one] { $count } gissning
       *[other] { $count } gissningar
    }
race-others = …och { $count } till
race-moved = Resultattavlan har flyttat längre ner.
race-won = 🏆 { $player } vinner!
race-tied = 🏆 Dött lopp!
race-nobody-solved = Den här ronden går till orden!
race-nobody-played = Ingen nappade den här gången.
race-words = { $count ->
        [one] Ordet var { $words }.
       *[other] Orden var: { $words }
    }
race-blocked = AutoMod blockerade tävlingens resultattavla, men knapparna funkar ändå.
race-cannot-post = ⚠️ Jag behöver Visa kanal och Skicka meddelanden här. Annars kan resultattavlan fastna, och jag kan inte lägga upp slutresultatet. Knapparna funkar ändå.
race-already-open = Det är redan en tävling igång här. Häng på, eller starta en ny när den är slut.
race-ended = Tävlingen är slut! Jag lägger upp resultatet strax.
race-board-ends = Slutar { $when }. Tappat bort brädet? **Spela** tar fram det igen.
board-out-of-date = Det där brädet var gammalt, så jag spelade inte ditt drag. Så här ser det ut nu:
race-finished = 🏁 Du är i mål: **{ $score }**. På resultattavlan ser du hur det går för de andra.
race-own-place = Du är **nr { $place }** av { $players }: { $score }
race-not-joined = Du var inte med i den tävlingen, så det finns inget att analysera.
race-practise-later = Kom tillbaka hit när tävlingen är slut, så kan du öva på de ord du missade.
practice-finished = 💪 Det var alla ord du missade. Ska vi köra en gång till?
race-results = Så gick det för alla, ord för ord:
race-results-so-far = Så här ligger alla till. Orden visas först när tävlingen är slut.
race-most-missed = Oftast missade: { $words }
race-results-alt = Tävlingens resultat som kalkylblad
file-not-attached = Jag kunde inte bifoga filen. Be en admin att låta mig bifoga filer här.

## The spreadsheet

column-player = Spelare
column-discord-id = Discord-ID
column-place = Placering
column-word-number = Ord nr
column-word = Ord
column-clue = Tips
column-solved = Löst
column-guesses = Gissningar
column-seconds = Sekunder
cell-yes = ja
cell-no = nej

## Statistics and the leaderboard

points = { $count } poäng
wins = { $count ->
        [one] { $count } vinst
       *[other] { $count } vinster
    }
stats-title = Statistik för { $player }
stats-titles = 🏆 { $count ->
        [one] Mästare veckan som började den { $date }
       *[other] Veckans mästare { $count } gånger, senast veckan som började den { $date }
    }
stats-no-games = { $player } har inte spelat klart något spel här än. Ska vi köra ett?
stats-not-that-game = { $player } har inte spelat klart det spelet här än.
stats-rivalry = ⚔️ { $player } mot { $rival } i dagens ord: { $won ->
        [one] { $won } vinst
       *[other] { $won } vinster
    } · { $drawn ->
        [one] { $drawn } oavgjord
       *[other] { $drawn } oavgjorda
    } · { $lost ->
        [one] { $lost } förlust
       *[other] { $lost } förluster
    }
stats-figures = **{ $game }**: { $played } spel · { $rate } % lösta · { $wins } · svit { $streak } (rekord { $best }) · { $points }
stats-chart-title = { $game }: antal gissningar
stats-alt = { $game }, lösta spel efter antal gissningar: { $bars }.
stats-alt-bar = { $games } på { $guesses }
leaderboard-title = **Topplista · { $game } · { $period }**
leaderboard-all-games = Alla spel
leaderboard-you = { $line } ← du
page-number = Sida { $page } av { $pages }
leaderboard-not-ranked = { $player } är inte med på topplistan än. Testa /daily för några snabba poäng!
leaderboard-not-on-it = { $player } är inte med på topplistan än. Testa /daily!
leaderboard-by-average = Dagens ord, gissningar i snitt
leaderboard-average = { $whole },{ $hundredths } på { $games ->
        [one] { $games } omgång
       *[other] { $games } omgångar
    }
leaderboard-average-rules = Ett olöst ord räknas som { $cost } gissningar, och det krävs { $least } omgångar för att komma med på listan.

## The coach

review-score = Coachens betyg: { $score }/100
review-title = Analys av { $word } · { $game }
review-shared-won = { $game } · löst på { $guesses ->
        [one] { $guesses } gissning
       *[other] { $guesses } gissningar
    } · delat av { $player }
review-shared-lost = { $game } · inte löst · delat av { $player }
review-hit = träff
review-miss = miss
review-solved = { $before ->
        [1] Löst! Det var det enda ordet som var kvar.
       *[other] Löst, med { $before } ord kvar att välja på!
    }
review-solved-unlisted = Löst!
review-not-narrowed = { $count ->
        [0] Vid det laget hade jag slut på ord.
        [1] Du var redan nere på ett enda ord.
       *[other] Den sållade inte bort något: fortfarande { $count } ord kvar.
    }
review-could-have-won = Det stämde med alla ledtrådar, så det kunde ha varit rätt ord.
review-narrowed = Möjliga ord: { $before } → { $after }.
review-narrowed-to-few = Möjliga ord: { $before } → { $after }: { $words }
review-excellent = Klockrent val!
review-good = Bra tänkt.
review-fair = Inte illa.
review-weak = Det fanns vassare alternativ.
review-wasted = Den hade små chanser att ge något nytt.
review-gamble = En chansning, och den gick hem!
review-very-lucky = Och vilket flyt med ledtråden!
review-lucky = Du hade tur med ledtråden.
review-unlucky = Otur med ledtråden.
review-defined = { $word } ({ $definition })
review-advice = Jag hade testat { $word }.
review-advice-evil = { $most ->
        [0] { $word } hade gett vinst.
       *[other] Med { $word } hade högst { $most } ord varit kvar.
    }
review-best-letter = Precis vad jag hade valt!
review-better-letter = { $letter } hade varit ett säkrare kort: bokstaven finns i { $before ->
        [1] det ordet
       *[other] { $most } av de { $before } orden
    }.
review-best-move = Bästa draget: nr { $number }, { $guess }.
review-coach-guesses = Jag hade kört på { $moves } ({ $count ->
        [one] { $count } gissning
       *[other] { $count } gissningar
    }).
review-coach-misses = Jag hade kört på { $moves } ({ $count ->
        [one] { $count } miss
       *[other] { $count } missar
    }).
review-evil = Det ordet hade slunkit undan för mig också, så jag har ingen lösning att skryta med.
review-unlisted = Det ordet är nytt för mig, så jag kan inte sätta betyg på gissningarna. Siffrorna gäller bara ord jag kan.
review-rare-words = Ovanligare ord som funkar ännu bättre: { $words }.
review-about-score = 100 betyder att varje gissning var lika bra som min bästa. Tur räknas inte.
review-accepted = Det här ordet skulle jag inte gömma själv, så jag räknade med alla ord jag godtar.
review-sampled = Ordlistan är enorm, så betygen är ungefärliga.
review-boards = Med flera bräden är mina råd de bästa jag hittade, men det kan finnas ännu bättre.
review-too-long = Vilket maraton! Jag hann inte sätta betyg på alla gissningar.

## Help

help =
    { "**HiddenWord**" }: jag gömmer ett ord och du gissar med /guess. Varje gissning ger en ledtråd:
    🟦 en bokstav står på rätt plats
    🟠 `+` är med i ordet, men någon annanstans
    ➖ `*` är inte med i ordet
    Om jag gömmer STORM och du gissar SPORT får du `S*OR+`. Tryck på en knapp så kör vi!
help-together = Alla i kanalen kan vara med.
help-set-up = Vill du att spel och dagens resultat dyker upp av sig själva? Tryck på **Kom igång**.
help-points-brief = Du får poäng när du hittar bokstäver, och en bonus om du löser ordet.
help-points =
    - Ett löst spel ger { $discoveries } poäng för att hitta bokstäverna med riktiga ord, och { $solve } för den vinnande gissningen.
    - Dagens ord ger mest: { $daily }, plus { $spare } för varje försök du har kvar.
help-ranks =
    - Den som hittar en bokstav först får poängen för den.
    - /leaderboard räknar dagens ord, plus högst { $most } poäng om dagen från andra spel. Ligg etta när söndagen är slut, så vinner du veckan!
    - Tävlingar, utmaningar, elaka ord och ordlistor med under { $least } ord (som temana) är bara på skoj.
help-commands =
    - /hiddenword eller /hangman startar ett spel
    - med /guess gissar du, och med /solve satsar du på hela ordet i Hänga gubbe
    - /board tar fram spelet igen, och /giveup avslutar det
    - /daily är dagens ord, på ditt eget bräde
    - /coach ger råd om ditt senaste spel
    - /stats visar din statistik, och /privacy exporterar eller raderar den
help-commands-server =
    - /race ger alla samma ord
    - /challenge gömmer ett ord som du väljer
    - /leaderboard visar vem som leder
help-commands-manager = - /settings, /autoplay, /packs och /moderate är för dig som sköter servern
help-goal = Hitta det gömda ordet!
help-classic = Tryck på **Gissa** och skriv vilka bokstäver du vill, en för varje lucka.
help-counted = Tryck på **Gissa** och skriv ett riktigt ord som fyller luckorna.
help-hangman = Välj en bokstav, eller tryck på **Lös ordet** om du redan kan det.
help-hangman-picture = För varje miss ritar jag lite mer av gubben. Hitta ordet innan han är klar!
greeting =
    👋 Hej, jag heter HiddenWord! Jag gömmer ett ord, och ni hittar det tillsammans. Ska vi köra?
    Admins: tryck på **Kom igång**, så fyller jag på med nya spel.

## Privacy

privacy-export = Här är allt jag vet om dig, från alla servrar:
privacy-export-alt = Dina namn, spel, drag och resultat
privacy-export-not-attached = Jag kunde inte bifoga filen här. Försök igen i ett direktmeddelande, eller fråga den som driver mig.
privacy-ask-delete =
    Radera ditt namn, din statistik och dina inställningar, sviter, poäng, titlar och privata spel på alla servrar? **Det går inte att ångra.**
    -# Dina gissningar i gemensamma spel blir kvar, anonymt, liksom en moderators blockering. Jag tar tillbaka roller jag gett dig. För att ingen ska spela om minns jag dagens ord i två dagar, och en tävling eller utmaning tills den är slut.
privacy-deleted = Klart, dina uppgifter är raderade.

## Settings

setting-language = Språk
setting-language-about = Språket jag pratar och gömmer ord på
setting-autoplay = Autospel
setting-autoplay-about = Var jag lägger upp spel på egen hand, så länge någon spelar
setting-recap = Dagens resultat
setting-recap-about = Var jag lägger upp allas resultat på dagens ord, påminnelser och veckans topp tre
setting-timezone = Tidszon
setting-timezone-about = Dagens ord byts vid midnatt i den här tidszonen. Skriv en stad
setting-reminder = Påminnelse
setting-reminder-about = En roll att pinga när dagens ord har kommit
setting-champion = Mästarroll
setting-champion-about = En roll som går till varje veckas vinnare
setting-rules = Regler
setting-rules-about = Reglerna som är standard i ordspel
setting-pack = Ordlista för spel
setting-pack-about = Ordlistan som är standard i spelen
setting-daily = Ordlista för dagens ord
setting-daily-about = Ordlistan som jag hämtar dagens ord ur
setting-board = Bräden
setting-board-about = Visa bräden som bilder eller text
setting-cooldown = Väntetid mellan gissningar
setting-cooldown-about = Sekunder en medlem får vänta mellan gissningar, och mellan andra inlägg (0 är av)
setting-family = Familjevänligt
setting-family-about = Stoppa fula ord i gissningar, utmaningar och tips (kränkande ord stoppas alltid)
setting-accepted = Godkända ord
setting-accepted-about = Ord som du har lagt till i min ordlista
accepted-word = Noterat! Nu kan alla här gissa på { $word }.
accepted-title = **Godkända ord** ({ $count } av { $most })
accepted-how = Vill du lägga till ett, gissa på det i ett spel. Kan jag det inte, tryck på **{ $button }**.
settings-title = **Inställningar**
settings-line = **{ $name }:** { $value }
settings-on = på
seconds = { $count ->
        [one] { $count } sekund
       *[other] { $count } sekunder
    }
settings-zone = { $zone } · { $time } (dagens ord byts { $when })
settings-off = av
settings-stopped = { $channel } ⚠️ stoppat: { $problem }. Välj kanalen igen för att starta om.
settings-channel-gone = { $channel } ⚠️ stoppat: { $problem }.
settings-others = …och { $count } till.
settings-races = **Pågående tävlingar**
settings-warning = { $value } ⚠️ { $problem }
settings-champion-retry = { $problem } Jag försöker igen med några timmars mellanrum, eller när du väljer rollen på nytt.
settings-champion-unchecked = ⚠️ Jag ser inte dolda kanaler, så kolla gärna att { $role } inte får moderera i någon av dem.
settings-needs-recap = Påminnelsen kommer ihop med dagens resultat, så välj en kanal för dem också.
settings-invitation = Tryck på **Välj den här kanalen**, så lägger jag upp spel och dagens resultat här.
settings-saved = ✅ Sparat!
settings-channel-used = ✅ Klappat och klart! Jag lägger upp spel i { $channel } så länge någon spelar, och allas resultat på dagens ord allteftersom de kommer in.
settings-recap-moved = Förut hamnade resultaten i { $channel }.
settings-zone-is-utc = Midnatt räknas i UTC än så länge. Tryck på **Tidszon** för att välja din.
settings-pick-zone = Vilken tidszon är din? Välj den i första menyn nedan.
settings-other-zones = Fel tid? Välj en annan tidszon i första menyn nedan.
settings-how-to-undo = Ändrat dig? Tryck på **Ångra**, eller stäng av spelen eller resultaten senare med /settings show.
settings-undone = ✅ Ångrat. Är ett spel igång går det att spela klart.
settings-champion-created = ✅ { $role } går till varje veckas vinnare. Rollen ger inga behörigheter, bara ära och berömmelse.
settings-reminder-created = ✅ Jag pingar { $role } när dagens ord har kommit. Rollen har inga behörigheter, så ge den till alla som vill ha en påminnelse.
settings-autoplay-options = Vill du ha ett annat spel, en annan ordlista eller en ping? Använd /autoplay start i kanalen.
role-name-champion = Ordmästare
role-name-reminder = Dagens ord
role-gone = Den rollen finns inte längre. Välj en annan.
role-automatic = Den rollen har alla, eller så hör den till en app eller en prenumeration. Jag kan skapa en åt dig i /settings show.
role-has-powers = Den rollen har extra behörigheter, och sådana ska ett spel inte dela ut. Rensa dem under Serverinställningar → Roller, eller låt mig skapa en roll i /settings show.
role-has-channel-powers = Den rollen får moderera en kanal, och sådant ska ett spel inte dela ut. Ta bort den från kanalens behörigheter, eller låt mig skapa en roll i /settings show.
role-no-permission = Jag behöver Hantera roller. Slå på det för min roll under Serverinställningar → Roller, eller lägg till mig igen med min inbjudningslänk.
role-too-high = Den rollen ligger inte under min. Dra min ovanför den under Serverinställningar → Roller.
role-two-factor = Servern kräver tvåfaktorsautentisering, så den som driver mig behöver slå på det för kontot som äger mig.
role-refused = Discord lät mig inte flytta rollen. Min roll behöver ha Hantera roller och ligga ovanför den, under Serverinställningar → Roller.
role-too-many = Servern har så många roller som Discord tillåter. Ta bort en, eller välj en som redan finns.
role-not-mentionable = Ingen får någon notis när jag pingar förrän du låter alla nämna den rollen, under Serverinställningar → Roller.
stop-asked = en admin stängde av det
stop-pack-gone = ordlistan har tagits bort
stop-no-words = ordlistan har inga ord kvar för det spelet och den längden
post-channel-gone = kanalen finns inte längre
post-no-permission = jag behöver Visa kanal och Skicka meddelanden där (i en tråd: Skicka meddelanden i trådar)
post-thread-closed = tråden är arkiverad eller låst
post-wrong-channel-kind = det går inte att skriva i den sortens kanal
post-automod = AutoMod blockerar mina inlägg
post-refused = Discord sa nej till mitt inlägg, så kanalen kan vara låst eller filtrerad av AutoMod

## Choosing a language

language-offer = Ska vi spela på svenska? Då byter jag språk på orden, dagens ord och allt jag säger på den här servern.
language-switched = Då kör vi på svenska! Dagens ord byter också språk, men först i morgon om någon redan har börjat på det. Sviterna följer med.
language-direct = Då kör vi på svenska! Dagens ord byter också språk, men först i morgon om du redan har börjat på det.

## Autoplay

autoplay-started = Autospel är på: { $schedule }
    Jag väntar tills någon har spelat innan jag lägger upp nästa spel. Stäng av med /autoplay stop.
autoplay-every = { $minutes ->
        [0] ena spelet efter det andra
        [60] ett spel i timmen
        [one] ett spel i minuten
       *[other] spel med { $minutes } minuters mellanrum
    }
autoplay-pings = pingar { $role }
autoplay-first-on-its-way = Första spelet är på väg. Dyker det inte upp ser du varför i /settings show.
autoplay-first-waiting = Det är redan ett spel igång, så mitt kommer efter det.
autoplay-stopped = Autospel är av. Är ett spel igång går det att spela klart.
autoplay-ping = { $role } Dags för ett nytt spel!
autoplay-blocked = Dags för ett nytt spel! AutoMod blockerade brädet, men det går att spela ändå.

## Discord's names for permissions

permission-view-channel = Visa kanal
permission-send-messages = Skicka meddelanden
permission-send-in-threads = Skicka meddelanden i trådar
permission-attach-files = Bifoga filer

## Moderation

moderate-cancelled-challenge = Avbrutet. { $player } valde { $word }.
moderate-cancelled-drawn = Avbrutet. { $player } startade spelet, och jag valde { $word }.
moderate-cancelled-scheduled = Avbrutet. Autospel startade spelet, och jag valde { $word }.
moderate-taken-down = Det senaste brädet är borta, och ingens statistik har ändrats. Tidigare meddelanden ligger kvar, så kolla om något behöver tas bort.
moderate-not-taken-down = Ingens statistik har ändrats, men **jag fick inte bort brädet**, så du får ta bort det själv. Jag kanske saknar Visa kanal här.
moderate-blocked = { $player } kan inte längre spela eller göra inlägg via mig här, och syns inte på topplistan. /moderate cancel avbryter ett spel som hen har igång, och /moderate unblock släpper in hen igen.
moderate-unblocked = { $player } kan spela igen och har fått tillbaka sin placering.
moderate-ask-reset = Ta bort poäng, vinster och veckotitlar för { $player } från alla topplistor här? **Det går inte att ångra.** Hen behåller sin egen statistik och sina sviter.
moderate-ask-season = Vill du starta en ny säsong och tömma alla topplistor här? **Det går inte att ångra.** Alla behåller sin egen statistik och sina sviter.
moderate-reset = Klart, { $player } börjar om från noll.
moderate-season = Ny säsong! Nu kan vem som helst ta täten.

## Packs

packs-list = **Serverns egna** ({ $count } av { $most }): { $count ->
        [0] inga än; lägg till en med /packs add
       *[other] { $own }
    }
    { "**För alla servrar**" }: { $shared }
pack-removed = Ordlistan är borta. Spel som använder den går att spela klart.
pack-added = `{ $name }` är klar! Den har { $entries ->
        [one] { $entries } ord eller fras
       *[other] { $entries } ord eller fraser
    } och { $clues } tips, på språket `{ $language }`.
pack-any-letters = Det finns ingen fil med gissningar, så jag godtar vilka bokstäver som helst.
pack-examples = Ser de här rätt ut?
pack-guesses = { $count ->
        [0] I läget ”riktiga ord” går det bara att gissa på listans egna ord.
        [one] Jag godtar { $count } extra gissning.
       *[other] Jag godtar { $count } extra gissningar.
    }
pack-skipped = Hoppade över { $count } som { $reason }: { $count ->
        [one] rad
       *[other] raderna
    } { $lines }
pack-ranked = Spel med den räknas på topplistan.
pack-unranked = Spel med den är bara på skoj: topplistan kräver en ordlista med { $least } ord.
pack-ask-reading = Jag kan läsa listan på flera sätt. Vilket ser rätt ut? Inget sparas förrän du har valt.
pack-ask-sheet = Filen har flera blad. På vilket finns dina ord? Inget sparas förrän du har valt.
pack-choice-without = Hoppar över { $line }
pack-page = `{ $name }` har { $entries ->
        [one] { $entries } ord eller fras
       *[other] { $entries } ord eller fraser
    }, på språket `{ $language }`:
pack-download = Här är `{ $name }`. Ändra den i ett kalkylprogram om du vill, och ladda upp den igen med /packs add.
pack-download-alt = Ordlistans ord och tips som kalkylblad
skip-title = ser ut som en titel eller kommentar
skip-header = innehåller kolumnrubrikerna
skip-no-word = saknar ord
skip-duplicate = spelas likadant som en tidigare rad
skip-encoding = har försvunna eller förvanskade bokstäver (spara filen som UTF-8)
skip-markup = innehåller formatering, kod eller lösa tecken
skip-number = har ett löst tal bredvid ordet
skip-joined-signs = har tecken jag inte kan dela upp i rutor (t.ex. hindi eller thai)
skip-short = har färre än 3 bokstäver
skip-long = har fler än 40 tecken
skip-foreign = har bokstäver som inte finns i ordlistans språk
skip-slur = innehåller ett kränkande ord
skip-not-dictionary-word = är ett namn, står i genitiv eller har över 15 bokstäver, i en lista stor som en ordbok

## Files that cannot be used

file-not-text = Den filen är { $format }. Spara listan som .xlsx, CSV eller ren text, med ett ord per rad.
format-zip = ett dokument eller ett zip-arkiv
format-old-office = en gammal Excel- eller Word-fil
format-pdf = en PDF
format-rich-text = formaterad text (RTF)
format-picture = en bild
format-xml = XML
format-web-page = en webbsida
format-code = källkod
format-binary = skadad, eller inte text alls
file-too-large = Den är för stor för mig: gränsen går vid 10 MiB, eller 20 MiB ord. Dela upp den eller korta ner den.
file-unpacks-too-large = Filen blir för stor för mig när den packas upp. Spara bara själva listan som CSV.
file-wrong-encoding = Jag läste filen med teckenkodningen { $encoding }, och bokstäver har försvunnit eller blivit fel, som på rad { $line }. Spara den som UTF-8 eller .xlsx, eller ange språket med `language`.
file-too-many-entries = Det är över en miljon ord och fraser! Dela upp filen eller korta ner den.
file-open-quote = Ett citattecken på rad { $line } står ensamt. Avsluta citatet, eller ta bort tecknet.
file-unclear = Jag kan läsa filen på flera sätt: { $readings }. Skriv `word` eller `word,clue` på första raden, med filens avgränsare, och ha bara ett blad om det är en arbetsbok.
file-broken-json = JSON-filen har ett fel på rad { $line }. Leta efter ett kommatecken, ett citattecken eller en parentes för mycket eller för lite.
file-unclear-json = Jag ser inte vad som är ordet på rad { $line } i JSON-filen. Använd en array med ord, eller med objekt som har nycklarna `word` och `clue`.
file-empty = Filen är tom. Skriv ett ord per rad.
file-nothing-playable = Jag kan inte spela med något i den filen. Till exempel hoppade jag över rad { $line }, som { $reason }.
file-much-unplayable = Mycket i den filen går inte att spela med, så jag tog inte med något. Till exempel hoppade jag över rad { $line }, som { $reason }.
file-too-many-letters = Filen har över 100 olika bokstäver, och de får inte plats på ett bräde. På koreanska, kinesiska och japanska räknas varje stavelse eller tecken som en.
file-of-guesses = I filen med gissningar: { $cause }

## Refusals

refuse-no-game = Det är inget spel igång här just nu. Starta ett nedan, eller med /hiddenword eller /hangman.
refuse-over = Det spelet är slut.
refuse-ended = Det spelet är slut. Så här gick det:
refuse-replaced = Det spelet är slut. Ordet var `{ $word }`.
refuse-open-now = Det här kör vi nu:
refuse-expired = Tiden tog slut för det spelet. Ordet var `{ $word }`.
refuse-own-challenge = Bra försök, men det var ju du som valde ordet!
refuse-challenge-alone = En utmaning behöver någon annan som gissar, så testa det på en server. Här är det jag som gömmer ordet!
refuse-cooldown = Lugn i stormen! Servern har en väntetid mellan gissningar och inlägg. Du kan köra igen <t:{ $until }:R>.
refuse-blocked = En moderator har blockerat dig från att spela här. Prata med moderatorerna om det verkar fel.
refuse-too-soon-to-give-up = Just nu kan bara den som startade spelet eller en moderator ge upp. Om { $minutes } min kan vem som helst göra det, ifall ingen spelar under tiden.
refuse-clue-not-here = I den här sortens spel finns det inga tips.
refuse-clue-guess-first = Gissa en gång först! Tips är till för dem som är med och spelar.
refuse-no-clue = Nu har jag slut på tips. Du är nästan i mål!
refuse-clue-too-soon = { $count ->
        [1] En gissning
       *[other] { $count } gissningar
    } till, sedan kan du be om ett tips.
refuse-had-clues = Du har fått dina { $count } tips i det här spelet. Någon annan kan be om nästa.
refuse-not-letters = Bara bokstäver, tack: inga mellanslag, siffror eller symboler.
refuse-foreign-letter = { $letter } finns inte i det här spelets alfabet. Testa en annan bokstav.
refuse-slur = Det ordet hör inte hemma här. Testa ett annat.
refuse-obscene = Vi håller det familjevänligt! Testa något annat.
refuse-wrong-length = Jag behöver { $expected } bokstäver, men fick { $got }. Försök igen!
refuse-two-for-one = Ä, Ö, Ü och ß är en bokstav var, inte AE, OE, UE och SS. På mobilen håller du ner A, O, U eller S.
refuse-one-letter = En bokstav i taget! Kan du ordet? Använd /solve.
refuse-repeated = { $guess } har redan fått chansen: { $hint }. Testa något nytt!
refuse-repeated-hit = { $guess } har redan fått chansen, och det blev träff: `{ $mask }`. Testa något nytt!
refuse-repeated-miss = { $guess } har redan fått chansen, och det blev miss: `{ $mask }`. Testa något nytt!
refuse-not-listed = { $guess } känner jag inte till. Kolla stavningen, eller testa ett annat ord.
refuse-too-many-accepted = Den här servern har godkänt { $most } ord, och det är gränsen. Ta först bort ett i /settings show.
refuse-must-keep = Svårt läge! { $letter } måste stå kvar på plats { $position }.
refuse-must-use = Svårt läge! Du måste ha med { $times ->
        [1] { $letter }
       *[other] { $letter } { $times } gånger
    }.
refuse-held = Någon gissade medan du skrev, så jag väntar med **{ $guess }**. Det här missade du:
refuse-occupied = Det är redan ett spel igång här. Häng på, eller avsluta det med /giveup.
refuse-length = Välj en längd på { $least } till { $most } bokstäver.
refuse-tries = Du kan välja { $least } till { $most } försök.
refuse-boards = Välj 1, 2 eller 4 bräden.
refuse-boards-hard = Svårt läge funkar bara med ett bräde, för en gissning kan inte följa ledtrådarna på alla samtidigt. Hoppa över `hard` eller `boards`.
refuse-boards-evil = Ett elakt ord funkar bara med ett bräde. Hoppa över `evil` eller `boards`.
refuse-boards-hangman = Hänga gubbe har bara ett bräde. Hoppa över `boards`, eller välj ett annat spel.
refuse-too-few-for-boards = Den ordlistan har för få lediga ord av samma längd för { $count } bräden. Testa färre bräden, eller en annan ordlista eller längd.
refuse-no-such-pack = Jag hittar inte den ordlistan. Välj bland förslagen som dyker upp när du skriver.
refuse-no-such-length = Den ordlistan har inga ord med den längden. { $count ->
        [0] Hoppa över längden.
        [1] Hoppa över längden, eller välj { $last }.
       *[other] Hoppa över längden, eller välj { $others } eller { $last }.
    }
refuse-only-phrases = Den ordlistan har bara fraser, så testa den med /hangman.
refuse-words-in-race = En tävling i <#{ $channel }> använder alla de orden, och de är hemliga tills den är slut. Testa en annan ordlista eller längd.
refuse-only-race = Det är inget spel igång här, men däremot en tävling! Tryck på **Spela** för att vara med, eller starta ett spel också med /hiddenword.
refuse-race-words = En tävling kan ha { $least } till { $most } ord.
refuse-race-minutes = En tävling kan hålla på i { $least } till { $most } minuter.
refuse-race-pack-too-small = Den ordlistan har bara { $count } ord för det här spelet och den här längden, och en tävling tar aldrig samma ord två gånger. Välj färre i `words`, eller testa en annan ordlista.
refuse-race-words-in-play = { $count ->
        [0] Alla ord i den ordlistan
        [one] Den ordlistan har bara { $count } ledigt ord just nu. Resten
       *[other] Den ordlistan har bara { $count } lediga ord just nu. Resten
    } hålls hemliga på grund av en annan tävling eller dagens ord. Försök igen när det är över, eller välj en annan ordlista.
refuse-race-words-in-play-where = Den tävlingen pågår i <#{ $channel }>.
refuse-race-unknown = Jag hittar inte den tävlingen. Starta en ny med /race.
refuse-race-over = Den tävlingen är slut. Så här gick det:
refuse-race-full = Tävlingen är full, med { $most } spelare! Starta en till med /race i en annan kanal.
refuse-race-erased = Du gick med i tävlingen innan du raderade dina uppgifter, så du kan inte gå med igen. Vi ses i nästa!
refuse-race-not-yours-to-end = Bara den som startade tävlingen eller en moderator kan avsluta den i förtid.
refuse-race-not-yours-to-see = Hela resultatet är till för den som startade tävlingen och alla som har Hantera server. Ställningen ser du på resultattavlan.
refuse-nothing-to-practise = Du missade inga ord i den tävlingen, så det finns inget att öva på.
refuse-review-during-race = Inga spoilers! En tävling i <#{ $channel }> använder den här ordlistan. Försök igen när du är i mål eller tävlingen är slut.
refuse-challenge-length = Välj ett ord på 3 till 15 bokstäver. I Hänga gubbe funkar också en fras på högst 40 tecken.
refuse-challenge-alphabet = De bokstäverna kan jag inte lägga på ett bräde. Håll dig till ett alfabet, och inte en stavelseskrift som hindi eller koreanska.
refuse-clue-length = Håll tipset till högst { $most } tecken.
refuse-clue-holds-word = Det tipset avslöjar ju ordet! Skriv om det, eller hoppa över det.
refuse-erased-board = Du spelade dagens ord innan du raderade dina uppgifter. Det kommer ett nytt vid midnatt!
refuse-mode-is-fixed = Du kan bara slå på eller av svårt läge före din första gissning. Kör vidare med /daily, och välj igen i morgon.
refuse-nothing-to-share = Inget att dela än! Spela klart dagens ord med /daily först.
refuse-no-nudges = Jag har ingen kanal för påminnelser här. En admin kan välja en för dagens resultat med /settings show.
refuse-average-of-other-game = Snittet finns bara för dagens ord. Hoppa över `game`, så får du se det.
refuse-nothing-to-review = Inget att analysera än! Spela klart ett spel här, och testa sedan /coach.
refuse-not-manager = Det kan bara de med behörigheten Hantera server göra. Hojta till dem!
refuse-server-setting = Den inställningen är bara för servrar. Här kan du ställa in `language`, `timezone` och `board`.
refuse-not-moderator = Det kan bara de med behörigheten Hantera meddelanden göra.
refuse-may-not-block = En blockering gäller hela servern, så det kräver Ge medlemmar timeout, Sparka medlemmar, Bannlys medlemmar eller Hantera server. Fråga någon som har en av de behörigheterna.
refuse-own-block = Du kan inte avblockera dig själv utan Hantera server. Fråga en annan moderator.
refuse-nothing-to-cancel = Det är inget spel igång i den här kanalen, så kör kommandot där spelet är. En tävling stoppar du med **Avsluta** på resultattavlan.
refuse-cooldown-range = Välj en väntetid på { $least } till { $most } sekunder.
refuse-unknown-zone = Jag hittar inte den tidszonen. Testa ditt land eller en stor stad i närheten.
refuse-cannot-post = Jag kan inte skriva i den kanalen: { $problem }. Inget har ändrats.
refuse-daily-phrases = Den ordlistan har bara fraser, och dagens ord måste vara ett enda ord. Inget har ändrats.
refuse-cannot-give = Jag kan inte ge den rollen till mästaren. { $problem } Inget har ändrats.
refuse-cannot-create = Jag kunde inte skapa rollen. { $problem }
refuse-not-yours-to-create = Det krävs Hantera roller för att skapa en roll. Fråga någon som har det.
refuse-not-yours-to-give = Du kan bara välja en roll som du själv får dela ut, och då behöver du Hantera roller och en högre roll. Välj en lägre, eller fråga serverns ägare. Inget har ändrats.
refuse-ping-everyone = Jag pingar aldrig alla! Välj en roll för dem som vill bli pingade. Inget har ändrats.
refuse-missing-permissions = För att lägga upp spel här behöver jag: { $permissions }. Tillåt det för min roll under Redigera kanal → Behörigheter (för en tråd: i trådens kanal) och försök igen.
refuse-autoplay-minutes = Du kan välja { $least } till { $most } minuter mellan spelen.
refuse-autoplay-stopped = Jag fick inte igång spelen: { $problem }.
refuse-autoplay-not-running = Autospel är inte på i den kanalen. /settings show visar var det är på.
refuse-pack-name = Ge ordlistan ett rumsrent namn på högst 32 bokstäver, siffror och bindestreck.
refuse-pack-name-taken = En av mina egna ordlistor heter redan så. Välj ett annat namn.
refuse-too-many-packs = Där går gränsen: { $most } ordlistor per server. Ta bort en, eller byt ut en genom att använda samma namn.
refuse-server-packs-full = Då skulle serverns ordlistor ta mer än { $most } MiB. Gör plats med /packs remove, eller testa en kortare lista. Inget har ändrats.
refuse-bot-packs-full = Jag har slut på plats: ordlistorna på alla mina servrar delar på { $most } MiB. Rensa lite med /packs remove, testa en kortare lista eller säg till den som driver mig. Inget har ändrats.
refuse-download = Jag kunde inte hämta filen från Discord, så inget har ändrats. Testa att bifoga den igen.
refuse-upload-lapsed = Det där gäller inte längre: det har gått för lång tid, eller så är ordlistan inte densamma. Inget har ändrats. Börja om med /packs add.
refuse-too-long-to-edit = Ordlistan är för lång för ett formulär. Ladda ner den, ändra i filen och ladda upp den igen med /packs add.
refuse-file = { $cause } Inget har ändrats.
refuse-not-own-pack = Det är inte en av serverns egna ordlistor. Du ser dem med /packs list.
refuse-unknown = Det där känner jag inte igen. Jag kanske precis har uppdaterats, så försök igen eller kolla /help.

## When an answer is late

answer-busy = Jag har fullt upp just nu! Inget har kommit bort, så försök igen om en liten stund.
answer-failed = Hoppsan, något gick snett hos mig. Kolla /board och försök igen.
answer-form-too-late = Förlåt, jag hann inte öppna det i tid. Försök igen!
answer-kept-private = Det här ser bara du, eftersom det är väntetid mellan inlägg här. Du kan dela det <t:{ $until }:R>.
answer-was-lost = Mitt svar på ditt tidigare drag kom bort. Här är det:
answer-done = Klart.
answer-blocked = Det funkade, men AutoMod blockerade mitt svar.

## The terminal

terminal-word-game-prompt = Skriv en gissning eller /help.
terminal-hangman-prompt = Skriv en bokstav, /solve ORD eller /help.
terminal-help =
    /board visar hela brädet.
    /solve ORD gissar på hela ordet i Hänga gubbe.
    /clue ger dig ett tips, efter tre gissningar.
    /giveup avslutar spelet och visar ordet.
    /quit stänger programmet.
terminal-again = En gång till? Tryck på Enter för att spela, eller skriv /quit för att sluta.
terminal-won = Du löste det på { $guesses ->
        [1] allra första gissningen
       *[other] { $guesses } gissningar
    }.
terminal-board-solved = Bräde { $number } är löst!
terminal-given-up = Nya tag nästa gång!
terminal-word-defined = Ordet var { $word }: { $definition }.
terminal-input-ended = Inmatningen tog slut innan spelet var klart.
terminal-hint-not-letters = Använd bara bokstäver i ordet och gissningen.
terminal-hint-lengths = Ordet har { $expected ->
        [one] { $expected } bokstav
       *[other] { $expected } bokstäver
    }, och gissningen har { $got }.
terminal-guess-refused = Gissning { $number }: { $cause }
terminal-file-refused = Jag kan inte använda { $path }: { $cause }
terminal-all-hangman = --all spelar bara ”gissa fritt” eller ”riktiga ord”.
terminal-all-no-answers = Det finns inga svar med längden { $length }.
terminal-all-title = { $answers } svar, regler: { $rules }, öppnar med { $opener }
terminal-all-title-hard = { $answers } svar, regler: { $rules }, svårt läge, öppnar med { $opener }
terminal-all-games = på { $guesses }: { $games }
terminal-all-total = gissningar totalt: { $total }, i snitt { $average }

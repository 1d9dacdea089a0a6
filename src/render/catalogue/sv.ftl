### Every sentence that a player reads, in Swedish. Translated by a model; en.ftl has the notes.

## Names

rules-classic = klassisk
rules-counted = strikt
difficulty-easy = lätt
difficulty-medium = medel
difficulty-hard = svår
board-style-picture = bild
board-style-text = text
category-daily = Dagens ord
category-classic = Klassisk
category-counted = Strikt
category-hangman = Hänga gubbe
period-week = den här veckan
period-last-week = förra veckan
period-month = den här månaden
period-all = genom tiderna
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

command-hiddenword = Starta ett ordspel som alla här kan vara med i
command-hiddenword-rules = Vad du får gissa på, och hur många försök du har
command-hiddenword-length = Antal bokstäver i ordet (standard: 5)
command-hiddenword-tries = Hur många försök kanalen får
command-hangman = Starta Hänga gubbe för alla här
command-hangman-difficulty = lätt: 5 bokstäver. medel: 7. svår: 9, och ett liv mindre
command-challenge = Göm ett eget ord som de andra får gissa
command-challenge-game = Vilket spel de ska spela
command-challenge-tries = Hur många försök de får, eller liv i Hänga gubbe
command-guess = Gissa i kanalens spel
command-guess-word = Ett ord, eller en bokstav i Hänga gubbe
command-solve = Gissa hela ordet i Hänga gubbe; fel kostar ett liv
command-solve-word = Ordet eller frasen
command-board = Visa kanalens spel igen
command-giveup = Avsluta kanalens spel och visa ordet
command-daily = Ditt privata bräde för dagens ord
command-daily-word = Din gissning
command-daily-hard = Varje gissning måste använda det som ledtrådarna har visat; välj innan du börjar gissa
command-race = Starta en tävling: alla får samma ord, på var sitt bräde
command-race-words = Antal ord (standard: 1)
command-race-minutes = Hur många minuter den pågår (standard: 5); ett dygn är 1440 och en vecka 10080
command-stats = Spelade spel, vinster, sviter och poäng
command-stats-player = Vems statistik (standard: din)
command-leaderboard = Vem som har flest poäng här
command-leaderboard-period = Vilken period (standard: den här veckan)
command-leaderboard-page = Vilken sida, med tio på varje (standard: topp tio)
command-coach = Få en privat analys av det senast avslutade spelet här
command-coach-game = Vilket spel (standard: det som avslutades senast)
command-privacy = Dina uppgifter
command-privacy-export = Hämta en fil med allt som botten sparar om dig
command-privacy-delete = Radera allt som botten sparar om dig
command-settings = Serverns inställningar, eller ditt språk i direktmeddelanden
command-settings-show = Visa serverns inställningar
command-settings-set = Ändra serverns inställningar
command-settings-set-language = Språket för mina meddelanden, standardorden och dagens ord
command-settings-set-rules = Standardreglerna för /hiddenword
command-settings-set-pack = Ordlistan som används när ingen annan har valts
command-settings-set-board = Visa brädet som bild eller text
command-settings-set-cooldown = Sekunder mellan en medlems gissningar, och mellan medlemmens andra inlägg; 0 stänger av
command-settings-set-family = Stoppa även svordomar och snusk i gissningar, utmaningar och tips, inte bara kränkande ord
command-settings-set-timezone = Tidszonen där dagens ord byts vid midnatt; skriv en stad
command-settings-set-recap = Var gårdagens ord och resultat, veckans topp tre och påminnelsen ska läggas upp
command-settings-set-reminder = En roll att pinga i resultatkanalen när dagens ord har kommit
command-settings-set-champion = En roll som går vidare till varje veckas vinnare
command-settings-set-daily = Ordlistan för dagens ord
command-settings-set-clear = Återställ en inställning till standard
command-autoplay = Låt mig starta spel automatiskt i den här kanalen
command-autoplay-start = Lägg upp ett spel här nu, och fler så länge någon spelar
command-autoplay-start-every = Minuter mellan spelen (standard: 60); med 0 startar nästa så fort ett är slut
command-autoplay-start-ping = En roll att pinga vid nya spel, högst en gång i timmen
command-autoplay-stop = Sluta lägga upp spel i den här kanalen
command-packs = Serverns ordlistor
command-packs-add = Lägg till eller ersätt en av serverns egna ordlistor
command-packs-add-name = Vad den ska heta
command-packs-add-file = Text eller CSV: ett ord eller en fras per rad, följt av ett tips om du vill
command-packs-add-guesses = Fler ord som godtas som gissningar; utan dem går vilka bokstäver som helst
command-packs-add-language = Avgör alfabet och accenter (standard: känns igen från filen)
command-packs-list = Visa ordlistorna som går att spela här
command-packs-remove = Ta bort en av serverns ordlistor
command-packs-remove-name = Vilken ordlista
command-moderate = Ta itu med dem som missköter sig, eller nollställ topplistan
command-moderate-cancel = Avbryt kanalens spel och ta bort det, utan att visa ordet
command-moderate-block = Hindra en medlem från att spela eller göra inlägg via botten här
command-moderate-unblock = Låt en blockerad medlem spela igen
command-moderate-player = Vilken medlem
command-moderate-reset = Nollställ en medlem på topplistan, eller starta en ny säsong för alla
command-moderate-reset-player = Vem (standard: alla)
command-help = Så spelar du
option-game = Vilket spel
option-hard = Varje gissning måste använda det som ledtrådarna har visat
option-pack = Ett tema eller en av serverns ordlistor
option-evil = Ordet byts hela tiden för att slinka undan, men alla ledtrådar stämmer
option-category = Bara det här spelet
choice-classic = Valfria bokstäver, obegränsat med försök (klassisk)
choice-counted = Riktiga ord, sex försök (strikt)
choice-hangman = Hänga gubbe, en bokstav i taget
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
button-send-anyway = Skicka ändå
button-change-guess = Ändra
button-send-to-daily = I dagens ord
button-send-to-race = I tävlingen
button-send-to-channel = Här i kanalen
button-how-to-play = Så spelar du
button-give-up = Ge upp
button-confirm-give-up = Ja, ge upp
button-share = Dela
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
button-play-pack-as-hangman = Spela Hänga gubbe med den
button-confirm-delete = Ja, radera mina uppgifter
button-previous-page = Föregående
button-next-page = Nästa
button-last-week = Förra veckans topplista
button-block = Blockera medlemmen
button-confirm-reset = Ja, nollställ
button-confirm-season = Ja, starta en ny säsong
button-hard-mode = Slå på svårt läge
button-normal-mode = Stäng av svårt läge
button-play-race = Spela
button-end-race = Avsluta
button-race-results = Resultat
button-rematch = Returmatch
button-switch-language = Spela på svenska
menu-language = Välj språk…
menu-race-words = Analysera ett ord med coachen…
menu-letters = Välj en bokstav: { $first } till { $last }

## The menu of things to play

menu-play = Fler spel…
play-classic = Valfria bokstäver
play-classic-about = Gissa på vilka bokstäver du vill, hur många gånger som helst
play-counted = Sex försök
play-counted-about = Bara riktiga ord
play-hard = Sex försök, svårt läge
play-hard-about = Varje gissning måste använda ledtrådarna
play-long = Ett längre ord
play-long-about = Sju bokstäver på sex försök
play-hangman = Hänga gubbe
play-hangman-about = En bokstav i taget
play-daily = Dagens ord
play-daily-about = Serverns ord för i dag, på ditt eget bräde
play-race = Tävling
play-race-about = Ett ord på fem minuter, alla på var sitt bräde
play-evil = Elakt ord
play-evil-about = Ordet byts hela tiden för att slinka undan
play-evil-hangman = Elak Hänga gubbe
play-evil-hangman-about = Ordet undviker dina bokstäver, så du får fler liv
play-challenge = Utmana kanalen
play-challenge-about = Göm ett eget ord
play-challenge-hangman = Utmana i Hänga gubbe
play-challenge-hangman-about = Göm ett ord eller en fras
play-theme = Tema: { $name }
play-packs = Alla ordlistor
play-packs-about = Alla teman och serverns egna listor, i valfritt spel
menu-packs = Välj ordlista för ett nytt spel i kanalen.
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
form-challenge-clue = Ett tips (valfritt)

## Around a board

title-hiddenword = HiddenWord
title-hangman = Hänga gubbe
title-daily = Dagens ord · { $date }
title-race-word = { $words ->
        [1] Tävling
       *[other] Tävling · ord { $number } av { $words }
    }
title-hard = svårt läge
title-evil = elakt ord
word-length = { $count ->
        [one] { $count } bokstav
       *[other] { $count } bokstäver
    }
rule-classic = Bokstav = rätt plats · `+` = någonstans i ordet · `*` = inte med. En upprepad bokstav markeras varje gång.
rule-counted = Bokstav = rätt plats · `+` = på annan plats i ordet · `*` = inte med. En upprepad bokstav markeras bara så många gånger som den finns i ordet.
rule-classic-shapes = 🟦 bokstav = rätt plats · 🟠 `+` = någonstans i ordet · `*` eller ingen form = inte med. En upprepad bokstav markeras varje gång.
rule-counted-shapes = 🟦 bokstav = rätt plats · 🟠 `+` = på annan plats i ordet · `*` eller ingen form = inte med. En upprepad bokstav markeras bara så många gånger som den finns i ordet.
rule-hangman = Gissa en bokstav i taget. Fel bokstav eller fel ord kostar ett liv.
note-evil = Elakt ord: jag byter ord hela tiden för att slinka undan, men alla ledtrådar stämmer.
note-hard = Svårt läge: behåll bokstäverna som står rätt och använd alla som har hittats.
note-any-letters = Vilka bokstäver som helst godtas: det här spelet kollar inte att ordet finns.
board-pack = Ordlista: { $name }
board-clue = Tips: { $clue }
board-challenger = en utmaning från { $player }
board-replaced-expired = Tiden gick ut för det förra spelet här. Ordet var { $word }.
tries-left = { $count } försök kvar
lives-left = { $count } liv kvar
move-guess = { $player } gissade på **{ $guess }**: { $hint }
move-hit = { $player } gissade på **{ $guess }** – träff: { $mask }
move-miss = { $player } gissade på **{ $guess }** – miss: { $mask }
ask-give-up = Vill du ge upp? Då tar spelet slut för alla och ordet visas.
ask-daily-or-channel = Du håller på med dagens ord, och en gissning i kanalen syns för alla. Var vill du gissa på **{ $guess }**?
ask-daily = Inget spel pågår i kanalen, men du håller på med dagens ord. Vill du gissa på **{ $guess }** där?
ask-race-or-channel = Du är mitt i en tävling, och en gissning i kanalen syns för alla. Var vill du gissa på **{ $guess }**?
ask-race = Kanalens spel tog just slut, men du är mitt i en tävling. Vill du gissa på **{ $guess }** där?
ask-race-or-daily = Du håller på med både en tävling och dagens ord. Var vill du gissa på **{ $guess }**?
ask-give-up-race-word = Vill du ge upp det här ordet? Det räknas som olöst, och du kan inte gå tillbaka till det.
ending-won = 🎉 { $player } löste ordet på { $guesses ->
        [one] { $guesses } gissning
       *[other] { $guesses } gissningar
    }!
ending-out-of-tries = Slut på försök.
ending-out-of-lives = Slut på liv.
ending-given-up = { $player } gav upp.
ending-expired = Tiden för det här spelet har gått ut.
ending-word = Ordet var { $word }.
ending-look-up = { $word } på Wiktionary
ending-points = Poäng: { $credits }
ending-points-unranked = Poäng (inte rankat): { $credits }
ending-limit = { $players } har nått dagens gräns för rankade poäng ({ $most }). Fram till i morgon kan { $count ->
        [one] spelaren
       *[other] de
    } bara få poäng på topplistan i dagens ord.
ending-setter = Utmaningen kom från { $player }.
ending-cancelled = En moderator har avbrutit spelet.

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
picture-race = { $words ->
        [one] Tävling
       *[other] Tävling · { $words } ord
    }
picture-race-over = Slutställning
picture-no-racers = Inga spelare än
picture-other-racers = { $count } till, efter antal lösta ord
picture-racer = Spelare

## A board's picture

alt-solved = Löst. Ordet var { $word }.
alt-not-solved = Inte löst. Ordet var { $word }.
alt-progress = Ordet hittills: { $known }. Bokstäver kvar: { $untried }.
alt-blank = tom
alt-space = mellanslag
alt-missed = Missar: { $letters }.
alt-figure = Gubben har { $parts } av { $all } delar.
alt-guess = Gissning { $number }, { $guess }: { $marks }.
alt-in-place = { $letters } på rätt plats
alt-elsewhere = { $letters } på annan plats
alt-absent = { $letters } inte med
alt-racer = Plats { $place }, { $name }: har löst { $solved } av { $words }.
alt-racer-marks = Senaste gissningen: { $in_place } på rätt plats, { $elsewhere } på annan plats.

## The daily word

daily-streak = { $days ->
        [0] Ingen svit just nu
        [one] 🔥 Svit: { $days } dag
       *[other] 🔥 Svit: { $days } dagar
    } (rekord { $best }).
daily-next = Nästa ord kommer { $when }.
daily-next-is-out = Nästa ord är här: /daily.
recap-title = **Ordet för den { $date } var** { $word } · { $players } spelare
recap-streak = { $days ->
        [0] Ingen löste det, så servern har ingen svit just nu
        [one] 🔥 Serverns svit: { $days } dag
       *[other] 🔥 Serverns svit: { $days } dagar
    } (rekord { $best }).
recap-best = 👑 Dagens bästa: { $score } { $players }
recap-notice = Jag lägger upp resultaten för dagens ord här efter varje midnatt, och veckans topp tre på måndagar.
reminder = { $role } Dagens ord ({ $date }) är här.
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
        [one] Tryck på **Spela** så får du ett bräde som bara du ser. Den med minst antal gissningar vinner. Vid lika avgör tiden från din egen start.
       *[other] Tryck på **Spela** så får du ett bräde som bara du ser. Den som löser flest ord vinner. Vid lika avgör antalet gissningar på de orden, sedan tiden från din egen start.
    }
race-notice = { $starter } startade tävlingen och kan, liksom de som hanterar servern, ladda ner hur det gick för varje spelare på varje ord: löst eller inte, antal gissningar och tid.
race-notice-no-starter = De som hanterar servern kan ladda ner hur det gick för varje spelare på varje ord: löst eller inte, antal gissningar och tid.
race-guesses = { $count ->
        [one] { $count } gissning
       *[other] { $count } gissningar
    }
race-others = …och { $count } till
race-moved = Resultattavlan har flyttats längre ner.
race-won = 🏆 { $player } vinner!
race-tied = 🏆 Oavgjort!
race-nobody-solved = Ingen löste något ord.
race-nobody-played = Ingen spelade.
race-words = { $count ->
        [one] Ordet var { $words }.
       *[other] Orden var: { $words }
    }
race-blocked = Serverns AutoMod blockerade tävlingens resultattavla. Knapparna fungerar ändå.
race-cannot-post = ⚠️ Om ingen som hanterar servern ger mig behörigheterna Visa kanal och Skicka meddelanden här kan resultattavlan sluta uppdateras, och jag kan inte lägga upp slutresultatet. Knapparna fungerar ändå.
race-already-open = En tävling pågår redan här. Häng på, eller starta en ny när den är slut.
race-ended = Du har avslutat tävlingen. Kanalen får strax se hur det gick.
race-board-ends = Tävlingen slutar { $when }. Om du tappar bort brädet får du tillbaka det med **Spela**.
board-out-of-date = Det brädet var inaktuellt, så inget ändrades. Här är ditt aktuella bräde:
race-finished = 🏁 Du är i mål: **{ $score }**. Resultattavlan visar hur det går för de andra.
race-own-place = Du ligger på **plats { $place }** av { $players }: { $score }
race-not-joined = Du har inte varit med i den tävlingen, så du har inget att analysera.
race-results = Så gick det för varje spelare på varje ord:
race-results-so-far = Så har det gått för varje spelare hittills. Orden visas först när tävlingen är slut.
race-results-alt = Tävlingens resultat som kalkylblad
race-results-not-attached = Filen gick inte att bifoga här. Be någon som hanterar servern att låta mig bifoga filer i kanalen.

## The spreadsheet

column-player = Spelare
column-discord-id = Discord-ID
column-place = Placering
column-word-number = Ord nr
column-word = Ord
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
stats-no-games = { $player } har inte spelat klart något spel här än.
stats-not-that-game = { $player } har inte spelat klart det spelet här än.
stats-figures = **{ $game }**: { $played } spel · { $rate } % lösta · { $wins } · svit { $streak } (rekord { $best }) · { $points }
stats-chart-title = { $game }: antal gissningar
stats-alt = { $game }, lösta spel efter antal gissningar: { $bars }.
stats-alt-bar = { $games } på { $guesses }
leaderboard-title = **Topplista · { $game } · { $period }**
leaderboard-all-games = Alla spel
leaderboard-you = { $line } ← du
leaderboard-page = Sida { $page } av { $pages }
leaderboard-not-ranked = { $player } är inte med på topplistan än; i /help står vilka spel som räknas.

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
        [1] Löst, med det enda ordet som var kvar.
       *[other] Löst, med { $before } möjliga ord kvar.
    }
review-solved-unlisted = Löst.
review-not-narrowed = { $count ->
        [0] Inget ord som jag kan fanns kvar.
        [1] Redan innan fanns det bara ett möjligt ord.
       *[other] Uteslöt inget av de { $count } möjliga orden.
    }
review-could-have-won = Det stämde med alla ledtrådar, så det kunde ha varit rätt ord.
review-narrowed = Minskade antalet möjliga ord från { $before } till { $after }.
review-narrowed-to-few = Minskade antalet möjliga ord från { $before } till { $after }: { $words }
review-excellent = Ett utmärkt val.
review-good = Ett bra val.
review-fair = Ett hyfsat val.
review-weak = Ett svagt val.
review-wasted = Ett dåligt val.
review-gamble = En chansning som gick hem.
review-very-lucky = Rejäl tur med ledtråden.
review-lucky = Tur med ledtråden.
review-unlucky = Otur med ledtråden.
review-defined = { $word } ({ $definition })
review-advice = En bättre gissning: { $word }.
review-advice-evil = { $most ->
        [0] { $word } hade gett vinst.
       *[other] { $word } hade lämnat högst { $most } ord kvar.
    }
review-best-letter = Det bästa valet.
review-better-letter = { $letter } hade varit ett bättre val: den bokstaven finns i { $before ->
        [1] det ordet
       *[other] { $most } av de { $before } orden
    }.
review-best-move = Bästa draget: nr { $number }, { $guess }.
review-coach-guesses = Jag skulle ha gissat på { $moves } ({ $count ->
        [one] { $count } gissning
       *[other] { $count } gissningar
    }).
review-coach-misses = Jag skulle ha gissat på { $moves } ({ $count ->
        [one] { $count } miss
       *[other] { $count } missar
    }).
review-evil = Ordet byttes hela tiden för att undvika de här gissningarna och hade undvikit mina också, så jag har ingen vinnande väg att visa.
review-unlisted = Ordet finns inte i någon av mina listor, så jag kan inte sätta betyg på gissningarna. Siffrorna gäller de ord jag kan.
review-rare-words = Ovanligare ord som är ännu bättre: { $words }.
review-about-score = 100 betyder att varje gissning var lika bra som mitt bästa förslag. Tur räknas inte.
review-accepted = Jag skulle inte gömma det här ordet själv, så jag räknade alla ord jag godtar som möjliga.
review-sampled = Listan är väldigt lång, så betygen är uppskattade utifrån ett stickprov.
review-too-long = Spelet var för långt för att jag skulle kunna sätta betyg på alla gissningar.

## Help

help =
    { "**HiddenWord**" }: botten gömmer ett ord, och alla här kan gissa med /guess.
    Ledtråden visar bokstaven (en fyrkant 🟦 i bilden) om den står rätt, `+` (en cirkel 🟠) om den finns på annan plats i ordet och `*` (ingen form) om den inte är med. Om ordet är STORM ger gissningen SPORT `S*OR+`.
    Tryck på en knapp eller menyn nedan för att spela, eller använd ett kommando:
    - /hiddenword startar ett spel: valfria bokstäver och obegränsat med försök (*klassisk*) eller riktiga ord på sex försök (*strikt*).
    - /hangman är Hänga gubbe, en bokstav i taget; med /solve gissar du hela ordet.
    - /challenge låter dig gömma ett eget ord.
    - Med `pack` väljer du ett tema eller en av serverns ordlistor. Med `evil` byts ordet hela tiden för att slinka undan.
    - /coach sätter betyg på det senaste spelet eller din omgång av dagens ord, gissning för gissning.
    - /board visar spelet igen, och /giveup avslutar det.
    - /daily är ett ord om dagen för hela servern, på ett bräde som bara du ser.
    - /race ger alla samma ord, på var sitt bräde.
    - /stats visar din statistik, och /privacy exporterar eller raderar den.
help-points =
    { "**Poäng**" }: bara lösta spel ger poäng. Den som löser ordet får { $solve } poäng och vinsten, och { $discoveries } poäng delas mellan dem som först hittade bokstäverna med riktiga ord, oavsett längd och antal försök.
    Högst { $most } av de poängen räknas per dag, hur många spel du än är med i.
    Dagens ord ger mest: { $daily } poäng, plus { $spare } för varje försök du har kvar.
help-ranks = **Topplistan** i /leaderboard går efter poäng, och veckan börjar på måndag; veckans vinnare får en titel i /stats. Tävlingar, utmaningar, elaka ord och ordlistor med färre än { $least } ord, som temana, är inte rankade; dagens ord är alltid rankat, oavsett ordlista.
help-goal = Hitta det gömda ordet; alla här kan vara med.
help-classic = Tryck på **Gissa** och skriv valfria bokstäver, lika många som i ordet.
help-counted = Tryck på **Gissa** och skriv ett riktigt ord med rätt längd.
help-hangman = Välj en bokstav i en meny, eller tryck på **Lös ordet** när du vet vad det är.
help-hangman-picture = För varje miss får gubben en ny del, och när han är färdig är spelet förlorat.

## Privacy

privacy-export = Allt jag sparar om dig, från alla servrar:
privacy-export-alt = Dina namn, spel, drag och resultat
privacy-export-not-attached = Filen gick inte att bifoga här. Försök igen i ett direktmeddelande till mig, eller fråga den som driver botten.
privacy-ask-delete = Vill du radera ditt sparade namn, din statistik, dina sviter, poäng och titlar och dina bräden från dagens ord och tävlingar, på alla servrar? Det går inte att ångra. Dina gissningar i gemensamma spel finns kvar, utan något som visar att de var dina. För att ingen ska spela ett ord som hen redan känner till minns jag i två dagar att du nyss har spelat dagens ord, och att du har skapat en utmaning eller gått med i en tävling så länge den pågår. En moderators blockering finns också kvar, och jag minns en roll som jag har gett dig tills jag har tagit tillbaka den.
privacy-deleted = Dina uppgifter har raderats.

## Settings

settings = **Inställningar**
    language (språk): { $language }
    rules (regler): { $rules }
    pack (ordlista): { $pack }
    board (bräde): { $board }
    cooldown (väntetid): { $cooldown ->
        [0] av
        [one] { $cooldown } sekund
       *[other] { $cooldown } sekunder
    }
    family (familjevänligt): { $family }
    timezone (tidszon): { $zone } · { $time } (dagens ord byts { $when })
    daily: { $daily } (ordlistan för dagens ord vid nästa byte)
    recap (resultatkanal): { $recap }
    reminder (påminnelse): { $reminder }
    champion (mästarroll): { $champion }
    Ändra dem med /settings set; alternativet `clear` återställer en av dem.
settings-on = på
settings-off = av
settings-recap-stopped = { $channel } ⚠️ har stoppats: { $problem }. Ställ in den igen för att fortsätta.
settings-autoplay = **Autospel**: { $count ->
        [0] av. Använd /autoplay start i en kanal, så lägger jag upp spel där.
        [one] { $count } kanal
       *[other] { $count } kanaler
    }
settings-autoplay-stopped = { $channel } ⚠️ har stoppats: { $problem }. Använd /autoplay start där för att fortsätta.
settings-autoplay-gone = { $channel } ⚠️ har stoppats: { $problem }.
settings-others = …och { $count } till.
settings-races = **Pågående tävlingar**
settings-warning = { $value } ⚠️ { $problem }
settings-champion-retry = { $problem } Jag försöker igen med några timmars mellanrum, eller när du ställer in `champion`.
settings-champion-unchecked = ⚠️ Jag kan inte kolla kanaler som är dolda för mig. Se till att { $role } inte får moderera i någon av dem.
settings-needs-recap = Påminnelsen läggs upp i kanalen för `recap`, så ställ in den också.
role-gone = Den rollen finns inte längre. Välj en annan.
role-automatic = Den rollen har alla, eller så hör den till en app eller en prenumeration. Skapa en ny för det här under Serverinställningar → Roller.
role-has-powers = Den rollen har behörigheter som inte alla har, och sådana ska ett spel inte dela ut. Rensa dess behörigheter under Serverinställningar → Roller, eller skapa en ny.
role-has-channel-powers = Den rollen får moderera i en kanal, och det ska ett spel inte dela ut. Ta bort rollen från kanalens behörigheter, eller skapa en ny.
role-no-permission = Jag behöver behörigheten Hantera roller. Slå på det för min roll under Serverinställningar → Roller, eller lägg till mig igen med min inbjudningslänk.
role-too-high = Den rollen ligger inte under min. Dra min roll ovanför den under Serverinställningar → Roller.
role-two-factor = Servern kräver tvåfaktorsautentisering, så den som driver botten måste slå på det för kontot som äger den.
role-refused = Discord lät mig inte flytta rollen. Under Serverinställningar → Roller måste min roll ha Hantera roller och ligga ovanför den.
role-not-mentionable = Ingen aviseras när jag pingar den rollen förrän du tillåter alla att nämna den, under Serverinställningar → Roller.
stop-asked = någon som hanterar servern stängde av det
stop-pack-gone = ordlistan har tagits bort
stop-no-words = ordlistan har inte längre något ord för det spelet och den längden
post-channel-gone = kanalen finns inte längre
post-no-permission = jag behöver behörigheterna Visa kanal och Skicka meddelanden där, eller Skicka meddelanden i trådar om det är en tråd
post-thread-closed = tråden är arkiverad eller låst
post-wrong-channel-kind = den sortens kanal tar inte emot meddelanden
post-automod = serverns AutoMod blockerar mina inlägg
post-refused = Discord nekade inlägget; kanalen kan vara låst eller filtreras av AutoMod

## Choosing a language

language-offer = Jag kan spela på svenska på den här servern: orden, dagens ord och allt jag säger.
language-switched = Nu spelar servern på svenska. Dagens ord byter också språk, men först i morgon om någon redan har gissat på det i dag. Sviterna följer med. Du kan ändra det med /settings set.
language-direct = Här spelar vi på svenska. Om du väljer ett annat språk följer dagens ord med, men först i morgon om du redan har gissat på det i dag.

## Autoplay

autoplay-started = Autospel är igång här: { $schedule }
    Jag lägger inte upp något nytt förrän någon har spelat mitt senaste spel. Stäng av med /autoplay stop.
autoplay-every = { $minutes ->
        [0] det ena spelet efter det andra
        [one] ett spel i minuten
       *[other] spel med { $minutes } minuters mellanrum
    }
autoplay-pings = pingar { $role }
autoplay-first-on-its-way = Det första spelet är på väg. Om Discord inte tar emot det fortsätter jag att försöka, eller så visar /settings show vad som behöver fixas.
autoplay-first-waiting = Ett spel pågår här, så mitt första kommer när det är slut eller har övergetts.
autoplay-stopped = Autospel är avstängt här. Ett spel som redan pågår går att spela klart.
autoplay-ping = { $role } Ett nytt spel väntar.
autoplay-blocked = Ett nytt spel väntar, men serverns AutoMod blockerade brädet. Du kan spela ändå.

## Discord's names for permissions

permission-view-channel = Visa kanal
permission-send-messages = Skicka meddelanden
permission-send-in-threads = Skicka meddelanden i trådar
permission-attach-files = Bifoga filer

## Moderation

moderate-cancelled-challenge = Avbrutet. { $player } gömde { $word }.
moderate-cancelled-drawn = Avbrutet. { $player } startade det, och jag lottade fram { $word }.
moderate-cancelled-scheduled = Avbrutet. Autospel startade det, och jag lottade fram { $word }.
moderate-taken-down = Det senaste brädet är borta, och ingens statistik har ändrats. Spelets tidigare meddelanden finns kvar, så kolla om något behöver tas bort.
moderate-not-taken-down = Ingens statistik har ändrats, men **jag kunde inte ta bort brädet**: ta bort det meddelandet själv. Jag kanske saknar behörigheten Visa kanal här.
moderate-blocked = { $player } kan inte längre spela eller göra inlägg via mig på servern, och syns inte på topplistan. Om hen har ett spel igång avbryter du det med /moderate cancel. Häv blockeringen med /moderate unblock.
moderate-unblocked = { $player } kan spela här och har kvar sina tidigare poäng på topplistan.
moderate-ask-reset = Vill du nollställa poäng och vinster för { $player } på alla topplistor här, och ta bort hens veckotitlar? Det går inte att ångra. Hens egen statistik och egna sviter finns kvar.
moderate-ask-season = Vill du starta en ny säsong? Då töms alla topplistor här, och det går inte att ångra. Allas egen statistik och egna sviter finns kvar.
moderate-reset = { $player } har nollställts på topplistan.
moderate-season = En ny säsong har börjat, och topplistan är tom.

## Packs

packs-list = **Serverns egna** ({ $count } av { $most }): { $count ->
        [0] inga än; lägg till en med /packs add
       *[other] { $own }
    }
    { "**För alla servrar**" }: { $shared }
pack-removed = Ordlistan är borttagen. Spel som använder den fortsätter.
pack-added = `{ $name }` har { $entries ->
        [one] { $entries } ord eller fras
       *[other] { $entries } ord eller fraser
    } och { $clues } tips, på språket `{ $language }`.
pack-any-letters = Den har ingen fil med gissningar, så vilka bokstäver som helst godtas.
pack-examples = Kontrollera att de här blev som du menade:
pack-guesses = { $count ->
        [0] Med strikta regler måste en gissning vara ett av listans ord.
        [one] Den godtar ytterligare { $count } gissning.
       *[other] Den godtar ytterligare { $count } gissningar.
    }
pack-skipped = Hoppade över { $count ->
        [one] { $count } rad som { $reason }: rad { $lines }
       *[other] { $count } rader som { $reason }: raderna { $lines }
    }
pack-duplicates = Hoppade över { $count ->
        [one] { $count } dubblett
       *[other] { $count } dubbletter
    }.
pack-ranked = Spel med den räknas på topplistan.
pack-unranked = Spel med den räknas inte på topplistan; för det krävs { $least } ord.
pack-language-guessed = Om språket är fel, lägg till listan igen med alternativet `language`.
skip-title = ser ut som en rubrik (om första raden är en fras, lägg till raden `word` ovanför)
skip-encoding = har ett felkodat tecken (spara filen som UTF-8)
skip-markup = innehåller märkning, kod eller lösa tecken
skip-number = har ett löst tal bredvid ordet
skip-joined-signs = har en skrift vars stavelser inte passar i rutor, som hindi eller thai
skip-short = har färre än 3 bokstäver
skip-long = har fler än 40 tecken
skip-foreign = har bokstäver som inte finns i ordlistans språk
skip-slur = innehåller ett kränkande ord
skip-not-dictionary-word = innehåller ett namn, en genitivform eller fler än 15 bokstäver, i en lista som är lång som en ordbok

## Files that cannot be used

file-not-text = Filen är { $format }. Spara eller exportera listan som CSV eller ren text i UTF-8, med ett ord per rad.
format-zip = en arbetsbok, ett dokument eller ett zip-arkiv
format-old-office = en Excel- eller Word-fil
format-pdf = en PDF
format-rich-text = formaterad text (RTF)
format-picture = en bild
format-xml = XML
format-web-page = en webbsida
format-code = källkod
format-binary = skadad, eller inte text alls
file-too-large = Filen är större än 10 MiB, eller så tar orden mer än 20 MiB. Dela upp den eller korta ner den.
file-too-many-entries = Filen har över en miljon ord och fraser. Dela upp den eller korta ner den.
file-open-quote = Ett citattecken på rad { $line } avslutas aldrig. Avsluta det eller ta bort det.
file-unclear-columns = Rad { $line } har flera kolumner, och jag vet inte om alla är ord eller om en är ett tips. Lägg till `word,clue` (eller `clue,word`) som första rad, med filens avgränsare, eller skriv varje ord på en egen rad.
file-two-separators = Rad { $line } verkar innehålla flera kort med en andra avgränsare emellan. Lägg varje kort på en egen rad.
file-broken-json = Filen börjar som JSON men har ett fel på rad { $line }. Leta efter ett kommatecken, ett citattecken eller en parentes som saknas eller är för mycket.
file-unclear-json = Jag ser inte vilken del av JSON-koden på rad { $line } som är ordet. Använd en array med ord, eller med objekt som har nycklarna `word` och `clue`.
file-empty = Filen innehåller inga ord. Skriv ett ord per rad.
file-nothing-playable = Inget i filen går att spela. Till exempel hoppade jag över rad { $line }, som { $reason }.
file-much-unplayable = En stor del av filen går inte att spela, så jag tog inte med något. Till exempel hoppade jag över rad { $line }, som { $reason }.
file-too-many-letters = Filen använder över 100 olika bokstäver, och så många får inte plats på ett bräde. På koreanska, kinesiska och japanska räknas varje stavelse eller tecken som en.
file-of-guesses = I filen med gissningar: { $cause }

## Refusals

refuse-no-game = Inget spel pågår här. Starta ett med /hiddenword eller /hangman.
refuse-over = Det spelet är slut.
refuse-ended = Det spelet är slut. Så här gick det:
refuse-replaced = Det spelet är slut; ordet var `{ $word }`.
refuse-open-now = Det här pågår nu:
refuse-expired = Det spelet stod stilla för länge, så tiden gick ut. Ordet var `{ $word }`.
refuse-own-challenge = Du valde ordet, så det är de andra som får gissa.
refuse-cooldown = Servern har en väntetid mellan varje medlems gissningar och inlägg. Du kan göra det igen <t:{ $until }:R>.
refuse-blocked = En moderator har blockerat dig från att spela på servern. Hör av dig till moderatorerna om du tror att det är ett misstag.
refuse-too-soon-to-give-up = Just nu kan bara den som startade spelet eller en moderator ge upp. Om ingen spelar under ytterligare { $minutes } min kan vem som helst göra det.
refuse-not-letters = Använd bara bokstäver, utan mellanslag, siffror eller symboler.
refuse-foreign-letter = { $letter } finns inte i det här spelets alfabet. Prova en annan bokstav.
refuse-slur = Det ordet är inte tillåtet här. Prova ett annat.
refuse-obscene = Spelen på den här servern är familjevänliga. Prova andra ord.
refuse-wrong-length = Ordet har { $expected } bokstäver, och din gissning har { $got }. Försök igen.
refuse-two-for-one = Ä, Ö, Ü och ß är en bokstav var, inte AE, OE, UE och SS. På mobilen håller du ner A, O, U eller S.
refuse-one-letter = Gissa en bokstav i taget. Använd /solve för att gissa hela ordet.
refuse-repeated = { $guess } har redan provats: `{ $hint }`. Välj något nytt.
refuse-repeated-hit = { $guess } har redan provats och var en träff: `{ $mask }`. Välj något nytt.
refuse-repeated-miss = { $guess } har redan provats och var en miss: `{ $mask }`. Välj något nytt.
refuse-not-listed = { $guess } finns inte i ordlistan. Kolla stavningen eller prova ett annat ord.
refuse-must-keep = Svårt läge: { $letter } måste stå kvar på plats { $position }.
refuse-must-use = Svårt läge: din gissning måste innehålla { $times ->
        [1] { $letter }
       *[other] { $letter } { $times } gånger
    }.
refuse-held = Någon gissade medan du skrev, så **{ $guess }** har inte skickats än. Det här missade du:
refuse-occupied = Ett spel pågår redan här. Häng på, eller avsluta det med /giveup.
refuse-length = Längden måste vara mellan { $least } och { $most }.
refuse-tries = Antalet försök måste vara mellan { $least } och { $most }.
refuse-no-such-pack = Det finns ingen ordlista med det namnet här. Välj bland förslagen som visas när du skriver.
refuse-no-such-length = Den ordlistan har inga ord med den längden. { $count ->
        [0] Utelämna längden.
        [1] Utelämna längden, eller välj { $last }.
       *[other] Utelämna längden, eller välj { $others } eller { $last }.
    }
refuse-only-phrases = Den ordlistan har bara fraser, och de är till för /hangman.
refuse-words-in-race = En tävling i <#{ $channel }> använder alla ord som det här spelet skulle kunna ha, och de är hemliga tills den är slut. Välj en annan ordlista eller längd.
refuse-only-race = Inget spel pågår i kanalen, men däremot en tävling. Tryck på **Spela** för att få ett eget bräde, eller starta ett spel vid sidan av med /hiddenword.
refuse-race-words = Antalet ord måste vara mellan { $least } och { $most }.
refuse-race-minutes = Antalet minuter måste vara mellan { $least } och { $most }.
refuse-race-pack-too-small = Den ordlistan är för liten: den har bara { $count } ord för det spelet och den längden, och en tävling använder aldrig samma ord två gånger. Ange färre i `words`, eller välj en annan ordlista.
refuse-race-words-in-play = { $count ->
        [0] Alla ord i den ordlistan
       *[other] En tävling kan bara få { $count } ord från den ordlistan just nu. Resten
    } hålls hemliga för att de behövs till en annan tävling eller dagens ord. Försök igen när det är över, eller välj en annan ordlista.
refuse-race-words-in-play-where = Den tävlingen pågår i <#{ $channel }>.
refuse-race-unknown = Jag hittar inte den tävlingen. Starta en med /race.
refuse-race-over = Den tävlingen är slut. Så här gick det:
refuse-race-full = Tävlingen är full: den har plats för { $most } spelare. Starta en ny med /race i en annan kanal.
refuse-race-erased = Du gick med i tävlingen innan du raderade dina uppgifter, så du kan inte gå med igen. Du kan vara med i nästa.
refuse-race-not-yours-to-end = Bara den som startade tävlingen eller en moderator kan avsluta den i förtid.
refuse-race-not-yours-to-see = Bara den som startade tävlingen eller en medlem med behörigheten Hantera server kan hämta allas resultat. Ställningen syns på resultattavlan.
refuse-review-during-race = En tävling i <#{ $channel }> använder den här ordlistan, och en analys skulle avslöja några av orden. Försök igen när du har gått i mål eller när tävlingen är slut.
refuse-challenge-length = Välj ett ord på 3 till 15 bokstäver. I Hänga gubbe går det också med en fras på högst 40 tecken.
refuse-challenge-alphabet = Inget alfabet som jag kan spela med har alla bokstäver i det ordet. Använd ett enda alfabet, och inte en stavelseskrift som hindi eller koreanska.
refuse-clue-length = Tipset får vara högst { $most } tecken långt.
refuse-clue-holds-word = Tipset avslöjar ordet. Skriv om det eller hoppa över det.
refuse-erased-board = Du spelade dagens ord innan du raderade dina uppgifter. Ett nytt kommer vid midnatt.
refuse-mode-is-fixed = Svårt läge går bara att slå på eller av före din första gissning. Fortsätt med /daily och välj igen i morgon.
refuse-nothing-to-share = Du har inget resultat från dagens ord att dela. Spela det med /daily.
refuse-nothing-to-review = Du har inget avslutat spel att analysera här. Spela klart ett och prova sedan /coach.
refuse-not-manager = Det kräver behörigheten Hantera server. Fråga någon som har den.
refuse-only-language = I direktmeddelanden går det bara att ställa in `language`.
refuse-not-moderator = Det kräver behörigheten Hantera meddelanden. Fråga någon som har den.
refuse-may-not-block = En blockering gäller hela servern, så det kräver behörigheten Ge medlemmar timeout, Sparka medlemmar, Bannlys medlemmar eller Hantera server. Fråga någon som har en av dem.
refuse-own-block = Du kan inte avblockera dig själv utan behörigheten Hantera server. Fråga en annan moderator.
refuse-nothing-to-cancel = Inget spel pågår i kanalen. Använd kommandot där spelet finns. En tävling stoppar du med **Avsluta** på resultattavlan.
refuse-cooldown-range = Väntetiden måste vara mellan { $least } och { $most }.
refuse-unknown-zone = Den tidszonen känner jag inte till. Skriv ditt land eller en större stad i närheten och välj i listan.
refuse-cannot-post = Jag kan inte skriva i den kanalen: { $problem }. Inget ändrades.
refuse-daily-phrases = Den ordlistan har bara fraser, och dagens ord måste vara ett enda ord. Inget ändrades.
refuse-cannot-give = Jag kan inte ge den rollen till mästaren. { $problem } Inget ändrades.
refuse-not-yours-to-give = Du kan bara välja en roll som du själv får dela ut, och det kräver behörigheten Hantera roller och att du har en högre roll. Välj en lägre, eller fråga serverns ägare. Inget ändrades.
refuse-ping-everyone = Jag pingar aldrig alla. Välj en roll för dem som vill bli aviserade. Inget ändrades.
refuse-missing-permissions = För att lägga upp spel här behöver jag: { $permissions }. Tillåt det för min roll under Redigera kanal → Behörigheter (för en tråd: i trådens kanal) och försök igen.
refuse-autoplay-minutes = Antalet minuter mellan spelen måste vara mellan { $least } och { $most }.
refuse-autoplay-stopped = Autospel kunde inte starta här: { $problem }.
refuse-autoplay-not-running = Autospel är inte igång i den här kanalen. /settings show visar var det är igång.
refuse-pack-name = En ordlistas namn får ha högst 32 bokstäver, siffror och bindestreck, och får inte vara stötande.
refuse-pack-name-taken = En ordlista för alla servrar heter redan så. Välj ett annat namn.
refuse-too-many-packs = En server kan ha { $most } ordlistor. Ta bort en först, eller ersätt en genom att använda samma namn.
refuse-server-packs-full = Då skulle serverns ordlistor gå över gränsen på { $most } MiB. Ta bort en med /packs remove, eller prova en kortare lista. Inget ändrades.
refuse-bot-packs-full = Det har jag inte plats för: ordlistorna på alla mina servrar delar på { $most } MiB. Ta bort en med /packs remove, prova en kortare lista eller säg till den som driver botten. Inget ändrades.
refuse-download = Jag kunde inte hämta filen från Discord. Inget ändrades; bifoga den igen.
refuse-file = { $cause } Inget ändrades.
refuse-not-own-pack = Det är inte en av serverns egna ordlistor; /packs list visar dem.
refuse-unknown = Botten känner inte igen det kommandot eller den knappen; den kanske just har uppdaterats. Försök igen, eller se /help.

## When an answer is late

answer-busy = Jag har fullt upp just nu. Inget har gått förlorat: försök igen om en stund.
answer-failed = Något gick fel hos mig. Kolla /board och försök igen.
answer-form-too-late = Det tog för lång tid att öppna. Försök igen.
answer-kept-private = Bara du ser det här, eftersom servern har en väntetid mellan varje medlems inlägg. Du kan lägga upp det <t:{ $until }:R>.
answer-was-lost = Mitt svar på ditt tidigare drag kom bort, så här är det:
answer-done = Klart.
answer-blocked = Det gick igenom, men serverns AutoMod blockerade mitt svar.

## The terminal

terminal-word-game-prompt = Skriv en gissning, /board eller /giveup.
terminal-hangman-prompt = Skriv en gissning, /solve ORD, /board eller /giveup.
terminal-won = Du vann på { $guesses ->
        [one] { $guesses } gissning
       *[other] { $guesses } gissningar
    }!
terminal-lost = Du förlorade.
terminal-given-up = Du gav upp.
terminal-word-defined = Ordet var { $word }: { $definition }.
terminal-input-ended = Inmatningen tog slut innan spelet var klart.
terminal-hint-not-letters = Ordet och gissningen får bara innehålla bokstäver.
terminal-hint-lengths = Ordet har { $expected ->
        [one] { $expected } bokstav
       *[other] { $expected } bokstäver
    }, och gissningen har { $got }.
terminal-guess-refused = Gissning { $number }: { $cause }
terminal-file-refused = Kan inte använda { $path }: { $cause }
terminal-all-hangman = --all spelar med klassiska eller strikta regler.
terminal-all-no-answers = Det finns inga svar med längden { $length }.
terminal-all-title = { $answers } svar, regler: { $rules }, öppnar med { $opener }
terminal-all-title-hard = { $answers } svar, regler: { $rules }, svårt läge, öppnar med { $opener }
terminal-all-games = på { $guesses }: { $games }
terminal-all-total = gissningar totalt: { $total }, i snitt { $average }

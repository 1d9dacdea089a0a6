### Every sentence that a player reads, in German. Translated by a model; en.ftl has the notes.
###
### A guess is a "Zug", a try a "Versuch", a hint a "Hinweis" and a clue an "Umschreibung". A "Tipp" is a clue that a
### player asks for, and never a guess. Counted is "echte Wörter", which stays true with more or fewer than six tries.

## Names

rules-classic = klassisch
rules-counted = echte Wörter
difficulty-easy = leicht
difficulty-medium = mittel
difficulty-hard = schwer
board-style-picture = Bild
board-style-text = Text
category-daily = Tageswort
category-classic = Klassisch
category-counted = Echte Wörter
category-hangman = Galgenmännchen
category-two-boards = Zwei Spielfelder
category-four-boards = Vier Spielfelder
period-today = heute
period-week = diese Woche
period-last-week = letzte Woche
period-month = dieser Monat
period-all = gesamt
ranking-points = Punkte
ranking-average = Züge im Schnitt beim Tageswort
someone = jemand
date = { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }

## Commands

command-hiddenword = Starte ein Wortratespiel
command-hiddenword-rules = Beliebige Buchstaben oder echte Wörter in sechs Versuchen
command-hiddenword-length = Wie viele Buchstaben (Standard: 5)
command-hiddenword-tries = Wie viele Versuche du hast
command-hangman = Starte eine Runde Galgenmännchen
command-hangman-difficulty = leicht: 5 harmlose Buchstaben. mittel: 7. schwer: 9 knifflige und ein Leben weniger
command-challenge = Versteck ein eigenes Wort und lass die anderen raten
command-challenge-game = Welches Spiel sie spielen
command-challenge-tries = Wie viele Versuche sie haben (bei Galgenmännchen: Leben)
command-guess = Rate ein Wort oder einen Buchstaben
command-guess-word = Ein Wort, bei Galgenmännchen ein Buchstabe
command-solve = Rate bei Galgenmännchen das ganze Wort (ein falsches kostet ein Leben)
command-solve-word = Das Wort oder der Ausdruck
command-board = Hol das Spiel wieder nach unten
command-giveup = Beende das Spiel und deck das Wort auf
command-daily = Spiel das Tageswort. Andere sehen dein Ergebnis und deine Farben, nie deine Buchstaben
command-daily-word = Dein Zug
command-daily-hard = Jeder Zug muss deine Hinweise nutzen (vor dem Start wählen)
command-race = Ratet um die Wette: gleiche Wörter, eigene Spielfelder
command-race-words = Wie viele Wörter, bei mehreren Spielfeldern wie viele Runden (Standard: 1)
command-race-minutes = Wie viele Minuten es dauert (Standard: 5; ein Tag hat 1440, eine Woche 10080)
command-stats = Sieh dir Siege, Serien und Punkte an
command-stats-player = Wessen Statistik (Standard: deine)
command-leaderboard = Schau, wer vorne liegt
command-leaderboard-period = Welcher Zeitraum (Standard: diese Woche)
command-leaderboard-page = Welche Seite (Standard: die Top 10)
command-leaderboard-by = Punkte (Standard) oder Züge im Schnitt beim Tageswort (gesamt, wenn du keinen Zeitraum wählst)
command-coach = Hol dir privates Feedback zum letzten Spiel
command-coach-game = Welches Spiel (Standard: das letzte)
command-privacy = Lade deine Daten herunter oder lösch sie
command-privacy-export = Hol dir eine Datei mit allem, was ich über dich weiß
command-privacy-delete = Lösch deine Daten
command-settings = Richte mich ein
command-settings-show = Sieh dir die Einstellungen an und ändere sie per Klick
command-settings-set = Ändere Einstellungen per Befehl
command-settings-set-clear = Setz eine Einstellung auf den Standard zurück
command-autoplay = Lass mich hier von selbst Spiele starten
command-autoplay-start = Ich poste hier jetzt ein Spiel und weitere, solange jemand mitspielt
command-autoplay-start-every = Minuten zwischen den Spielen (Standard: 60; 0 heißt ohne Pause)
command-autoplay-start-ping = Welche Rolle ich bei neuen Spielen pinge, höchstens einmal pro Stunde
command-autoplay-stop = Ich poste hier keine Spiele mehr
command-packs = Die Wortlisten dieses Servers
command-packs-add = Füg eine eigene Wortliste hinzu oder ersetz eine
command-packs-add-name = Wie sie heißen soll
command-packs-add-file = Eine Tabellen-, CSV- oder Textdatei (lass sie weg, um deine Liste einzufügen)
command-packs-add-guesses = Weitere Wörter, die beim Raten erlaubt sind (Standard: beliebige Buchstaben)
command-packs-add-language = Bestimmt Alphabet und Akzente (Standard: finde ich selbst raus)
command-packs-list = Schau, welche Wortlisten es hier gibt
command-packs-show = Sieh dir eine Wortliste an, bearbeite sie oder lade sie herunter
command-packs-remove = Entferne eine Wortliste dieses Servers
option-which-pack = Welche Wortliste
command-moderate = Geh gegen Missbrauch vor oder leere die Rangliste
command-moderate-cancel = Entferne das Spiel in diesem Kanal, ohne das Wort zu zeigen
command-moderate-block = Sperr ein Mitglied, damit es über mich weder spielen noch posten kann
command-moderate-unblock = Lass ein gesperrtes Mitglied wieder mitspielen
command-moderate-player = Welches Mitglied
command-moderate-reset = Setz die Wertung eines Mitglieds zurück oder starte eine neue Saison für alle
command-moderate-reset-player = Wessen Wertung (Standard: die von allen)
command-help = So geht's
option-game = Welches Spiel
option-hard = Jeder Zug muss deine Hinweise nutzen
option-pack = Ein Thema (englische Wörter) oder eine Wortliste
option-evil = Das Wort weicht dir ständig aus, aber die Hinweise lügen nie
option-boards = Wie viele Wörter gleichzeitig, jedes auf seinem eigenen Spielfeld (Standard: 1)
option-category = Nur dieses Spiel
choice-classic = Klassisch (beliebige Buchstaben, Versuche ohne Limit)
choice-counted = Echte Wörter (sechs Versuche)
choice-hangman = Galgenmännchen (Buchstabe für Buchstabe)
choice-daily = Das Tageswort
choice-review-channel = Das letzte Spiel in diesem Kanal
choice-review-daily = Mein letztes Tageswort

## Buttons

button-play-hiddenword = HiddenWord spielen
button-play-hangman = Galgenmännchen spielen
button-daily = Tageswort
button-play-daily = Tageswort spielen
button-guess = Raten
button-solve = Lösen
button-try-again = Noch mal
button-accept-word = Dieses Wort zulassen
button-play-word = Jetzt raten
button-send-anyway = Trotzdem senden
button-change-guess = Ändern
button-send-to-daily = Beim Tageswort
button-send-to-race = Im Rennen
button-send-to-practice = Beim Üben
button-send-to-channel = In diesem Kanal
button-how-to-play = So geht's
button-clue = Tipp
button-give-up = Aufgeben
button-confirm-give-up = Ja, aufgeben
button-share = Teilen
button-remind-me = Erinnere mich
button-stop-reminding = Nicht mehr erinnern
button-todays-scores = Heutige Ergebnisse
button-review = Analyse
button-review-daily = Tageswort-Analyse
button-share-score = Bewertung teilen
button-play-again = Noch eine Runde
button-new-challenge = Neue Challenge
button-easy = Leicht
button-medium = Mittel
button-hard = Schwer
button-earlier-guesses = Frühere Züge
button-later-guesses = Spätere Züge
button-play-pack = Gleich spielen
button-play-pack-as-hangman = Als Galgenmännchen
button-swap-pack = Wort/Umschreibung tauschen
button-skipped-lines = Übersprungene Zeilen
button-show-pack = Ganze Wortliste ansehen
button-edit-pack = Bearbeiten
button-download-pack = Herunterladen
button-practise = Üben
button-confirm-delete = Ja, meine Daten löschen
button-previous-page = Zurück
button-next-page = Weiter
button-last-week = Rangliste der Vorwoche
button-block = Mitglied sperren
button-confirm-reset = Ja, Wertung zurücksetzen
button-confirm-season = Ja, neue Saison starten
button-hard-mode = Profimodus einschalten
button-normal-mode = Profimodus ausschalten
button-play-race = Spielen
button-end-race = Beenden
button-race-results = Ergebnisse
button-rematch = Revanche
button-switch-language = Auf Deutsch spielen
button-set-up = Einrichten
button-settings = Einstellungen
button-points = Punkte
button-commands = Befehle
button-use-channel = Diesen Kanal nutzen
button-undo = Rückgängig
button-create-role = Rolle dafür erstellen
button-turn-off = Ausschalten
button-use-default = Standard nutzen
button-back = Zurück
menu-language = Wähl eine Sprache…
menu-settings = Etwas anderes ändern…
menu-remove-word = Ein Wort entfernen…
menu-choose = Wähl aus…
menu-channel = Wähl einen Kanal…
menu-role = Wähl eine Rolle…
menu-start-autoplay = Spiele starten in…
menu-stop-autoplay = Spiele stoppen in…
menu-autoplay-every = Wie oft in diesem Kanal…
menu-zones = Wähl eine Zeitzone…
menu-race-words = Ein Wort mit dem Coach durchgehen…
menu-pack-language = Falsche Sprache? Wähl die richtige…
choice-other-language = Eine andere Sprache
menu-letters = Wähl einen Buchstaben: { $first } bis { $last }

## The menu

menu-play = Mehr Spiele…
play-classic = Beliebige Buchstaben
play-classic-about = Rate, was du willst und so oft du willst
play-counted = Sechs Versuche
play-counted-about = Nur echte Wörter
play-hard = Sechs Versuche, Profimodus
play-hard-about = Jeder Zug muss deine Hinweise nutzen
play-long = Ein längeres Wort
play-long-about = Sieben Buchstaben, sechs Versuche
play-two-boards = Zwei Wörter auf einmal
play-two-boards-about = Sieben Versuche, jeder Zug gilt für beide Spielfelder
play-four-boards = Vier Wörter auf einmal
play-four-boards-about = Neun Versuche, jeder Zug gilt für alle vier Spielfelder
play-hangman = Galgenmännchen
play-hangman-about = Buchstabe für Buchstabe
play-daily = Tageswort
play-daily-about = Jeden Tag ein Wort, auf deinem eigenen Spielfeld
play-race = Rennen
play-race-about = Ein Wort, fünf Minuten, eigene Spielfelder
play-evil = Fieses Wort
play-evil-about = Es ändert sich ständig, um dir zu entwischen
play-evil-hangman = Fieses Galgenmännchen
play-evil-hangman-about = Es weicht deinen Buchstaben aus, dafür gibt's Extraleben
play-challenge = Challenge für den Kanal
play-challenge-about = Versteck ein eigenes Wort
play-challenge-hangman = Galgenmännchen-Challenge
play-challenge-hangman-about = Versteck ein Wort oder einen Ausdruck
play-packs = Alle Wortlisten
play-packs-about = Wähl ein Thema, eine Sprache oder eine eigene Liste
menu-packs = Mit welchen Wörtern spielen wir?
menu-packs-hiddenword = HiddenWord spielen mit…
menu-packs-hangman = Galgenmännchen spielen mit…

## Forms

form-guess = Dein Zug: { $known }
form-daily = Tageswort: { $known }
form-found = Mit { $letters }
form-ruled-out = Ohne { $letters }
form-solve = Lösen (ein Fehler kostet ein Leben)
form-challenge = Versteck ein Wort
form-challenge-word = Ein Wort mit { $least } bis { $most } Buchstaben
form-challenge-phrase = Wort oder Ausdruck (bis zu { $most } Zeichen)
form-challenge-clue = Eine Umschreibung (optional)
form-pack-list = Pro Zeile ein Wort oder Wort = Umschreibung
example-pack-list = Otter = schwimmt und frisst Fisch
    Reiher = ein großer Vogel
form-zone = Deine Stadt oder dein Land
form-zone-example = Berlin, Österreich, UTC+1

## Around a board

title-hiddenword = HiddenWord
title-hangman = Galgenmännchen
title-daily = Tageswort · { $date }
title-race-word = { $words ->
        [1] Rennen
       *[other] Rennen · Wort { $number } von { $words }
    }
title-race-round = { $rounds ->
        [1] Rennen
       *[other] Rennen · Runde { $number } von { $rounds }
    }
title-boards = { $count } Spielfelder
title-practice = Übung
title-hard = Profimodus
title-evil = fies
word-length = { $count ->
        [one] { $count } Buchstabe
       *[other] { $count } Buchstaben
    }
legend = Buchstabe: steht richtig · `+` im Wort · `*` nicht drin
legend-shapes = 🟦 steht richtig · 🟠 `+` im Wort · `*` nicht drin
legend-hangman = Jeder Fehler kostet ein Leben.
rule-classic = Siehst du den Buchstaben, steht er richtig. Bei `+` steckt er irgendwo im Wort, bei `*` gar nicht. Rätst du einen Buchstaben mehrfach, markiere ich ihn jedes Mal.
rule-counted = Siehst du den Buchstaben, steht er richtig. Bei `+` gehört er woandershin, bei `*` ist er nicht im Wort. Rätst du einen Buchstaben mehrfach, markiere ich ihn nur so oft, wie er im Wort vorkommt.
rule-shapes = Im Bild heißt ein Quadrat 🟦 „steht richtig“, ein Kreis 🟠 ist `+` und keine Form ist `*`.
rule-hangman = Rate Buchstabe für Buchstabe. Ein falscher kostet ein Leben, ein falsches Wort auch.
note-evil = 😈 Ich tausche das Wort ständig aus, um dir zu entwischen, aber meine Hinweise lügen nie.
note-hard = Profimodus: Lass richtig platzierte Buchstaben stehen und nutze alle gefundenen weiter.
note-any-letters = In diesem Spiel gehen beliebige Buchstaben.
note-boards = Gesucht sind { $count } Wörter, und jeder Zug gilt für alle zugleich.
board-pack = Wortliste: { $name }
pack-theme = Thema: { $name }
theme-animals = Tiere
theme-food = Essen
theme-home = Zuhause
theme-music = Musik
theme-nature = Natur
theme-science = Wissenschaft
theme-sports = Sport
theme-travel = Reisen
board-clue = Umschreibung: { $clue }
board-solved = ✅ **{ $word }**, gelöst von { $player }
clue-asked = 💡 { $player } holt sich Hilfe: { $clue }
clue-letter = an Stelle { $position } steht { $letter }
clue-cost = Ein **Tipp** hilft allen, halbiert aber deine eigenen Punkte in diesem Spiel.
board-challenger = eine Challenge von { $player }
board-replaced-expired = Das letzte Spiel hat niemand zu Ende gespielt. Gesucht war { $word }.
tries-left = { $count ->
        [one] Noch { $count } Versuch
       *[other] Noch { $count } Versuche
    }
lives-left = Noch { $count } Leben
move-guess = { $player } rät **{ $guess }**: { $hint }
move-hit = { $player } rät **{ $guess }**, Treffer: { $mask }
move-miss = { $player } rät **{ $guess }**, daneben: { $mask }
ask-give-up = Aufgeben und die Lösung aufdecken? Damit endet das Spiel für alle.
ask-give-up-alone = Aufgeben und die Lösung aufdecken?
ask-daily-or-channel = Willst du **{ $guess }** beim Tageswort raten oder hier im Kanal, wo es alle sehen?
ask-daily-or-game = Willst du **{ $guess }** beim Tageswort raten oder im anderen Spiel?
ask-daily = Hier im Kanal läuft kein Spiel, aber dein Tageswort ist noch offen. Willst du **{ $guess }** dort raten?
ask-race-or-channel = Willst du **{ $guess }** im Rennen raten oder hier im Kanal, wo es alle sehen?
ask-race = Das Spiel hier im Kanal ist gerade zu Ende gegangen, aber dein Rennen läuft noch. Willst du **{ $guess }** dort raten?
ask-race-or-daily = Willst du **{ $guess }** im Rennen raten oder beim Tageswort?
ask-which-board = Wo willst du **{ $guess }** raten?
ask-give-up-race-word = Diese Runde aufgeben? Was noch offen ist, zählt dann als nicht gelöst, und du kannst es nicht nachholen.
cheer-fluke = 🍀 Das gibt's doch nicht! Wie ein Sechser im Lotto!
cheer-quick = ⚡ Das ging ja wie geschmiert!
cheer-last-chance = 😅 Puh, auf den letzten Drücker!
cheer-long = 💪 Das Wort hat sich ganz schön gewehrt!
cheer-first = 🎉 Stark!
cheer-second = 🎯 Ins Schwarze!
cheer-third = 🙌 Geknackt!
ending-won = { $player } hat es { $guesses ->
        [1] gleich im ersten Zug
       *[other] in { $guesses } Zügen
    } gelöst.
ending-won-boards = { $boards ->
        [2] Beide Wörter
       *[other] Alle { $boards } Wörter
    } in { $guesses } Zügen gefunden.
ending-near-miss = So nah dran!
ending-out-of-tries = Keine Versuche mehr! Das war eine harte Nuss.
ending-out-of-lives = Keine Leben mehr! Das Wort hatte es in sich.
ending-given-up = { $player } hat diesmal aufgegeben.
ending-expired = Die Zeit ist leider um.
ending-word = Gesucht war { $word }.
ending-words = Gesucht waren { $words }.
ending-look-up = { $word } im Wiktionary
ending-points = Punkte: { $credits }
ending-points-unranked = Punkte (nur zum Spaß): { $credits }
ending-limit = { $players } { $count ->
        [one] hat
       *[other] haben
    } das Tageslimit von { $most } Ranglistenpunkten erreicht. Das Tageswort zählt trotzdem!
ending-setter = Das hat sich { $player } ausgedacht.
ending-cancelled = Das Mod-Team hat dieses Spiel abgebrochen.

## Labels

text-board-left = Übrig
text-board-found = Drin
text-board-missed = Falsch
text-board-wrong-word = Nicht

## Words drawn in pictures

picture-won = Im { $guesses }. Zug gelöst!
picture-out-of-tries = Keine Versuche mehr
picture-out-of-lives = Keine Leben mehr
picture-given-up = Aufgegeben
picture-expired = Die Zeit ist um
picture-next-guess = Zug { $number }
picture-guesses-shown = Züge { $first } bis { $last }
picture-missed = Falsch
picture-played = gespielt
picture-solved = gelöst
picture-wins = Siege
picture-streak = Serie
picture-best-streak = Rekord
picture-points = Punkte
picture-guesses-needed = Züge bis zur Lösung
picture-none-solved = Die erste Lösung kommt noch!
picture-race = { $words ->
        [one] Rennen
       *[other] Rennen · { $words } Wörter
    }
picture-race-over = Endstand
picture-no-racers = Mach du den Anfang!
picture-other-racers = { $count } weitere, nach gelösten Wörtern
picture-other-boards = und noch { $count }
picture-racer = Mitglied

## A board's picture

alt-solved = Gelöst. Gesucht war { $word }.
alt-not-solved = Nicht gelöst. Gesucht war { $word }.
alt-progress = Wort bisher: { $known }.
alt-untried = Übrige Buchstaben: { $letters }.
alt-board = Spielfeld { $number }.
alt-board-solved = Spielfeld { $number }: { $word }, gelöst von { $name }.
alt-letters-elsewhere = Woanders: { $letters }.
alt-letters-absent = Nicht im Wort: { $letters }.
alt-blank = Lücke
alt-space = Leerzeichen
alt-missed = Falsch: { $letters }.
alt-figure = Das Männchen hat { $parts } von { $all } Teilen.
alt-guess = Zug { $number }, { $guess }: { $marks }.
alt-in-place = { $letter } an der richtigen Stelle
alt-elsewhere = { $letter } woanders
alt-absent = { $letter } nicht im Wort
alt-right = richtig
alt-miss = daneben
alt-hit = Treffer an { $count ->
        [1] Stelle
       *[other] den Stellen
    } { $positions }
alt-letter-at = { $letter } an Stelle { $position }
alt-racer = Platz { $place }, { $name }: { $solved } von { $words } gelöst.
alt-racer-marks = Letzter Zug: { $in_place } an der richtigen Stelle, { $elsewhere } woanders.
alt-card-solved = { $name }: im { $guesses }. Zug gelöst. Buchstaben an der richtigen Stelle pro Zug: { $counts }.
alt-card-missed = { $name }: nicht gelöst. Buchstaben an der richtigen Stelle pro Zug: { $counts }.

## The daily word

daily-streak = 🔥 { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } in Serie! Dein Rekord: { $best }.
daily-no-streak = Lös das nächste Wort und starte damit eine Serie.
daily-next = Nächstes Wort { $when }.
daily-next-is-out = Das nächste Wort ist schon da: /daily
daily-who-sees = Alle auf diesem Server sehen deinen Namen, dein Ergebnis und deine Farben, aber nie deine Buchstaben.
daily-first = Du bist vor allen anderen fertig!
daily-place = Bisher bist du auf **Platz { $place }** von { $players }:
milestone-week = 🎉 7 Tage in Folge!
milestone-month = 🌟 30 Tage in Folge!
milestone-hundred = 💯 100 Tage in Folge!
milestone-year = 🏆 365 Tage in Folge, ein ganzes Jahr!
freeze-earned = Für sieben Tage in Folge gibt's einen Streak-Freeze! Er rettet deine Serie, wenn du mal einen Tag verpasst.
freeze-used = { $count ->
        [1] Ein Streak-Freeze hat deinen verpassten Tag überbrückt.
       *[other] Streak-Freezes haben deine { $count } verpassten Tage überbrückt.
    }
freeze-ran-out = { $count ->
        [1] Ein Streak-Freeze hat einen verpassten Tag überbrückt, aber dann ist deine Serie gerissen.
       *[other] Streak-Freezes haben { $count } verpasste Tage überbrückt, aber dann ist deine Serie gerissen.
    }
freezes-left = { $count ->
        [0] Kein Freeze mehr übrig.
        [one] Noch { $count } Freeze übrig.
       *[other] Noch { $count } Freezes übrig.
    }
nudge-on = 🔔 Ich pinge dich abends in { $channel }, wenn du mit dem Tageswort noch nicht fertig bist. Bist du { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } lang weg, höre ich damit auf.
nudge-off = 🔕 Alles klar, keine Erinnerungen mehr.
nudge = ⏰ Das Tageswort will noch geknackt werden! { $players }
card-no-streak = Knackt es und startet eine Serie für den Server!
card-empty = Keine Ergebnisse zu sehen.
card-blocked = AutoMod hat die heutigen Ergebnisse blockiert, aber spielen geht trotzdem.
recap-title = **Das Wort vom { $date } war** { $word } · { $players ->
        [one] { $players } Person
       *[other] { $players } Leute
    }
recap-streak = 🔥 Der Server hat { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } in Serie geschafft! Der Rekord liegt bei { $best }.
recap-no-streak = An dem Wort haben wir uns alle die Zähne ausgebissen. Knackt das heutige und startet eine Serie!
recap-best = 👑 Spitze des Tages: { $score } { $players }
recap-notice = Ich poste hier jedes Tageswort-Ergebnis, sobald jemand fertig ist, nach Mitternacht das Wort und montags die Top 3 der Woche.
reminder = { $role } Das Wort für den { $date } ist da! Wer knackt's zuerst?
week-title = **Top 3 der Woche vom { $date }**
week-place = { $place ->
        [1] 🥇
        [2] 🥈
       *[3] 🥉
    } { $players } · { $points }
players = { $count ->
        [one] { $count } Person
       *[other] { $count } Leute
    }
players-and-others = { $players } und { $count } weitere

## Races

race-title = Rennen · { $words ->
        [one] { $words } Wort
       *[other] { $words } Wörter
    }
race-ends = endet { $when }
race-over = vorbei
race-invitation = { $words ->
        [one] Mit **Spielen** bekommst du dein privates Spielfeld. Wer die wenigsten Züge braucht, gewinnt, bei Gleichstand zählt die Zeit. Deine Uhr läuft erst, wenn du loslegst.
       *[other] Mit **Spielen** bekommst du dein privates Spielfeld. Wer die meisten Wörter löst, gewinnt. Bei Gleichstand liegt vorne, wer dafür weniger Züge braucht, danach zählt die Zeit. Deine Uhr läuft erst, wenn du loslegst.
    }
race-notice = { $starter } (hat das Rennen gestartet) und Admins können für jedes Wort dein Ergebnis, die Zahl deiner Züge und deine Zeit herunterladen.
race-notice-no-starter = Admins können für jedes Wort dein Ergebnis, die Zahl deiner Züge und deine Zeit herunterladen.
race-guesses = { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
race-others = …und { $count } weitere
race-moved = Die Tabelle steht jetzt weiter unten.
race-won = 🏆 { $player } gewinnt!
race-tied = 🏆 Unentschieden!
race-nobody-solved = Diese Runde geht an die Wörter!
race-nobody-played = Diesmal war niemand am Start.
race-words = { $count ->
        [one] Gesucht war { $words }.
       *[other] Die Wörter: { $words }
    }
race-blocked = AutoMod hat die Tabelle des Rennens blockiert, aber die Buttons gehen noch.
race-cannot-post = ⚠️ Ich brauche hier „Kanal anzeigen“ und „Nachrichten senden“, sonst bleibt die Tabelle vielleicht stehen und ich kann den Endstand nicht posten. Die Buttons gehen trotzdem.
race-already-open = Hier läuft schon ein Rennen. Steig ein oder starte ein neues, wenn es vorbei ist.
race-ended = Das Rennen ist aus! Den Endstand poste ich gleich.
race-board-ends = Endet { $when }. Spielfeld weg? Mit **Spielen** holst du es zurück.
board-out-of-date = Das Spielfeld war nicht mehr aktuell, darum habe ich deinen Zug nicht gespielt. So sieht's gerade aus:
race-finished = 🏁 Im Ziel: **{ $score }**. Wie's bei den anderen läuft, siehst du in der Tabelle.
race-own-place = Du bist auf **Platz { $place }** von { $players }: { $score }
race-not-joined = Bei dem Rennen warst du nicht dabei, also gibt's nichts zu analysieren.
race-practise-later = Komm nach dem Rennen wieder her, dann kannst du deine ungelösten Wörter üben.
practice-finished = 💪 Das waren alle Wörter, die dir gefehlt haben. Lust auf noch eine Runde?
race-results = So lief's bei allen, Wort für Wort:
race-results-so-far = So läuft's bisher bei allen. Die Wörter bleiben geheim, bis das Rennen vorbei ist.
race-most-missed = Am häufigsten nicht gelöst: { $words }
race-results-alt = Die Ergebnisse des Rennens als Tabellendatei
file-not-attached = Ich konnte die Datei nicht anhängen. Bitte die Admins, mir hier „Dateien anhängen“ zu erlauben.

## The spreadsheet

column-player = Name
column-discord-id = Discord-ID
column-place = Platz
column-word-number = Wortnummer
column-word = Wort
column-clue = Umschreibung
column-solved = Gelöst
column-guesses = Züge
column-seconds = Sekunden
cell-yes = ja
cell-no = nein

## Statistics

points = { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
wins = { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
stats-title = Statistik für { $player }
stats-titles = 🏆 { $count ->
        [one] Champion der Woche vom { $date }
       *[other] { $count }-mal Wochenchampion, zuletzt in der Woche vom { $date }
    }
stats-no-games = { $player } hat hier noch kein Spiel zu Ende gespielt. Lust auf eine Runde?
stats-not-that-game = { $player } hat dieses Spiel hier noch nicht zu Ende gespielt.
stats-rivalry = ⚔️ { $player } gegen { $rival } beim Tageswort: { $won } gewonnen · { $drawn } unentschieden · { $lost } verloren
stats-figures = **{ $game }**: { $played } gespielt · { $rate } % gelöst · { $wins } · Serie { $streak } (Rekord: { $best }) · { $points }
stats-chart-title = { $game }: Züge bis zur Lösung
stats-alt = { $game }, gelöste Spiele nach Zahl der Züge: { $bars }.
stats-alt-bar = { $games }-mal mit { $guesses }
leaderboard-title = **Rangliste · { $game } · { $period }**
leaderboard-all-games = Alle Spiele
leaderboard-you = { $line } ← du
page-number = Seite { $page } von { $pages }
leaderboard-not-ranked = { $player } steht noch nicht in der Rangliste. Schnelle Punkte gibt's mit /daily!
leaderboard-not-on-it = { $player } steht noch nicht in der Rangliste. Probier's mit /daily!
leaderboard-by-average = Tageswort, Züge im Schnitt
leaderboard-average = { $whole },{ $hundredths } bei { $games ->
        [one] { $games } Tageswort
       *[other] { $games } Tageswörtern
    }
leaderboard-average-rules = Ein ungelöstes Wort zählt als { $cost } Züge, und für einen Platz brauchst du { $least } gespielte Tageswörter.

## The coach

review-score = Bewertung vom Coach: { $score }/100
review-title = Analyse zu { $word } · { $game }
review-shared-won = { $game } · gelöst in { $guesses ->
        [one] { $guesses } Zug
       *[other] { $guesses } Zügen
    } · geteilt von { $player }
review-shared-lost = { $game } · nicht gelöst · geteilt von { $player }
review-hit = Treffer
review-miss = daneben
review-solved = { $before ->
        [1] Gelöst! Nur dieses Wort war noch übrig.
       *[other] Gelöst, dabei kamen noch { $before } Wörter infrage!
    }
review-solved-unlisted = Gelöst!
review-not-narrowed = { $count ->
        [0] Da waren mir die Wörter schon ausgegangen.
        [1] Da war ohnehin nur noch ein Wort übrig.
       *[other] Das hat nichts eingegrenzt: immer noch { $count } Wörter.
    }
review-could-have-won = Das passte zu allen Hinweisen, hätte also die Lösung sein können.
review-narrowed = Mögliche Wörter: { $before } → { $after }.
review-narrowed-to-few = Mögliche Wörter: { $before } → { $after }: { $words }
review-excellent = Klasse Wahl!
review-good = Gut überlegt.
review-fair = Nicht schlecht.
review-weak = Da war noch mehr drin.
review-wasted = Davon war nicht viel Neues zu erwarten.
review-gamble = Hoch gepokert und gewonnen!
review-very-lucky = Und was für ein Glück mit dem Hinweis!
review-lucky = Beim Hinweis war Glück dabei.
review-unlucky = Leider Pech mit dem Hinweis.
review-defined = { $word } ({ $definition })
review-advice = Ich hätte { $word } probiert.
review-advice-evil = { $most ->
        [0] { $word } hätte gewonnen.
        [one] { $word } hätte höchstens { $most } Wort übrig gelassen.
       *[other] { $word } hätte höchstens { $most } Wörter übrig gelassen.
    }
review-best-letter = Genau den hätte ich auch genommen!
review-better-letter = { $letter } wäre sicherer gewesen: Es steckt in { $before ->
        [1] diesem Wort
       *[other] { $most } der { $before } Wörter
    }.
review-best-move = Bester Zug: Nr. { $number }, { $guess }.
review-coach-guesses = Ich hätte { $moves } gespielt ({ $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }).
review-coach-misses = Ich hätte { $moves } gespielt ({ $count } Fehler).
review-evil = Das Wort wäre auch mir ausgewichen, also habe ich keine Musterlösung zum Angeben.
review-unlisted = Das Wort ist mir neu, darum kann ich die Züge nicht bewerten. Gezählt habe ich nur Wörter, die ich kenne.
review-rare-words = Seltenere Wörter, die noch mehr bringen: { $words }.
review-about-score = 100 heißt: Jeder Zug war so gut wie mein bester. Glück zählt nicht.
review-accepted = Das Wort würde ich selbst nicht verstecken, darum habe ich alle erlaubten Wörter mitgezählt.
review-sampled = Die Liste ist riesig, darum sind die Bewertungen geschätzt.
review-boards = Bei mehreren Spielfeldern empfehle ich das Beste, was ich gefunden habe. Vielleicht geht's noch besser.
review-too-long = Was für ein Marathon! Da konnte ich nicht jeden Zug bewerten.

## Help

help =
    { "**HiddenWord**" }: Ich verstecke ein Wort, und du errätst es mit /guess. Zu jedem Zug gibt's einen Hinweis:
    🟦 der Buchstabe steht richtig
    🟠 `+` ist im Wort, aber woanders
    ➖ `*` ist nicht im Wort
    Verstecke ich KRAFT, ergibt KARTE `K+++*`. Drück einen Button und leg los!
help-together = Alle im Kanal können mitraten.
help-set-up = Sollen Spiele und Tagesergebnisse von selbst kommen? Drück auf **Einrichten**.
help-points-brief = Für gefundene Buchstaben gibt's Punkte, fürs Lösen einen Bonus.
help-points =
    - Ein gelöstes Spiel bringt { $discoveries } Punkte fürs Finden der Buchstaben (nur mit echten Wörtern) und { $solve } fürs Lösen.
    - Das Tageswort bringt am meisten: { $daily }, plus { $spare } für jeden übrigen Versuch.
help-ranks =
    - Wer einen Buchstaben zuerst findet, bekommt die Punkte dafür.
    - Für /leaderboard zählen das Tageswort und bis zu { $most } weitere Punkte pro Tag. Wer Sonntagnacht oben steht, gewinnt die Woche!
    - Rennen, Challenges, fiese Spiele und Wortlisten mit weniger als { $least } Wörtern (etwa die Themen) sind nur zum Spaß.
help-commands =
    - /hiddenword oder /hangman startet ein Spiel
    - Mit /guess rätst du, mit /solve das ganze Wort bei Galgenmännchen
    - /board holt das Spiel zurück, /giveup beendet es
    - /daily ist das Tageswort, auf deinem eigenen Spielfeld
    - /coach gibt dir Feedback zum letzten Spiel
    - /stats zeigt deine Statistik, /privacy exportiert oder löscht sie
help-commands-server =
    - /race gibt allen dieselben Wörter
    - /challenge versteckt dein eigenes Wort
    - /leaderboard zeigt, wer vorne liegt
help-commands-manager = - Mit /settings, /autoplay, /packs und /moderate hältst du den Laden am Laufen
help-goal = Finde das versteckte Wort!
help-classic = Drück auf **Raten** und gib beliebige Buchstaben ein, einen pro Lücke.
help-counted = Drück auf **Raten** und gib ein echtes Wort ein, das in die Lücken passt.
help-hangman = Wähl einen Buchstaben oder drück auf **Lösen**, wenn du das Wort weißt.
help-hangman-picture = Mit jedem Fehler wächst das Männchen. Finde das Wort, bevor es fertig ist!
greeting =
    👋 Hi, ich bin HiddenWord! Ich verstecke ein Wort, und ihr findet es gemeinsam. Lust auf eine Runde?
    Admins: Drückt auf **Einrichten**, dann sorge ich für Nachschub.

## Privacy

privacy-export = Hier ist alles, was ich über dich weiß, von allen Servern:
privacy-export-alt = Deine Namen, Spiele, Züge und Ergebnisse
privacy-export-not-attached = Ich konnte die Datei hier nicht anhängen. Versuch's per Direktnachricht oder frag die Person, die mich hostet.
privacy-ask-delete =
    Deinen Namen, deine Einstellungen, Statistik, Serien, Punkte, Titel und privaten Spiele auf allen Servern löschen? **Das ist endgültig.**
    -# Deine Züge in gemeinsamen Spielen bleiben anonym erhalten. Mod-Sperren bleiben auch. Rollen von mir nehme ich zurück. Damit niemand doppelt spielt, merke ich mir ein Tageswort zwei Tage, Rennen und Challenges bis zu ihrem Ende.
privacy-deleted = Erledigt, deine Daten sind gelöscht.

## Settings

setting-language = Sprache
setting-language-about = In welcher Sprache ich rede und Wörter verstecke
setting-autoplay = Autoplay
setting-autoplay-about = Wo ich von selbst Spiele poste, solange jemand mitspielt
setting-recap = Tagesergebnisse
setting-recap-about = Wo ich die Tagesergebnisse von allen, Erinnerungen und die Top 3 der Woche poste
setting-timezone = Zeitzone
setting-timezone-about = In dieser Zone wechselt das Tageswort um Mitternacht. Gib eine Stadt ein
setting-reminder = Erinnerung
setting-reminder-about = Welche Rolle ich pinge, wenn das neue Tageswort da ist
setting-champion = Champion-Rolle
setting-champion-about = Eine Rolle, die jeweils an den Champion der Woche geht
setting-rules = Regeln
setting-rules-about = Nach welchen Regeln wir normalerweise Wörter raten
setting-pack = Wortliste für Spiele
setting-pack-about = Mit welcher Wortliste wir normalerweise spielen
setting-daily = Wortliste fürs Tageswort
setting-daily-about = Aus welcher Wortliste das Tageswort kommt
setting-board = Spielfelder
setting-board-about = Spielfelder als Bild oder als Text zeigen
setting-cooldown = Pause zwischen Zügen
setting-cooldown-about = Wie viele Sekunden ein Mitglied zwischen Zügen und zwischen anderen Beiträgen wartet (0 ist aus)
setting-family = Familienfreundlich
setting-family-about = Lehnt derbe Wörter in Zügen, Challenges und Umschreibungen ab (diskriminierende sind immer tabu)
setting-accepted = Zugelassene Wörter
setting-accepted-about = Wörter, die du meinem Wörterbuch hinzugefügt hast
accepted-word = Notiert! Alle hier können jetzt { $word } raten.
accepted-title = **Zugelassene Wörter** ({ $count } von { $most })
accepted-how = Um eins hinzuzufügen, rate es in einem Spiel. Kenne ich es nicht, tipp auf **{ $button }**.
settings-title = **Einstellungen**
settings-line = **{ $name }:** { $value }
settings-on = an
seconds = { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
settings-zone = { $zone } · { $time } (nächstes Tageswort { $when })
settings-off = aus
settings-stopped = { $channel } ⚠️ gestoppt: { $problem }. Wähl den Kanal noch mal aus, dann geht's weiter.
settings-channel-gone = { $channel } ⚠️ gestoppt: { $problem }.
settings-others = …und noch { $count } mehr.
settings-races = **Laufende Rennen**
settings-warning = { $value } ⚠️ { $problem }
settings-champion-retry = { $problem } Ich versuch's alle paar Stunden wieder, oder wenn du die Rolle noch mal auswählst.
settings-champion-unchecked = ⚠️ Versteckte Kanäle sehe ich nicht. Prüf bitte, dass { $role } in keinem davon moderieren darf.
settings-needs-recap = Die Erinnerung poste ich mit den Tagesergebnissen, also wähl auch dafür einen Kanal.
settings-invitation = Drück auf **Diesen Kanal nutzen**, dann poste ich hier Spiele und die Tagesergebnisse.
settings-saved = ✅ Gespeichert!
settings-channel-used = ✅ Alles startklar! Ich poste in { $channel } Spiele, solange jemand mitspielt, und jedes Tageswort-Ergebnis, sobald es feststeht.
settings-recap-moved = Bisher habe ich die Ergebnisse in { $channel } gepostet.
settings-zone-is-utc = Mitternacht gilt vorerst nach UTC. Drück auf **Zeitzone**, um deine zu wählen.
settings-pick-zone = Welche Zeitzone ist deine? Wähl sie unten im ersten Menü.
settings-other-zones = Falsche Uhrzeit? Wähl unten im ersten Menü eine andere Zone.
settings-how-to-undo = Doch anders überlegt? Drück auf **Rückgängig**, oder schalte beides später einzeln mit /settings show aus.
settings-undone = ✅ Rückgängig gemacht. Läuft noch ein Spiel, könnt ihr es zu Ende spielen.
settings-champion-created = ✅ { $role } geht jeweils an den Champion der Woche. Berechtigungen gibt's damit keine, nur Ruhm und Ehre.
settings-reminder-created = ✅ Ich pinge { $role }, wenn das Tageswort da ist. Die Rolle hat keine Berechtigungen, also gib sie ruhig allen, die einen Stupser möchten.
settings-autoplay-options = Ein anderes Spiel, eine andere Wortliste oder einen Ping wählst du mit /autoplay start im Kanal.
role-name-champion = Wortchampion
role-name-reminder = Tageswort
role-gone = Die Rolle wurde gelöscht. Wähl eine andere.
role-automatic = Die Rolle haben alle, oder sie gehört zu einer App oder einem Abo. In /settings show kann ich dir eine erstellen.
role-has-powers = Die Rolle hat zusätzliche Berechtigungen, und die sollte kein Spiel verteilen. Entferne sie unter Servereinstellungen → Rollen oder lass mich in /settings show eine Rolle erstellen.
role-has-channel-powers = Die Rolle darf einen Kanal moderieren, und so ein Recht sollte kein Spiel verteilen. Nimm sie aus den Berechtigungen des Kanals oder lass mich in /settings show eine erstellen.
role-no-permission = Ich brauche „Rollen verwalten“. Schalte das für meine Rolle unter Servereinstellungen → Rollen ein oder füg mich über meinen Einladungslink neu hinzu.
role-too-high = Die Rolle steht nicht unter meiner. Zieh meine unter Servereinstellungen → Rollen darüber.
role-two-factor = Dieser Server verlangt Zwei-Faktor-Authentifizierung. Wer mich hostet, muss sie für den Account einschalten, dem ich gehöre.
role-refused = Discord hat mich die Rolle nicht weitergeben lassen. Meine braucht „Rollen verwalten“ und muss über ihr stehen. Das geht unter Servereinstellungen → Rollen.
role-too-many = Mehr Rollen erlaubt Discord auf diesem Server nicht. Lösch eine oder wähl eine, die es schon gibt.
role-not-mentionable = Meine Pings kommen erst an, wenn du unter Servereinstellungen → Rollen allen erlaubst, die Rolle zu erwähnen.
stop-asked = Jemand von den Admins hat es ausgeschaltet
stop-pack-gone = Die Wortliste wurde entfernt
stop-no-words = Die Wortliste hat keine Wörter mehr für dieses Spiel und diese Länge
post-channel-gone = Der Kanal wurde gelöscht
post-no-permission = Ich brauche dort „Kanal anzeigen“ und „Nachrichten senden“ (in einem Thread „Nachrichten in Threads senden“)
post-thread-closed = Der Thread ist archiviert oder gesperrt
post-wrong-channel-kind = Dieser Kanaltyp erlaubt keine Nachrichten
post-automod = AutoMod blockiert meine Beiträge
post-refused = Discord hat meinen Beitrag abgelehnt, vielleicht ist der Kanal gesperrt oder AutoMod filtert dort

## Choosing a language

language-offer = Wollen wir auf Deutsch spielen? Dann stelle ich auf diesem Server die Wörter, das Tageswort und alle meine Nachrichten um.
language-switched = Alles klar, auf Deutsch! Auch das Tageswort stelle ich um (erst ab morgen, falls jemand das heutige schon angefangen hat). Serien laufen weiter.
language-direct = Alles klar, auf Deutsch! Auch das Tageswort stelle ich um (erst ab morgen, falls du das heutige schon angefangen hast).

## Autoplay

autoplay-started = Autoplay ist an: { $schedule }
    Das nächste Spiel poste ich immer erst, wenn jemand das letzte gespielt hat. Mit /autoplay stop ist Schluss.
autoplay-every = { $minutes ->
        [0] ein Spiel nach dem anderen
        [60] jede Stunde ein Spiel
        [one] jede Minute ein Spiel
       *[other] alle { $minutes } Minuten ein Spiel
    }
autoplay-pings = pingt { $role }
autoplay-first-on-its-way = Das erste Spiel ist unterwegs. Taucht es nicht auf, verrät dir /settings show, woran es liegt.
autoplay-first-waiting = Hier läuft schon ein Spiel, meins kommt danach dran.
autoplay-stopped = Autoplay ist aus. Läuft noch ein Spiel, könnt ihr es zu Ende spielen.
autoplay-ping = { $role } Hier kommt ein neues Spiel!
autoplay-blocked = Hier kommt ein neues Spiel! AutoMod hat das Spielfeld blockiert, aber spielen könnt ihr trotzdem.

## Discord's names

permission-view-channel = Kanal anzeigen
permission-send-messages = Nachrichten senden
permission-send-in-threads = Nachrichten in Threads senden
permission-attach-files = Dateien anhängen

## Moderation

moderate-cancelled-challenge = Abgebrochen. { $player } hatte { $word } versteckt.
moderate-cancelled-drawn = Abgebrochen. { $player } hatte das Spiel gestartet, und ich hatte { $word } versteckt.
moderate-cancelled-scheduled = Abgebrochen. Autoplay hatte das Spiel gestartet, und ich hatte { $word } versteckt.
moderate-taken-down = Das neueste Spielfeld ist weg, und keine Statistik hat sich geändert. Frühere Nachrichten stehen noch da, also schau, ob du welche löschen musst.
moderate-not-taken-down = Keine Statistik hat sich geändert, aber **ich konnte das Spielfeld nicht entfernen**. Lösch es bitte selbst. Vielleicht fehlt mir hier „Kanal anzeigen“.
moderate-blocked = { $player } kann hier nicht mehr über mich spielen oder posten und ist raus aus der Rangliste. /moderate cancel beendet ein offenes Spiel der Person, /moderate unblock hebt die Sperre auf.
moderate-unblocked = { $player } darf wieder mitspielen und hat die alte Wertung zurück.
moderate-ask-reset = Punkte, Siege und Wochentitel von { $player } aus allen Ranglisten hier löschen? **Das ist endgültig.** Die persönliche Statistik und die Serien bleiben.
moderate-ask-season = Eine neue Saison starten und alle Ranglisten hier leeren? **Das ist endgültig.** Alle behalten ihre eigene Statistik und ihre Serien.
moderate-reset = Erledigt, { $player } fängt wieder bei null an.
moderate-season = Neue Saison, neues Glück! In der Rangliste ist wieder alles offen.

## Packs

packs-list = **Von diesem Server** ({ $count } von { $most }): { $count ->
        [0] noch keine; füg eine mit /packs add hinzu
       *[other] { $own }
    }
    { "**Für alle Server**" }: { $shared }
pack-removed = Die Wortliste ist weg. Läuft noch ein Spiel damit, könnt ihr es zu Ende spielen.
pack-added = `{ $name }` ist startklar! Die Wortliste hat { $entries ->
        [one] { $entries } Eintrag
       *[other] { $entries } Einträge
    } und { $clues ->
        [one] { $clues } Umschreibung
       *[other] { $clues } Umschreibungen
    }, die Sprache ist `{ $language }`.
pack-any-letters = Es gibt keine Datei mit erlaubten Wörtern, also lasse ich beliebige Buchstaben gelten.
pack-examples = Sieht das richtig aus?
pack-guesses = { $count ->
        [0] Im Modus „Echte Wörter“ darf man nur Wörter aus der Liste raten.
        [one] Beim Raten lasse ich { $count } weiteres Wort gelten.
       *[other] Beim Raten lasse ich { $count } weitere Wörter gelten.
    }
pack-skipped = { $count } übersprungen ({ $reason }): { $count ->
        [one] Zeile
       *[other] Zeilen
    } { $lines }
pack-ranked = Spiele damit zählen für die Rangliste.
pack-unranked = Spiele damit sind nur zum Spaß: Für die Rangliste braucht eine Wortliste { $least } Wörter.
pack-ask-reading = Die Liste kann ich auf mehrere Arten lesen. Was sieht richtig aus? Ich speichere erst, wenn du gewählt hast.
pack-ask-sheet = Die Datei hat mehrere Tabellenblätter. Auf welchem stehen deine Wörter? Ich speichere erst, wenn du gewählt hast.
pack-choice-without = Lässt { $line } weg
pack-page = `{ $name }` hat { $entries ->
        [one] { $entries } Eintrag
       *[other] { $entries } Einträge
    }, die Sprache ist `{ $language }`:
pack-download = Hier ist `{ $name }`. Wenn du magst, ändere die Liste in einem Tabellenprogramm und lade sie mit /packs add wieder hoch.
pack-download-alt = Die Wörter und Umschreibungen der Wortliste als Tabellendatei
skip-title = sieht nach Titel oder Kommentar aus
skip-header = Kopfzeile
skip-no-word = enthält kein Wort
skip-duplicate = im Spiel dasselbe wie ein früherer Eintrag
skip-encoding = verlorene oder verstümmelte Buchstaben; speichere die Datei als UTF-8
skip-markup = Markup, Code oder verirrte Sonderzeichen
skip-number = verirrte Zahl neben dem Wort
skip-joined-signs = eine Schrift, die ich nicht auf Kästchen verteilen kann, etwa Hindi oder Thai
skip-short = weniger als 3 Buchstaben
skip-long = mehr als 40 Zeichen
skip-foreign = Buchstaben, die es in der Sprache der Wortliste nicht gibt
skip-slur = enthält ein diskriminierendes Wort
skip-not-dictionary-word = Name, Possessivform oder über 15 Buchstaben, in einer Liste so lang wie ein Wörterbuch

## Files

file-not-text = Die Datei ist { $format }. Speichere die Liste als .xlsx, CSV oder reinen Text, ein Wort pro Zeile.
format-zip = ein Dokument oder ein ZIP-Archiv
format-old-office = eine alte Excel- oder Word-Datei
format-pdf = ein PDF
format-rich-text = Rich Text
format-picture = ein Bild
format-xml = XML
format-web-page = eine Webseite
format-code = Quelltext
format-binary = beschädigt oder gar kein Text
file-too-large = Das ist mir zu groß: Bei 10 MiB ist Schluss, oder bei 20 MiB an Wörtern. Teil die Datei auf oder kürze sie.
file-unpacks-too-large = Entpackt ist mir die Datei zu groß. Speichere nur die Liste als CSV.
file-wrong-encoding = Ich habe die Datei in der Codierung { $encoding } gelesen, aber Buchstaben fehlen oder sind verstümmelt, etwa in Zeile { $line }. Speichere sie als UTF-8 oder .xlsx, oder nenn mir mit `language` ihre Sprache.
file-too-many-entries = Das sind ja über eine Million Einträge! Teil die Datei auf oder kürze sie.
file-open-quote = In Zeile { $line } geht ein Anführungszeichen auf, aber nie wieder zu. Schließ es oder nimm es raus.
file-unclear = Die Datei kann ich auf mehrere Arten lesen: { $readings }. Schreib `word` oder `word,clue` als erste Zeile, mit dem Trennzeichen deiner Datei, und lass in einer Arbeitsmappe nur ein Blatt.
file-broken-json = Das JSON hat einen Fehler in Zeile { $line }. Schau, ob ein Komma, ein Anführungszeichen oder eine Klammer fehlt oder zu viel ist.
file-unclear-json = Ich erkenne nicht, was im JSON in Zeile { $line } das Wort ist. Nimm ein Array aus Wörtern oder aus Objekten mit den Schlüsseln `word` und `clue`.
file-empty = Die Datei ist leer. Schreib in jede Zeile ein Wort.
file-nothing-playable = In der Datei finde ich nichts Spielbares. Zeile { $line } zum Beispiel habe ich übersprungen ({ $reason }).
file-much-unplayable = Vieles in der Datei ist nicht spielbar, darum habe ich nichts übernommen. Zeile { $line } zum Beispiel habe ich übersprungen ({ $reason }).
file-too-many-letters = Die Datei hat über 100 verschiedene Buchstaben, so viele passen auf kein Spielfeld. Bei Koreanisch, Chinesisch und Japanisch zählt jede Silbe oder jedes Zeichen als einer.
file-of-guesses = In der Datei mit den erlaubten Wörtern: { $cause }

## Refusals

refuse-no-game = Hier läuft gerade kein Spiel. Starte eins gleich hier unten oder mit /hiddenword oder /hangman.
refuse-over = Das Spiel ist vorbei.
refuse-ended = Das Spiel ist vorbei. So ging's aus:
refuse-replaced = Das Spiel ist vorbei. Gesucht war `{ $word }`.
refuse-open-now = Gerade spielen wir das hier:
refuse-expired = Bei dem Spiel ist die Zeit um. Gesucht war `{ $word }`.
refuse-own-challenge = Netter Versuch, aber das Wort ist doch von dir!
refuse-challenge-alone = Bei einer Challenge muss jemand anderes raten, also probier das auf einem Server. Hier übernehme ich das Verstecken!
refuse-cooldown = Immer mit der Ruhe! Auf diesem Server gibt's eine Pause zwischen Zügen und Beiträgen. Du darfst <t:{ $until }:R> wieder.
refuse-blocked = Das Mod-Team hat dich hier fürs Spielen gesperrt. Wenn dir das falsch vorkommt, frag dort mal nach.
refuse-too-soon-to-give-up = Aufgeben kann gerade nur, wer das Spiel gestartet hat oder im Mod-Team ist. In { $minutes } Min. dürfen es alle, falls bis dahin niemand spielt.
refuse-clue-not-here = In dieser Spielart gibt's keine Tipps.
refuse-clue-guess-first = Rate erst einmal mit! Tipps gibt's für alle, die mitspielen.
refuse-no-clue = Mehr kann ich hier nicht verraten. Du hast es fast!
refuse-clue-too-soon = Noch { $count ->
        [1] ein Zug
       *[other] { $count } Züge
    }, dann kannst du nach einem Tipp fragen.
refuse-had-clues = Deine { $count } Tipps hattest du in diesem Spiel schon. Nach dem nächsten kann jemand anderes fragen.
refuse-not-letters = Bitte nur Buchstaben: keine Leerzeichen, Ziffern oder Symbole.
refuse-foreign-letter = { $letter } gehört nicht zum Alphabet dieses Spiels. Probier einen anderen Buchstaben.
refuse-slur = Das Wort hat hier nichts verloren. Probier ein anderes.
refuse-obscene = Bleiben wir familienfreundlich! Probier was anderes.
refuse-wrong-length = Ich brauche { $expected } Buchstaben, du hast { $got } eingegeben. Versuch's noch mal!
refuse-two-for-one = Ä, Ö, Ü und ß sind je ein Buchstabe, nicht AE, OE, UE und SS. Halte am Handy A, O, U oder S gedrückt.
refuse-one-letter = Immer nur ein Buchstabe! Wenn du das Wort weißt, nimm /solve.
refuse-repeated = { $guess } hatten wir schon: { $hint }. Probier was Neues!
refuse-repeated-hit = { $guess } hatten wir schon, das war ein Treffer: `{ $mask }`. Probier was Neues!
refuse-repeated-miss = { $guess } hatten wir schon, das ging daneben: `{ $mask }`. Probier was Neues!
refuse-not-listed = { $guess } kenne ich nicht. Prüf die Schreibweise oder probier ein anderes Wort.
refuse-too-many-accepted = Dieser Server hat schon { $most } Wörter zugelassen, mehr geht nicht. Entferne erst eins unter /settings show.
refuse-must-keep = Profimodus! Der { $position }. Buchstabe muss { $letter } bleiben.
refuse-must-use = Profimodus! In deinem Wort muss { $times ->
        [1] ein { $letter }
       *[other] { $times }-mal { $letter }
    } vorkommen.
refuse-held = Während du geschrieben hast, hat jemand geraten, darum habe ich **{ $guess }** erst mal zurückgehalten. Das hast du verpasst:
refuse-occupied = Hier läuft schon ein Spiel. Steig ein oder beende es mit /giveup.
refuse-length = Wähl eine Länge von { $least } bis { $most }.
refuse-tries = Wähl { $least } bis { $most } Versuche.
refuse-boards = Wähl 1, 2 oder 4 Spielfelder.
refuse-boards-hard = Der Profimodus geht nur mit einem Spielfeld, denn ein Zug kann nicht die Hinweise aller Spielfelder nutzen. Lass `hard` oder `boards` weg.
refuse-boards-evil = Ein fieses Wort geht nur mit einem Spielfeld. Lass `evil` oder `boards` weg.
refuse-boards-hangman = Galgenmännchen hat nur ein Spielfeld. Lass `boards` weg oder wähl ein anderes Spiel.
refuse-too-few-for-boards = In der Wortliste sind nicht genug gleich lange Wörter für { $count } Spielfelder frei. Probier weniger Spielfelder, eine andere Wortliste oder eine andere Länge.
refuse-no-such-pack = Die Wortliste finde ich nicht. Nimm einen der Vorschläge, die beim Schreiben aufklappen.
refuse-no-such-length = Die Wortliste hat keine Wörter in dieser Länge. { $count ->
        [0] Lass die Länge weg.
        [1] Lass die Länge weg oder nimm { $last }.
       *[other] Lass die Länge weg oder nimm { $others } oder { $last }.
    }
refuse-only-phrases = Die Wortliste hat nur Ausdrücke aus mehreren Wörtern, also probier sie mit /hangman.
refuse-words-in-race = Diese Wörter stecken alle in einem Rennen in <#{ $channel }> und sind geheim, bis es vorbei ist. Probier eine andere Wortliste oder Länge.
refuse-only-race = Hier läuft kein Spiel, aber ein Rennen! Steig mit **Spielen** ein oder starte nebenher ein Spiel mit /hiddenword.
refuse-race-words = Ein Rennen kann { $least } bis { $most } Wörter haben.
refuse-race-minutes = Ein Rennen kann { $least } bis { $most } Minuten dauern.
refuse-race-pack-too-small = Die Wortliste hat nur { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    } für dieses Spiel und diese Länge, und im Rennen kommt keins zweimal dran. Gib bei `words` weniger an oder probier eine andere Wortliste.
refuse-race-words-in-play = { $count ->
        [0] Alle Wörter der Wortliste sind
        [one] In der Wortliste ist gerade nur { $count } Wort frei. Die übrigen sind
       *[other] In der Wortliste sind gerade nur { $count } Wörter frei. Die übrigen sind
    } wegen eines anderen Rennens oder des Tagesworts geheim. Versuch's danach noch mal oder nimm eine andere Wortliste.
refuse-race-words-in-play-where = Das Rennen läuft in <#{ $channel }>.
refuse-race-unknown = Das Rennen finde ich nicht. Starte ein neues mit /race.
refuse-race-over = Das Rennen ist vorbei. So ging's aus:
refuse-race-full = Das Rennen ist voll, { $most } Leute sind schon dabei! Starte mit /race noch eins in einem anderen Kanal.
refuse-race-erased = Du warst schon in diesem Rennen, bevor du deine Daten gelöscht hast, darum kannst du nicht neu einsteigen. Wir sehen uns beim nächsten!
refuse-race-not-yours-to-end = Früher beenden kann das Rennen nur, wer es gestartet hat oder im Mod-Team ist.
refuse-race-not-yours-to-see = Die kompletten Ergebnisse bekommt nur, wer das Rennen gestartet hat oder die Berechtigung „Server verwalten“ besitzt. Die Plätze stehen in der Tabelle.
refuse-nothing-to-practise = In dem Rennen hat dir kein Wort gefehlt, also gibt's nichts zu üben.
refuse-review-during-race = Keine Spoiler! Ein Rennen in <#{ $channel }> nutzt gerade diese Wortliste. Versuch's noch mal, wenn du dort im Ziel bist oder es vorbei ist.
refuse-challenge-length = Nimm ein Wort mit 3 bis 15 Buchstaben. Bei Galgenmännchen geht auch ein Ausdruck mit bis zu 40 Zeichen.
refuse-challenge-alphabet = Diese Buchstaben bekomme ich auf kein Spielfeld. Bleib bei einem Alphabet und nimm keine Silbenschrift wie Hindi oder Koreanisch.
refuse-clue-length = Die Umschreibung darf höchstens { $most } Zeichen haben.
refuse-clue-holds-word = Die Umschreibung verrät ja das Wort! Formulier sie um oder lass sie weg.
refuse-erased-board = Du hast das heutige Wort schon gespielt, bevor du deine Daten gelöscht hast. Um Mitternacht gibt's ein neues!
refuse-mode-is-fixed = Den Profimodus kannst du nur vor deinem ersten Zug umschalten. Spiel mit /daily weiter und entscheide morgen neu.
refuse-nothing-to-share = Noch nichts zum Teilen da! Spiel erst das Tageswort mit /daily zu Ende.
refuse-no-nudges = Ich habe hier keinen Kanal für Erinnerungen. Wer den Server verwaltet, kann mit /settings show einen für die Tagesergebnisse wählen.
refuse-average-of-other-game = Den Schnitt gibt's nur beim Tageswort. Lass `game` weg, dann siehst du ihn.
refuse-nothing-to-review = Noch nichts zum Analysieren da! Spiel hier ein Spiel zu Ende und probier dann /coach.
refuse-not-manager = Das kann nur jemand mit „Server verwalten“. Stups die Admins mal an!
refuse-server-setting = Die Einstellung gibt's nur auf Servern. Hier kannst du `language`, `timezone` und `board` ändern.
refuse-not-moderator = Das kann nur jemand mit „Nachrichten verwalten“.
refuse-may-not-block = Eine Sperre gilt für den ganzen Server, darum brauchst du „Mitglieder im Timeout“, „Mitglieder kicken“, „Mitglieder bannen“ oder „Server verwalten“. Frag jemanden mit einer dieser Berechtigungen.
refuse-own-block = Ohne „Server verwalten“ kannst du dich nicht selbst entsperren. Frag jemand anderen aus dem Mod-Team.
refuse-nothing-to-cancel = In diesem Kanal läuft kein Spiel, also nutz den Befehl dort, wo es läuft. Ein Rennen stoppst du mit **Beenden** unter seiner Tabelle.
refuse-cooldown-range = Wähl eine Pause von { $least } bis { $most } Sekunden.
refuse-unknown-zone = Die Zeitzone finde ich nicht. Probier's mit deinem Land oder einer Großstadt in der Nähe.
refuse-cannot-post = In dem Kanal kann ich nicht posten: { $problem }. Ich habe nichts geändert.
refuse-daily-phrases = Die Wortliste hat nur Ausdrücke aus mehreren Wörtern, und fürs Tageswort brauche ich einzelne Wörter. Ich habe nichts geändert.
refuse-cannot-give = Die Rolle kann ich dem Champion nicht geben. { $problem } Ich habe nichts geändert.
refuse-cannot-create = Ich konnte die Rolle nicht erstellen. { $problem }
refuse-not-yours-to-create = Für eine neue Rolle brauchst du „Rollen verwalten“. Frag jemanden mit dieser Berechtigung.
refuse-not-yours-to-give = Du kannst nur eine Rolle wählen, die du selbst vergeben dürftest. Dafür brauchst du „Rollen verwalten“ und eine höhere Rolle. Wähl eine niedrigere oder frag die Person, der der Server gehört. Ich habe nichts geändert.
refuse-ping-everyone = Ich pinge nie alle! Wähl eine Rolle für die, die Bescheid wissen wollen. Ich habe nichts geändert.
refuse-missing-permissions = Um hier Spiele zu posten, brauche ich: { $permissions }. Erlaub das meiner Rolle unter Kanal bearbeiten → Berechtigungen (bei einem Thread in seinem Kanal) und versuch's dann noch mal.
refuse-autoplay-minutes = Wähl { $least } bis { $most } Minuten zwischen den Spielen.
refuse-autoplay-stopped = Ich konnte die Spiele nicht starten: { $problem }.
refuse-autoplay-not-running = In dem Kanal ist Autoplay nicht an. /settings show zeigt dir, wo es läuft.
refuse-pack-name = Gib der Wortliste einen anständigen Namen mit bis zu 32 Buchstaben, Ziffern und Bindestrichen.
refuse-pack-name-taken = So heißt schon eine meiner eigenen Wortlisten. Nimm einen anderen Namen.
refuse-too-many-packs = Mehr als { $most } Wortlisten pro Server gehen nicht. Entferne eine oder nimm ihren Namen, um sie zu ersetzen.
refuse-server-packs-full = Damit kämen die Wortlisten dieses Servers über { $most } MiB. Schaff mit /packs remove Platz oder probier eine kürzere. Ich habe nichts geändert.
refuse-bot-packs-full = Mir geht der Platz aus: Die Wortlisten all meiner Server teilen sich { $most } MiB. Räum mit /packs remove auf, probier eine kürzere oder sag der Person Bescheid, die mich hostet. Ich habe nichts geändert.
refuse-download = Ich konnte die Datei nicht von Discord laden und habe nichts geändert. Häng sie noch mal an.
refuse-upload-lapsed = Das gilt nicht mehr: Es ist zu lange her, oder die Wortliste ist inzwischen eine andere. Ich habe nichts geändert. Fang mit /packs add neu an.
refuse-too-long-to-edit = Die Wortliste ist zu lang für ein Formular. Lade sie herunter, ändere die Datei und lade sie mit /packs add wieder hoch.
refuse-file = { $cause } Ich habe nichts geändert.
refuse-not-own-pack = Das ist keine eigene Wortliste dieses Servers. /packs list zeigt dir, welche es gibt.
refuse-unknown = Das sagt mir nichts. Vielleicht hatte ich gerade ein Update, also versuch's noch mal oder schau in /help.

## When an answer is late

answer-busy = Bei mir ist gerade die Hölle los! Es ist nichts verloren, versuch's gleich noch mal.
answer-failed = Ups, da ist bei mir was schiefgegangen. Schau mit /board nach und versuch's dann noch mal.
answer-form-too-late = Sorry, da war ich beim Öffnen zu langsam. Versuch's noch mal!
answer-kept-private = Das siehst nur du, weil es hier eine Pause zwischen Beiträgen gibt. Du kannst es <t:{ $until }:R> teilen.
answer-was-lost = Meine Antwort auf deinen Zug von vorhin ist verloren gegangen. Hier ist sie:
answer-done = Erledigt.
answer-blocked = Hat geklappt, aber AutoMod hat meine Antwort blockiert.

## The terminal

terminal-word-game-prompt = Rate ein Wort oder gib /help ein.
terminal-hangman-prompt = Gib einen Buchstaben, /solve WORT oder /help ein.
terminal-help =
    /board zeigt das ganze Spielfeld.
    /solve WORT rät bei Galgenmännchen das ganze Wort.
    /clue gibt dir nach drei Zügen einen Tipp.
    /giveup beendet dieses Spiel und zeigt das Wort.
    /quit beendet das Programm.
terminal-again = Noch eine Runde? Mit Enter geht's weiter, mit /quit hörst du auf.
terminal-won = Du hast es { $guesses ->
        [1] gleich im ersten Zug
       *[other] in { $guesses } Zügen
    } gelöst.
terminal-board-solved = Spielfeld { $number } gelöst!
terminal-given-up = Vielleicht beim nächsten Mal!
terminal-word-defined = Gesucht war { $word }: { $definition }.
terminal-input-ended = Die Eingabe war zu Ende, bevor das Spiel vorbei war.
terminal-hint-not-letters = Nimm für das Wort und den Zug nur Buchstaben.
terminal-hint-lengths = Das Wort hat { $expected } Buchstaben, der Zug hat { $got }.
terminal-guess-refused = Zug { $number }: { $cause }
terminal-file-refused = Mit { $path } kann ich nichts anfangen: { $cause }
terminal-all-hangman = --all spielt nur die Modi „Klassisch“ und „Echte Wörter“.
terminal-all-no-answers = Es gibt keine Lösungswörter mit { $length } Buchstaben.
terminal-all-title = Lösungswörter: { $answers }, Regeln: { $rules }, Startwort: { $opener }
terminal-all-title-hard = Lösungswörter: { $answers }, Regeln: { $rules }, Profimodus, Startwort: { $opener }
terminal-all-games = mit { $guesses }: { $games }
terminal-all-total = Züge insgesamt: { $total }, im Schnitt { $average }

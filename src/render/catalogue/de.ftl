### Every sentence that a player reads, in German. Translated by a model; en.ftl has the notes.

## Names

rules-classic = klassisch
rules-counted = streng
difficulty-easy = leicht
difficulty-medium = mittel
difficulty-hard = schwer
board-style-picture = Bild
board-style-text = Text
category-daily = Tageswort
category-classic = Klassisch
category-counted = Streng
category-hangman = Galgenmännchen
period-week = diese Woche
period-last-week = letzte Woche
period-month = dieser Monat
period-all = gesamt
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

command-hiddenword = Starte ein Wortspiel, bei dem hier alle mitraten können
command-hiddenword-rules = Was als Tipp gilt und wie viele Versuche es gibt
command-hiddenword-length = Buchstaben im Wort (Standard: 5)
command-hiddenword-tries = Wie viele Versuche der Kanal hat
command-hangman = Starte Galgenmännchen für alle hier
command-hangman-difficulty = leicht: 5 Buchstaben. mittel: 7. schwer: 9 und ein Leben weniger
command-challenge = Versteck ein eigenes Wort und lass die anderen raten
command-challenge-game = Welches Spiel sie spielen
command-challenge-tries = Wie viele Versuche sie haben, bei Galgenmännchen wie viele Leben
command-guess = Rate beim Spiel in diesem Kanal mit
command-guess-word = Ein Wort, bei Galgenmännchen ein Buchstabe
command-solve = Rate bei Galgenmännchen das ganze Wort; ein falsches kostet ein Leben
command-solve-word = Das Wort oder der Ausdruck
command-board = Zeig das Spiel in diesem Kanal noch mal an
command-giveup = Beende das Spiel in diesem Kanal und deck das Wort auf
command-daily = Dein privates Spielfeld für das Tageswort
command-daily-word = Dein Tipp für das Tageswort
command-daily-hard = Jeder Tipp muss alle Hinweise nutzen; nur vor dem ersten Tipp wählbar
command-race = Starte ein Rennen: Alle raten dieselben Wörter, auf eigenen Spielfeldern
command-race-words = Wie viele Wörter (Standard: 1)
command-race-minutes = Dauer in Minuten (Standard: 5); ein Tag hat 1440, eine Woche 10080
command-stats = Spiele, Siege, Serien und Punkte
command-stats-player = Von wem (Standard: von dir)
command-leaderboard = Wer hier die meisten Punkte hat
command-leaderboard-period = Zeitraum (Standard: diese Woche)
command-leaderboard-page = Welche zehn Plätze (Standard: die ersten zehn)
command-coach = Lass das letzte beendete Spiel hier analysieren, nur für dich sichtbar
command-coach-game = Welches Spiel (Standard: das zuletzt beendete)
command-privacy = Deine Daten
command-privacy-export = Hol dir eine Datei mit allem, was dieser Bot über dich speichert
command-privacy-delete = Lösche alles, was dieser Bot über dich speichert
command-settings = Die Einstellungen dieses Servers oder, in einer Direktnachricht, deine Sprache
command-settings-show = Zeig die Einstellungen dieses Servers an
command-settings-set = Ändere die Einstellungen dieses Servers
command-settings-set-language = Die Sprache meiner Nachrichten, der Standardwörter und des Tagesworts
command-settings-set-rules = Die Regeln, wenn bei /hiddenword keine gewählt sind
command-settings-set-pack = Die Wortliste, wenn für ein Spiel keine gewählt ist
command-settings-set-board = Spielfelder als Bild oder als Text
command-settings-set-cooldown = Sekunden zwischen den Tipps eines Mitglieds und zwischen seinen anderen Beiträgen; 0 = aus
command-settings-set-family = Nicht nur diskriminierende, sondern auch obszöne Tipps, Challenges und Umschreibungen ablehnen
command-settings-set-timezone = Zeitzone für das neue Tageswort um Mitternacht; gib eine Stadt ein
command-settings-set-recap = Kanal für Wort und Ergebnisse von gestern, die Top 3 der Woche und die Erinnerung
command-settings-set-reminder = Eine Rolle, die im Rückblick-Kanal gepingt wird, wenn das neue Tageswort da ist
command-settings-set-champion = Eine Rolle, die jeweils an den Champion der Woche geht
command-settings-set-daily = Die Wortliste für das Tageswort
command-settings-set-clear = Eine Einstellung auf den Standard zurücksetzen
command-autoplay = Lass mich in diesem Kanal von selbst Spiele starten
command-autoplay-start = Poste hier jetzt ein Spiel und weitere, solange jemand mitspielt
command-autoplay-start-every = Minuten zwischen den Spielen (Standard: 60); bei 0 kommt das nächste, sobald eins endet
command-autoplay-start-ping = Eine Rolle, die bei einem neuen Spiel gepingt wird, höchstens einmal pro Stunde
command-autoplay-stop = Keine Spiele mehr in diesem Kanal posten
command-packs = Die Wortlisten dieses Servers
command-packs-add = Füge eine eigene Wortliste für diesen Server hinzu oder ersetze eine
command-packs-add-name = Wie sie heißen soll
command-packs-add-file = Text oder CSV: pro Zeile ein Wort oder Ausdruck, dahinter auf Wunsch eine Umschreibung
command-packs-add-guesses = Weitere Wörter, die als Tipp gelten; ohne diese Datei gelten beliebige Buchstaben
command-packs-add-language = Bestimmt Alphabet und Akzente (Standard: wird aus der Datei erkannt)
command-packs-list = Zeig die Wortlisten, die hier spielbar sind
command-packs-remove = Entferne eine Wortliste dieses Servers
command-packs-remove-name = Welche Wortliste
command-moderate = Geh gegen Missbrauch vor oder leere die Rangliste
command-moderate-cancel = Brich das Spiel in diesem Kanal ab und entferne es, ohne das Wort zu zeigen
command-moderate-block = Sperre ein Mitglied: Es kann hier über diesen Bot weder spielen noch posten
command-moderate-unblock = Lass ein gesperrtes Mitglied wieder mitspielen
command-moderate-player = Welches Mitglied
command-moderate-reset = Setz die Wertung eines Mitglieds zurück oder starte eine neue Saison für alle
command-moderate-reset-player = Von wem (Standard: von allen)
command-help = So geht's
option-game = Welches Spiel
option-hard = Jeder Tipp muss alle Hinweise nutzen
option-pack = Ein Thema (englische Wörter) oder eine Wortliste dieses Servers
option-evil = Das Wort ändert sich ständig, um dir zu entwischen, aber jeder Hinweis bleibt wahr
option-category = Nur dieses Spiel
choice-classic = Beliebige Buchstaben, beliebig viele Versuche (klassisch)
choice-counted = Echte Wörter, sechs Versuche (streng)
choice-hangman = Galgenmännchen, Buchstabe für Buchstabe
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
button-try-again = Neuer Versuch
button-send-anyway = Trotzdem senden
button-change-guess = Ändern
button-send-to-daily = Beim Tageswort
button-send-to-race = Im Rennen
button-send-to-channel = In diesem Kanal
button-how-to-play = So geht's
button-give-up = Aufgeben
button-confirm-give-up = Ja, aufgeben
button-share = Teilen
button-review = Analyse
button-review-daily = Mein Tageswort analysieren
button-share-score = Bewertung teilen
button-play-again = Noch mal spielen
button-new-challenge = Neue Challenge
button-easy = Leicht
button-medium = Mittel
button-hard = Schwer
button-earlier-guesses = Frühere Tipps
button-later-guesses = Spätere Tipps
button-play-pack = Damit spielen
button-play-pack-as-hangman = Als Galgenmännchen spielen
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
menu-language = Wähl eine Sprache…
menu-race-words = Ein Wort mit dem Coach analysieren…
menu-letters = Wähl einen Buchstaben: { $first } bis { $last }

## The menu

menu-play = Weitere Spiele…
play-classic = Beliebige Buchstaben
play-classic-about = Rate, was du willst und so oft du willst
play-counted = Sechs Versuche
play-counted-about = Nur echte Wörter
play-hard = Sechs Versuche, Profimodus
play-hard-about = Jeder Tipp muss alle Hinweise nutzen
play-long = Ein längeres Wort
play-long-about = Sieben Buchstaben, sechs Versuche
play-hangman = Galgenmännchen
play-hangman-about = Buchstabe für Buchstabe
play-daily = Tageswort
play-daily-about = Das heutige Wort des Servers, auf deinem eigenen Spielfeld
play-race = Rennen
play-race-about = Ein Wort in fünf Minuten, alle auf eigenen Spielfeldern
play-evil = Fieses Wort
play-evil-about = Das Wort ändert sich ständig, um dir zu entwischen
play-evil-hangman = Fieses Galgenmännchen
play-evil-hangman-about = Es weicht deinen Buchstaben aus, dafür hast du mehr Leben
play-challenge = Challenge für den Kanal
play-challenge-about = Versteck ein eigenes Wort
play-challenge-hangman = Galgenmännchen-Challenge
play-challenge-hangman-about = Versteck ein Wort oder einen Ausdruck
play-theme = Thema: { $name }
play-packs = Alle Wortlisten
play-packs-about = Alle Themen und Listen dieses Servers, für beide Spiele
menu-packs = Wähl die Wörter für ein neues Spiel in diesem Kanal.
menu-packs-hiddenword = HiddenWord spielen mit…
menu-packs-hangman = Galgenmännchen spielen mit…

## Forms

form-guess = Dein Tipp: { $known }
form-daily = Tageswort: { $known }
form-found = Mit { $letters }
form-ruled-out = Ohne { $letters }
form-solve = Lösung (ein Fehler kostet ein Leben)
form-challenge = Versteck ein Wort
form-challenge-word = Ein Wort mit { $least } bis { $most } Buchstaben
form-challenge-phrase = Wort oder Ausdruck (bis zu { $most } Zeichen)
form-challenge-clue = Eine Umschreibung (optional)

## Around a board

title-hiddenword = HiddenWord
title-hangman = Galgenmännchen
title-daily = Tageswort · { $date }
title-race-word = { $words ->
        [1] Rennen
       *[other] Rennen · Wort { $number } von { $words }
    }
title-hard = Profimodus
title-evil = fies
word-length = { $count ->
        [one] { $count } Buchstabe
       *[other] { $count } Buchstaben
    }
rule-classic = Buchstabe = richtige Stelle · `+` = irgendwo im Wort · `*` = nicht im Wort. Ein wiederholter Buchstabe wird jedes Mal markiert.
rule-counted = Buchstabe = richtige Stelle · `+` = woanders im Wort · `*` = nicht im Wort. Ein wiederholter Buchstabe wird nur so oft markiert, wie er im Wort vorkommt.
rule-classic-shapes = 🟦 Buchstabe = richtige Stelle · 🟠 `+` = irgendwo im Wort · `*` oder keine Form = nicht im Wort. Ein wiederholter Buchstabe wird jedes Mal markiert.
rule-counted-shapes = 🟦 Buchstabe = richtige Stelle · 🟠 `+` = woanders im Wort · `*` oder keine Form = nicht im Wort. Ein wiederholter Buchstabe wird nur so oft markiert, wie er im Wort vorkommt.
rule-hangman = Rate Buchstabe für Buchstabe. Ein falscher kostet ein Leben, ein falsches Wort auch.
note-evil = Fies: Ich tausche das Wort ständig aus, um dir zu entwischen, aber jeder Hinweis bleibt wahr.
note-hard = Profimodus: Lass richtig platzierte Buchstaben stehen und verwende alle gefundenen wieder.
note-any-letters = Beliebige Buchstaben sind erlaubt: Dieses Spiel hat kein Wörterbuch.
board-pack = Wortliste: { $name }
board-clue = Gesucht: { $clue }
board-challenger = eine Challenge von { $player }
board-replaced-expired = Das letzte Spiel hier ist abgelaufen. Das Wort war { $word }.
tries-left = { $count ->
        [one] Noch { $count } Versuch
       *[other] Noch { $count } Versuche
    }
lives-left = Noch { $count } Leben
move-guess = { $player } rät **{ $guess }**: { $hint }
move-hit = { $player } rät **{ $guess }**, Treffer: { $mask }
move-miss = { $player } rät **{ $guess }**, daneben: { $mask }
ask-give-up = Aufgeben? Das beendet das Spiel für alle und deckt das Wort auf.
ask-daily-or-channel = Du bist gerade beim Tageswort, und einen Tipp in diesem Kanal sehen alle. Wo willst du **{ $guess }** raten?
ask-daily = In diesem Kanal läuft kein Spiel, aber du bist gerade beim Tageswort. Willst du **{ $guess }** dort raten?
ask-race-or-channel = Du bist mitten in einem Rennen, und einen Tipp in diesem Kanal sehen alle. Wo willst du **{ $guess }** raten?
ask-race = Das Spiel in diesem Kanal ist gerade zu Ende gegangen, aber du bist mitten in einem Rennen. Willst du **{ $guess }** dort raten?
ask-race-or-daily = Du spielst gerade ein Rennen und das Tageswort. Wo willst du **{ $guess }** raten?
ask-give-up-race-word = Dieses Wort aufgeben? Es zählt dann als nicht gelöst, und du kannst es nicht nachholen.
ending-won = 🎉 { $player } hat es { $guesses ->
        [1] mit dem ersten Tipp
       *[other] mit { $guesses } Tipps
    } gelöst!
ending-out-of-tries = Keine Versuche mehr.
ending-out-of-lives = Keine Leben mehr.
ending-given-up = { $player } hat aufgegeben.
ending-expired = Dieses Spiel ist abgelaufen.
ending-word = Das Wort war { $word }.
ending-look-up = { $word } im Wiktionary
ending-points = Punkte: { $credits }
ending-points-unranked = Punkte (nicht für die Rangliste): { $credits }
ending-limit = { $players } { $count ->
        [one] hat
       *[other] haben
    } das heutige Limit an gewerteten Punkten ({ $most }) erreicht. Bis morgen zählt nur noch das Tageswort für die Rangliste.
ending-setter = Diese Challenge kam von { $player }.
ending-cancelled = Die Moderation hat dieses Spiel abgebrochen.

## Labels

text-board-left = Übrig
text-board-found = Drin
text-board-missed = Falsch
text-board-wrong-word = Nicht

## Words drawn in pictures

picture-won = Beim { $guesses }. Tipp gelöst!
picture-out-of-tries = Keine Versuche mehr
picture-out-of-lives = Keine Leben mehr
picture-given-up = Aufgegeben
picture-expired = Abgelaufen
picture-next-guess = Tipp { $number }
picture-guesses-shown = Tipps { $first } bis { $last }
picture-missed = Falsch
picture-played = gespielt
picture-solved = gelöst
picture-wins = gewonnen
picture-streak = Serie
picture-best-streak = Rekord
picture-points = Punkte
picture-guesses-needed = benötigte Tipps
picture-race = { $words ->
        [one] Rennen
       *[other] Rennen · { $words } Wörter
    }
picture-race-over = Endstand
picture-no-racers = Noch niemand dabei
picture-other-racers = { $count } weitere, nach gelösten Wörtern
picture-racer = Mitglied

## A board's picture

alt-solved = Gelöst. Das Wort war { $word }.
alt-not-solved = Nicht gelöst. Das Wort war { $word }.
alt-progress = Wort bisher: { $known }. Übrige Buchstaben: { $untried }.
alt-blank = Lücke
alt-space = Leerzeichen
alt-missed = Falsch: { $letters }.
alt-figure = Das Männchen hat { $parts } von { $all } Teilen.
alt-guess = Tipp { $number }, { $guess }: { $marks }.
alt-in-place = { $letters } an richtiger Stelle
alt-elsewhere = { $letters } woanders
alt-absent = { $letters } nicht im Wort
alt-racer = Platz { $place }, { $name }: { $solved } von { $words } gelöst.
alt-racer-marks = Letzter Tipp: { $in_place } an richtiger Stelle, { $elsewhere } woanders.

## The daily word

daily-streak = { $days ->
        [0] Gerade keine Serie
        [one] 🔥 Serie: { $days } Tag
       *[other] 🔥 Serie: { $days } Tage
    } (Rekord: { $best }).
daily-next = Nächstes Wort { $when }.
daily-next-is-out = Das nächste Wort ist da: /daily.
recap-title = **Das Wort vom { $date } war** { $word } · { $players ->
        [one] { $players } Person
       *[other] { $players } Personen
    }
recap-streak = { $days ->
        [0] Niemand hat es gefunden, also hat dieser Server gerade keine Serie
        [one] 🔥 Serie dieses Servers: { $days } Tag
       *[other] 🔥 Serie dieses Servers: { $days } Tage
    } (Rekord: { $best }).
recap-best = 👑 Tagesbestleistung: { $score } { $players }
recap-notice = Ich poste hier immer nach Mitternacht die Ergebnisse des Tagesworts und montags die Top 3 der Woche.
reminder = { $role } Das Tageswort vom { $date } ist da.
week-title = **Top 3 der Woche vom { $date }**
week-place = { $place ->
        [1] 🥇
        [2] 🥈
       *[3] 🥉
    } { $players } · { $points }
players = { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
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
        [one] Mit **Spielen** bekommst du ein Spielfeld, das nur du siehst. Es gewinnt, wer die wenigsten Tipps braucht; danach zählt die Zeit ab dem eigenen Start.
       *[other] Mit **Spielen** bekommst du ein Spielfeld, das nur du siehst. Es gewinnt, wer die meisten Wörter löst; danach zählen die Tipps für diese Wörter, dann die Zeit ab dem eigenen Start.
    }
race-notice = { $starter } hat dieses Rennen gestartet und kann, wie auch die Serververwaltung, alle Ergebnisse pro Person und Wort herunterladen: gelöst oder nicht, Zahl der Tipps und Zeit.
race-notice-no-starter = Die Serververwaltung kann alle Ergebnisse pro Person und Wort herunterladen: gelöst oder nicht, Zahl der Tipps und Zeit.
race-guesses = { $count ->
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
race-others = …und { $count } weitere
race-moved = Die Tabelle steht jetzt weiter unten.
race-won = 🏆 { $player } gewinnt!
race-tied = 🏆 Unentschieden!
race-nobody-solved = Niemand hat ein Wort gelöst.
race-nobody-played = Niemand hat mitgespielt.
race-words = { $count ->
        [one] Das Wort war { $words }.
       *[other] Die Wörter: { $words }
    }
race-blocked = AutoMod hat auf diesem Server die Tabelle des Rennens blockiert. Die Buttons funktionieren trotzdem.
race-cannot-post = ⚠️ Solange mir die Serververwaltung hier nicht „Kanal anzeigen“ und „Nachrichten senden“ erlaubt, wird die Tabelle vielleicht nicht aktualisiert, und ich kann den Endstand nicht posten. Die Buttons funktionieren trotzdem.
race-already-open = Hier läuft schon ein Rennen. Mach mit oder starte ein neues, wenn es vorbei ist.
race-ended = Du hast das Rennen beendet. Der Endstand erscheint gleich im Kanal.
race-board-ends = Das Rennen endet { $when }. Falls dieses Spielfeld verschwindet, holst du es mit **Spielen** zurück.
board-out-of-date = Das Spielfeld war veraltet, darum wurde dort nichts gewertet. Das ist dein aktueller Stand:
race-finished = 🏁 Du bist im Ziel: **{ $score }**. Die Tabelle zeigt, wie es bei den anderen läuft.
race-own-place = Du bist auf **Platz { $place }** von { $players }: { $score }
race-not-joined = Du hast bei diesem Rennen nicht mitgespielt, also gibt es für dich nichts zu analysieren.
race-results = Die Ergebnisse pro Person und Wort:
race-results-so-far = Die bisherigen Ergebnisse pro Person. Die Wörter bleiben geheim, bis das Rennen vorbei ist.
race-results-alt = Die Ergebnisse des Rennens als Tabellendatei
race-results-not-attached = Die Datei ließ sich hier nicht anhängen. Bitte die Serververwaltung, mir in diesem Kanal „Dateien anhängen“ zu erlauben.

## The spreadsheet

column-player = Name
column-discord-id = Discord-ID
column-place = Platz
column-word-number = Wortnummer
column-word = Wort
column-solved = Gelöst
column-guesses = Tipps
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
stats-no-games = { $player } hat hier noch kein Spiel beendet.
stats-not-that-game = { $player } hat hier noch kein solches Spiel beendet.
stats-figures = **{ $game }**: { $played } gespielt · { $rate } % gelöst · { $wins } · Serie { $streak } (Rekord: { $best }) · { $points }
stats-chart-title = { $game }: benötigte Tipps
stats-alt = { $game }, gelöste Spiele nach benötigten Tipps: { $bars }.
stats-alt-bar = { $games }-mal mit { $guesses }
leaderboard-title = **Rangliste · { $game } · { $period }**
leaderboard-all-games = Alle Spiele
leaderboard-you = { $line } ← du
leaderboard-page = Seite { $page } von { $pages }
leaderboard-not-ranked = { $player } steht noch nicht in der Rangliste; /help verrät, welche Spiele zählen.

## The coach

review-score = Bewertung vom Coach: { $score }/100
review-title = Analyse zu { $word } · { $game }
review-shared-won = { $game } · gelöst mit { $guesses ->
        [one] { $guesses } Tipp
       *[other] { $guesses } Tipps
    } · geteilt von { $player }
review-shared-lost = { $game } · nicht gelöst · geteilt von { $player }
review-hit = Treffer
review-miss = daneben
review-solved = { $before ->
        [1] Gelöst, mit dem letzten möglichen Wort.
       *[other] Gelöst, als noch { $before } Wörter möglich waren.
    }
review-solved-unlisted = Gelöst.
review-not-narrowed = { $count ->
        [0] Es war kein Wort mehr übrig, das ich kenne.
        [1] Es war schon vorher nur ein Wort möglich.
       *[other] Keins der { $count } möglichen Wörter ausgeschlossen.
    }
review-could-have-won = Das passte zu allen Hinweisen, hätte also das Wort sein können.
review-narrowed = Mögliche Wörter von { $before } auf { $after } eingegrenzt.
review-narrowed-to-few = Mögliche Wörter von { $before } auf { $after } eingegrenzt: { $words }
review-excellent = Eine ausgezeichnete Wahl.
review-good = Eine gute Wahl.
review-fair = Eine ordentliche Wahl.
review-weak = Eine schwache Wahl.
review-wasted = Eine schlechte Wahl.
review-gamble = Hoch gepokert und gewonnen.
review-very-lucky = Beim Hinweis war viel Glück dabei.
review-lucky = Beim Hinweis war Glück dabei.
review-unlucky = Beim Hinweis war Pech dabei.
review-defined = { $word } ({ $definition })
review-advice = Ein stärkerer Tipp: { $word }.
review-advice-evil = { $most ->
        [0] { $word } hätte gewonnen.
        [one] { $word } hätte höchstens { $most } Wort übrig gelassen.
       *[other] { $word } hätte höchstens { $most } Wörter übrig gelassen.
    }
review-best-letter = Die beste Wahl.
review-better-letter = { $letter } wäre besser gewesen: Es steckt in { $before ->
        [1] diesem Wort
       *[other] { $most } der { $before } Wörter
    }.
review-best-move = Bester Zug: Nr. { $number }, { $guess }.
review-coach-guesses = Ich hätte { $moves } gespielt ({ $count ->
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }).
review-coach-misses = Ich hätte { $moves } gespielt ({ $count } Fehler).
review-evil = Das Wort ist diesen Tipps ständig ausgewichen und hätte das auch bei meinen getan. Darum kann ich dir keinen Weg zum Sieg zeigen.
review-unlisted = Dieses Wort steht in keiner meiner Listen, darum kann ich die Tipps nicht bewerten. Gezählt sind nur Wörter, die ich kenne.
review-rare-words = Seltenere Wörter, die noch besser sind: { $words }.
review-about-score = 100 heißt: Jeder Tipp war so gut wie mein bester Vorschlag. Glück zählt nicht.
review-accepted = Dieses Wort würde ich selbst nicht verstecken, darum habe ich alle erlaubten Wörter als möglich gezählt.
review-sampled = Diese Liste ist sehr lang, darum sind die Bewertungen anhand einer Stichprobe geschätzt.
review-too-long = Dieses Spiel war zu lang, um jeden Tipp zu bewerten.

## Help

help =
    { "**HiddenWord**" }: Der Bot versteckt ein Wort, und alle hier raten mit /guess.
    Jeder Hinweis zeigt den Buchstaben (im Bild ein Quadrat 🟦), wenn er richtig steht, `+` (Kreis 🟠), wenn er woanders im Wort steckt, und `*` (keine Form), wenn er nicht vorkommt. Ist das Wort KRAFT, ergibt KARTE `K+++*`.
    Los geht's per Button, im Menü unten oder per Befehl:
    - /hiddenword startet ein Spiel: beliebige Buchstaben ohne Limit (*klassisch*) oder echte Wörter in sechs Versuchen (*streng*).
    - /hangman geht Buchstabe für Buchstabe; /solve rät das ganze Wort.
    - /challenge versteckt dein eigenes Wort.
    - Die Option `pack` wählt ein Thema (englisch) oder eine Wortliste des Servers. Mit `evil` weicht dir das Wort ständig aus.
    - /coach bewertet das letzte Spiel oder dein Tageswort, Tipp für Tipp.
    - /board zeigt das Spiel noch mal, /giveup beendet es.
    - /daily ist das Tageswort für den ganzen Server; dein Spielfeld siehst nur du.
    - /race gibt allen dieselben Wörter, auf eigenen Spielfeldern.
    - /stats zeigt deine Statistik, /privacy exportiert oder löscht sie.
help-points =
    { "**Punkte**" } gibt es nur für gelöste Spiele. Wer löst, bekommt { $solve } Punkte und den Sieg; weitere { $discoveries } teilen sich alle, die mit echten Wörtern als Erste Buchstaben gefunden haben. Länge und Versuche sind egal.
    Von diesen Punkten zählen pro Tag bis zu { $most }, egal wie oft du mitspielst.
    Das Tageswort bringt am meisten: { $daily } Punkte, dazu { $spare } für jeden übrigen Versuch.
help-ranks = **Plätze** in /leaderboard gehen nach Punkten, die Woche beginnt montags; wer sie gewinnt, bekommt einen Titel in /stats. Nicht gewertet werden Rennen, Challenges, fiese Spiele und Wortlisten unter { $least } Wörtern, etwa die Themen; das Tageswort zählt mit jeder Liste.
help-goal = Finde das versteckte Wort; alle hier können mitraten.
help-classic = Drück auf **Raten** und gib beliebige Buchstaben ein, so viele, wie das Wort hat.
help-counted = Drück auf **Raten** und gib ein echtes Wort in der richtigen Länge ein.
help-hangman = Wähl einen Buchstaben aus einem Menü oder drück auf **Lösen**, wenn du das Wort weißt.
help-hangman-picture = Mit jedem Fehler wächst das Männchen. Ist es komplett, ist das Spiel verloren.

## Privacy

privacy-export = Alles, was ich über dich speichere, von allen Servern:
privacy-export-alt = Deine Namen, Spiele, Züge und Ergebnisse
privacy-export-not-attached = Die Datei ließ sich hier nicht anhängen. Versuch es in einer Direktnachricht an mich oder frag die Person, die mich betreibt.
privacy-ask-delete = Deinen gespeicherten Namen, deine Statistiken, Serien, Punkte, Titel und deine Spielfelder aus Tageswort und Rennen auf allen Servern löschen? Das lässt sich nicht rückgängig machen. Deine Tipps in gemeinsamen Spielen bleiben, lassen sich dir aber nicht mehr zuordnen. Damit niemand ein schon bekanntes Wort spielt, merke ich mir zwei Tage lang, dass du gerade ein Tageswort gespielt hast. Dass du eine Challenge gestellt oder an einem Rennen teilgenommen hast, merke ich mir bis zu deren Ende. Auch eine Sperre durch die Moderation bleibt, und eine Rolle, die ich dir gegeben habe, merke ich mir, bis ich sie zurückgenommen habe.
privacy-deleted = Deine Daten wurden gelöscht.

## Settings

settings = **Einstellungen**
    language (Sprache): { $language }
    rules (Regeln): { $rules }
    pack (Wortliste): { $pack }
    board (Spielfeld): { $board }
    cooldown (Wartezeit): { $cooldown ->
        [0] aus
        [one] { $cooldown } Sekunde
       *[other] { $cooldown } Sekunden
    }
    family (familienfreundlich): { $family }
    timezone (Zeitzone): { $zone } · { $time } (nächstes Tageswort { $when })
    daily: { $daily } (die Wortliste für das nächste Tageswort)
    recap (Rückblick): { $recap }
    reminder (Erinnerung): { $reminder }
    champion (Wochensieg): { $champion }
    Ändere sie mit /settings set; die Option `clear` setzt eine zurück.
settings-on = an
settings-off = aus
settings-recap-stopped = { $channel } ⚠️ gestoppt: { $problem }. Leg den Kanal neu fest, damit es weitergeht.
settings-autoplay = **Autoplay**: { $count ->
        [0] aus. Nutze /autoplay start in einem Kanal, dann poste ich dort Spiele.
        [one] { $count } Kanal
       *[other] { $count } Kanäle
    }
settings-autoplay-stopped = { $channel } ⚠️ gestoppt: { $problem }. Nutze dort /autoplay start, damit es weitergeht.
settings-autoplay-gone = { $channel } ⚠️ gestoppt: { $problem }.
settings-others = …und { $count ->
        [one] { $count } weiterer
       *[other] { $count } weitere
    }.
settings-races = **Laufende Rennen**
settings-warning = { $value } ⚠️ { $problem }
settings-champion-retry = { $problem } Ich versuche es alle paar Stunden erneut, oder wenn du `champion` festlegst.
settings-champion-unchecked = ⚠️ Kanäle, die ich nicht sehe, kann ich nicht prüfen. Achte bitte darauf, dass { $role } in keinem davon moderieren darf.
settings-needs-recap = Die Erinnerung erscheint im Kanal für `recap`, also leg auch den fest.
role-gone = Diese Rolle gibt es nicht mehr. Wähl eine andere.
role-automatic = Diese Rolle haben alle, oder sie gehört zu einer App oder einem Abo. Erstell dafür eine neue unter Servereinstellungen → Rollen.
role-has-powers = Diese Rolle hat Berechtigungen, die nicht alle haben, und die sollte kein Spiel verteilen. Entferne sie unter Servereinstellungen → Rollen oder erstell eine neue Rolle.
role-has-channel-powers = In einem Kanal darf diese Rolle moderieren, und das sollte kein Spiel verteilen. Nimm die Rolle aus den Berechtigungen des Kanals oder erstell eine neue.
role-no-permission = Ich brauche „Rollen verwalten“. Schalte das für meine Rolle unter Servereinstellungen → Rollen ein oder füg mich über meinen Einladungslink neu hinzu.
role-too-high = Diese Rolle steht nicht unter meiner. Zieh meine Rolle unter Servereinstellungen → Rollen darüber.
role-two-factor = Dieser Server verlangt Zwei-Faktor-Authentifizierung. Wer mich betreibt, muss sie für den Account einschalten, dem ich gehöre.
role-refused = Discord hat mich die Rolle nicht weitergeben lassen. Meine Rolle braucht unter Servereinstellungen → Rollen „Rollen verwalten“ und muss über ihr stehen.
role-not-mentionable = Meine Pings an diese Rolle erreichen niemanden, bis du unter Servereinstellungen → Rollen allen erlaubst, sie zu erwähnen.
stop-asked = Die Serververwaltung hat es beendet
stop-pack-gone = Die Wortliste wurde entfernt
stop-no-words = Die Wortliste hat kein Wort mehr für dieses Spiel und diese Länge
post-channel-gone = Den Kanal gibt es nicht mehr
post-no-permission = Ich brauche dort „Kanal anzeigen“ und „Nachrichten senden“, in einem Thread „Nachrichten in Threads senden“
post-thread-closed = Der Thread ist archiviert oder gesperrt
post-wrong-channel-kind = In solchen Kanälen gibt es keine Nachrichten
post-automod = AutoMod blockiert auf diesem Server meine Beiträge
post-refused = Discord hat den Beitrag abgelehnt; vielleicht ist der Kanal gesperrt oder wird von AutoMod gefiltert

## Choosing a language

language-offer = Ich kann auf diesem Server auf Deutsch spielen: die Wörter, das Tageswort und alles, was ich sage.
language-switched = Hier wird ab jetzt auf Deutsch gespielt. Das Tageswort wechselt mit, aber erst morgen, falls beim heutigen schon jemand geraten hat. Serien laufen weiter. Ändern lässt sich das mit /settings set.
language-direct = Wir spielen hier auf Deutsch. Wenn du eine andere Sprache wählst, wechselt das Tageswort mit, aber erst morgen, falls du beim heutigen schon geraten hast.

## Autoplay

autoplay-started = Autoplay ist hier an: { $schedule }
    Solange niemand mein letztes Spiel gespielt hat, poste ich kein neues. Mit /autoplay stop ist Schluss.
autoplay-every = { $minutes ->
        [0] ein Spiel nach dem anderen
        [one] jede Minute ein Spiel
       *[other] alle { $minutes } Minuten ein Spiel
    }
autoplay-pings = pingt { $role }
autoplay-first-on-its-way = Das erste Spiel ist unterwegs. Nimmt Discord es nicht an, versuche ich es weiter, oder /settings show verrät, woran es liegt.
autoplay-first-waiting = Hier läuft gerade ein Spiel. Mein erstes kommt, wenn es endet oder liegen bleibt.
autoplay-stopped = Autoplay ist hier aus. Ein laufendes Spiel kann noch zu Ende gespielt werden.
autoplay-ping = { $role } Ein neues Spiel wartet.
autoplay-blocked = Ein neues Spiel wartet, aber AutoMod hat auf diesem Server das Spielfeld blockiert. Du kannst es trotzdem spielen.

## Discord's names

permission-view-channel = Kanal anzeigen
permission-send-messages = Nachrichten senden
permission-send-in-threads = Nachrichten in Threads senden
permission-attach-files = Dateien anhängen

## Moderation

moderate-cancelled-challenge = Abgebrochen. { $player } hatte { $word } versteckt.
moderate-cancelled-drawn = Abgebrochen. { $player } hatte es gestartet, und ich hatte { $word } gezogen.
moderate-cancelled-scheduled = Abgebrochen. Autoplay hatte es gestartet, und ich hatte { $word } gezogen.
moderate-taken-down = Das neueste Spielfeld ist entfernt, und keine Statistik hat sich geändert. Frühere Nachrichten des Spiels bleiben stehen; prüf also, ob welche gelöscht werden müssen.
moderate-not-taken-down = Keine Statistik hat sich geändert, aber **ich konnte das Spielfeld nicht entfernen**: Bitte lösch die Nachricht selbst. Vielleicht fehlt mir hier „Kanal anzeigen“.
moderate-blocked = { $player } kann auf diesem Server nicht mehr über mich spielen oder posten und ist in der Rangliste ausgeblendet. Läuft noch ein Spiel dieser Person, beendest du es mit /moderate cancel. /moderate unblock hebt die Sperre auf.
moderate-unblocked = { $player } kann hier spielen und behält die bisherige Wertung.
moderate-ask-reset = Punkte und Siege von { $player } aus allen Ranglisten hier löschen und die Wochentitel aberkennen? Das lässt sich nicht rückgängig machen. Persönliche Statistiken und Serien bleiben.
moderate-ask-season = Eine neue Saison starten? Das leert alle Ranglisten hier und lässt sich nicht rückgängig machen. Persönliche Statistiken und Serien bleiben.
moderate-reset = Die Wertung von { $player } ist zurückgesetzt.
moderate-season = Eine neue Saison hat begonnen, und die Rangliste ist leer.

## Packs

packs-list = **Von diesem Server** ({ $count } von { $most }): { $count ->
        [0] noch keine; füg eine mit /packs add hinzu
       *[other] { $own }
    }
    { "**Für alle Server**" }: { $shared }
pack-removed = Die Wortliste ist entfernt. Ein Spiel, das sie gerade nutzt, läuft weiter.
pack-added = `{ $name }` hat { $entries ->
        [one] { $entries } Eintrag
       *[other] { $entries } Einträge
    } und { $clues ->
        [one] { $clues } Umschreibung
       *[other] { $clues } Umschreibungen
    }, in der Sprache `{ $language }`.
pack-any-letters = Die Liste hat keine Datei mit erlaubten Tipps, also gelten beliebige Buchstaben.
pack-examples = Prüf, ob diese Einträge so gemeint waren:
pack-guesses = { $count ->
        [0] Bei strengen Regeln gelten nur Wörter aus der Liste als Tipp.
        [one] Die Liste erlaubt { $count } weiteren Tipp.
       *[other] Die Liste erlaubt { $count } weitere Tipps.
    }
pack-skipped = { $count } übersprungen ({ $reason }): { $count ->
        [one] Zeile
       *[other] Zeilen
    } { $lines }
pack-duplicates = { $count ->
        [one] { $count } Duplikat
       *[other] { $count } Duplikate
    } übersprungen.
pack-ranked = Spiele damit zählen für die Rangliste.
pack-unranked = Spiele damit zählen nicht für die Rangliste; dafür braucht es { $least } Wörter.
pack-language-guessed = Falls die Sprache nicht stimmt, füg die Liste noch mal mit der Option `language` hinzu.
skip-title = sieht aus wie eine Überschrift; ist die erste Zeile ein Ausdruck, setz die Zeile `word` darüber
skip-encoding = falsch codiertes Sonderzeichen; speichere die Datei als UTF-8
skip-markup = Markup, Code oder lose Sonderzeichen
skip-number = lose Zahl neben dem Wort
skip-joined-signs = Schrift, deren Silben nicht auf Felder passen, etwa Hindi oder Thai
skip-short = weniger als 3 Buchstaben
skip-long = mehr als 40 Zeichen
skip-foreign = Buchstaben, die es in der Sprache der Wortliste nicht gibt
skip-slur = enthält ein diskriminierendes Wort
skip-not-dictionary-word = Name, Possessivform oder über 15 Buchstaben, in einer Liste von der Länge eines Wörterbuchs

## Files

file-not-text = Diese Datei ist { $format }. Speichere oder exportiere die Liste als CSV oder reinen Text in UTF-8, ein Wort pro Zeile.
format-zip = eine Arbeitsmappe, ein Dokument oder ein ZIP-Archiv
format-old-office = eine Excel- oder Word-Datei
format-pdf = ein PDF
format-rich-text = Rich Text
format-picture = ein Bild
format-xml = XML
format-web-page = eine Webseite
format-code = Quelltext
format-binary = beschädigt oder gar kein Text
file-too-large = Diese Datei ist größer als 10 MiB, oder ihre Wörter ergeben über 20 MiB. Teil sie auf oder kürze sie.
file-too-many-entries = Diese Datei hat über eine Million Einträge. Teil sie auf oder kürze sie.
file-open-quote = Ein Anführungszeichen in Zeile { $line } wird nie geschlossen. Schließ oder entferne es.
file-unclear-columns = Zeile { $line } hat mehrere Spalten, und ich erkenne nicht, ob alle Wörter sind oder eine davon eine Umschreibung. Ergänze als erste Zeile `word,clue` (oder `clue,word`) mit dem Trennzeichen deiner Datei oder schreib jedes Wort in eine eigene Zeile.
file-two-separators = Zeile { $line } enthält wohl mehrere Karten mit einem zweiten Trennzeichen dazwischen. Setz jede Karte in eine eigene Zeile.
file-broken-json = Diese Datei beginnt als JSON, hat aber in Zeile { $line } einen Fehler. Sieh nach, ob dort ein Komma, ein Anführungszeichen oder eine Klammer fehlt oder zu viel ist.
file-unclear-json = Ich erkenne nicht, welcher Teil des JSON in Zeile { $line } das Wort ist. Nimm ein Array aus Wörtern oder aus Objekten mit den Schlüsseln `word` und `clue`.
file-empty = Diese Datei hat keine Einträge. Schreib in jede Zeile ein Wort.
file-nothing-playable = Nichts in dieser Datei ist spielbar. Zeile { $line } zum Beispiel wurde übersprungen ({ $reason }).
file-much-unplayable = Ein großer Teil dieser Datei ist nicht spielbar, deshalb habe ich nichts übernommen. Zeile { $line } zum Beispiel wurde übersprungen ({ $reason }).
file-too-many-letters = Diese Datei enthält über 100 verschiedene Buchstaben. So viele passen auf kein Spielfeld. Im Koreanischen, Chinesischen und Japanischen zählt jede Silbe und jedes Zeichen als einer.
file-of-guesses = In der Datei mit den erlaubten Tipps: { $cause }

## Refusals

refuse-no-game = Hier läuft kein Spiel. Starte eins mit /hiddenword oder /hangman.
refuse-over = Das Spiel ist vorbei.
refuse-ended = Das Spiel ist vorbei. So ging es aus:
refuse-replaced = Das Spiel ist vorbei; das Wort war `{ $word }`.
refuse-open-now = Jetzt läuft dieses:
refuse-expired = Das Spiel ist abgelaufen, weil zu lange niemand geraten hat. Das Wort war `{ $word }`.
refuse-own-challenge = Das Wort ist von dir, also raten die anderen.
refuse-cooldown = Auf diesem Server gibt es eine Wartezeit zwischen deinen Tipps und Beiträgen. Du kannst <t:{ $until }:R> weitermachen.
refuse-blocked = Die Moderation hat dich auf diesem Server fürs Spielen gesperrt. Frag dort nach, wenn du das für einen Fehler hältst.
refuse-too-soon-to-give-up = Aufgeben kann jetzt nur, wer das Spiel gestartet hat oder hier moderiert. Wenn niemand weiterspielt, dürfen in { $minutes } Min. alle aufgeben.
refuse-not-letters = Verwende nur Buchstaben, keine Leerzeichen, Ziffern oder Symbole.
refuse-foreign-letter = { $letter } gehört nicht zum Alphabet dieses Spiels. Probier einen anderen Buchstaben.
refuse-slur = Dieses Wort ist hier nicht erlaubt. Probier ein anderes.
refuse-obscene = Auf diesem Server bleiben die Spiele familienfreundlich. Probier andere Wörter.
refuse-wrong-length = Das Wort hat { $expected } Buchstaben, dein Tipp hat { $got }. Versuch es noch mal.
refuse-two-for-one = Ä, Ö, Ü und ß sind je ein Buchstabe, nicht AE, OE, UE und SS. Halte am Handy A, O, U oder S gedrückt.
refuse-one-letter = Rate immer nur einen Buchstaben. Für das ganze Wort gibt es /solve.
refuse-repeated = { $guess } wurde schon probiert: `{ $hint }`. Nimm etwas Neues.
refuse-repeated-hit = { $guess } wurde schon probiert und war ein Treffer: `{ $mask }`. Nimm etwas Neues.
refuse-repeated-miss = { $guess } wurde schon probiert und ging daneben: `{ $mask }`. Nimm etwas Neues.
refuse-not-listed = { $guess } steht nicht im Wörterbuch dieses Spiels. Prüf die Schreibweise oder probier ein anderes Wort.
refuse-must-keep = Profimodus: Der { $position }. Buchstabe muss { $letter } bleiben.
refuse-must-use = Profimodus: Dein Tipp muss { $times ->
        [1] ein { $letter }
       *[other] { $times }-mal { $letter }
    } enthalten.
refuse-held = Während du geschrieben hast, hat jemand geraten. Darum habe ich **{ $guess }** noch nicht gewertet. Das hast du verpasst:
refuse-occupied = Hier läuft schon ein Spiel. Mach mit oder beende es mit /giveup.
refuse-length = Die Länge muss zwischen { $least } und { $most } liegen.
refuse-tries = Die Zahl der Versuche muss zwischen { $least } und { $most } liegen.
refuse-no-such-pack = Hier gibt es keine Wortliste mit diesem Namen. Wähl einen der Vorschläge, die beim Schreiben erscheinen.
refuse-no-such-length = Diese Wortliste hat keine Wörter dieser Länge. { $count ->
        [0] Lass die Länge weg.
        [1] Lass die Länge weg oder wähl { $last }.
       *[other] Lass die Länge weg oder wähl { $others } oder { $last }.
    }
refuse-only-phrases = Diese Wortliste hat nur Ausdrücke aus mehreren Wörtern, und die sind für /hangman.
refuse-words-in-race = Ein Rennen in <#{ $channel }> belegt alle Wörter, die für dieses Spiel infrage kommen, und bis zum Ende sind sie geheim. Wähl eine andere Wortliste oder Länge.
refuse-only-race = In diesem Kanal läuft kein Spiel, aber ein Rennen. Hol dir mit **Spielen** dein eigenes Spielfeld oder starte nebenher ein Spiel mit /hiddenword.
refuse-race-words = Die Zahl der Wörter muss zwischen { $least } und { $most } liegen.
refuse-race-minutes = Die Zahl der Minuten muss zwischen { $least } und { $most } liegen.
refuse-race-pack-too-small = Diese Wortliste ist zu klein: Sie hat nur { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    } für dieses Spiel und diese Länge, und im Rennen kommt kein Wort zweimal dran. Gib bei `words` weniger an oder wähl eine andere Liste.
refuse-race-words-in-play = { $count ->
        [0] Alle Wörter dieser Liste sind
        [one] Für ein Rennen ist gerade nur { $count } Wort dieser Liste frei. Die übrigen sind
       *[other] Für ein Rennen sind gerade nur { $count } Wörter dieser Liste frei. Die übrigen sind
    } für ein anderes Rennen oder das Tageswort reserviert und bleiben geheim. Versuch es danach noch mal oder wähl eine andere Liste.
refuse-race-words-in-play-where = Das Rennen läuft in <#{ $channel }>.
refuse-race-unknown = Dieses Rennen kenne ich nicht. Starte eins mit /race.
refuse-race-over = Das Rennen ist vorbei. So ging es aus:
refuse-race-full = Dieses Rennen ist voll: Es hat { $most } Plätze. Starte mit /race ein neues in einem anderen Kanal.
refuse-race-erased = Du warst schon in diesem Rennen, bevor du deine Daten gelöscht hast, und kannst darum nicht neu einsteigen. Beim nächsten kannst du wieder mitspielen.
refuse-race-not-yours-to-end = Vorzeitig beenden kann dieses Rennen nur, wer es gestartet hat oder hier moderiert.
refuse-race-not-yours-to-see = Alle Ergebnisse bekommt nur, wer dieses Rennen gestartet hat oder die Berechtigung „Server verwalten“ hat. Die Platzierungen stehen in der Tabelle.
refuse-review-during-race = Ein Rennen in <#{ $channel }> nutzt diese Wortliste, und eine Analyse würde einige seiner Wörter verraten. Versuch es noch mal, wenn du im Ziel bist oder das Rennen vorbei ist.
refuse-challenge-length = Wähl ein Wort mit 3 bis 15 Buchstaben. Bei Galgenmännchen geht auch ein Ausdruck mit bis zu 40 Zeichen.
refuse-challenge-alphabet = Kein spielbares Alphabet enthält alle Buchstaben dieses Wortes. Nimm nur ein Alphabet und keine Silbenschrift wie Hindi oder Koreanisch.
refuse-clue-length = Die Umschreibung darf höchstens { $most } Zeichen lang sein.
refuse-clue-holds-word = Die Umschreibung verrät das Wort. Formulier sie um oder lass sie weg.
refuse-erased-board = Du hast das heutige Wort gespielt, bevor du deine Daten gelöscht hast. Um Mitternacht kommt ein neues.
refuse-mode-is-fixed = Den Profimodus kannst du nur vor deinem ersten Tipp ein- oder ausschalten. Spiel mit /daily weiter und entscheide morgen neu.
refuse-nothing-to-share = Du hast kein beendetes Tageswort zum Teilen. Spiel das heutige mit /daily.
refuse-nothing-to-review = Hier gibt es kein beendetes Spiel von dir zum Analysieren. Spiel eins zu Ende und probier dann /coach.
refuse-not-manager = Dafür brauchst du die Berechtigung „Server verwalten“. Frag jemanden, der sie hat.
refuse-only-language = In einer Direktnachricht lässt sich nur `language` einstellen.
refuse-not-moderator = Dafür brauchst du die Berechtigung „Nachrichten verwalten“. Frag jemanden, der sie hat.
refuse-may-not-block = Eine Sperre gilt für den ganzen Server, darum brauchst du die Berechtigung „Mitglieder im Timeout“, „Mitglieder kicken“, „Mitglieder bannen“ oder „Server verwalten“. Frag jemanden, der eine davon hat.
refuse-own-block = Ohne „Server verwalten“ kannst du dich nicht selbst entsperren. Frag jemand anderen aus dem Moderationsteam.
refuse-nothing-to-cancel = In diesem Kanal läuft kein Spiel. Nutze den Befehl dort, wo das Spiel ist. Ein Rennen stoppst du mit **Beenden** unter seiner Tabelle.
refuse-cooldown-range = Die Wartezeit muss zwischen { $least } und { $most } Sekunden liegen.
refuse-unknown-zone = Diese Zeitzone kenne ich nicht. Gib dein Land oder eine Großstadt in der Nähe ein und wähl aus der Liste.
refuse-cannot-post = In dem Kanal kann ich nicht posten: { $problem }. Es wurde nichts geändert.
refuse-daily-phrases = Diese Wortliste hat nur Ausdrücke, und das Tageswort braucht einzelne Wörter. Es wurde nichts geändert.
refuse-cannot-give = Diese Rolle kann ich dem Champion nicht geben. { $problem } Es wurde nichts geändert.
refuse-not-yours-to-give = Du kannst nur eine Rolle wählen, die du auch selbst vergeben dürftest. Dafür brauchst du „Rollen verwalten“ und eine höhere eigene Rolle. Wähl eine niedrigere oder frag die Person, der der Server gehört. Es wurde nichts geändert.
refuse-ping-everyone = Ich pinge nie alle. Wähl eine Rolle für die, die Bescheid bekommen möchten. Es wurde nichts geändert.
refuse-missing-permissions = Um hier Spiele zu posten, brauche ich: { $permissions }. Erlaube das meiner Rolle unter Kanal bearbeiten → Berechtigungen (bei einem Thread in seinem Kanal) und versuch es noch mal.
refuse-autoplay-minutes = Der Abstand zwischen den Spielen muss { $least } bis { $most } Minuten betragen.
refuse-autoplay-stopped = Autoplay konnte hier nicht starten: { $problem }.
refuse-autoplay-not-running = Autoplay ist in diesem Kanal nicht an. /settings show zeigt, wo es läuft.
refuse-pack-name = Der Name einer Wortliste darf bis zu 32 Buchstaben, Ziffern und Bindestriche haben und nicht anstößig sein.
refuse-pack-name-taken = So heißt schon eine Wortliste für alle Server. Wähl einen anderen Namen.
refuse-too-many-packs = Ein Server kann { $most } Wortlisten haben. Entferne zuerst eine oder ersetze eine, indem du ihren Namen verwendest.
refuse-server-packs-full = Damit kämen die Wortlisten dieses Servers über ihr Limit von { $most } MiB. Entferne eine mit /packs remove oder versuch es mit einer kürzeren. Es wurde nichts geändert.
refuse-bot-packs-full = Dafür fehlt mir der Platz: Die Wortlisten all meiner Server teilen sich { $most } MiB. Entferne eine mit /packs remove, versuch es mit einer kürzeren oder sag der Person Bescheid, die mich betreibt. Es wurde nichts geändert.
refuse-download = Ich konnte die Datei nicht von Discord laden. Es wurde nichts geändert; häng sie noch mal an.
refuse-file = { $cause } Es wurde nichts geändert.
refuse-not-own-pack = Das ist keine eigene Wortliste dieses Servers; /packs list zeigt sie dir.
refuse-unknown = Diesen Befehl oder Button kennt der Bot nicht; vielleicht wurde er gerade aktualisiert. Versuch es noch mal oder schau in /help.

## When an answer is late

answer-busy = Der Bot hat gerade viel zu tun. Es ist nichts verloren gegangen: Versuch es gleich noch mal.
answer-failed = Beim Bot ist etwas schiefgegangen. Schau mit /board nach und versuch es dann noch mal.
answer-form-too-late = Das Öffnen hat zu lange gedauert. Bitte versuch es noch mal.
answer-kept-private = Das siehst nur du, weil es auf diesem Server eine Wartezeit zwischen deinen Beiträgen gibt. Du kannst es <t:{ $until }:R> posten.
answer-was-lost = Meine Antwort auf deinen früheren Zug ist verloren gegangen. Hier ist sie:
answer-done = Erledigt.
answer-blocked = Das hat geklappt, aber AutoMod hat auf diesem Server meine Antwort blockiert.

## The terminal

terminal-word-game-prompt = Gib einen Tipp ein, oder /board oder /giveup.
terminal-hangman-prompt = Gib einen Tipp ein, oder /solve WORT, /board oder /giveup.
terminal-won = Du hast { $guesses ->
        [1] mit dem ersten Tipp
       *[other] mit { $guesses } Tipps
    } gewonnen!
terminal-lost = Du hast verloren.
terminal-given-up = Du hast aufgegeben.
terminal-word-defined = Das Wort war { $word }: { $definition }.
terminal-input-ended = Die Eingabe endete, bevor das Spiel vorbei war.
terminal-hint-not-letters = Wort und Tipp dürfen nur aus Buchstaben bestehen.
terminal-hint-lengths = Das Wort hat { $expected } Buchstaben, der Tipp hat { $got }.
terminal-guess-refused = Tipp { $number }: { $cause }
terminal-file-refused = { $path } lässt sich nicht verwenden: { $cause }
terminal-all-hangman = --all spielt nur nach klassischen oder strengen Regeln.
terminal-all-no-answers = Es gibt keine Lösungswörter mit { $length } Buchstaben.
terminal-all-title = Lösungswörter: { $answers }, Regeln: { $rules }, Startwort: { $opener }
terminal-all-title-hard = Lösungswörter: { $answers }, Regeln: { $rules }, Profimodus, Startwort: { $opener }
terminal-all-games = mit { $guesses }: { $games }
terminal-all-total = Tipps insgesamt: { $total }, im Schnitt { $average }

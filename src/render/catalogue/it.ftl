### Every sentence that a player reads, in Italian. Translated by a model; en.ftl has the notes.

## Names

rules-classic = classico
rules-counted = parole vere
difficulty-easy = facile
difficulty-medium = medio
difficulty-hard = difficile
board-style-picture = immagine
board-style-text = testo
category-daily = Del giorno
category-classic = Classico
category-counted = Parole vere
category-hangman = Impiccato
category-two-boards = Due griglie
category-four-boards = Quattro griglie
period-today = oggi
period-week = questa settimana
period-last-week = settimana scorsa
period-month = questo mese
period-all = da sempre
ranking-points = punti
ranking-average = media tentativi nella parola del giorno
someone = qualcuno
date = { $day } { $month ->
        [1] gen
        [2] feb
        [3] mar
        [4] apr
        [5] mag
        [6] giu
        [7] lug
        [8] ago
        [9] set
        [10] ott
        [11] nov
       *[12] dic
    } { $year }

## Commands and their options

command-hiddenword = Inizia una partita: trova la parola
command-hiddenword-rules = Lettere libere, o parole vere in sei tentativi
command-hiddenword-length = Quante lettere (di base: 5)
command-hiddenword-tries = Quanti tentativi hai
command-hangman = Inizia una partita all'Impiccato
command-hangman-difficulty = facile: 5 lettere, senza insidie. medio: 7. difficile: 9, una parola tosta e una vita in meno
command-challenge = Nascondi una parola tua e falla indovinare agli altri
command-challenge-game = A cosa giocheranno
command-challenge-tries = Quanti tentativi hanno, o quante vite all'Impiccato
command-guess = Fai un tentativo
command-guess-word = Una parola, o una lettera all'Impiccato
command-solve = Prova la parola intera all'Impiccato (se sbagli perdi una vita)
command-solve-word = La parola o la frase
command-board = Mostra di nuovo la partita
command-giveup = Chiudi la partita e scopri la parola
command-daily = Gioca alla parola di oggi. Gli altri vedono il tuo risultato e i colori, mai le lettere
command-daily-word = Il tuo tentativo
command-daily-hard = Ogni tentativo deve usare gli indizi (scegli prima di iniziare)
command-race = Fai a gara con gli amici: stesse parole, una griglia a testa
command-race-words = Quante parole, o quanti round se ci sono più griglie (di base: 1)
command-race-minutes = Quanti minuti dura (di base: 5; un giorno è 1440, una settimana 10080)
command-stats = Guarda vittorie, serie e punti
command-stats-player = Di chi vuoi vedere le statistiche (di base: le tue)
command-leaderboard = Scopri chi è in testa
command-leaderboard-period = Quale periodo (di base: questa settimana)
command-leaderboard-page = Quale pagina (di base: la top 10)
command-leaderboard-by = Punti (di base) o media tentativi nella parola del giorno (da sempre, se non scegli un periodo)
command-coach = Ricevi in privato qualche dritta sull'ultima partita
command-coach-game = Quale partita (di base: l'ultima)
command-privacy = Scarica o elimina i tuoi dati
command-privacy-export = Ricevi un file con tutto quello che so di te
command-privacy-delete = Elimina i tuoi dati
command-settings = Configurami
command-settings-show = Guarda le impostazioni e cambiale con un tocco
command-settings-set = Cambia le impostazioni scrivendole
command-settings-set-clear = Riporta un'impostazione al valore predefinito
command-autoplay = Lascia che sia io ad avviare le partite qui
command-autoplay-start = Pubblica subito una partita qui, e altre finché qualcuno gioca
command-autoplay-start-every = Minuti tra le partite (di base: 60; con 0, una dopo l'altra)
command-autoplay-start-ping = Un ruolo da avvisare per le nuove partite, al massimo una volta all'ora
command-autoplay-stop = Ferma le partite automatiche qui
command-packs = Le liste di parole di questo server
command-packs-add = Aggiungi una tua lista di parole, o sostituiscine una
command-packs-add-name = Come chiamarla
command-packs-add-file = Un foglio di calcolo, un CSV o un file di testo (omettilo per incollare la tua lista)
command-packs-add-guesses = Altre parole da accettare come tentativi (di base: lettere libere)
command-packs-add-language = Decide alfabeto e accenti (di base: riconosco io la lingua)
command-packs-list = Guarda con quali liste puoi giocare qui
command-packs-show = Sfoglia una lista, modificala o scaricala
command-packs-remove = Rimuovi una lista di questo server
option-which-pack = Quale
command-moderate = Gestisci gli abusi o azzera la classifica
command-moderate-cancel = Togli la partita da questo canale senza svelare la parola
command-moderate-block = Impedisci a un membro di giocare o pubblicare tramite me
command-moderate-unblock = Fai tornare a giocare un membro bloccato
command-moderate-player = Quale membro
command-moderate-reset = Azzera il punteggio di un membro, o inizia una nuova stagione per tutti
command-moderate-reset-player = A chi azzerare il punteggio (di base: a tutti)
command-help = Come si gioca
option-game = Quale gioco
option-hard = Ogni tentativo deve usare gli indizi
option-pack = Un tema o una lista di parole (i temi sono in inglese)
option-evil = La parola continua a sfuggirti, ma gli indizi non mentono mai
option-boards = Quante parole trovare in una volta, ognuna sulla sua griglia (di base: 1)
option-category = Solo questo gioco
choice-classic = Classico: lettere libere, tentativi illimitati
choice-counted = Parole vere, sei tentativi
choice-hangman = Impiccato, una lettera alla volta
choice-daily = La parola del giorno
choice-review-channel = L'ultima partita di questo canale
choice-review-daily = La mia ultima parola del giorno

## Buttons and menus

button-play-hiddenword = Gioca a HiddenWord
button-play-hangman = Gioca all'Impiccato
button-daily = Parola del giorno
button-play-daily = Gioca alla parola di oggi
button-guess = Indovina
button-solve = Risolvi
button-try-again = Riprova
button-accept-word = Accetta questa parola
button-play-word = Giocala
button-send-anyway = Invia comunque
button-change-guess = Cambia
button-send-to-daily = Per la parola del giorno
button-send-to-race = Per la gara
button-send-to-practice = Per l'allenamento
button-send-to-channel = Per questo canale
button-how-to-play = Come si gioca
button-clue = Suggerimento
button-give-up = Mi arrendo
button-confirm-give-up = Sì, mi arrendo
button-share = Condividi
button-remind-me = Ricordamelo
button-stop-reminding = Basta promemoria
button-todays-scores = Risultati di oggi
button-review = Analizza
button-review-daily = Analizza parola del giorno
button-share-score = Condividi il voto
button-play-again = Un'altra partita
button-new-challenge = Nuova sfida
button-easy = Facile
button-medium = Medio
button-hard = Difficile
button-earlier-guesses = Tentativi precedenti
button-later-guesses = Tentativi successivi
button-play-pack = Provala
button-play-pack-as-hangman = Provala all'Impiccato
button-swap-pack = Scambia parole e suggerimenti
button-skipped-lines = Vedi le righe saltate
button-show-pack = Vedi tutta la lista
button-edit-pack = Modifica
button-download-pack = Scarica
button-practise = Allenati
button-confirm-delete = Sì, elimina i miei dati
button-previous-page = Indietro
button-next-page = Avanti
button-last-week = Classifica scorsa settimana
button-block = Blocca
button-confirm-reset = Sì, azzera il suo punteggio
button-confirm-season = Sì, nuova stagione
button-hard-mode = Attiva modalità difficile
button-normal-mode = Togli modalità difficile
button-play-race = Gioca
button-end-race = Termina
button-race-results = Risultati
button-rematch = Rivincita
button-switch-language = Gioca in italiano
button-set-up = Configura
button-settings = Impostazioni
button-points = Punti
button-commands = Comandi
button-use-channel = Usa questo canale
button-undo = Annulla
button-create-role = Crea un ruolo apposta
button-turn-off = Disattiva
button-use-default = Ripristina
button-back = Indietro
menu-language = Scegli una lingua…
menu-settings = Cambia qualcos'altro…
menu-remove-word = Togli una parola…
menu-choose = Scegli…
menu-channel = Scegli un canale…
menu-role = Scegli un ruolo…
menu-start-autoplay = Avvia le partite in…
menu-stop-autoplay = Ferma le partite in…
menu-autoplay-every = Ogni quanto in questo canale…
menu-zones = Scegli un fuso orario…
menu-race-words = Analizza una parola con il coach…
menu-pack-language = Lingua sbagliata? Scegli quella giusta…
choice-other-language = Un'altra lingua
menu-letters = Scegli una lettera: dalla { $first } alla { $last }

## The menu of things to play

menu-play = Altri giochi…
play-classic = Lettere libere
play-classic-about = Scrivi quello che vuoi, quante volte vuoi
play-counted = Sei tentativi
play-counted-about = Solo parole vere
play-hard = Sei tentativi, modalità difficile
play-hard-about = Ogni tentativo deve usare gli indizi
play-long = Una parola più lunga
play-long-about = Sette lettere in sei tentativi
play-two-boards = Due parole alla volta
play-two-boards-about = Sette tentativi, e ognuno vale su entrambe le griglie
play-four-boards = Quattro parole alla volta
play-four-boards-about = Nove tentativi, e ognuno vale su tutte e quattro le griglie
play-hangman = Impiccato
play-hangman-about = Una lettera alla volta
play-daily = Parola del giorno
play-daily-about = Una parola al giorno, su una griglia tutta tua
play-race = Gara
play-race-about = Una parola, cinque minuti, una griglia a testa
play-evil = Parola diabolica
play-evil-about = Cambia di continuo per sfuggirti
play-evil-hangman = Impiccato diabolico
play-evil-hangman-about = Schiva le tue lettere, quindi hai più vite
play-challenge = Sfida il canale
play-challenge-about = Nascondi una parola tua
play-challenge-hangman = Sfida all'Impiccato
play-challenge-hangman-about = Nascondi una parola o una frase
play-packs = Tutte le liste
play-packs-about = Scegli un tema, una lingua o una lista personalizzata
menu-packs = Con quali parole giochiamo?
menu-packs-hiddenword = Gioca a HiddenWord con…
menu-packs-hangman = Gioca all'Impiccato con…

## Forms

form-guess = Tentativo: { $known }
form-daily = Parola di oggi: { $known }
form-found = Con { $letters }
form-ruled-out = Senza { $letters }
form-solve = Risolvi (se sbagli perdi una vita)
form-challenge = Nascondi una parola
form-challenge-word = Una parola da { $least } a { $most } lettere
form-challenge-phrase = Parola o frase (fino a { $most } caratteri)
form-challenge-clue = Un suggerimento (facoltativo)
form-pack-list = Una parola per riga, o parola = suggerimento
example-pack-list = lontra = nuota e mangia pesci
    airone = un uccello dalle zampe lunghe
form-zone = La tua città o il tuo paese
form-zone-example = Roma, Svizzera, UTC+1

## Around a board

title-hiddenword = HiddenWord
title-hangman = Impiccato
title-daily = Parola del giorno · { $date }
title-race-word = { $words ->
        [1] Gara
       *[other] Gara · parola { $number } di { $words }
    }
title-race-round = { $rounds ->
        [1] Gara
       *[other] Gara · round { $number } di { $rounds }
    }
title-boards = { $count } griglie
title-practice = Allenamento
title-hard = modalità difficile
title-evil = modalità diabolica
word-length = { $count ->
        [one] { $count } lettera
       *[other] { $count } lettere
    }
legend = Lettera: posto giusto · `+` c'è · `*` non c'è
legend-shapes = 🟦 posto giusto · 🟠 `+` c'è · `*` non c'è
legend-hangman = Ogni errore costa una vita.
rule-classic = Se vedi la lettera, è al posto giusto; `+` vuol dire che nella parola c'è, `*` che non c'è. Una lettera ripetuta viene segnata ogni volta.
rule-counted = Se vedi la lettera, è al posto giusto; `+` vuol dire che va da un'altra parte, `*` che nella parola non c'è. Una lettera ripetuta viene segnata solo tante volte quante compare nella parola.
rule-shapes = Nell'immagine, il quadrato 🟦 è il posto giusto, il cerchio 🟠 è `+` e nessuna forma è `*`.
rule-hangman = Prova una lettera alla volta. Se la sbagli perdi una vita, e lo stesso se sbagli la parola.
note-evil = 😈 Continuo a cambiare parola per sfuggirti, ma i miei indizi non mentono mai.
note-hard = Modalità difficile: lascia dove sono le lettere al posto giusto e riusa tutte quelle trovate.
note-any-letters = In questa partita va bene qualsiasi combinazione di lettere.
note-boards = Ci sono { $count } parole da trovare, e ogni tentativo vale su tutte le griglie.
board-pack = Lista: { $name }
pack-theme = Tema: { $name }
theme-animals = animali
theme-food = cibo
theme-home = casa
theme-music = musica
theme-nature = natura
theme-science = scienza
theme-sports = sport
theme-travel = viaggi
board-clue = Suggerimento: { $clue }
board-solved = ✅ **{ $word }**, indovinata da { $player }
clue-asked = 💡 { $player } ha chiesto un suggerimento: { $clue }
clue-letter = c'è una { $letter } in posizione { $position }
clue-cost = Un **Suggerimento** aiuta tutti, ma dimezza i tuoi punti in questa partita.
board-challenger = una sfida di { $player }
board-replaced-expired = L'ultima partita è rimasta a metà. La parola era { $word }.
tries-left = { $count ->
        [one] Resta { $count } tentativo
       *[other] Restano { $count } tentativi
    }
lives-left = { $count ->
        [one] Resta { $count } vita
       *[other] Restano { $count } vite
    }
move-guess = { $player } ha provato **{ $guess }**: { $hint }
move-hit = { $player } ha provato **{ $guess }**, giusta: { $mask }
move-miss = { $player } ha provato **{ $guess }**, sbagliata: { $mask }
ask-give-up = Ti arrendi e scopriamo la soluzione? La partita finisce per tutti.
ask-give-up-alone = Ti arrendi e scopriamo la soluzione?
ask-daily-or-channel = **{ $guess }** è per la tua parola del giorno o per questo canale, dove la vedranno tutti?
ask-daily-or-game = **{ $guess }** è per la tua parola del giorno o per l'altra partita?
ask-daily = In questo canale non c'è una partita, ma hai ancora in ballo la parola del giorno. Gioco **{ $guess }** lì?
ask-race-or-channel = **{ $guess }** è per la tua gara o per questo canale, dove la vedranno tutti?
ask-race = La partita del canale è appena finita, ma la tua gara continua. Gioco **{ $guess }** lì?
ask-race-or-daily = **{ $guess }** è per la gara o per la parola del giorno?
ask-which-board = Dove gioco **{ $guess }**?
ask-give-up-race-word = Lasci perdere questo round? Quello che manca conterà come non risolto e non potrai tornarci.
cheer-fluke = 🍀 Non ci credo! Roba da Superenalotto!
cheer-quick = ⚡ Come bere un bicchier d'acqua!
cheer-last-chance = 😅 Fiuu, per il rotto della cuffia!
cheer-long = 💪 Questa ha venduto cara la pelle!
cheer-first = 🎉 Bel colpo!
cheer-second = 🎯 Proprio lei!
cheer-third = 🙌 Beccata!
ending-won = { $player } ha indovinato { $guesses ->
        [1] al primo tentativo
       *[other] in { $guesses } tentativi
    }.
ending-won-boards = { $boards ->
        [2] Entrambe le parole
       *[other] Tutte e { $boards } le parole
    } trovate in { $guesses } tentativi.
ending-near-miss = C'è mancato un soffio!
ending-out-of-tries = Tentativi finiti! Che osso duro.
ending-out-of-lives = Vite finite! Bella tosta, questa.
ending-given-up = Stavolta { $player } ha alzato bandiera bianca.
ending-expired = Tempo scaduto per questa partita.
ending-word = Era { $word }.
ending-words = Le parole erano { $words }.
ending-look-up = { $word } sul Wikizionario
ending-points = Punti: { $credits }
ending-points-unranked = Punti (solo per la gloria): { $credits }
ending-limit = Per oggi { $players } { $count ->
        [one] ha
       *[other] hanno
    } fatto il pieno: { $most } punti in classifica. La parola del giorno conta ancora!
ending-setter = L'aveva scelta { $player }.
ending-cancelled = La moderazione ha annullato questa partita.

## Labels in a text board

text-board-left = Libere
text-board-found = Giuste
text-board-missed = Errate
text-board-wrong-word = Non è

## Words drawn in pictures

picture-won = Risolta in { $guesses }!
picture-out-of-tries = Tentativi finiti
picture-out-of-lives = Vite finite
picture-given-up = Abbandonata
picture-expired = Tempo scaduto
picture-next-guess = Tentativo { $number }
picture-guesses-shown = Tentativi da { $first } a { $last }
picture-missed = Errate
picture-played = giocate
picture-solved = risolte
picture-wins = vittorie
picture-streak = serie
picture-best-streak = record
picture-points = punti
picture-guesses-needed = tentativi per risolvere
picture-none-solved = Nessuna risolta, per ora!
picture-race = { $words ->
        [one] Gara
       *[other] Gara · { $words } parole
    }
picture-race-over = Classifica finale
picture-no-racers = Rompi tu il ghiaccio!
picture-other-racers = +{ $count } in gara, per parole risolte
picture-other-boards = { $count ->
        [1] e un'altra
       *[other] e altre { $count }
    }
picture-racer = Qualcuno

## A board's picture

alt-solved = Risolta. La parola era { $word }.
alt-not-solved = Non risolta. La parola era { $word }.
alt-progress = Parola finora: { $known }.
alt-untried = Lettere rimaste: { $letters }.
alt-board = Griglia { $number }.
alt-board-solved = La griglia { $number } è { $word }, risolta da { $name }.
alt-letters-elsewhere = In un altro posto: { $letters }.
alt-letters-absent = Fuori dalla parola: { $letters }.
alt-blank = vuoto
alt-space = spazio
alt-missed = Lettere errate: { $letters }.
alt-figure = Parti dell'omino: { $parts } su { $all }.
alt-guess = Tentativo { $number }, { $guess }: { $marks }.
alt-in-place = { $letter } al posto giusto
alt-elsewhere = { $letter } in un altro posto
alt-absent = { $letter } fuori dalla parola
alt-right = parola giusta
alt-miss = sbagliata
alt-hit = giusta, { $count ->
        [1] in posizione
       *[other] nelle posizioni
    } { $positions }
alt-letter-at = { $letter } in posizione { $position }
alt-racer = Posizione { $place }, { $name }: { $solved ->
        [one] { $solved } parola risolta
       *[other] { $solved } parole risolte
    } su { $words }.
alt-racer-marks = Ultimo tentativo: { $in_place } al posto giusto, { $elsewhere } in un altro posto.
alt-card-solved = { $name }: risolta in { $guesses }. Lettere al posto giusto a ogni tentativo: { $counts }.
alt-card-missed = { $name }: non risolta. Lettere al posto giusto a ogni tentativo: { $counts }.

## The daily word

daily-streak = 🔥 { $days ->
        [one] { $days } giorno, la serie è partita
       *[other] { $days } giorni di fila
    }! Il tuo record è { $best }.
daily-no-streak = Risolvi la prossima per iniziare una serie.
daily-next = Prossima parola { $when }.
daily-next-is-out = È già uscita la prossima parola: /daily
daily-who-sees = Tutto il server può vedere il tuo nome, il risultato e i colori, ma mai le tue lettere.
daily-first = Hai finito prima di tutti!
daily-place = Per ora sei in **{ $place }ª** posizione su { $players }:
milestone-week = 🎉 7 giorni di fila!
milestone-month = 🌟 30 giorni di fila!
milestone-hundred = 💯 100 giorni di fila!
milestone-year = 🏆 365 giorni di fila, un anno intero!
freeze-earned = Sette giorni di seguito ti valgono un congela-serie! Se salti un giorno, la tua serie è salva.
freeze-used = { $count ->
        [1] Un congela-serie ha coperto il giorno che hai saltato.
       *[other] I congela-serie hanno coperto i { $count } giorni che hai saltato.
    }
freeze-ran-out = { $count ->
        [1] Un congela-serie ha coperto un giorno saltato, ma poi la tua serie si è interrotta.
       *[other] I congela-serie hanno coperto { $count } giorni saltati, ma poi la tua serie si è interrotta.
    }
freezes-left = { $count ->
        [0] Non hai più congela-serie.
        [one] Ti resta { $count } congela-serie.
       *[other] Ti restano { $count } congela-serie.
    }
nudge-on = 🔔 La sera ti avviso in { $channel } se non hai finito la parola del giorno. Se non ti fai vedere per { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }, smetto.
nudge-off = 🔕 Va bene, niente più promemoria.
nudge = ⏰ La parola di oggi ti sta ancora aspettando! { $players }
card-no-streak = Risolvetela per iniziare la serie del server!
card-empty = Nessun risultato da mostrare.
card-blocked = AutoMod ha bloccato i risultati di oggi, ma puoi giocare lo stesso.
recap-title = **{ $date }: la parola era** { $word } · { $players ->
        [one] { $players } partecipante
       *[other] { $players } partecipanti
    }
recap-streak = 🔥 Il server ha una serie di { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }! Il record è { $best }.
recap-no-streak = Stavolta ha vinto la parola. Trovate quella di oggi per iniziare una serie!
recap-best = 👑 Il meglio del giorno: { $score } { $players }
recap-notice = Pubblicherò qui ogni giorno i risultati di tutti man mano che arrivano, la parola dopo mezzanotte, e il lunedì il podio della settimana.
reminder = { $role } { $date }: parola nuova di zecca! Chi la trova prima?
week-title = **Podio della settimana di lunedì { $date }**
week-place = { $place ->
        [1] 🥇
        [2] 🥈
       *[3] 🥉
    } { $players } · { $points }
players = { $count ->
        [one] { $count } partecipante
       *[other] { $count } partecipanti
    }
players-and-others = { $players } e { $count ->
        [1] un'altra persona
       *[other] altre { $count } persone
    }

## Races

race-title = Gara · { $words ->
        [one] { $words } parola
       *[other] { $words } parole
    }
race-ends = finisce { $when }
race-over = finita
race-invitation = { $words ->
        [one] Tocca **Gioca** per una griglia che vedi solo tu. Vince chi usa meno tentativi e, a parità, chi fa prima. Il tuo tempo parte quando inizi.
       *[other] Tocca **Gioca** per una griglia che vedi solo tu. Vince chi risolve più parole, poi chi le risolve in meno tentativi, poi chi fa prima. Il tuo tempo parte quando inizi.
    }
race-notice = { $starter } (che ha avviato la gara) e chi gestisce il server possono scaricare il tuo risultato per ogni parola, con numero di tentativi e tempo.
race-notice-no-starter = Chi gestisce il server può scaricare il tuo risultato per ogni parola, con numero di tentativi e tempo.
race-guesses = { $count ->
        [one] { $count } tentativo
       *[other] { $count } tentativi
    }
race-others = …e { $count ->
        [1] un'altra persona
       *[other] altre { $count } persone
    }
race-moved = Il tabellone si è spostato più in basso.
race-won = 🏆 Vince { $player }!
race-tied = 🏆 Pari merito!
race-nobody-solved = Questo giro lo vincono le parole!
race-nobody-played = Stavolta nessuno al via.
race-words = { $count ->
        [one] La parola era { $words }.
       *[other] Le parole: { $words }
    }
race-blocked = AutoMod ha bloccato il tabellone di questa gara, ma i pulsanti funzionano ancora.
race-cannot-post = ⚠️ Qui mi servono i permessi Visualizzare il canale e Inviare messaggi, altrimenti il tabellone può bloccarsi e non posso pubblicare il finale. I pulsanti funzioneranno comunque.
race-already-open = Qui c'è già una gara. Buttati, o avviane un'altra quando finisce.
race-ended = Gara finita! Tra un attimo pubblico il risultato.
race-board-ends = Finisce { $when }. Hai perso la griglia? La ritrovi con **Gioca**.
board-out-of-date = Quella griglia era vecchia, quindi non ho giocato la tua mossa. Ecco a che punto sei:
race-finished = 🏁 Hai finito: **{ $score }**. Guarda sul tabellone come se la cavano gli altri.
race-own-place = Sei al **{ $place }º posto** su { $players }: { $score }
race-not-joined = Non eri in quella gara, quindi non c'è niente da analizzare.
race-practise-later = A gara finita, torna qui per allenarti con le parole che ti sono sfuggite.
practice-finished = 💪 Hai ripassato tutte le parole che ti erano sfuggite. Un altro giro?
race-results = Ecco com'è andata a tutti, parola per parola:
race-results-so-far = Ecco come sta andando a tutti. Le parole restano in bianco fino a fine gara.
race-most-missed = Le più ostiche: { $words }
race-results-alt = I risultati della gara, in un foglio di calcolo
file-not-attached = Non ho potuto allegare il file. Chiedi a chi gestisce il server di lasciarmi allegare file qui.

## The spreadsheet

column-player = Partecipante
column-discord-id = ID Discord
column-place = Posizione
column-word-number = Numero della parola
column-word = Parola
column-clue = Suggerimento
column-solved = Risolta
column-guesses = Tentativi
column-seconds = Secondi
cell-yes = sì
cell-no = no

## Statistics and the leaderboard

points = { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }
wins = { $count ->
        [one] { $count } vittoria
       *[other] { $count } vittorie
    }
stats-title = Statistiche di { $player }
stats-titles = 🏆 { $count ->
        [one] Ha vinto la settimana di lunedì { $date }
       *[other] Ha vinto { $count } settimane, l'ultima quella di lunedì { $date }
    }
stats-no-games = { $player } non ha ancora finito una partita qui. Ne facciamo una?
stats-not-that-game = { $player } non ha ancora finito una partita a quel gioco qui.
stats-rivalry = ⚔️ { $player } contro { $rival } nella parola del giorno: { $won ->
        [one] { $won } vittoria
       *[other] { $won } vittorie
    } · { $drawn ->
        [one] { $drawn } pareggio
       *[other] { $drawn } pareggi
    } · { $lost ->
        [one] { $lost } sconfitta
       *[other] { $lost } sconfitte
    }
stats-figures = **{ $game }**: { $played ->
        [one] { $played } partita
       *[other] { $played } partite
    } · { $rate }% risolte · { $wins } · serie { $streak } (record: { $best }) · { $points }
stats-chart-title = { $game }: tentativi per risolvere
stats-alt = { $game }, partite risolte per numero di tentativi: { $bars }.
stats-alt-bar = { $games } in { $guesses }
leaderboard-title = **Classifica · { $game } · { $period }**
leaderboard-all-games = Tutti i giochi
leaderboard-you = { $line } ← tu
page-number = Pagina { $page } di { $pages }
leaderboard-not-ranked = { $player } non è ancora in classifica. Prova /daily per qualche punto al volo!
leaderboard-not-on-it = { $player } non è ancora in classifica. Prova /daily!
leaderboard-by-average = Parola del giorno, per media tentativi
leaderboard-average = { $whole },{ $hundredths } su { $games ->
        [one] { $games } partita
       *[other] { $games } partite
    }
leaderboard-average-rules = Una parola non risolta conta come { $cost } tentativi, e servono { $least } partite per entrare in classifica.

## The coach

review-score = Voto del coach: { $score }/100
review-title = Analisi di { $word } · { $game }
review-shared-won = { $game } · risolta in { $guesses ->
        [one] { $guesses } tentativo
       *[other] { $guesses } tentativi
    } · condivisa da { $player }
review-shared-lost = { $game } · non risolta · condivisa da { $player }
review-hit = giusta
review-miss = sbagliata
review-solved = { $before ->
        [1] Risolta! Era l'unica parola rimasta.
       *[other] Risolta, con { $before } parole ancora in lizza!
    }
review-solved-unlisted = Risolta!
review-not-narrowed = { $count ->
        [0] A quel punto avevo finito le parole.
        [1] Ti restava già una parola sola.
       *[other] Qui il campo non si è ristretto: ancora { $count } parole.
    }
review-could-have-won = Rispettava tutti gli indizi, quindi poteva essere quella giusta.
review-narrowed = Parole possibili: { $before } → { $after }.
review-narrowed-to-few = Parole possibili: { $before } → { $after }: { $words }
review-excellent = Ottima scelta!
review-good = Bella pensata.
review-fair = Niente male.
review-weak = C'erano mosse più efficaci.
review-wasted = Difficile che questa ti dicesse molto.
review-gamble = Hai rischiato, e ha funzionato!
review-very-lucky = E che fortuna con l'indizio!
review-lucky = Con l'indizio ti è andata bene.
review-unlucky = Poca fortuna con l'indizio.
review-defined = { $word } ({ $definition })
review-advice = Io avrei provato { $word }.
review-advice-evil = { $most ->
        [0] Con { $word } avresti vinto.
        [one] { $word } avrebbe lasciato al massimo { $most } parola.
       *[other] { $word } avrebbe lasciato al massimo { $most } parole.
    }
review-best-letter = Proprio quella che avrei scelto io!
review-better-letter = La { $letter } era più sicura: compare in { $before ->
        [1] quella parola
       *[other] { $most } delle { $before } parole
    }.
review-best-move = Mossa migliore: n. { $number }, { $guess }.
review-coach-guesses = Io avrei giocato { $moves } ({ $count ->
        [one] { $count } tentativo
       *[other] { $count } tentativi
    }).
review-coach-misses = Io avrei giocato { $moves } ({ $count ->
        [one] { $count } errore
       *[other] { $count } errori
    }).
review-evil = Quella parola sarebbe sfuggita anche a me, quindi non ho mosse vincenti da sfoggiare.
review-unlisted = Questa parola mi è nuova, quindi non posso dare un voto ai tentativi. Conto solo le parole che conosco.
review-rare-words = Parole più rare che funzionano ancora meglio: { $words }.
review-about-score = 100 vuol dire che ogni tentativo valeva quanto il mio migliore. La fortuna non conta.
review-accepted = Io questa parola non la nasconderei, quindi ho contato tutte quelle che accetto.
review-sampled = La lista è enorme, quindi i voti sono stime.
review-boards = Con più griglie ti consiglio il meglio che ho trovato, ma non è detto che sia imbattibile.
review-too-long = Che maratona! Non ho potuto dare un voto a tutti i tentativi.

## Help

help =
    { "**HiddenWord**" }: io nascondo una parola, tu la indovini con /guess. A ogni tentativo ti do un indizio:
    🟦 la lettera è al posto giusto
    🟠 `+` è nella parola, ma da un'altra parte
    ➖ `*` non è nella parola
    Se nascondo CAMPO, CALMO dà `CA*+O`. Tocca un pulsante e prova!
help-together = Chiunque nel canale può unirsi.
help-set-up = Vuoi partite e risultati del giorno in automatico? Tocca **Configura**.
help-points-brief = Trova le lettere per fare punti, e risolvi la parola per un bonus.
help-points =
    - Una partita risolta dà { $discoveries } punti per le lettere trovate con parole vere, e { $solve } per il tentativo vincente.
    - La parola del giorno vale più di tutte: { $daily }, più { $spare } per ogni tentativo che ti avanza.
help-ranks =
    - I punti di una lettera vanno a chi la trova prima.
    - In /leaderboard contano la parola del giorno e fino ad altri { $most } punti al giorno. Chiudi in testa domenica notte e la settimana è tua!
    - Gare, sfide, partite diaboliche e liste con meno di { $least } parole (come i temi) sono solo per la gloria.
help-commands =
    - /hiddenword o /hangman avvia una partita
    - /guess fa un tentativo, e /solve prova la parola intera all'Impiccato
    - /board mostra di nuovo la partita, e /giveup la chiude
    - /daily è la parola di oggi, su una griglia tutta tua
    - /coach ti dà qualche dritta sull'ultima partita
    - /stats mostra i tuoi risultati, e /privacy li esporta o li elimina
help-commands-server =
    - /race dà a tutti le stesse parole
    - /challenge nasconde una parola tua
    - /leaderboard mostra chi è in testa
help-commands-manager = - /settings, /autoplay, /packs e /moderate servono a gestire il tutto
help-goal = Trova la parola nascosta!
help-classic = Tocca **Indovina** e scrivi le lettere che vuoi, una per casella.
help-counted = Tocca **Indovina** e scrivi una parola vera che riempia le caselle.
help-hangman = Scegli una lettera, o tocca **Risolvi** se sai la parola.
help-hangman-picture = Ogni errore aggiunge un pezzo all'omino. Indovina prima che sia completo!
greeting =
    👋 Ciao, sono HiddenWord! Io nascondo una parola, voi la trovate insieme. Facciamo una partita?
    Se gestisci il server, tocca **Configura** e alle prossime partite penso io.

## Privacy

privacy-export = Ecco tutto quello che so di te, da tutti i server:
privacy-export-alt = I tuoi dati: nomi, partite, mosse e risultati
privacy-export-not-attached = Non ho potuto allegare il file qui. Riprova in un messaggio diretto, o chiedi a chi mi ospita.
privacy-ask-delete =
    Elimino il tuo nome, impostazioni, statistiche, serie, punti, titoli e partite private in tutti i server? **È definitivo.**
    -# Restano i tuoi tentativi nelle partite condivise, anonimi, e ogni blocco della moderazione. Ti tolgo i ruoli che ti ho dato. Per evitare bis, ricordo la parola del giorno per due giorni, gare e sfide fino alla fine.
privacy-deleted = Fatto, ho eliminato i tuoi dati.

## Settings

setting-language = Lingua
setting-language-about = La lingua in cui parlo e nascondo le parole
setting-autoplay = Partite automatiche
setting-autoplay-about = Dove pubblico partite da me, finché qualcuno gioca
setting-recap = Risultati del giorno
setting-recap-about = Dove pubblico i risultati giornalieri di tutti, i promemoria e il podio della settimana
setting-timezone = Fuso orario
setting-timezone-about = La parola del giorno cambia a mezzanotte in questo fuso. Scrivi una città
setting-reminder = Promemoria
setting-reminder-about = Un ruolo da avvisare quando esce la nuova parola del giorno
setting-champion = Ruolo per chi vince
setting-champion-about = Un ruolo che passa a chi vince ogni settimana
setting-rules = Regole
setting-rules-about = Le regole che uso di solito per HiddenWord
setting-pack = Lista per le partite
setting-pack-about = La lista di parole che uso di solito nelle partite
setting-daily = Lista per la parola del giorno
setting-daily-about = La lista da cui pesco la parola del giorno
setting-board = Griglie
setting-board-about = Mostra le griglie come immagini o come testo
setting-cooldown = Attesa tra i tentativi
setting-cooldown-about = Secondi che un membro aspetta tra i tentativi, e tra gli altri messaggi (0: nessuna attesa)
setting-family = Per tutta la famiglia
setting-family-about = Rifiuta tentativi, sfide e suggerimenti volgari (gli insulti discriminatori non passano mai)
setting-accepted = Parole accettate
setting-accepted-about = Le parole che hai aggiunto al mio dizionario
accepted-word = Segnata! Ora qui tutti possono provare { $word }.
accepted-title = **Parole accettate** ({ $count } su { $most })
accepted-how = Per aggiungerne una, provala in una partita. Se non la conosco, tocca **{ $button }**.
settings-title = **Impostazioni**
settings-line = **{ $name }:** { $value }
settings-on = sì
seconds = { $count ->
        [one] { $count } secondo
       *[other] { $count } secondi
    }
settings-zone = { $zone } · { $time } (prossima parola del giorno { $when })
settings-off = no
settings-stopped = { $channel } ⚠️ tutto fermo: { $problem }. Scegli di nuovo il canale per ripartire.
settings-channel-gone = { $channel } ⚠️ tutto fermo: { $problem }.
settings-others = …e { $count ->
        [1] un altro
       *[other] altri { $count }
    }.
settings-races = **Gare aperte**
settings-warning = { $value } ⚠️ { $problem }
settings-champion-retry = { $problem } Ci riprovo a intervalli di qualche ora, o quando scegli di nuovo il ruolo.
settings-champion-unchecked = ⚠️ Non vedo i canali nascosti, quindi controlla tu che { $role } non possa moderarne nessuno.
settings-needs-recap = Il promemoria lo pubblico con i risultati del giorno, quindi scegli un canale anche per quelli.
settings-invitation = Tocca **Usa questo canale** e pubblicherò qui le partite e i risultati del giorno.
settings-saved = ✅ Salvato!
settings-channel-used = ✅ Tutto pronto! In { $channel } pubblicherò partite finché qualcuno gioca, e i risultati di tutti nella parola del giorno man mano che arrivano.
settings-recap-moved = Prima i risultati andavano in { $channel }.
settings-zone-is-utc = Per ora vale la mezzanotte UTC. Tocca **Fuso orario** per usare il tuo.
settings-pick-zone = Qual è il tuo fuso orario? Sceglilo dal primo menu qui sotto.
settings-other-zones = Ora sbagliata? Scegli un altro fuso dal primo menu qui sotto.
settings-how-to-undo = Hai cambiato idea? Tocca **Annulla**, o disattiva partite o risultati più tardi con /settings show.
settings-undone = ✅ Annullato. Se c'è una partita aperta, si può ancora finire.
settings-champion-created = ✅ { $role } andrà a chi vince ogni settimana. Non dà permessi, solo il diritto di vantarsi.
settings-reminder-created = ✅ Avviserò { $role } quando esce la parola del giorno. Non ha permessi, quindi dallo pure a chi vuole un promemoria.
settings-autoplay-options = Per un altro gioco, un'altra lista di parole o un ruolo da avvisare, usa /autoplay start nel canale.
role-name-champion = Asso delle parole
role-name-reminder = Parola del giorno
role-gone = Quel ruolo non esiste più. Scegline un altro.
role-automatic = Quel ruolo è di tutti, o appartiene a un'app o a un abbonamento. Posso creartene uno io da /settings show.
role-has-powers = Quel ruolo ha permessi in più, e un gioco non dovrebbe regalarli. Toglili in Impostazioni del server → Ruoli, o fammene creare uno da /settings show.
role-has-channel-powers = Quel ruolo può moderare un canale, e un gioco non dovrebbe regalare questo potere. Toglilo dai permessi di quel canale, o fammene creare uno da /settings show.
role-no-permission = Mi serve il permesso Gestire i ruoli. Attivalo per il mio ruolo in Impostazioni del server → Ruoli, o aggiungimi di nuovo con il mio link d'invito.
role-too-high = Quel ruolo non è sotto il mio. Trascina il mio sopra quello in Impostazioni del server → Ruoli.
role-two-factor = Questo server richiede l'autenticazione a due fattori, quindi chi mi ospita deve attivarla sull'account a cui appartengo.
role-refused = Discord non mi ha lasciato riassegnare il ruolo. In Impostazioni del server → Ruoli, il mio deve avere il permesso Gestire i ruoli e stare sopra quello.
role-too-many = Questo server ha già tutti i ruoli che Discord consente. Eliminane uno, o scegline uno che hai già.
role-not-mentionable = I miei avvisi a quel ruolo non arrivano a nessuno finché non consenti a chiunque di menzionarlo, in Impostazioni del server → Ruoli.
stop-asked = l'ha deciso chi gestisce il server
stop-pack-gone = la lista scelta è stata rimossa
stop-no-words = la lista scelta non ha più parole per quel gioco e quella lunghezza
post-channel-gone = il canale non esiste più
post-no-permission = lì mi servono i permessi Visualizzare il canale e Inviare messaggi (in un thread, Inviare messaggi nei thread)
post-thread-closed = il thread è archiviato o bloccato
post-wrong-channel-kind = quel tipo di canale non accetta messaggi
post-automod = AutoMod blocca i miei messaggi
post-refused = Discord ha rifiutato il mio messaggio, forse il canale è bloccato o filtrato da AutoMod

## Choosing a language

language-offer = Giochiamo in italiano? In questo server cambierò le parole, la parola del giorno e tutto quello che dico.
language-switched = Vada per l'italiano! Cambia anche la parola del giorno, da domani se qualcuno ha già iniziato quella di oggi. Le serie continuano.
language-direct = Vada per l'italiano! Cambia anche la parola del giorno, da domani se hai già iniziato quella di oggi.

## Autoplay

autoplay-started = Partite automatiche attive: { $schedule }
    Prima di pubblicarne una nuova, aspetto che qualcuno giochi l'ultima. /autoplay stop le disattiva.
autoplay-every = { $minutes ->
        [0] una partita dopo l'altra
        [60] una partita all'ora
        [one] una partita al minuto
       *[other] una partita ogni { $minutes } minuti
    }
autoplay-pings = con avviso a { $role }
autoplay-first-on-its-way = La prima partita è in arrivo. Se non si fa vedere, /settings show ti dirà perché.
autoplay-first-waiting = C'è già una partita in corso, quindi la mia arriva dopo.
autoplay-stopped = Partite automatiche disattivate. Se ce n'è una aperta, si può ancora finire.
autoplay-ping = { $role } Ecco una nuova partita!
autoplay-blocked = Ecco una nuova partita! AutoMod ha bloccato la griglia, ma si può giocare lo stesso.

## Discord's names for permissions

permission-view-channel = Visualizzare il canale
permission-send-messages = Inviare messaggi
permission-send-in-threads = Inviare messaggi nei thread
permission-attach-files = Allegare file

## Moderation

moderate-cancelled-challenge = Annullata. { $player } aveva scelto { $word }.
moderate-cancelled-drawn = Annullata. L'aveva avviata { $player }, e io avevo scelto { $word }.
moderate-cancelled-scheduled = Annullata. Era una partita automatica, e io avevo scelto { $word }.
moderate-taken-down = Ho tolto l'ultima griglia, e le statistiche non cambiano per nessuno. I messaggi precedenti ci sono ancora: guarda se ce n'è qualcuno da eliminare.
moderate-not-taken-down = Le statistiche non cambiano per nessuno, ma **non ho potuto togliere la griglia**: eliminala tu, per favore. Forse qui mi manca il permesso Visualizzare il canale.
moderate-blocked = { $player } non può più giocare né pubblicare tramite me qui, ed è fuori dalla classifica. Se ha una partita aperta, /moderate cancel la chiude; /moderate unblock toglie il blocco.
moderate-unblocked = { $player } può tornare a giocare, con il punteggio di prima.
moderate-ask-reset = Tolgo punti, vittorie e titoli settimanali di { $player } da tutte le classifiche del server? **Non si torna indietro.** Le sue statistiche e serie personali restano.
moderate-ask-season = Inizio una nuova stagione e svuoto tutte le classifiche del server? **Non si torna indietro.** Statistiche e serie personali restano a tutti.
moderate-reset = Fatto, { $player } riparte da zero.
moderate-season = Nuova stagione! La classifica è tutta da scrivere.

## Packs

packs-list = **Di questo server** ({ $count } su { $most }): { $count ->
        [0] ancora nessuna; aggiungine una con /packs add
       *[other] { $own }
    }
    { "**Per tutti i server**" }: { $shared }
pack-removed = Lista rimossa. Le partite che la usano si possono ancora finire.
pack-added = La lista `{ $name }` è pronta! Ha { $entries ->
        [one] { $entries } voce
       *[other] { $entries } voci
    } e { $clues ->
        [one] { $clues } suggerimento
       *[other] { $clues } suggerimenti
    }, in lingua `{ $language }`.
pack-any-letters = Non c'è un file dei tentativi, quindi accetterò qualsiasi combinazione di lettere.
pack-examples = Queste ti tornano?
pack-guesses = { $count ->
        [0] In modalità «parole vere» valgono come tentativi solo le parole della lista.
        [one] Accetterò { $count } parola in più come tentativo.
       *[other] Accetterò { $count } parole in più come tentativi.
    }
pack-skipped = Ho saltato { $count ->
        [one] { $count } voce perché ha
       *[other] { $count } voci perché hanno
    } { $reason }: { $count ->
        [one] riga
       *[other] righe
    } { $lines }
pack-ranked = Le sue partite contano per la classifica.
pack-unranked = Le sue partite sono solo per la gloria: per la classifica serve una lista di { $least } parole.
pack-ask-reading = Posso leggere quella lista in più modi. Qual è quello giusto? Non salvo niente finché non scegli.
pack-ask-sheet = Quel file ha più fogli. In quale sono le tue parole? Non salvo niente finché non scegli.
pack-choice-without = Lascia fuori { $line }
pack-page = La lista `{ $name }` ha { $entries ->
        [one] { $entries } voce
       *[other] { $entries } voci
    }, in lingua `{ $language }`:
pack-download = Ecco la lista `{ $name }`. Se vuoi, modificala in un foglio di calcolo e ricaricala con /packs add.
pack-download-alt = Le parole e i suggerimenti della lista, in un foglio di calcolo
skip-title = l'aria di un titolo o di un commento
skip-header = il ruolo di intestazione
skip-no-word = un vuoto al posto della parola
skip-duplicate = le stesse lettere da indovinare di una voce precedente
skip-encoding = lettere perse o illeggibili (salva il file in UTF-8)
skip-markup = tag, codice o simboli estranei
skip-number = un numero isolato accanto alla parola
skip-joined-signs = una scrittura che non so dividere in caselle, come l'hindi o il thailandese
skip-short = meno di 3 lettere
skip-long = più di 40 caratteri
skip-foreign = lettere estranee alla lingua della lista
skip-slur = un insulto discriminatorio
skip-not-dictionary-word = un nome proprio, un possessivo o più di 15 lettere, in una lista lunga quanto un dizionario

## Files that cannot be used

file-not-text = Quel file è { $format }. Salva la lista come .xlsx, CSV o testo semplice, una parola per riga.
format-zip = un documento o un archivio zip
format-old-office = in un vecchio formato di Excel o Word
format-pdf = un PDF
format-rich-text = in formato RTF
format-picture = un'immagine
format-xml = in formato XML
format-web-page = una pagina web
format-code = codice sorgente
format-binary = danneggiato, o non è di testo
file-too-large = È troppo grande per me: il limite è 10 MiB, o 20 MiB di parole. Dividilo o accorcialo.
file-unpacks-too-large = Una volta decompresso, quel file è troppo grande per me. Salva solo la lista come CSV.
file-wrong-encoding = Ho letto quel file con la codifica { $encoding }, e ci sono lettere perse o illeggibili, come alla riga { $line }. Salvalo in UTF-8 o come .xlsx, oppure dimmi la sua lingua con `language`.
file-too-many-entries = Lì dentro c'è più di un milione di voci! Dividi o accorcia il file.
file-open-quote = Alla riga { $line } ci sono virgolette mai chiuse. Chiudile o toglile.
file-unclear = Posso leggere quel file in più modi: { $readings }. Metti come prima riga `word` o `word,clue`, con il separatore del tuo file, e se ha più fogli tienine uno solo.
file-broken-json = Quel JSON ha un errore alla riga { $line }. Cerca una virgola, delle virgolette o una parentesi in più o in meno.
file-unclear-json = Non capisco quale parte del JSON alla riga { $line } sia la parola. Usa un array di parole, o di oggetti con le chiavi `word` e `clue`.
file-empty = Quel file è vuoto. Metti una parola per riga.
file-nothing-playable = In quel file non trovo niente con cui giocare. Ad esempio, ho saltato la riga { $line } perché ha { $reason }.
file-much-unplayable = Con buona parte di quel file non posso giocare, quindi non ho preso niente. Ad esempio, ho saltato la riga { $line } perché ha { $reason }.
file-too-many-letters = Quel file usa più di 100 lettere diverse, troppe per una griglia. In coreano, cinese e giapponese ogni sillaba o carattere conta come una.
file-of-guesses = Nel file dei tentativi: { $cause }

## Refusals

refuse-no-game = Al momento qui non c'è una partita. Avviane una qui sotto, o con /hiddenword o /hangman.
refuse-over = Quella partita è finita.
refuse-ended = Quella partita è finita. Ecco com'è andata:
refuse-replaced = Quella partita è finita. Era `{ $word }`.
refuse-open-now = Ora stiamo giocando questa:
refuse-expired = Tempo scaduto per quella partita. Era `{ $word }`.
refuse-own-challenge = Ci hai provato, ma questa l'hai scelta tu!
refuse-challenge-alone = Per una sfida serve qualcun altro che indovini, quindi provala in un server. Qui le parole le nascondo io!
refuse-cooldown = Un attimo di respiro! In questo server c'è un'attesa tra i tentativi e tra i messaggi. Puoi riprovare <t:{ $until }:R>.
refuse-blocked = La moderazione ti ha bloccato, quindi qui non puoi giocare. Se ti sembra un errore, parlane con chi modera.
refuse-too-soon-to-give-up = Per ora può arrendersi solo chi ha avviato la partita o chi modera. Se nessuno gioca, tra { $minutes } min potrà farlo chiunque.
refuse-clue-not-here = In questo tipo di partita non ci sono suggerimenti.
refuse-clue-guess-first = Prima fai un tentativo! I suggerimenti sono per chi sta giocando.
refuse-no-clue = Per questa ho finito i suggerimenti. Ci sei quasi!
refuse-clue-too-soon = { $count ->
        [1] Ancora un tentativo
       *[other] Ancora { $count } tentativi
    }, poi puoi chiedere un suggerimento.
refuse-had-clues = Hai già avuto i tuoi { $count } suggerimenti in questa partita. Il prossimo può chiederlo qualcun altro.
refuse-not-letters = Solo lettere, per favore: niente spazi, cifre o simboli.
refuse-foreign-letter = { $letter } non è nell'alfabeto di questa partita. Prova un'altra lettera.
refuse-slur = Quella parola qui non è la benvenuta. Provane un'altra.
refuse-obscene = Questo è un gioco per tutta la famiglia! Prova qualcos'altro.
refuse-wrong-length = Mi servono { $expected } lettere, e qui ne conto { $got }. Riprova!
refuse-two-for-one = Ä, Ö, Ü e ß sono una lettera ciascuna, non AE, OE, UE e SS. Sul telefono, tieni premuto A, O, U o S.
refuse-one-letter = Una lettera alla volta! Se sai la parola, usa /solve.
refuse-repeated = { $guess } è già uscita: { $hint }. Provane una nuova!
refuse-repeated-hit = { $guess } è già uscita, ed era giusta: `{ $mask }`. Provane una nuova!
refuse-repeated-miss = { $guess } è già uscita, ed era sbagliata: `{ $mask }`. Provane una nuova!
refuse-not-listed = { $guess } non la conosco. Controlla come l'hai scritta, o prova un'altra parola.
refuse-too-many-accepted = Questo server ha già accettato { $most } parole, che è il limite. Prima togline una in /settings show.
refuse-must-keep = Modalità difficile! La { $letter } deve restare in posizione { $position }.
refuse-must-use = Modalità difficile! Nel tuo tentativo ci vuole { $times ->
        [1] la { $letter }
       *[other] { $times } volte la { $letter }
    }.
refuse-held = Qualcuno ha fatto un tentativo mentre scrivevi, quindi ho tenuto da parte **{ $guess }**. Ecco le novità:
refuse-occupied = Qui c'è già una partita. Buttati, o chiudila con /giveup.
refuse-length = Scegli una lunghezza da { $least } a { $most }.
refuse-tries = Scegli da { $least } a { $most } tentativi.
refuse-boards = Scegli 1, 2 o 4 griglie.
refuse-boards-hard = La modalità difficile si gioca su una griglia sola, perché un tentativo non può rispettare gli indizi di tutte. Togli `hard` o `boards`.
refuse-boards-evil = La parola diabolica si gioca su una griglia sola. Togli `evil` o `boards`.
refuse-boards-hangman = L'Impiccato ha una griglia sola. Togli `boards`, o scegli un altro gioco.
refuse-too-few-for-boards = Quella lista non ha abbastanza parole libere della stessa lunghezza per { $count } griglie. Prova con meno griglie, o con un'altra lista o lunghezza.
refuse-no-such-pack = Non trovo quella lista. Scegline una tra quelle che compaiono mentre scrivi.
refuse-no-such-length = Quella lista non ha parole di quella lunghezza. { $count ->
        [0] Non indicare la lunghezza.
        [1] Non indicare la lunghezza, oppure scegli { $last }.
       *[other] Non indicare la lunghezza, oppure scegli { $others } o { $last }.
    }
refuse-only-phrases = Quella lista ha solo frasi, quindi provala con /hangman.
refuse-words-in-race = Una gara in <#{ $channel }> sta usando tutte quelle parole, e sono segrete finché non finisce. Prova un'altra lista o lunghezza.
refuse-only-race = Qui non c'è una partita, ma c'è una gara! Tocca **Gioca** per partecipare, o avvia anche una partita con /hiddenword.
refuse-race-words = Una gara può avere da { $least } a { $most } parole.
refuse-race-minutes = Una gara può durare da { $least } a { $most } minuti.
refuse-race-pack-too-small = Quella lista ha solo { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    } per questo gioco e questa lunghezza, e in gara non ne ripeto mai. Chiedine meno con `words`, o prova un'altra lista.
refuse-race-words-in-play = { $count ->
        [0] Tutte le parole di quella lista sono
        [one] Ora quella lista ha solo { $count } parola libera. Le altre sono
       *[other] Ora quella lista ha solo { $count } parole libere. Le altre sono
    } segrete per un'altra gara o per la parola del giorno. Riprova quando sarà finita, o scegli un'altra lista.
refuse-race-words-in-play-where = Quella gara è in <#{ $channel }>.
refuse-race-unknown = Non trovo quella gara. Avviane una con /race.
refuse-race-over = Quella gara è finita. Ecco com'è andata:
refuse-race-full = Gara al completo, con { $most } partecipanti! Avviane un'altra con /race in un canale diverso.
refuse-race-erased = Eri in questa gara prima di eliminare i tuoi dati, quindi non puoi rientrare. Ci vediamo alla prossima!
refuse-race-not-yours-to-end = Solo chi ha avviato la gara o chi modera può terminarla in anticipo.
refuse-race-not-yours-to-see = I risultati completi sono per chi ha avviato la gara e per chi ha il permesso Gestire il server. La classifica la trovi sul tabellone.
refuse-nothing-to-practise = In quella gara non ti è sfuggita nessuna parola, quindi non c'è niente da ripassare.
refuse-review-during-race = Niente spoiler! Una gara in <#{ $channel }> sta usando questa lista. Riprova quando l'avrai completata, o quando sarà finita.
refuse-challenge-length = Scegli una parola da 3 a 15 lettere. All'Impiccato vale anche una frase fino a 40 caratteri.
refuse-challenge-alphabet = Non posso mettere quelle lettere su una griglia. Usa un solo alfabeto, e non una scrittura sillabica come l'hindi o il coreano.
refuse-clue-length = Il suggerimento può avere al massimo { $most } caratteri.
refuse-clue-holds-word = Quel suggerimento svela la parola! Riscrivilo o toglilo.
refuse-erased-board = Hai giocato alla parola di oggi prima di eliminare i tuoi dati. A mezzanotte ne arriva una nuova!
refuse-mode-is-fixed = Puoi attivare o togliere la modalità difficile solo prima del primo tentativo. Continua con /daily, e domani scegli di nuovo.
refuse-nothing-to-share = Ancora niente da condividere! Prima finisci la parola di oggi con /daily.
refuse-no-nudges = Qui non ho un canale per i promemoria. Chi gestisce il server può sceglierne uno per i risultati del giorno con /settings show.
refuse-average-of-other-game = Le medie ci sono solo per la parola del giorno. Togli `game` per vederle.
refuse-nothing-to-review = Ancora niente da analizzare! Finisci una partita qui, poi prova /coach.
refuse-not-manager = Qui ci vuole qualcuno con il permesso Gestire il server. Fagli un fischio!
refuse-server-setting = Quell'impostazione è solo per i server. Qui puoi impostare `language`, `timezone` e `board`.
refuse-not-moderator = Qui ci vuole qualcuno con il permesso Gestire i messaggi.
refuse-may-not-block = Un blocco vale per tutto il server, quindi serve il permesso Metti i membri in time out, Espellere membri, Bannare membri o Gestire il server. Chiedi a chi ne ha uno.
refuse-own-block = Non puoi sbloccarti senza il permesso Gestire il server. Chiedi a qualcun altro della moderazione.
refuse-nothing-to-cancel = In questo canale non c'è una partita: usa il comando dove si sta giocando. Per fermare una gara, tocca **Termina** sul suo tabellone.
refuse-cooldown-range = Scegli un'attesa da { $least } a { $most } secondi.
refuse-unknown-zone = Non trovo quel fuso orario. Prova con il tuo paese o una grande città vicina.
refuse-cannot-post = Non posso pubblicare in quel canale: { $problem }. Non ho cambiato nulla.
refuse-daily-phrases = Quella lista ha solo frasi, e per la parola del giorno servono parole singole. Non ho cambiato nulla.
refuse-cannot-give = Non posso dare quel ruolo a chi vince. { $problem } Non ho cambiato nulla.
refuse-cannot-create = Non ho potuto creare il ruolo. { $problem }
refuse-not-yours-to-create = Per creare un ruolo serve il permesso Gestire i ruoli. Chiedi a chi ce l'ha.
refuse-not-yours-to-give = Puoi scegliere solo un ruolo che potresti assegnare tu: ti servono il permesso Gestire i ruoli e un ruolo più alto. Scegline uno più basso, o chiedi a chi possiede il server. Non ho cambiato nulla.
refuse-ping-everyone = Non avviso mai tutti quanti! Scegli un ruolo per chi vuole gli avvisi. Non ho cambiato nulla.
refuse-missing-permissions = Per pubblicare partite qui ho bisogno di: { $permissions }. Dai il via libera al mio ruolo in Modifica canale → Permessi (per un thread, nel suo canale), poi riprova.
refuse-autoplay-minutes = Scegli da { $least } a { $most } minuti tra una partita e l'altra.
refuse-autoplay-stopped = Non ho potuto avviare le partite: { $problem }.
refuse-autoplay-not-running = In quel canale le partite automatiche non sono attive. /settings show ti dice dove lo sono.
refuse-pack-name = Dai alla lista un nome non offensivo, di massimo 32 caratteri tra lettere, cifre e trattini.
refuse-pack-name-taken = Una delle mie liste si chiama già così. Scegli un altro nome.
refuse-too-many-packs = Siamo al limite: { $most } liste per server. Rimuovine una, o riusa il suo nome per sostituirla.
refuse-server-packs-full = Così le liste di questo server supererebbero { $most } MiB. Fai spazio con /packs remove, o prova una lista più corta. Non ho cambiato nulla.
refuse-bot-packs-full = Ho finito lo spazio: le liste di tutti i miei server si dividono { $most } MiB. Liberane un po' con /packs remove, prova una lista più corta o avvisa chi mi ospita. Non ho cambiato nulla.
refuse-download = Non ho potuto scaricare quel file da Discord, quindi non ho cambiato nulla. Prova ad allegarlo di nuovo.
refuse-upload-lapsed = La richiesta è scaduta, quindi non ho cambiato nulla: è passato un po' di tempo, o nel frattempo la lista è stata modificata. Ricomincia con /packs add.
refuse-too-long-to-edit = Quella lista è troppo lunga per un modulo. Scaricala, modifica il file e ricaricalo con /packs add.
refuse-file = { $cause } Non ho cambiato nulla.
refuse-not-own-pack = Quella non è tra le liste di questo server. Le trovi con /packs list.
refuse-unknown = Questo non lo riconosco. Forse mi hanno appena aggiornato: riprova, o guarda /help.

## When an answer is late, or fails

answer-busy = Ho mille cose da fare! Non si è perso niente, riprova tra un attimo.
answer-failed = Ops, qualcosa è andato storto da parte mia. Controlla /board, poi riprova.
answer-form-too-late = Scusa, ci ho messo troppo ad aprirlo. Riprova!
answer-kept-private = Questo lo vedi solo tu, perché qui c'è un'attesa tra i messaggi. Puoi condividerlo <t:{ $until }:R>.
answer-was-lost = La mia risposta alla tua mossa di prima si è persa per strada. Eccola:
answer-done = Fatto.
answer-blocked = Ha funzionato, ma AutoMod ha bloccato la mia risposta.

## The terminal

terminal-word-game-prompt = Scrivi un tentativo, o /help.
terminal-hangman-prompt = Scrivi una lettera, /solve PAROLA o /help.
terminal-help =
    /board mostra tutta la griglia.
    /solve PAROLA prova la parola intera all'Impiccato.
    /clue ti dà un suggerimento, dopo tre tentativi.
    /giveup chiude la partita e svela la parola.
    /quit esce.
terminal-again = Un'altra partita? Premi Invio per giocare, o scrivi /quit per uscire.
terminal-won = Hai indovinato { $guesses ->
        [1] al primo tentativo
       *[other] in { $guesses } tentativi
    }.
terminal-board-solved = Griglia { $number } risolta!
terminal-given-up = Sarà per la prossima!
terminal-word-defined = Era { $word }: { $definition }.
terminal-input-ended = L'input è finito prima della partita.
terminal-hint-not-letters = Usa solo lettere per la parola e il tentativo.
terminal-hint-lengths = La parola ha { $expected ->
        [one] { $expected } lettera
       *[other] { $expected } lettere
    } e il tentativo ne ha { $got }.
terminal-guess-refused = Tentativo { $number }: { $cause }
terminal-file-refused = Non posso usare { $path }: { $cause }
terminal-all-hangman = --all gioca solo con le regole «classico» o «parole vere».
terminal-all-no-answers = Non ci sono soluzioni di lunghezza { $length }.
terminal-all-title = Soluzioni: { $answers }, regole «{ $rules }», apertura con { $opener }
terminal-all-title-hard = Soluzioni: { $answers }, regole «{ $rules }», modalità difficile, apertura con { $opener }
terminal-all-games = in { $guesses }: { $games }
terminal-all-total = totale tentativi: { $total }, media: { $average }

### Every sentence that a player reads, in Italian. Translated by a model; en.ftl has the notes.

## Names

rules-classic = classiche
rules-counted = rigorose
difficulty-easy = facile
difficulty-medium = media
difficulty-hard = difficile
board-style-picture = immagine
board-style-text = testo
category-daily = Del giorno
category-classic = Classico
category-counted = Rigoroso
category-hangman = Impiccato
period-week = questa settimana
period-last-week = settimana scorsa
period-month = questo mese
period-all = da sempre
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

command-hiddenword = Avvia una partita a cui può giocare chiunque
command-hiddenword-rules = Cosa vale come tentativo, e quanti ne hai
command-hiddenword-length = Lettere della parola (5 se non lo indichi)
command-hiddenword-tries = Quanti tentativi ha il canale
command-hangman = Avvia una partita all'Impiccato aperta a tutti
command-hangman-difficulty = facile: 5 lettere. media: 7. difficile: 9 e una vita in meno
command-challenge = Nascondi una parola tua e falla indovinare agli altri
command-challenge-game = A cosa giocheranno
command-challenge-tries = Quanti tentativi hanno, o quante vite all'Impiccato
command-guess = Fai un tentativo nella partita di questo canale
command-guess-word = Una parola o, all'Impiccato, una lettera
command-solve = Prova la parola intera all'Impiccato; sbagliare costa una vita
command-solve-word = La parola o la frase
command-board = Mostra di nuovo la partita di questo canale
command-giveup = Termina la partita di questo canale e svela la parola
command-daily = La tua griglia privata per la parola di oggi
command-daily-word = Un tentativo su quella griglia
command-daily-hard = Ogni tentativo deve usare ciò che gli indizi hanno svelato; scegli prima di iniziare
command-race = Avvia una gara: stesse parole per tutti, ognuno sulla propria griglia
command-race-words = Quante parole (1 se non lo indichi)
command-race-minutes = Quanti minuti dura (5 se non lo indichi); un giorno è 1440, una settimana 10080
command-stats = Partite giocate, vittorie, serie e punti
command-stats-player = Di chi; le tue se non lo indichi
command-leaderboard = Chi ha più punti qui
command-leaderboard-period = Quale periodo; questa settimana se non lo indichi
command-leaderboard-page = Quale pagina; i primi dieci se non lo indichi
command-coach = Analizza in privato l'ultima partita finita qui
command-coach-game = Quale; l'ultima finita se non lo indichi
command-privacy = I tuoi dati
command-privacy-export = Ricevi un file con tutto ciò che questo bot conserva su di te
command-privacy-delete = Elimina tutto ciò che questo bot conserva su di te
command-settings = Le impostazioni del server o, in un messaggio diretto, la tua lingua
command-settings-show = Mostra le impostazioni di questo server
command-settings-set = Cambia le impostazioni di questo server
command-settings-set-language = La lingua dei miei messaggi, delle parole standard e della parola del giorno
command-settings-set-rules = Le regole quando /hiddenword non le indica
command-settings-set-pack = La lista da usare quando non se ne sceglie una
command-settings-set-board = Come mostrare le griglie: immagine o testo
command-settings-set-cooldown = Secondi tra i tentativi di un membro, e tra i suoi altri messaggi; 0 toglie l'attesa
command-settings-set-family = Rifiuta tentativi, sfide e suggerimenti osceni, oltre agli insulti discriminatori
command-settings-set-timezone = Il fuso in cui la parola del giorno cambia a mezzanotte; scrivi una città
command-settings-set-recap = Dove pubblicare parola e risultati di ieri, il podio della settimana e il promemoria
command-settings-set-reminder = Un ruolo da avvisare nel canale del riepilogo quando esce la parola del giorno
command-settings-set-champion = Un ruolo che passa a chi vince ogni settimana
command-settings-set-daily = La lista per la parola del giorno
command-settings-set-clear = Riporta un'impostazione al valore predefinito
command-autoplay = Lascia che sia io ad avviare le partite in questo canale
command-autoplay-start = Pubblica subito una partita qui, e altre finché qualcuno gioca
command-autoplay-start-every = Minuti tra le partite (60 se non lo indichi); con 0, finita una ne inizia subito un'altra
command-autoplay-start-ping = Un ruolo da avvisare per le nuove partite, al massimo una volta all'ora
command-autoplay-stop = Smetti di pubblicare partite in questo canale
command-packs = Le liste di parole di questo server
command-packs-add = Aggiungi una lista di parole del server, o sostituiscine una
command-packs-add-name = Come chiamarla
command-packs-add-file = Testo o CSV: una parola o frase per riga, seguita da un suggerimento se vuoi
command-packs-add-guesses = Altre parole da accettare come tentativi; senza, vale qualsiasi sequenza di lettere
command-packs-add-language = Decide alfabeto e accenti; se non la indichi, la ricavo dal file
command-packs-list = Mostra le liste con cui si può giocare qui
command-packs-remove = Rimuovi una lista di questo server
command-packs-remove-name = Quale
command-moderate = Gestisci gli abusi o azzera la classifica
command-moderate-cancel = Termina e rimuovi la partita di questo canale, senza svelare la parola
command-moderate-block = Impedisci a un membro di giocare o pubblicare qui tramite questo bot
command-moderate-unblock = Fai tornare a giocare un membro bloccato
command-moderate-player = Quale membro
command-moderate-reset = Azzera il punteggio di un membro, o inizia una nuova stagione per tutti
command-moderate-reset-player = Di chi; di tutti se non lo indichi
command-help = Come si gioca
option-game = Quale gioco
option-hard = Ogni tentativo deve usare ciò che gli indizi hanno svelato
option-pack = Un tema o una lista di parole di questo server
option-evil = La parola continua a cambiare per sfuggirti, ma gli indizi non mentono mai
option-category = Solo questo gioco
choice-classic = Lettere libere, tentativi illimitati (classico)
choice-counted = Parole vere, sei tentativi (rigoroso)
choice-hangman = Impiccato, una lettera alla volta
choice-daily = La parola del giorno
choice-review-channel = L'ultima partita di questo canale
choice-review-daily = La mia ultima parola del giorno

## Buttons and menus

button-play-hiddenword = Gioca a HiddenWord
button-play-hangman = Gioca all'Impiccato
button-daily = Parola del giorno
button-play-daily = Gioca la parola di oggi
button-guess = Indovina
button-solve = Risolvi
button-try-again = Riprova
button-send-anyway = Invia comunque
button-change-guess = Cambia
button-send-to-daily = Sulla mia griglia del giorno
button-send-to-race = Sulla mia griglia di gara
button-send-to-channel = In questo canale
button-how-to-play = Come si gioca
button-give-up = Arrenditi
button-confirm-give-up = Sì, mi arrendo
button-share = Condividi
button-review = Analizza
button-review-daily = Analizza la mia parola del giorno
button-share-score = Condividi il voto
button-play-again = Gioca ancora
button-new-challenge = Nuova sfida
button-easy = Facile
button-medium = Media
button-hard = Difficile
button-earlier-guesses = Tentativi precedenti
button-later-guesses = Tentativi successivi
button-play-pack = Provala
button-play-pack-as-hangman = Provala all'Impiccato
button-confirm-delete = Sì, elimina i miei dati
button-previous-page = Indietro
button-next-page = Avanti
button-last-week = Classifica della settimana scorsa
button-block = Blocca questa persona
button-confirm-reset = Sì, azzera il suo punteggio
button-confirm-season = Sì, inizia una nuova stagione
button-hard-mode = Attiva la modalità difficile
button-normal-mode = Disattiva la modalità difficile
button-play-race = Gioca
button-end-race = Termina
button-race-results = Risultati
button-rematch = Rivincita
button-switch-language = Gioca in italiano
menu-language = Scegli una lingua…
menu-race-words = Analizza una parola con il coach…
menu-letters = Scegli una lettera: dalla { $first } alla { $last }

## The menu of things to play

menu-play = Altri giochi…
play-classic = Lettere libere
play-classic-about = Prova le lettere che vuoi, quante volte vuoi
play-counted = Sei tentativi
play-counted-about = Solo parole vere
play-hard = Sei tentativi, modalità difficile
play-hard-about = Ogni tentativo deve usare gli indizi
play-long = Una parola più lunga
play-long-about = Sette lettere in sei tentativi
play-hangman = Impiccato
play-hangman-about = Una lettera alla volta
play-daily = Parola del giorno
play-daily-about = La parola di oggi del server, su una griglia tutta tua
play-race = Gara
play-race-about = Una parola in cinque minuti, ognuno sulla propria griglia
play-evil = Parola diabolica
play-evil-about = La parola continua a cambiare per sfuggirti
play-evil-hangman = Impiccato diabolico
play-evil-hangman-about = Schiva le tue lettere, quindi hai più vite
play-challenge = Sfida il canale
play-challenge-about = Nascondi una parola tua
play-challenge-hangman = Sfida all'Impiccato
play-challenge-hangman-about = Nascondi una parola o una frase
play-theme = Tema: { $name }
play-packs = Tutte le liste
play-packs-about = Qualsiasi tema o lista di questo server, nel gioco che preferisci
menu-packs = Scegli le parole per una nuova partita in questo canale.
menu-packs-hiddenword = Gioca a HiddenWord con…
menu-packs-hangman = Gioca all'Impiccato con…

## Forms

form-guess = Tentativo: { $known }
form-daily = Parola di oggi: { $known }
form-found = Con { $letters }
form-ruled-out = Senza { $letters }
form-solve = Risolvi (sbagliare costa una vita)
form-challenge = Nascondi una parola
form-challenge-word = Una parola da { $least } a { $most } lettere
form-challenge-phrase = Parola o frase (fino a { $most } caratteri)
form-challenge-clue = Un suggerimento (facoltativo)

## Around a board

title-hiddenword = HiddenWord
title-hangman = Impiccato
title-daily = Parola del giorno · { $date }
title-race-word = { $words ->
        [1] Gara
       *[other] Gara · parola { $number } di { $words }
    }
title-hard = modalità difficile
title-evil = modalità diabolica
word-length = { $count ->
        [one] { $count } lettera
       *[other] { $count } lettere
    }
rule-classic = Lettera = al posto giusto · `+` = è nella parola · `*` = non c'è. Una lettera ripetuta è segnata ogni volta.
rule-counted = Lettera = al posto giusto · `+` = in un altro posto · `*` = non c'è. Una lettera ripetuta è segnata solo tante volte quante compare nella parola.
rule-classic-shapes = 🟦 lettera = al posto giusto · 🟠 `+` = è nella parola · `*` o nessuna forma = non c'è. Una lettera ripetuta è segnata ogni volta.
rule-counted-shapes = 🟦 lettera = al posto giusto · 🟠 `+` = in un altro posto · `*` o nessuna forma = non c'è. Una lettera ripetuta è segnata solo tante volte quante compare nella parola.
rule-hangman = Indovina una lettera alla volta. Ogni lettera o parola sbagliata costa una vita.
note-evil = Modalità diabolica: continuo a cambiare parola per sfuggirti, ma gli indizi non mentono mai.
note-hard = Modalità difficile: lascia dove sono le lettere al posto giusto e riusa tutte quelle trovate.
note-any-letters = Vale qualsiasi sequenza di lettere: questa partita non ha una lista di parole.
board-pack = Lista: { $name }
board-clue = Suggerimento: { $clue }
board-challenger = una sfida di { $player }
board-replaced-expired = La partita precedente è scaduta. La parola era { $word }.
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
ask-give-up = Ti arrendi? La partita finisce per tutti e la parola viene svelata.
ask-daily-or-channel = Hai in corso la parola del giorno, e i tentativi in questo canale li vedono tutti. Dove gioco **{ $guess }**?
ask-daily = In questo canale non ci sono partite aperte, ma hai in corso la parola del giorno. Gioco **{ $guess }** sulla tua griglia del giorno?
ask-race-or-channel = Sei nel bel mezzo di una gara, e i tentativi in questo canale li vedono tutti. Dove gioco **{ $guess }**?
ask-race = La partita di questo canale è appena finita, ma sei nel bel mezzo di una gara. Gioco **{ $guess }** sulla tua griglia di gara?
ask-race-or-daily = Hai in corso sia una gara sia la parola del giorno. Dove gioco **{ $guess }**?
ask-give-up-race-word = Rinunci a questa parola? Conterà come non risolta e non potrai tornarci.
ending-won = 🎉 { $player } ha indovinato in { $guesses ->
        [one] { $guesses } tentativo
       *[other] { $guesses } tentativi
    }!
ending-out-of-tries = Tentativi esauriti.
ending-out-of-lives = Vite esaurite.
ending-given-up = { $player } ha gettato la spugna.
ending-expired = Questa partita è scaduta.
ending-word = La parola era { $word }.
ending-look-up = { $word } sul Wikizionario
ending-points = Punti: { $credits }
ending-points-unranked = Punti (fuori classifica): { $credits }
ending-limit = { $players } { $count ->
        [one] ha
       *[other] hanno
    } raggiunto il limite di oggi di punti validi per la classifica ({ $most }). Fino a domani conta solo la parola del giorno.
ending-setter = La sfida era di { $player }.
ending-cancelled = La moderazione ha annullato questa partita.

## Labels in a text board

text-board-left = Libere
text-board-found = Giuste
text-board-missed = Errate
text-board-wrong-word = Non è

## Words drawn in pictures

picture-won = Risolta in { $guesses }!
picture-out-of-tries = Tentativi esauriti
picture-out-of-lives = Vite esaurite
picture-given-up = Abbandonata
picture-expired = Scaduta
picture-next-guess = Tentativo { $number }
picture-guesses-shown = Tentativi da { $first } a { $last }
picture-missed = Errate
picture-played = giocate
picture-solved = risolte
picture-wins = vittorie
picture-streak = serie
picture-best-streak = record
picture-points = punti
picture-guesses-needed = tentativi necessari
picture-race = { $words ->
        [one] Gara
       *[other] Gara · { $words } parole
    }
picture-race-over = Classifica finale
picture-no-racers = Ancora nessuno in gara
picture-other-racers = +{ $count } in gara, per parole risolte
picture-racer = Qualcuno

## A board's picture

alt-solved = Risolta. La parola era { $word }.
alt-not-solved = Non risolta. La parola era { $word }.
alt-progress = Parola finora: { $known }. Lettere rimaste: { $untried }.
alt-blank = vuoto
alt-space = spazio
alt-missed = Lettere errate: { $letters }.
alt-figure = Parti dell'omino: { $parts } su { $all }.
alt-guess = Tentativo { $number }, { $guess }: { $marks }.
alt-in-place = { $letters } al posto giusto
alt-elsewhere = { $letters } in un altro posto
alt-absent = { $letters } non nella parola
alt-racer = Posizione { $place }, { $name }: ne ha { $solved ->
        [one] risolta
       *[other] risolte
    } { $solved } su { $words }.
alt-racer-marks = Ultimo tentativo: { $in_place } al posto giusto, { $elsewhere } in un altro posto.

## The daily word

daily-streak = { $days ->
        [0] Nessuna serie in corso
        [one] 🔥 Serie: { $days } giorno
       *[other] 🔥 Serie: { $days } giorni
    } (record: { $best }).
daily-next = Prossima parola { $when }.
daily-next-is-out = È uscita la nuova parola: /daily.
recap-title = **{ $date }: la parola era** { $word } · { $players ->
        [one] { $players } partecipante
       *[other] { $players } partecipanti
    }
recap-streak = { $days ->
        [0] Nessuno l'ha trovata, quindi il server non ha una serie in corso
        [one] 🔥 Serie del server: { $days } giorno
       *[other] 🔥 Serie del server: { $days } giorni
    } (record: { $best }).
recap-best = 👑 Miglior risultato del giorno: { $score } { $players }
recap-notice = Pubblicherò qui i risultati della parola del giorno dopo ogni mezzanotte, e il lunedì il podio della settimana.
reminder = { $role } È uscita la parola del giorno ({ $date }).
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
        [one] Tocca **Gioca** per una griglia che vedi solo tu. Vince chi usa meno tentativi e, a parità, chi ci mette meno da quando inizia.
       *[other] Tocca **Gioca** per una griglia che vedi solo tu. Vince chi risolve più parole; a parità, chi le risolve con meno tentativi, poi chi ci mette meno da quando inizia.
    }
race-notice = Gara avviata da { $starter }, che come chi gestisce il server può scaricare i risultati di ogni partecipante per ogni parola: risolta o no, tentativi e tempo.
race-notice-no-starter = Chi gestisce il server può scaricare i risultati di ogni partecipante per ogni parola: risolta o no, tentativi e tempo.
race-guesses = { $count ->
        [one] { $count } tentativo
       *[other] { $count } tentativi
    }
race-others = …e { $count ->
        [1] un'altra persona
       *[other] altre { $count } persone
    }
race-moved = Il tabellone ora è più in basso.
race-won = 🏆 Vince { $player }!
race-tied = 🏆 Pareggio!
race-nobody-solved = Nessuno ha indovinato nemmeno una parola.
race-nobody-played = Nessuno ha giocato.
race-words = { $count ->
        [one] La parola era { $words }.
       *[other] Le parole: { $words }
    }
race-blocked = L'AutoMod del server ha bloccato il tabellone di questa gara. I pulsanti funzionano ancora.
race-cannot-post = ⚠️ Se chi gestisce il server non mi dà qui i permessi Visualizzare il canale e Inviare messaggi, il tabellone potrebbe non aggiornarsi più e non potrò pubblicare il risultato finale. I pulsanti funzioneranno comunque.
race-already-open = Qui c'è già una gara aperta. Partecipa, o avviane un'altra quando finisce.
race-ended = Hai terminato la gara. Tra un attimo il canale vedrà com'è finita.
race-board-ends = La gara finisce { $when }. Se perdi questa griglia, la ritrovi con **Gioca**.
board-out-of-date = Quella griglia non era aggiornata, quindi la mossa non è stata giocata. Ecco a che punto sei:
race-finished = 🏁 Hai finito: **{ $score }**. Sul tabellone vedi come vanno gli altri.
race-own-place = Sei al **{ $place }º posto** su { $players }: { $score }
race-not-joined = Non hai partecipato a quella gara, quindi non c'è niente di tuo da analizzare.
race-results = I risultati di ogni partecipante per ogni parola:
race-results-so-far = I risultati di ogni partecipante finora. Le parole restano in bianco fino alla fine della gara.
race-results-alt = I risultati della gara, in un foglio di calcolo
race-results-not-attached = Non ho potuto allegare il file qui. Chiedi a chi gestisce il server di lasciarmi allegare file in questo canale.

## The spreadsheet

column-player = Partecipante
column-discord-id = ID Discord
column-place = Posizione
column-word-number = Numero della parola
column-word = Parola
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
stats-no-games = { $player } non ha ancora finito una partita qui.
stats-not-that-game = { $player } non ha ancora finito una partita di quel tipo qui.
stats-figures = **{ $game }**: { $played ->
        [one] { $played } partita
       *[other] { $played } partite
    } · { $rate }% risolte · { $wins } · serie { $streak } (record: { $best }) · { $points }
stats-chart-title = { $game }: tentativi necessari
stats-alt = { $game }, partite risolte per numero di tentativi: { $bars }.
stats-alt-bar = { $games } in { $guesses }
leaderboard-title = **Classifica · { $game } · { $period }**
leaderboard-all-games = Tutti i giochi
leaderboard-you = { $line } ← tu
leaderboard-page = Pagina { $page } di { $pages }
leaderboard-not-ranked = { $player } non è ancora in classifica; /help spiega quali partite contano.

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
        [1] Risolta, con l'unica parola rimasta.
       *[other] Risolta, con { $before } parole ancora possibili.
    }
review-solved-unlisted = Risolta.
review-not-narrowed = { $count ->
        [0] Non restava nessuna delle parole che conosco.
        [1] C'era già una sola parola possibile.
       *[other] Non ha escluso nessuna delle { $count } parole possibili.
    }
review-could-have-won = Rispettava tutti gli indizi, quindi poteva essere la parola giusta.
review-narrowed = Ha ridotto le parole possibili da { $before } a { $after }.
review-narrowed-to-few = Ha ridotto le parole possibili da { $before } a { $after }: { $words }
review-excellent = Ottima scelta.
review-good = Buona scelta.
review-fair = Scelta discreta.
review-weak = Scelta debole.
review-wasted = Scelta infelice.
review-gamble = Un azzardo riuscito.
review-very-lucky = Indizio molto fortunato.
review-lucky = Indizio fortunato.
review-unlucky = Indizio sfortunato.
review-defined = { $word } ({ $definition })
review-advice = Un tentativo migliore: { $word }.
review-advice-evil = { $most ->
        [0] { $word } avrebbe vinto.
        [one] { $word } avrebbe lasciato al massimo { $most } parola.
       *[other] { $word } avrebbe lasciato al massimo { $most } parole.
    }
review-best-letter = La scelta migliore.
review-better-letter = Era meglio la { $letter }: compare in { $before ->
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
review-evil = La parola continuava a cambiare per sfuggire a questi tentativi, e sarebbe sfuggita anche ai miei, quindi non ho mosse vincenti da mostrare.
review-unlisted = Questa parola non è nelle mie liste, quindi non posso valutare i tentativi. Conto solo le parole che conosco.
review-rare-words = Parole meno comuni, ma ancora più efficaci: { $words }.
review-about-score = 100 significa che ogni tentativo valeva quanto il migliore che avrei consigliato. La fortuna non conta.
review-accepted = Io non nasconderei questa parola, quindi ho contato come possibili tutte quelle che accetto.
review-sampled = Questa lista è molto lunga, quindi i voti sono stimati su un campione.
review-too-long = La partita era troppo lunga per valutare ogni tentativo.

## Help

help =
    { "**HiddenWord**" }: il bot nasconde una parola e chiunque può indovinarla con /guess.
    Ogni indizio mostra la lettera (un quadrato 🟦 nell'immagine) se è al posto giusto, `+` (un cerchio 🟠) se è altrove e `*` (nessuna forma) se non c'è. Se la parola è CAMPO, CALMO dà `CA*+O`.
    Per giocare tocca un pulsante o il menu qui sotto, o usa un comando:
    - /hiddenword avvia una partita: lettere libere senza limiti (*classico*) o parole vere in sei tentativi (*rigoroso*).
    - /hangman è l'Impiccato, una lettera alla volta; /solve prova la parola intera.
    - /challenge nasconde una parola tua.
    - L'opzione `pack` sceglie un tema (in inglese) o una lista del server. Con `evil`, la parola continua a cambiare per sfuggirti.
    - /coach valuta l'ultima partita o la tua parola del giorno, mossa per mossa.
    - /board mostra di nuovo la partita e /giveup la termina.
    - /daily è la parola del giorno per tutto il server, su una griglia che vedi solo tu.
    - /race dà a tutti le stesse parole, ognuno sulla propria griglia.
    - /stats mostra i tuoi risultati e /privacy li esporta o li elimina.
help-points =
    { "**Punti**" }: si fanno solo se la parola viene trovata. Chi la indovina ne prende { $solve } e la vittoria; altri { $discoveries } sono divisi tra chi ne ha scoperto per primo le lettere con parole vere, a prescindere da lunghezza e tentativi.
    Di questi punti ne contano fino a { $most } al giorno, non importa quante partite fai.
    La parola del giorno vale di più: { $daily }, più { $spare } per ogni tentativo non usato.
help-ranks = La **classifica** di /leaderboard è a punti e la settimana inizia il lunedì; chi la vince riceve un titolo in /stats. Non contano gare, sfide, partite diaboliche e liste con meno di { $least } parole, come i temi; la parola del giorno sì, con qualsiasi lista.
help-goal = Trova la parola nascosta; chiunque può partecipare.
help-classic = Tocca **Indovina** e scrivi le lettere che vuoi, tante quante ne ha la parola.
help-counted = Tocca **Indovina** e scrivi una parola vera della lunghezza giusta.
help-hangman = Scegli una lettera da un menu, o tocca **Risolvi** quando sai la parola.
help-hangman-picture = Ogni errore aggiunge un pezzo all'omino: quando è completo, la partita è persa.

## Privacy

privacy-export = Tutto ciò che conservo su di te, da tutti i server:
privacy-export-alt = I tuoi dati: nomi, partite, mosse e risultati
privacy-export-not-attached = Non ho potuto allegare il file qui. Riprova scrivendomi un messaggio diretto, o chiedi a chi ospita il bot.
privacy-ask-delete = Vuoi eliminare nome salvato, statistiche, serie, punti, titoli e griglie del giorno e di gara, in tutti i server? Non si può annullare. I tuoi tentativi nelle partite condivise restano, senza nulla che li colleghi a te. Perché nessuno giochi una parola che già conosce, ricordo per due giorni che hai appena giocato una parola del giorno e, finché restano aperte, le sfide che hai lanciato e le gare a cui hai partecipato. Resta anche un eventuale blocco della moderazione e, se ti ho dato un ruolo, lo ricordo finché non te l'ho tolto.
privacy-deleted = I tuoi dati sono stati eliminati.

## Settings

settings = **Impostazioni**
    language (lingua): { $language }
    rules (regole): { $rules }
    pack (lista): { $pack }
    board (griglia): { $board }
    cooldown (attesa): { $cooldown ->
        [0] disattivato
        [one] { $cooldown } secondo
       *[other] { $cooldown } secondi
    }
    family (filtro famiglia): { $family }
    timezone (fuso orario): { $zone } · { $time } (prossima parola del giorno { $when })
    daily: { $daily } (la lista per la prossima parola del giorno)
    recap (riepilogo): { $recap }
    reminder (promemoria): { $reminder }
    champion (ruolo di chi vince): { $champion }
    Cambiale con /settings set; l'opzione `clear` ne ripristina una.
settings-on = attivato
settings-off = disattivato
settings-recap-stopped = { $channel } ⚠️ interrotto: { $problem }. Impostalo di nuovo per riprendere.
settings-autoplay = **Gioco automatico**: { $count ->
        [0] disattivato. Usa /autoplay start in un canale e pubblicherò lì le partite.
        [one] { $count } canale
       *[other] { $count } canali
    }
settings-autoplay-stopped = { $channel } ⚠️ interrotto: { $problem }. Usa lì /autoplay start per riprendere.
settings-autoplay-gone = { $channel } ⚠️ interrotto: { $problem }.
settings-others = …e { $count ->
        [1] un altro
       *[other] altri { $count }
    }.
settings-races = **Gare aperte**
settings-warning = { $value } ⚠️ { $problem }
settings-champion-retry = { $problem } Riprovo a distanza di qualche ora, o quando imposti `champion`.
settings-champion-unchecked = ⚠️ Non posso controllare i canali che non vedo. Assicurati che nessuno di questi permetta a { $role } di moderare.
settings-needs-recap = Il promemoria esce nel canale di `recap`, quindi imposta anche quello.
role-gone = Quel ruolo non esiste più. Scegline un altro.
role-automatic = Quel ruolo è di tutti, o appartiene a un'app o a un abbonamento. Creane uno apposta in Impostazioni del server → Ruoli.
role-has-powers = Quel ruolo ha permessi che non tutti hanno, e un gioco non dovrebbe distribuirli. Toglili in Impostazioni del server → Ruoli, o crea un nuovo ruolo.
role-has-channel-powers = Un canale permette a quel ruolo di moderare, e un gioco non dovrebbe dare questo potere. Togli il ruolo dai permessi di quel canale, o creane uno nuovo.
role-no-permission = Mi serve il permesso Gestire i ruoli. Attivalo per il mio ruolo in Impostazioni del server → Ruoli, o aggiungimi di nuovo con il mio link d'invito.
role-too-high = Quel ruolo non è sotto il mio. Trascina il mio più in alto in Impostazioni del server → Ruoli.
role-two-factor = Questo server richiede l'autenticazione a due fattori, quindi chi ospita il bot deve attivarla sull'account a cui appartengo.
role-refused = Discord non mi ha lasciato riassegnare il ruolo. In Impostazioni del server → Ruoli, il mio deve avere il permesso Gestire i ruoli e stare sopra quello.
role-not-mentionable = I miei avvisi a quel ruolo non arrivano a nessuno finché non consenti a chiunque di menzionarlo, in Impostazioni del server → Ruoli.
stop-asked = l'ha fermato chi gestisce il server
stop-pack-gone = la sua lista è stata rimossa
stop-no-words = la sua lista non ha più parole per quel gioco e quella lunghezza
post-channel-gone = il canale non esiste più
post-no-permission = lì mi servono i permessi Visualizzare il canale e Inviare messaggi o, in un thread, Inviare messaggi nei thread
post-thread-closed = il thread è archiviato o bloccato
post-wrong-channel-kind = quel tipo di canale non accetta messaggi
post-automod = l'AutoMod del server blocca i miei messaggi
post-refused = Discord ha rifiutato il messaggio; forse il canale è bloccato o filtrato da AutoMod

## Choosing a language

language-offer = Posso giocare in italiano in questo server: le parole, la parola del giorno e tutto quello che dico.
language-switched = Ora questo server gioca in italiano. Vale anche per la parola del giorno, da domani se qualcuno ha già tentato quella di oggi. Le serie continuano. Puoi cambiare con /settings set.
language-direct = Qui giochiamo in italiano. Se scegli un'altra lingua, la parola del giorno si adegua, da domani se hai già tentato quella di oggi.

## Autoplay

autoplay-started = Gioco automatico attivato qui: { $schedule }
    Finché nessuno gioca la mia ultima partita, non ne pubblico altre. /autoplay stop lo disattiva.
autoplay-every = { $minutes ->
        [0] una partita dopo l'altra
        [one] una partita al minuto
       *[other] una partita ogni { $minutes } minuti
    }
autoplay-pings = avvisa { $role }
autoplay-first-on-its-way = La prima partita è in arrivo. Se Discord non la accetta continuo a provare, oppure /settings show ti dirà cosa sistemare.
autoplay-first-waiting = Qui c'è una partita in corso: pubblicherò la prima quando sarà finita o abbandonata.
autoplay-stopped = Gioco automatico disattivato qui. Se c'è una partita aperta, si può ancora giocare.
autoplay-ping = { $role } È pronta una nuova partita.
autoplay-blocked = È pronta una nuova partita, ma l'AutoMod del server ne ha bloccato la griglia. Puoi giocarla lo stesso.

## Discord's names for permissions

permission-view-channel = Visualizzare il canale
permission-send-messages = Inviare messaggi
permission-send-in-threads = Inviare messaggi nei thread
permission-attach-files = Allegare file

## Moderation

moderate-cancelled-challenge = Annullata. { $player } aveva nascosto { $word }.
moderate-cancelled-drawn = Annullata. L'aveva avviata { $player }, e io avevo estratto { $word }.
moderate-cancelled-scheduled = Annullata. L'aveva avviata il gioco automatico, e io avevo estratto { $word }.
moderate-taken-down = Ho rimosso la sua ultima griglia, e i risultati di tutti restano invariati. I messaggi precedenti rimangono: controlla se ce ne sono da eliminare.
moderate-not-taken-down = I risultati di tutti restano invariati, ma **non ho potuto rimuovere la griglia**: elimina tu quel messaggio, per favore. Forse qui mi manca il permesso Visualizzare il canale.
moderate-blocked = { $player } non può più giocare né pubblicare tramite me in questo server, e non compare in classifica. Se ha una partita aperta, /moderate cancel la termina. /moderate unblock toglie il blocco.
moderate-unblocked = { $player } può giocare qui, con il punteggio che aveva.
moderate-ask-reset = Vuoi azzerare punti e vittorie di { $player } in tutte le classifiche del server, e revocare i suoi titoli settimanali? Non si può annullare. Le sue statistiche e serie personali restano.
moderate-ask-season = Vuoi iniziare una nuova stagione? Tutte le classifiche del server si svuotano, e non si può annullare. Le statistiche e le serie personali restano.
moderate-reset = Il punteggio di { $player } è stato azzerato.
moderate-season = È iniziata una nuova stagione, e la classifica è vuota.

## Packs

packs-list = **Di questo server** ({ $count } su { $most }): { $count ->
        [0] ancora nessuna; aggiungine una con /packs add
       *[other] { $own }
    }
    { "**Per tutti i server**" }: { $shared }
pack-removed = Lista rimossa. Se una partita la sta usando, continua.
pack-added = `{ $name }` ha { $entries ->
        [one] { $entries } voce
       *[other] { $entries } voci
    } e { $clues ->
        [one] { $clues } suggerimento
       *[other] { $clues } suggerimenti
    }, nella lingua `{ $language }`.
pack-any-letters = Non ha un file dei tentativi, quindi vale qualsiasi sequenza di lettere.
pack-examples = Controlla che queste voci siano come le volevi:
pack-guesses = { $count ->
        [0] Con le regole rigorose, ogni tentativo deve essere una delle sue parole.
        [one] Accetta { $count } parola in più come tentativo.
       *[other] Accetta { $count } parole in più come tentativi.
    }
pack-skipped = { $count ->
        [one] { $count } voce saltata
       *[other] { $count } voci saltate
    } per { $reason }: { $count ->
        [one] riga
       *[other] righe
    } { $lines }
pack-duplicates = Ho saltato { $count ->
        [one] { $count } doppione
       *[other] { $count } doppioni
    }.
pack-ranked = Le sue partite contano per la classifica.
pack-unranked = Le sue partite non contano per la classifica: servono { $least } parole.
pack-language-guessed = Se la lingua è sbagliata, aggiungi di nuovo la lista con l'opzione `language`.
skip-title = somiglianza con un titolo (se la prima riga è una frase, mettici sopra la riga `word`)
skip-encoding = un accento nella codifica sbagliata (salva il file in UTF-8)
skip-markup = tag, codice o simboli estranei
skip-number = un numero isolato accanto alla parola
skip-joined-signs = una scrittura le cui sillabe non stanno nelle caselle, come l'hindi o il thailandese
skip-short = lunghezza inferiore a 3 lettere
skip-long = lunghezza superiore a 40 caratteri
skip-foreign = lettere estranee alla lingua della lista
skip-slur = presenza di un insulto discriminatorio
skip-not-dictionary-word = presenza di un nome proprio, un possessivo o più di 15 lettere, in una lista lunga quanto un dizionario

## Files that cannot be used

file-not-text = Quel file è { $format }. Salva o esporta la lista come CSV o testo semplice in UTF-8, con una parola per riga.
format-zip = un foglio di calcolo, un documento o un archivio zip
format-old-office = in formato Excel o Word
format-pdf = un PDF
format-rich-text = in formato RTF
format-picture = un'immagine
format-xml = in formato XML
format-web-page = una pagina web
format-code = codice sorgente
format-binary = danneggiato, o non è di testo
file-too-large = Quel file supera i 10 MiB, o le sue parole superano i 20 MiB. Dividilo o accorcialo.
file-too-many-entries = Quel file ha più di un milione di voci. Dividilo o accorcialo.
file-open-quote = Alla riga { $line } ci sono virgolette mai chiuse. Chiudile o toglile.
file-unclear-columns = La riga { $line } ha più colonne, e non capisco se sono tutte parole o se una è un suggerimento. Aggiungi come prima riga `word,clue` (o `clue,word`) con il separatore del tuo file, o metti ogni parola su una riga a sé.
file-two-separators = La riga { $line } sembra contenere più schede, divise da un secondo separatore. Metti ogni scheda su una riga a sé.
file-broken-json = Quel file inizia come JSON, ma ha un errore alla riga { $line }. Cerca una virgola, delle virgolette o una parentesi in più o in meno.
file-unclear-json = Non capisco quale parte del JSON alla riga { $line } sia la parola. Usa un array di parole, o di oggetti con le chiavi `word` e `clue`.
file-empty = Quel file non ha voci. Metti una parola per riga.
file-nothing-playable = In quel file non c'è niente di giocabile. La riga { $line }, ad esempio, è stata saltata per { $reason }.
file-much-unplayable = Buona parte di quel file non è giocabile, quindi non ho preso nulla. La riga { $line }, ad esempio, è stata saltata per { $reason }.
file-too-many-letters = Quel file usa più di 100 lettere diverse, troppe per una griglia. In coreano, cinese e giapponese ogni sillaba o carattere conta come una.
file-of-guesses = Nel file dei tentativi: { $cause }

## Refusals

refuse-no-game = Qui non ci sono partite aperte. Avviane una con /hiddenword o /hangman.
refuse-over = Quella partita è finita.
refuse-ended = Quella partita è finita. Ecco com'è andata:
refuse-replaced = Quella partita è finita; la parola era `{ $word }`.
refuse-open-now = Ora è aperta questa:
refuse-expired = Quella partita è rimasta ferma troppo a lungo ed è scaduta. La parola era `{ $word }`.
refuse-own-challenge = Questa parola l'hai scelta tu, quindi tocca agli altri indovinarla.
refuse-cooldown = In questo server c'è un'attesa tra i tentativi e tra i messaggi di ogni membro. Potrai rifarlo <t:{ $until }:R>.
refuse-blocked = La moderazione ti ha vietato di giocare in questo server. Se pensi che sia un errore, contattala.
refuse-too-soon-to-give-up = Per ora può arrendersi solo chi ha avviato la partita o chi modera. Se nessuno gioca, tra { $minutes } min potrà farlo chiunque.
refuse-not-letters = Usa solo lettere, senza spazi, cifre o simboli.
refuse-foreign-letter = { $letter } non è nell'alfabeto di questa partita. Prova un'altra lettera.
refuse-slur = Quella parola qui non è ammessa. Provane un'altra.
refuse-obscene = In questo server le partite sono per tutta la famiglia. Prova altre parole.
refuse-wrong-length = La parola ha { $expected } lettere e il tuo tentativo ne ha { $got }. Riprova.
refuse-two-for-one = Ä, Ö, Ü e ß sono una lettera ciascuna, non AE, OE, UE e SS. Sul telefono, tieni premuto A, O, U o S.
refuse-one-letter = Prova una lettera alla volta. Per la parola intera usa /solve.
refuse-repeated = { $guess } è già stata provata: `{ $hint }`. Scegline un'altra.
refuse-repeated-hit = { $guess } è già stata provata, ed era giusta: `{ $mask }`. Scegline un'altra.
refuse-repeated-miss = { $guess } è già stata provata, ed era sbagliata: `{ $mask }`. Scegline un'altra.
refuse-not-listed = { $guess } non è nella lista di parole. Controlla come l'hai scritta, o provane un'altra.
refuse-must-keep = Modalità difficile: la { $letter } deve restare in posizione { $position }.
refuse-must-use = Modalità difficile: il tuo tentativo deve contenere { $times ->
        [1] la { $letter }
       *[other] { $times } volte la { $letter }
    }.
refuse-held = Qualcuno ha fatto un tentativo mentre scrivevi, quindi non ho ancora giocato **{ $guess }**. Ecco le novità:
refuse-occupied = Qui c'è già una partita aperta. Partecipa, o terminala con /giveup.
refuse-length = La lunghezza deve essere tra { $least } e { $most }.
refuse-tries = Il numero di tentativi deve essere tra { $least } e { $most }.
refuse-no-such-pack = Qui non c'è una lista con quel nome. Scegline una tra quelle che compaiono mentre scrivi.
refuse-no-such-length = Quella lista non ha parole di quella lunghezza. { $count ->
        [0] Non indicare la lunghezza.
        [1] Non indicare la lunghezza, oppure scegli { $last }.
       *[other] Non indicare la lunghezza, oppure scegli { $others } o { $last }.
    }
refuse-only-phrases = Quella lista ha solo frasi, che si giocano con /hangman.
refuse-words-in-race = Una gara in <#{ $channel }> sta usando tutte le parole possibili per questa partita, e restano segrete finché non finisce. Scegli un'altra lista o lunghezza.
refuse-only-race = In questo canale non c'è una partita aperta, ma c'è una gara. Tocca **Gioca** per avere la tua griglia, o avvia una partita a parte con /hiddenword.
refuse-race-words = Il numero di parole deve essere tra { $least } e { $most }.
refuse-race-minutes = La gara deve durare da { $least } a { $most } minuti.
refuse-race-pack-too-small = Quella lista è troppo corta: ha solo { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    } per questo gioco e questa lunghezza, e in gara le parole non si ripetono. Chiedine meno con `words`, o scegli un'altra lista.
refuse-race-words-in-play = { $count ->
        [0] Tutte le parole di quella lista sono
        [one] Ora una gara può avere solo { $count } parola di quella lista. Le altre sono
       *[other] Ora una gara può avere solo { $count } parole di quella lista. Le altre sono
    } tenute segrete per un'altra gara o per la parola del giorno. Riprova quando saranno libere, o scegli un'altra lista.
refuse-race-words-in-play-where = Quella gara è in <#{ $channel }>.
refuse-race-unknown = Non trovo quella gara. Avviane una con /race.
refuse-race-over = Quella gara è finita. Ecco com'è andata:
refuse-race-full = Questa gara è al completo: ammette { $most } partecipanti. Avviane un'altra con /race in un altro canale.
refuse-race-erased = Hai partecipato a questa gara prima di eliminare i tuoi dati, quindi non puoi rientrare. Potrai giocare la prossima.
refuse-race-not-yours-to-end = Solo chi ha avviato la gara o chi modera può terminarla in anticipo.
refuse-race-not-yours-to-see = Solo chi ha avviato la gara o ha il permesso Gestire il server può scaricare i risultati di tutti. La classifica è sul tabellone.
refuse-review-during-race = Una gara in <#{ $channel }> sta usando questa lista, e un'analisi ne svelerebbe alcune parole. Riprova quando avrai completato quella gara, o quando sarà finita.
refuse-challenge-length = Scegli una parola da 3 a 15 lettere. All'Impiccato vale anche una frase fino a 40 caratteri.
refuse-challenge-alphabet = Nessun alfabeto con cui posso giocare ha tutte le lettere di quella parola. Usa un solo alfabeto, e non una scrittura sillabica come l'hindi o il coreano.
refuse-clue-length = Il suggerimento può avere al massimo { $most } caratteri.
refuse-clue-holds-word = Il suggerimento svela la parola. Riformulalo o toglilo.
refuse-erased-board = Hai giocato la parola di oggi prima di eliminare i tuoi dati. A mezzanotte ne arriva una nuova.
refuse-mode-is-fixed = La modalità difficile si può attivare o disattivare solo prima del primo tentativo. Continua con /daily e scegli di nuovo domani.
refuse-nothing-to-share = Non hai una griglia del giorno finita da condividere. Gioca quella di oggi con /daily.
refuse-nothing-to-review = Qui non hai partite finite da analizzare. Finiscine una, poi prova /coach.
refuse-not-manager = Serve il permesso Gestire il server. Chiedi a chi ce l'ha.
refuse-only-language = In un messaggio diretto si può impostare solo `language`.
refuse-not-moderator = Serve il permesso Gestire i messaggi. Chiedi a chi ce l'ha.
refuse-may-not-block = Un blocco vale per tutto il server, quindi serve il permesso Metti i membri in time out, Espellere membri, Bannare membri o Gestire il server. Chiedi a chi ne ha uno.
refuse-own-block = Non puoi sbloccarti senza il permesso Gestire il server. Chiedi a un altro moderatore.
refuse-nothing-to-cancel = In questo canale non ci sono partite aperte. Usa questo comando dove si trova la partita. Per fermare una gara, tocca **Termina** sul suo tabellone.
refuse-cooldown-range = L'attesa deve essere tra { $least } e { $most } secondi.
refuse-unknown-zone = Non conosco quel fuso orario. Scrivi il tuo paese o una grande città vicina e scegli dall'elenco.
refuse-cannot-post = Non posso pubblicare in quel canale: { $problem }. Non ho cambiato nulla.
refuse-daily-phrases = Quella lista ha solo frasi, e per la parola del giorno servono parole singole. Non ho cambiato nulla.
refuse-cannot-give = Non posso dare quel ruolo a chi vince. { $problem } Non ho cambiato nulla.
refuse-not-yours-to-give = Puoi scegliere solo un ruolo che potresti assegnare tu: ti servono il permesso Gestire i ruoli e un ruolo più alto. Scegline uno più basso, o chiedi a chi possiede il server. Non ho cambiato nulla.
refuse-ping-everyone = Non menziono mai tutti. Scegli un ruolo per chi vuole ricevere gli avvisi. Non ho cambiato nulla.
refuse-missing-permissions = Per pubblicare partite qui mi servono questi permessi: { $permissions }. Concedili al mio ruolo in Modifica canale → Permessi (per un thread, nel suo canale), poi riprova.
refuse-autoplay-minutes = Tra una partita e la successiva devono passare da { $least } a { $most } minuti.
refuse-autoplay-stopped = Non ho potuto attivare il gioco automatico qui: { $problem }.
refuse-autoplay-not-running = Il gioco automatico non è attivo in questo canale. /settings show indica dove lo è.
refuse-pack-name = Il nome di una lista può avere fino a 32 lettere, cifre e trattini, e niente di offensivo.
refuse-pack-name-taken = C'è già una lista per tutti i server con quel nome. Scegline un altro.
refuse-too-many-packs = Un server può avere { $most } liste. Prima rimuovine una, o sostituiscine una usando lo stesso nome.
refuse-server-packs-full = Così le liste di questo server supererebbero il limite di { $most } MiB. Rimuovine una con /packs remove, o prova con una più corta. Non ho cambiato nulla.
refuse-bot-packs-full = Non ho abbastanza spazio: le liste di tutti i miei server si dividono { $most } MiB. Rimuovine una con /packs remove, prova con una più corta o avvisa chi ospita il bot. Non ho cambiato nulla.
refuse-download = Non ho potuto scaricare quel file da Discord. Non ho cambiato nulla; allegalo di nuovo.
refuse-file = { $cause } Non ho cambiato nulla.
refuse-not-own-pack = Quella non è una delle liste di questo server; le vedi con /packs list.
refuse-unknown = Il bot non conosce quel comando o pulsante; forse è appena stato aggiornato. Riprova, o consulta /help.

## When an answer is late, or fails

answer-busy = Il bot è occupato. Non è andato perso nulla: riprova tra un attimo.
answer-failed = Qualcosa è andato storto nel bot. Controlla /board, poi riprova.
answer-form-too-late = Il modulo ci ha messo troppo ad aprirsi. Riprova.
answer-kept-private = Lo vedi solo tu, perché in questo server c'è un'attesa tra i messaggi di ogni membro. Potrai pubblicarlo <t:{ $until }:R>.
answer-was-lost = La mia risposta alla tua mossa di prima è andata persa, quindi eccola qui:
answer-done = Fatto.
answer-blocked = È andato a buon fine, ma l'AutoMod del server ha bloccato la mia risposta.

## The terminal

terminal-word-game-prompt = Scrivi un tentativo, /board o /giveup.
terminal-hangman-prompt = Scrivi un tentativo, /solve PAROLA, /board o /giveup.
terminal-won = Hai vinto in { $guesses ->
        [one] { $guesses } tentativo
       *[other] { $guesses } tentativi
    }!
terminal-lost = Hai perso.
terminal-given-up = Hai gettato la spugna.
terminal-word-defined = La parola era { $word }: { $definition }.
terminal-input-ended = L'input è terminato prima che la partita finisse.
terminal-hint-not-letters = La parola e il tentativo devono contenere solo lettere.
terminal-hint-lengths = La parola ha { $expected ->
        [one] { $expected } lettera
       *[other] { $expected } lettere
    } e il tentativo ne ha { $got }.
terminal-guess-refused = Tentativo { $number }: { $cause }
terminal-file-refused = Impossibile usare { $path }: { $cause }
terminal-all-hangman = --all gioca con le regole classiche o rigorose.
terminal-all-no-answers = Non ci sono soluzioni di lunghezza { $length }.
terminal-all-title = Soluzioni: { $answers }, regole { $rules }, apertura con { $opener }
terminal-all-title-hard = Soluzioni: { $answers }, regole { $rules }, modalità difficile, apertura con { $opener }
terminal-all-games = in { $guesses }: { $games }
terminal-all-total = totale tentativi: { $total }, media: { $average }

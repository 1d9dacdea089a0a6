### Every sentence that a player reads, in Spanish. Translated by a model; en.ftl has the notes.

## Names

rules-classic = clásicas
rules-counted = estrictas
difficulty-easy = fácil
difficulty-medium = media
difficulty-hard = difícil
board-style-picture = imagen
board-style-text = texto
category-daily = Palabra del día
category-classic = Clásico
category-counted = Estricto
category-hangman = Ahorcado
period-week = esta semana
period-last-week = la semana pasada
period-month = este mes
period-all = desde siempre
someone = alguien
date = { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    } { $year }

## Commands and their options

command-hiddenword = Empieza una partida de palabras en la que cualquiera puede jugar
command-hiddenword-rules = Qué vale como intento y cuántos hay
command-hiddenword-length = Letras de la palabra (5 por defecto)
command-hiddenword-tries = Cuántos intentos tiene el canal
command-hangman = Empieza un Ahorcado en el que cualquiera puede jugar
command-hangman-difficulty = fácil: 5 letras; media: 7; difícil: 9 y una vida menos
command-challenge = Esconde tu propia palabra para que los demás la adivinen
command-challenge-game = A qué van a jugar
command-challenge-tries = Cuántos intentos tienen, o vidas en el Ahorcado
command-guess = Haz un intento en la partida de este canal
command-guess-word = Una palabra o, en el Ahorcado, una letra
command-solve = Prueba la palabra entera en el Ahorcado; si fallas, pierdes una vida
command-solve-word = La palabra o la frase
command-board = Vuelve a mostrar la partida de este canal
command-giveup = Termina la partida de este canal y muestra la palabra
command-daily = Tu tablero privado para la palabra de hoy
command-daily-word = Un intento en ese tablero
command-daily-hard = Cada intento debe usar lo que revelaron las pistas; elígelo antes del primero
command-race = Empieza una carrera: las mismas palabras para todos, cada cual en su tablero
command-race-words = Cuántas palabras (1 por defecto)
command-race-minutes = Cuántos minutos dura (5 por defecto); un día son 1440 y una semana, 10080
command-stats = Partidas jugadas, victorias, rachas y puntos
command-stats-player = De quién; por defecto, las tuyas
command-leaderboard = Quién tiene más puntos aquí
command-leaderboard-period = Por defecto, esta semana
command-leaderboard-page = Qué página (diez puestos en cada una); por defecto, la primera
command-coach = Analiza en privado la última partida terminada aquí
command-coach-game = Cuál; por defecto, la última que terminó
command-privacy = Tus datos
command-privacy-export = Recibe un archivo con todo lo que este bot guarda sobre ti
command-privacy-delete = Borra todo lo que este bot guarda sobre ti
command-settings = Los ajustes de este servidor o, en un mensaje directo, tu idioma
command-settings-show = Muestra los ajustes de este servidor
command-settings-set = Cambia los ajustes de este servidor
command-settings-set-language = El idioma de mis mensajes, de las palabras habituales y de la palabra del día
command-settings-set-rules = Las reglas cuando no se indican en /hiddenword
command-settings-set-pack = Las palabras cuando no se elige una lista
command-settings-set-board = Tableros como imagen o como texto
command-settings-set-cooldown = Segundos entre los intentos de un miembro, y entre sus otras publicaciones; 0 quita la espera
command-settings-set-family = Rechaza intentos, retos e indicios obscenos, además de los insultos discriminatorios
command-settings-set-timezone = Zona horaria en la que la palabra del día cambia a medianoche; escribe una ciudad
command-settings-set-recap = Dónde publicar la palabra y los resultados de ayer, el podio semanal y el recordatorio
command-settings-set-reminder = Un rol al que avisar en el canal de resúmenes cuando salga la palabra del día
command-settings-set-champion = Un rol que pasa a quien gane cada semana
command-settings-set-daily = La lista para la palabra del día
command-settings-set-clear = Devuelve un ajuste a su valor predeterminado
command-autoplay = Deja que yo empiece partidas en este canal por mi cuenta
command-autoplay-start = Publica una partida aquí ahora, y más mientras haya quien juegue
command-autoplay-start-every = Minutos entre partidas (60 por defecto); con 0, empieza otra en cuanto termina una
command-autoplay-start-ping = Un rol al que avisar de las partidas nuevas, como mucho una vez por hora
command-autoplay-stop = Deja de publicar partidas en este canal
command-packs = Las listas de palabras de este servidor
command-packs-add = Añade una lista de palabras propia del servidor, o reemplaza una
command-packs-add-name = Cómo se llamará
command-packs-add-file = Texto o CSV: una palabra o frase por línea, seguida de un indicio si quieres
command-packs-add-guesses = Otras palabras que valen como intento; sin ellas, vale cualquier combinación de letras
command-packs-add-language = Determina el alfabeto y los acentos; por defecto, se deduce del archivo
command-packs-list = Muestra las listas con las que se puede jugar aquí
command-packs-remove = Elimina una lista de este servidor
command-packs-remove-name = Cuál
command-moderate = Frena los abusos o vacía la clasificación
command-moderate-cancel = Termina la partida de este canal y la retira, sin mostrar la palabra
command-moderate-block = Impide que un miembro juegue o publique aquí con este bot
command-moderate-unblock = Deja que un miembro bloqueado vuelva a jugar
command-moderate-player = Qué miembro
command-moderate-reset = Borra la puntuación de un miembro, o empieza una temporada nueva para todos
command-moderate-reset-player = De quién; por defecto, la de todos
command-help = Cómo se juega
option-game = Qué juego
option-hard = Cada intento debe usar lo que revelaron las pistas
option-pack = Un tema o una lista de palabras de este servidor
option-evil = La palabra va cambiando para esquivarte, pero las pistas nunca mienten
option-category = Solo este juego
choice-classic = Letras libres, intentos sin límite (clásico)
choice-counted = Palabras reales, seis intentos (estricto)
choice-hangman = Ahorcado, letra a letra
choice-daily = La palabra del día
choice-review-channel = La última partida de este canal
choice-review-daily = Mi última palabra del día

## Buttons and menus

button-play-hiddenword = Jugar a HiddenWord
button-play-hangman = Jugar al Ahorcado
button-daily = Palabra del día
button-play-daily = Jugar la palabra de hoy
button-guess = Adivinar
button-solve = Resolver
button-try-again = Reintentar
button-send-anyway = Enviar de todos modos
button-change-guess = Cambiar
button-send-to-daily = En mi tablero del día
button-send-to-race = En mi tablero de carrera
button-send-to-channel = En este canal
button-how-to-play = Cómo se juega
button-give-up = Rendirse
button-confirm-give-up = Sí, me rindo
button-share = Compartir
button-review = Analizar
button-review-daily = Analizar mi palabra del día
button-share-score = Compartir nota
button-play-again = Jugar otra vez
button-new-challenge = Nuevo reto
button-easy = Fácil
button-medium = Media
button-hard = Difícil
button-earlier-guesses = Intentos anteriores
button-later-guesses = Intentos siguientes
button-play-pack = Jugar con ella
button-play-pack-as-hangman = Jugar al Ahorcado con ella
button-confirm-delete = Sí, borrar mis datos
button-previous-page = Anterior
button-next-page = Siguiente
button-last-week = Clasificación de la semana pasada
button-block = Bloquear a esta persona
button-confirm-reset = Sí, borrar su puntuación
button-confirm-season = Sí, empezar otra temporada
button-hard-mode = Activar modo difícil
button-normal-mode = Desactivar modo difícil
button-play-race = Jugar
button-end-race = Terminar
button-race-results = Resultados
button-rematch = Revancha
button-switch-language = Jugar en español
menu-language = Elige un idioma…
menu-race-words = Analiza una palabra con el entrenador…
menu-letters = Elige una letra: de la { $first } a la { $last }

## The menu of things to play

menu-play = Más juegos…
play-classic = Letras libres
play-classic-about = Prueba las letras que quieras, sin límite de intentos
play-counted = Seis intentos
play-counted-about = Solo palabras reales
play-hard = Seis intentos, modo difícil
play-hard-about = Cada intento debe usar las pistas
play-long = Una palabra más larga
play-long-about = Siete letras en seis intentos
play-hangman = Ahorcado
play-hangman-about = Letra a letra
play-daily = Palabra del día
play-daily-about = La palabra de hoy del servidor, en tu propio tablero
play-race = Carrera
play-race-about = Una palabra en cinco minutos, cada cual en su tablero
play-evil = Palabra malvada
play-evil-about = La palabra va cambiando para esquivarte
play-evil-hangman = Ahorcado malvado
play-evil-hangman-about = Esquiva tus letras, así que tienes más vidas
play-challenge = Reta al canal
play-challenge-about = Esconde tu propia palabra
play-challenge-hangman = Lanza un reto de Ahorcado
play-challenge-hangman-about = Esconde una palabra o una frase
play-theme = Tema: { $name }
play-packs = Todas las listas
play-packs-about = Cualquier tema o lista de este servidor, en el juego que prefieras
menu-packs = Elige las palabras para una nueva partida en este canal.
menu-packs-hiddenword = Jugar a HiddenWord con…
menu-packs-hangman = Jugar al Ahorcado con…

## Forms

form-guess = Tu intento: { $known }
form-daily = Palabra de hoy: { $known }
form-found = Con { $letters }
form-ruled-out = Sin { $letters }
form-solve = Resuelve (fallar cuesta una vida)
form-challenge = Esconde una palabra
form-challenge-word = Una palabra de { $least } a { $most } letras
form-challenge-phrase = Palabra o frase (hasta { $most } caracteres)
form-challenge-clue = Un indicio (opcional)

## Around a board

title-hiddenword = HiddenWord
title-hangman = Ahorcado
title-daily = Palabra del día · { $date }
title-race-word = { $words ->
        [1] Carrera
       *[other] Carrera · palabra { $number } de { $words }
    }
title-hard = modo difícil
title-evil = modo malvado
word-length = { $count ->
        [one] { $count } letra
       *[other] { $count } letras
    }
rule-classic = Letra = en su lugar · `+` = está en la palabra · `*` = no está. Una letra repetida se marca todas las veces.
rule-counted = Letra = en su lugar · `+` = en otro lugar · `*` = no está. Una letra repetida solo se marca tantas veces como aparece en la palabra.
rule-classic-shapes = 🟦 letra = en su lugar · 🟠 `+` = está en la palabra · `*` o sin figura = no está. Una letra repetida se marca todas las veces.
rule-counted-shapes = 🟦 letra = en su lugar · 🟠 `+` = en otro lugar · `*` o sin figura = no está. Una letra repetida solo se marca tantas veces como aparece en la palabra.
rule-hangman = Adivina letra a letra. Cada fallo cuesta una vida, sea de letra o de palabra.
note-evil = Modo malvado: voy cambiando la palabra para esquivarte, pero las pistas nunca mienten.
note-hard = Modo difícil: mantén las letras que están en su lugar y usa todas las encontradas.
note-any-letters = Valen las letras que quieras: esta partida no tiene lista de palabras.
board-pack = Lista: { $name }
board-clue = Indicio: { $clue }
board-challenger = un reto de { $player }
board-replaced-expired = La partida anterior caducó. La palabra era { $word }.
tries-left = { $count ->
        [one] Queda { $count } intento
       *[other] Quedan { $count } intentos
    }
lives-left = { $count ->
        [one] Queda { $count } vida
       *[other] Quedan { $count } vidas
    }
move-guess = { $player } probó **{ $guess }**: { $hint }
move-hit = { $player } probó **{ $guess }** y acertó: { $mask }
move-miss = { $player } probó **{ $guess }** y falló: { $mask }
ask-give-up = ¿Te rindes? La partida termina para todos y se muestra la palabra.
ask-daily-or-channel = Tienes a medias la palabra del día, y los intentos en este canal los ve todo el mundo. ¿Dónde juego **{ $guess }**?
ask-daily = No hay partida abierta en este canal, pero tienes a medias la palabra del día. ¿Juego **{ $guess }** en tu tablero del día?
ask-race-or-channel = Estás en plena carrera, y los intentos en este canal los ve todo el mundo. ¿Dónde juego **{ $guess }**?
ask-race = La partida de este canal acaba de terminar, pero estás en plena carrera. ¿Juego **{ $guess }** en tu tablero de carrera?
ask-race-or-daily = Tienes a medias una carrera y la palabra del día. ¿Dónde juego **{ $guess }**?
ask-give-up-race-word = ¿Te rindes con esta palabra? Contará como no resuelta y no podrás volver a ella.
ending-won = 🎉 ¡{ $player } la resolvió en { $guesses ->
        [one] { $guesses } intento
       *[other] { $guesses } intentos
    }!
ending-out-of-tries = No quedan intentos.
ending-out-of-lives = No quedan vidas.
ending-given-up = { $player } se rindió.
ending-expired = Esta partida caducó.
ending-word = La palabra era { $word }.
ending-look-up = { $word } en Wikcionario
ending-points = Puntos: { $credits }
ending-points-unranked = Puntos (fuera de la clasificación): { $credits }
ending-limit = { $players } ya { $count ->
        [one] llegó
       *[other] llegaron
    } al límite de puntos de hoy para la clasificación ({ $most }). Hasta mañana, solo { $count ->
        [one] sumará
       *[other] sumarán
    } en ella con la palabra del día.
ending-setter = Ese reto lo lanzó { $player }.
ending-cancelled = El equipo de moderación canceló esta partida.

## Labels in a text board

text-board-left = Quedan
text-board-found = Están
text-board-missed = Fallos
text-board-wrong-word = No es

## Words drawn in pictures

picture-won = ¡Resuelta en { $guesses }!
picture-out-of-tries = Sin intentos
picture-out-of-lives = Sin vidas
picture-given-up = Abandonada
picture-expired = Caducada
picture-next-guess = Intento { $number }
picture-guesses-shown = Intentos { $first } a { $last }
picture-missed = Fallos
picture-played = jugadas
picture-solved = resueltas
picture-wins = victorias
picture-streak = racha
picture-best-streak = récord
picture-points = puntos
picture-guesses-needed = intentos necesarios
picture-race = { $words ->
        [one] Carrera
       *[other] Carrera · { $words } palabras
    }
picture-race-over = Clasificación final
picture-no-racers = Aún no juega nadie
picture-other-racers = { $count } más, por palabras resueltas
picture-racer = Alguien

## A board's picture

alt-solved = Resuelta. La palabra era { $word }.
alt-not-solved = Sin resolver. La palabra era { $word }.
alt-progress = Palabra hasta ahora: { $known }. Letras que quedan: { $untried }.
alt-blank = hueco
alt-space = espacio
alt-missed = Fallos: { $letters }.
alt-figure = El muñeco tiene { $parts } de { $all } partes.
alt-guess = Intento { $number }, { $guess }: { $marks }.
alt-in-place = { $letters } en su lugar
alt-elsewhere = { $letters } en otro lugar
alt-absent = { $letters } fuera de la palabra
alt-racer = Puesto { $place }, { $name }: resolvió { $solved } de { $words }.
alt-racer-marks = Último intento: { $in_place } en su lugar, { $elsewhere } en otro lugar.

## The daily word

daily-streak = { $days ->
        [0] Sin racha por ahora
        [one] 🔥 Racha: { $days } día
       *[other] 🔥 Racha: { $days } días
    } (récord: { $best }).
daily-next = Próxima palabra { $when }.
daily-next-is-out = Ya hay palabra nueva: /daily.
recap-title = **La palabra del { $date } era** { $word } · { $players ->
        [one] { $players } participante
       *[other] { $players } participantes
    }
recap-streak = { $days ->
        [0] Nadie la adivinó, así que el servidor está sin racha
        [one] 🔥 Racha del servidor: { $days } día
       *[other] 🔥 Racha del servidor: { $days } días
    } (récord: { $best }).
recap-best = 👑 Mejor resultado del día: { $score } { $players }
recap-notice = Publicaré aquí los resultados de la palabra del día después de cada medianoche, y el podio semanal los lunes.
reminder = { $role } Ya salió la palabra del día ({ $date }).
week-title = **Podio de la semana del { $date }**
week-place = { $place ->
        [1] 🥇
        [2] 🥈
       *[3] 🥉
    } { $players } · { $points }
players = { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    }
players-and-others = { $players } y { $count } más

## Races

race-title = Carrera · { $words ->
        [one] { $words } palabra
       *[other] { $words } palabras
    }
race-ends = termina { $when }
race-over = terminada
race-invitation = { $words ->
        [one] Toca **Jugar** para abrir un tablero que solo tú ves. Gana quien use menos intentos y, si hay empate, quien tarde menos desde que empieza.
       *[other] Toca **Jugar** para abrir un tablero que solo tú ves. Gana quien resuelva más palabras; si hay empate, quien use menos intentos en ellas y, después, quien tarde menos desde que empieza.
    }
race-notice = { $starter } empezó esta carrera. Esa persona y quienes gestionan el servidor pueden descargar el resultado de cada participante en cada palabra: si la resolvió, los intentos y el tiempo.
race-notice-no-starter = Quienes gestionan el servidor pueden descargar el resultado de cada participante en cada palabra: si la resolvió, los intentos y el tiempo.
race-guesses = { $count ->
        [one] { $count } intento
       *[other] { $count } intentos
    }
race-others = …y { $count } más
race-moved = El marcador está ahora más abajo.
race-won = 🏆 ¡Gana { $player }!
race-tied = 🏆 ¡Empate!
race-nobody-solved = Nadie resolvió ninguna palabra.
race-nobody-played = No jugó nadie.
race-words = { $count ->
        [one] La palabra era { $words }.
       *[other] Las palabras: { $words }
    }
race-blocked = El AutoMod del servidor bloqueó el marcador de esta carrera. Sus botones siguen funcionando.
race-cannot-post = ⚠️ Si quien gestiona el servidor no me da aquí los permisos Ver canal y Enviar mensajes, este marcador puede dejar de actualizarse y no podré publicar el final. Los botones seguirán funcionando.
race-already-open = Ya hay una carrera abierta aquí. Únete, o empieza otra cuando termine.
race-ended = Pusiste fin a la carrera. El canal verá el resultado en un momento.
race-board-ends = La carrera termina { $when }. Si pierdes este tablero, recupéralo con **Jugar**.
board-out-of-date = Ese tablero estaba desactualizado, así que no se jugó nada en él. Así vas ahora:
race-finished = 🏁 Terminaste: **{ $score }**. Mira en el marcador cómo van los demás.
race-own-place = Estás en el **puesto { $place }** de { $players }: { $score }
race-not-joined = No jugaste en esa carrera, así que no hay nada tuyo que analizar.
race-results = El resultado de cada participante en cada palabra:
race-results-so-far = Así va cada participante. Las palabras quedan en blanco hasta que termine la carrera.
race-results-alt = Los resultados de la carrera, en una hoja de cálculo
race-results-not-attached = No pude adjuntar el archivo aquí. Pide a quien gestione el servidor que me deje adjuntar archivos en este canal.

## The spreadsheet

column-player = Participante
column-discord-id = ID de Discord
column-place = Puesto
column-word-number = Número de palabra
column-word = Palabra
column-solved = Resuelta
column-guesses = Intentos
column-seconds = Segundos
cell-yes = sí
cell-no = no

## Statistics and the leaderboard

points = { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
wins = { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
stats-title = Estadísticas de { $player }
stats-titles = 🏆 { $count ->
        [one] Ganó la semana del { $date }
       *[other] Ganó { $count } semanas; la última, la del { $date }
    }
stats-no-games = { $player } aún no ha terminado ninguna partida aquí.
stats-not-that-game = { $player } aún no ha terminado ninguna partida de ese juego aquí.
stats-figures = **{ $game }**: { $played ->
        [one] { $played } partida
       *[other] { $played } partidas
    } · { $rate }% resueltas · { $wins } · racha { $streak } (récord: { $best }) · { $points }
stats-chart-title = { $game }: intentos necesarios
stats-alt = { $game }, partidas resueltas según los intentos necesarios: { $bars }.
stats-alt-bar = { $games } en { $guesses }
leaderboard-title = **Clasificación · { $game } · { $period }**
leaderboard-all-games = Todos los juegos
leaderboard-you = { $line } ← tú
leaderboard-page = Página { $page } de { $pages }
leaderboard-not-ranked = { $player } aún no está en la clasificación; /help explica qué partidas cuentan.

## The coach

review-score = Nota del entrenador: { $score }/100
review-title = Análisis de { $word } · { $game }
review-shared-won = { $game } · resuelta en { $guesses ->
        [one] { $guesses } intento
       *[other] { $guesses } intentos
    } · compartida por { $player }
review-shared-lost = { $game } · sin resolver · compartida por { $player }
review-hit = acierto
review-miss = fallo
review-solved = { $before ->
        [1] Resuelta, con la única palabra que quedaba.
       *[other] Resuelta, cuando aún había { $before } palabras posibles.
    }
review-solved-unlisted = Resuelta.
review-not-narrowed = { $count ->
        [0] No quedaba ninguna palabra que yo conozca.
        [1] Ya solo había una palabra posible.
       *[other] No descartó ninguna de las { $count } palabras posibles.
    }
review-could-have-won = Encajaba con todas las pistas, así que podía ser la palabra.
review-narrowed = Redujo las palabras posibles de { $before } a { $after }.
review-narrowed-to-few = Redujo las palabras posibles de { $before } a { $after }: { $words }
review-excellent = Excelente elección.
review-good = Buena elección.
review-fair = Una elección aceptable.
review-weak = Una elección floja.
review-wasted = Mala elección.
review-gamble = Una apuesta que salió bien.
review-very-lucky = Hubo mucha suerte con la pista.
review-lucky = Hubo suerte con la pista.
review-unlucky = Hubo mala suerte con la pista.
review-defined = { $word } ({ $definition })
review-advice = Un intento mejor: { $word }.
review-advice-evil = { $most ->
        [0] Con { $word } se habría ganado.
        [one] { $word } habría dejado { $most } palabra como mucho.
       *[other] { $word } habría dejado { $most } palabras como mucho.
    }
review-best-letter = La mejor elección.
review-better-letter = La { $letter } era mejor opción: está en { $before ->
        [1] esa palabra
       *[other] { $most } de las { $before } palabras
    }.
review-best-move = Mejor jugada: n.º { $number }, { $guess }.
review-coach-guesses = Yo habría jugado { $moves } ({ $count ->
        [one] { $count } intento
       *[other] { $count } intentos
    }).
review-coach-misses = Yo habría jugado { $moves } ({ $count ->
        [one] { $count } fallo
       *[other] { $count } fallos
    }).
review-evil = La palabra fue cambiando para esquivar estos intentos, y también habría esquivado los míos, así que no tengo jugadas ganadoras que mostrar.
review-unlisted = Esta palabra no está en mis listas, así que no puedo calificar los intentos. Solo cuento las palabras que conozco.
review-rare-words = Palabras menos conocidas que funcionan aún mejor: { $words }.
review-about-score = 100 significa que cada intento fue tan bueno como el mejor que yo sugeriría. La suerte no cuenta.
review-accepted = Yo no escondería esta palabra, así que conté como posibles todas las que acepto.
review-sampled = Esta lista es muy larga, así que las notas se estiman con una muestra.
review-too-long = La partida fue demasiado larga para calificar todos los intentos.

## Help

help =
    { "**HiddenWord**" }: el bot esconde una palabra y cualquiera puede adivinarla con /guess.
    Cada pista muestra la letra (un cuadrado 🟦 en la imagen) si está en su lugar, `+` (un círculo 🟠) si está en otro y `*` (sin figura) si no está. Si la palabra es CAMPO, CALOR da `CA*+*`.
    Para jugar, toca un botón o el menú de abajo, o usa un comando:
    - /hiddenword empieza una partida: letras libres y sin límite (*clásico*), o palabras reales en seis intentos (*estricto*).
    - /hangman es el Ahorcado, letra a letra; /solve prueba la palabra entera.
    - /challenge esconde tu propia palabra.
    - La opción `pack` elige un tema (en inglés) o una lista del servidor. Con `evil`, la palabra va cambiando para esquivarte.
    - /coach califica la última partida o tu palabra del día, intento a intento.
    - /board vuelve a mostrar la partida y /giveup la termina.
    - /daily es la palabra del día para todo el servidor, en un tablero que solo tú ves.
    - /race da a todos las mismas palabras, cada cual en su tablero.
    - /stats muestra tu historial y /privacy lo exporta o lo borra.
help-points =
    { "**Puntos**" }: solo se ganan si se resuelve la palabra. Quien la resuelve se lleva { $solve } y la victoria, y se reparten { $discoveries } entre quienes descubrieron primero sus letras con palabras reales, sin importar la longitud ni los intentos.
    De esos puntos cuentan hasta { $most } al día, juegues las partidas que juegues.
    La palabra del día es la que más da: { $daily }, y { $spare } más por cada intento que sobre.
help-ranks = La **clasificación** de /leaderboard va por puntos y las semanas empiezan el lunes; quien gana la semana recibe un título en /stats. No cuentan las carreras, los retos, el modo malvado ni las listas de menos de { $least } palabras, como los temas; la palabra del día sí, sea cual sea su lista.
help-goal = Encuentra la palabra oculta; cualquiera puede participar.
help-classic = Toca **Adivinar** y escribe las letras que quieras, tantas como tenga la palabra.
help-counted = Toca **Adivinar** y escribe una palabra real de la longitud correcta.
help-hangman = Elige una letra en un menú, o toca **Resolver** cuando sepas la palabra.
help-hangman-picture = Cada fallo añade una parte al muñeco; si se completa, se pierde la partida.

## Privacy

privacy-export = Todo lo que guardo sobre ti, de todos los servidores:
privacy-export-alt = Tus nombres, partidas, jugadas y resultados
privacy-export-not-attached = No pude adjuntar el archivo aquí. Inténtalo de nuevo enviándome un mensaje directo, o pídeselo a quien aloja el bot.
privacy-ask-delete = ¿Borrar tu nombre guardado, tus estadísticas, rachas, puntos, títulos y tableros del día y de carreras, en todos los servidores? No se puede deshacer. Tus intentos en partidas compartidas se conservan, sin nada que indique que eran tuyos. Para que nadie juegue una palabra que ya conoce, recuerdo durante dos días que acabas de jugar una palabra del día, y recuerdo los retos que lanzaste y las carreras en las que entraste mientras sigan abiertos. También se conserva cualquier bloqueo del equipo de moderación y, si te di un rol, lo recuerdo hasta habértelo quitado.
privacy-deleted = Se borraron tus datos.

## Settings

settings = **Ajustes**
    language (idioma): { $language }
    rules (reglas): { $rules }
    pack (lista): { $pack }
    board (tablero): { $board }
    cooldown (espera): { $cooldown ->
        [0] desactivada
        [one] { $cooldown } segundo
       *[other] { $cooldown } segundos
    }
    family (modo familiar): { $family }
    timezone (zona horaria): { $zone } · { $time } (próxima palabra del día { $when })
    daily: { $daily } (la lista para la próxima palabra del día)
    recap (resumen): { $recap }
    reminder (recordatorio): { $reminder }
    champion (rol de quien gana): { $champion }
    Cámbialos con /settings set; con la opción `clear` puedes restablecer cualquiera.
settings-on = activado
settings-off = desactivado
settings-recap-stopped = { $channel } ⚠️ detenido: { $problem }. Vuelve a configurarlo para reanudarlo.
settings-autoplay = **Juego automático**: { $count ->
        [0] desactivado. Usa /autoplay start en un canal y publicaré partidas allí.
        [one] { $count } canal
       *[other] { $count } canales
    }
settings-autoplay-stopped = { $channel } ⚠️ detenido: { $problem }. Usa /autoplay start allí para reanudarlo.
settings-autoplay-gone = { $channel } ⚠️ detenido: { $problem }.
settings-others = …y { $count } más.
settings-races = **Carreras abiertas**
settings-warning = { $value } ⚠️ { $problem }
settings-champion-retry = { $problem } Lo reintento cada pocas horas, o cuando configures `champion`.
settings-champion-unchecked = ⚠️ No puedo revisar los canales que no veo. Asegúrate de que ninguno deje moderar a { $role }.
settings-needs-recap = El recordatorio se publica en el canal de `recap`, así que configúralo también.
role-gone = Ese rol ya no existe. Elige otro.
role-automatic = Ese rol lo tiene todo el mundo, o pertenece a una aplicación o a una suscripción. Crea uno nuevo en Ajustes del servidor → Roles.
role-has-powers = Ese rol tiene permisos que no todo el mundo tiene, y un juego no debería repartirlos. Quítaselos en Ajustes del servidor → Roles, o crea uno nuevo.
role-has-channel-powers = Ese rol tiene permisos de moderación en un canal, y un juego no debería dar ese poder. Quita el rol de los permisos de ese canal, o crea uno nuevo.
role-no-permission = Necesito el permiso Gestionar roles. Actívalo para mi rol en Ajustes del servidor → Roles, o vuelve a añadirme con mi enlace de invitación.
role-too-high = Ese rol no está por debajo del mío. Arrastra mi rol por encima de él en Ajustes del servidor → Roles.
role-two-factor = Este servidor exige la autenticación de dos factores, así que quien aloja el bot debe activarla en la cuenta a la que pertenezco.
role-refused = Discord no me dejó reasignar el rol. En Ajustes del servidor → Roles, el mío debe tener el permiso Gestionar roles y estar por encima de ese.
role-not-mentionable = Mis avisos a ese rol no le llegarán a nadie hasta que permitas que cualquiera lo mencione, en Ajustes del servidor → Roles.
stop-asked = lo detuvo alguien que gestiona el servidor
stop-pack-gone = se eliminó su lista
stop-no-words = su lista ya no tiene palabras para ese juego y esa longitud
post-channel-gone = el canal ya no existe
post-no-permission = necesito allí los permisos Ver canal y Enviar mensajes o, en un hilo, Enviar mensajes en hilos
post-thread-closed = el hilo está archivado o bloqueado
post-wrong-channel-kind = ese tipo de canal no admite mensajes
post-automod = el AutoMod del servidor bloquea mis publicaciones
post-refused = Discord rechazó la publicación; puede que el canal esté bloqueado o que AutoMod lo filtre

## Choosing a language

language-offer = Puedo jugar en español en este servidor: las palabras, la palabra del día y todo lo que digo.
language-switched = Este servidor ya juega en español. La palabra del día también, desde mañana si alguien ya intentó la de hoy. Las rachas se mantienen. Puedes cambiarlo con /settings set.
language-direct = Aquí jugamos en español. Si eliges otro idioma, la palabra del día también cambia, desde mañana si ya intentaste la de hoy.

## Autoplay

autoplay-started = Juego automático activado aquí: { $schedule }
    Mientras nadie juegue mi última partida, no publico otra. /autoplay stop lo desactiva.
autoplay-every = { $minutes ->
        [0] una partida tras otra
        [one] una partida por minuto
       *[other] una partida cada { $minutes } minutos
    }
autoplay-pings = avisa a { $role }
autoplay-first-on-its-way = La primera partida va en camino. Si Discord no la acepta, seguiré intentándolo, o /settings show te dirá qué arreglar.
autoplay-first-waiting = Aquí hay una partida en curso; publicaré la primera cuando esa termine o quede abandonada.
autoplay-stopped = Juego automático desactivado aquí. Si hay una partida abierta, se puede seguir jugando.
autoplay-ping = { $role } Hay partida nueva.
autoplay-blocked = Hay partida nueva, pero el AutoMod del servidor bloqueó su tablero. Aun así, puedes jugarla.

## Discord's names for permissions

permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-in-threads = Enviar mensajes en hilos
permission-attach-files = Adjuntar archivos

## Moderation

moderate-cancelled-challenge = Cancelada. { $player } escondió { $word }.
moderate-cancelled-drawn = Cancelada. La empezó { $player }, y yo elegí { $word }.
moderate-cancelled-scheduled = Cancelada. La empezó el juego automático, y yo elegí { $word }.
moderate-taken-down = Retiré su último tablero, y no cambió el historial de nadie. Sus mensajes anteriores siguen ahí: revisa si hay que borrar alguno.
moderate-not-taken-down = No cambió el historial de nadie, pero **no pude retirar su tablero**: borra tú ese mensaje, por favor. Puede que me falte el permiso Ver canal aquí.
moderate-blocked = { $player } ya no puede jugar ni publicar a través de mí en este servidor, y no aparece en la clasificación. Si tiene una partida abierta, /moderate cancel la termina. /moderate unblock le permite volver.
moderate-unblocked = { $player } puede jugar aquí, con la puntuación que tuviera.
moderate-ask-reset = ¿Borrar los puntos y las victorias de { $player } de todas las clasificaciones de aquí, y quitarle sus títulos semanales? No se puede deshacer. Conservará sus estadísticas y rachas personales.
moderate-ask-season = ¿Empezar una temporada nueva? Se vaciarán todas las clasificaciones de aquí, y no se puede deshacer. Cada cual conservará sus estadísticas y rachas personales.
moderate-reset = Se borró la puntuación de { $player }.
moderate-season = Empieza una temporada nueva, con la clasificación vacía.

## Packs

packs-list = **De este servidor** ({ $count } de { $most }): { $count ->
        [0] ninguna todavía; añade una con /packs add
       *[other] { $own }
    }
    { "**Para todos los servidores**" }: { $shared }
pack-removed = Lista eliminada. Las partidas que la estén usando pueden continuar.
pack-added = `{ $name }` tiene { $entries ->
        [one] { $entries } entrada
       *[other] { $entries } entradas
    } y { $clues ->
        [one] { $clues } indicio
       *[other] { $clues } indicios
    }, en el idioma `{ $language }`.
pack-any-letters = No tiene archivo de intentos, así que vale cualquier combinación de letras.
pack-examples = Comprueba que estas entradas son las que querías:
pack-guesses = { $count ->
        [0] Con las reglas estrictas, cada intento debe ser una de sus palabras.
        [one] Acepta { $count } palabra más como intento.
       *[other] Acepta { $count } palabras más como intentos.
    }
pack-skipped = Omití { $count } por { $reason }: { $count ->
        [one] línea
       *[other] líneas
    } { $lines }
pack-duplicates = Omití { $count ->
        [one] { $count } duplicado
       *[other] { $count } duplicados
    }.
pack-ranked = Sus partidas cuentan para la clasificación.
pack-unranked = Sus partidas no cuentan para la clasificación: hacen falta { $least } palabras.
pack-language-guessed = Si el idioma no es el correcto, vuelve a añadirla con la opción `language`.
skip-title = parecer un título o un encabezado (si la primera línea es una frase, pon encima la línea `word`)
skip-encoding = tener un acento mal codificado (guarda el archivo en UTF-8)
skip-markup = tener etiquetas, código o símbolos sueltos
skip-number = tener un número suelto junto a la palabra
skip-joined-signs = usar una escritura cuyas sílabas no caben en casillas, como el hindi o el tailandés
skip-short = tener menos de 3 letras
skip-long = tener más de 40 caracteres
skip-foreign = tener letras que no son del idioma de la lista
skip-slur = contener un insulto discriminatorio
skip-not-dictionary-word = ser un nombre propio o un posesivo, o pasar de 15 letras, en una lista tan larga como un diccionario

## Files that cannot be used

file-not-text = Ese archivo es { $format }. Guarda o exporta la lista como CSV o texto sin formato en UTF-8, con una palabra por línea.
format-zip = una hoja de cálculo, un documento o un zip
format-old-office = de Excel o de Word
format-pdf = un PDF
format-rich-text = texto enriquecido
format-picture = una imagen
format-xml = XML
format-web-page = una página web
format-code = código fuente
format-binary = ilegible: está dañado o no es de texto
file-too-large = Ese archivo pasa de 10 MiB, o sus palabras suman más de 20 MiB. Divídelo o acórtalo.
file-too-many-entries = Ese archivo tiene más de un millón de entradas. Divídelo o acórtalo.
file-open-quote = En la línea { $line } hay unas comillas sin cerrar. Ciérralas o quítalas.
file-unclear-columns = La línea { $line } tiene varias columnas, y no sé si todas son palabras o si una es un indicio. Añade como primera línea `word,clue` (o `clue,word`) con el separador de tu archivo, o pon cada palabra en su propia línea.
file-two-separators = La línea { $line } parece tener varias tarjetas, con un segundo separador entre ellas. Pon cada tarjeta en su propia línea.
file-broken-json = Ese archivo empieza como JSON, pero tiene un error en la línea { $line }. Mira si falta o sobra una coma, unas comillas o un corchete.
file-unclear-json = No sé qué parte del JSON de la línea { $line } es la palabra. Usa un array de palabras, o de objetos con las claves `word` y `clue`.
file-empty = Ese archivo no tiene entradas. Pon una palabra en cada línea.
file-nothing-playable = En ese archivo no hay nada con lo que jugar. Por ejemplo, omití la línea { $line } por { $reason }.
file-much-unplayable = Con buena parte de ese archivo no se puede jugar, así que no añadí nada. Por ejemplo, omití la línea { $line } por { $reason }.
file-too-many-letters = Ese archivo usa más de 100 letras distintas, más de las que caben en un tablero. En coreano, chino y japonés, cada sílaba o carácter cuenta como una.
file-of-guesses = En el archivo de intentos: { $cause }

## Refusals

refuse-no-game = Aquí no hay ninguna partida abierta. Empieza una con /hiddenword o /hangman.
refuse-over = Esa partida ya terminó.
refuse-ended = Esa partida ya terminó. Así quedó:
refuse-replaced = Esa partida ya terminó; la palabra era `{ $word }`.
refuse-open-now = Ahora está abierta esta:
refuse-expired = Esa partida pasó demasiado tiempo sin jugarse y caducó. La palabra era `{ $word }`.
refuse-own-challenge = Tú elegiste esta palabra, así que les toca adivinarla a los demás.
refuse-cooldown = En este servidor hay que esperar entre intentos y entre publicaciones. Podrás hacerlo otra vez <t:{ $until }:R>.
refuse-blocked = El equipo de moderación te bloqueó y no puedes jugar en este servidor. Si crees que es un error, díselo.
refuse-too-soon-to-give-up = Por ahora solo puede rendirse quien empezó la partida o alguien de moderación. Si nadie juega, cualquiera podrá dentro de { $minutes } min.
refuse-not-letters = Usa solo letras, sin espacios, números ni símbolos.
refuse-foreign-letter = { $letter } no está en el alfabeto de esta partida. Prueba otra letra.
refuse-slur = Esa palabra no se permite aquí. Prueba otra.
refuse-obscene = En este servidor las partidas son para toda la familia. Prueba otras palabras.
refuse-wrong-length = La palabra tiene { $expected } letras y tu intento tiene { $got }. Prueba otra vez.
refuse-two-for-one = Ä, Ö, Ü y ß son una sola letra cada una, no AE, OE, UE y SS. En el teléfono, mantén presionada la A, la O, la U o la S.
refuse-one-letter = Prueba las letras de una en una. Para probar la palabra entera, usa /solve.
refuse-repeated = Ya se probó { $guess }: `{ $hint }`. Elige algo nuevo.
refuse-repeated-hit = Ya se probó { $guess }, y fue un acierto: `{ $mask }`. Elige algo nuevo.
refuse-repeated-miss = Ya se probó { $guess }, y fue un fallo: `{ $mask }`. Elige algo nuevo.
refuse-not-listed = { $guess } no está en la lista de palabras. Revisa la ortografía o prueba otra.
refuse-must-keep = Modo difícil: la { $letter } debe seguir en la posición { $position }.
refuse-must-use = Modo difícil: tu intento debe llevar { $times ->
        [1] la { $letter }
       *[other] { $times } veces la { $letter }
    }.
refuse-held = Alguien jugó mientras escribías, así que aún no he probado **{ $guess }**. Esto es lo que te perdiste:
refuse-occupied = Ya hay una partida abierta aquí. Únete, o termínala con /giveup.
refuse-length = La longitud debe estar entre { $least } y { $most }.
refuse-tries = El número de intentos debe estar entre { $least } y { $most }.
refuse-no-such-pack = Aquí no hay ninguna lista con ese nombre. Elige una de las que aparecen al escribir.
refuse-no-such-length = Esa lista no tiene palabras de esa longitud. { $count ->
        [0] No indiques la longitud.
        [1] No indiques la longitud, o elige { $last }.
       *[other] No indiques la longitud, o elige una de estas: { $others }, { $last }.
    }
refuse-only-phrases = Esa lista solo tiene frases, que son para /hangman.
refuse-words-in-race = Una carrera en <#{ $channel }> está usando todas las palabras posibles para esta partida, y son secretas hasta que termine. Elige otra lista u otra longitud.
refuse-only-race = En este canal no hay partida abierta, pero sí una carrera. Toca **Jugar** para abrir tu tablero, o empieza una partida aparte con /hiddenword.
refuse-race-words = El número de palabras debe estar entre { $least } y { $most }.
refuse-race-minutes = Los minutos deben estar entre { $least } y { $most }.
refuse-race-pack-too-small = Esa lista es demasiado corta: solo tiene { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    } para este juego y esta longitud, y en una carrera no se repite ninguna. Pide menos en `words`, o elige otra lista.
refuse-race-words-in-play = { $count ->
        [0] Todas las palabras de esa lista están
        [one] Ahora una carrera solo puede tener { $count } palabra de esa lista. Las demás están
       *[other] Ahora una carrera solo puede tener { $count } palabras de esa lista. Las demás están
    } guardadas en secreto para otra carrera o la palabra del día. Inténtalo cuando eso termine, o elige otra lista.
refuse-race-words-in-play-where = Esa carrera está en <#{ $channel }>.
refuse-race-unknown = No encuentro esa carrera. Empieza una con /race.
refuse-race-over = Esa carrera ya terminó. Así quedó:
refuse-race-full = Esta carrera está llena: admite { $most } participantes. Empieza otra con /race en otro canal.
refuse-race-erased = Entraste en esta carrera antes de borrar tus datos, así que no puedes volver a entrar. Podrás jugar en la próxima.
refuse-race-not-yours-to-end = Solo quien empezó la carrera o alguien de moderación puede terminarla antes de tiempo.
refuse-race-not-yours-to-see = Solo quien empezó la carrera o un miembro con el permiso Gestionar servidor puede obtener los resultados de todos. La clasificación está en el marcador.
refuse-review-during-race = Una carrera en <#{ $channel }> está usando esta lista, y un análisis revelaría algunas de sus palabras. Inténtalo cuando completes esa carrera o cuando termine.
refuse-challenge-length = Elige una palabra de 3 a 15 letras. En el Ahorcado también vale una frase de hasta 40 caracteres.
refuse-challenge-alphabet = Ningún alfabeto con el que puedo jugar tiene todas las letras de esa palabra. Usa un solo alfabeto, y no una escritura silábica como el hindi o el coreano.
refuse-clue-length = La longitud del indicio debe estar entre 0 y { $most }.
refuse-clue-holds-word = El indicio revela la palabra. Cámbialo o quítalo.
refuse-erased-board = Jugaste la palabra de hoy antes de borrar tus datos. A medianoche habrá otra.
refuse-mode-is-fixed = El modo difícil solo se puede activar o desactivar antes del primer intento. Sigue con /daily y vuelve a elegir mañana.
refuse-nothing-to-share = No tienes ningún tablero del día terminado que compartir. Juega el de hoy con /daily.
refuse-nothing-to-review = Aquí no tienes ninguna partida terminada que analizar. Termina una y prueba /coach.
refuse-not-manager = Para eso hace falta el permiso Gestionar servidor. Pídeselo a alguien que lo tenga.
refuse-only-language = En un mensaje directo solo se puede cambiar `language`.
refuse-not-moderator = Para eso hace falta el permiso Gestionar mensajes. Pídeselo a alguien que lo tenga.
refuse-may-not-block = Un bloqueo vale para todo el servidor, así que hace falta el permiso Aislar temporalmente a miembros, Expulsar miembros, Banear miembros o Gestionar servidor. Pídeselo a alguien que tenga alguno.
refuse-own-block = No puedes desbloquearte sin el permiso Gestionar servidor. Pídeselo a otra persona que modere.
refuse-nothing-to-cancel = No hay partida abierta en este canal. Usa este comando donde esté la partida. Para detener una carrera, toca **Terminar** en su marcador.
refuse-cooldown-range = La espera debe estar entre { $least } y { $most }.
refuse-unknown-zone = No conozco esa zona horaria. Escribe tu país o una ciudad grande cercana y elige una de las opciones.
refuse-cannot-post = No puedo publicar en ese canal: { $problem }. No se cambió nada.
refuse-daily-phrases = Esa lista solo tiene frases, y la palabra del día necesita palabras sueltas. No se cambió nada.
refuse-cannot-give = No puedo dar ese rol a quien gane. { $problem } No se cambió nada.
refuse-not-yours-to-give = Solo puedes elegir un rol que tú puedas asignar, y para eso necesitas el permiso Gestionar roles y un rol superior a ese. Elige uno más bajo, o pídeselo al propietario del servidor. No se cambió nada.
refuse-ping-everyone = Nunca menciono a todo el mundo. Elige un rol para quienes quieran recibir avisos. No se cambió nada.
refuse-missing-permissions = Para publicar partidas aquí necesito: { $permissions }. Concédele eso a mi rol en Editar canal → Permisos (si es un hilo, en su canal) y vuelve a intentarlo.
refuse-autoplay-minutes = Los minutos entre partidas deben estar entre { $least } y { $most }.
refuse-autoplay-stopped = No se pudo activar el juego automático aquí: { $problem }.
refuse-autoplay-not-running = El juego automático no está activado en este canal. /settings show indica dónde lo está.
refuse-pack-name = El nombre de una lista admite hasta 32 letras, números y guiones, y nada ofensivo.
refuse-pack-name-taken = Ya hay una lista para todos los servidores con ese nombre. Elige otro.
refuse-too-many-packs = Un servidor puede tener { $most } listas. Elimina una primero, o usa el nombre de otra para reemplazarla.
refuse-server-packs-full = Con eso, las listas de este servidor pasarían de su límite de { $most } MiB. Elimina una con /packs remove, o prueba con una más corta. No se cambió nada.
refuse-bot-packs-full = No me queda espacio para eso: las listas de todos mis servidores comparten { $most } MiB. Elimina una con /packs remove, prueba con una más corta o avisa a quien aloja el bot. No se cambió nada.
refuse-download = No pude descargar ese archivo de Discord. No se cambió nada; vuelve a adjuntarlo.
refuse-file = { $cause } No se cambió nada.
refuse-not-own-pack = Esa no es una lista propia de este servidor; puedes verlas con /packs list.
refuse-unknown = El bot no conoce ese comando o botón; quizá acaba de actualizarse. Inténtalo de nuevo o consulta /help.

## When an answer is late, or fails

answer-busy = El bot está ocupado. No se perdió nada: inténtalo de nuevo en un momento.
answer-failed = Algo falló en el bot. Revisa /board y vuelve a intentarlo.
answer-form-too-late = Tardó demasiado en abrirse. Inténtalo de nuevo.
answer-kept-private = Solo tú ves esto, porque en este servidor hay que esperar entre publicaciones. Podrás publicarlo <t:{ $until }:R>.
answer-was-lost = Mi respuesta a tu jugada anterior se perdió, así que aquí la tienes:
answer-done = Listo.
answer-blocked = Ya está hecho, pero el AutoMod del servidor bloqueó mi respuesta.

## The terminal

terminal-word-game-prompt = Escribe un intento, /board o /giveup.
terminal-hangman-prompt = Escribe un intento, /solve PALABRA, /board o /giveup.
terminal-won = ¡Ganaste en { $guesses ->
        [one] { $guesses } intento
       *[other] { $guesses } intentos
    }!
terminal-lost = Perdiste.
terminal-given-up = Te rendiste.
terminal-word-defined = La palabra era { $word }: { $definition }.
terminal-input-ended = La entrada terminó antes que la partida.
terminal-hint-not-letters = La palabra y el intento solo pueden tener letras.
terminal-hint-lengths = La palabra tiene { $expected ->
        [one] { $expected } letra
       *[other] { $expected } letras
    } y el intento tiene { $got }.
terminal-guess-refused = Intento { $number }: { $cause }
terminal-file-refused = No se puede usar { $path }: { $cause }
terminal-all-hangman = --all juega con reglas clásicas o estrictas.
terminal-all-no-answers = No hay soluciones de longitud { $length }.
terminal-all-title = Soluciones: { $answers }, reglas { $rules }, empezando con { $opener }
terminal-all-title-hard = Soluciones: { $answers }, reglas { $rules }, modo difícil, empezando con { $opener }
terminal-all-games = en { $guesses }: { $games }
terminal-all-total = total de intentos: { $total }, promedio: { $average }

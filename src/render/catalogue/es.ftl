### Every sentence that a player reads, in Spanish. Translated by a model; en.ftl has the notes.

## Names

rules-classic = letras libres
rules-counted = palabras reales
difficulty-easy = fácil
difficulty-medium = medio
difficulty-hard = difícil
board-style-picture = imagen
board-style-text = texto
category-daily = Palabra del día
category-classic = Letras libres
category-counted = Palabras reales
category-hangman = Ahorcado
category-two-boards = Dos tableros
category-four-boards = Cuatro tableros
period-today = hoy
period-week = esta semana
period-last-week = la semana pasada
period-month = este mes
period-all = desde siempre
ranking-points = puntos
ranking-average = promedio de intentos en la palabra del día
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

command-hiddenword = Empieza una partida de palabras
command-hiddenword-rules = Letras libres, o palabras reales en seis intentos
command-hiddenword-length = Cuántas letras (por defecto: 5)
command-hiddenword-tries = Cuántos intentos tienes
command-hangman = Empieza una partida de Ahorcado
command-hangman-difficulty = fácil: 5 letras sencillas. medio: 7. difícil: 9 complicadas y una vida menos
command-challenge = Esconde tu propia palabra y que los demás la adivinen
command-challenge-game = A qué van a jugar
command-challenge-tries = Cuántos intentos tienen, o vidas en el Ahorcado
command-guess = Haz un intento
command-guess-word = Una palabra o, en el Ahorcado, una letra
command-solve = Lánzate con la palabra entera en el Ahorcado (fallar cuesta una vida)
command-solve-word = La palabra o la frase
command-board = Vuelve a mostrar la partida
command-giveup = Termina la partida y mira cuál era la palabra
command-daily = Juega la palabra de hoy. Los demás ven tu resultado y tus colores, nunca tus letras
command-daily-word = Tu intento
command-daily-hard = Cada intento debe usar tus pistas (elígelo antes de empezar)
command-race = Carrera entre amigos: las mismas palabras, cada cual en su tablero
command-race-words = Cuántas palabras, o cuántas rondas si hay varios tableros (por defecto: 1)
command-race-minutes = Cuántos minutos dura (por defecto: 5; un día son 1440 y una semana, 10080)
command-stats = Mira victorias, rachas y puntos
command-stats-player = De quién (por defecto: las tuyas)
command-leaderboard = Mira quién va ganando
command-leaderboard-period = Qué periodo (por defecto: esta semana)
command-leaderboard-page = Qué página (por defecto: el top 10)
command-leaderboard-by = Puntos (por defecto) o promedio de intentos en la palabra del día (histórico, si no eliges periodo)
command-coach = Recibe consejos en privado sobre la última partida
command-coach-game = Qué partida (por defecto: la última)
command-privacy = Descarga o borra tus datos
command-privacy-export = Descarga un archivo con todo lo que sé de ti
command-privacy-delete = Borra tus datos
command-settings = Configúrame a tu gusto
command-settings-show = Mira los ajustes y toca para cambiarlos
command-settings-set = Cambia los ajustes escribiendo
command-settings-set-clear = Deja un ajuste como venía por defecto
command-autoplay = Déjame empezar partidas aquí por mi cuenta
command-autoplay-start = Publico una partida aquí ahora, y más mientras haya gente jugando
command-autoplay-start-every = Minutos entre partidas (por defecto: 60; con 0, una tras otra)
command-autoplay-start-ping = Un rol al que avisar de las partidas nuevas, como mucho una vez por hora
command-autoplay-stop = Dejo de publicar partidas aquí
command-packs = Las listas de palabras de este servidor
command-packs-add = Añade tu propia lista de palabras, o reemplaza una
command-packs-add-name = Cómo se llamará
command-packs-add-file = Una hoja de cálculo, un CSV o un archivo de texto (omítelo para pegar tu lista)
command-packs-add-guesses = Más palabras que valen como intento (por defecto: cualquier combinación de letras)
command-packs-add-language = Define el alfabeto y los acentos (por defecto: lo deduzco yo)
command-packs-list = Mira con qué listas puedes jugar aquí
command-packs-show = Revisa una lista, edítala o descárgala
command-packs-remove = Elimina una lista de este servidor
option-which-pack = Cuál
command-moderate = Frena los abusos o vacía la clasificación
command-moderate-cancel = Retira la partida de este canal sin mostrar la palabra
command-moderate-block = Impide que un miembro juegue o publique a través de mí
command-moderate-unblock = Quítale el bloqueo a un miembro para que vuelva a jugar
command-moderate-player = Qué miembro
command-moderate-reset = Borra la puntuación de un miembro, o empieza una temporada nueva para todos
command-moderate-reset-player = De quién (por defecto: la de todos)
command-help = Cómo se juega
option-game = Qué juego
option-hard = Cada intento debe usar tus pistas
option-pack = Un tema o una lista de palabras
option-evil = La palabra va cambiando para esquivarte, pero las pistas nunca mienten
option-boards = Cuántas palabras buscar a la vez, cada una en su tablero (por defecto: 1)
option-category = Solo este juego
choice-classic = Letras libres, intentos sin límite
choice-counted = Palabras reales, seis intentos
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
button-accept-word = Aceptar esta palabra
button-play-word = Jugarla
button-send-anyway = Enviar igual
button-change-guess = Cambiar
button-send-to-daily = En mi tablero del día
button-send-to-race = En mi tablero de carrera
button-send-to-practice = En mi tablero de práctica
button-send-to-channel = En este canal
button-how-to-play = Cómo se juega
button-clue = Indicio
button-give-up = Me rindo
button-confirm-give-up = Sí, me rindo
button-share = Compartir
button-remind-me = Recuérdamelo
button-stop-reminding = Quitar recordatorio
button-todays-scores = Resultados de hoy
button-review = Analizar
button-review-daily = Analizar mi palabra del día
button-share-score = Compartir nota
button-play-again = Otra partida
button-new-challenge = Nuevo reto
button-easy = Fácil
button-medium = Medio
button-hard = Difícil
button-earlier-guesses = Intentos anteriores
button-later-guesses = Intentos siguientes
button-play-pack = Probarla
button-play-pack-as-hangman = Probarla en el Ahorcado
button-swap-pack = Invertir palabras e indicios
button-skipped-lines = Ver líneas omitidas
button-show-pack = Ver toda la lista
button-edit-pack = Editar
button-download-pack = Descargar
button-practise = Practicar
button-confirm-delete = Sí, borrar mis datos
button-previous-page = Anterior
button-next-page = Siguiente
button-last-week = Semana pasada
button-block = Bloquear
button-confirm-reset = Sí, borrar su puntuación
button-confirm-season = Sí, nueva temporada
button-hard-mode = Activar modo difícil
button-normal-mode = Desactivar modo difícil
button-play-race = Jugar
button-end-race = Terminar
button-race-results = Resultados
button-rematch = Revancha
button-switch-language = Jugar en español
button-set-up = Configurar
button-settings = Ajustes
button-points = Puntos
button-commands = Comandos
button-use-channel = Usar este canal
button-undo = Deshacer
button-create-role = Crear un rol
button-turn-off = Desactivar
button-use-default = Restablecer
button-back = Volver
menu-language = Elige un idioma…
menu-settings = Cambiar otra cosa…
menu-remove-word = Quitar una palabra…
menu-choose = Elige…
menu-channel = Elige un canal…
menu-role = Elige un rol…
menu-start-autoplay = Activar partidas en…
menu-stop-autoplay = Detener partidas en…
menu-autoplay-every = Cada cuánto en este canal…
menu-zones = Elige una zona horaria…
menu-race-words = Repasa una palabra con el entrenador…
menu-pack-language = ¿No es ese el idioma? Elige el correcto…
choice-other-language = Otro idioma
menu-letters = Elige una letra: de la { $first } a la { $last }

## The menu of things to play

menu-play = Más juegos…
play-classic = Letras libres
play-classic-about = Escribe lo que quieras, las veces que quieras
play-counted = Seis intentos
play-counted-about = Solo palabras reales
play-hard = Seis intentos, modo difícil
play-hard-about = Cada intento debe usar tus pistas
play-long = Una palabra más larga
play-long-about = Siete letras en seis intentos
play-two-boards = Dos palabras a la vez
play-two-boards-about = Siete intentos, y cada uno vale para los dos tableros
play-four-boards = Cuatro palabras a la vez
play-four-boards-about = Nueve intentos, y cada uno vale para los cuatro tableros
play-hangman = Ahorcado
play-hangman-about = Letra a letra
play-daily = Palabra del día
play-daily-about = Una palabra al día, en tu propio tablero
play-race = Carrera
play-race-about = Una palabra, cinco minutos y cada cual en su tablero
play-evil = Palabra malvada
play-evil-about = Va cambiando para esquivarte
play-evil-hangman = Ahorcado malvado
play-evil-hangman-about = Esquiva tus letras, así que tienes más vidas
play-challenge = Reta al canal
play-challenge-about = Esconde tu propia palabra
play-challenge-hangman = Reto de Ahorcado
play-challenge-hangman-about = Esconde una palabra o una frase
play-packs = Todas las listas
play-packs-about = Elige un tema, un idioma o una lista personalizada
menu-packs = ¿Con qué palabras jugamos?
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
form-pack-list = Una palabra por línea, o palabra = indicio
example-pack-list = nutria = nada y come peces
    garza = un ave de patas largas
form-zone = Tu ciudad o país
form-zone-example = Madrid, Colombia, UTC-6

## Around a board

title-hiddenword = HiddenWord
title-hangman = Ahorcado
title-daily = Palabra del día · { $date }
title-race-word = { $words ->
        [1] Carrera
       *[other] Carrera · palabra { $number } de { $words }
    }
title-race-round = { $rounds ->
        [1] Carrera
       *[other] Carrera · ronda { $number } de { $rounds }
    }
title-boards = { $count } tableros
title-practice = Práctica
title-hard = modo difícil
title-evil = modo malvado
word-length = { $count ->
        [one] { $count } letra
       *[other] { $count } letras
    }
legend = Letra: en su lugar · `+` en la palabra · `*` no está
legend-shapes = 🟦 en su lugar · 🟠 `+` en la palabra · `*` no está
legend-hangman = Cada fallo cuesta una vida.
rule-classic = Si ves la letra, está en su lugar; `+` es que está en alguna parte de la palabra, y `*`, que no está. Una letra repetida se marca todas las veces.
rule-counted = Si ves la letra, está en su lugar; `+` es que va en otro lugar, y `*`, que no está en la palabra. Una letra repetida solo se marca tantas veces como aparece en la palabra.
rule-shapes = En la imagen, un cuadrado 🟦 es una letra en su lugar, un círculo 🟠 es `+`, y sin figura es `*`.
rule-hangman = Adivina letra a letra. Cada fallo cuesta una vida, y equivocarte de palabra también.
note-evil = 😈 Voy cambiando la palabra para esquivarte, pero mis pistas nunca mienten.
note-hard = Modo difícil: no muevas las letras que están en su lugar y usa todas las que encuentres.
note-any-letters = En esta partida valen las letras que quieras.
note-boards = Hay { $count } palabras escondidas, y cada intento vale para todos los tableros.
board-pack = Lista: { $name }
pack-theme = Tema: { $name }
theme-animals = animales
theme-food = comida
theme-home = hogar
theme-music = música
theme-nature = naturaleza
theme-science = ciencia
theme-sports = deportes
theme-travel = viajes
board-clue = Indicio: { $clue }
board-solved = ✅ **{ $word }**, la adivinó { $player }
clue-asked = 💡 { $player } pidió un indicio: { $clue }
clue-letter = la { $letter } va en la posición { $position }
clue-cost = Un **Indicio** ayuda a todo el mundo, pero te cuesta la mitad de tus puntos de esta partida.
board-challenger = un reto de { $player }
board-replaced-expired = Nadie terminó la partida anterior. Era { $word }.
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
ask-give-up = ¿Te rindes y vemos la solución? La partida termina para todos.
ask-give-up-alone = ¿Te rindes y te digo la solución?
ask-daily-or-channel = ¿**{ $guess }** es para tu palabra del día o para este canal, donde lo verá todo el mundo?
ask-daily-or-game = ¿**{ $guess }** es para tu palabra del día o para la otra partida?
ask-daily = En este canal no hay partida, pero tienes a medias la palabra del día. ¿Pruebo **{ $guess }** ahí?
ask-race-or-channel = ¿**{ $guess }** es para tu carrera o para este canal, donde lo verá todo el mundo?
ask-race = La partida de este canal acaba de terminar, pero tu carrera sigue. ¿Pruebo **{ $guess }** ahí?
ask-race-or-daily = ¿**{ $guess }** es para tu carrera o para tu palabra del día?
ask-which-board = ¿Dónde pruebo **{ $guess }**?
ask-give-up-race-word = ¿Te rindes con esta? Lo que falte contará como no resuelto y no podrás volver atrás.
cheer-fluke = 🍀 ¡No puede ser! ¡Qué puntería!
cheer-quick = ⚡ ¡Pan comido!
cheer-last-chance = 😅 ¡Uf, justo a tiempo!
cheer-long = 💪 ¡Se hizo de rogar, pero cayó!
cheer-first = 🎉 ¡Bien jugado!
cheer-second = 🎯 ¡En el blanco!
cheer-third = 🙌 ¡Eso es!
ending-won = { $player } la adivinó { $guesses ->
        [1] a la primera
       *[other] en { $guesses } intentos
    }.
ending-won-boards = { $boards ->
        [2] Las dos palabras
       *[other] Las { $boards } palabras
    } cayeron en { $guesses } intentos.
ending-near-miss = ¡Casi, casi!
ending-out-of-tries = ¡Se acabaron los intentos! Esta tenía lo suyo.
ending-out-of-lives = ¡Se acabaron las vidas! Tocó una difícil.
ending-given-up = { $player } se rindió esta vez.
ending-expired = A esta partida se le acabó el tiempo.
ending-word = Era { $word }.
ending-words = Las palabras eran { $words }.
ending-look-up = { $word } en Wikcionario
ending-points = Puntos: { $credits }
ending-points-unranked = Puntos (solo por diversión): { $credits }
ending-limit = { $players } ya { $count ->
        [one] llegó
       *[other] llegaron
    } al tope de hoy: { $most } puntos para la clasificación. ¡La palabra del día sigue sumando!
ending-setter = La eligió { $player }.
ending-cancelled = Alguien de moderación canceló esta partida.

## Labels in a text board

text-board-left = Quedan
text-board-found = Están
text-board-missed = Fallos
text-board-wrong-word = No es

## Words drawn in pictures

picture-won = ¡Resuelta en { $guesses }!
picture-out-of-tries = Sin intentos
picture-out-of-lives = Sin vidas
picture-given-up = Lo dejamos aquí
picture-expired = Tiempo agotado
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
picture-none-solved = ¡Ya caerá la primera!
picture-race = { $words ->
        [one] Carrera
       *[other] Carrera · { $words } palabras
    }
picture-race-over = Clasificación final
picture-no-racers = ¡Estrena la carrera!
picture-other-racers = { $count } más, por palabras resueltas
picture-other-boards = y { $count } más
picture-racer = Alguien

## A board's picture

alt-solved = Resuelta. La palabra era { $word }.
alt-not-solved = Sin resolver. La palabra era { $word }.
alt-progress = Palabra hasta ahora: { $known }.
alt-untried = Letras que quedan: { $letters }.
alt-board = Tablero { $number }.
alt-board-solved = El tablero { $number } es { $word }, y lo resolvió { $name }.
alt-letters-elsewhere = En otro lugar: { $letters }.
alt-letters-absent = Fuera de la palabra: { $letters }.
alt-blank = hueco
alt-space = espacio
alt-missed = Fallos: { $letters }.
alt-figure = El muñeco tiene { $parts } de { $all } partes.
alt-guess = Intento { $number }, { $guess }: { $marks }.
alt-in-place = { $letter } en su lugar
alt-elsewhere = { $letter } en otro lugar
alt-absent = { $letter } fuera de la palabra
alt-right = correcto
alt-miss = fallo
alt-hit = acierto en { $count ->
        [1] la posición
       *[other] las posiciones
    } { $positions }
alt-letter-at = { $letter } en la posición { $position }
alt-racer = Puesto { $place }, { $name }: resolvió { $solved } de { $words }.
alt-racer-marks = Último intento: { $in_place } en su lugar, { $elsewhere } en otro lugar.
alt-card-solved = { $name }: resuelta en { $guesses }. Letras en su lugar en cada intento: { $counts }.
alt-card-missed = { $name }: sin resolver. Letras en su lugar en cada intento: { $counts }.

## The daily word

daily-streak = 🔥 ¡{ $days ->
        [one] { $days } día
       *[other] { $days } días
    } de racha! Tu récord es { $best }.
daily-no-streak = Resuelve la próxima y empieza una racha.
daily-next = Próxima palabra { $when }.
daily-next-is-out = Ya salió la próxima palabra: /daily
daily-who-sees = Todo el servidor puede ver tu nombre, tu resultado y tus colores, pero nunca tus letras.
daily-first = ¡Terminaste antes que nadie!
daily-place = Por ahora vas en el puesto **#{ $place }** de { $players }:
milestone-week = 🎉 ¡7 días de racha!
milestone-month = 🌟 ¡30 días de racha!
milestone-hundred = 💯 ¡100 días de racha!
milestone-year = 🏆 ¡365 días de racha, todo un año!
freeze-earned = ¡Siete días seguidos: te ganaste un protector de racha! Si un día no juegas, tu racha sigue a salvo.
freeze-used = { $count ->
        [1] Un protector de racha cubrió el día que no jugaste.
       *[other] Tus protectores de racha cubrieron los { $count } días que no jugaste.
    }
freeze-ran-out = { $count ->
        [1] Un protector cubrió un día sin jugar, pero luego se cortó tu racha.
       *[other] Tus protectores cubrieron { $count } días sin jugar, pero luego se cortó tu racha.
    }
freezes-left = { $count ->
        [0] No te quedan protectores de racha.
        [one] Te queda { $count } protector de racha.
       *[other] Te quedan { $count } protectores de racha.
    }
nudge-on = 🔔 Te avisaré en { $channel } al caer la noche si no has terminado la palabra del día. Si pasas { $days ->
        [one] { $days } día
       *[other] { $days } días
    } sin jugar, dejo de avisarte.
nudge-off = 🔕 Listo, no más recordatorios.
nudge = ⏰ ¡La palabra de hoy te sigue esperando! { $players }
card-no-streak = ¡Resuélvela y empieza la racha del servidor!
card-empty = No hay resultados que mostrar.
card-blocked = AutoMod bloqueó los resultados de hoy, pero puedes jugar igual.
recap-title = **La palabra del { $date } era** { $word } · { $players ->
        [one] { $players } participante
       *[other] { $players } participantes
    }
recap-streak = 🔥 ¡El servidor lleva { $days ->
        [one] { $days } día
       *[other] { $days } días
    } de racha! El récord es { $best }.
recap-no-streak = Esa pudo con todo el mundo. ¡Adivina la de hoy y empezamos una racha!
recap-best = 👑 Lo mejor del día: { $score } { $players }
recap-notice = Publicaré aquí los resultados del día a medida que la gente termine, la palabra después de medianoche y el podio semanal los lunes.
reminder = { $role } ¡Ya salió la palabra del { $date }! ¿Quién la adivina primero?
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
        [one] Toca **Jugar** y tendrás tu tablero privado. Gana quien use menos intentos y, si hay empate, quien tarde menos. Tu reloj arranca cuando empiezas.
       *[other] Toca **Jugar** y tendrás tu tablero privado. Gana quien resuelva más palabras; si hay empate, quien use menos intentos en ellas, y luego quien tarde menos. Tu reloj arranca cuando empiezas.
    }
race-notice = { $starter } (que la empezó) y quienes gestionan el servidor pueden descargar tu resultado, número de intentos y tiempo en cada palabra.
race-notice-no-starter = Quienes gestionan el servidor pueden descargar tu resultado, número de intentos y tiempo en cada palabra.
race-guesses = { $count ->
        [one] { $count } intento
       *[other] { $count } intentos
    }
race-others = …y { $count } más
race-moved = El marcador ahora está más abajo.
race-won = 🏆 ¡Gana { $player }!
race-tied = 🏆 ¡Empate!
race-nobody-solved = ¡Esta ronda la ganan las palabras!
race-nobody-played = Esta vez nadie se animó.
race-words = { $count ->
        [one] La palabra era { $words }.
       *[other] Las palabras: { $words }
    }
race-blocked = AutoMod bloqueó el marcador de esta carrera, pero los botones siguen funcionando.
race-cannot-post = ⚠️ Necesito los permisos Ver canal y Enviar mensajes aquí; si no, el marcador puede congelarse y no podré publicar el final. Los botones seguirán funcionando.
race-already-open = Ya hay una carrera aquí. Únete, o empieza otra cuando termine.
race-ended = ¡Fin de la carrera! Enseguida publico el resultado.
race-board-ends = Termina { $when }. ¿Perdiste este tablero? Recupéralo con **Jugar**.
board-out-of-date = Ese tablero no estaba al día, así que no hice tu jugada. Así vas ahora:
race-finished = 🏁 Llegaste a la meta: **{ $score }**. Mira en el marcador cómo van los demás.
race-own-place = Estás en el **puesto { $place }** de { $players }: { $score }
race-not-joined = No jugaste en esa carrera, así que no hay nada que analizar.
race-practise-later = Cuando termine la carrera, vuelve aquí para practicar las palabras que se te hayan escapado.
practice-finished = 💪 Ya repasaste todas las palabras que se te escaparon. ¿Otra vuelta?
race-results = Así le fue a cada cual, palabra por palabra:
race-results-so-far = Así va cada cual. Las palabras quedan en blanco hasta que termine la carrera.
race-most-missed = Las que más costaron: { $words }
race-results-alt = Los resultados de la carrera, en una hoja de cálculo
file-not-attached = No pude adjuntar el archivo. Pide a quien gestione el servidor que me deje adjuntar archivos aquí.

## The spreadsheet

column-player = Participante
column-discord-id = ID de Discord
column-place = Puesto
column-word-number = Número de palabra
column-word = Palabra
column-clue = Indicio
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
       *[other] Ganó la semana { $count } veces; la última fue la del { $date }
    }
stats-no-games = { $player } aún no ha terminado ninguna partida aquí. ¿Jugamos una?
stats-not-that-game = { $player } aún no ha terminado ninguna partida de ese juego aquí.
stats-rivalry = ⚔️ { $player } contra { $rival } en la palabra del día: ganó { $won } · empató { $drawn } · perdió { $lost }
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
page-number = Página { $page } de { $pages }
leaderboard-not-ranked = { $player } aún no está en la clasificación. ¡Con /daily se suman puntos rápido!
leaderboard-not-on-it = { $player } aún no está en la clasificación. ¡Prueba /daily!
leaderboard-by-average = Palabra del día, por promedio de intentos
leaderboard-average = { $whole },{ $hundredths } en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
leaderboard-average-rules = Una palabra sin resolver cuenta como { $cost } intentos, y hacen falta { $least } partidas para entrar en la clasificación.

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
        [1] ¡Resuelta! Era la única que quedaba.
       *[other] ¡Resuelta, y eso que aún había { $before } palabras posibles!
    }
review-solved-unlisted = ¡Resuelta!
review-not-narrowed = { $count ->
        [0] A esas alturas ya no me quedaban palabras.
        [1] Ya solo te quedaba una palabra.
       *[other] Con eso no se descartó ninguna: seguían siendo { $count } palabras.
    }
review-could-have-won = Encajaba con todas las pistas, así que podía ser la palabra.
review-narrowed = Palabras posibles: { $before } → { $after }.
review-narrowed-to-few = Palabras posibles: { $before } → { $after }: { $words }
review-excellent = ¡Gran elección!
review-good = Bien pensado.
review-fair = Nada mal.
review-weak = Había mejores opciones.
review-wasted = Con eso era difícil averiguar mucho.
review-gamble = ¡Te arriesgaste y salió bien!
review-very-lucky = ¡Y qué suerte con la pista!
review-lucky = Tuviste suerte con la pista.
review-unlucky = No hubo suerte con la pista.
review-defined = { $word } ({ $definition })
review-advice = Yo habría probado { $word }.
review-advice-evil = { $most ->
        [0] Con { $word } habrías ganado.
        [one] { $word } habría dejado { $most } palabra como mucho.
       *[other] { $word } habría dejado { $most } palabras como mucho.
    }
review-best-letter = ¡Justo la que habría elegido yo!
review-better-letter = La { $letter } era más segura: está en { $before ->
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
review-evil = Esa palabra también me habría esquivado a mí, así que no tengo jugadas ganadoras de las que presumir.
review-unlisted = Esa palabra no la conocía, así que no puedo poner nota a los intentos. Las cifras solo incluyen palabras que conozco.
review-rare-words = Palabras más raras que funcionan aún mejor: { $words }.
review-about-score = Un 100 significa que cada intento fue tan bueno como el mejor de los míos. La suerte no cuenta.
review-accepted = Yo no escondería esta palabra, así que conté todas las que acepto.
review-sampled = La lista es enorme, así que las notas son aproximadas.
review-boards = Con varios tableros, te aconsejo lo mejor que encontré, pero puede que haya algo mejor.
review-too-long = ¡Qué maratón! No pude poner nota a todos los intentos.

## Help

help =
    { "**HiddenWord**" }: yo escondo una palabra y tú la adivinas con /guess. Cada intento te da una pista:
    🟦 la letra está en su lugar
    🟠 `+` está en la palabra, pero en otro lugar
    ➖ `*` no está en la palabra
    Si escondo CAMPO, CALOR da `CA*+*`. ¡Toca un botón y prueba!
help-together = Cualquiera del canal puede unirse.
help-set-up = ¿Quieres que las partidas y los resultados del día se publiquen solos? Toca **Configurar**.
help-points-brief = Encuentra letras para ganar puntos, y resuelve la palabra para llevarte un extra.
help-points =
    - Una partida resuelta da { $discoveries } puntos por encontrar sus letras con palabras reales, y { $solve } por el intento ganador.
    - La palabra del día es la que más da: { $daily }, y { $spare } más por cada intento que te sobre.
help-ranks =
    - Quien encuentra primero una letra se lleva sus puntos.
    - En /leaderboard cuentan la palabra del día y hasta { $most } puntos más al día. ¡Termina el domingo en cabeza y ganas la semana!
    - Las carreras, los retos, el modo malvado y las listas de menos de { $least } palabras (como los temas) son solo por diversión.
help-commands =
    - /hiddenword o /hangman empieza una partida
    - /guess hace un intento, y /solve prueba la palabra entera en el Ahorcado
    - /board vuelve a mostrar la partida, y /giveup la termina
    - /daily es la palabra de hoy, en tu propio tablero
    - /coach te da consejos sobre tu última partida
    - /stats muestra tu historial, y /privacy lo exporta o lo borra
help-commands-server =
    - /race da las mismas palabras a todo el mundo
    - /challenge esconde tu propia palabra
    - /leaderboard muestra quién va ganando
help-commands-manager = - /settings, /autoplay, /packs y /moderate son para gestionarlo todo
help-goal = ¡Encuentra la palabra escondida!
help-classic = Toca **Adivinar** y escribe las letras que quieras, una por hueco.
help-counted = Toca **Adivinar** y escribe una palabra real que llene los huecos.
help-hangman = Elige una letra, o toca **Resolver** si ya sabes la palabra.
help-hangman-picture = Con cada fallo dibujo un poco más del muñeco. ¡Adivínala antes de que lo termine!
greeting =
    👋 ¡Hola, soy HiddenWord! Yo escondo una palabra y el canal la busca en equipo. ¿Jugamos?
    Si gestionas el servidor, toca **Configurar** y yo me encargo de que no falten partidas.

## Privacy

privacy-export = Esto es todo lo que sé de ti, de todos los servidores:
privacy-export-alt = Tus nombres, partidas, jugadas y resultados
privacy-export-not-attached = No pude adjuntar el archivo aquí. Prueba por mensaje directo, o pídeselo a quien me aloja.
privacy-ask-delete =
    ¿Borro tu nombre, ajustes, estadísticas, rachas, puntos, títulos y partidas privadas en todos los servidores? **Es definitivo.**
    -# Quedan tus intentos en partidas compartidas, anónimos, y cualquier bloqueo de moderación. Te quito los roles que te di. Para que nadie repita, recuerdo la palabra del día dos días, y una carrera o reto hasta que acabe.
privacy-deleted = Listo, ya borré tus datos.

## Settings

setting-language = Idioma
setting-language-about = El idioma en el que hablo y escondo palabras
setting-autoplay = Partidas automáticas
setting-autoplay-about = Dónde publico partidas por mi cuenta, mientras haya gente jugando
setting-recap = Resultados del día
setting-recap-about = Dónde publico los resultados del día de todo el mundo, los recordatorios y el podio semanal
setting-timezone = Zona horaria
setting-timezone-about = La palabra del día cambia a la medianoche de esta zona. Escribe una ciudad
setting-reminder = Recordatorio diario
setting-reminder-about = Un rol al que avisar cuando salga la palabra del día
setting-champion = Rol de premio
setting-champion-about = Un rol para quien gane cada semana
setting-rules = Reglas
setting-rules-about = Las reglas habituales de las partidas de palabras
setting-pack = Lista para las partidas
setting-pack-about = La lista de palabras habitual de las partidas
setting-daily = Lista para la palabra del día
setting-daily-about = La lista de la que sale la palabra del día
setting-board = Tableros
setting-board-about = Muestra los tableros como imagen o como texto
setting-cooldown = Espera entre intentos
setting-cooldown-about = Segundos que espera un miembro entre intentos y entre otras publicaciones (0 la desactiva)
setting-family = Modo familiar
setting-family-about = Rechaza intentos, retos e indicios groseros (los insultos discriminatorios nunca se admiten)
setting-accepted = Palabras aceptadas
setting-accepted-about = Las palabras que has añadido a mi diccionario
accepted-word = ¡Anotado! Aquí ya se puede probar { $word }.
accepted-title = **Palabras aceptadas** ({ $count } de { $most })
accepted-how = Para añadir una, pruébala en una partida. Si no la conozco, toca **{ $button }**.
settings-title = **Ajustes**
settings-line = **{ $name }:** { $value }
settings-on = sí
seconds = { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
settings-zone = { $zone } · { $time } (próxima palabra del día { $when })
settings-off = no
settings-stopped = { $channel } ⚠️ se detuvo: { $problem }. Vuelve a elegir el canal para reanudar.
settings-channel-gone = { $channel } ⚠️ se detuvo: { $problem }.
settings-others = …y { $count } más.
settings-races = **Carreras abiertas**
settings-warning = { $value } ⚠️ { $problem }
settings-champion-retry = { $problem } Volveré a probar cada pocas horas, o cuando elijas el rol otra vez.
settings-champion-unchecked = ⚠️ No veo los canales ocultos, así que revisa que ninguno deje moderar a { $role }, por favor.
settings-needs-recap = El recordatorio va con los resultados del día, así que elige también un canal para ellos.
settings-invitation = Toca **Usar este canal** y publicaré aquí partidas y los resultados del día.
settings-saved = ✅ ¡Guardado!
settings-channel-used = ✅ ¡Todo listo! Publicaré partidas en { $channel } mientras haya gente jugando, y los resultados del día de todo el mundo a medida que lleguen.
settings-recap-moved = Antes los resultados iban a { $channel }.
settings-zone-is-utc = Por ahora, la medianoche es la de UTC. Toca **Zona horaria** para usar la tuya.
settings-pick-zone = ¿Cuál es tu zona horaria? Elígela en el primer menú de abajo.
settings-other-zones = ¿La hora no cuadra? Elige otra zona en el primer menú de abajo.
settings-how-to-undo = ¿Cambiaste de idea? Toca **Deshacer**, o desactiva luego cualquiera de las dos cosas con /settings show.
settings-undone = ✅ Deshecho. Si hay una partida abierta, aún se puede terminar.
settings-champion-created = ✅ { $role } será para quien gane cada semana. No tiene permisos: es solo para presumir.
settings-reminder-created = ✅ Avisaré a { $role } cuando salga la palabra del día. No tiene permisos, así que dáselo a quien quiera el aviso.
settings-autoplay-options = Para otro juego, otra lista de palabras o avisar a un rol, usa /autoplay start en el canal.
role-name-champion = As de las palabras
role-name-reminder = Palabra del día
role-gone = Ese rol ya no existe. Elige otro.
role-automatic = Ese rol lo tiene todo el mundo, o es de una aplicación o una suscripción. Puedo crearte uno en /settings show.
role-has-powers = Ese rol tiene permisos extra, y un juego no debería repartirlos. Quítaselos en Ajustes del servidor → Roles, o déjame crear uno en /settings show.
role-has-channel-powers = Ese rol puede moderar un canal, y un juego no debería dar ese poder. Quítalo de los permisos de ese canal, o déjame crear uno en /settings show.
role-no-permission = Necesito el permiso Gestionar roles. Actívalo para mi rol en Ajustes del servidor → Roles, o vuelve a añadirme con mi enlace de invitación.
role-too-high = Ese rol no está por debajo del mío. Arrastra el mío más arriba que ese en Ajustes del servidor → Roles.
role-two-factor = Este servidor exige la autenticación de dos factores, así que quien me aloja tiene que activarla en la cuenta a la que pertenezco.
role-refused = Discord no me dejó reasignar el rol. En Ajustes del servidor → Roles, el mío necesita Gestionar roles y estar por encima de ese.
role-too-many = Este servidor ya tiene todos los roles que permite Discord. Elimina uno, o elige uno de los que hay.
role-not-mentionable = Mis avisos no le llegarán a nadie hasta que permitas que cualquiera mencione ese rol, en Ajustes del servidor → Roles.
stop-asked = fue decisión de alguien que gestiona el servidor
stop-pack-gone = se eliminó su lista
stop-no-words = su lista ya no tiene palabras para ese juego y esa longitud
post-channel-gone = el canal ya no existe
post-no-permission = necesito Ver canal y Enviar mensajes ahí (en un hilo, Enviar mensajes en hilos)
post-thread-closed = el hilo está archivado o bloqueado
post-wrong-channel-kind = ese tipo de canal no admite mensajes
post-automod = AutoMod bloquea mis mensajes
post-refused = Discord rechazó mi mensaje; puede que el canal esté bloqueado o que AutoMod lo filtre

## Choosing a language

language-offer = ¿Jugamos en español? Cambio las palabras, la palabra del día y todo lo que digo en este servidor.
language-switched = ¡Listo, jugamos en español! La palabra del día también cambia, desde mañana si alguien ya empezó la de hoy. Las rachas se mantienen.
language-direct = ¡Listo, jugamos en español! La palabra del día también cambia, desde mañana si ya empezaste la de hoy.

## Autoplay

autoplay-started = Partidas automáticas activadas: { $schedule }
    Esperaré a que alguien juegue cada partida antes de publicar la siguiente. /autoplay stop las desactiva.
autoplay-every = { $minutes ->
        [0] una partida tras otra
        [60] una partida cada hora
        [one] una partida por minuto
       *[other] una partida cada { $minutes } minutos
    }
autoplay-pings = avisa a { $role }
autoplay-first-on-its-way = La primera partida va en camino. Si no aparece, /settings show te dirá por qué.
autoplay-first-waiting = Ya hay una partida en marcha, así que la mía irá después.
autoplay-stopped = Partidas automáticas desactivadas. Si hay una abierta, aún se puede terminar.
autoplay-ping = { $role } ¡Hay partida nueva!
autoplay-blocked = ¡Hay partida nueva! AutoMod bloqueó su tablero, pero puedes jugar igual.

## Discord's names for permissions

permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-in-threads = Enviar mensajes en hilos
permission-attach-files = Adjuntar archivos

## Moderation

moderate-cancelled-challenge = Cancelada. { $player } eligió { $word }.
moderate-cancelled-drawn = Cancelada. La empezó { $player }, y yo elegí { $word }.
moderate-cancelled-scheduled = Cancelada. Era una partida automática, y yo elegí { $word }.
moderate-taken-down = Ya retiré el último tablero, y las estadísticas de todos siguen igual. Los mensajes anteriores siguen ahí: mira si hay que borrar alguno.
moderate-not-taken-down = Las estadísticas de todos siguen igual, pero **no pude retirar el tablero**, así que bórralo tú, por favor. Puede que me falte el permiso Ver canal aquí.
moderate-blocked = { $player } ya no puede jugar ni publicar a través de mí aquí, y queda fuera de la clasificación. Si tiene una partida abierta, /moderate cancel la termina. Con /moderate unblock podrá volver.
moderate-unblocked = { $player } ya puede volver a jugar, y recupera su puntuación.
moderate-ask-reset = ¿Borro los puntos, las victorias y los títulos semanales de { $player } en todas las clasificaciones de aquí? **No se puede deshacer.** Conservará sus propias estadísticas y rachas.
moderate-ask-season = ¿Empiezo una temporada nueva y vacío todas las clasificaciones de aquí? **No se puede deshacer.** Cada cual conservará sus propias estadísticas y rachas.
moderate-reset = Listo, { $player } vuelve a empezar de cero.
moderate-season = ¡Nueva temporada! El primer puesto está libre.

## Packs

packs-list = **De este servidor** ({ $count } de { $most }): { $count ->
        [0] ninguna todavía; añade una con /packs add
       *[other] { $own }
    }
    { "**Para todos los servidores**" }: { $shared }
pack-removed = Lista eliminada. Si hay alguna partida con ella, aún se puede terminar.
pack-added = ¡Ya se puede jugar con `{ $name }`! Tiene { $entries ->
        [one] { $entries } entrada
       *[other] { $entries } entradas
    } y { $clues ->
        [one] { $clues } indicio
       *[other] { $clues } indicios
    }, en el idioma `{ $language }`.
pack-any-letters = No hay archivo de intentos, así que aceptaré cualquier combinación de letras.
pack-examples = ¿Están bien estas?
pack-guesses = { $count ->
        [0] En el modo de palabras reales, solo valen como intento las de la propia lista.
        [one] Aceptaré { $count } palabra más como intento.
       *[other] Aceptaré { $count } palabras más como intentos.
    }
pack-skipped = Omití { $count } por { $reason }: { $count ->
        [one] línea
       *[other] líneas
    } { $lines }
pack-ranked = Sus partidas cuentan para la clasificación.
pack-unranked = Sus partidas son solo por diversión: para la clasificación hace falta una lista de { $least } palabras.
pack-ask-reading = Puedo leer esa lista de varias formas. ¿Cuál es la correcta? No guardo nada hasta que elijas.
pack-ask-sheet = Ese archivo tiene varias hojas. ¿En cuál están tus palabras? No guardo nada hasta que elijas.
pack-choice-without = Deja fuera { $line }
pack-page = `{ $name }` tiene { $entries ->
        [one] { $entries } entrada
       *[other] { $entries } entradas
    }, en el idioma `{ $language }`:
pack-download = Aquí tienes `{ $name }`. Si quieres, edítala en una hoja de cálculo y vuelve a subirla con /packs add.
pack-download-alt = Las palabras y los indicios de la lista, en una hoja de cálculo
skip-title = parecer un título o un comentario
skip-header = ser el encabezado
skip-no-word = no tener ninguna palabra
skip-duplicate = jugarse igual que una entrada anterior
skip-encoding = tener letras perdidas o ilegibles (guarda el archivo en UTF-8)
skip-markup = tener etiquetas, código o símbolos sueltos
skip-number = tener un número suelto junto a la palabra
skip-joined-signs = usar una escritura que no sé dividir en casillas, como el hindi o el tailandés
skip-short = tener menos de 3 letras
skip-long = tener más de 40 caracteres
skip-foreign = tener letras que no son del idioma de la lista
skip-slur = contener un insulto discriminatorio
skip-not-dictionary-word = ser un nombre propio o un posesivo, o pasar de 15 letras, en una lista tan larga como un diccionario

## Files that cannot be used

file-not-text = Ese archivo es { $format }. Guarda la lista como .xlsx, CSV o texto sin formato, con una palabra por línea.
format-zip = un documento o un zip
format-old-office = de una versión antigua de Excel o de Word
format-pdf = un PDF
format-rich-text = texto enriquecido
format-picture = una imagen
format-xml = XML
format-web-page = una página web
format-code = código fuente
format-binary = ilegible: está dañado o no es de texto
file-too-large = Es demasiado grande para mí: el límite es 10 MiB, o 20 MiB de palabras. Divídelo o acórtalo.
file-unpacks-too-large = Una vez descomprimido, ese archivo es demasiado grande para mí. Guarda solo la lista como CSV.
file-wrong-encoding = Leí ese archivo con la codificación { $encoding }, y hay letras perdidas o ilegibles, como en la línea { $line }. Guárdalo en UTF-8 o como .xlsx, o dime su idioma con `language`.
file-too-many-entries = ¡Son más de un millón de entradas! Divide el archivo o acórtalo.
file-open-quote = En la línea { $line } hay unas comillas sin cerrar. Ciérralas o quítalas.
file-unclear = Puedo leer ese archivo de varias formas: { $readings }. Pon `word` o `word,clue` como primera línea, con el separador de tu archivo, y si tiene varias hojas, deja solo una.
file-broken-json = Ese JSON tiene un error en la línea { $line }. Mira si falta o sobra alguna coma, comilla, llave o corchete.
file-unclear-json = No sé qué parte del JSON de la línea { $line } es la palabra. Usa un array de palabras, o de objetos con las claves `word` y `clue`.
file-empty = Ese archivo está vacío. Pon una palabra en cada línea.
file-nothing-playable = No puedo jugar con nada de ese archivo. Por ejemplo, omití la línea { $line } por { $reason }.
file-much-unplayable = No puedo jugar con buena parte de ese archivo, así que no añadí nada. Por ejemplo, omití la línea { $line } por { $reason }.
file-too-many-letters = Ese archivo usa más de 100 letras distintas, y no caben en un tablero. En coreano, chino y japonés, cada sílaba o carácter cuenta como una.
file-of-guesses = En el archivo de intentos: { $cause }

## Refusals

refuse-no-game = Ahora mismo no hay partida aquí. Empieza una abajo, o con /hiddenword o /hangman.
refuse-over = Esa partida ya terminó.
refuse-ended = Esa partida ya terminó. Así quedó:
refuse-replaced = Esa partida ya terminó. Era `{ $word }`.
refuse-open-now = Ahora estamos con esta:
refuse-expired = A esa partida se le acabó el tiempo. Era `{ $word }`.
refuse-own-challenge = ¡Así cualquiera! Esta la elegiste tú.
refuse-challenge-alone = Para un reto hace falta otra persona que adivine, así que pruébalo en un servidor. ¡Aquí las palabras las escondo yo!
refuse-cooldown = ¡Con calma! En este servidor hay que esperar un poco entre intentos y entre publicaciones. Podrás seguir <t:{ $until }:R>.
refuse-blocked = Alguien de moderación te bloqueó y no puedes jugar aquí. Si crees que es un error, coméntaselo.
refuse-too-soon-to-give-up = Por ahora solo puede rendirse quien empezó la partida o alguien de moderación. Dentro de { $minutes } min podrá hacerlo cualquiera, si nadie juega antes.
refuse-clue-not-here = En este tipo de partida no hay indicios.
refuse-clue-guess-first = ¡Prueba suerte primero! Los indicios son para quienes están jugando.
refuse-no-clue = Ya no me quedan indicios para esta. ¡Casi la tienes!
refuse-clue-too-soon = { $count ->
        [1] Un intento más
       *[other] { $count } intentos más
    } y podrás pedir un indicio.
refuse-had-clues = Ya pediste tus { $count } indicios en esta partida. El próximo puede pedirlo otra persona.
refuse-not-letters = Solo letras, por favor: sin espacios, números ni símbolos.
refuse-foreign-letter = { $letter } no está en el alfabeto de esta partida. Prueba otra letra.
refuse-slur = Esa palabra no es bienvenida aquí. Prueba otra.
refuse-obscene = ¡Que esto es para toda la familia! Prueba otra cosa.
refuse-wrong-length = Necesito { $expected } letras y ahí cuento { $got }. ¡Prueba otra vez!
refuse-two-for-one = Ä, Ö, Ü y ß son una sola letra cada una, no AE, OE, UE y SS. En el teléfono, mantén presionada la A, la O, la U o la S.
refuse-one-letter = ¡Las letras, de una en una! Si sabes la palabra, usa /solve.
refuse-repeated = { $guess } ya salió: { $hint }. ¡Prueba algo nuevo!
refuse-repeated-hit = { $guess } ya salió, y fue un acierto: `{ $mask }`. ¡Prueba algo nuevo!
refuse-repeated-miss = { $guess } ya salió, y fue un fallo: `{ $mask }`. ¡Prueba algo nuevo!
refuse-not-listed = No conozco { $guess }. Mira si está bien escrita, o prueba otra palabra.
refuse-too-many-accepted = Este servidor ya ha aceptado { $most } palabras, que es el límite. Quita alguna primero en /settings show.
refuse-must-keep = ¡Modo difícil! La { $letter } tiene que seguir en la posición { $position }.
refuse-must-use = ¡Modo difícil! Tu intento tiene que llevar { $times ->
        [1] la { $letter }
       *[other] { $times } veces la { $letter }
    }.
refuse-held = Alguien jugó mientras escribías, así que dejé **{ $guess }** en espera. Esto es lo que te perdiste:
refuse-occupied = Ya hay una partida aquí. Únete, o termínala con /giveup.
refuse-length = Elige una longitud de { $least } a { $most }.
refuse-tries = Elige de { $least } a { $most } intentos.
refuse-boards = Elige 1, 2 o 4 tableros.
refuse-boards-hard = El modo difícil necesita un solo tablero, porque un intento no puede respetar las pistas de todos a la vez. Quita `hard` o `boards`.
refuse-boards-evil = La palabra malvada necesita un solo tablero. Quita `evil` o `boards`.
refuse-boards-hangman = El Ahorcado tiene un solo tablero. Quita `boards`, o elige otro juego.
refuse-too-few-for-boards = Esa lista no tiene suficientes palabras libres de la misma longitud para { $count } tableros. Prueba con menos tableros, otra lista u otra longitud.
refuse-no-such-pack = No encuentro esa lista. Elige una de las que aparecen mientras escribes.
refuse-no-such-length = Esa lista no tiene palabras de esa longitud. { $count ->
        [0] No indiques la longitud.
        [1] No indiques la longitud, o elige { $last }.
       *[other] No indiques la longitud, o elige una de estas: { $others }, { $last }.
    }
refuse-only-phrases = Esa lista solo tiene frases, así que pruébala con /hangman.
refuse-words-in-race = Una carrera en <#{ $channel }> está usando todas esas palabras, y son secretas hasta que termine. Prueba otra lista u otra longitud.
refuse-only-race = Aquí no hay partida, ¡pero sí una carrera! Toca **Jugar** para unirte, o empieza también una partida con /hiddenword.
refuse-race-words = Una carrera puede tener de { $least } a { $most } palabras.
refuse-race-minutes = Una carrera puede durar de { $least } a { $most } minutos.
refuse-race-pack-too-small = Esa lista solo tiene { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    } para este juego y esta longitud, y en una carrera no se repite ninguna. Pide menos en `words`, o prueba otra lista.
refuse-race-words-in-play = { $count ->
        [0] Todas las palabras de esa lista están
        [one] Ahora mismo esa lista solo tiene { $count } palabra libre. Las demás están
       *[other] Ahora mismo esa lista solo tiene { $count } palabras libres. Las demás están
    } guardadas en secreto para otra carrera o la palabra del día. Vuelve a probar cuando termine, o elige otra lista.
refuse-race-words-in-play-where = Esa carrera está en <#{ $channel }>.
refuse-race-unknown = No encuentro esa carrera. Empieza una con /race.
refuse-race-over = Esa carrera ya terminó. Así quedó:
refuse-race-full = ¡Esta carrera está llena! Ya tiene { $most } participantes. Empieza una nueva con /race en otro canal.
refuse-race-erased = Entraste en esta carrera antes de borrar tus datos, así que no puedes volver. ¡Nos vemos en la próxima!
refuse-race-not-yours-to-end = Solo quien empezó la carrera o alguien de moderación puede terminarla antes de tiempo.
refuse-race-not-yours-to-see = Los resultados completos son para quien empezó la carrera y quien tenga el permiso Gestionar servidor. Los puestos están en el marcador.
refuse-nothing-to-practise = No se te escapó ninguna palabra en esa carrera, así que no hay nada que practicar.
refuse-review-during-race = ¡Sin spoilers! Una carrera en <#{ $channel }> está usando esta lista. Vuelve a probar cuando llegues a la meta o termine la carrera.
refuse-challenge-length = Elige una palabra de 3 a 15 letras. En el Ahorcado también vale una frase de hasta 40 caracteres.
refuse-challenge-alphabet = No puedo poner esas letras en un tablero. Usa un solo alfabeto, y que no sea silábico como el hindi o el coreano.
refuse-clue-length = El indicio puede tener { $most } caracteres como mucho.
refuse-clue-holds-word = ¡Ese indicio delata la palabra! Cámbialo o quítalo.
refuse-erased-board = Jugaste la palabra de hoy antes de borrar tus datos. ¡A medianoche hay otra!
refuse-mode-is-fixed = Solo puedes poner o quitar el modo difícil antes de tu primer intento. Sigue con /daily, y mañana vuelves a elegir.
refuse-nothing-to-share = ¡Aún no hay nada que compartir! Primero termina la palabra de hoy con /daily.
refuse-no-nudges = Aquí no tengo canal para los recordatorios. Quien gestione el servidor puede elegir uno para los resultados del día con /settings show.
refuse-average-of-other-game = Los promedios son solo para la palabra del día. Quita `game` para verlos.
refuse-nothing-to-review = ¡Aún no hay nada que analizar! Termina una partida aquí y luego prueba /coach.
refuse-not-manager = Eso es cosa de quien tenga el permiso Gestionar servidor. ¡Avísale!
refuse-server-setting = Ese ajuste es solo para servidores. Aquí puedes cambiar `language`, `timezone` y `board`.
refuse-not-moderator = Eso es cosa de quien tenga el permiso Gestionar mensajes.
refuse-may-not-block = Un bloqueo vale para todo el servidor, así que hace falta el permiso Aislar temporalmente a miembros, Expulsar miembros, Banear miembros o Gestionar servidor. Pídeselo a alguien que tenga alguno.
refuse-own-block = No puedes desbloquearte sin el permiso Gestionar servidor. Pídeselo a otra persona que modere.
refuse-nothing-to-cancel = Aquí no hay partida: usa el comando en el canal donde se esté jugando. Para detener una carrera, toca **Terminar** en su marcador.
refuse-cooldown-range = Elige una espera de { $least } a { $most } segundos.
refuse-unknown-zone = No encuentro esa zona horaria. Prueba con tu país o una ciudad grande cercana.
refuse-cannot-post = No puedo publicar en ese canal: { $problem }. Todo sigue igual.
refuse-daily-phrases = Esa lista solo tiene frases, y la palabra del día necesita palabras sueltas. Todo sigue igual.
refuse-cannot-give = No puedo dar ese rol a quien gane. { $problem } Todo sigue igual.
refuse-cannot-create = No pude crear el rol. { $problem }
refuse-not-yours-to-create = Para crear un rol hace falta el permiso Gestionar roles. Pídeselo a alguien que lo tenga.
refuse-not-yours-to-give = Solo puedes elegir un rol que tú podrías dar, y para eso necesitas Gestionar roles y un rol más alto. Elige uno más bajo, o habla con la persona dueña del servidor. Todo sigue igual.
refuse-ping-everyone = ¡Nunca aviso a todo el mundo! Elige un rol para quienes quieran enterarse. Todo sigue igual.
refuse-missing-permissions = Para publicar partidas aquí necesito: { $permissions }. Dale a mi rol lo que falta en Editar canal → Permisos (si es un hilo, en su canal) y prueba otra vez.
refuse-autoplay-minutes = Elige de { $least } a { $most } minutos entre partidas.
refuse-autoplay-stopped = No pude empezar las partidas: { $problem }.
refuse-autoplay-not-running = En ese canal no hay partidas automáticas. /settings show te dice dónde las hay.
refuse-pack-name = Ponle a la lista un nombre que no ofenda, de hasta 32 letras, números y guiones.
refuse-pack-name-taken = Una de mis listas ya se llama así. Elige otro nombre.
refuse-too-many-packs = Ese es el tope: { $most } listas por servidor. Elimina una, o usa su nombre para reemplazarla.
refuse-server-packs-full = Con eso, las listas de este servidor pasarían de { $most } MiB. Libera espacio con /packs remove, o prueba una más corta. Todo sigue igual.
refuse-bot-packs-full = Me quedé sin espacio: las listas de todos mis servidores comparten { $most } MiB. Libera un poco con /packs remove, prueba una más corta o avisa a quien me aloja. Todo sigue igual.
refuse-download = No pude descargar ese archivo de Discord, así que todo sigue igual. Prueba a adjuntarlo otra vez.
refuse-upload-lapsed = Eso ya caducó, así que todo sigue igual: pasó mucho rato, o la lista cambió mientras tanto. Empieza de nuevo con /packs add.
refuse-too-long-to-edit = Esa lista es demasiado larga para un formulario. Descárgala, edita el archivo y vuelve a subirla con /packs add.
refuse-file = { $cause } Todo sigue igual.
refuse-not-own-pack = Esa no es una de las listas propias de este servidor. Puedes verlas con /packs list.
refuse-unknown = Eso no me suena. Quizá me acaban de actualizar, así que prueba otra vez o mira /help.

## When an answer is late, or fails

answer-busy = ¡Ahora mismo no doy abasto! No se perdió nada, así que prueba otra vez en un momento.
answer-failed = Uy, algo me salió mal. Mira /board y prueba otra vez.
answer-form-too-late = Perdón, tardé demasiado en abrirlo. ¡Prueba otra vez!
answer-kept-private = Esto solo lo ves tú, porque aquí hay que esperar entre publicaciones. Podrás compartirlo <t:{ $until }:R>.
answer-was-lost = Mi respuesta a tu jugada anterior se perdió. Aquí la tienes:
answer-done = Listo.
answer-blocked = Funcionó, pero AutoMod bloqueó mi respuesta.

## The terminal

terminal-word-game-prompt = Escribe un intento, o /help.
terminal-hangman-prompt = Escribe una letra, /solve PALABRA o /help.
terminal-help =
    /board muestra todo el tablero.
    /solve PALABRA prueba la palabra entera en el Ahorcado.
    /clue te da un indicio, después de tres intentos.
    /giveup termina esta partida y muestra la palabra.
    /quit sale del juego.
terminal-again = ¿Otra partida? Presiona Enter para jugar, o escribe /quit para salir.
terminal-won = La adivinaste { $guesses ->
        [1] a la primera
       *[other] en { $guesses } intentos
    }.
terminal-board-solved = ¡Tablero { $number } resuelto!
terminal-given-up = ¡Otra vez será!
terminal-word-defined = Era { $word }: { $definition }.
terminal-input-ended = La entrada terminó antes que la partida.
terminal-hint-not-letters = Usa solo letras en la palabra y en el intento.
terminal-hint-lengths = La palabra tiene { $expected ->
        [one] { $expected } letra
       *[other] { $expected } letras
    } y el intento tiene { $got }.
terminal-guess-refused = Intento { $number }: { $cause }
terminal-file-refused = No puedo usar { $path }: { $cause }
terminal-all-hangman = --all solo juega con letras libres (classic) o palabras reales (counted).
terminal-all-no-answers = No hay soluciones de { $length } letras.
terminal-all-title = Soluciones: { $answers }, reglas: { $rules }, empezando con { $opener }
terminal-all-title-hard = Soluciones: { $answers }, reglas: { $rules }, modo difícil, empezando con { $opener }
terminal-all-games = en { $guesses }: { $games }
terminal-all-total = total de intentos: { $total }, promedio: { $average }

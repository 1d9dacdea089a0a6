### Every sentence that a player reads, in Russian. Translated by a model; en.ftl has the notes.

## Names

rules-classic = классика
rules-counted = строгая игра
difficulty-easy = легко
difficulty-medium = средне
difficulty-hard = сложно
board-style-picture = картинка
board-style-text = текст
category-daily = Слово дня
category-classic = Классика
category-counted = Строгая игра
category-hangman = Виселица
period-week = эта неделя
period-last-week = прошлая неделя
period-month = этот месяц
period-all = всё время
someone = кто-то
date = { $day } { $month ->
        [1] янв.
        [2] февр.
        [3] марта
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    } { $year }

## Commands

command-hiddenword = Начать игру в слова для всех в канале
command-hiddenword-rules = Какие слова принимаются и сколько будет попыток
command-hiddenword-length = Сколько букв в слове (по умолчанию 5)
command-hiddenword-tries = Сколько попыток на весь канал
command-hangman = Начать «Виселицу» для всех в канале
command-hangman-difficulty = легко — 5 букв, средне — 7, сложно — 9 и на одну жизнь меньше
command-challenge = Загадать остальным своё слово
command-challenge-game = Во что они будут играть
command-challenge-tries = Сколько у них попыток, а в «Виселице» — жизней
command-guess = Сделать ход в игре этого канала
command-guess-word = Слово, а в «Виселице» — одна буква
command-solve = Назвать слово в «Виселице» целиком; ошибка отнимает жизнь
command-solve-word = Слово или фраза
command-board = Снова показать игру этого канала
command-giveup = Закончить игру в канале и открыть слово
command-daily = Твоё личное поле со словом дня
command-daily-word = Твой ход
command-daily-hard = Каждый ход должен учитывать подсказки; выбери до первого хода
command-race = Начать гонку: слова у всех одни, а поле у каждого своё
command-race-words = Сколько слов (по умолчанию 1)
command-race-minutes = Сколько минут идёт гонка (по умолчанию 5); сутки — 1440, неделя — 10080
command-stats = Игры, победы, серии и очки
command-stats-player = Чья статистика; по умолчанию твоя
command-leaderboard = У кого здесь больше всех очков
command-leaderboard-period = По умолчанию эта неделя
command-leaderboard-page = Какая десятка; по умолчанию первая
command-coach = Разобрать последнюю сыгранную здесь игру; разбор увидишь только ты
command-coach-game = Какую игру; по умолчанию ту, что закончилась последней
command-privacy = Твои данные
command-privacy-export = Получить файл со всем, что бот хранит о тебе
command-privacy-delete = Удалить всё, что бот хранит о тебе
command-settings = Настройки сервера, а в личных сообщениях — твой язык
command-settings-show = Показать настройки сервера
command-settings-set = Изменить настройки сервера
command-settings-set-language = Язык моих сообщений, слов в играх и слова дня
command-settings-set-rules = Правила на случай, если в /hiddenword они не указаны
command-settings-set-pack = Набор слов на случай, если для игры он не выбран
command-settings-set-board = Показывать поле картинкой или текстом
command-settings-set-cooldown = Пауза в секундах между ходами участника и между другими его сообщениями; 0 — без паузы
command-settings-set-family = Запретить в ходах, загадках и намёках не только оскорбления, но и мат
command-settings-set-timezone = Часовой пояс: слово дня меняется в полночь; введи город
command-settings-set-recap = Куда присылать вчерашнее слово с итогами, тройку лидеров недели и напоминание
command-settings-set-reminder = Какую роль упоминать в канале итогов, когда появляется новое слово дня
command-settings-set-champion = Роль, которая переходит к победителю недели
command-settings-set-daily = Набор для слова дня
command-settings-set-clear = Сбросить одну из настроек
command-autoplay = Я буду сам начинать игры в этом канале
command-autoplay-start = Начать игру сейчас и запускать новые, пока в них играют
command-autoplay-start-every = Минут между играми (по умолчанию 60); 0 — новая игра сразу после предыдущей
command-autoplay-start-ping = Какую роль звать на новую игру, не чаще раза в час
command-autoplay-stop = Больше не запускать игры в этом канале
command-packs = Наборы слов этого сервера
command-packs-add = Добавить на сервер свой набор слов или заменить его
command-packs-add-name = Как его назвать
command-packs-add-file = Текст или CSV: в каждой строке слово или фраза, а затем, если хочешь, намёк
command-packs-add-guesses = Какие ещё слова принимать как ходы; без них подойдут любые буквы
command-packs-add-language = Задаёт алфавит и диакритику; по умолчанию определяется по файлу
command-packs-list = Показать доступные здесь наборы
command-packs-remove = Удалить один из наборов сервера
command-packs-remove-name = Какой набор
command-moderate = Разобраться с нарушителями или очистить рейтинг
command-moderate-cancel = Отменить и убрать игру в этом канале, не открывая слова
command-moderate-block = Запретить участнику играть и писать здесь через этого бота
command-moderate-unblock = Снова разрешить участнику играть
command-moderate-player = Какой участник
command-moderate-reset = Обнулить рейтинг участника или начать новый сезон для всех
command-moderate-reset-player = Чей рейтинг обнулить; по умолчанию весь
command-help = Как играть
option-game = Какая игра
option-hard = Каждый ход должен учитывать подсказки
option-pack = Тема или один из наборов слов этого сервера
option-evil = Слово меняется и ускользает от тебя, но все подсказки остаются верными
option-category = Только эта игра
choice-classic = Любые буквы, попыток сколько угодно (классика)
choice-counted = Настоящие слова, шесть попыток (строгая игра)
choice-hangman = «Виселица», по одной букве
choice-daily = Слово дня
choice-review-channel = Последняя игра в этом канале
choice-review-daily = Моё последнее слово дня

## Buttons

button-play-hiddenword = Играть в HiddenWord
button-play-hangman = Играть в «Виселицу»
button-daily = Слово дня
button-play-daily = Отгадать слово дня
button-guess = Сделать ход
button-solve = Назвать слово
button-try-again = Ещё раз
button-send-anyway = Всё равно отправить
button-change-guess = Изменить
button-send-to-daily = В слове дня
button-send-to-race = В гонке
button-send-to-channel = В этом канале
button-how-to-play = Как играть
button-give-up = Сдаться
button-confirm-give-up = Да, сдаюсь
button-share = Поделиться
button-review = Разбор
button-review-daily = Разбор слова дня
button-share-score = Поделиться оценкой
button-play-again = Сыграть ещё
button-new-challenge = Новая загадка
button-easy = Легко
button-medium = Средне
button-hard = Сложно
button-earlier-guesses = Предыдущие ходы
button-later-guesses = Следующие ходы
button-play-pack = Сыграть
button-play-pack-as-hangman = Сыграть в «Виселицу»
button-confirm-delete = Да, удалить мои данные
button-previous-page = Назад
button-next-page = Дальше
button-last-week = Рейтинг прошлой недели
button-block = Заблокировать
button-confirm-reset = Да, обнулить рейтинг
button-confirm-season = Да, начать новый сезон
button-hard-mode = Включить сложный режим
button-normal-mode = Выключить сложный режим
button-play-race = Играть
button-end-race = Завершить
button-race-results = Результаты
button-rematch = Реванш
button-switch-language = Играть на русском
menu-language = Выбери язык…
menu-race-words = Разобрать слово с тренером…
menu-letters = Выбери букву: от { $first } до { $last }

## The menu

menu-play = Во что ещё сыграть…
play-classic = Любые буквы
play-classic-about = Вводи любые буквы сколько угодно раз
play-counted = Шесть попыток
play-counted-about = Только настоящие слова
play-hard = Шесть попыток, сложный режим
play-hard-about = Каждый ход должен учитывать подсказки
play-long = Слово подлиннее
play-long-about = Семь букв за шесть попыток
play-hangman = Виселица
play-hangman-about = По одной букве
play-daily = Слово дня
play-daily-about = Одно слово на весь сервер, а поле у тебя своё
play-race = Гонка
play-race-about = Одно слово за пять минут, у каждого своё поле
play-evil = Коварное слово
play-evil-about = Слово меняется и ускользает от тебя
play-evil-hangman = Коварная «Виселица»
play-evil-hangman-about = Слово ускользает от твоих букв, зато жизней больше
play-challenge = Загадка для канала
play-challenge-about = Загадай своё слово
play-challenge-hangman = Загадка в «Виселице»
play-challenge-hangman-about = Загадай слово или фразу
play-theme = Тема: { $name }
play-packs = Все наборы слов
play-packs-about = Любая тема или набор сервера, в любой из двух игр
menu-packs = Выбери набор слов для новой игры в этом канале.
menu-packs-hiddenword = HiddenWord с набором…
menu-packs-hangman = «Виселица» с набором…

## Forms

form-guess = Твой ход: { $known }
form-daily = Слово дня: { $known }
form-found = Есть { $letters }
form-ruled-out = Нет { $letters }
form-solve = Назови слово (ошибка отнимет жизнь)
form-challenge = Загадай слово
form-challenge-word = Слово от { $least } до { $most } { $most ->
        [one] буквы
        [few] букв
       *[other] букв
    }
form-challenge-phrase = Слово или фраза (до { $most } { $most ->
        [one] символа
        [few] символов
       *[other] символов
    })
form-challenge-clue = Намёк (необязательно)

## Around a board

title-hiddenword = HiddenWord
title-hangman = Виселица
title-daily = Слово дня · { $date }
title-race-word = { $words ->
        [1] Гонка
       *[other] Гонка · слово { $number } из { $words }
    }
title-hard = сложный режим
title-evil = коварное слово
word-length = { $count ->
        [one] { $count } буква
        [few] { $count } буквы
       *[other] { $count } букв
    }
rule-classic = Буква = на месте · `+` = есть в слове · `*` = её нет. Повторяющаяся буква отмечается каждый раз.
rule-counted = Буква = на месте · `+` = в другом месте · `*` = её нет. Повторяющаяся буква отмечается лишь столько раз, сколько встречается в слове.
rule-classic-shapes = 🟦 буква = на месте · 🟠 `+` = есть в слове · `*` или без фигуры = её нет. Повторяющаяся буква отмечается каждый раз.
rule-counted-shapes = 🟦 буква = на месте · 🟠 `+` = в другом месте · `*` или без фигуры = её нет. Повторяющаяся буква отмечается лишь столько раз, сколько встречается в слове.
rule-hangman = Называй по одной букве. Промах отнимает жизнь, неверное слово — тоже.
note-evil = Коварное слово: я подменяю его, чтобы оно тебе не далось, но все подсказки остаются верными.
note-hard = Сложный режим: не двигай буквы, которые уже на месте, и используй все найденные.
note-any-letters = Подойдут любые буквы: в этой игре нет словаря.
board-pack = Набор: { $name }
board-clue = Намёк: { $clue }
board-challenger = загадывает { $player }
board-replaced-expired = Время прошлой игры вышло. Было загадано: { $word }.
tries-left = { $count ->
        [one] Осталась { $count } попытка
        [few] Осталось { $count } попытки
       *[other] Осталось { $count } попыток
    }
lives-left = { $count ->
        [one] Осталась { $count } жизнь
        [few] Осталось { $count } жизни
       *[other] Осталось { $count } жизней
    }
move-guess = { $player } пробует **{ $guess }**: { $hint }
move-hit = { $player } пробует **{ $guess }** — есть: { $mask }
move-miss = { $player } пробует **{ $guess }** — мимо: { $mask }
ask-give-up = Сдаёшься? Игра закончится для всех, и я открою слово.
ask-daily-or-channel = У тебя не доиграно слово дня, а ход в канале увидят все. Где сделать ход **{ $guess }**?
ask-daily = В канале сейчас нет игры, но у тебя не доиграно слово дня. Сделать ход **{ $guess }** там?
ask-race-or-channel = Ты сейчас в гонке, а ход в канале увидят все. Где сделать ход **{ $guess }**?
ask-race = Игра в канале только что закончилась, но ты ещё в гонке. Сделать ход **{ $guess }** там?
ask-race-or-daily = У тебя не доиграны и гонка, и слово дня. Где сделать ход **{ $guess }**?
ask-give-up-race-word = Сдаёшься? Это слово останется неотгаданным, и вернуться к нему будет нельзя.
ending-won = 🎉 { $player } отгадывает слово за { $guesses ->
        [one] { $guesses } ход
        [few] { $guesses } хода
       *[other] { $guesses } ходов
    }!
ending-out-of-tries = Попытки кончились.
ending-out-of-lives = Жизни кончились.
ending-given-up = { $player } сдаётся.
ending-expired = Время этой игры вышло.
ending-word = Было загадано: { $word }.
ending-look-up = { $word } в Викисловаре
ending-points = Очки: { $credits }
ending-points-unranked = Очки (вне рейтинга): { $credits }
ending-limit = { $players }: на сегодня лимит рейтинговых очков ({ $most }) исчерпан. До завтра { $count ->
        [1] этому игроку
       *[other] этим игрокам
    } очки в рейтинг принесёт только слово дня.
ending-setter = Автор загадки — { $player }.
ending-cancelled = Эта игра отменена модератором.

## Labels

text-board-left = Буквы
text-board-found = Есть
text-board-missed = Мимо
text-board-wrong-word = Не

## Words drawn in pictures

picture-won = Отгадано за { $guesses ->
        [one] { $guesses } ход
        [few] { $guesses } хода
       *[other] { $guesses } ходов
    }!
picture-out-of-tries = Попытки кончились
picture-out-of-lives = Жизни кончились
picture-given-up = Игра сдана
picture-expired = Время вышло
picture-next-guess = Ход { $number }
picture-guesses-shown = Ходы с { $first } по { $last }
picture-missed = Мимо
picture-played = сыграно
picture-solved = отгадано
picture-wins = победы
picture-streak = серия
picture-best-streak = рекорд
picture-points = очки
picture-guesses-needed = ходов до победы
picture-race = { $words ->
        [1] Гонка
        [one] Гонка · { $words } слово
        [few] Гонка · { $words } слова
       *[other] Гонка · { $words } слов
    }
picture-race-over = Итоги
picture-no-racers = Игроков пока нет
picture-other-racers = Ещё { $count }, по отгаданным словам
picture-racer = Игрок

## A board's picture

alt-solved = Отгадано. Ответ: { $word }.
alt-not-solved = Не отгадано. Ответ: { $word }.
alt-progress = Что известно: { $known }. Оставшиеся буквы: { $untried }.
alt-blank = пусто
alt-space = пробел
alt-missed = Мимо: { $letters }.
alt-figure = Нарисовано частей человечка: { $parts } из { $all }.
alt-guess = Ход { $number }, { $guess }: { $marks }.
alt-in-place = { $letters } на месте
alt-elsewhere = { $letters } в другом месте
alt-absent = { $letters } нет в слове
alt-racer = Место { $place }, { $name }: отгадано { $solved } из { $words }.
alt-racer-marks = Последний ход: { $in_place } на месте, { $elsewhere } в другом месте.

## The daily word

daily-streak = { $days ->
        [0] Серии сейчас нет
        [one] 🔥 Серия: { $days } день
        [few] 🔥 Серия: { $days } дня
       *[other] 🔥 Серия: { $days } дней
    } (рекорд — { $best }).
daily-next = Новое слово { $when }.
daily-next-is-out = Новое слово уже ждёт: /daily.
recap-title = **Слово дня за { $date }:** { $word } · { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
       *[other] { $players } игроков
    }
recap-streak = { $days ->
        [0] Никто не отгадал, так что серии у сервера сейчас нет
        [one] 🔥 Серия сервера: { $days } день
        [few] 🔥 Серия сервера: { $days } дня
       *[other] 🔥 Серия сервера: { $days } дней
    } (рекорд — { $best }).
recap-best = 👑 Лучший результат дня: { $score } { $players }
recap-notice = После полуночи я буду присылать сюда итоги слова дня, а по понедельникам — тройку лидеров недели.
reminder = { $role } Слово дня на { $date } уже ждёт.
week-title = **Тройка лидеров за неделю с { $date }**
week-place = { $place ->
        [1] 🥇
        [2] 🥈
       *[3] 🥉
    } { $players } · { $points }
players = { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[other] { $count } игроков
    }
players-and-others = { $players } и ещё { $count }

## Races

race-title = Гонка · { $words ->
        [one] { $words } слово
        [few] { $words } слова
       *[other] { $words } слов
    }
race-ends = финиш { $when }
race-over = завершена
race-invitation = { $words ->
        [1] Нажми **Играть** — твоё поле увидишь только ты. Побеждает тот, кто отгадает за меньшее число ходов. При равенстве решает время: у каждого оно идёт со своего старта.
       *[other] Нажми **Играть** — твоё поле увидишь только ты. Побеждает тот, кто отгадает больше слов. При равенстве решает число ходов на эти слова, а затем время: у каждого оно идёт со своего старта.
    }
race-notice = Организатор гонки — { $starter }. Организатор и администраторы сервера могут скачать результаты каждого игрока по каждому слову: отгадано ли оно, число ходов и время.
race-notice-no-starter = Администраторы сервера могут скачать результаты каждого игрока по каждому слову: отгадано ли оно, число ходов и время.
race-guesses = { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    }
race-others = …и ещё { $count }
race-moved = Табло переехало ниже.
race-won = 🏆 Побеждает { $player }!
race-tied = 🏆 Ничья!
race-nobody-solved = Никто не отгадал ни слова.
race-nobody-played = Никто не играл.
race-words = { $count ->
        [1] Было загадано: { $words }.
       *[other] Были загаданы: { $words }
    }
race-blocked = Автомод сервера заблокировал табло этой гонки. Кнопки по-прежнему работают.
race-cannot-post = ⚠️ Если администратор не даст мне здесь права «Просмотр канала» и «Отправлять сообщения», табло может перестать обновляться, и я не смогу прислать итоги. Кнопки будут работать.
race-already-open = Здесь уже идёт гонка. Присоединяйся или начни новую, когда она закончится.
race-ended = Гонка завершена. Итоги сейчас появятся в канале.
race-board-ends = Гонка закончится { $when }. Если потеряешь это поле, его вернёт кнопка **Играть**.
board-out-of-date = То поле устарело, поэтому ход не засчитан. Вот твоё поле сейчас:
race-finished = 🏁 Ты на финише: **{ $score }**. Как дела у остальных, видно на табло.
race-own-place = У тебя **{ $place }-е место** из { $players }: { $score }
race-not-joined = Тебя не было в этой гонке, так что разбирать нечего.
race-results = Результаты каждого игрока по каждому слову:
race-results-so-far = Промежуточные результаты игроков. Слова скрыты до конца гонки.
race-results-alt = Таблица с результатами гонки
race-results-not-attached = Не получилось прикрепить файл. Попроси администратора разрешить мне прикреплять файлы в этом канале.

## The spreadsheet

column-player = Игрок
column-discord-id = ID в Discord
column-place = Место
column-word-number = Номер слова
column-word = Слово
column-solved = Отгадано
column-guesses = Ходы
column-seconds = Секунды
cell-yes = да
cell-no = нет

## Statistics

points = { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[other] { $count } очков
    }
wins = { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[other] { $count } побед
    }
stats-title = Статистика: { $player }
stats-titles = 🏆 { $count ->
        [1] Титул чемпиона за неделю с { $date }
        [one] Чемпион недели { $count } раз, в последний раз — за неделю с { $date }
        [few] Чемпион недели { $count } раза, в последний раз — за неделю с { $date }
       *[other] Чемпион недели { $count } раз, в последний раз — за неделю с { $date }
    }
stats-no-games = { $player }: здесь пока нет завершённых игр.
stats-not-that-game = { $player }: здесь пока нет завершённых игр этого вида.
stats-figures = **{ $game }**: сыграно { $played } · отгадано { $rate }% · { $wins } · серия { $streak } (рекорд — { $best }) · { $points }
stats-chart-title = { $game }: ходов до победы
stats-alt = { $game }, отгаданные слова по числу ходов: { $bars }.
stats-alt-bar = за { $guesses } — { $games }
leaderboard-title = **Рейтинг · { $game } · { $period }**
leaderboard-all-games = Все игры
leaderboard-you = { $line } ← ты
leaderboard-page = Страница { $page } из { $pages }
leaderboard-not-ranked = { $player } пока не в рейтинге; какие игры идут в зачёт, расскажет /help.

## The coach

review-score = Оценка тренера: { $score }/100
review-title = Разбор: { $word } · { $game }
review-shared-won = { $game } · отгадано за { $guesses ->
        [one] { $guesses } ход
        [few] { $guesses } хода
       *[other] { $guesses } ходов
    } · делится { $player }
review-shared-lost = { $game } · не отгадано · делится { $player }
review-hit = есть
review-miss = мимо
review-solved = { $before ->
        [1] Отгадано: других слов не оставалось.
        [one] Отгадано, хотя подходило { $before } слово.
        [few] Отгадано, хотя подходило { $before } слова.
       *[other] Отгадано, хотя подходило { $before } слов.
    }
review-solved-unlisted = Отгадано.
review-not-narrowed = { $count ->
        [0] Известных мне слов уже не оставалось.
        [1] И так подходило только одно слово.
        [one] Из { $count } возможного слова не отпало ни одно.
        [few] Из { $count } возможных слов не отпало ни одно.
       *[other] Из { $count } возможных слов не отпало ни одно.
    }
review-could-have-won = Это слово подходило под все подсказки, так что могло оказаться загаданным.
review-narrowed = Возможных слов было { $before }, стало { $after }.
review-narrowed-to-few = Возможных слов было { $before }, стало { $after }: { $words }
review-excellent = Отличный ход.
review-good = Хороший ход.
review-fair = Неплохой ход.
review-weak = Слабый ход.
review-wasted = Плохой ход.
review-gamble = Риск оправдался.
review-very-lucky = С подсказкой очень повезло.
review-lucky = С подсказкой повезло.
review-unlucky = С подсказкой не повезло.
review-defined = { $word } ({ $definition })
review-advice = Ход посильнее: { $word }.
review-advice-evil = { $most ->
        [0] Ход { $word } принёс бы победу.
        [one] Ход { $word } оставил бы максимум { $most } слово.
        [few] Ход { $word } оставил бы максимум { $most } слова.
       *[other] Ход { $word } оставил бы максимум { $most } слов.
    }
review-best-letter = Лучший выбор.
review-better-letter = Лучше было назвать { $letter }: эта буква есть в { $before ->
        [1] оставшемся слове
        [one] { $most } из { $before } слова
        [few] { $most } из { $before } слов
       *[other] { $most } из { $before } слов
    }.
review-best-move = Лучший ход: № { $number }, { $guess }.
review-coach-guesses = Я бы сыграл так: { $moves } ({ $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    }).
review-coach-misses = Я бы сыграл так: { $moves } ({ $count ->
        [one] { $count } промах
        [few] { $count } промаха
       *[other] { $count } промахов
    }).
review-evil = Слово ускользало от этих ходов, ускользнуло бы и от моих, так что путь к победе я показать не могу.
review-unlisted = Этого слова нет в моих списках, поэтому оценить ходы я не могу. Считаю только слова, которые знаю.
review-rare-words = Ещё сильнее были бы редкие слова: { $words }.
review-about-score = 100 — значит, каждый ход был не хуже лучшего из тех, что предложил бы я. Везение не в счёт.
review-accepted = Сам я такое слово не загадал бы, поэтому считал возможными все слова, которые принимаю.
review-sampled = Список очень длинный, поэтому оценки приблизительные, по выборке.
review-too-long = Игра вышла слишком длинной, чтобы оценить каждый ход.

## Help

help =
    { "**HiddenWord**" }: бот загадывает слово, а все здесь отгадывают его через /guess.
    В подсказке буква (на картинке квадрат 🟦) — на месте, `+` (круг 🟠) — в другом месте слова, `*` (без фигуры) — такой буквы нет. Если загадан ПАРУС, то ПИРАТ получит `П*Р+*`.
    Нажми кнопку, открой меню ниже или введи команду:
    - /hiddenword начинает игру: любые буквы без лимита попыток (*классика*) или настоящие слова и шесть попыток (*строгая игра*).
    - /hangman — «Виселица», по одной букве; /solve — назвать слово целиком.
    - /challenge — загадать своё слово.
    - Параметр `pack` выбирает тему или набор сервера. С `evil` слово меняется и ускользает от тебя.
    - /coach разбирает по ходам последнюю игру или твоё слово дня.
    - /board снова показывает игру, а /giveup заканчивает её.
    - /daily — слово дня для всего сервера; твоё поле видишь только ты.
    - /race — гонка: слова у всех одни, а поле у каждого своё.
    - /stats покажет твою статистику, а /privacy выгрузит или удалит её.
help-points =
    { "**Очки**" } дают только за отгаданное слово. Отгадавшему — { $solve } и победа, а ещё { $discoveries } делят те, кто первым открыл его буквы, вводя настоящие слова. Длина и число попыток не важны.
    Из этих очков в зачёт идёт максимум { $most } в день, сколько бы игр у тебя ни было.
    Больше всего даёт слово дня: { $daily } и ещё по { $spare } за каждую оставшуюся попытку.
help-ranks = **Рейтинг** в /leaderboard строится по очкам, неделя начинается с понедельника, а её победитель получает титул в /stats. Гонки, загадки, коварные слова и наборы меньше { $least } { $least ->
        [one] слова
        [few] слов
       *[other] слов
    } (например, темы) в рейтинг не идут, а слово дня идёт с любым набором.
help-goal = Отгадай слово. Играть могут все, кто здесь есть.
help-classic = Нажми **Сделать ход** и введи любые буквы — столько, сколько их в слове.
help-counted = Нажми **Сделать ход** и введи настоящее слово нужной длины.
help-hangman = Выбери букву в меню, а если знаешь ответ, нажми **Назвать слово**.
help-hangman-picture = С каждым промахом я дорисовываю человечка. Когда он готов, игра проиграна.

## Privacy

privacy-export = Всё, что я храню о тебе, со всех серверов:
privacy-export-alt = Твои имена, игры, ходы и результаты
privacy-export-not-attached = Не получилось прикрепить файл. Попробуй ещё раз у меня в личных сообщениях или обратись к владельцу бота.
privacy-ask-delete = Удалить твоё сохранённое имя, статистику, серии, очки, титулы, поля слова дня и гонок на всех серверах? Отменить это нельзя. Твои ходы в общих играх останутся, но уже без связи с тобой. Чтобы никто не отгадывал слово, которое уже знает, я два дня помню о твоей недавней игре в слово дня, а о твоей загадке или участии в гонке — пока они не закончатся. Блокировка от модератора тоже останется, а о выданной тебе роли я помню, пока не заберу её.
privacy-deleted = Твои данные удалены.

## Settings

settings = **Настройки**
    language (язык): { $language }
    rules (правила): { $rules }
    pack (набор): { $pack }
    board (поле): { $board }
    cooldown (пауза): { $cooldown ->
        [0] выкл
        [one] { $cooldown } секунда
        [few] { $cooldown } секунды
       *[other] { $cooldown } секунд
    }
    family (без мата): { $family }
    timezone (часовой пояс): { $zone } · { $time } (новое слово дня { $when })
    daily: { $daily } (набор для следующего слова дня)
    recap (итоги): { $recap }
    reminder (напоминание): { $reminder }
    champion (чемпион): { $champion }
    Меняй их через /settings set; параметр `clear` сбрасывает одну настройку.
settings-on = вкл
settings-off = выкл
settings-recap-stopped = { $channel } ⚠️ остановлено: { $problem }. Чтобы возобновить, укажи канал заново.
settings-autoplay = **Автоигра**: { $count ->
        [0] выключена. Введи /autoplay start в канале, и я буду запускать там игры.
        [one] { $count } канал
        [few] { $count } канала
       *[other] { $count } каналов
    }
settings-autoplay-stopped = { $channel } ⚠️ остановлена: { $problem }. Чтобы возобновить, введи там /autoplay start.
settings-autoplay-gone = { $channel } ⚠️ остановлена: { $problem }.
settings-others = …и ещё { $count }.
settings-races = **Текущие гонки**
settings-warning = { $value } ⚠️ { $problem }
settings-champion-retry = { $problem } Я пробую снова раз в несколько часов и когда ты задаёшь `champion`.
settings-champion-unchecked = ⚠️ Я не могу проверить скрытые от меня каналы. Убедись, пожалуйста, что ни в одном из них роль { $role } не может модерировать.
settings-needs-recap = Напоминание приходит в канал `recap`, так что укажи и его.
role-gone = Этой роли больше нет. Выбери другую.
role-automatic = Эта роль есть у всех или принадлежит приложению либо подписке. Создай отдельную: Настройки сервера → Роли.
role-has-powers = У этой роли есть права, которых нет у остальных, а игра не должна их раздавать. Убери их (Настройки сервера → Роли) или создай новую роль.
role-has-channel-powers = В одном из каналов эта роль может модерировать, а игра не должна раздавать такие права. Убери роль из прав доступа того канала или создай новую.
role-no-permission = Мне нужно право «Управлять ролями». Включи его для моей роли (Настройки сервера → Роли) или добавь меня заново по ссылке-приглашению.
role-too-high = Эта роль не ниже моей. Перетащи мою роль выше: Настройки сервера → Роли.
role-two-factor = Сервер требует двухфакторную аутентификацию, поэтому владельцу бота нужно включить её в учётной записи, которой я принадлежу.
role-refused = Discord не дал мне передать роль. Моя роль должна стоять выше неё и иметь право «Управлять ролями»: Настройки сервера → Роли.
role-not-mentionable = Мои упоминания этой роли ни до кого не дойдут, пока ты не позволишь всем упоминать её: Настройки сервера → Роли.
stop-asked = так решил администратор
stop-pack-gone = её набор удалён
stop-no-words = в её наборе больше нет слов для такой игры и длины
post-channel-gone = канала больше нет
post-no-permission = мне нужны там права «Просмотр канала» и «Отправлять сообщения», а в ветке — «Отправлять сообщения в ветках»
post-thread-closed = ветка в архиве или заблокирована
post-wrong-channel-kind = в канал такого типа нельзя писать
post-automod = Автомод сервера блокирует мои сообщения
post-refused = Discord отклонил сообщение; возможно, канал закрыт или его фильтрует Автомод

## Choosing a language

language-offer = Я могу перейти на русский на этом сервере: загадывать русские слова, включая слово дня, и писать по-русски.
language-switched = Теперь сервер играет на русском. Слово дня тоже сменит язык, но если сегодняшнее кто-то уже начал отгадывать, то с завтрашнего дня. Серии сохранятся. Изменить это можно через /settings set.
language-direct = Здесь мы играем на русском. Если выберешь другой язык, слово дня тоже перейдёт на него, но если в сегодняшнем у тебя уже есть ход, то с завтрашнего дня.

## Autoplay

autoplay-started = Автоигра здесь включена: { $schedule }
    Пока в мою последнюю игру никто не сыграл, новую я не начинаю. Выключить: /autoplay stop.
autoplay-every = { $minutes ->
        [0] игра за игрой
        [1] игра раз в минуту
        [one] игра раз в { $minutes } минуту
        [few] игра раз в { $minutes } минуты
       *[other] игра раз в { $minutes } минут
    }
autoplay-pings = упоминаю { $role }
autoplay-first-on-its-way = Первая игра сейчас появится. Если Discord её не пропустит, я попробую снова, а если нужно что-то исправить, это покажет /settings show.
autoplay-first-waiting = Здесь уже идёт игра, так что свою я начну, когда её закончат или забросят.
autoplay-stopped = Автоигра здесь выключена. Начатую игру можно доиграть.
autoplay-ping = { $role } Новая игра готова.
autoplay-blocked = Новая игра готова, но Автомод сервера заблокировал её поле. Играть всё равно можно.

## Discord's names

permission-view-channel = Просмотр канала
permission-send-messages = Отправлять сообщения
permission-send-in-threads = Отправлять сообщения в ветках
permission-attach-files = Прикреплять файлы

## Moderation

moderate-cancelled-challenge = Отменено. Было загадано: { $word }. Автор — { $player }.
moderate-cancelled-drawn = Отменено. Организатор игры — { $player }, а я загадал { $word }.
moderate-cancelled-scheduled = Отменено. Это была автоигра, я загадал { $word }.
moderate-taken-down = Последнее поле игры убрано, ничьи результаты не изменились. Более ранние сообщения остались: проверь, не нужно ли что-то удалить.
moderate-not-taken-down = Ничьи результаты не изменились, но **я не смог убрать поле**: пожалуйста, удали это сообщение вручную. Возможно, у меня здесь нет права «Просмотр канала».
moderate-blocked = { $player } больше не может играть и писать через меня на этом сервере и не показывается в рейтинге. Если игра этого участника ещё идёт, её отменит /moderate cancel. Снять блокировку: /moderate unblock.
moderate-unblocked = { $player } может здесь играть, прежние очки в рейтинге сохранены.
moderate-ask-reset = Убрать очки и победы игрока { $player } из всех рейтингов сервера и снять титулы чемпиона недели? Отменить это нельзя. Личная статистика и серии останутся.
moderate-ask-season = Начать новый сезон? Все рейтинги сервера обнулятся, и отменить это нельзя. Личная статистика и серии у всех останутся.
moderate-reset = Рейтинг игрока { $player } обнулён.
moderate-season = Начался новый сезон, рейтинг пуст.

## Packs

packs-list = **Наборы сервера** ({ $count } из { $most }): { $count ->
        [0] пока нет; добавь свой через /packs add
       *[other] { $own }
    }
    { "**Для всех серверов**" }: { $shared }
pack-removed = Набор удалён. Начатую с ним игру можно доиграть.
pack-added = В наборе `{ $name }` { $entries ->
        [one] { $entries } запись
        [few] { $entries } записи
       *[other] { $entries } записей
    } и { $clues ->
        [one] { $clues } намёк
        [few] { $clues } намёка
       *[other] { $clues } намёков
    }, язык — `{ $language }`.
pack-any-letters = Файла допустимых слов у него нет, поэтому подойдут любые буквы.
pack-examples = Проверь, верно ли прочитаны эти записи:
pack-guesses = { $count ->
        [0] В строгой игре ходить можно только словами из набора.
        [one] Для ходов принимается ещё { $count } слово.
        [few] Для ходов принимаются ещё { $count } слова.
       *[other] Для ходов принимается ещё { $count } слов.
    }
pack-skipped = { $count ->
        [one] Пропущена { $count } строка
        [few] Пропущены { $count } строки
       *[other] Пропущено { $count } строк
    } (№ { $lines }): { $reason }
pack-duplicates = { $count ->
        [one] Пропущен { $count } повтор
        [few] Пропущены { $count } повтора
       *[other] Пропущено { $count } повторов
    }.
pack-ranked = Игры с этим набором идут в рейтинг.
pack-unranked = Игры с этим набором не идут в рейтинг: для этого нужно хотя бы { $least ->
        [one] { $least } слово
        [few] { $least } слова
       *[other] { $least } слов
    }.
pack-language-guessed = Если язык определён неверно, добавь набор заново с параметром `language`.
skip-title = похоже на заголовок (если первая строка — фраза, добавь над ней строку `word`)
skip-encoding = буква в неверной кодировке (сохрани файл в UTF-8)
skip-markup = разметка, код или лишние знаки
skip-number = лишнее число рядом со словом
skip-joined-signs = письмо, слоги которого не разложить по клеткам, как в хинди или тайском
skip-short = меньше 3 букв
skip-long = больше 40 символов
skip-foreign = есть буквы не из языка набора
skip-slur = есть оскорбление
skip-not-dictionary-word = имя собственное, притяжательная форма или больше 15 букв, а список размером со словарь

## Files

file-not-text = Этот файл — { $format }. Сохрани или экспортируй список в CSV или как обычный текст в UTF-8, по слову в строке.
format-zip = таблица, документ или zip-архив
format-old-office = документ Excel или Word
format-pdf = PDF
format-rich-text = текст в формате RTF
format-picture = картинка
format-xml = XML
format-web-page = веб-страница
format-code = исходный код
format-binary = повреждённый или вовсе не текстовый
file-too-large = Файл больше 10 МиБ, или слова в нём занимают больше 20 МиБ. Раздели или сократи его.
file-too-many-entries = В файле больше миллиона записей. Раздели или сократи его.
file-open-quote = В строке { $line } не закрыта кавычка. Закрой или убери её.
file-unclear-columns = В строке { $line } несколько столбцов, и мне непонятно, всё ли это слова или среди них есть намёк. Добавь первой строкой `word,clue` (или `clue,word`) с тем же разделителем, что в файле, либо запиши каждое слово с новой строки.
file-two-separators = Похоже, в строке { $line } несколько карточек через второй разделитель. Помести каждую карточку на отдельную строку.
file-broken-json = Файл начинается как JSON, но в строке { $line } ошибка. Поищи там лишнюю или пропущенную запятую, кавычку или скобку.
file-unclear-json = Непонятно, где слово в JSON в строке { $line }. Нужен массив слов или объектов с ключами `word` и `clue`.
file-empty = В файле нет записей. Запиши по одному слову в строке.
file-nothing-playable = В файле нет ничего подходящего для игры. Например, строка { $line } пропущена: { $reason }.
file-much-unplayable = Многое в этом файле не подходит для игры, поэтому он не добавлен. Например, строка { $line } пропущена: { $reason }.
file-too-many-letters = В файле больше 100 разных букв — столько на поле не поместится. В корейском, китайском и японском буквой считается каждый слог или иероглиф.
file-of-guesses = Проблема с файлом допустимых слов. { $cause }

## Refusals

refuse-no-game = Здесь сейчас нет игры. Начни её через /hiddenword или /hangman.
refuse-over = Эта игра закончилась.
refuse-ended = Эта игра закончилась. Вот её итог:
refuse-replaced = Эта игра закончилась. Было загадано: `{ $word }`.
refuse-open-now = Сейчас идёт вот эта:
refuse-expired = В этой игре слишком долго не было ходов, и её время вышло. Было загадано: `{ $word }`.
refuse-own-challenge = Это твоя загадка, так что отгадывают остальные.
refuse-cooldown = На этом сервере между ходами и сообщениями участника есть пауза. Повторить можно <t:{ $until }:R>.
refuse-blocked = Модератор запретил тебе играть на этом сервере. Если это ошибка, напиши ему.
refuse-too-soon-to-give-up = Сейчас сдаться может только тот, кто начал игру, или модератор. Остальные — через { $minutes } мин, если не будет ходов.
refuse-not-letters = Вводи только буквы, без пробелов, цифр и знаков.
refuse-foreign-letter = Буквы { $letter } нет в алфавите этой игры. Попробуй другую.
refuse-slur = Это слово здесь запрещено. Попробуй другое.
refuse-obscene = На этом сервере играют без грубостей. Подбери другие слова.
refuse-wrong-length = В слове { $expected ->
        [one] { $expected } буква
        [few] { $expected } буквы
       *[other] { $expected } букв
    }, а у тебя { $got }. Попробуй ещё раз.
refuse-two-for-one = Ä, Ö, Ü и ß пишутся одной буквой, а не как AE, OE, UE и SS. На телефоне удерживай A, O, U или S.
refuse-one-letter = Называй по одной букве. Чтобы назвать слово целиком, введи /solve.
refuse-repeated = { $guess } уже пробовали: `{ $hint }`. Выбери что-нибудь новое.
refuse-repeated-hit = { $guess } уже пробовали, и удачно: `{ $mask }`. Выбери что-нибудь новое.
refuse-repeated-miss = { $guess } уже пробовали, и мимо: `{ $mask }`. Выбери что-нибудь новое.
refuse-not-listed = Слова { $guess } нет в словаре. Проверь написание или попробуй другое.
refuse-must-keep = Сложный режим: на { $position }-м месте должна остаться буква { $letter }.
refuse-must-use = Сложный режим: нужно использовать букву { $times ->
        [1] { $letter }
        [one] { $letter } { $times } раз
        [few] { $letter } { $times } раза
       *[other] { $letter } { $times } раз
    }.
refuse-held = Кто-то успел сделать ход раньше тебя, поэтому твой ход **{ $guess }** пока не засчитан. Вот что изменилось:
refuse-occupied = Здесь уже идёт игра. Присоединяйся или закончи её через /giveup.
refuse-length = Длина должна быть от { $least } до { $most }.
refuse-tries = Попыток должно быть от { $least } до { $most }.
refuse-no-such-pack = Набора с таким названием здесь нет. Выбери из списка, который появляется при вводе.
refuse-no-such-length = В этом наборе нет слов такой длины. { $count ->
        [0] Не указывай длину.
        [1] Не указывай длину или выбери { $last }.
       *[other] Не указывай длину либо выбери { $others } или { $last }.
    }
refuse-only-phrases = В этом наборе только фразы, а они годятся лишь для /hangman.
refuse-words-in-race = Все подходящие слова заняты в гонке в канале <#{ $channel }> и до её конца остаются тайной. Выбери другой набор или длину.
refuse-only-race = В канале сейчас нет игры, зато идёт гонка. Нажми **Играть**, чтобы открыть своё поле, или начни отдельную игру через /hiddenword.
refuse-race-words = Слов должно быть от { $least } до { $most }.
refuse-race-minutes = Минут должно быть от { $least } до { $most }.
refuse-race-pack-too-small = Набор слишком мал: для такой игры и длины в нём всего { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[other] { $count } слов
    }, а в гонке слова не повторяются. Уменьши `words` или выбери другой набор.
refuse-race-words-in-play = { $count ->
        [0] Все слова этого набора
        [one] Сейчас для гонки в этом наборе есть только { $count } слово. Остальные
        [few] Сейчас для гонки в этом наборе есть только { $count } слова. Остальные
       *[other] Сейчас для гонки в этом наборе есть только { $count } слов. Остальные
    } я держу в тайне для другой гонки или слова дня. Попробуй, когда они освободятся, или выбери другой набор.
refuse-race-words-in-play-where = Эта гонка идёт в канале <#{ $channel }>.
refuse-race-unknown = Я не нашёл такой гонки. Начни новую через /race.
refuse-race-over = Эта гонка закончилась. Вот её итоги:
refuse-race-full = В этой гонке нет мест: максимум { $most ->
        [one] { $most } игрок
        [few] { $most } игрока
       *[other] { $most } игроков
    }. Начни ещё одну через /race в другом канале.
refuse-race-erased = Твои данные были удалены уже после входа в эту гонку, поэтому вернуться в неё нельзя. Сыграй в следующей.
refuse-race-not-yours-to-end = Завершить гонку досрочно может только её организатор или модератор.
refuse-race-not-yours-to-see = Результаты всех игроков доступны только организатору гонки и участникам с правом «Управлять сервером». Места видны на табло.
refuse-review-during-race = В канале <#{ $channel }> идёт гонка с этим набором, и разбор выдал бы часть её слов. Попробуй, когда дойдёшь в ней до финиша или когда она закончится.
refuse-challenge-length = Загадай слово от 3 до 15 букв. Для «Виселицы» подойдёт и фраза до 40 символов.
refuse-challenge-alphabet = Ни в одном из моих алфавитов нет всех букв этого слова. Используй один алфавит; слоговое письмо, как в хинди или корейском, не подойдёт.
refuse-clue-length = Длина намёка должна быть от 0 до { $most }.
refuse-clue-holds-word = Намёк выдаёт слово. Перепиши или убери его.
refuse-erased-board = Сегодняшнее слово уже было сыграно до удаления твоих данных. Новое появится в полночь.
refuse-mode-is-fixed = Включить или выключить сложный режим можно только до первого хода. Продолжай через /daily, а завтра выберешь заново.
refuse-nothing-to-share = Делиться пока нечем: у тебя нет доигранного слова дня. Отгадай сегодняшнее через /daily.
refuse-nothing-to-review = У тебя здесь нет завершённых игр для разбора. Доиграй одну и введи /coach.
refuse-not-manager = Для этого нужно право «Управлять сервером». Попроси того, у кого оно есть.
refuse-only-language = В личных сообщениях можно задать только `language`.
refuse-not-moderator = Для этого нужно право «Управлять сообщениями». Попроси того, у кого оно есть.
refuse-may-not-block = Блокировка действует на весь сервер, поэтому нужно право «Отправлять участников подумать о своём поведении», «Выгонять участников», «Банить участников» или «Управлять сервером». Попроси того, у кого есть одно из них.
refuse-own-block = Без права «Управлять сервером» себя разблокировать нельзя. Попроси другого модератора.
refuse-nothing-to-cancel = В этом канале сейчас нет игры. Введи команду там, где она идёт. Чтобы остановить гонку, нажми **Завершить** на её табло.
refuse-cooldown-range = Пауза должна быть от { $least } до { $most }.
refuse-unknown-zone = Я не знаю такого часового пояса. Введи свою страну или ближайший крупный город и выбери из списка.
refuse-cannot-post = Я не могу писать в этот канал: { $problem }. Ничего не изменилось.
refuse-daily-phrases = В этом наборе только фразы, а для слова дня нужны отдельные слова. Ничего не изменилось.
refuse-cannot-give = Я не могу выдавать эту роль чемпиону. { $problem } Ничего не изменилось.
refuse-not-yours-to-give = Выбрать можно только роль, которую можешь выдать и ты: для этого нужны право «Управлять ролями» и своя роль повыше. Выбери роль пониже или попроси владельца сервера. Ничего не изменилось.
refuse-ping-everyone = Я никогда не упоминаю всех сразу. Выбери роль для тех, кому нужны уведомления. Ничего не изменилось.
refuse-missing-permissions = Чтобы запускать здесь игры, мне нужны права: { $permissions }. Дай их моей роли: Настроить канал → Права доступа (для ветки — в её канале), а затем попробуй снова.
refuse-autoplay-minutes = Минут между играми должно быть от { $least } до { $most }.
refuse-autoplay-stopped = Автоигра здесь не запустилась: { $problem }.
refuse-autoplay-not-running = В этом канале автоигра не включена. Где она работает, покажет /settings show.
refuse-pack-name = Название набора — до 32 букв, цифр и дефисов, без оскорблений.
refuse-pack-name-taken = Так уже называется набор для всех серверов. Выбери другое название.
refuse-too-many-packs = На сервере может быть максимум { $most ->
        [one] { $most } набор
        [few] { $most } набора
       *[other] { $most } наборов
    }. Сначала удали один или замени его, указав то же название.
refuse-server-packs-full = Тогда наборы этого сервера превысят лимит в { $most } МиБ. Удали один через /packs remove или попробуй список покороче. Ничего не изменилось.
refuse-bot-packs-full = У меня не хватает места: на наборы всех моих серверов есть только { $most } МиБ. Удали один через /packs remove, попробуй список покороче или сообщи владельцу бота. Ничего не изменилось.
refuse-download = Я не смог скачать этот файл из Discord. Ничего не изменилось; прикрепи его ещё раз.
refuse-file = { $cause } Ничего не изменилось.
refuse-not-own-pack = Среди собственных наборов сервера такого нет; их покажет /packs list.
refuse-unknown = Бот не знает такой команды или кнопки: возможно, он только что обновился. Попробуй ещё раз или загляни в /help.

## When an answer is late

answer-busy = Бот сейчас занят. Ничего не потерялось: попробуй чуть позже.
answer-failed = У бота что-то пошло не так. Проверь /board и попробуй ещё раз.
answer-form-too-late = Форма не успела открыться. Попробуй ещё раз.
answer-kept-private = Это видишь только ты: на сервере между сообщениями участника есть пауза. Показать всем можно <t:{ $until }:R>.
answer-was-lost = Мой ответ на твой прошлый ход потерялся. Вот он:
answer-done = Готово.
answer-blocked = Всё получилось, но Автомод сервера заблокировал мой ответ.

## The terminal

terminal-word-game-prompt = Введи слово, /board или /giveup.
terminal-hangman-prompt = Введи букву, /solve СЛОВО, /board или /giveup.
terminal-won = Победа за { $guesses ->
        [one] { $guesses } ход
        [few] { $guesses } хода
       *[other] { $guesses } ходов
    }!
terminal-lost = Игра проиграна.
terminal-given-up = Игра сдана.
terminal-word-defined = Было загадано: { $word } — { $definition }.
terminal-input-ended = Ввод закончился раньше игры.
terminal-hint-not-letters = И загаданное слово, и ход должны состоять только из букв.
terminal-hint-lengths = В слове { $expected ->
        [one] { $expected } буква
        [few] { $expected } буквы
       *[other] { $expected } букв
    }, а введено { $got }.
terminal-guess-refused = Ход { $number }: { $cause }
terminal-file-refused = Не удалось использовать { $path }: { $cause }
terminal-all-hangman = --all работает только с правилами classic и counted.
terminal-all-no-answers = Нет ответов из { $length } { $length ->
        [one] буквы
        [few] букв
       *[other] букв
    }.
terminal-all-title = Ответов: { $answers }, { $rules }, первый ход — { $opener }
terminal-all-title-hard = Ответов: { $answers }, { $rules }, сложный режим, первый ход — { $opener }
terminal-all-games = за { $guesses }: { $games }
terminal-all-total = всего ходов: { $total }, в среднем { $average }

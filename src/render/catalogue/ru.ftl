### Every sentence that a player reads, in Russian. Translated by a model; en.ftl has the notes.

## Names

rules-classic = классика
rules-counted = по словарю
difficulty-easy = легко
difficulty-medium = средне
difficulty-hard = сложно
board-style-picture = картинка
board-style-text = текст
category-daily = Слово дня
category-classic = Классика
category-counted = По словарю
category-hangman = Виселица
category-two-boards = Два поля
category-four-boards = Четыре поля
period-today = сегодня
period-week = эта неделя
period-last-week = прошлая неделя
period-month = этот месяц
period-all = всё время
ranking-points = очки
ranking-average = среднее число ходов в слове дня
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

command-hiddenword = Сыграть в слова
command-hiddenword-rules = Либо любые буквы, либо настоящие слова и шесть попыток
command-hiddenword-length = Сколько букв (по умолчанию 5)
command-hiddenword-tries = Сколько будет попыток
command-hangman = Сыграть в «Виселицу»
command-hangman-difficulty = легко: 5 простых букв. средне: 7. сложно: 9 каверзных и на жизнь меньше
command-challenge = Загадать остальным своё слово
command-challenge-game = Во что они будут играть
command-challenge-tries = Сколько у них попыток, а в «Виселице» — жизней
command-guess = Сделать ход
command-guess-word = Слово, а в «Виселице» — одна буква
command-solve = Назвать всё слово в «Виселице» (ошибка стоит жизни)
command-solve-word = Слово или фраза
command-board = Снова показать игру
command-giveup = Закончить игру и узнать слово
command-daily = Отгадать слово дня. Другие увидят твой результат и цвета клеток, но не буквы
command-daily-word = Твой ход
command-daily-hard = Каждый ход должен учитывать подсказки (выбери до начала игры)
command-race = Устроить гонку с друзьями: слова одни, поля разные
command-race-words = Сколько слов, а если полей несколько — сколько раундов (по умолчанию 1)
command-race-minutes = Сколько минут идёт гонка (по умолчанию 5; сутки — 1440, неделя — 10080)
command-stats = Посмотреть победы, серии и очки
command-stats-player = Чья статистика (по умолчанию твоя)
command-leaderboard = Узнать, кто впереди
command-leaderboard-period = За какой период (по умолчанию эта неделя)
command-leaderboard-page = Какая страница (по умолчанию первая десятка)
command-leaderboard-by = Очки (по умолчанию) или среднее число ходов в слове дня (за всё время, если не выбрать период)
command-coach = Получить советы по последней игре (увидишь только ты)
command-coach-game = Какая игра (по умолчанию последняя)
command-privacy = Скачать или удалить свои данные
command-privacy-export = Скачать всё, что я о тебе знаю
command-privacy-delete = Удалить свои данные
command-settings = Настроить меня
command-settings-show = Открыть настройки и поменять их кнопками
command-settings-set = Поменять настройки командой
command-settings-set-clear = Сбросить одну из настроек
command-autoplay = Разрешить мне самому начинать здесь игры
command-autoplay-start = Начать здесь игру и запускать новые, пока в них играют
command-autoplay-start-every = Сколько минут между играми (по умолчанию 60; 0 — без перерыва)
command-autoplay-start-ping = Какую роль звать на новые игры (не чаще раза в час)
command-autoplay-stop = Больше не запускать здесь игры
command-packs = Наборы слов этого сервера
command-packs-add = Добавить или заменить свой набор слов
command-packs-add-name = Как его назвать
command-packs-add-file = Таблица, CSV или текстовый файл (пропусти, если хочешь вставить список текстом)
command-packs-add-guesses = Какие ещё слова принимать как ходы (по умолчанию любые буквы)
command-packs-add-language = Задаёт алфавит и диакритику (по умолчанию разберусь сам)
command-packs-list = Посмотреть, какие наборы здесь есть
command-packs-show = Посмотреть, изменить или скачать набор
command-packs-remove = Удалить один из наборов сервера
option-which-pack = Какой именно
command-moderate = Разобраться с нарушителями или очистить рейтинг
command-moderate-cancel = Убрать игру из канала, не открывая слова
command-moderate-block = Запретить участнику играть и писать через меня
command-moderate-unblock = Снова разрешить участнику играть
command-moderate-player = Кто именно
command-moderate-reset = Обнулить рейтинг участника или начать новый сезон для всех
command-moderate-reset-player = Кому обнулить рейтинг (по умолчанию всем)
command-help = Как играть
option-game = Какая игра
option-hard = Каждый ход должен учитывать подсказки
option-pack = Тема или набор слов
option-evil = Слово ускользает от тебя, но подсказки не врут
option-boards = Сколько слов отгадывать сразу, каждое на своём поле (по умолчанию 1)
option-category = Только эта игра
choice-classic = Любые буквы, попыток сколько угодно (классика)
choice-counted = Настоящие слова, шесть попыток (по словарю)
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
button-accept-word = Принять это слово
button-play-word = Сыграть его
button-send-anyway = Всё равно отправить
button-change-guess = Изменить
button-send-to-daily = В слове дня
button-send-to-race = В гонке
button-send-to-practice = В тренировке
button-send-to-channel = В этом канале
button-how-to-play = Как играть
button-clue = Намёк
button-give-up = Сдаться
button-confirm-give-up = Да, сдаюсь
button-share = Поделиться
button-remind-me = Напоминай мне
button-stop-reminding = Не напоминай
button-todays-scores = Результаты за сегодня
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
button-swap-pack = Слова и намёки — наоборот
button-skipped-lines = Пропущенные строки
button-show-pack = Показать весь набор
button-edit-pack = Изменить
button-download-pack = Скачать
button-practise = Потренироваться
button-confirm-delete = Да, удалить мои данные
button-previous-page = Назад
button-next-page = Дальше
button-last-week = Прошлая неделя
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
button-set-up = Настроить
button-settings = Настройки
button-points = Очки
button-commands = Команды
button-use-channel = Выбрать этот канал
button-undo = Отменить
button-create-role = Создать роль
button-turn-off = Выключить
button-use-default = По умолчанию
button-back = Назад
menu-language = Выбери язык…
menu-settings = Поменять что-то ещё…
menu-remove-word = Убрать слово…
menu-choose = Выбери…
menu-channel = Выбери канал…
menu-role = Выбери роль…
menu-start-autoplay = Запускать игры в канале…
menu-stop-autoplay = Остановить игры в канале…
menu-autoplay-every = Как часто в этом канале…
menu-zones = Выбери часовой пояс…
menu-race-words = Разобрать слово с тренером…
menu-pack-language = Язык не тот? Выбери нужный…
choice-other-language = Другой язык
menu-letters = Выбери букву: от { $first } до { $last }

## The menu

menu-play = Во что ещё сыграть…
play-classic = Любые буквы
play-classic-about = Вводи что угодно и сколько угодно
play-counted = Шесть попыток
play-counted-about = Только настоящие слова
play-hard = Шесть попыток, сложный режим
play-hard-about = Каждый ход должен учитывать подсказки
play-long = Слово подлиннее
play-long-about = Семь букв за шесть попыток
play-two-boards = Два слова сразу
play-two-boards-about = Семь попыток, каждый ход — сразу на обоих полях
play-four-boards = Четыре слова сразу
play-four-boards-about = Девять попыток, каждый ход — сразу на четырёх полях
play-hangman = Виселица
play-hangman-about = По одной букве
play-daily = Слово дня
play-daily-about = Одно слово в день, на твоём личном поле
play-race = Гонка
play-race-about = Одно слово, пять минут, у каждого своё поле
play-evil = Коварное слово
play-evil-about = Слово меняется и ускользает от тебя
play-evil-hangman = Коварная «Виселица»
play-evil-hangman-about = Слово ускользает от твоих букв, зато жизней больше
play-challenge = Загадка для канала
play-challenge-about = Загадай своё слово
play-challenge-hangman = Загадка в «Виселице»
play-challenge-hangman-about = Загадай слово или фразу
play-packs = Все наборы слов
play-packs-about = Выбери тему, язык или свой набор
menu-packs = С какими словами сыграем?
menu-packs-hiddenword = HiddenWord с набором…
menu-packs-hangman = «Виселица» с набором…

## Forms

form-guess = Твой ход: { $known }
form-daily = Слово дня: { $known }
form-found = Есть { $letters }
form-ruled-out = Нет { $letters }
form-solve = Назови слово (ошибка стоит жизни)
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
form-pack-list = По слову в строке или слово = намёк
example-pack-list = выдра = плавает и ест рыбу
    цапля = длинноногая птица
form-zone = Твой город или страна
form-zone-example = Москва, Беларусь, UTC+5

## Around a board

title-hiddenword = HiddenWord
title-hangman = Виселица
title-daily = Слово дня · { $date }
title-race-word = { $words ->
        [1] Гонка
       *[other] Гонка · слово { $number } из { $words }
    }
title-race-round = { $rounds ->
        [1] Гонка
       *[other] Гонка · раунд { $number } из { $rounds }
    }
title-boards = { $count } поля
title-practice = Тренировка
title-hard = сложный режим
title-evil = коварное слово
word-length = { $count ->
        [one] { $count } буква
        [few] { $count } буквы
       *[other] { $count } букв
    }
legend = Буква: на месте · `+` есть в слове · `*` нет
legend-shapes = 🟦 на месте · 🟠 `+` есть в слове · `*` нет
legend-hangman = Каждый промах стоит жизни.
rule-classic = Видишь букву — она на месте, `+` — есть где-то в слове, `*` — такой буквы нет. Если буква повторяется, я отмечаю её каждый раз.
rule-counted = Видишь букву — она на месте, `+` — её место другое, `*` — такой буквы нет. Если буква повторяется, я отмечаю её лишь столько раз, сколько она есть в слове.
rule-shapes = На картинке квадрат 🟦 — буква на месте, круг 🟠 — это `+`, а без фигуры — `*`.
rule-hangman = Называй по одной букве. Промах стоит жизни, неверное слово — тоже.
note-evil = 😈 Я то и дело подменяю слово, чтобы оно тебе не далось, но мои подсказки не врут.
note-hard = Сложный режим: не двигай буквы, которые уже на месте, и используй все найденные.
note-any-letters = В этой игре подойдут любые буквы.
note-boards = Загадано { $count } слова, и каждый ход идёт сразу на все поля.
board-pack = Набор: { $name }
pack-theme = Тема: { $name }
theme-animals = животные
theme-food = еда
theme-home = дом
theme-music = музыка
theme-nature = природа
theme-science = наука
theme-sports = спорт
theme-travel = путешествия
board-clue = Намёк: { $clue }
board-solved = ✅ **{ $word }** — отгадывает { $player }
clue-asked = 💡 { $player } просит намёк: { $clue }
clue-letter = { $position }-я буква — { $letter }
clue-cost = **Намёк** поможет всем, но тебе будет стоить половины очков за эту игру.
board-challenger = загадывает { $player }
board-replaced-expired = Прошлую игру так и не доиграли. Это было слово { $word }.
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
ask-give-up = Сдаёшься? Я открою ответ, и игра закончится для всех.
ask-give-up-alone = Сдаёшься? Тогда я открою ответ.
ask-daily-or-channel = Где сделать ход **{ $guess }**: в слове дня или в этом канале, у всех на виду?
ask-daily-or-game = Где сделать ход **{ $guess }**: в слове дня или в другой игре?
ask-daily = В канале игры нет, зато твоё слово дня ещё не доиграно. Сделать ход **{ $guess }** там?
ask-race-or-channel = Где сделать ход **{ $guess }**: в гонке или в этом канале, у всех на виду?
ask-race = Игра в канале только что закончилась, но ты ещё в гонке. Сделать ход **{ $guess }** там?
ask-race-or-daily = Где сделать ход **{ $guess }**: в гонке или в слове дня?
ask-which-board = Где сделать ход **{ $guess }**?
ask-give-up-race-word = Сдаёшься в этом раунде? Всё неотгаданное таким и останется: вернуться будет нельзя.
cheer-fluke = 🍀 Да ладно! Так вообще бывает?
cheer-quick = ⚡ Как по нотам!
cheer-last-chance = 😅 Уф, в последний момент!
cheer-long = 💪 Крепкий попался орешек!
cheer-first = 🎉 Красота!
cheer-second = 🎯 В яблочко!
cheer-third = 🙌 Есть такое слово!
ending-won = { $player } отгадывает { $guesses ->
        [1] с первого же хода
        [one] за { $guesses } ход
        [few] за { $guesses } хода
       *[other] за { $guesses } ходов
    }.
ending-won-boards = { $boards ->
        [2] Оба слова
       *[other] Все { $boards } слова
    } отгаданы за { $guesses ->
        [one] { $guesses } ход
        [few] { $guesses } хода
       *[other] { $guesses } ходов
    }.
ending-near-miss = Эх, чуть-чуть не хватило!
ending-out-of-tries = Попытки кончились! Слово попалось не из лёгких.
ending-out-of-lives = Жизни кончились! Задачка была непростая.
ending-given-up = На этот раз { $player } сдаётся.
ending-expired = Время этой игры вышло.
ending-word = Ответ: { $word }.
ending-words = Ответы: { $words }.
ending-look-up = { $word } в Викисловаре
ending-points = Очки: { $credits }
ending-points-unranked = Очки (без рейтинга): { $credits }
ending-limit = { $players } { $count ->
        [1] набирает
       *[other] набирают
    } максимум для рейтинга на сегодня: { $most ->
        [one] { $most } очко
        [few] { $most } очка
       *[other] { $most } очков
    }. Но слово дня всё равно идёт в зачёт!
ending-setter = Автор загадки — { $player }.
ending-cancelled = Эту игру отменил модератор.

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
picture-given-up = Сдались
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
picture-none-solved = Первая отгадка ещё впереди!
picture-race = { $words ->
        [1] Гонка
        [one] Гонка · { $words } слово
        [few] Гонка · { $words } слова
       *[other] Гонка · { $words } слов
    }
picture-race-over = Итоги
picture-no-racers = Кто первый на старт?
picture-other-racers = Ещё { $count }, по отгаданным словам
picture-other-boards = и ещё { $count }
picture-racer = Игрок

## A board's picture

alt-solved = Отгадано. Ответ: { $word }.
alt-not-solved = Не отгадано. Ответ: { $word }.
alt-progress = Что известно: { $known }.
alt-untried = Оставшиеся буквы: { $letters }.
alt-board = Поле { $number }.
alt-board-solved = Поле { $number }: { $word }, отгадывает { $name }.
alt-letters-elsewhere = В другом месте: { $letters }.
alt-letters-absent = Нет в слове: { $letters }.
alt-blank = пусто
alt-space = пробел
alt-missed = Мимо: { $letters }.
alt-figure = Нарисовано частей человечка: { $parts } из { $all }.
alt-guess = Ход { $number }, { $guess }: { $marks }.
alt-in-place = { $letter } на месте
alt-elsewhere = { $letter } в другом месте
alt-absent = { $letter } нет в слове
alt-right = верно
alt-miss = мимо
alt-hit = есть на { $count ->
        [1] позиции
       *[other] позициях
    } { $positions }
alt-letter-at = { $letter } на позиции { $position }
alt-racer = Место { $place }, { $name }: отгадано { $solved } из { $words }.
alt-racer-marks = Последний ход: { $in_place } на месте, { $elsewhere } в другом месте.
alt-card-solved = { $name }: отгадано с { $guesses }-го хода. Букв на месте после каждого хода: { $counts }.
alt-card-missed = { $name }: не отгадано. Букв на месте после каждого хода: { $counts }.

## The daily word

daily-streak = 🔥 { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    } подряд! Твой рекорд — { $best }.
daily-no-streak = Отгадай следующее, и начнётся серия.
daily-next = Новое слово { $when }.
daily-next-is-out = Новое слово уже ждёт: /daily
daily-who-sees = Все на сервере увидят твоё имя, результат и цвета клеток, но не буквы.
daily-first = Ты на финише раньше всех!
daily-place = Пока у тебя **{ $place }-е место** из { $players }:
milestone-week = 🎉 7 дней подряд!
milestone-month = 🌟 30 дней подряд!
milestone-hundred = 💯 100 дней подряд!
milestone-year = 🏆 365 дней подряд, целый год!
freeze-earned = Семь дней подряд — держи заморозку! Она спасёт серию, если пропустишь день.
freeze-used = { $count ->
        [1] День пропущен, но заморозка спасла твою серию.
        [one] Пропущен { $count } день, но заморозки спасли твою серию.
        [few] Пропущено { $count } дня, но заморозки спасли твою серию.
       *[other] Пропущено { $count } дней, но заморозки спасли твою серию.
    }
freeze-ran-out = { $count ->
        [1] Заморозки хватило на один пропущенный день, а потом серия прервалась.
        [one] Заморозок хватило на { $count } пропущенный день, а потом серия прервалась.
        [few] Заморозок хватило на { $count } пропущенных дня, а потом серия прервалась.
       *[other] Заморозок хватило на { $count } пропущенных дней, а потом серия прервалась.
    }
freezes-left = { $count ->
        [0] Заморозок не осталось.
        [one] В запасе { $count } заморозка.
        [few] В запасе { $count } заморозки.
       *[other] В запасе { $count } заморозок.
    }
nudge-on = 🔔 Буду звать тебя по вечерам в { $channel }, если к тому времени не доиграешь слово дня. Пропадёшь на { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    } — перестану.
nudge-off = 🔕 Хорошо, больше не напоминаю.
nudge = ⏰ Слово дня всё ещё ждёт! { $players }
card-no-streak = Отгадайте слово, и начнём серию сервера!
card-empty = Результатов нет.
card-blocked = Автомод заблокировал сегодняшние результаты, но играть всё равно можно.
recap-title = **Слово дня за { $date }:** { $word } · { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
       *[other] { $players } игроков
    }
recap-streak = 🔥 Серия сервера — { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    } подряд! Рекорд — { $best }.
recap-no-streak = Это слово не далось никому. Отгадайте сегодняшнее, и начнём серию!
recap-best = 👑 Лучший результат дня: { $score } { $players }
recap-notice = Буду присылать сюда результаты слова дня, как только кто-то доиграет, после полуночи — само слово, а по понедельникам — тройку лидеров недели.
reminder = { $role } Свежее слово на { $date }! Кто отгадает раньше всех?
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
        [1] Жми **Играть** — твоё поле увидишь только ты. Побеждает тот, у кого меньше ходов, а при равенстве — кто быстрее. Твоё время пойдёт, когда начнёшь.
       *[other] Жми **Играть** — твоё поле увидишь только ты. Побеждает тот, кто отгадает больше слов, при равенстве — кто потратит на них меньше ходов, а потом — кто быстрее. Твоё время пойдёт, когда начнёшь.
    }
race-notice = { $starter } (организатор) и администраторы могут скачать твой результат, число ходов и время по каждому слову.
race-notice-no-starter = Администраторы могут скачать твой результат, число ходов и время по каждому слову.
race-guesses = { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    }
race-others = …и ещё { $count }
race-moved = Табло переехало ниже.
race-won = 🏆 Побеждает { $player }!
race-tied = 🏆 Ничья!
race-nobody-solved = Этот раунд остался за словами!
race-nobody-played = В этот раз желающих не нашлось.
race-words = { $count ->
        [1] Ответ: { $words }.
       *[other] Ответы: { $words }
    }
race-blocked = Автомод заблокировал табло этой гонки, но кнопки работают.
race-cannot-post = ⚠️ Мне нужны здесь права «Просмотр канала» и «Отправлять сообщения», иначе табло может застыть, а итоги я прислать не смогу. Кнопки работать будут.
race-already-open = Здесь уже идёт гонка. Присоединяйся или начни новую, когда она закончится.
race-ended = Финиш! Сейчас пришлю итоги.
race-board-ends = Финиш { $when }. Потерялось поле? Кнопка **Играть** его вернёт.
board-out-of-date = То поле устарело, так что ход я не засчитал. Вот что у тебя сейчас:
race-finished = 🏁 Ты на финише: **{ $score }**. Глянь на табло, как там остальные.
race-own-place = У тебя **{ $place }-е место** из { $players }: { $score }
race-not-joined = Тебя не было в этой гонке, так что разбирать нечего.
race-practise-later = После гонки возвращайся сюда: потренируешься на словах, которые не поддались.
practice-finished = 💪 Вот и все слова, которые не поддались в гонке. Ещё разок?
race-results = Вот кто как сыграл, слово за словом:
race-results-so-far = Вот как у всех идут дела. Сами слова покажу после гонки.
race-most-missed = Чаще всего не отгадывали: { $words }
race-results-alt = Таблица с результатами гонки
file-not-attached = Не получилось прикрепить файл. Попроси администратора разрешить мне прикреплять файлы в этом канале.

## The spreadsheet

column-player = Игрок
column-discord-id = ID в Discord
column-place = Место
column-word-number = Номер слова
column-word = Слово
column-clue = Намёк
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
stats-no-games = У игрока { $player } здесь пока нет законченных игр. Сыграем?
stats-not-that-game = У игрока { $player } здесь пока нет результатов в этой игре.
stats-rivalry = ⚔️ { $player } против { $rival } в слове дня: побед — { $won } · ничьих — { $drawn } · поражений — { $lost }
stats-figures = **{ $game }**: сыграно { $played } · отгадано { $rate }% · { $wins } · серия { $streak } (рекорд — { $best }) · { $points }
stats-chart-title = { $game }: ходов до победы
stats-alt = { $game }, отгаданные слова по числу ходов: { $bars }.
stats-alt-bar = за { $guesses } — { $games }
leaderboard-title = **Рейтинг · { $game } · { $period }**
leaderboard-all-games = Все игры
leaderboard-you = { $line } ← ты
page-number = Страница { $page } из { $pages }
leaderboard-not-ranked = { $player } пока не в рейтинге. Загляни в /daily: там можно быстро набрать очки!
leaderboard-not-on-it = { $player } пока не в рейтинге. Загляни в /daily!
leaderboard-by-average = Слово дня, по среднему числу ходов
leaderboard-average = { $whole },{ $hundredths } за { $games ->
        [one] { $games } игру
        [few] { $games } игры
       *[other] { $games } игр
    }
leaderboard-average-rules = Неотгаданное слово считается за { $cost } ходов, а в рейтинг попадают после { $least } игр.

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
        [1] Отгадано! Других слов и не оставалось.
        [one] Отгадано, а ведь подходило { $before } слово!
        [few] Отгадано, а ведь подходило { $before } слова!
       *[other] Отгадано, а ведь подходило { $before } слов!
    }
review-solved-unlisted = Отгадано!
review-not-narrowed = { $count ->
        [0] К этому ходу у меня уже не осталось вариантов.
        [1] И так оставалось всего одно слово.
        [one] Круг не сузился: по-прежнему { $count } слово.
        [few] Круг не сузился: по-прежнему { $count } слова.
       *[other] Круг не сузился: по-прежнему { $count } слов.
    }
review-could-have-won = Слово подходило под все подсказки и вполне могло оказаться ответом.
review-narrowed = Возможных слов: { $before } → { $after }.
review-narrowed-to-few = Возможных слов: { $before } → { $after }: { $words }
review-excellent = Отличный ход!
review-good = Хорошая мысль.
review-fair = Неплохо.
review-weak = Были варианты и посильнее.
review-wasted = Такой ход вряд ли мог многое прояснить.
review-gamble = Рискованно, но сработало!
review-very-lucky = А как повезло с подсказкой!
review-lucky = С подсказкой повезло.
review-unlucky = С подсказкой не повезло.
review-defined = { $word } ({ $definition })
review-advice = Я бы попробовал { $word }.
review-advice-evil = { $most ->
        [0] Ход { $word } принёс бы победу.
        [one] Ход { $word } оставил бы максимум { $most } слово.
        [few] Ход { $word } оставил бы максимум { $most } слова.
       *[other] Ход { $word } оставил бы максимум { $most } слов.
    }
review-best-letter = Я бы выбрал то же самое!
review-better-letter = Надёжнее было назвать { $letter }: эта буква есть в { $before ->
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
review-evil = Это слово ускользало бы и от меня, так что победными ходами не похвастаюсь.
review-unlisted = Это слово для меня в новинку, так что оценить ходы не смогу. Считаю только слова, которые знаю.
review-rare-words = Редкие слова, которые ещё сильнее: { $words }.
review-about-score = 100 — значит, каждый ход не хуже моего лучшего. Везение не в счёт.
review-accepted = Сам я такое слово не загадал бы, поэтому считал все слова, которые принимаю.
review-sampled = Список огромный, так что оценки примерные.
review-boards = Когда полей несколько, я советую лучшее из того, что нашёл, но могут быть ходы и посильнее.
review-too-long = Вот это марафон! Оценить каждый ход я не смог.

## Help

help =
    { "**HiddenWord**" }: я загадываю слово, а ты отгадываешь через /guess. На каждый ход даю подсказку:
    🟦 буква стоит на своём месте
    🟠 `+` есть в слове, но в другом месте
    ➖ `*` такой буквы в слове нет
    Если я загадал ПАРУС, то на ход ПИРАТ отвечу `П*Р+*`. Жми на кнопку и пробуй!
help-together = Присоединиться может любой в канале.
help-set-up = Хочешь, чтобы игры и итоги дня появлялись сами? Нажми **Настроить**.
help-points-brief = Находи буквы — получай очки, а за отгаданное слово будет бонус.
help-points =
    - Если слово отгадано, игра даёт { $discoveries ->
        [one] { $discoveries } очко
        [few] { $discoveries } очка
       *[other] { $discoveries } очков
    } за буквы, найденные настоящими словами, и { $solve } за победный ход.
    - Больше всего даёт слово дня: { $daily } и ещё по { $spare } за каждую оставшуюся попытку.
help-ranks =
    - Очки за букву достаются тому, кто нашёл её первым.
    - В /leaderboard идёт слово дня и ещё максимум { $most ->
        [one] { $most } очко
        [few] { $most } очка
       *[other] { $most } очков
    } в день. Будь на первом месте к концу воскресенья — и неделя твоя!
    - Гонки, загадки, коварные слова и наборы меньше { $least ->
        [one] { $least } слова
        [few] { $least } слов
       *[other] { $least } слов
    } (например, темы) — просто для души, без рейтинга.
help-commands =
    - /hiddenword или /hangman — начать игру
    - /guess — сделать ход, /solve — назвать всё слово в «Виселице»
    - /board — снова показать игру, /giveup — закончить её
    - /daily — слово дня на твоём личном поле
    - /coach — советы по твоей последней игре
    - /stats — твоя статистика, /privacy — скачать или удалить её
help-commands-server =
    - /race — гонка: у всех одни и те же слова
    - /challenge — загадать своё слово
    - /leaderboard — узнать, кто впереди
help-commands-manager = - /settings, /autoplay, /packs и /moderate — чтобы всем управлять
help-goal = Отгадай, какое слово загадано!
help-classic = Нажми **Сделать ход** и введи любые буквы, по одной на клетку.
help-counted = Нажми **Сделать ход** и введи настоящее слово нужной длины.
help-hangman = Выбери букву, а если знаешь ответ, нажми **Назвать слово**.
help-hangman-picture = С каждым промахом я дорисовываю человечка. Успей, пока он не готов!
greeting =
    👋 Привет, я HiddenWord! Я загадываю слово, а вы вместе отгадываете. Сыграем?
    Администраторы, нажмите **Настроить**, и я буду сам подкидывать новые игры.

## Privacy

privacy-export = Вот всё, что я о тебе знаю, со всех серверов:
privacy-export-alt = Твои имена, игры, ходы и результаты
privacy-export-not-attached = Не получилось прикрепить здесь файл. Попробуй у меня в личке или напиши моему владельцу.
privacy-ask-delete =
    Удалить твоё имя, настройки, статистику, серии, очки, титулы и личные игры на всех серверах? **Это не отменить.**
    -# Твои ходы в общих играх останутся анонимно. Блокировка от модератора тоже останется. Выданные мной роли заберу. Чтобы никто не сыграл дважды, слово дня я помню два дня, а гонку или загадку — до её конца.
privacy-deleted = Готово, твои данные удалены.

## Settings

setting-language = Язык
setting-language-about = На каком языке я говорю и загадываю слова
setting-autoplay = Автоигра
setting-autoplay-about = Где я сам запускаю игры, пока в них играют
setting-recap = Итоги дня
setting-recap-about = Куда я присылаю результаты слова дня, напоминания и тройку лидеров недели
setting-timezone = Часовой пояс
setting-timezone-about = Слово дня меняется в полночь по этому поясу. Введи город
setting-reminder = Напоминание
setting-reminder-about = Какую роль звать, когда появится новое слово дня
setting-champion = Роль чемпиона
setting-champion-about = Роль, которая переходит к победителю недели
setting-rules = Правила
setting-rules-about = По каким правилам обычно играем в слова
setting-pack = Набор для игр
setting-pack-about = С каким набором слов обычно играем
setting-daily = Набор для слова дня
setting-daily-about = Из какого набора я беру слово дня
setting-board = Вид поля
setting-board-about = Показывать поле картинкой или текстом
setting-cooldown = Пауза между ходами
setting-cooldown-about = Сколько секунд участник ждёт между ходами и между другими сообщениями (0 — без паузы)
setting-family = Без грубостей
setting-family-about = Не пропускать грубости в ходах, загадках и намёках (оскорбления запрещены всегда)
setting-accepted = Принятые слова
setting-accepted-about = Слова, добавленные в мой словарь
accepted-word = Записано! Теперь здесь можно называть слово { $word }.
accepted-title = **Принятые слова** ({ $count } из { $most })
accepted-how = Чтобы добавить слово, назови его в игре. Если я его не знаю, нажми **{ $button }**.
settings-title = **Настройки**
settings-line = **{ $name }:** { $value }
settings-on = вкл
seconds = { $count ->
        [one] { $count } секунда
        [few] { $count } секунды
       *[other] { $count } секунд
    }
settings-zone = { $zone } · { $time } (новое слово дня { $when })
settings-off = выкл
settings-stopped = { $channel } ⚠️ остановлено: { $problem }. Чтобы продолжить, выбери канал заново.
settings-channel-gone = { $channel } ⚠️ остановлено: { $problem }.
settings-others = …и ещё { $count }.
settings-races = **Текущие гонки**
settings-warning = { $value } ⚠️ { $problem }
settings-champion-retry = { $problem } Буду пробовать снова раз в несколько часов или когда ты заново выберешь роль.
settings-champion-unchecked = ⚠️ Скрытых каналов я не вижу, так что проверь, пожалуйста, что роль { $role } ни в одном из них не может модерировать.
settings-needs-recap = Напоминание я присылаю вместе с итогами дня, так что выбери канал и для них.
settings-invitation = Нажми **Выбрать этот канал**, и я буду присылать сюда игры и итоги дня.
settings-saved = ✅ Сохранил!
settings-channel-used = ✅ Всё готово! Буду запускать игры в { $channel }, пока в них играют, и присылать результаты слова дня, как только кто-то доиграет.
settings-recap-moved = Раньше итоги приходили в { $channel }.
settings-zone-is-utc = Полночь пока считаю по UTC. Нажми **Часовой пояс**, чтобы выбрать свой.
settings-pick-zone = Какой у тебя часовой пояс? Выбери его в первом меню ниже.
settings-other-zones = Время не то? Выбери другой пояс в первом меню ниже.
settings-how-to-undo = Если передумаешь, нажми **Отменить** или потом выключи игры либо итоги в /settings show.
settings-undone = ✅ Вернул как было. Начатую игру можно доиграть.
settings-champion-created = ✅ Роль { $role } будет переходить к победителю недели. Прав никаких, зато есть чем похвастаться.
settings-reminder-created = ✅ Буду звать { $role }, когда появится слово дня. Прав у этой роли нет, так что выдавай её всем, кому нужно напоминание.
settings-autoplay-options = Чтобы выбрать другую игру, набор слов или роль, которую звать, введи /autoplay start в том канале.
role-name-champion = Чемпион по словам
role-name-reminder = Слово дня
role-gone = Эту роль удалили. Выбери другую.
role-automatic = Эта роль есть у всех или принадлежит приложению либо подписке. Могу создать новую в /settings show.
role-has-powers = У этой роли есть дополнительные права, а игре не стоит их раздавать. Убери их (Настройки сервера → Роли) или давай я создам новую в /settings show.
role-has-channel-powers = Эта роль может модерировать один из каналов, а игре не стоит такое раздавать. Убери её из прав доступа того канала или давай я создам новую в /settings show.
role-no-permission = Мне нужно право «Управлять ролями». Включи его для моей роли (Настройки сервера → Роли) или добавь меня заново по ссылке-приглашению.
role-too-high = Эта роль не ниже моей. Перетащи мою роль выше: Настройки сервера → Роли.
role-two-factor = Сервер требует двухфакторную аутентификацию, так что моему владельцу нужно включить её в учётной записи, которой я принадлежу.
role-refused = Discord не дал мне передать роль. Моя роль должна стоять выше неё и иметь право «Управлять ролями»: Настройки сервера → Роли.
role-too-many = На сервере уже столько ролей, сколько разрешает Discord. Удали одну или выбери из готовых.
role-not-mentionable = Мои упоминания ни до кого не дойдут, пока ты не позволишь всем упоминать эту роль: Настройки сервера → Роли.
stop-asked = так решил администратор
stop-pack-gone = набор удалили
stop-no-words = в наборе не осталось слов для такой игры и длины
post-channel-gone = канал удалили
post-no-permission = мне нужны там права «Просмотр канала» и «Отправлять сообщения», а в ветке — «Отправлять сообщения в ветках»
post-thread-closed = ветка в архиве или заблокирована
post-wrong-channel-kind = в канал такого типа нельзя писать
post-automod = Автомод блокирует мои сообщения
post-refused = Discord отклонил сообщение; возможно, канал закрыт или его фильтрует Автомод

## Choosing a language

language-offer = Сыграем на русском? Переключу на него слова в играх, слово дня и все свои сообщения на этом сервере.
language-switched = Играем на русском! Слово дня тоже сменит язык, но если сегодняшнее кто-то уже начал, то с завтрашнего дня. Серии сохранятся.
language-direct = Играем на русском! Слово дня тоже сменит язык, но если сегодняшнее у тебя уже начато, то с завтрашнего дня.

## Autoplay

autoplay-started = Автоигра включена: { $schedule }
    Новую игру начну, только когда кто-нибудь сыграет в предыдущую. Выключить: /autoplay stop.
autoplay-every = { $minutes ->
        [0] игра за игрой
        [1] игра раз в минуту
        [60] игра раз в час
        [one] игра раз в { $minutes } минуту
        [few] игра раз в { $minutes } минуты
       *[other] игра раз в { $minutes } минут
    }
autoplay-pings = зову { $role }
autoplay-first-on-its-way = Первая игра уже в пути. Если не появится, /settings show покажет почему.
autoplay-first-waiting = Здесь уже идёт игра, так что моя будет следом.
autoplay-stopped = Автоигра выключена. Начатую игру можно доиграть.
autoplay-ping = { $role } А вот и новая игра!
autoplay-blocked = А вот и новая игра! Автомод заблокировал её поле, но играть всё равно можно.

## Discord's names

permission-view-channel = Просмотр канала
permission-send-messages = Отправлять сообщения
permission-send-in-threads = Отправлять сообщения в ветках
permission-attach-files = Прикреплять файлы

## Moderation

moderate-cancelled-challenge = Отменил. Это была загадка от { $player }: { $word }.
moderate-cancelled-drawn = Отменил. Организатор игры — { $player }, а я загадал { $word }.
moderate-cancelled-scheduled = Отменил. Это была автоигра, я загадал { $word }.
moderate-taken-down = Последнее поле я убрал, статистика ни у кого не изменилась. Сообщения выше остались: глянь, не надо ли что-то удалить.
moderate-not-taken-down = Статистика ни у кого не изменилась, но **я не смог убрать поле**, так что удали его вручную, пожалуйста. Возможно, у меня здесь нет права «Просмотр канала».
moderate-blocked = { $player } больше не может здесь играть и писать через меня и пропадает из рейтинга. Начатую этим участником игру закончит /moderate cancel, а блокировку снимет /moderate unblock.
moderate-unblocked = { $player } снова может играть и возвращается в рейтинг с прежними очками.
moderate-ask-reset = Убрать очки, победы и титулы чемпиона недели игрока { $player } из всех рейтингов сервера? **Отменить это нельзя.** Личная статистика и серии останутся.
moderate-ask-season = Начать новый сезон и обнулить все рейтинги сервера? **Отменить это нельзя.** Личная статистика и серии у всех останутся.
moderate-reset = Готово, { $player } начинает с нуля.
moderate-season = Новый сезон! Все места в рейтинге свободны.

## Packs

packs-list = **Наборы сервера** ({ $count } из { $most }): { $count ->
        [0] пока нет; добавь свой через /packs add
       *[other] { $own }
    }
    { "**Для всех серверов**" }: { $shared }
pack-removed = Набор удалил. Начатые с ним игры можно доиграть.
pack-added = Набор `{ $name }` готов! В нём { $entries ->
        [one] { $entries } запись
        [few] { $entries } записи
       *[other] { $entries } записей
    } и { $clues ->
        [one] { $clues } намёк
        [few] { $clues } намёка
       *[other] { $clues } намёков
    }, язык — `{ $language }`.
pack-any-letters = Файла со словами для ходов нет, так что приму любые буквы.
pack-examples = Глянь, всё верно?
pack-guesses = { $count ->
        [0] В игре по словарю ходить можно только словами из набора.
        [one] Для ходов приму ещё { $count } слово.
        [few] Для ходов приму ещё { $count } слова.
       *[other] Для ходов приму ещё { $count } слов.
    }
pack-skipped = Пропустил { $count ->
        [one] { $count } строку
        [few] { $count } строки
       *[other] { $count } строк
    } (№ { $lines }): { $reason }
pack-ranked = Игры с этим набором идут в рейтинг.
pack-unranked = Игры с этим набором — просто для души: для рейтинга нужно хотя бы { $least ->
        [one] { $least } слово
        [few] { $least } слова
       *[other] { $least } слов
    }.
pack-ask-reading = Этот список можно прочитать по-разному. Какой вариант верный? Пока не выберешь, ничего не сохраню.
pack-ask-sheet = В файле несколько листов. На каком твои слова? Пока не выберешь, ничего не сохраню.
pack-choice-without = Без строки { $line }
pack-page = В наборе `{ $name }` { $entries ->
        [one] { $entries } запись
        [few] { $entries } записи
       *[other] { $entries } записей
    }, язык — `{ $language }`:
pack-download = Держи набор `{ $name }`. Если хочешь, поправь его в редакторе таблиц и загрузи обратно через /packs add.
pack-download-alt = Таблица со словами и намёками набора
skip-title = похоже на заголовок или комментарий
skip-header = это шапка таблицы
skip-no-word = нет слова
skip-duplicate = в игре не отличить от одной из записей выше
skip-encoding = буквы потерялись или исказились (сохрани файл в UTF-8)
skip-markup = разметка, код или лишние знаки
skip-number = лишнее число рядом со словом
skip-joined-signs = письменность, которую мне не разложить по клеткам, как в хинди или тайском
skip-short = меньше 3 букв
skip-long = больше 40 символов
skip-foreign = есть буквы не из языка набора
skip-slur = есть оскорбление
skip-not-dictionary-word = имя собственное, притяжательная форма или больше 15 букв (из списков размером со словарь такое не беру)

## Files

file-not-text = Этот файл — { $format }. Сохрани список в .xlsx, CSV или обычным текстом, по слову в строке.
format-zip = документ или zip-архив
format-old-office = документ Excel или Word в старом формате
format-pdf = PDF
format-rich-text = текст в формате RTF
format-picture = картинка
format-xml = XML
format-web-page = веб-страница
format-code = исходный код
format-binary = повреждённый или вовсе не текстовый
file-too-large = Столько я не осилю: предел — 10 МиБ на файл и 20 МиБ на слова. Раздели или сократи список.
file-unpacks-too-large = В распакованном виде этот файл для меня слишком велик. Сохрани в CSV только сам список.
file-wrong-encoding = Я прочитал файл в кодировке { $encoding }, но буквы потерялись или исказились — например, в строке { $line }. Сохрани его в UTF-8 или .xlsx либо укажи язык в параметре `language`.
file-too-many-entries = Да тут больше миллиона записей! Раздели или сократи файл.
file-open-quote = В строке { $line } не закрыта кавычка. Закрой или убери её.
file-unclear = Этот файл можно прочитать по-разному: { $readings }. Поставь первой строкой `word` или `word,clue` с тем же разделителем, что в файле, а если это таблица, оставь в ней один лист.
file-broken-json = В этом JSON ошибка в строке { $line }. Поищи лишнюю или пропущенную запятую, кавычку или скобку.
file-unclear-json = Не пойму, где слово в строке { $line } этого JSON. Нужен массив слов или объектов с ключами `word` и `clue`.
file-empty = Файл пустой. Запиши по одному слову в строке.
file-nothing-playable = Я не нашёл в файле ничего для игры. Например, строку { $line } пропустил: { $reason }.
file-much-unplayable = Многое в файле для игры не годится, так что я не взял ничего. Например, строку { $line } пропустил: { $reason }.
file-too-many-letters = В файле больше 100 разных букв — столько на поле не поместится. В корейском, китайском и японском буквой считается каждый слог или иероглиф.
file-of-guesses = Что-то не так с файлом слов для ходов. { $cause }

## Refusals

refuse-no-game = Здесь сейчас нет игры. Выбери новую ниже или введи /hiddenword либо /hangman.
refuse-over = Эта игра уже закончилась.
refuse-ended = Эта игра уже закончилась, и вот чем:
refuse-replaced = Эта игра уже закончилась. Ответ: `{ $word }`.
refuse-open-now = А сейчас играем вот в эту:
refuse-expired = Время этой игры вышло. Ответ: `{ $word }`.
refuse-own-challenge = Хитро, но это же твоя загадка!
refuse-challenge-alone = Загадку должен кто-то отгадывать, так что попробуй на сервере. А здесь загадываю я!
refuse-cooldown = Не так быстро! На этом сервере между ходами и сообщениями нужна пауза. Продолжить можно будет <t:{ $until }:R>.
refuse-blocked = Модератор запретил тебе здесь играть. Если это похоже на ошибку, напиши ему.
refuse-too-soon-to-give-up = Пока сдаться может только тот, кто начал игру, или модератор. Остальные смогут через { $minutes } мин, если никто не сделает ход.
refuse-clue-not-here = В такой игре намёков нет.
refuse-clue-guess-first = Сначала сделай ход! Намёки — для тех, кто играет.
refuse-no-clue = Намёки у меня кончились. Осталось совсем чуть-чуть!
refuse-clue-too-soon = Ещё { $count ->
        [1] один ход
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    } — и можно будет попросить намёк.
refuse-had-clues = В этой игре я уже дал тебе { $count ->
        [one] { $count } намёк
        [few] { $count } намёка
       *[other] { $count } намёков
    }. Следующий может попросить кто-нибудь другой.
refuse-not-letters = Только буквы, пожалуйста: без пробелов, цифр и знаков.
refuse-foreign-letter = Буквы { $letter } нет в алфавите этой игры. Попробуй другую.
refuse-slur = Такому слову здесь не место. Попробуй другое.
refuse-obscene = Давай без грубостей! Попробуй что-нибудь другое.
refuse-wrong-length = Мне нужно слово из { $expected ->
        [one] { $expected } буквы
        [few] { $expected } букв
       *[other] { $expected } букв
    }, а тут { $got }. Попробуй ещё!
refuse-two-for-one = Ä, Ö, Ü и ß пишутся одной буквой, а не как AE, OE, UE и SS. На телефоне удерживай A, O, U или S.
refuse-one-letter = По одной букве! А если знаешь слово, введи /solve.
refuse-repeated = { $guess } уже пробовали: { $hint }. Давай что-нибудь новенькое!
refuse-repeated-hit = { $guess } уже пробовали, и удачно: `{ $mask }`. Давай что-нибудь новенькое!
refuse-repeated-miss = { $guess } уже пробовали, и мимо: `{ $mask }`. Давай что-нибудь новенькое!
refuse-not-listed = Я не знаю слова { $guess }. Проверь, нет ли опечатки, или попробуй другое.
refuse-too-many-accepted = На этом сервере уже { $most } принятых слов, больше нельзя. Сначала убери одно в /settings show.
refuse-must-keep = Сложный режим! На { $position }-м месте должна остаться буква { $letter }.
refuse-must-use = Сложный режим! Используй букву { $times ->
        [1] { $letter }
        [one] { $letter } { $times } раз
        [few] { $letter } { $times } раза
       *[other] { $letter } { $times } раз
    }.
refuse-held = Кто-то успел сделать ход раньше тебя, так что **{ $guess }** я пока придержал. Вот что изменилось:
refuse-occupied = Здесь уже идёт игра. Присоединяйся или закончи её через /giveup.
refuse-length = Выбери длину от { $least } до { $most }.
refuse-tries = Выбери число попыток от { $least } до { $most }.
refuse-boards = Выбери 1, 2 или 4 поля.
refuse-boards-hard = Сложный режим — только для одного поля: в одном ходе не учесть подсказки со всех сразу. Убери `hard` или `boards`.
refuse-boards-evil = Коварное слово — только для одного поля. Убери `evil` или `boards`.
refuse-boards-hangman = В «Виселице» поле только одно. Убери `boards` или выбери другую игру.
refuse-too-few-for-boards = В этом наборе не хватает свободных слов одной длины на { $count } поля. Попробуй меньше полей, другой набор или другую длину.
refuse-no-such-pack = Не нахожу такого набора. Выбери из списка, который появляется при вводе.
refuse-no-such-length = В этом наборе нет слов такой длины. { $count ->
        [0] Не указывай длину.
        [1] Не указывай длину или выбери { $last }.
       *[other] Не указывай длину либо выбери { $others } или { $last }.
    }
refuse-only-phrases = В этом наборе одни фразы, так что попробуй его в /hangman.
refuse-words-in-race = Все эти слова заняты в гонке в <#{ $channel }>, и до её конца они секрет. Попробуй другой набор или длину.
refuse-only-race = Игры здесь нет, зато идёт гонка! Жми **Играть**, чтобы присоединиться, или начни ещё и игру через /hiddenword.
refuse-race-words = В гонке может быть от { $least } до { $most ->
        [one] { $most } слова
        [few] { $most } слов
       *[other] { $most } слов
    }.
refuse-race-minutes = Гонка может идти от { $least } до { $most ->
        [one] { $most } минуты
        [few] { $most } минут
       *[other] { $most } минут
    }.
refuse-race-pack-too-small = Для такой игры и длины в наборе всего { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[other] { $count } слов
    }, а в гонке они не повторяются. Уменьши `words` или попробуй другой набор.
refuse-race-words-in-play = { $count ->
        [0] Все слова этого набора
        [one] Сейчас в этом наборе свободно только { $count } слово. Остальные
        [few] Сейчас в этом наборе свободно только { $count } слова. Остальные
       *[other] Сейчас в этом наборе свободно только { $count } слов. Остальные
    } я держу в секрете для другой гонки или слова дня. Попробуй, когда они освободятся, или выбери другой набор.
refuse-race-words-in-play-where = Та гонка идёт в <#{ $channel }>.
refuse-race-unknown = Не нахожу такой гонки. Начни новую через /race.
refuse-race-over = Эта гонка уже закончилась, и вот чем:
refuse-race-full = Мест нет: в гонке уже { $most ->
        [one] { $most } игрок
        [few] { $most } игрока
       *[other] { $most } игроков
    }! Начни ещё одну через /race в другом канале.
refuse-race-erased = Для тебя эта гонка началась ещё до удаления данных, так что вернуться в неё не выйдет. Увидимся в следующей!
refuse-race-not-yours-to-end = Завершить гонку досрочно может только её организатор или модератор.
refuse-race-not-yours-to-see = Полные результаты видят организатор гонки и те, у кого есть право «Управлять сервером». А кто на каком месте, видно на табло.
refuse-nothing-to-practise = В этой гонке у тебя нет неотгаданных слов, так что тренироваться не на чем.
refuse-review-during-race = Без спойлеров! В <#{ $channel }> идёт гонка с этим набором. Возвращайся, когда дойдёшь в ней до финиша или она закончится.
refuse-challenge-length = Загадай слово от 3 до 15 букв. Для «Виселицы» подойдёт и фраза до 40 символов.
refuse-challenge-alphabet = Эти буквы мне на поле не выложить. Пиши одним алфавитом. Слоговое письмо, как в хинди или корейском, не подойдёт.
refuse-clue-length = Уложи намёк в { $most ->
        [one] { $most } символ
        [few] { $most } символа
       *[other] { $most } символов
    }.
refuse-clue-holds-word = Такой намёк выдаёт слово! Перепиши или убери его.
refuse-erased-board = Сегодняшнее слово было сыграно ещё до удаления твоих данных. Новое будет в полночь!
refuse-mode-is-fixed = Сложный режим переключается только до первого хода. Продолжай через /daily, а завтра выберешь заново.
refuse-nothing-to-share = Делиться пока нечем! Сначала доиграй слово дня: /daily.
refuse-no-nudges = Мне здесь некуда присылать напоминания. Администратор может выбрать канал для итогов дня в /settings show.
refuse-average-of-other-game = Среднее я считаю только для слова дня. Чтобы его увидеть, не указывай `game`.
refuse-nothing-to-review = Разбирать пока нечего! Доиграй здесь игру, а потом загляни в /coach.
refuse-not-manager = Тут нужен кто-то с правом «Управлять сервером». Позови на помощь!
refuse-server-setting = Эта настройка только для серверов. Здесь можно поменять `language`, `timezone` и `board`.
refuse-not-moderator = Тут нужен кто-то с правом «Управлять сообщениями».
refuse-may-not-block = Блокировка действует на весь сервер, поэтому нужно право «Отправлять участников подумать о своём поведении», «Выгонять участников», «Банить участников» или «Управлять сервером». Попроси того, у кого есть одно из них.
refuse-own-block = Без права «Управлять сервером» себя разблокировать нельзя. Попроси другого модератора.
refuse-nothing-to-cancel = В этом канале нет игры, так что введи команду там, где она идёт. Чтобы остановить гонку, нажми **Завершить** на её табло.
refuse-cooldown-range = Выбери паузу от { $least } до { $most ->
        [one] { $most } секунды
        [few] { $most } секунд
       *[other] { $most } секунд
    }.
refuse-unknown-zone = Не нахожу такого часового пояса. Попробуй свою страну или крупный город поблизости.
refuse-cannot-post = Я не могу писать в этот канал: { $problem }. Ничего не изменилось.
refuse-daily-phrases = В этом наборе одни фразы, а для слова дня нужны отдельные слова. Ничего не изменилось.
refuse-cannot-give = Я не могу выдавать эту роль чемпиону. { $problem } Ничего не изменилось.
refuse-cannot-create = Не получилось создать роль. { $problem }
refuse-not-yours-to-create = Чтобы создать роль, нужно право «Управлять ролями». Попроси того, у кого оно есть.
refuse-not-yours-to-give = Выбрать можно только роль, которую можешь выдать и ты: для этого нужны право «Управлять ролями» и своя роль повыше. Выбери роль пониже или попроси владельца сервера. Ничего не изменилось.
refuse-ping-everyone = Всех сразу я никогда не зову! Выбери роль для тех, кому это интересно. Ничего не изменилось.
refuse-missing-permissions = Чтобы запускать здесь игры, мне нужны права: { $permissions }. Дай их моей роли: Настроить канал → Права доступа (для ветки — в её канале), а затем попробуй снова.
refuse-autoplay-minutes = Выбери перерыв между играми от { $least } до { $most ->
        [one] { $most } минуты
        [few] { $most } минут
       *[other] { $most } минут
    }.
refuse-autoplay-stopped = Не получилось запустить игры: { $problem }.
refuse-autoplay-not-running = В том канале автоигра не включена. Где она работает, покажет /settings show.
refuse-pack-name = Дай набору приличное название: до 32 символов, только буквы, цифры и дефисы.
refuse-pack-name-taken = Так уже называется один из моих наборов. Выбери другое название.
refuse-too-many-packs = Это предел: { $most ->
        [one] { $most } набор
        [few] { $most } набора
       *[other] { $most } наборов
    } на сервер. Удали один или замени его, указав то же название.
refuse-server-packs-full = Так наборы сервера займут больше { $most } МиБ. Освободи место через /packs remove или попробуй список покороче. Ничего не изменилось.
refuse-bot-packs-full = У меня кончилось место: на наборы всех серверов есть только { $most } МиБ. Освободи немного через /packs remove, попробуй список покороче или напиши моему владельцу. Ничего не изменилось.
refuse-download = Я не смог скачать файл из Discord, так что ничего не изменилось. Прикрепи его ещё раз.
refuse-upload-lapsed = Это уже неактуально: прошло много времени или набор успели обновить. Я ничего не менял. Начни заново через /packs add.
refuse-too-long-to-edit = Этот набор не поместится в форму. Скачай его, поправь файл и загрузи обратно через /packs add.
refuse-file = { $cause } Ничего не изменилось.
refuse-not-own-pack = Среди собственных наборов сервера такого нет. Их покажет /packs list.
refuse-unknown = Хм, такого я не знаю. Может, меня только что обновили: попробуй ещё раз или загляни в /help.

## When an answer is late

answer-busy = У меня тут завал! Ничего не потерялось, просто попробуй чуть позже.
answer-failed = Ой, у меня что-то пошло не так. Проверь /board и попробуй ещё раз.
answer-form-too-late = Извини, не успел открыть. Попробуй ещё раз!
answer-kept-private = Это видишь только ты: здесь между сообщениями нужна пауза. Поделиться можно будет <t:{ $until }:R>.
answer-was-lost = Мой ответ на твой прошлый ход потерялся. Вот он:
answer-done = Готово.
answer-blocked = Всё получилось, но Автомод заблокировал мой ответ.

## The terminal

terminal-word-game-prompt = Введи слово или /help.
terminal-hangman-prompt = Введи букву, /solve СЛОВО или /help.
terminal-help =
    /board — показать всё поле.
    /solve СЛОВО — назвать всё слово в «Виселице».
    /clue — получить намёк после трёх ходов.
    /giveup — закончить игру и узнать слово.
    /quit — выйти.
terminal-again = Сыграем ещё? Нажми Enter, чтобы начать, или введи /quit, чтобы выйти.
terminal-won = Отгадано { $guesses ->
        [1] с первого же хода
        [one] за { $guesses } ход
        [few] за { $guesses } хода
       *[other] за { $guesses } ходов
    }.
terminal-board-solved = Слово на поле { $number } отгадано!
terminal-given-up = Может, в другой раз!
terminal-word-defined = Ответ: { $word } — { $definition }.
terminal-input-ended = Ввод закончился раньше игры.
terminal-hint-not-letters = И в слове, и в ходе должны быть только буквы.
terminal-hint-lengths = В слове { $expected ->
        [one] { $expected } буква
        [few] { $expected } буквы
       *[other] { $expected } букв
    }, а введено { $got }.
terminal-guess-refused = Ход { $number }: { $cause }
terminal-file-refused = Не могу использовать { $path }: { $cause }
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

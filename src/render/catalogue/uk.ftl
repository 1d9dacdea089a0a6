### Every sentence that a player reads, in Ukrainian. Translated by a model; en.ftl has the notes.

## Names

rules-classic = класика
rules-counted = за словником
difficulty-easy = легко
difficulty-medium = середньо
difficulty-hard = складно
board-style-picture = картинка
board-style-text = текст
category-daily = Слово дня
category-classic = Класика
category-counted = За словником
category-hangman = Шибениця
category-two-boards = Два поля
category-four-boards = Чотири поля
period-today = сьогодні
period-week = цей тиждень
period-last-week = минулий тиждень
period-month = цей місяць
period-all = увесь час
ranking-points = бали
ranking-average = середня кількість спроб у слові дня
someone = хтось
date = { $day } { $month ->
        [1] січ.
        [2] лют.
        [3] бер.
        [4] квіт.
        [5] трав.
        [6] черв.
        [7] лип.
        [8] серп.
        [9] вер.
        [10] жовт.
        [11] лист.
       *[12] груд.
    } { $year }

## Commands and their options

command-hiddenword = Почати гру в слова
command-hiddenword-rules = Будь-які літери чи справжні слова й шість спроб
command-hiddenword-length = Скільки літер (типово 5)
command-hiddenword-tries = Скільки буде спроб
command-hangman = Зіграти в Шибеницю
command-hangman-difficulty = легко: 5 простих літер. середньо: 7. складно: 9 каверзних і на одне життя менше
command-challenge = Загадати іншим своє слово
command-challenge-game = У яку гру вони гратимуть
command-challenge-tries = Скільки в них буде спроб, а в Шибениці — життів
command-guess = Зробити спробу
command-guess-word = Слово, а в Шибениці — одна літера
command-solve = Назвати все слово в Шибениці (помилка коштує життя)
command-solve-word = Слово або фраза
command-board = Знову показати гру
command-giveup = Завершити гру й побачити слово
command-daily = Відгадати слово дня. Інші побачать твій результат і кольори клітинок, але не літери
command-daily-word = Твоя спроба
command-daily-hard = Кожна спроба має враховувати підказки (обери до початку гри)
command-race = Перегони з друзями: слова однакові, поля різні
command-race-words = Скільки слів, а якщо полів кілька — скільки раундів (типово 1)
command-race-minutes = Скільки хвилин на все (типово 5; доба — 1440, тиждень — 10080)
command-stats = Глянути на перемоги, серії та бали
command-stats-player = Чия статистика (типово твоя)
command-leaderboard = Глянути, хто попереду
command-leaderboard-period = За який час (типово цей тиждень)
command-leaderboard-page = Яка сторінка (типово перша десятка)
command-leaderboard-by = Бали (типово) чи середня кількість спроб у слові дня (за весь час, якщо не обрати період)
command-coach = Поради щодо останньої гри, лише для тебе
command-coach-game = Яка гра (типово остання)
command-privacy = Отримати або видалити свої дані
command-privacy-export = Отримати файл з усім, що я про тебе знаю
command-privacy-delete = Видалити свої дані
command-settings = Налаштувати мене
command-settings-show = Переглянути налаштування й змінити їх кнопками
command-settings-set = Змінити налаштування командою
command-settings-set-clear = Скинути налаштування до типового
command-autoplay = Дозволити мені самому починати тут ігри
command-autoplay-start = Почати тут гру зараз і додавати нові, поки є охочі
command-autoplay-start-every = Скільки хвилин між іграми (типово 60; 0 — без перерви)
command-autoplay-start-ping = Яку роль кликати на нові ігри, щонайбільше раз на годину
command-autoplay-stop = Більше не починати ігор у цьому каналі
command-packs = Набори слів цього сервера
command-packs-add = Додати свій набір слів або замінити наявний
command-packs-add-name = Як його назвати
command-packs-add-file = Таблиця, CSV або текстовий файл (пропусти, якщо хочеш вставити список текстом)
command-packs-add-guesses = Які ще слова приймати як спроби (типово будь-які літери)
command-packs-add-language = Визначає абетку й діакритику (типово здогадаюся сам)
command-packs-list = Глянути, з якими наборами тут можна грати
command-packs-show = Переглянути, змінити або завантажити набір
command-packs-remove = Видалити один із наборів сервера
option-which-pack = Який саме
command-moderate = Вгамувати порушників або очистити рейтинг
command-moderate-cancel = Прибрати гру з цього каналу, не показуючи слова
command-moderate-block = Заборонити комусь грати й писати через мене
command-moderate-unblock = Зняти блокування й знову пустити до гри
command-moderate-player = Кого саме
command-moderate-reset = Обнулити чийсь рейтинг або почати новий сезон для всіх
command-moderate-reset-player = Чий рейтинг (типово всіх)
command-help = Як грати
option-game = Яка гра
option-hard = Кожна спроба має враховувати підказки
option-pack = Тема або набір слів
option-evil = Слово весь час вислизає, але підказки не брешуть
option-boards = Скільки слів відгадувати водночас, кожне на своєму полі (типово 1)
option-category = Лише ця гра
choice-classic = Будь-які літери, спроби без обмежень (класика)
choice-counted = Справжні слова, шість спроб (за словником)
choice-hangman = Шибениця, по одній літері
choice-daily = Слово дня
choice-review-channel = Остання гра в цьому каналі
choice-review-daily = Моє останнє слово дня

## Buttons and menus

button-play-hiddenword = Грати в HiddenWord
button-play-hangman = Грати в Шибеницю
button-daily = Слово дня
button-play-daily = До слова дня
button-guess = Відгадати
button-solve = Назвати слово
button-try-again = Спробувати ще
button-accept-word = Прийняти це слово
button-play-word = Зіграти його
button-send-anyway = Усе одно надіслати
button-change-guess = Змінити
button-send-to-daily = Для слова дня
button-send-to-race = Для перегонів
button-send-to-practice = Для тренування
button-send-to-channel = Для каналу
button-how-to-play = Як грати
button-clue = Натяк
button-give-up = Здатися
button-confirm-give-up = Так, здаюся
button-share = Поділитися
button-remind-me = Нагадуй мені
button-stop-reminding = Не нагадуй
button-todays-scores = Результати за сьогодні
button-review = Розбір
button-review-daily = Розбір слова дня
button-share-score = Поділитися оцінкою
button-play-again = Зіграти ще
button-new-challenge = Нова загадка
button-easy = Легко
button-medium = Середньо
button-hard = Складно
button-earlier-guesses = Попередні спроби
button-later-guesses = Наступні спроби
button-play-pack = Зіграти
button-play-pack-as-hangman = Зіграти в Шибеницю
button-swap-pack = Слова й натяки — навпаки
button-skipped-lines = Пропущені рядки
button-show-pack = Показати весь набір
button-edit-pack = Змінити
button-download-pack = Завантажити
button-practise = Потренуватися
button-confirm-delete = Так, видалити мої дані
button-previous-page = Попередня
button-next-page = Наступна
button-last-week = Рейтинг минулого тижня
button-block = Заблокувати
button-confirm-reset = Так, обнулити рейтинг
button-confirm-season = Так, почати новий сезон
button-hard-mode = Увімкнути складний режим
button-normal-mode = Вимкнути складний режим
button-play-race = Грати
button-end-race = Завершити
button-race-results = Результати
button-rematch = Реванш
button-switch-language = Грати українською
button-set-up = Налаштувати
button-settings = Налаштування
button-points = Бали
button-commands = Команди
button-use-channel = Обрати цей канал
button-undo = Скасувати
button-create-role = Створити роль
button-turn-off = Вимкнути
button-use-default = Повернути типове
button-back = Назад
menu-language = Обери мову…
menu-settings = Змінити щось інше…
menu-remove-word = Прибрати слово…
menu-choose = Обери…
menu-channel = Обери канал…
menu-role = Обери роль…
menu-start-autoplay = Почати ігри в каналі…
menu-stop-autoplay = Зупинити ігри в каналі…
menu-autoplay-every = Як часто в цьому каналі…
menu-zones = Обери часовий пояс…
menu-race-words = Розібрати слово з тренером…
menu-pack-language = Не та мова? Обери потрібну…
choice-other-language = Інша мова
menu-letters = Обери літеру: від { $first } до { $last }

## The menu of things to play

menu-play = У що ще зіграти…
play-classic = Будь-які літери
play-classic-about = Пиши що хочеш і скільки хочеш
play-counted = Шість спроб
play-counted-about = Лише справжні слова
play-hard = Шість спроб, складний режим
play-hard-about = Кожна спроба має враховувати підказки
play-long = Довше слово
play-long-about = Сім літер за шість спроб
play-two-boards = Два слова водночас
play-two-boards-about = Сім спроб, і кожна — одразу на обох полях
play-four-boards = Чотири слова водночас
play-four-boards-about = Дев’ять спроб, і кожна — одразу на чотирьох полях
play-hangman = Шибениця
play-hangman-about = По одній літері
play-daily = Слово дня
play-daily-about = Одне слово на день, на твоєму власному полі
play-race = Перегони
play-race-about = Одне слово, п’ять хвилин, у кожного своє поле
play-evil = Підступне слово
play-evil-about = Весь час змінюється, щоб вислизнути
play-evil-hangman = Підступна Шибениця
play-evil-hangman-about = Слово тікає від твоїх літер, тож життів більше
play-challenge = Загадка для каналу
play-challenge-about = Загадай своє слово
play-challenge-hangman = Загадка в Шибениці
play-challenge-hangman-about = Загадай слово або фразу
play-packs = Усі набори слів
play-packs-about = Обери тему, мову або власний набір
menu-packs = З якими словами граємо?
menu-packs-hiddenword = HiddenWord із набором…
menu-packs-hangman = Шибениця з набором…

## Forms

form-guess = Твоя спроба: { $known }
form-daily = Слово дня: { $known }
form-found = Є { $letters }
form-ruled-out = Немає { $letters }
form-solve = Назви слово (помилка коштує життя)
form-challenge = Загадай слово
form-challenge-word = Слово від { $least } до { $most } { $most ->
        [one] літери
        [few] літер
       *[other] літер
    }
form-challenge-phrase = Слово або фраза (до { $most } { $most ->
        [one] символу
        [few] символів
       *[other] символів
    })
form-challenge-clue = Натяк (необов’язково)
form-pack-list = По слову в рядку або слово = натяк
example-pack-list = видра = плаває і їсть рибу
    чапля = довгоногий птах
form-zone = Твоє місто або країна
form-zone-example = Київ, Польща, UTC+2

## Around a board

title-hiddenword = HiddenWord
title-hangman = Шибениця
title-daily = Слово дня · { $date }
title-race-word = { $words ->
        [1] Перегони
       *[other] Перегони · слово { $number } з { $words }
    }
title-race-round = { $rounds ->
        [1] Перегони
       *[other] Перегони · раунд { $number } з { $rounds }
    }
title-boards = { $count } поля
title-practice = Тренування
title-hard = складний режим
title-evil = підступне слово
word-length = { $count ->
        [one] { $count } літера
        [few] { $count } літери
       *[other] { $count } літер
    }
legend = Літера: на місці · `+` є в слові · `*` немає
legend-shapes = 🟦 на місці · 🟠 `+` є в слові · `*` немає
legend-hangman = Кожен промах коштує життя.
rule-classic = Бачиш літеру — вона на своєму місці, `+` — вона є десь у слові, `*` — її там немає. Якщо літера повторюється, я позначаю її щоразу.
rule-counted = Бачиш літеру — вона на своєму місці, `+` — її місце деінде, `*` — її у слові немає. Якщо літера повторюється, я позначаю її лише стільки разів, скільки вона є у слові.
rule-shapes = На картинці квадрат 🟦 — це літера на місці, коло 🟠 — це `+`, а без фігури — `*`.
rule-hangman = Називай по одній літері. Промах коштує життя, хибне слово — теж.
note-evil = 😈 Я весь час підміняю слово, щоб воно вислизало, але мої підказки не брешуть.
note-hard = Складний режим: лишай відгадані літери на місцях і використовуй усі знайдені.
note-any-letters = У цій грі згодяться будь-які літери.
note-boards = Загадано { $count } слова, і кожна спроба йде одразу на всі поля.
board-pack = Набір: { $name }
pack-theme = Тема: { $name }
theme-animals = тварини
theme-food = їжа
theme-home = дім
theme-music = музика
theme-nature = природа
theme-science = наука
theme-sports = спорт
theme-travel = подорожі
board-clue = Натяк: { $clue }
board-solved = ✅ **{ $word }** — відгадує { $player }
clue-asked = 💡 { $player } просить натяк: { $clue }
clue-letter = літера №{ $position } — { $letter }
clue-cost = **Натяк** допоможе всім, але тобі коштуватиме половини балів за цю гру.
board-challenger = загадує { $player }
board-replaced-expired = Минулу гру так ніхто й не дограв. Відповідь — { $word }.
tries-left = Ще { $count ->
        [one] { $count } спроба
        [few] { $count } спроби
       *[other] { $count } спроб
    }
lives-left = Ще { $count ->
        [one] { $count } життя
        [few] { $count } життя
       *[other] { $count } життів
    }
move-guess = { $player } пробує **{ $guess }**: { $hint }
move-hit = { $player } називає **{ $guess }** і влучає: { $mask }
move-miss = { $player } називає **{ $guess }** і не влучає: { $mask }
ask-give-up = Здаєшся? Тоді я покажу відповідь, і гра завершиться для всіх.
ask-give-up-alone = Здаєшся? Тоді я покажу відповідь.
ask-daily-or-channel = **{ $guess }** — це для твого слова дня чи для каналу, де побачать усі?
ask-daily-or-game = **{ $guess }** — це для твого слова дня чи для іншої гри?
ask-daily = У каналі гри немає, зате твоє слово дня ще чекає. Спробувати **{ $guess }** там?
ask-race-or-channel = **{ $guess }** — це для твоїх перегонів чи для каналу, де побачать усі?
ask-race = Гра в каналі щойно завершилася, а твої перегони ще тривають. Спробувати **{ $guess }** там?
ask-race-or-daily = **{ $guess }** — це для перегонів чи для слова дня?
ask-which-board = Де спробувати **{ $guess }**?
ask-give-up-race-word = Здаєшся в цьому раунді? Усе невідгадане таким і лишиться: повернутися не вийде.
cheer-fluke = 🍀 Та ну! Хіба ж так буває?
cheer-quick = ⚡ Раз-два — і готово!
cheer-last-chance = 😅 Хух, в останню мить!
cheer-long = 💪 Оце був міцний горішок!
cheer-first = 🎉 Оце клас!
cheer-second = 🎯 Просто в ціль!
cheer-third = 🙌 Є! Ось воно!
ending-won = { $player } відгадує слово { $guesses ->
        [1] з першої ж спроби
        [one] за { $guesses } спробу
        [few] за { $guesses } спроби
       *[other] за { $guesses } спроб
    }.
ending-won-boards = { $boards ->
        [2] Обидва слова
       *[other] Усі { $boards } слова
    } відгадано за { $guesses ->
        [one] { $guesses } спробу
        [few] { $guesses } спроби
       *[other] { $guesses } спроб
    }.
ending-near-miss = Ех, ще б трішечки!
ending-out-of-tries = Спроби скінчилися! Непросте трапилося слово.
ending-out-of-lives = Життів більше немає! Це слово таки з характером.
ending-given-up = { $player } піднімає білий прапор.
ending-expired = Час цієї гри сплив.
ending-word = Відповідь — { $word }.
ending-words = Відповіді — { $words }.
ending-look-up = { $word } у Вікісловнику
ending-points = Бали: { $credits }
ending-points-unranked = Бали (просто для розваги): { $credits }
ending-limit = { $players } уже { $count ->
        [1] має
       *[other] мають
    } максимум рейтингових балів на сьогодні: { $most }. Слово дня однаково зарахується!
ending-setter = Це загадка від { $player }.
ending-cancelled = Цю гру скасував модератор.

## Labels in a text board

text-board-left = Решта
text-board-found = Є
text-board-missed = Немає
text-board-wrong-word = Не

## Words drawn in pictures, where there is little room

picture-won = Відгадано за { $guesses }!
picture-out-of-tries = Спроби скінчилися
picture-out-of-lives = Життя скінчилися
picture-given-up = Здалися
picture-expired = Час сплив
picture-next-guess = Спроба { $number }
picture-guesses-shown = Спроби { $first }–{ $last }
picture-missed = Промахи
picture-played = зіграно
picture-solved = відгадано
picture-wins = перемоги
picture-streak = серія
picture-best-streak = рекорд
picture-points = бали
picture-guesses-needed = спроб до відгадки
picture-none-solved = Перша відгадка ще попереду!
picture-race = { $words ->
        [1] Перегони
        [one] Перегони · { $words } слово
        [few] Перегони · { $words } слова
       *[other] Перегони · { $words } слів
    }
picture-race-over = Підсумки
picture-no-racers = Стартуй раніше за всіх!
picture-other-racers = Ще { $count }, за відгаданими словами
picture-other-boards = і ще { $count }
picture-racer = Гравець

## A board's picture, for a screen reader

alt-solved = Відгадано. Відповідь — { $word }.
alt-not-solved = Не відгадано. Відповідь — { $word }.
alt-progress = Поки що відомо: { $known }.
alt-untried = Решта літер: { $letters }.
alt-board = Поле { $number }.
alt-board-solved = Поле { $number }: { $word }, відгадує { $name }.
alt-letters-elsewhere = В іншому місці: { $letters }.
alt-letters-absent = Немає у слові: { $letters }.
alt-blank = пропуск
alt-space = пробіл
alt-missed = Промахи: { $letters }.
alt-figure = Намальовано частин чоловічка: { $parts } з { $all }.
alt-guess = Спроба { $number }, { $guess }: { $marks }.
alt-in-place = { $letter } на місці
alt-elsewhere = { $letter } в іншому місці
alt-absent = { $letter } немає
alt-right = правильно
alt-miss = промах
alt-hit = влучання на { $count ->
        [1] позиції
       *[other] позиціях
    } { $positions }
alt-letter-at = { $letter } на позиції { $position }
alt-racer = Місце { $place }, { $name }: відгадано { $solved } з { $words }.
alt-racer-marks = Остання спроба: { $in_place } на місці, { $elsewhere } в іншому місці.
alt-card-solved = { $name }: відгадано з { $guesses }-ї спроби. Літер на місці в кожній спробі: { $counts }.
alt-card-missed = { $name }: не відгадано. Літер на місці в кожній спробі: { $counts }.

## The daily word

daily-streak = 🔥 { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[other] { $days } днів
    } поспіль! Твій рекорд — { $best }.
daily-no-streak = Відгадай наступне — і почнеш серію.
daily-next = Наступне слово { $when }.
daily-next-is-out = Наступне слово вже чекає: /daily
daily-who-sees = Усі на сервері побачать твоє ім’я, результат і кольори клітинок, але не літери.
daily-first = Ти на фініші раніше за всіх!
daily-place = Поки що в тебе **{ $place } місце** з { $players }:
milestone-week = 🎉 7 днів поспіль!
milestone-month = 🌟 30 днів поспіль!
milestone-hundred = 💯 100 днів поспіль!
milestone-year = 🏆 365 днів поспіль, цілий рік!
freeze-earned = Сім днів поспіль — тримай заморозку! Вона врятує серію, якщо пропустиш день.
freeze-used = { $count ->
        [1] День пропущено, але заморозка врятувала твою серію.
        [one] Пропущено { $count } день, але заморозки врятували твою серію.
        [few] Пропущено { $count } дні, але заморозки врятували твою серію.
       *[other] Пропущено { $count } днів, але заморозки врятували твою серію.
    }
freeze-ran-out = { $count ->
        [1] Заморозки вистачило на один пропущений день, а далі серія урвалася.
        [one] Заморозок вистачило на { $count } пропущений день, а далі серія урвалася.
        [few] Заморозок вистачило на { $count } пропущені дні, а далі серія урвалася.
       *[other] Заморозок вистачило на { $count } пропущених днів, а далі серія урвалася.
    }
freezes-left = { $count ->
        [0] Заморозок не лишилося.
        [one] У запасі { $count } заморозка.
        [few] У запасі { $count } заморозки.
       *[other] У запасі { $count } заморозок.
    }
nudge-on = 🔔 Кликатиму тебе ввечері в { $channel }, якщо доти не дограєш слово дня. Зникнеш на { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[other] { $days } днів
    } — перестану.
nudge-off = 🔕 Гаразд, більше не нагадуватиму.
nudge = ⏰ Слово дня ще чекає! { $players }
card-no-streak = Відгадайте слово — і почнемо серію сервера!
card-empty = Результатів немає.
card-blocked = AutoMod заблокував сьогоднішні результати, але грати можна.
recap-title = **Слово дня за { $date }:** { $word } · { $players ->
        [one] { $players } гравець
        [few] { $players } гравці
       *[other] { $players } гравців
    }
recap-streak = 🔥 Сервер тримає серію вже { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[other] { $days } днів
    }! Рекорд — { $best }.
recap-no-streak = Це слово не далося нікому. Відгадайте сьогоднішнє — і почнемо серію!
recap-best = 👑 Найкращий результат дня: { $score } { $players }
recap-notice = Надсилатиму сюди результати слова дня, щойно хтось дограє, після півночі — саме слово, а щопонеділка — трійку найкращих за тиждень.
reminder = { $role } Свіженьке слово на { $date }! Хто відгадає найпершим?
week-title = **Трійка найкращих за тиждень від { $date }**
week-place = { $place ->
        [1] 🥇
        [2] 🥈
       *[3] 🥉
    } { $players } · { $points }
players = { $count ->
        [one] { $count } гравець
        [few] { $count } гравці
       *[other] { $count } гравців
    }
players-and-others = { $players } і ще { $count }

## Races

race-title = Перегони · { $words ->
        [one] { $words } слово
        [few] { $words } слова
       *[other] { $words } слів
    }
race-ends = фініш { $when }
race-over = завершено
race-invitation = { $words ->
        [1] Тисни **Грати** — і матимеш поле, яке бачиш лише ти. Перемагає той, у кого менше спроб, а далі вирішує швидкість. Час рахую від твого старту.
       *[other] Тисни **Грати** — і матимеш поле, яке бачиш лише ти. Перемагає той, хто відгадає більше слів, далі — у кого на них менше спроб, а тоді вирішує швидкість. Час рахую від твого старту.
    }
race-notice = { $starter } (влаштовує ці перегони) та адміни можуть завантажити твій результат, кількість спроб і час для кожного слова.
race-notice-no-starter = Адміни можуть завантажити твій результат, кількість спроб і час для кожного слова.
race-guesses = { $count ->
        [one] { $count } спроба
        [few] { $count } спроби
       *[other] { $count } спроб
    }
race-others = …і ще { $count }
race-moved = Табло переїхало нижче.
race-won = 🏆 Перемагає { $player }!
race-tied = 🏆 Нічия!
race-nobody-solved = Цього разу перемогли слова!
race-nobody-played = Цього разу охочих не знайшлося.
race-words = { $count ->
        [1] Відповідь — { $words }.
       *[other] Відповіді: { $words }
    }
race-blocked = AutoMod заблокував табло цих перегонів, але кнопки працюють.
race-cannot-post = ⚠️ Мені тут потрібні дозволи «Переглядати канал» і «Надсилати повідомлення», інакше табло може завмерти, а підсумків я не надішлю. Кнопки однаково працюватимуть.
race-already-open = Тут уже тривають перегони. Долучайся або почни нові, коли ці завершаться.
race-ended = Фініш! За мить надішлю підсумки.
race-board-ends = Фініш { $when }. Поле загубилося? Кнопка **Грати** його поверне.
board-out-of-date = Те поле застаріло, тож твій хід я не зарахував. Ось свіже:
race-finished = 🏁 Ти на фініші: **{ $score }**. Глянь на табло, як там інші.
race-own-place = У тебе **{ $place } місце** з { $players }: { $score }
race-not-joined = Тебе не було в цих перегонах, тож нема чого розбирати.
race-practise-later = Після перегонів повертайся сюди: потренуєшся на словах, які не вдалося відгадати.
practice-finished = 💪 Оце й усі слова, які не далися в перегонах. Ще разок?
race-results = Ось як усі впоралися, слово за словом:
race-results-so-far = Ось як у всіх справи. Самі слова покажу після перегонів.
race-most-missed = Найчастіше не відгадували: { $words }
race-results-alt = Таблиця з результатами перегонів
file-not-attached = Не вдалося прикріпити файл. Попроси адміна дозволити мені прикріплювати тут файли.

## The spreadsheet of a race's results

column-player = Гравець
column-discord-id = Discord ID
column-place = Місце
column-word-number = Номер слова
column-word = Слово
column-clue = Натяк
column-solved = Відгадано
column-guesses = Спроби
column-seconds = Секунди
cell-yes = так
cell-no = ні

## Statistics and the leaderboard

points = { $count ->
        [one] { $count } бал
        [few] { $count } бали
       *[other] { $count } балів
    }
wins = { $count ->
        [one] { $count } перемога
        [few] { $count } перемоги
       *[other] { $count } перемог
    }
stats-title = Статистика: { $player }
stats-titles = 🏆 { $count ->
        [1] Титул чемпіона за тиждень від { $date }
        [one] { $count } титул чемпіона тижня, останній — за тиждень від { $date }
        [few] { $count } титули чемпіона тижня, останній — за тиждень від { $date }
       *[other] { $count } титулів чемпіона тижня, останній — за тиждень від { $date }
    }
stats-no-games = { $player } ще не має тут завершених ігор. Може, зіграємо?
stats-not-that-game = { $player } ще не має тут завершених партій у цій грі.
stats-rivalry = ⚔️ { $player } проти { $rival } у слові дня: перемог — { $won } · нічиїх — { $drawn } · поразок — { $lost }
stats-figures = **{ $game }**: зіграно { $played } · відгадано { $rate }% · { $wins } · серія { $streak } (рекорд: { $best }) · { $points }
stats-chart-title = { $game }: спроб до відгадки
stats-alt = { $game }, відгадані слова за кількістю спроб: { $bars }.
stats-alt-bar = { $games ->
        [one] { $games } слово
        [few] { $games } слова
       *[other] { $games } слів
    } за { $guesses }
leaderboard-title = **Рейтинг · { $game } · { $period }**
leaderboard-all-games = Усі ігри
leaderboard-you = { $line } ← ти
page-number = Сторінка { $page } з { $pages }
leaderboard-not-ranked = { $player } ще не в рейтингу. Швидко заробити бали можна в /daily!
leaderboard-not-on-it = { $player } ще не в рейтингу. Зазирни в /daily!
leaderboard-by-average = Слово дня, за середньою кількістю спроб
leaderboard-average = { $whole },{ $hundredths } за { $games ->
        [one] { $games } гру
        [few] { $games } гри
       *[other] { $games } ігор
    }
leaderboard-average-rules = Невідгадане слово рахується як { $cost } спроб, а в рейтинг потрапляють після { $least } ігор.

## The coach

review-score = Оцінка тренера: { $score }/100
review-title = Розбір гри: { $word } · { $game }
review-shared-won = { $game } · відгадано за { $guesses ->
        [one] { $guesses } спробу
        [few] { $guesses } спроби
       *[other] { $guesses } спроб
    } · ділиться { $player }
review-shared-lost = { $game } · не відгадано · ділиться { $player }
review-hit = влучання
review-miss = промах
review-solved = { $before ->
        [1] Відгадано! Інших слів і не лишалося.
        [one] Відгадано, хоча на вибір було { $before } слово!
        [few] Відгадано, хоча на вибір було { $before } слова!
       *[other] Відгадано, хоча на вибір було { $before } слів!
    }
review-solved-unlisted = Відгадано!
review-not-narrowed = { $count ->
        [0] На той час у мене вже скінчилися слова.
        [1] Слово й так лишалося тільки одне.
        [one] Ця спроба нічого не відсіяла: і далі { $count } слово.
        [few] Ця спроба нічого не відсіяла: і далі { $count } слова.
       *[other] Ця спроба нічого не відсіяла: і далі { $count } слів.
    }
review-could-have-won = Це слово пасувало до всіх підказок, тож могло бути відповіддю.
review-narrowed = Можливих слів: { $before } → { $after }.
review-narrowed-to-few = Можливих слів: { $before } → { $after }: { $words }
review-excellent = Чудовий вибір!
review-good = Слушна думка.
review-fair = Непогано.
review-weak = Були й влучніші варіанти.
review-wasted = Ця спроба навряд чи могла багато дати.
review-gamble = Ризиковано, але спрацювало!
review-very-lucky = А як пощастило з підказкою!
review-lucky = З підказкою пощастило.
review-unlucky = З підказкою не пощастило.
review-defined = { $word } ({ $definition })
review-advice = Я б спробував { $word }.
review-advice-evil = { $most ->
        [0] Слово { $word } принесло б перемогу.
        [one] Після { $word } лишилося б щонайбільше { $most } слово.
        [few] Після { $word } лишилося б щонайбільше { $most } слова.
       *[other] Після { $word } лишилося б щонайбільше { $most } слів.
    }
review-best-letter = Я б і сам так обрав!
review-better-letter = Надійніше було назвати { $letter }: { $before ->
        [1] ця літера є в тому слові
       *[other] слів із цією літерою — { $most } з { $before }
    }.
review-best-move = Найкращий хід: №{ $number }, { $guess }.
review-coach-guesses = Я б ходив так: { $moves } ({ $count ->
        [one] { $count } спроба
        [few] { $count } спроби
       *[other] { $count } спроб
    }).
review-coach-misses = Я б ходив так: { $moves } ({ $count ->
        [one] { $count } промах
        [few] { $count } промахи
       *[other] { $count } промахів
    }).
review-evil = Це слово вислизнуло б і від мене, тож переможними ходами не похвалюся.
review-unlisted = Це слово для мене нове, тож оцінити спроби не можу. Рахую лише ті слова, які знаю.
review-rare-words = Рідкісніші слова, що спрацювали б іще краще: { $words }.
review-about-score = 100 — це коли кожна спроба не гірша за мою найкращу. Пощастило чи ні — на оцінку не впливає.
review-accepted = Сам я такого слова не загадав би, тож рахував усі слова, які приймаю.
review-sampled = Список величезний, тож оцінки приблизні.
review-boards = Коли полів кілька, я раджу найкраще з того, що знайшов, але можуть бути й сильніші ходи.
review-too-long = Оце був марафон! Я зміг оцінити не всі спроби.

## Help

help =
    { "**HiddenWord**" }: я загадую слово, а ти відгадуєш через /guess. На кожну спробу даю підказку:
    🟦 літера — на своєму місці
    🟠 `+` — є у слові, але деінде
    ➖ `*` — у слові немає
    Якщо я загадав МІСТО, то МЕТРО дасть `М*+*О`. Тисни кнопку й пробуй!
help-together = Долучитися може будь-хто в каналі.
help-set-up = Хочеш, щоб ігри й підсумки дня з’являлися самі? Тисни **Налаштувати**.
help-points-brief = Знаходь літери — отримуй бали. Відгадаєш слово — буде ще й бонус.
help-points =
    - Відгадане слово дає { $discoveries ->
        [one] { $discoveries } бал
        [few] { $discoveries } бали
       *[other] { $discoveries } балів
    } за літери, знайдені справжніми словами, і { $solve } за переможну спробу.
    - Найбільше дає слово дня: { $daily } і ще по { $spare } за кожну невикористану спробу.
help-ranks =
    - Бали за літеру дістаються тому, хто знайде її найпершим.
    - У /leaderboard зараховую слово дня і ще щонайбільше { $most ->
        [one] { $most } бал
        [few] { $most } бали
       *[other] { $most } балів
    } на день. Будеш попереду, коли мине неділя, — тиждень твій!
    - Перегони, загадки, підступні ігри й набори, де менш як { $least ->
        [one] { $least } слово
        [few] { $least } слова
       *[other] { $least } слів
    } (як-от теми), — просто для розваги.
help-commands =
    - /hiddenword або /hangman — почати гру
    - /guess — зробити спробу, /solve — назвати все слово в Шибениці
    - /board — знову показати гру, /giveup — завершити її
    - /daily — слово дня на твоєму власному полі
    - /coach — поради щодо твоєї останньої гри
    - /stats — твої результати, /privacy — завантажити або видалити їх
help-commands-server =
    - /race — однакові слова для всіх
    - /challenge — загадати своє слово
    - /leaderboard — глянути, хто попереду
help-commands-manager = - /settings, /autoplay, /packs і /moderate — щоб усім цим керувати
help-goal = Відгадай приховане слово!
help-classic = Тисни **Відгадати** й пиши будь-які літери, по одній на кожен пропуск.
help-counted = Тисни **Відгадати** й пиши справжнє слово, яке заповнить пропуски.
help-hangman = Обери літеру або тисни **Назвати слово**, якщо вже знаєш його.
help-hangman-picture = З кожним промахом я домальовую чоловічка. Устигни, доки не домалюю!
greeting =
    👋 Привіт, я HiddenWord! Я загадую слово, а ви гуртом його відгадуєте. Зіграємо?
    Адміни, тисніть **Налаштувати** — і нові ігри я підкидатиму сам.

## Privacy

privacy-export = Ось усе, що я про тебе знаю, з усіх серверів:
privacy-export-alt = Твої імена, ігри, ходи й результати
privacy-export-not-attached = Не вдалося прикріпити тут файл. Спробуй у приватних повідомленнях або напиши моєму власникові.
privacy-ask-delete =
    Видалити твоє ім’я, налаштування, статистику, серії, бали, титули й особисті ігри на всіх серверах? **Вороття не буде.**
    -# Твої спроби у спільних іграх лишаться анонімно. Блокування від модератора теж лишиться. Видані мною ролі заберу. Щоб ніхто не зіграв удруге, слово дня я пам’ятаю два дні, а перегони чи загадку — до їх кінця.
privacy-deleted = Готово, твої дані видалено.

## Settings

setting-language = Мова
setting-language-about = Якою мовою я розмовляю й загадую слова
setting-autoplay = Автогра
setting-autoplay-about = Де я сам починаю ігри, поки є охочі грати
setting-recap = Підсумки дня
setting-recap-about = Куди я надсилаю результати слова дня, нагадування й трійку найкращих за тиждень
setting-timezone = Часовий пояс
setting-timezone-about = Слово дня змінюється опівночі за цим поясом. Напиши місто
setting-reminder = Нагадування
setting-reminder-about = Яку роль кликати, коли виходить нове слово дня
setting-champion = Роль чемпіона
setting-champion-about = Роль, яка щотижня переходить до переможця
setting-rules = Правила
setting-rules-about = За якими правилами зазвичай граємо в слова
setting-pack = Слова для ігор
setting-pack-about = З яким набором слів зазвичай граємо
setting-daily = Набір для слова дня
setting-daily-about = З якого набору я беру слово дня
setting-board = Вигляд поля
setting-board-about = Показувати поля картинками чи текстом
setting-cooldown = Пауза між спробами
setting-cooldown-about = Скільки секунд учасник чекає між спробами та між іншими дописами (0 — без паузи)
setting-family = Фільтр лайливих слів
setting-family-about = Не приймати лайливих спроб, загадок і натяків (мови ворожнечі не приймаю ніколи)
setting-accepted = Прийняті слова
setting-accepted-about = Слова, додані до мого словника
accepted-word = Записано! Тепер тут можна називати слово { $word }.
accepted-title = **Прийняті слова** ({ $count } із { $most })
accepted-how = Щоб додати слово, назви його у грі. Якщо я його не знаю, натисни **{ $button }**.
settings-title = **Налаштування**
settings-line = **{ $name }:** { $value }
settings-on = увімкнено
seconds = { $count ->
        [one] { $count } секунда
        [few] { $count } секунди
       *[other] { $count } секунд
    }
settings-zone = { $zone } · { $time } (наступне слово дня { $when })
settings-off = вимкнено
settings-stopped = { $channel } ⚠️ зупинено: { $problem }. Щоб відновити, обери цей канал ще раз.
settings-channel-gone = { $channel } ⚠️ зупинено: { $problem }.
settings-others = …і ще { $count }.
settings-races = **Поточні перегони**
settings-warning = { $value } ⚠️ { $problem }
settings-champion-retry = { $problem } Пробуватиму знову що кілька годин або коли ще раз обереш цю роль.
settings-champion-unchecked = ⚠️ Прихованих каналів я не бачу, тож перевір, будь ласка, чи в жодному з них { $role } не може модерувати.
settings-needs-recap = Нагадування я надсилаю разом із підсумками дня, тож обери канал і для них.
settings-invitation = Тисни **Обрати цей канал** — і я надсилатиму сюди ігри й підсумки дня.
settings-saved = ✅ Збережено!
settings-channel-used = ✅ Усе готово! Надсилатиму в { $channel } ігри, поки є охочі, і результати слова дня, щойно хтось дограє.
settings-recap-moved = Досі підсумки надходили в { $channel }.
settings-zone-is-utc = Північ поки що рахую за UTC. Тисни **Часовий пояс**, щоб обрати свій.
settings-pick-zone = Який у тебе часовий пояс? Обери його в першому меню нижче.
settings-other-zones = Не той час? Обери інший пояс у першому меню нижче.
settings-how-to-undo = Плани змінилися? Тисни **Скасувати** або згодом вимкни ігри чи підсумки в /settings show.
settings-undone = ✅ Скасовано. Почату гру ще можна дограти.
settings-champion-created = ✅ { $role } щотижня переходитиме до переможця. Дозволів жодних, зате є чим похизуватися.
settings-reminder-created = ✅ Кликатиму { $role }, щойно вийде слово дня. Дозволів у ролі немає, тож видавай її всім, хто хоче нагадувань.
settings-autoplay-options = Щоб обрати іншу гру, набір слів чи роль, яку кликати, введи /autoplay start у тому каналі.
role-name-champion = Чемпіон гри в слова
role-name-reminder = Слово дня
role-gone = Цю роль видалено. Обери іншу.
role-automatic = Цю роль мають усі, або вона належить застосунку чи підписці. Можу створити окрему в /settings show.
role-has-powers = У цієї ролі є додаткові дозволи, а грі не годиться такі роздавати. Прибери їх (Налаштування сервера → Ролі), або я створю нову роль у /settings show.
role-has-channel-powers = Ця роль може модерувати один із каналів, а грі не годиться таке роздавати. Прибери її з дозволів того каналу, або я створю нову роль у /settings show.
role-no-permission = Мені потрібен дозвіл «Керувати ролями». Увімкни його для моєї ролі (Налаштування сервера → Ролі) або додай мене ще раз за моїм посиланням-запрошенням.
role-too-high = Ця роль не нижча за мою. Перетягни мою вище за неї: Налаштування сервера → Ролі.
role-two-factor = Сервер вимагає двофакторної автентифікації, тож мій власник має ввімкнути її в обліковому записі, якому я належу.
role-refused = Discord не дав мені передати роль. Моя має стояти вище за неї й мати дозвіл «Керувати ролями»: Налаштування сервера → Ролі.
role-too-many = Більше ролей на цьому сервері Discord не дозволяє. Видали якусь або обери з наявних.
role-not-mentionable = Мої згадки цієї ролі нікого не сповістять, доки ти не дозволиш усім її згадувати: Налаштування сервера → Ролі.
stop-asked = так вирішив адмін
stop-pack-gone = набір слів видалено
stop-no-words = у наборі скінчилися слова для такої гри й довжини
post-channel-gone = канал видалено
post-no-permission = мені там потрібні дозволи «Переглядати канал» і «Надсилати повідомлення» (у гілці — «Надсилати повідомлення в гілках»)
post-thread-closed = гілку архівовано або заблоковано
post-wrong-channel-kind = канали цього типу не приймають повідомлень
post-automod = AutoMod блокує мої повідомлення
post-refused = Discord не прийняв мого повідомлення — можливо, канал закрито або його фільтрує AutoMod

## Choosing a language

language-offer = Зіграємо українською? Перемкну на цьому сервері і слова, і слово дня, і все, що кажу.
language-switched = Домовилися, граємо українською! Слово дня теж перемкну, а якщо за сьогоднішнє вже хтось узявся, то від завтра. Серії збережуться.
language-direct = Домовилися, граємо українською! Слово дня теж перемкну, а якщо в сьогоднішньому ти вже маєш спроби, то від завтра.

## Autoplay

autoplay-started = Автогру ввімкнено: { $schedule }
    Нову гру починатиму, лише коли хтось зіграє в попередню. Вимкнути: /autoplay stop.
autoplay-every = { $minutes ->
        [0] гра за грою
        [1] гра щохвилини
        [60] гра щогодини
        [one] гра раз на { $minutes } хвилину
        [few] гра раз на { $minutes } хвилини
       *[other] гра раз на { $minutes } хвилин
    }
autoplay-pings = кличу { $role }
autoplay-first-on-its-way = Перша гра от-от буде. Якщо не з’явиться, /settings show пояснить чому.
autoplay-first-waiting = Тут уже триває гра, тож моя буде після неї.
autoplay-stopped = Автогру вимкнено. Почату гру ще можна дограти.
autoplay-ping = { $role } А ось і нова гра!
autoplay-blocked = А ось і нова гра! AutoMod заблокував її поле, але грати можна.

## Discord's names for permissions

permission-view-channel = Переглядати канал
permission-send-messages = Надсилати повідомлення
permission-send-in-threads = Надсилати повідомлення в гілках
permission-attach-files = Прикріплювати файли

## Moderation

moderate-cancelled-challenge = Скасовано. Це була загадка від { $player }: { $word }.
moderate-cancelled-drawn = Скасовано. Це була гра від { $player }, і я загадав { $word }.
moderate-cancelled-scheduled = Скасовано. Це була автогра, і я загадав { $word }.
moderate-taken-down = Останнє поле прибрано, статистика ні в кого не змінилася. Попередні повідомлення лишилися, тож глянь, чи не треба щось видалити.
moderate-not-taken-down = Статистика ні в кого не змінилася, але **я не зміг прибрати поле**, тож видали його вручну, будь ласка. Можливо, мені тут бракує дозволу «Переглядати канал».
moderate-blocked = { $player } більше не може тут грати чи писати через мене й зникає з рейтингу. Якщо гра цієї людини ще триває, заверши її через /moderate cancel. Розблокувати можна через /moderate unblock.
moderate-unblocked = { $player } знову може грати й повертається в рейтинг зі своїми балами.
moderate-ask-reset = { $player } втратить бали, перемоги й тижневі титули в усіх тутешніх рейтингах. Обнуляємо? **Вороття не буде.** Особиста статистика й серії лишаться.
moderate-ask-season = Почати новий сезон і очистити всі тутешні рейтинги? **Вороття не буде.** Особиста статистика й серії в усіх лишаться.
moderate-reset = Готово, { $player } починає з нуля.
moderate-season = Новий сезон! Усі місця в рейтингу вільні.

## Packs

packs-list = **Набори сервера** ({ $count } з { $most }): { $count ->
        [0] поки немає; додай через /packs add
       *[other] { $own }
    }
    { "**Для всіх серверів**" }: { $shared }
pack-removed = Набору більше немає. Почату з ним гру ще можна дограти.
pack-added = Набір `{ $name }` готовий! У ньому { $entries ->
        [one] { $entries } запис
        [few] { $entries } записи
       *[other] { $entries } записів
    } і { $clues ->
        [one] { $clues } натяк
        [few] { $clues } натяки
       *[other] { $clues } натяків
    }, мова — `{ $language }`.
pack-any-letters = Файлу спроб немає, тож прийматиму будь-які літери.
pack-examples = Глянь, тут усе правильно?
pack-guesses = { $count ->
        [0] У грі за словником прийматиму лише слова з цього набору.
        [one] Як спроби прийматиму ще { $count } слово.
        [few] Як спроби прийматиму ще { $count } слова.
       *[other] Як спроби прийматиму ще { $count } слів.
    }
pack-skipped = Пропущено { $count } — { $reason }: { $count ->
        [1] рядок
       *[other] рядки
    } { $lines }
pack-ranked = Ігри з ним ідуть у рейтинг.
pack-unranked = Ігри з ним — просто для розваги: для рейтингу треба щонайменше { $least ->
        [one] { $least } слово
        [few] { $least } слова
       *[other] { $least } слів
    }.
pack-ask-reading = Цей список можна прочитати по-різному. Який варіант правильний? Доки не обереш, нічого не збережу.
pack-ask-sheet = У файлі кілька аркушів. На якому твої слова? Доки не обереш, нічого не збережу.
pack-choice-without = Без рядка { $line }
pack-page = У наборі `{ $name }` { $entries ->
        [one] { $entries } запис
        [few] { $entries } записи
       *[other] { $entries } записів
    }, мова — `{ $language }`:
pack-download = Тримай набір `{ $name }`. Якщо хочеш, зміни його в редакторі таблиць і додай знову через /packs add.
pack-download-alt = Таблиця зі словами й натяками набору
skip-title = схоже на заголовок чи коментар
skip-header = це шапка таблиці
skip-no-word = немає слова
skip-duplicate = у грі не відрізнити від одного з попередніх записів
skip-encoding = втрачені чи спотворені літери (збережи файл в UTF-8)
skip-markup = розмітка, код або зайві знаки
skip-number = зайве число поруч зі словом
skip-joined-signs = письмо, яке я не розкладу по клітинках, як-от гінді чи тайське
skip-short = менше ніж 3 літери
skip-long = понад 40 символів
skip-foreign = є літери не з мови набору
skip-slur = є мова ворожнечі
skip-not-dictionary-word = власна назва, присвійна форма чи понад 15 літер у списку завбільшки зі словник

## Files that cannot be used

file-not-text = Цей файл — { $format }. Збережи список як .xlsx, CSV чи звичайний текст, по слову в рядку.
format-zip = документ або zip-архів
format-old-office = документ Excel або Word у старому форматі
format-pdf = PDF
format-rich-text = форматований текст
format-picture = картинка
format-xml = XML
format-web-page = вебсторінка
format-code = програмний код
format-binary = пошкоджений або взагалі не текстовий
file-too-large = Для мене це забагато: межа — 10 МіБ на файл або 20 МіБ самих слів. Розділи його або скороти.
file-unpacks-too-large = Після розпакування цей файл для мене завеликий. Збережи як CSV лише сам список.
file-wrong-encoding = Я прочитав файл у кодуванні { $encoding }, але літери загубилися чи спотворилися, як-от у рядку { $line }. Збережи його в UTF-8 чи .xlsx або вкажи мову в параметрі `language`.
file-too-many-entries = Ого, понад мільйон записів! Розділи файл або скороти.
file-open-quote = У рядку { $line } не закрито лапки. Закрий або прибери їх.
file-unclear = Цей файл можна прочитати по-різному: { $readings }. Постав першим рядком `word` або `word,clue` з роздільником свого файлу, а якщо це таблиця, залиш у ній один аркуш.
file-broken-json = У цьому JSON помилка в рядку { $line }. Пошукай зайву чи пропущену кому, лапки або дужку.
file-unclear-json = Не розберу, де саме слово в рядку { $line } цього JSON. Потрібен масив слів або об’єктів із ключами `word` і `clue`.
file-empty = Цей файл порожній. Запиши по одному слову в рядку.
file-nothing-playable = У цьому файлі мені нема з чим грати. Наприклад, рядок { $line } я пропустив: { $reason }.
file-much-unplayable = Чимало в цьому файлі для гри не годиться, тож я не взяв нічого. Наприклад, рядок { $line } я пропустив: { $reason }.
file-too-many-letters = У файлі понад 100 різних літер — стільки на полі не вміститься. У корейській, китайській і японській літерою вважається кожен склад чи ієрогліф.
file-of-guesses = У файлі спроб: { $cause }

## Refusals

refuse-no-game = Тут зараз немає гри. Почни її нижче або через /hiddenword чи /hangman.
refuse-over = Ця гра вже завершилася.
refuse-ended = Ця гра вже завершилася. Ось як усе було:
refuse-replaced = Ця гра вже завершилася. Відповідь — `{ $word }`.
refuse-open-now = А зараз граємо в цю:
refuse-expired = Час цієї гри сплив. Відповідь — `{ $word }`.
refuse-own-challenge = Хитро, але ж це твоя загадка!
refuse-challenge-alone = Загадку має відгадувати хтось інший, тож спробуй на сервері. А тут загадую я!
refuse-cooldown = Не так швидко! На цьому сервері є пауза між спробами й між дописами. Продовжити зможеш <t:{ $until }:R>.
refuse-blocked = Хтось із модераторів заборонив тобі тут грати. Якщо це схоже на помилку, напиши їм.
refuse-too-soon-to-give-up = Поки що здатися може лише той, хто почав гру, або модератор. За { $minutes } хв зможе будь-хто, якщо ніхто не зробить ходу.
refuse-clue-not-here = У такій грі натяків немає.
refuse-clue-guess-first = Спершу зроби спробу! Натяки — для тих, хто грає.
refuse-no-clue = Натяки в мене скінчилися. Лишилося зовсім трішки!
refuse-clue-too-soon = Ще { $count ->
        [1] одна спроба
        [one] { $count } спроба
        [few] { $count } спроби
       *[other] { $count } спроб
    } — і можна буде попросити натяк.
refuse-had-clues = У цій грі я вже дав тобі { $count ->
        [one] { $count } натяк
        [few] { $count } натяки
       *[other] { $count } натяків
    }. Наступний може попросити хтось інший.
refuse-not-letters = Лише літери, будь ласка: без пробілів, цифр і символів.
refuse-foreign-letter = Літери { $letter } немає в абетці цієї гри. Спробуй іншу.
refuse-slur = Такому слову тут не місце. Спробуй інше.
refuse-obscene = Граймо без лайки! Спробуй щось інше.
refuse-wrong-length = У слові { $expected ->
        [one] { $expected } літера
        [few] { $expected } літери
       *[other] { $expected } літер
    }, а в тебе — { $got }. Спробуй ще!
refuse-two-for-one = Ä, Ö, Ü і ß — окремі літери, а не AE, OE, UE і SS. На телефоні натисни й утримуй A, O, U або S.
refuse-one-letter = По одній літері! А якщо знаєш слово, введи /solve.
refuse-repeated = { $guess } уже було: { $hint }. Спробуй щось нове!
refuse-repeated-hit = { $guess } уже називали, і влучили: `{ $mask }`. Спробуй щось нове!
refuse-repeated-miss = { $guess } уже називали, і не влучили: `{ $mask }`. Спробуй щось нове!
refuse-not-listed = Не знаю слова { $guess }. Перевір, як воно пишеться, або спробуй інше.
refuse-too-many-accepted = На цьому сервері вже { $most } прийнятих слів, більше не можна. Спершу прибери одне в /settings show.
refuse-must-keep = Складний режим! На позиції { $position } має лишатися { $letter }.
refuse-must-use = Складний режим! У спробі треба використати { $times ->
        [1] { $letter }
        [one] { $letter } { $times } раз
        [few] { $letter } { $times } рази
       *[other] { $letter } { $times } разів
    }.
refuse-held = Хтось тебе випередив зі спробою, тож **{ $guess }** я поки притримав. Ось що змінилося:
refuse-occupied = Тут уже триває гра. Долучайся або заверши її через /giveup.
refuse-length = Обери довжину від { $least } до { $most }.
refuse-tries = Спроб може бути від { $least } до { $most }.
refuse-boards = Обери 1, 2 або 4 поля.
refuse-boards-hard = Складний режим — лише для одного поля: одна спроба не врахує підказок з усіх одразу. Прибери `hard` або `boards`.
refuse-boards-evil = Підступне слово — лише для одного поля. Прибери `evil` або `boards`.
refuse-boards-hangman = У Шибениці поле лише одне. Прибери `boards` або обери іншу гру.
refuse-too-few-for-boards = У цьому наборі бракує вільних слів однакової довжини на { $count } поля. Спробуй менше полів, інший набір або іншу довжину.
refuse-no-such-pack = Не знаходжу такого набору. Почни писати назву й обери зі списку.
refuse-no-such-length = У цьому наборі немає слів такої довжини. { $count ->
        [0] Не вказуй довжину.
        [1] Не вказуй довжину або обери { $last }.
       *[other] Не вказуй довжину або обери { $others } чи { $last }.
    }
refuse-only-phrases = У цьому наборі самі фрази, тож спробуй його в /hangman.
refuse-words-in-race = Усі ці слова зайняті в перегонах у <#{ $channel }>, і до фінішу це таємниця. Спробуй інший набір або довжину.
refuse-only-race = Гри тут немає, зате є перегони! Тисни **Грати**, щоб долучитися, або почни ще й гру через /hiddenword.
refuse-race-words = Слів у перегонах може бути від { $least } до { $most }.
refuse-race-minutes = Перегони можуть тривати від { $least } до { $most } хв.
refuse-race-pack-too-small = Для такої гри й довжини в цьому наборі лише { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[other] { $count } слів
    }, а в перегонах вони не повторюються. Зменш `words` або спробуй інший набір.
refuse-race-words-in-play = { $count ->
        [0] Усі слова цього набору
        [one] Зараз у цьому наборі є лише { $count } вільне слово. Решту
        [few] Зараз у цьому наборі є лише { $count } вільні слова. Решту
       *[other] Зараз у цьому наборі є лише { $count } вільних слів. Решту
    } я тримаю в таємниці для інших перегонів чи слова дня. Спробуй, коли вони звільняться, або обери інший набір.
refuse-race-words-in-play-where = Ті перегони тривають у <#{ $channel }>.
refuse-race-unknown = Не знаходжу таких перегонів. Почни нові через /race.
refuse-race-over = Ці перегони вже завершилися. Ось підсумки:
refuse-race-full = Місць немає: у перегонах уже { $most ->
        [one] { $most } гравець
        [few] { $most } гравці
       *[other] { $most } гравців
    }! Почни нові через /race в іншому каналі.
refuse-race-erased = У тебе вже було поле в цих перегонах до видалення даних, тож удруге долучитися не вийде. Побачимося в наступних!
refuse-race-not-yours-to-end = Завершити перегони достроково може лише той, хто їх почав, або модератор.
refuse-race-not-yours-to-see = Повні результати — для того, хто почав ці перегони, і для всіх із дозволом «Керувати сервером». А місця видно на табло.
refuse-nothing-to-practise = У цих перегонах у тебе немає невідгаданих слів, тож нема на чому тренуватися.
refuse-review-during-race = Без спойлерів! У <#{ $channel }> тривають перегони з цим набором. Спробуй, коли дійдеш у них до фінішу або коли вони завершаться.
refuse-challenge-length = Обери слово від 3 до 15 літер. Для Шибениці згодиться й фраза до 40 символів.
refuse-challenge-alphabet = Не можу викласти ці літери на поле. Пиши однією абеткою, і не складовим письмом, як у гінді чи корейській.
refuse-clue-length = Натяк має бути не довший за { $most ->
        [one] { $most } символ
        [few] { $most } символи
       *[other] { $most } символів
    }.
refuse-clue-holds-word = Цей натяк видає слово! Скажи інакше або обійдися без нього.
refuse-erased-board = Сьогоднішнє слово в тебе вже було, ще до видалення даних. Опівночі буде нове!
refuse-mode-is-fixed = Складний режим можна перемкнути лише до першої спроби. Грай далі через /daily, а завтра обереш знову.
refuse-nothing-to-share = Поки нема чим ділитися! Спершу дограй слово дня в /daily.
refuse-no-nudges = Мені тут нікуди надсилати нагадування. Адмін може обрати канал для підсумків дня в /settings show.
refuse-average-of-other-game = Середнє я рахую лише для слова дня. Щоб його побачити, не вказуй `game`.
refuse-nothing-to-review = Поки нема чого розбирати! Дограй тут якусь гру, а тоді спробуй /coach.
refuse-not-manager = Тут потрібен дозвіл «Керувати сервером». Гукни когось, хто його має!
refuse-server-setting = Це налаштування лише для серверів. Тут можна змінити `language`, `timezone` і `board`.
refuse-not-moderator = Тут потрібен хтось із дозволом «Керувати повідомленнями».
refuse-may-not-block = Блокування діє на весь сервер, тож потрібен дозвіл «Відправляти учасників у тайм-аут», «Виганяти учасників», «Блокувати учасників» або «Керувати сервером». Попроси когось, хто має один із них.
refuse-own-block = Без дозволу «Керувати сервером» себе розблокувати не можна. Попроси іншого модератора.
refuse-nothing-to-cancel = У цьому каналі гри немає, тож введи команду там, де вона триває. Щоб зупинити перегони, тисни **Завершити** на їхньому табло.
refuse-cooldown-range = Обери паузу від { $least } до { $most } с.
refuse-unknown-zone = Не знаходжу такого часового поясу. Спробуй свою країну або велике місто поблизу.
refuse-cannot-post = Не можу писати в той канал: { $problem }. Нічого не змінено.
refuse-daily-phrases = У цьому наборі самі фрази, а для слова дня потрібні окремі слова. Нічого не змінено.
refuse-cannot-give = Не можу видати цю роль чемпіонові. { $problem } Нічого не змінено.
refuse-cannot-create = Не вдалося створити роль. { $problem }
refuse-not-yours-to-create = Щоб створити роль, потрібен дозвіл «Керувати ролями». Попроси когось, хто його має.
refuse-not-yours-to-give = Обрати можна лише роль, яку ти можеш видати власноруч, а для цього треба мати дозвіл «Керувати ролями» й вищу роль. Обери нижчу або попроси власника сервера. Нічого не змінено.
refuse-ping-everyone = Усіх одразу я ніколи не кличу! Обери роль для тих, хто хоче сповіщень. Нічого не змінено.
refuse-missing-permissions = Щоб починати тут ігри, мені бракує дозволів: { $permissions }. Надай їх моїй ролі в меню Редагувати канал → Дозволи (для гілки — в її каналі) і спробуй ще.
refuse-autoplay-minutes = Між іграми може бути від { $least } до { $most } хв.
refuse-autoplay-stopped = Не вдалося почати ігри: { $problem }.
refuse-autoplay-not-running = У тому каналі автогру не ввімкнено. Де вона працює, покаже /settings show.
refuse-pack-name = Дай наборові пристойну назву: до 32 літер, цифр і дефісів.
refuse-pack-name-taken = Так уже зветься один із моїх наборів. Обери іншу назву.
refuse-too-many-packs = Це межа: { $most ->
        [one] { $most } набір
        [few] { $most } набори
       *[other] { $most } наборів
    } на сервер. Видали якийсь або заміни його, вказавши ту саму назву.
refuse-server-packs-full = Тоді набори сервера займуть понад { $most } МіБ. Звільни місце через /packs remove або спробуй коротший список. Нічого не змінено.
refuse-bot-packs-full = Мені бракує місця: на набори всіх моїх серверів є лише { $most } МіБ. Звільни трохи через /packs remove, спробуй коротший список або напиши моєму власникові. Нічого не змінено.
refuse-download = Не вдалося отримати файл із Discord, тож нічого не змінено. Спробуй прикріпити його ще раз.
refuse-upload-lapsed = Це вже неактуально: минуло багато часу або набір устигли оновити. Нічого не змінено. Почни знову через /packs add.
refuse-too-long-to-edit = Цей набір не вміститься у форму. Завантаж його, зміни файл і додай знову через /packs add.
refuse-file = { $cause } Нічого не змінено.
refuse-not-own-pack = Серед власних наборів сервера такого немає. Їх покаже /packs list.
refuse-unknown = Щось я такого не впізнаю. Можливо, мене щойно оновили, тож спробуй ще або зазирни в /help.

## When an answer is late, or fails

answer-busy = Ой, у мене роботи по вуха! Нічого не загубилося, тож спробуй ще за мить.
answer-failed = Отакої, у мене щось зламалося. Глянь /board і спробуй ще.
answer-form-too-late = Вибач, я забарився й не встиг це відкрити. Спробуй ще!
answer-kept-private = Це бачиш лише ти, бо тут діє пауза між дописами. Поділитися зможеш <t:{ $until }:R>.
answer-was-lost = Моя відповідь на твій попередній хід загубилася. Ось вона:
answer-done = Готово.
answer-blocked = Усе вдалося, але AutoMod заблокував мою відповідь.

## The terminal

terminal-word-game-prompt = Введи спробу або /help.
terminal-hangman-prompt = Введи літеру, /solve СЛОВО або /help.
terminal-help =
    /board — показати все поле.
    /solve СЛОВО — назвати все слово в Шибениці.
    /clue — отримати натяк після трьох спроб.
    /giveup — завершити гру й побачити слово.
    /quit — вийти.
terminal-again = Зіграємо ще? Тисни Enter, щоб грати, або введи /quit, щоб вийти.
terminal-won = Тобі вдалося відгадати { $guesses ->
        [1] з першої ж спроби
        [one] за { $guesses } спробу
        [few] за { $guesses } спроби
       *[other] за { $guesses } спроб
    }.
terminal-board-solved = Слово на полі { $number } відгадано!
terminal-given-up = Може, наступного разу!
terminal-word-defined = Відповідь — { $word }: { $definition }.
terminal-input-ended = Введення урвалося посеред гри.
terminal-hint-not-letters = У слові та спробі мають бути лише літери.
terminal-hint-lengths = У слові { $expected ->
        [one] { $expected } літера
        [few] { $expected } літери
       *[other] { $expected } літер
    }, а у спробі — { $got }.
terminal-guess-refused = Спроба { $number }: { $cause }
terminal-file-refused = Не можу використати { $path }: { $cause }
terminal-all-hangman = --all грає лише за правилами classic або counted.
terminal-all-no-answers = Немає відповідей завдовжки { $length ->
        [one] { $length } літеру
        [few] { $length } літери
       *[other] { $length } літер
    }.
terminal-all-title = Відповідей: { $answers }, правила: { $rules }, перший хід: { $opener }
terminal-all-title-hard = Відповідей: { $answers }, правила: { $rules }, складний режим, перший хід: { $opener }
terminal-all-games = за { $guesses }: { $games }
terminal-all-total = усього спроб: { $total }, у середньому { $average }

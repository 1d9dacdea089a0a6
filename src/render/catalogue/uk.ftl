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
period-week = цей тиждень
period-last-week = минулий тиждень
period-month = цей місяць
period-all = увесь час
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

## Commands

command-hiddenword = Почати гру в слова для всіх у каналі
command-hiddenword-rules = Які слова приймаються і скільки є спроб
command-hiddenword-length = Скільки літер у слові (типово 5)
command-hiddenword-tries = Скільки спроб матиме канал
command-hangman = Почати Шибеницю для всіх у каналі
command-hangman-difficulty = Легко: 5 літер. Середньо: 7. Складно: 9 і на одне життя менше
command-challenge = Загадати іншим своє слово
command-challenge-game = У яку гру вони гратимуть
command-challenge-tries = Скільки в них буде спроб, а в Шибениці — життів
command-guess = Зробити спробу в грі цього каналу
command-guess-word = Слово, а в Шибениці — одна літера
command-solve = Назвати все слово в Шибениці; помилка коштує життя
command-solve-word = Слово або фраза
command-board = Знову показати гру цього каналу
command-giveup = Завершити гру в каналі й показати слово
command-daily = Твоє особисте поле зі словом дня
command-daily-word = Спроба на цьому полі
command-daily-hard = Кожна спроба має враховувати підказки; обери до першої спроби
command-race = Почати перегони: слова в усіх однакові, а поле в кожного своє
command-race-words = Скільки слів (типово 1)
command-race-minutes = Скільки хвилин триватимуть перегони (типово 5); доба — 1440, тиждень — 10080
command-stats = Зіграні ігри, перемоги, серії та бали
command-stats-player = Чия статистика; типово твоя
command-leaderboard = У кого тут найбільше балів
command-leaderboard-period = Типово цей тиждень
command-leaderboard-page = Яка десятка; типово перша
command-coach = Розібрати останню завершену тут гру, лише для тебе
command-coach-game = Яку саме; типово ту, що завершилася останньою
command-privacy = Твої дані
command-privacy-export = Отримати файл з усім, що бот зберігає про тебе
command-privacy-delete = Видалити все, що бот зберігає про тебе
command-settings = Налаштування сервера, а в приватних повідомленнях — твоя мова
command-settings-show = Показати налаштування сервера
command-settings-set = Змінити налаштування сервера
command-settings-set-language = Мова моїх повідомлень, основного набору слів і слова дня
command-settings-set-rules = Правила, якщо в /hiddenword їх не вказано
command-settings-set-pack = Слова для гри, у якій не вказано набір
command-settings-set-board = Показувати поле картинкою чи текстом
command-settings-set-cooldown = Пауза в секундах між спробами учасника та між іншими його дописами; 0 вимикає
command-settings-set-family = Відхиляти у спробах, загадках і натяках не лише мову ворожнечі, а й лайку
command-settings-set-timezone = За чиїм часом опівночі виходить нове слово дня; введи місто
command-settings-set-recap = Куди надсилати вчорашнє слово з підсумками, трійку тижня та нагадування
command-settings-set-reminder = Яку роль згадувати в каналі підсумків, коли виходить нове слово дня
command-settings-set-champion = Роль, що переходить до переможця тижня
command-settings-set-daily = Набір для слова дня
command-settings-set-clear = Скинути одне з налаштувань до типового
command-autoplay = Доручити мені самому починати ігри в цьому каналі
command-autoplay-start = Почати тут гру зараз і додавати нові, поки в них грають
command-autoplay-start-every = Скільки хвилин між іграми (типово 60); 0 — наступна одразу після попередньої
command-autoplay-start-ping = Яку роль згадувати, коли починається гра; не частіше ніж раз на годину
command-autoplay-stop = Більше не починати ігор у цьому каналі
command-packs = Набори слів цього сервера
command-packs-add = Додати серверу власний набір слів або замінити наявний
command-packs-add-name = Як його назвати
command-packs-add-file = Текст або CSV: у кожному рядку слово чи фраза, а далі, за бажання, натяк
command-packs-add-guesses = Які ще слова приймати як спроби; без них приймаються будь-які літери
command-packs-add-language = Визначає абетку й діакритику; типово розпізнається з файлу
command-packs-list = Показати набори, з якими тут можна грати
command-packs-remove = Видалити один із наборів сервера
command-packs-remove-name = Який саме
command-moderate = Припинити порушення або очистити рейтинг
command-moderate-cancel = Скасувати й прибрати гру в цьому каналі, не показуючи слова
command-moderate-block = Заборонити учасникові грати й писати тут через бота
command-moderate-unblock = Знову дозволити заблокованому учасникові грати
command-moderate-player = Кому саме
command-moderate-reset = Обнулити рейтинг одного учасника або почати новий сезон для всіх
command-moderate-reset-player = Чий рейтинг; типово всіх
command-help = Як грати
option-game = Яка гра
option-hard = Кожна спроба має враховувати підказки
option-pack = Тема або один із наборів слів цього сервера
option-evil = Слово весь час змінюється, щоб вислизнути, але всі підказки правдиві
option-category = Лише ця гра
choice-classic = Будь-які літери, спроби без обмежень (класика)
choice-counted = Справжні слова, шість спроб (за словником)
choice-hangman = Шибениця, по одній літері
choice-daily = Слово дня
choice-review-channel = Остання гра в цьому каналі
choice-review-daily = Моє останнє слово дня

## Buttons

button-play-hiddenword = Грати в HiddenWord
button-play-hangman = Грати в Шибеницю
button-daily = Слово дня
button-play-daily = Відгадати слово дня
button-guess = Вгадати
button-solve = Назвати слово
button-try-again = Спробувати ще
button-send-anyway = Усе одно надіслати
button-change-guess = Змінити
button-send-to-daily = У слові дня
button-send-to-race = У перегонах
button-send-to-channel = У цьому каналі
button-how-to-play = Як грати
button-give-up = Здатися
button-confirm-give-up = Так, здаюся
button-share = Поділитися
button-review = Розбір
button-review-daily = Розбір мого слова дня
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
button-confirm-delete = Так, видалити мої дані
button-previous-page = Назад
button-next-page = Далі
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
menu-language = Обери мову…
menu-race-words = Розібрати слово з тренером…
menu-letters = Обери літеру: від { $first } до { $last }

## The menu

menu-play = У що ще зіграти…
play-classic = Будь-які літери
play-classic-about = Пробуй будь-які літери скільки завгодно
play-counted = Шість спроб
play-counted-about = Лише справжні слова
play-hard = Шість спроб, складний режим
play-hard-about = Кожна спроба має враховувати підказки
play-long = Довше слово
play-long-about = Сім літер за шість спроб
play-hangman = Шибениця
play-hangman-about = По одній літері
play-daily = Слово дня
play-daily-about = Одне слово на весь сервер, а поле в тебе своє
play-race = Перегони
play-race-about = Одне слово за п’ять хвилин, у кожного своє поле
play-evil = Підступне слово
play-evil-about = Слово весь час змінюється, щоб вислизнути
play-evil-hangman = Підступна Шибениця
play-evil-hangman-about = Слово тікає від твоїх літер, тож життів більше
play-challenge = Загадка для каналу
play-challenge-about = Загадай своє слово
play-challenge-hangman = Загадка в Шибениці
play-challenge-hangman-about = Загадай слово або фразу
play-theme = Тема: { $name }
play-packs = Усі набори слів
play-packs-about = Будь-яка тема чи набір сервера, для обох ігор
menu-packs = Обери слова для нової гри в цьому каналі.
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

## Around a board

title-hiddenword = HiddenWord
title-hangman = Шибениця
title-daily = Слово дня · { $date }
title-race-word = { $words ->
        [1] Перегони
       *[other] Перегони · слово { $number } з { $words }
    }
title-hard = складний режим
title-evil = підступне слово
word-length = { $count ->
        [one] { $count } літера
        [few] { $count } літери
       *[other] { $count } літер
    }
rule-classic = Літера = на місці · `+` = є десь у слові · `*` = немає. Повторена літера позначається щоразу.
rule-counted = Літера = на місці · `+` = в іншому місці · `*` = немає. Повторена літера позначається лише стільки разів, скільки трапляється у слові.
rule-classic-shapes = 🟦 літера = на місці · 🟠 `+` = є десь у слові · `*` або без фігури = немає. Повторена літера позначається щоразу.
rule-counted-shapes = 🟦 літера = на місці · 🟠 `+` = в іншому місці · `*` або без фігури = немає. Повторена літера позначається лише стільки разів, скільки трапляється у слові.
rule-hangman = Називай по одній літері. Промах коштує життя, хибне слово — теж.
note-evil = Підступне слово: я весь час його підміняю, але всі підказки правдиві.
note-hard = Складний режим: лишай вгадані літери на місцях і використовуй усі знайдені.
note-any-letters = Приймаються будь-які літери: у цій грі немає словника.
board-pack = Набір: { $name }
board-clue = Натяк: { $clue }
board-challenger = загадує { $player }
board-replaced-expired = Час попередньої гри минув. Було загадано { $word }.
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
ask-give-up = Здаєшся? Гра завершиться для всіх, і я покажу слово.
ask-daily-or-channel = Ти саме відгадуєш слово дня, а спробу в каналі побачать усі. Де зіграти **{ $guess }**?
ask-daily = У каналі зараз немає гри, але ти саме відгадуєш слово дня. Зіграти **{ $guess }** там?
ask-race-or-channel = Ти саме граєш у перегонах, а спробу в каналі побачать усі. Де зіграти **{ $guess }**?
ask-race = Гра в каналі щойно завершилася, але ти ще граєш у перегонах. Зіграти **{ $guess }** там?
ask-race-or-daily = Ти граєш у перегонах і водночас відгадуєш слово дня. Де зіграти **{ $guess }**?
ask-give-up-race-word = Здаєшся на цьому слові? Воно лишиться невідгаданим, і повернутися до нього не вдасться.
ending-won = 🎉 { $player } відгадує слово за { $guesses ->
        [one] { $guesses } спробу
        [few] { $guesses } спроби
       *[other] { $guesses } спроб
    }!
ending-out-of-tries = Спроби скінчилися.
ending-out-of-lives = Життя скінчилися.
ending-given-up = { $player } вирішує здатися.
ending-expired = Час цієї гри минув.
ending-word = Було загадано { $word }.
ending-look-up = { $word } у Вікісловнику
ending-points = Бали: { $credits }
ending-points-unranked = Бали (поза рейтингом): { $credits }
ending-limit = { $players } уже { $count ->
        [1] має
       *[other] мають
    } максимум рейтингових балів за сьогодні ({ $most }). До завтра їх даватиме лише слово дня.
ending-setter = Автор загадки — { $player }.
ending-cancelled = Цю гру скасували модератори.

## Labels

text-board-left = Решта
text-board-found = Є
text-board-missed = Немає
text-board-wrong-word = Не

## Words drawn in pictures

picture-won = Відгадано за { $guesses }!
picture-out-of-tries = Спроби скінчилися
picture-out-of-lives = Життя скінчилися
picture-given-up = Здалися
picture-expired = Час минув
picture-next-guess = Спроба { $number }
picture-guesses-shown = Спроби { $first }–{ $last }
picture-missed = Промахи
picture-played = зіграно
picture-solved = відгадано
picture-wins = перемоги
picture-streak = серія
picture-best-streak = рекорд
picture-points = бали
picture-guesses-needed = спроб до перемоги
picture-race = { $words ->
        [1] Перегони
        [one] Перегони · { $words } слово
        [few] Перегони · { $words } слова
       *[other] Перегони · { $words } слів
    }
picture-race-over = Підсумки
picture-no-racers = Гравців поки немає
picture-other-racers = Ще { $count }, за відгаданими словами
picture-racer = Гравець

## A board's picture

alt-solved = Відгадано. Було загадано { $word }.
alt-not-solved = Не відгадано. Було загадано { $word }.
alt-progress = Відома частина слова: { $known }. Решта літер: { $untried }.
alt-blank = пропуск
alt-space = пробіл
alt-missed = Промахи: { $letters }.
alt-figure = Намальовано частин чоловічка: { $parts } з { $all }.
alt-guess = Спроба { $number }, { $guess }: { $marks }.
alt-in-place = { $letters } на місці
alt-elsewhere = { $letters } в іншому місці
alt-absent = { $letters } немає
alt-racer = Місце { $place }, { $name }: відгадано { $solved } з { $words }.
alt-racer-marks = Остання спроба: { $in_place } на місці, { $elsewhere } в іншому місці.

## The daily word

daily-streak = { $days ->
        [0] Серії зараз немає
        [one] 🔥 Серія: { $days } день
        [few] 🔥 Серія: { $days } дні
       *[other] 🔥 Серія: { $days } днів
    } (рекорд: { $best }).
daily-next = Наступне слово { $when }.
daily-next-is-out = Нове слово вже чекає: /daily.
recap-title = **Слово дня за { $date }:** { $word } · { $players ->
        [one] { $players } гравець
        [few] { $players } гравці
       *[other] { $players } гравців
    }
recap-streak = { $days ->
        [0] Ніхто не відгадав, тож серії в сервера зараз немає
        [one] 🔥 Серія сервера: { $days } день
        [few] 🔥 Серія сервера: { $days } дні
       *[other] 🔥 Серія сервера: { $days } днів
    } (рекорд: { $best }).
recap-best = 👑 Найкращий результат дня: { $score } { $players }
recap-notice = Щодня після півночі я надсилатиму сюди підсумки слова дня, а щопонеділка — трійку найкращих за тиждень.
reminder = { $role } Слово дня на { $date } уже чекає.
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
        [1] Натисни **Грати** — і отримаєш поле, яке бачиш лише ти. Перемагає той, у кого менше спроб, а якщо їх порівну, вирішує час від власного старту.
       *[other] Натисни **Грати** — і отримаєш поле, яке бачиш лише ти. Перемагає той, хто відгадає більше слів; якщо їх порівну, вирішує кількість спроб на ці слова, а далі — час від власного старту.
    }
race-notice = Перегони влаштовує { $starter }. Організатор і керівники сервера можуть завантажити результати кожного гравця за кожним словом: чи відгадано, кількість спроб і час.
race-notice-no-starter = Керівники сервера можуть завантажити результати кожного гравця за кожним словом: чи відгадано, кількість спроб і час.
race-guesses = { $count ->
        [one] { $count } спроба
        [few] { $count } спроби
       *[other] { $count } спроб
    }
race-others = …і ще { $count }
race-moved = Табло тепер нижче.
race-won = 🏆 Перемагає { $player }!
race-tied = 🏆 Нічия!
race-nobody-solved = Ніхто не відгадав жодного слова.
race-nobody-played = Ніхто не грав.
race-words = { $count ->
        [1] Було загадано { $words }.
       *[other] Загадані слова: { $words }
    }
race-blocked = AutoMod цього сервера заблокував табло перегонів. Кнопки й далі працюють.
race-cannot-post = ⚠️ Якщо керівник не дасть мені тут дозволів «Переглядати канал» і «Надсилати повідомлення», табло може перестати оновлюватися, а підсумків я не надішлю. Кнопки працюватимуть і далі.
race-already-open = Тут уже тривають перегони. Долучайся або почни нові, коли ці завершаться.
race-ended = Перегони завершено. За мить канал побачить підсумки.
race-board-ends = Фініш перегонів { $when }. Якщо загубиш це поле, кнопка **Грати** його поверне.
board-out-of-date = Те поле застаріло, тож на ньому нічого не зіграно. Ось де ти зараз:
race-finished = 🏁 Ти на фініші: **{ $score }**. Як справи в інших, видно на табло.
race-own-place = Твоє **місце — { $place }** з { $players }: { $score }
race-not-joined = Тебе не було в цих перегонах, тож розбирати нічого.
race-results = Результати кожного гравця за кожним словом:
race-results-so-far = Поточні результати кожного гравця. Слова приховано до кінця перегонів.
race-results-alt = Таблиця з результатами перегонів
race-results-not-attached = Не вдалося прикріпити файл. Попроси керівника дозволити мені прикріплювати файли в цьому каналі.

## The spreadsheet

column-player = Гравець
column-discord-id = Discord ID
column-place = Місце
column-word-number = Номер слова
column-word = Слово
column-solved = Відгадано
column-guesses = Спроби
column-seconds = Секунди
cell-yes = так
cell-no = ні

## Statistics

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
stats-no-games = { $player } ще не має тут завершених ігор.
stats-not-that-game = { $player } ще не має тут завершених ігор цього виду.
stats-figures = **{ $game }**: зіграно { $played } · відгадано { $rate }% · { $wins } · серія { $streak } (рекорд: { $best }) · { $points }
stats-chart-title = { $game }: спроб до перемоги
stats-alt = { $game }, відгадані слова за кількістю спроб: { $bars }.
stats-alt-bar = { $games ->
        [one] { $games } слово
        [few] { $games } слова
       *[other] { $games } слів
    } за { $guesses }
leaderboard-title = **Рейтинг · { $game } · { $period }**
leaderboard-all-games = Усі ігри
leaderboard-you = { $line } ← ти
leaderboard-page = Сторінка { $page } з { $pages }
leaderboard-not-ranked = { $player } ще не в рейтингу; які ігри зараховуються, дивись у /help.

## The coach

review-score = Оцінка тренера: { $score }/100
review-title = Розбір слова { $word } · { $game }
review-shared-won = { $game } · відгадано за { $guesses ->
        [one] { $guesses } спробу
        [few] { $guesses } спроби
       *[other] { $guesses } спроб
    } · ділиться { $player }
review-shared-lost = { $game } · не відгадано · ділиться { $player }
review-hit = влучання
review-miss = промах
review-solved = { $before ->
        [1] Відгадано: інших слів не лишалося.
        [one] Відгадано з { $before } можливого слова.
        [few] Відгадано з { $before } можливих слів.
       *[other] Відгадано з { $before } можливих слів.
    }
review-solved-unlisted = Відгадано.
review-not-narrowed = { $count ->
        [0] Відомих мені слів уже не лишалося.
        [1] Можливе слово й так було лише одне.
        [one] Не відсіяно жодного з { $count } можливого слова.
        [few] Не відсіяно жодного з { $count } можливих слів.
       *[other] Не відсіяно жодного з { $count } можливих слів.
    }
review-could-have-won = Це слово відповідало всім підказкам, тож могло виявитися загаданим.
review-narrowed = Можливих слів було { $before }, лишилося { $after }.
review-narrowed-to-few = Можливих слів було { $before }, лишилося { $after }: { $words }
review-excellent = Чудовий вибір.
review-good = Добрий вибір.
review-fair = Непоганий вибір.
review-weak = Слабкий вибір.
review-wasted = Невдалий вибір.
review-gamble = Ризик виправдався.
review-very-lucky = З підказкою дуже пощастило.
review-lucky = З підказкою пощастило.
review-unlucky = З підказкою не пощастило.
review-defined = { $word } ({ $definition })
review-advice = Сильніший хід: { $word }.
review-advice-evil = { $most ->
        [0] Слово { $word } принесло б перемогу.
        [one] Після { $word } лишилося б щонайбільше { $most } слово.
        [few] Після { $word } лишилося б щонайбільше { $most } слова.
       *[other] Після { $word } лишилося б щонайбільше { $most } слів.
    }
review-best-letter = Найкращий вибір.
review-better-letter = Краще було назвати { $letter }: { $before ->
        [1] ця літера є в тому слові
       *[other] слів із цією літерою — { $most } з { $before }
    }.
review-best-move = Найкращий хід: №{ $number }, { $guess }.
review-coach-guesses = Я зіграв би { $moves } ({ $count ->
        [one] { $count } спроба
        [few] { $count } спроби
       *[other] { $count } спроб
    }).
review-coach-misses = Я зіграв би { $moves } ({ $count ->
        [one] { $count } промах
        [few] { $count } промахи
       *[other] { $count } промахів
    }).
review-evil = Слово весь час вислизало від цих спроб і від моїх вислизнуло б теж, тож виграшних ходів я не покажу.
review-unlisted = Цього слова немає в моїх списках, тож оцінити спроби я не можу. Пораховано лише відомі мені слова.
review-rare-words = Ще кращі, хоч і рідкісні слова: { $words }.
review-about-score = 100 означає, що кожна спроба була не гірша за мою найкращу пораду. Удача на оцінку не впливає.
review-accepted = Сам я такого слова не загадав би, тож вважав можливими всі слова, які приймаю.
review-sampled = Список дуже довгий, тож оцінки приблизні, за вибіркою.
review-too-long = Гра була задовга, щоб оцінити кожну спробу.

## Help

help =
    { "**HiddenWord**" }: бот загадує слово, а всі охочі відгадують його через /guess.
    У підказці видно літеру (на картинці — квадрат 🟦), якщо вона на місці, `+` (коло 🟠), якщо вона в іншому місці, і `*` (без фігури), якщо її немає. Коли загадано МІСТО, спроба МЕТРО дасть `М*+*О`.
    Грай через кнопки й меню нижче або командами:
    - /hiddenword починає гру: будь-які літери й безліч спроб (*класика*) або справжні слова й шість спроб (*за словником*).
    - /hangman — Шибениця, по одній літері; /solve — назвати все слово.
    - /challenge — загадати своє слово.
    - Параметр `pack` обирає тему або набір слів сервера. З `evil` слово весь час змінюється, щоб вислизнути.
    - /coach оцінює останню гру або твоє слово дня, хід за ходом.
    - /board знову показує гру, а /giveup завершує її.
    - /daily — одне слово на день для всього сервера, на полі, яке бачиш лише ти.
    - /race — перегони: слова однакові, а поле в кожного своє.
    - /stats показує твої результати, а /privacy експортує або видаляє їх.
help-points =
    { "**Бали**" } дає лише відгадане слово. Хто відгадає, отримує { $solve } і перемогу, а ще { $discoveries } ділять між собою ті, хто першим знайшов його літери справжніми словами, незалежно від довжини й кількості спроб.
    Із цих балів щодня зараховую максимум { $most }, хоч скільки ігор зіграєш.
    Найбільше дає слово дня: { $daily } і ще по { $spare } за кожну невикористану спробу.
help-ranks = **Рейтинг** у /leaderboard складається за балами, тиждень починається в понеділок; переможець тижня отримує титул у /stats. Поза рейтингом — перегони, загадки, підступні слова й набори, де менше ніж { $least ->
        [one] { $least } слово
        [few] { $least } слова
       *[other] { $least } слів
    }, як-от теми. Слово дня зараховується з будь-яким набором.
help-goal = Відгадай загадане слово; долучитися можуть усі.
help-classic = Натисни **Вгадати** і введи будь-які літери — стільки, скільки їх у слові.
help-counted = Натисни **Вгадати** і введи справжнє слово потрібної довжини.
help-hangman = Обери літеру в меню або натисни **Назвати слово**, якщо вже знаєш його.
help-hangman-picture = Кожен промах домальовує чоловічка. Коли він готовий, гру програно.

## Privacy

privacy-export = Усе, що я зберігаю про тебе, з усіх серверів:
privacy-export-alt = Твої імена, ігри, ходи й результати
privacy-export-not-attached = Не вдалося прикріпити файл. Спробуй ще раз у приватних повідомленнях зі мною або звернися до власника бота.
privacy-ask-delete = Видалити твоє збережене ім’я, статистику, серії, бали, титули, поля слова дня та перегонів на всіх серверах? Скасувати це неможливо. Твої спроби у спільних іграх лишаться, але ніщо не вказуватиме, що вони твої. Щоб ніхто не відгадував уже відоме йому слово, я два дні пам’ятатиму про твою нещодавню гру в слово дня, а про твою загадку чи участь у перегонах — доки вони тривають. Блокування від модератора теж лишиться, а видану тобі роль я пам’ятатиму, доки не заберу її.
privacy-deleted = Твої дані видалено.

## Settings

settings = **Налаштування**
    language (мова): { $language }
    rules (правила): { $rules }
    pack (набір): { $pack }
    board (поле): { $board }
    cooldown (пауза): { $cooldown ->
        [0] вимкнено
        [one] { $cooldown } секунда
        [few] { $cooldown } секунди
       *[other] { $cooldown } секунд
    }
    family (без лайки): { $family }
    timezone (часовий пояс): { $zone } · { $time } (наступне слово дня { $when })
    daily: { $daily } (набір для наступного слова дня)
    recap (підсумки): { $recap }
    reminder (нагадування): { $reminder }
    champion (роль чемпіона): { $champion }
    Змінити їх можна через /settings set; параметр `clear` скидає одне з них.
settings-on = увімкнено
settings-off = вимкнено
settings-recap-stopped = { $channel } ⚠️ зупинено: { $problem }. Щоб відновити, вкажи канал знову.
settings-autoplay = **Автогра**: { $count ->
        [0] вимкнено. Введи /autoplay start у каналі, і я починатиму там ігри.
        [one] { $count } канал
        [few] { $count } канали
       *[other] { $count } каналів
    }
settings-autoplay-stopped = { $channel } ⚠️ зупинено: { $problem }. Щоб відновити, введи там /autoplay start.
settings-autoplay-gone = { $channel } ⚠️ зупинено: { $problem }.
settings-others = …і ще { $count }.
settings-races = **Поточні перегони**
settings-warning = { $value } ⚠️ { $problem }
settings-champion-retry = { $problem } Я пробую знову кожні кілька годин, а також коли ти вказуєш `champion`.
settings-champion-unchecked = ⚠️ Я не можу перевірити приховані від мене канали. Переконайся, будь ласка, що в жодному з них роль { $role } не дає права модерувати.
settings-needs-recap = Нагадування надходить у канал `recap`, тож вкажи і його.
role-gone = Цієї ролі вже немає. Обери іншу.
role-automatic = Цю роль мають усі, або вона належить застосунку чи підписці. Створи окрему: Налаштування сервера → Ролі.
role-has-powers = Ця роль має дозволи, які є не в усіх, а гра не повинна таких роздавати. Прибери їх (Налаштування сервера → Ролі) або створи нову роль.
role-has-channel-powers = В одному з каналів ця роль дає право модерувати, а гра не повинна такого роздавати. Прибери роль із дозволів того каналу або створи нову.
role-no-permission = Мені потрібен дозвіл «Керувати ролями». Увімкни його для моєї ролі (Налаштування сервера → Ролі) або додай мене знову за моїм запрошенням.
role-too-high = Ця роль не нижча за мою. Перетягни мою роль вище за неї: Налаштування сервера → Ролі.
role-two-factor = Сервер вимагає двофакторної автентифікації, тож мій власник має ввімкнути її в обліковому записі, якому я належу.
role-refused = Discord не дав мені передати роль. Моя роль повинна мати дозвіл «Керувати ролями» й стояти вище за неї: Налаштування сервера → Ролі.
role-not-mentionable = Мої згадки цієї ролі нікого не сповістять, доки ти не дозволиш усім її згадувати: Налаштування сервера → Ролі.
stop-asked = так вирішив керівник сервера
stop-pack-gone = набір слів видалено
stop-no-words = у наборі більше немає слів для такої гри й довжини
post-channel-gone = каналу більше не існує
post-no-permission = мені потрібні там дозволи «Переглядати канал» і «Надсилати повідомлення», а для гілки — «Надсилати повідомлення в гілках»
post-thread-closed = гілку архівовано або заблоковано
post-wrong-channel-kind = канал такого типу не приймає повідомлень
post-automod = AutoMod цього сервера блокує мої повідомлення
post-refused = Discord відхилив повідомлення; можливо, канал закрито або його фільтрує AutoMod

## Choosing a language

language-offer = На цьому сервері я можу грати українською: і слова, і слово дня, і всі мої повідомлення.
language-switched = Тепер сервер грає українською. Слово дня теж перейде на неї, але якщо сьогоднішнє вже хтось почав відгадувати, то від завтра. Серії збережуться. Змінити мову можна через /settings set.
language-direct = Тут ми граємо українською. Якщо обереш іншу мову, слово дня теж перейде на неї, але якщо в сьогоднішньому в тебе вже є спроба, то від завтра.

## Autoplay

autoplay-started = Автогру тут увімкнено: { $schedule }
    Доки в мою останню гру ніхто не зіграє, нової я не почну. Вимкнути: /autoplay stop.
autoplay-every = { $minutes ->
        [0] гра за грою
        [1] гра щохвилини
        [one] гра раз на { $minutes } хвилину
        [few] гра раз на { $minutes } хвилини
       *[other] гра раз на { $minutes } хвилин
    }
autoplay-pings = зі згадкою { $role }
autoplay-first-on-its-way = Перша гра от-от з’явиться. Якщо Discord її не прийме, я пробуватиму ще, або /settings show підкаже, що виправити.
autoplay-first-waiting = Тут уже триває гра, тож моя перша з’явиться, коли цю завершать або покинуть.
autoplay-stopped = Автогру тут вимкнено. Почату гру ще можна дограти.
autoplay-ping = { $role } Нова гра вже чекає.
autoplay-blocked = Нова гра вже чекає, але AutoMod цього сервера заблокував її поле. Грати все одно можна.

## Discord's names

permission-view-channel = Переглядати канал
permission-send-messages = Надсилати повідомлення
permission-send-in-threads = Надсилати повідомлення в гілках
permission-attach-files = Прикріплювати файли

## Moderation

moderate-cancelled-challenge = Скасовано. Автор загадки — { $player }, слово — { $word }.
moderate-cancelled-drawn = Скасовано. Ініціатор гри — { $player }, а я загадав { $word }.
moderate-cancelled-scheduled = Скасовано. Це була автогра, і я загадав { $word }.
moderate-taken-down = Останнє поле гри прибрано, нічиї результати не змінилися. Попередні повідомлення лишилися: перевір, чи не треба щось видалити.
moderate-not-taken-down = Нічиї результати не змінилися, але **я не зміг прибрати поле гри**: будь ласка, видали це повідомлення вручну. Можливо, мені тут бракує дозволу «Переглядати канал».
moderate-blocked = { $player } більше не може грати чи писати через мене на цьому сервері й зникає з рейтингу. Якщо гра цього учасника ще триває, її завершить /moderate cancel. Розблокувати: /moderate unblock.
moderate-unblocked = { $player } може тут грати, і всі бали в рейтингу на місці.
moderate-ask-reset = { $player } втратить бали й перемоги в усіх рейтингах сервера, а також тижневі титули. Обнулити? Скасувати це неможливо. Особиста статистика й серії лишаться.
moderate-ask-season = Почати новий сезон? Усі рейтинги сервера буде очищено, і скасувати це неможливо. Особиста статистика й серії в усіх лишаться.
moderate-reset = { $player }: рейтинг обнулено.
moderate-season = Почався новий сезон, рейтинг порожній.

## Packs

packs-list = **Набори сервера** ({ $count } з { $most }): { $count ->
        [0] поки немає; додай через /packs add
       *[other] { $own }
    }
    { "**Для всіх серверів**" }: { $shared }
pack-removed = Набір видалено. Почату з ним гру можна дограти.
pack-added = У наборі `{ $name }` { $entries ->
        [one] { $entries } запис
        [few] { $entries } записи
       *[other] { $entries } записів
    } і { $clues ->
        [one] { $clues } натяк
        [few] { $clues } натяки
       *[other] { $clues } натяків
    }, мова — `{ $language }`.
pack-any-letters = Файлу допустимих спроб немає, тож приймаються будь-які літери.
pack-examples = Перевір, чи правильно прочитано ці записи:
pack-guesses = { $count ->
        [0] У грі за словником приймаються лише слова з цього набору.
        [one] Для спроб приймаю ще { $count } слово.
        [few] Для спроб приймаю ще { $count } слова.
       *[other] Для спроб приймаю ще { $count } слів.
    }
pack-skipped = Пропущено { $count } — { $reason }: { $count ->
        [1] рядок
       *[other] рядки
    } { $lines }
pack-duplicates = Пропущено { $count ->
        [one] { $count } повтор
        [few] { $count } повтори
       *[other] { $count } повторів
    }.
pack-ranked = Ігри з ним зараховуються до рейтингу.
pack-unranked = Ігри з ним не зараховуються до рейтингу: для цього треба щонайменше { $least ->
        [one] { $least } слово
        [few] { $least } слова
       *[other] { $least } слів
    }.
pack-language-guessed = Якщо мова не та, додай набір знову з параметром `language`.
skip-title = схоже на заголовок (якщо перший рядок — фраза, додай над нею рядок `word`)
skip-encoding = літера в хибному кодуванні (збережи файл в UTF-8)
skip-markup = розмітка, код або зайві знаки
skip-number = зайве число поруч зі словом
skip-joined-signs = письмо, склади якого не розкласти по клітинках, як у гінді чи тайській
skip-short = менше ніж 3 літери
skip-long = понад 40 символів
skip-foreign = є літери не з мови набору
skip-slur = є образливе слово
skip-not-dictionary-word = власна назва, присвійна форма чи понад 15 літер у списку завбільшки зі словник

## Files

file-not-text = Цей файл — { $format }. Збережи або експортуй список як CSV чи звичайний текст в UTF-8, по слову в рядку.
format-zip = таблиця, документ або zip-архів
format-old-office = документ Excel або Word
format-pdf = PDF
format-rich-text = форматований текст
format-picture = картинка
format-xml = XML
format-web-page = вебсторінка
format-code = програмний код
format-binary = пошкоджений або взагалі не текстовий
file-too-large = Файл більший за 10 МіБ, або його слова займають понад 20 МіБ. Розділи його або скороти.
file-too-many-entries = У файлі понад мільйон записів. Розділи його або скороти.
file-open-quote = У рядку { $line } не закрито лапки. Закрий або прибери їх.
file-unclear-columns = У рядку { $line } кілька стовпців, і незрозуміло, чи все це слова, чи є серед них натяк. Додай перший рядок `word,clue` (або `clue,word`) з роздільником твого файлу чи запиши кожне слово окремим рядком.
file-two-separators = Схоже, у рядку { $line } кілька карток через другий роздільник. Розмісти кожну картку в окремому рядку.
file-broken-json = Файл починається як JSON, але в рядку { $line } помилка. Пошукай там зайву чи пропущену кому, лапки або дужку.
file-unclear-json = Незрозуміло, де слово в JSON у рядку { $line }. Потрібен масив слів або об'єктів із ключами `word` і `clue`.
file-empty = У файлі немає записів. Запиши по одному слову в рядку.
file-nothing-playable = У файлі немає нічого придатного для гри. Наприклад, рядок { $line } пропущено: { $reason }.
file-much-unplayable = Багато чого в цьому файлі не придатне для гри, тому його не додано. Наприклад, рядок { $line } пропущено: { $reason }.
file-too-many-letters = У файлі понад 100 різних літер — стільки на полі не вміститься. У корейській, китайській і японській літерою вважається кожен склад чи ієрогліф.
file-of-guesses = Файл допустимих спроб: { $cause }

## Refusals

refuse-no-game = Тут зараз немає гри. Почни її через /hiddenword або /hangman.
refuse-over = Ця гра вже завершилася.
refuse-ended = Ця гра вже завершилася. Ось як:
refuse-replaced = Ця гра вже завершилася; було загадано `{ $word }`.
refuse-open-now = Зараз триває ось ця:
refuse-expired = У цю гру надто довго не грали, і її час минув. Було загадано `{ $word }`.
refuse-own-challenge = Це твоє слово, тож відгадують інші.
refuse-cooldown = На цьому сервері діє пауза між спробами й дописами учасника. Повторити можна <t:{ $until }:R>.
refuse-blocked = Модератори заборонили тобі грати на цьому сервері. Якщо вважаєш це помилкою, напиши їм.
refuse-too-soon-to-give-up = Зараз здатися може лише той, хто почав гру, або модератор. Якщо ніхто не гратиме, за { $minutes } хв зможе будь-хто.
refuse-not-letters = Вводь лише літери, без пробілів, цифр і символів.
refuse-foreign-letter = Літери { $letter } немає в абетці цієї гри. Спробуй іншу.
refuse-slur = Це слово тут заборонене. Спробуй інше.
refuse-obscene = На цьому сервері грають без лайки. Спробуй інші слова.
refuse-wrong-length = У слові { $expected ->
        [one] { $expected } літера
        [few] { $expected } літери
       *[other] { $expected } літер
    }, а у твоїй спробі — { $got }. Спробуй ще.
refuse-two-for-one = Ä, Ö, Ü і ß — окремі літери, а не AE, OE, UE і SS. На телефоні натисни й утримуй A, O, U або S.
refuse-one-letter = Називай по одній літері. Щоб назвати все слово, введи /solve.
refuse-repeated = { $guess } уже пробували: `{ $hint }`. Обери щось нове.
refuse-repeated-hit = { $guess } уже називали, і це було влучання: `{ $mask }`. Обери щось нове.
refuse-repeated-miss = { $guess } уже називали, і це був промах: `{ $mask }`. Обери щось нове.
refuse-not-listed = Слова { $guess } немає у словнику. Перевір написання або спробуй інше.
refuse-must-keep = Складний режим: на місці № { $position } має лишатися { $letter }.
refuse-must-use = Складний режим: у спробі треба використати { $times ->
        [1] { $letter }
        [one] { $letter } { $times } раз
        [few] { $letter } { $times } рази
       *[other] { $letter } { $times } разів
    }.
refuse-held = Хтось устиг зробити хід раніше за тебе, тож я ще не зіграв **{ $guess }**. Ось що змінилося:
refuse-occupied = Тут уже триває гра. Долучайся або заверши її через /giveup.
refuse-length = Довжина має бути від { $least } до { $most }.
refuse-tries = Кількість спроб має бути від { $least } до { $most }.
refuse-no-such-pack = Набору з такою назвою тут немає. Почни вводити назву й обери зі списку.
refuse-no-such-length = У цьому наборі немає слів такої довжини. { $count ->
        [0] Не вказуй довжину.
        [1] Не вказуй довжину або обери { $last }.
       *[other] Не вказуй довжину або обери { $others } чи { $last }.
    }
refuse-only-phrases = У цьому наборі самі фрази, а вони для /hangman.
refuse-words-in-race = Усі слова, придатні для цієї гри, зайняті в перегонах у каналі <#{ $channel }> і до фінішу лишаються таємницею. Обери інший набір або довжину.
refuse-only-race = Гри в каналі зараз немає, зате тривають перегони. Натисни **Грати**, щоб отримати своє поле, або почни окрему гру через /hiddenword.
refuse-race-words = Кількість слів має бути від { $least } до { $most }.
refuse-race-minutes = Кількість хвилин має бути від { $least } до { $most }.
refuse-race-pack-too-small = Набір замалий: для такої гри й довжини в ньому лише { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[other] { $count } слів
    }, а в перегонах слова не повторюються. Зменш `words` або обери інший набір.
refuse-race-words-in-play = { $count ->
        [0] Усі слова цього набору
        [one] Зараз для перегонів у цьому наборі є лише { $count } слово. Інші
        [few] Зараз для перегонів у цьому наборі є лише { $count } слова. Інші
       *[other] Зараз для перегонів у цьому наборі є лише { $count } слів. Інші
    } я тримаю в таємниці для інших перегонів чи слова дня. Спробуй, коли вони звільняться, або обери інший набір.
refuse-race-words-in-play-where = Ці перегони тривають у каналі <#{ $channel }>.
refuse-race-unknown = Не знаходжу таких перегонів. Почни нові через /race.
refuse-race-over = Ці перегони вже завершилися. Ось як:
refuse-race-full = Місць більше немає: у перегонах щонайбільше { $most ->
        [one] { $most } гравець
        [few] { $most } гравці
       *[other] { $most } гравців
    }. Почни нові через /race в іншому каналі.
refuse-race-erased = До видалення твоїх даних у тебе вже було поле в цих перегонах, тож долучитися вдруге не можна. Зіграєш у наступних.
refuse-race-not-yours-to-end = Достроково завершити перегони може лише їхній організатор або модератор.
refuse-race-not-yours-to-see = Результати всіх гравців може отримати лише організатор перегонів або учасник із дозволом «Керувати сервером». Місця видно на табло.
refuse-review-during-race = З цим набором у каналі <#{ $channel }> тривають перегони, і розбір видав би деякі їхні слова. Спробуй, коли дійдеш до фінішу або коли вони завершаться.
refuse-challenge-length = Обери слово від 3 до 15 літер. Для Шибениці згодиться й фраза до 40 символів.
refuse-challenge-alphabet = У жодній із моїх абеток немає всіх літер цього слова. Використай одну абетку; складове письмо, як у гінді чи корейській, не підійде.
refuse-clue-length = Довжина натяку має бути від 0 до { $most }.
refuse-clue-holds-word = Натяк видає слово. Перефразуй або прибери його.
refuse-erased-board = Твоє сьогоднішнє поле видалено разом із даними, а вдруге грати не можна. Нове слово з’явиться опівночі.
refuse-mode-is-fixed = Увімкнути чи вимкнути складний режим можна лише до першої спроби. Грай далі через /daily, а завтра обереш знову.
refuse-nothing-to-share = У тебе немає завершеного слова дня, щоб ним поділитися. Зіграй сьогоднішнє через /daily.
refuse-nothing-to-review = У тебе тут немає завершеної гри для розбору. Дограй якусь і спробуй /coach.
refuse-not-manager = Для цього потрібен дозвіл «Керувати сервером». Попроси когось, хто його має.
refuse-only-language = У приватних повідомленнях можна змінити лише `language`.
refuse-not-moderator = Для цього потрібен дозвіл «Керувати повідомленнями». Попроси когось, хто його має.
refuse-may-not-block = Блокування діє на весь сервер, тож потрібен дозвіл «Відправляти учасників у тайм-аут», «Виганяти учасників», «Блокувати учасників» або «Керувати сервером». Попроси когось, хто має один із них.
refuse-own-block = Без дозволу «Керувати сервером» себе розблокувати не можна. Попроси іншого модератора.
refuse-nothing-to-cancel = У цьому каналі зараз немає гри. Введи команду там, де вона триває. Щоб зупинити перегони, натисни **Завершити** на їхньому табло.
refuse-cooldown-range = Пауза має бути від { $least } до { $most }.
refuse-unknown-zone = Не знаю такого часового поясу. Введи свою країну або найближче велике місто й обери зі списку.
refuse-cannot-post = Не можу писати в той канал: { $problem }. Нічого не змінено.
refuse-daily-phrases = У цьому наборі самі фрази, а для слова дня потрібні окремі слова. Нічого не змінено.
refuse-cannot-give = Не можу видати цю роль чемпіонові. { $problem } Нічого не змінено.
refuse-not-yours-to-give = Обрати можна лише роль, яку ти можеш видати самостійно: для цього потрібні дозвіл «Керувати ролями» і вища власна роль. Обери нижчу або попроси власника сервера. Нічого не змінено.
refuse-ping-everyone = Я ніколи не згадую всіх одразу. Обери роль для тих, хто хоче сповіщень. Нічого не змінено.
refuse-missing-permissions = Щоб починати тут ігри, мені бракує дозволів: { $permissions }. Надай їх моїй ролі в меню Редагувати канал → Дозволи (для гілки — в її каналі) і спробуй ще.
refuse-autoplay-minutes = Кількість хвилин між іграми має бути від { $least } до { $most }.
refuse-autoplay-stopped = Не вдалося запустити тут автогру: { $problem }.
refuse-autoplay-not-running = У цьому каналі автогру не ввімкнено. Де вона працює, покаже /settings show.
refuse-pack-name = Назва набору — це до 32 літер, цифр і дефісів, і нічого образливого.
refuse-pack-name-taken = Так уже зветься набір, спільний для всіх серверів. Обери іншу назву.
refuse-too-many-packs = Сервер може мати щонайбільше { $most ->
        [one] { $most } набір
        [few] { $most } набори
       *[other] { $most } наборів
    }. Спершу видали якийсь або заміни його, вказавши ту саму назву.
refuse-server-packs-full = Тоді набори цього сервера перевищать ліміт у { $most } МіБ. Видали якийсь через /packs remove або спробуй коротший список. Нічого не змінено.
refuse-bot-packs-full = Мені бракує місця: на набори всіх моїх серверів є лише { $most } МіБ. Видали якийсь через /packs remove, спробуй коротший список або повідом власника бота. Нічого не змінено.
refuse-download = Не вдалося отримати файл із Discord. Нічого не змінено; прикріпи його ще раз.
refuse-file = { $cause } Нічого не змінено.
refuse-not-own-pack = Серед власних наборів сервера такого немає; їх покаже /packs list.
refuse-unknown = Бот не знає такої команди чи кнопки; можливо, його щойно оновили. Спробуй ще або зазирни в /help.

## When an answer is late

answer-busy = Бот зараз зайнятий. Нічого не втрачено: спробуй ще за мить.
answer-failed = У бота щось пішло не так. Перевір /board і спробуй ще.
answer-form-too-late = Форма відкривалася надто довго. Спробуй ще раз.
answer-kept-private = Це бачиш лише ти, бо на сервері діє пауза між дописами учасника. Опублікувати можна <t:{ $until }:R>.
answer-was-lost = Моя відповідь на твій попередній хід загубилася. Ось вона:
answer-done = Готово.
answer-blocked = Усе спрацювало, але AutoMod цього сервера заблокував мою відповідь.

## The terminal

terminal-word-game-prompt = Введи слово, /board або /giveup.
terminal-hangman-prompt = Введи літеру, /solve СЛОВО, /board або /giveup.
terminal-won = Перемога за { $guesses ->
        [one] { $guesses } спробу
        [few] { $guesses } спроби
       *[other] { $guesses } спроб
    }!
terminal-lost = Гру програно.
terminal-given-up = Ти здаєшся.
terminal-word-defined = Було загадано { $word }: { $definition }.
terminal-input-ended = Введення урвалося посеред гри.
terminal-hint-not-letters = У слові та спробі мають бути лише літери.
terminal-hint-lengths = У слові { $expected ->
        [one] { $expected } літера
        [few] { $expected } літери
       *[other] { $expected } літер
    }, а у спробі — { $got }.
terminal-guess-refused = Спроба { $number }: { $cause }
terminal-file-refused = Не вдалося використати { $path }: { $cause }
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

### Every sentence that a player reads, in English. The syntax is Fluent's: https://projectfluent.org/fluent/guide/
###
### Text is shown as Discord's Markdown or in a terminal. A word after a slash, and an option's name in backticks, is
### typed as it stands and is not translated.

## Names

rules-classic = classic
rules-counted = counted
difficulty-easy = easy
difficulty-medium = medium
difficulty-hard = hard
board-style-picture = picture
board-style-text = text
category-daily = Daily
category-classic = Classic
category-counted = Counted
category-hangman = Hangman
period-week = this week
period-last-week = last week
period-month = this month
period-all = all time
# A member who has deleted their data.
someone = someone
date = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }

## Commands and their options. Discord allows 100 characters for each.

command-hiddenword = Start a word game that anyone here can play
command-hiddenword-rules = What counts as a guess, and how many you get
command-hiddenword-length = Letters in the word (5 unless you say)
command-hiddenword-tries = How many guesses the channel gets
command-hangman = Start Hangman for anyone here to play
command-hangman-difficulty = easy: 5 letters. medium: 7. hard: 9, and a life fewer
command-challenge = Hide a word of your own for the others to guess
command-challenge-game = Which game they play
command-challenge-tries = How many guesses they get, or lives in Hangman
command-guess = Guess in this channel's game
command-guess-word = A word, or in Hangman one letter
command-solve = Try the whole Hangman word; a wrong one costs a life
command-solve-word = The word or phrase
command-board = Show this channel's game again
command-giveup = End this channel's game and show the word
command-daily = Your private board for today's word
command-daily-word = A guess on it
command-daily-hard = Every guess has to use what the hints revealed; choose before your first
command-race = Start a race: everyone plays the same words, on a board of their own
command-race-words = How many words (1 unless you say)
command-race-minutes = How long it stays open (5 unless you say); a day is 1440, and a week 10080
command-stats = Games played, wins, streaks and points
command-stats-player = Whose; yours unless you say
command-leaderboard = Who has the most points here
command-leaderboard-period = This week unless you say
command-leaderboard-page = Which ten; the top ten unless you say
command-coach = Review the last finished game here, privately
command-coach-game = Which one; whichever ended last unless you say
command-privacy = Your data
command-privacy-export = Get a file of everything this bot stores about you
command-privacy-delete = Delete everything this bot stores about you
command-settings = This server's settings, or your language in a direct message
command-settings-show = Show this server's settings
command-settings-set = Change this server's settings
command-settings-set-language = The language of my messages, of the usual words and of the daily word
command-settings-set-rules = The rules when /hiddenword names none
command-settings-set-pack = The words when a game names no pack
command-settings-set-board = Boards as pictures, or as text
command-settings-set-cooldown = Seconds between one member's guesses, and between their other posts; 0 turns it off
command-settings-set-family = Refuse obscene guesses, challenges and clues, as well as slurs
command-settings-set-timezone = Where midnight brings the next daily word; type a city
command-settings-set-recap = Where to post yesterday's word and results, the week's top three, and the reminder
command-settings-set-reminder = A role to ping in the recap channel when the new daily word is out
command-settings-set-champion = A role that moves to each week's winner
command-settings-set-daily = The pack for the daily word
command-settings-set-clear = Put one setting back to its default
command-autoplay = Have me start games in this channel by myself
command-autoplay-start = Post a game here now, and more for as long as people play
command-autoplay-start-every = Minutes between games (60 unless you say); 0 starts the next as soon as one ends
command-autoplay-start-ping = A role to ping for a new game, once an hour at most
command-autoplay-stop = Stop posting games in this channel
command-packs = This server's word lists
command-packs-add = Add a word list of this server's own, or replace one
command-packs-add-name = What to call it
command-packs-add-file = Text or CSV: a word or phrase on each line, then a clue if you like
command-packs-add-guesses = Further words to accept as guesses; without these, any letters are
command-packs-add-language = Decides the alphabet and accents; read from the file unless you say
command-packs-list = Show the packs that can be played here
command-packs-remove = Remove one of this server's packs
command-packs-remove-name = Which one
command-moderate = Deal with abuse, or clear the leaderboard
command-moderate-cancel = End this channel's game and take it down, without showing its word
command-moderate-block = Stop a member from playing or posting through this bot here
command-moderate-unblock = Let a blocked member play again
command-moderate-player = Which member
command-moderate-reset = Clear one member's standing, or start a new season for everyone
command-moderate-reset-player = Whose; everyone's unless you say
command-help = How to play
option-game = Which game
option-hard = Every guess has to use what the hints revealed
option-pack = A theme, or one of this server's word lists
option-evil = The word keeps changing to dodge you, but every hint stays true
option-category = Only this game
choice-classic = Any letters, no limit on tries (classic)
choice-counted = Real words, six tries (counted)
choice-hangman = Hangman, a letter at a time
choice-daily = The daily word
choice-review-channel = This channel's last game
choice-review-daily = My last daily

## Buttons and menus. Discord allows 80 characters for each.

button-play-hiddenword = Play HiddenWord
button-play-hangman = Play Hangman
button-daily = Daily word
button-play-daily = Play today's word
button-guess = Guess
button-solve = Solve
button-try-again = Try again
button-send-anyway = Send it anyway
button-change-guess = Change it
button-send-to-daily = On my daily board
button-send-to-race = On my race board
button-send-to-channel = In this channel
button-how-to-play = How to play
button-give-up = Give up
button-confirm-give-up = Yes, give up
button-share = Share
button-review = Review
button-review-daily = Review my daily
button-share-score = Share score
button-play-again = Play again
button-new-challenge = New challenge
button-easy = Easy
button-medium = Medium
button-hard = Hard
button-earlier-guesses = Earlier guesses
button-later-guesses = Later guesses
button-play-pack = Play it
button-play-pack-as-hangman = Play it as Hangman
button-confirm-delete = Yes, delete my data
button-previous-page = Previous
button-next-page = Next
button-last-week = Last week's standings
button-block = Block them
button-confirm-reset = Yes, clear their standing
button-confirm-season = Yes, start a new season
button-hard-mode = Turn hard mode on
button-normal-mode = Turn hard mode off
button-play-race = Play
button-end-race = End
button-race-results = Results
button-rematch = Rematch
button-switch-language = Play in English
menu-language = Choose a language…
menu-race-words = Review a word with the coach…
menu-letters = Pick a letter: { $first } to { $last }

## The menu of things to play. Each has a name and a line under it, of 100 characters at most.

menu-play = More to play…
play-classic = Any letters
play-classic-about = Guess any letters, as often as you like
play-counted = Six tries
play-counted-about = Real words only
play-hard = Six tries, hard mode
play-hard-about = Every guess has to use the hints
play-long = A longer word
play-long-about = Seven letters in six tries
play-hangman = Hangman
play-hangman-about = A letter at a time
play-daily = Daily word
play-daily-about = The server's word of the day, on your own board
play-race = Race
play-race-about = One word in five minutes, everyone on a board of their own
play-evil = Evil word
play-evil-about = The word keeps changing to dodge you
play-evil-hangman = Evil Hangman
play-evil-hangman-about = It dodges your letters, so you get more lives
play-challenge = Challenge the channel
play-challenge-about = Hide a word of your own
play-challenge-hangman = Challenge at Hangman
play-challenge-hangman-about = Hide a word or a phrase
play-theme = Theme: { $name }
play-packs = All word lists
play-packs-about = Any theme or list of this server's, as either game
menu-packs = Pick the words for a new game in this channel.
menu-packs-hiddenword = Play HiddenWord with…
menu-packs-hangman = Play Hangman with…

## Forms. Discord allows 45 characters for each.

# $known is the word so far, in up to 29 characters.
form-guess = Your guess: { $known }
form-daily = Daily word: { $known }
form-found = Has { $letters }
form-ruled-out = Not { $letters }
form-solve = Solve it (wrong costs a life)
form-challenge = Hide a word
form-challenge-word = A word of { $least } to { $most } letters
form-challenge-phrase = A word or phrase (up to { $most } characters)
form-challenge-clue = A clue (optional)

## Around a board

title-hiddenword = HiddenWord
title-hangman = Hangman
title-daily = Daily word · { $date }
title-race-word = { $words ->
        [1] Race
       *[other] Race · word { $number } of { $words }
    }
title-hard = hard mode
title-evil = evil
word-length = { $count ->
        [one] { $count } letter
       *[other] { $count } letters
    }
rule-classic = Letter = in place · `+` = somewhere in the word · `*` = not in it. A repeated letter is marked every time.
rule-counted = Letter = in place · `+` = elsewhere in the word · `*` = not in it. A repeated letter is marked only as often as the word has it.
# The same beside a picture, which has shapes in place of the signs.
rule-classic-shapes = 🟦 letter = in place · 🟠 `+` = somewhere in the word · `*` or no shape = not in it. A repeated letter is marked every time.
rule-counted-shapes = 🟦 letter = in place · 🟠 `+` = elsewhere in the word · `*` or no shape = not in it. A repeated letter is marked only as often as the word has it.
rule-hangman = Guess one letter at a time. A miss costs a life, and so does a wrong word.
note-evil = Evil: I keep swapping the word to dodge you, but every hint stays true.
note-hard = Hard mode: keep the letters that are in place, and reuse every letter found.
note-any-letters = Any letters are accepted: this game has no word list.
board-pack = Pack: { $name }
board-clue = Clue: { $clue }
board-challenger = a challenge from { $player }
board-replaced-expired = The last game here expired. Its word was { $word }.
tries-left = { $count ->
        [one] { $count } try left
       *[other] { $count } tries left
    }
lives-left = { $count ->
        [one] { $count } life left
       *[other] { $count } lives left
    }
move-guess = { $player } guessed **{ $guess }**: { $hint }
move-hit = { $player } guessed **{ $guess }**, a hit: { $mask }
move-miss = { $player } guessed **{ $guess }**, a miss: { $mask }
ask-give-up = Give up? That ends the game for everyone and shows the word.
ask-daily-or-channel = You are in the middle of the daily word, and a guess in this channel is shown to everyone. Where shall I play **{ $guess }**?
ask-daily = No game is open in this channel, but you are in the middle of the daily word. Shall I play **{ $guess }** on your daily board?
ask-race-or-channel = You are in the middle of a race, and a guess in this channel is shown to everyone. Where shall I play **{ $guess }**?
ask-race = This channel's game has just ended, but you are in the middle of a race. Shall I play **{ $guess }** on your race board?
ask-race-or-daily = You are in the middle of a race and of the daily word. Where shall I play **{ $guess }**?
ask-give-up-race-word = Give up this word? It counts as not solved, and you cannot come back to it.
ending-won = 🎉 { $player } solved it in { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }!
ending-out-of-tries = Out of tries.
ending-out-of-lives = Out of lives.
ending-given-up = { $player } gave up.
ending-expired = This game has expired.
ending-word = The word was { $word }.
# The text of a link, for a word that has no definition here.
ending-look-up = { $word } in Wiktionary
ending-points = Points: { $credits }
ending-points-unranked = Points (not ranked): { $credits }
ending-limit = { $players } { $count ->
        [one] has
       *[other] have
    } reached today's limit of { $most } ranked points. Until tomorrow, only the daily word adds to their standing.
ending-setter = That challenge was set by { $player }.
ending-cancelled = A moderator has cancelled this game.

## Labels in a text board. Six characters fit before the letters.

text-board-left = Left
text-board-found = Found
text-board-missed = Missed
text-board-wrong-word = Not

## Words drawn in pictures, where there is little room. So are the categories, `tries-left` and `lives-left`.

picture-won = Solved in { $guesses }!
picture-out-of-tries = Out of tries
picture-out-of-lives = Out of lives
picture-given-up = Given up
picture-expired = Expired
picture-next-guess = Guess { $number }
picture-guesses-shown = Guesses { $first } to { $last }
picture-missed = Missed
picture-played = played
# Under a percentage of games, and under a count of games in which this player made the winning guess.
picture-solved = solved
picture-wins = wins
picture-streak = streak
picture-best-streak = best
picture-points = points
picture-guesses-needed = guesses needed
picture-race = { $words ->
        [one] Race
       *[other] Race · { $words } words
    }
picture-race-over = Final standings
picture-no-racers = No players so far
picture-other-racers = { $count } more, by words solved
# In place of a name that the font cannot draw.
picture-racer = Player

## A board's picture, for a screen reader

alt-solved = Solved. The word was { $word }.
alt-not-solved = Not solved. The word was { $word }.
alt-progress = Word so far: { $known }. Letters left: { $untried }.
alt-blank = blank
alt-space = space
alt-missed = { $letters } missed.
alt-figure = The figure has { $parts } of { $all } parts.
alt-guess = Guess { $number }, { $guess }: { $marks }.
alt-in-place = { $letters } in place
alt-elsewhere = { $letters } elsewhere
alt-absent = { $letters } absent
alt-racer = Place { $place }, { $name }: { $solved } of { $words } solved.
alt-racer-marks = Last guess: { $in_place } in place, { $elsewhere } elsewhere.

## The daily word. $when is a time that Discord words for the reader, such as "in 3 hours".

daily-streak = { $days ->
        [0] No streak just now
        [one] 🔥 Streak: { $days } day
       *[other] 🔥 Streak: { $days } days
    } (best { $best }).
daily-next = Next word { $when }.
daily-next-is-out = The next word is out: /daily.
recap-title = **The word for { $date } was** { $word } · { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
recap-streak = { $days ->
        [0] Nobody found it, so this server has no streak just now
        [one] 🔥 This server's streak: { $days } day
       *[other] 🔥 This server's streak: { $days } days
    } (best { $best }).
recap-best = 👑 Best of the day: { $score } { $players }
recap-notice = I will post the daily word's results here after each midnight, and the week's top three on Mondays.
reminder = { $role } The daily word for { $date } is out.
week-title = **Top three for the week of { $date }**
week-place = { $place ->
        [1] 🥇
        [2] 🥈
       *[3] 🥉
    } { $players } · { $points }
players = { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
players-and-others = { $players } and { $count } more

## Races. $score is words solved, guesses and time, such as "2/5 · 7 guesses · 1:23".

race-title = Race · { $words ->
        [one] { $words } word
       *[other] { $words } words
    }
race-ends = ends { $when }
race-over = over
race-invitation = { $words ->
        [one] Tap **Play** for a board that only you see. Fewest guesses wins, then least time from your own start.
       *[other] Tap **Play** for a board that only you see. Most words solved wins, then fewest guesses on those words, then least time from your own start.
    }
race-notice = { $starter } started this race. They and this server's managers can download how each player did on each word: solved or not, number of guesses and time.
race-notice-no-starter = This server's managers can download how each player did on each word: solved or not, number of guesses and time.
race-guesses = { $count ->
        [one] { $count } guess
       *[other] { $count } guesses
    }
race-others = …and { $count } more
race-moved = The scoreboard has moved further down.
race-won = 🏆 { $player } wins!
race-tied = 🏆 It is a tie!
race-nobody-solved = Nobody solved a word.
race-nobody-played = Nobody played.
race-words = { $count ->
        [one] The word was { $words }.
       *[other] The words: { $words }
    }
race-blocked = This server's AutoMod blocked the scoreboard of this race. Its buttons still work.
race-cannot-post = ⚠️ Unless a manager gives me View Channel and Send Messages here, this scoreboard may stop updating and I cannot post the ending. The buttons will still work.
race-already-open = A race is already open here. Join in, or start another when it is over.
race-ended = You have ended the race. The channel will see how it ended in a moment.
race-board-ends = The race ends { $when }. If you lose this board, **Play** brings it back.
board-out-of-date = That board was out of date, so nothing was played on it. This is where you are now:
race-finished = 🏁 You have finished: **{ $score }**. The scoreboard shows how the others are doing.
race-own-place = You are **number { $place }** of { $players }: { $score }
race-not-joined = You have not played in that race, so there is nothing of yours to review.
race-results = How each player did on each word:
race-results-so-far = How each player has done so far. The words are left blank until the race is over.
race-results-alt = The results of the race, as a spreadsheet
race-results-not-attached = The file could not be attached here. Ask a manager to let me attach files in this channel.

## The spreadsheet of a race's results

column-player = Player
column-discord-id = Discord ID
column-place = Place
column-word-number = Word number
column-word = Word
column-solved = Solved
column-guesses = Guesses
column-seconds = Seconds
cell-yes = yes
cell-no = no

## Statistics and the leaderboard

points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
wins = { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
stats-title = Statistics for { $player }
stats-titles = 🏆 { $count ->
        [one] Champion of the week of { $date }
       *[other] Weekly champion { $count } times, last in the week of { $date }
    }
stats-no-games = { $player } has not finished a game here yet.
stats-not-that-game = { $player } has not finished that game here yet.
# $wins is the message `wins`.
stats-figures = **{ $game }**: { $played } played · { $rate }% solved · { $wins } · streak { $streak } (best { $best }) · { $points }
stats-chart-title = { $game }: guesses needed
stats-alt = { $game }, solved games by guesses needed: { $bars }.
stats-alt-bar = { $games } in { $guesses }
leaderboard-title = **Leaderboard · { $game } · { $period }**
leaderboard-all-games = All games
leaderboard-you = { $line } ← you
leaderboard-page = Page { $page } of { $pages }
leaderboard-not-ranked = { $player } is not ranked yet; /help says which games count.

## The coach

review-score = Coach's score: { $score }/100
review-title = Review of { $word } · { $game }
review-shared-won = { $game } · solved in { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    } · shared by { $player }
review-shared-lost = { $game } · not solved · shared by { $player }
review-hit = hit
review-miss = miss
review-solved = { $before ->
        [1] Solved it, with the only word left.
       *[other] Solved it, with { $before } words still possible.
    }
review-solved-unlisted = Solved it.
review-not-narrowed = { $count ->
        [0] No word that I know was left.
        [1] Only one word was possible already.
       *[other] Ruled out none of the { $count } possible words.
    }
review-could-have-won = It fitted every hint, so it could have been the word.
review-narrowed = Cut the possible words from { $before } to { $after }.
review-narrowed-to-few = Cut the possible words from { $before } to { $after }: { $words }
review-excellent = An excellent choice.
review-good = A good choice.
review-fair = A fair choice.
review-weak = A weak choice.
review-wasted = A poor choice.
review-gamble = A gamble that paid off.
review-very-lucky = The hint was very lucky.
review-lucky = The hint was lucky.
review-unlucky = The hint was unlucky.
review-defined = { $word } ({ $definition })
review-advice = A stronger guess: { $word }.
review-advice-evil = { $most ->
        [0] { $word } would have won.
        [one] { $word } would have left { $most } word at most.
       *[other] { $word } would have left { $most } words at most.
    }
review-best-letter = The best choice.
review-better-letter = { $letter } was a better bet: it is in { $before ->
        [1] that word
       *[other] { $most } of the { $before } words
    }.
review-best-move = Best move: #{ $number }, { $guess }.
review-coach-guesses = I would have played { $moves } ({ $count ->
        [one] { $count } guess
       *[other] { $count } guesses
    }).
review-coach-misses = I would have played { $moves } ({ $count ->
        [one] { $count } miss
       *[other] { $count } misses
    }).
review-evil = The word kept changing to dodge these guesses, and would have dodged mine too, so I have no winning line to show.
review-unlisted = This word is in none of my lists, so I cannot grade the guesses. The counts are of the words that I know.
review-rare-words = Less familiar words that do even better: { $words }.
review-about-score = 100 means that every guess was as good as the best that I would suggest. Luck does not count.
review-accepted = I would not hide this word myself, so I counted every word that I accept as possible.
review-sampled = This list is very long, so the grades are estimates from a sample.
review-too-long = This game was too long for me to grade every guess.

## Help. The first three are one message, of 2,000 characters at most. Each language has its own two example words.

help =
    { "**HiddenWord**" }: the bot hides a word, and anyone here can /guess it.
    Each hint has the letter (a square 🟦 in the picture) where it is in place, `+` (a circle 🟠) where it is elsewhere in the word, and `*` (no shape) where it is absent. If the word is HARPS, HEART gets `H*++*`.
    Tap a button or the menu below to play, or use a command:
    - /hiddenword starts a game: any letters with no limit (*classic*), or real words in six tries (*counted*).
    - /hangman is a letter at a time; /solve tries the whole word.
    - /challenge hides a word of your own.
    - The `pack` option picks a theme, or one of this server's own lists. With `evil`, the word keeps changing to dodge you.
    - /coach scores the last game or your daily, guess by guess.
    - /board shows the game again, and /giveup ends it.
    - /daily is one word a day for the whole server, on a board that only you see.
    - /race gives everyone the same words, each on a board of their own.
    - /stats shows your record, and /privacy exports or deletes it.
help-points =
    { "**Points**" }: only a solved game pays. Its solver gets { $solve } and the win, and { $discoveries } are shared among those who first found its letters with real words, whatever its length or tries.
    Up to { $most } of those points count each day, however many games you share.
    The daily word pays most: { $daily }, and { $spare } more for each try to spare.
help-ranks = **Ranks** on /leaderboard are by points, and weeks start on Monday; each week's winner gets a title in /stats. Races, challenges, evil games and packs of under { $least } words, such as the themes, are not ranked; the daily word is, whatever its pack.
help-goal = Find the hidden word; anyone here can join in.
help-classic = Tap **Guess** and type any letters, as many as the word has.
help-counted = Tap **Guess** and type a real word of the right length.
help-hangman = Pick a letter from a menu, or tap **Solve** when you know the word.
help-hangman-picture = Each miss adds to the figure, and the game is lost when it is whole.

## Privacy

privacy-export = Everything that I store about you, from every server:
privacy-export-alt = Your names, games, moves and results
privacy-export-not-attached = The file could not be attached here. Try again in a direct message to me, or ask my host.
privacy-ask-delete = Delete your stored name, statistics, streaks, points, titles, and daily and race boards, in every server? This cannot be undone. Your guesses in shared games stay, with nothing to say that they were yours. So that nobody plays a word that they know, I remember for two days that you have just played a daily, and that you set a challenge or joined a race for as long as it is open. A moderator's block stays too, and I remember a role that I gave you until I have taken it back.
privacy-deleted = Your data has been deleted.

## Settings

# The name before each colon is an option of /settings set, and is not translated.
settings = **Settings**
    language: { $language }
    rules: { $rules }
    pack: { $pack }
    board: { $board }
    cooldown: { $cooldown ->
        [0] off
        [one] { $cooldown } second
       *[other] { $cooldown } seconds
    }
    family: { $family }
    timezone: { $zone } · { $time } (next daily word { $when })
    daily: { $daily } (the pack for the next daily word)
    recap: { $recap }
    reminder: { $reminder }
    champion: { $champion }
    Change them with /settings set; its `clear` option undoes one.
settings-on = on
settings-off = off
settings-recap-stopped = { $channel } ⚠️ stopped: { $problem }. Set it again to resume.
settings-autoplay = **Autoplay**: { $count ->
        [0] off. Use /autoplay start in a channel, and I will post games there.
        [one] { $count } channel
       *[other] { $count } channels
    }
settings-autoplay-stopped = { $channel } ⚠️ stopped: { $problem }. Use /autoplay start there to resume.
settings-autoplay-gone = { $channel } ⚠️ stopped: { $problem }.
settings-others = …and { $count } more.
settings-races = **Open races**
settings-warning = { $value } ⚠️ { $problem }
settings-champion-retry = { $problem } I try again every few hours, or when you set `champion`.
settings-champion-unchecked = ⚠️ I can't check the channels that are hidden from me. Please make sure that none of them lets { $role } moderate.
settings-needs-recap = The reminder is posted in the `recap` channel, so set that too.
role-gone = That role no longer exists. Choose another.
role-automatic = That role is everyone's, or belongs to an app or a subscription. Make a new one for this, under Server Settings → Roles.
role-has-powers = That role has permissions that not everyone has, and a game should not hand those out. Clear its permissions under Server Settings → Roles, or make a new one.
role-has-channel-powers = A channel lets that role moderate, and a game should not hand that out. Take the role out of that channel's permissions, or make a new one.
role-no-permission = I need Manage Roles. Turn it on for my role under Server Settings → Roles, or add me again with my invite link.
role-too-high = That role is not below mine. Drag my role above it under Server Settings → Roles.
role-two-factor = This server requires two-factor authentication, so my host has to turn that on for the account that owns me.
role-refused = Discord would not let me move the role. Under Server Settings → Roles, my role needs Manage Roles and a place above it.
role-not-mentionable = My pings of that role notify nobody until you allow anyone to mention it, under Server Settings → Roles.
stop-asked = a manager stopped it
stop-pack-gone = its pack was removed
stop-no-words = its pack no longer has a word for that game and length
post-channel-gone = the channel no longer exists
post-no-permission = I need View Channel and Send Messages there, or in a thread Send Messages in Threads
post-thread-closed = the thread is archived or locked
post-wrong-channel-kind = that kind of channel takes no messages
post-automod = this server's AutoMod blocks my posts
post-refused = Discord refused the post; the channel may be locked, or filtered by AutoMod

## Choosing a language. Each translation names its own language here, and in `button-switch-language`.

language-offer = I can play in English in this server: the words, the daily word and everything that I say.
language-switched = This server now plays in English. So does the daily word, from tomorrow if someone has already guessed at today's. Streaks carry over. /settings set can change it.
language-direct = We play in English here. If you choose another language, the daily word follows, from tomorrow if you have already guessed at today's.

## Autoplay. Only the last two are public.

autoplay-started = Autoplay is on here: { $schedule }
    While nobody has played my last game, I post no other. /autoplay stop ends it.
autoplay-every = { $minutes ->
        [0] one game after another
        [one] a game every minute
       *[other] a game every { $minutes } minutes
    }
autoplay-pings = pings { $role }
autoplay-first-on-its-way = The first game is on its way. If Discord will not take it, I keep trying, or /settings show says what to mend.
autoplay-first-waiting = A game is being played here, so my first one comes when that ends or is left.
autoplay-stopped = Autoplay is off here. A game that is open can still be played.
autoplay-ping = { $role } A new game is ready.
autoplay-blocked = A new game is ready, but this server's AutoMod blocked its board. You can still play it.

## Discord's names for permissions

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-attach-files = Attach Files

## Moderation. Only the moderator sees these.

moderate-cancelled-challenge = Cancelled. { $player } set { $word }.
moderate-cancelled-drawn = Cancelled. { $player } started it, and I drew { $word }.
moderate-cancelled-scheduled = Cancelled. Autoplay started it, and I drew { $word }.
moderate-taken-down = Its newest board is down, and nobody's record has changed. Its earlier messages stay, so check whether any needs deleting.
moderate-not-taken-down = Nobody's record has changed, but **I could not take its board down**: please delete that message yourself. I may lack View Channel here.
moderate-blocked = { $player } can no longer play or post through me in this server, and is hidden from the standings. If a game of theirs is open, /moderate cancel ends it. /moderate unblock lets them back.
moderate-unblocked = { $player } can play here, with any standing that they had.
moderate-ask-reset = Clear the points and wins of { $player } from every leaderboard here, and take away their weekly titles? This cannot be undone. Their own statistics and streaks stay.
moderate-ask-season = Start a new season? That empties every leaderboard here, and cannot be undone. Everyone's own statistics and streaks stay.
moderate-reset = The standing of { $player } is cleared.
moderate-season = A new season has begun, and the leaderboard is empty.

## Packs

packs-list = **This server's** ({ $count } of { $most }): { $count ->
        [0] none yet; add one with /packs add
       *[other] { $own }
    }
    { "**For every server**" }: { $shared }
pack-removed = That pack is gone. A game that is using it plays on.
pack-added = `{ $name }` has { $entries ->
        [one] { $entries } entry
       *[other] { $entries } entries
    } and { $clues ->
        [one] { $clues } clue
       *[other] { $clues } clues
    }, in language `{ $language }`.
pack-any-letters = It has no file of guesses, so any letters are accepted.
pack-examples = Check that these are as you meant them:
pack-guesses = { $count ->
        [0] Under counted rules, a guess has to be one of its words.
        [one] It accepts { $count } further guess.
       *[other] It accepts { $count } further guesses.
    }
pack-skipped = Skipped { $count } for { $reason }: { $count ->
        [one] line
       *[other] lines
    } { $lines }
pack-duplicates = Skipped { $count ->
        [one] { $count } duplicate
       *[other] { $count } duplicates
    }.
pack-ranked = Its games count on the leaderboard.
pack-unranked = Its games do not count on the leaderboard, which takes { $least } words.
pack-language-guessed = If the language is wrong, add it again with the `language` option.
skip-title = looking like a title or a heading (if a first line is a phrase, put the line `word` above it)
skip-encoding = an accent in the wrong encoding (save the file as UTF-8)
skip-markup = markup, code or stray symbols
skip-number = a stray number beside the word
skip-joined-signs = a script whose syllables cannot be set out on tiles, such as Hindi or Thai
skip-short = fewer than 3 letters
skip-long = more than 40 characters
skip-foreign = letters that are not in the pack's language
skip-slur = holding a slur
skip-not-dictionary-word = being a name, a possessive or over 15 letters, in a list as long as a dictionary

## Files that cannot be used

file-not-text = That file is { $format }. Save or export the list as CSV or plain text in UTF-8, one word a line.
format-zip = a workbook, a document or a zip archive
format-old-office = an Excel or Word file
format-pdf = a PDF
format-rich-text = rich text
format-picture = a picture
format-xml = XML
format-web-page = a web page
format-code = source code
format-binary = damaged, or not text at all
file-too-large = That file is over 10 MiB, or its words come to over 20 MiB. Split it, or shorten it.
file-too-many-entries = That file has over a million entries. Split it, or shorten it.
file-open-quote = A quotation mark on line { $line } is never closed. Close it, or remove it.
file-unclear-columns = Line { $line } has several columns, and I cannot tell whether all are words or one is a clue. Add the first line `word,clue` (or `clue,word`) with your file's separator, or put each word on a line of its own.
file-two-separators = Line { $line } seems to hold several cards, with a second separator between them. Put each card on a line of its own.
file-broken-json = That file starts as JSON, but has a mistake on line { $line }. Look there for a missing or extra comma, quotation mark or bracket.
file-unclear-json = I cannot tell which part of the JSON at line { $line } is the word. Use an array of words, or of objects with the keys `word` and `clue`.
file-empty = That file has no entries. Put one word on each line.
file-nothing-playable = Nothing in that file can be played. Line { $line }, for one, was skipped for { $reason }.
file-much-unplayable = Much of that file cannot be played, so I took none of it. Line { $line }, for one, was skipped for { $reason }.
file-too-many-letters = That file uses over 100 different letters, which is more than a board can show. In Korean, Chinese and Japanese, each syllable or character counts as one.
file-of-guesses = In the file of guesses: { $cause }

## Refusals. Each says what is wrong and what to do next.

refuse-no-game = No game is open here. Start one with /hiddenword or /hangman.
refuse-over = That game is over.
refuse-ended = That game is over. This is how it ended:
refuse-replaced = That game is over; its word was `{ $word }`.
refuse-open-now = This one is open now:
refuse-expired = That game was left alone for too long and has expired. The word was `{ $word }`.
refuse-own-challenge = You chose this word, so the guessing is for the others.
refuse-cooldown = This server spaces out each member's guesses and posts. You can do that again <t:{ $until }:R>.
refuse-blocked = A moderator has blocked you from playing in this server. Ask them if you think that is a mistake.
refuse-too-soon-to-give-up = Only whoever started this game, or a moderator, can give it up now. Anyone can in { $minutes } min if nobody plays.
refuse-not-letters = Use letters only, with no spaces, digits or symbols.
refuse-foreign-letter = { $letter } is not in this game's alphabet. Try another letter.
refuse-slur = That word is not allowed here. Try another.
refuse-obscene = This server keeps its games family-friendly. Try other words.
refuse-wrong-length = The word has { $expected } letters, and your guess has { $got }. Try again.
# Added to the one above when a German guess may be too long for this reason.
refuse-two-for-one = Ä, Ö, Ü and ß are one letter each, not AE, OE, UE and SS. On a phone, hold down A, O, U or S.
refuse-one-letter = Guess one letter at a time. To try the whole word, use /solve.
refuse-repeated = { $guess } has been tried already: `{ $hint }`. Pick something new.
refuse-repeated-hit = { $guess } has been tried already, and was a hit: `{ $mask }`. Pick something new.
refuse-repeated-miss = { $guess } has been tried already, and was a miss: `{ $mask }`. Pick something new.
refuse-not-listed = { $guess } is not in the word list. Check the spelling, or try another word.
refuse-must-keep = Hard mode: letter { $position } has to stay { $letter }.
refuse-must-use = Hard mode: your guess has to use { $times ->
        [1] { $letter }
       *[other] { $letter } { $times } times
    }.
refuse-held = Someone guessed while you were typing, so I have not played **{ $guess }** yet. Here is what you missed:
refuse-occupied = A game is already open here. Join in, or end it with /giveup.
refuse-length = The length has to be from { $least } to { $most }.
refuse-tries = The number of tries has to be from { $least } to { $most }.
refuse-no-such-pack = There is no pack of that name here. Pick one from the list that appears as you type.
refuse-no-such-length = That pack has no words of that length. { $count ->
        [0] Leave the length out.
        [1] Leave the length out, or choose { $last }.
       *[other] Leave the length out, or choose { $others } or { $last }.
    }
refuse-only-phrases = That pack has only phrases, which are for /hangman.
refuse-words-in-race = A race in <#{ $channel }> is using all the words that this game could have, and they are secret until it ends. Choose another pack or length.
refuse-only-race = No game is open in this channel, but a race is. Tap **Play** for your own board, or start a game beside it with /hiddenword.
refuse-race-words = The number of words has to be from { $least } to { $most }.
refuse-race-minutes = The minutes have to be from { $least } to { $most }.
refuse-race-pack-too-small = That pack is too small: it has only { $count ->
        [one] { $count } word
       *[other] { $count } words
    } for this game and length, and a race uses no word twice. Ask for fewer `words`, or choose another pack.
refuse-race-words-in-play = { $count ->
        [0] All of that pack's words are
        [one] A race can have only { $count } word from that pack just now. The rest are
       *[other] A race can have only { $count } words from that pack just now. The rest are
    } kept secret for another race or the daily word. Try again when that is over, or choose another pack.
# Added to the one above when a race is the cause.
refuse-race-words-in-play-where = That race is in <#{ $channel }>.
refuse-race-unknown = I have no record of that race. Start one with /race.
refuse-race-over = That race is over. This is how it ended:
refuse-race-full = This race is full: it takes { $most } players. Start another with /race in a different channel.
refuse-race-erased = You joined this race before you deleted your data, so you cannot join it again. You can play in the next one.
refuse-race-not-yours-to-end = Only whoever started this race, or a moderator, can end it early.
refuse-race-not-yours-to-see = Only whoever started this race, or a member with Manage Server, can have everyone's results. The scoreboard shows the standings.
refuse-review-during-race = A race in <#{ $channel }> is using this pack, and a review would give some of its words away. Try again when you have finished that race, or when it is over.
refuse-challenge-length = Choose a word of 3 to 15 letters. Hangman also takes a phrase of up to 40 characters.
refuse-challenge-alphabet = No alphabet that I can play has all of that word's letters. Use one alphabet, and not a script of syllables such as Hindi or Korean.
refuse-clue-length = The clue's length has to be from 0 to { $most }.
refuse-clue-holds-word = The clue gives the word away. Reword it, or leave it out.
refuse-erased-board = You played today's word before you deleted your data. A new one comes at midnight.
refuse-mode-is-fixed = Hard mode can be turned on or off only before your first guess. Carry on with /daily, and choose again tomorrow.
refuse-nothing-to-share = You have no finished daily board to share. Play today's with /daily.
refuse-nothing-to-review = There is no finished game of yours to review here. Finish one, then try /coach.
refuse-not-manager = That needs the Manage Server permission. Ask someone who has it.
refuse-only-language = In a direct message, only `language` can be set.
refuse-not-moderator = That needs the Manage Messages permission. Ask someone who has it.
refuse-may-not-block = A block covers the whole server, so that needs Time Out Members, Kick Members, Ban Members or Manage Server. Ask someone who has one.
refuse-own-block = You can't unblock yourself without Manage Server. Ask another moderator.
refuse-nothing-to-cancel = No game is open in this channel. Use this command where the game is. To stop a race, press **End** on its scoreboard.
refuse-cooldown-range = The cooldown has to be from { $least } to { $most }.
refuse-unknown-zone = That is not a time zone that I know. Type your country or a large city nearby, and pick from the list.
refuse-cannot-post = I cannot post in that channel: { $problem }. Nothing was changed.
refuse-daily-phrases = That pack has only phrases, and the daily needs single words. Nothing was changed.
refuse-cannot-give = I cannot give that role to the champion. { $problem } Nothing was changed.
refuse-not-yours-to-give = You can choose only a role that you could give yourself, which takes Manage Roles and a higher role of your own. Choose a lower one, or ask the server's owner. Nothing was changed.
refuse-ping-everyone = I never ping everyone. Choose a role for those who want to hear. Nothing was changed.
refuse-missing-permissions = To post games here I need: { $permissions }. Allow that for my role under Edit Channel → Permissions (for a thread, in its channel), then try again.
refuse-autoplay-minutes = The minutes between games have to be from { $least } to { $most }.
refuse-autoplay-stopped = Autoplay could not start here: { $problem }.
refuse-autoplay-not-running = Autoplay is not on in this channel. /settings show lists where it is.
refuse-pack-name = A pack's name is up to 32 letters, digits and hyphens, and nothing offensive.
refuse-pack-name-taken = A pack for every server has that name. Choose another.
refuse-too-many-packs = A server can have { $most } packs. Remove one first, or replace one by using its name.
refuse-server-packs-full = That would take this server's packs past their { $most } MiB. Remove one with /packs remove, or try a shorter list. Nothing was changed.
refuse-bot-packs-full = I have no room for that: all my servers' packs share { $most } MiB. Remove one with /packs remove, try a shorter list, or tell my host. Nothing was changed.
refuse-download = I could not fetch that file from Discord. Nothing was changed; attach it again.
refuse-file = { $cause } Nothing was changed.
refuse-not-own-pack = That is not one of this server's own packs; /packs list shows them.
refuse-unknown = The bot does not know that command or button; it may have just been updated. Try again, or see /help.

## When an answer is late, or fails

answer-busy = The bot is busy right now. Nothing was lost: try again in a moment.
answer-failed = Something went wrong on the bot's side. Check /board, then try again.
answer-form-too-late = That took too long to open. Please try again.
answer-kept-private = Only you can see this, because this server spaces out each member's posts. You can post it <t:{ $until }:R>.
answer-was-lost = My answer to your earlier move got lost, so here it is:
answer-done = Done.
answer-blocked = That went through, but this server's AutoMod blocked my answer.

## The terminal

terminal-word-game-prompt = Type a guess, or /board or /giveup.
terminal-hangman-prompt = Type a guess, or /solve WORD, /board or /giveup.
terminal-won = You won in { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }!
terminal-lost = You lost.
terminal-given-up = You gave up.
terminal-word-defined = The word was { $word }: { $definition }.
terminal-input-ended = The input ended before the game did.
terminal-hint-not-letters = The word and the guess have to be letters only.
terminal-hint-lengths = The word has { $expected } letters, and the guess has { $got }.
terminal-guess-refused = Guess { $number }: { $cause }
terminal-file-refused = Cannot use { $path }: { $cause }
terminal-all-hangman = --all plays classic or counted rules.
terminal-all-no-answers = There are no answers of { $length } letters.
terminal-all-title = { $answers } answers, { $rules } rules, opening with { $opener }
terminal-all-title-hard = { $answers } answers, { $rules } rules, hard mode, opening with { $opener }
terminal-all-games = in { $guesses }: { $games }
terminal-all-total = total { $total } guesses, average { $average }

### Every sentence that a player reads, in English. The syntax is Fluent's: https://projectfluent.org/fluent/guide/
###
### Text is shown as Discord's Markdown or in a terminal. A word after a slash, and an option's name in backticks, is
### typed as it stands and is not translated. A name in bold, such as **Set up**, is that of a button.
###
### The voice is a friend's who hosts a game: brief, warm, sometimes playful, and never at a player's expense. It uses
### everyday words, puts the point first, and leaves the fine print to the manual.
###
### A new sentence goes in all twelve files. `cargo test --lib render` checks their arguments, Discord's limits and the
### font's letters. In Russian and Ukrainian `[one]` also covers 21, and in French and Portuguese 0, so use `[1]` for a
### variant that does not print its number. The translations are by a model, and Discord's names for its menus and
### permissions were not checked against its client.

## Names

# These two name a way to play, alone and in a title: "HiddenWord · counted · 5 letters". Classic takes any letters with
# no limit. Counted takes real words, in six tries. Choose a name that means something as a mode.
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
category-two-boards = Two boards
category-four-boards = Four boards
period-today = today
period-week = this week
period-last-week = last week
period-month = this month
period-all = all time
ranking-points = points
ranking-average = average guesses on the daily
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

command-hiddenword = Start a word game
command-hiddenword-rules = Any letters, or real words in six tries
command-hiddenword-length = How many letters (default: 5)
command-hiddenword-tries = How many guesses you get
command-hangman = Start a game of Hangman
command-hangman-difficulty = easy: 5 friendly letters. medium: 7. hard: 9 tricky ones, and a life fewer
command-challenge = Hide your own word for the others to guess
command-challenge-game = Which game they'll play
command-challenge-tries = How many guesses they get, or lives in Hangman
command-guess = Make a guess
command-guess-word = A word, or one letter in Hangman
command-solve = Go for the whole Hangman word (a wrong one costs a life)
command-solve-word = The word or phrase
command-board = Bring the game back into view
command-giveup = End the game and see the word
command-daily = Play today's word. Others see your score and marks, never your letters
command-daily-word = Your guess
command-daily-hard = Every guess must use your hints (choose before you start)
command-race = Race your friends: same words, separate boards
command-race-words = How many words, or how many rounds if there are several boards (default: 1)
command-race-minutes = How many minutes it lasts (default: 5; a day is 1440, a week 10080)
command-stats = See wins, streaks and points
command-stats-player = Whose stats (default: yours)
command-leaderboard = See who's on top
command-leaderboard-period = Which period (default: this week)
command-leaderboard-page = Which page (default: the top ten)
command-leaderboard-by = Points (default), or average guesses on the daily (all time, unless you pick a period)
command-coach = Get private tips on the last game
command-coach-game = Which game (default: the latest)
command-privacy = Get or delete your data
command-privacy-export = Get a file of everything I know about you
command-privacy-delete = Delete your data
command-settings = Set me up
command-settings-show = See the settings, and tap to change them
command-settings-set = Change settings by typing
command-settings-set-clear = Put a setting back to its default
command-autoplay = Let me start games here by myself
command-autoplay-start = Post a game here now, and more while people play
command-autoplay-start-every = Minutes between games (default: 60; 0 is back to back)
command-autoplay-start-ping = A role to ping for new games, once an hour at most
command-autoplay-stop = Stop posting games here
command-packs = This server's word lists
command-packs-add = Add your own word list, or replace one
command-packs-add-name = What to call it
command-packs-add-file = A spreadsheet, CSV or text file (leave it out to paste your list)
command-packs-add-guesses = More words to accept as guesses (default: any letters)
command-packs-add-language = Sets the alphabet and accents (default: I'll work it out)
command-packs-list = See the packs you can play here
command-packs-show = Look through a pack, edit it or download it
command-packs-remove = Remove one of this server's packs
option-which-pack = Which one
command-moderate = Deal with abuse, or clear the leaderboard
command-moderate-cancel = Take down this channel's game without showing its word
command-moderate-block = Stop a member from playing or posting through me
command-moderate-unblock = Let a blocked member play again
command-moderate-player = Which member
command-moderate-reset = Clear one member's standing, or start a new season for everyone
command-moderate-reset-player = Whose standing (default: everyone's)
command-help = How to play
option-game = Which game
option-hard = Every guess must use your hints
option-pack = A theme or word list
option-evil = The word keeps dodging you, but the hints never lie
option-boards = How many words to find at once, each on its own board (default: 1)
option-category = Just this game
choice-classic = Any letters, unlimited tries (classic)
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
button-accept-word = Accept this word
button-play-word = Play it
button-send-anyway = Send it anyway
button-change-guess = Change it
button-send-to-daily = On my daily board
button-send-to-race = On my race board
button-send-to-practice = On my practice board
button-send-to-channel = In this channel
button-how-to-play = How to play
button-clue = Clue
button-give-up = Give up
button-confirm-give-up = Yes, give up
button-share = Share
button-remind-me = Remind me
button-stop-reminding = Stop reminding me
button-todays-scores = Today's scores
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
button-swap-pack = Swap words and clues
button-skipped-lines = See skipped lines
button-show-pack = See the whole pack
button-edit-pack = Edit
button-download-pack = Download
button-practise = Practise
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
button-set-up = Set up
button-settings = Settings
button-points = Points
button-commands = Commands
button-use-channel = Use this channel
button-undo = Undo
button-create-role = Create a role for it
button-turn-off = Turn off
button-use-default = Use the default
button-back = Back
menu-language = Choose a language…
menu-settings = Change something else…
menu-remove-word = Remove a word…
menu-choose = Choose…
menu-channel = Choose a channel…
menu-role = Choose a role…
menu-start-autoplay = Start games in…
menu-stop-autoplay = Stop games in…
menu-autoplay-every = How often in this channel…
menu-zones = Choose a time zone…
menu-race-words = Go over a word with the coach…
menu-pack-language = Wrong language? Pick the right one…
choice-other-language = Another language
menu-letters = Pick a letter: { $first } to { $last }

## The menu of things to play. Each has a name and a line under it, of 100 characters at most.

menu-play = More to play…
play-classic = Any letters
play-classic-about = Type anything, as often as you like
play-counted = Six tries
play-counted-about = Real words only
play-hard = Six tries, hard mode
play-hard-about = Every guess must use your hints
play-long = A longer word
play-long-about = Seven letters in six tries
play-two-boards = Two words at once
play-two-boards-about = Every guess plays on both boards, in seven tries
play-four-boards = Four words at once
play-four-boards-about = Every guess plays on all four boards, in nine tries
play-hangman = Hangman
play-hangman-about = One letter at a time
play-daily = Daily word
play-daily-about = One word a day, on your own board
play-race = Race
play-race-about = One word, five minutes, a board each
play-evil = Evil word
play-evil-about = It keeps changing to dodge you
play-evil-hangman = Evil Hangman
play-evil-hangman-about = It dodges your letters, so you get extra lives
play-challenge = Challenge the channel
play-challenge-about = Hide your own word
play-challenge-hangman = Challenge at Hangman
play-challenge-hangman-about = Hide a word or a phrase
play-packs = All word lists
play-packs-about = Pick a theme, a language or a custom list
menu-packs = Which words shall we play with?
menu-packs-hiddenword = Play HiddenWord with…
menu-packs-hangman = Play Hangman with…

## Forms. Discord allows 45 characters for each.

# $known is the word so far, in up to 29 characters.
form-guess = Your guess: { $known }
form-daily = Daily word: { $known }
form-found = Has { $letters }
form-ruled-out = Not { $letters }
form-solve = Solve it (a miss costs a life)
form-challenge = Hide a word
form-challenge-word = A word of { $least } to { $most } letters
form-challenge-phrase = A word or phrase (up to { $most } characters)
form-challenge-clue = A clue (optional)
form-pack-list = One word a line, or word = clue
# Shown in the empty form, in 100 characters at most. Each is a word of this language, "=" and a short clue.
example-pack-list = otter = it swims and eats fish
    heron = a tall bird
form-zone = Your city or country
# Shown in the empty field. Three examples with commas between them: a city, a country and an offset.
form-zone-example = London, India, UTC+2

## Around a board

title-hiddenword = HiddenWord
title-hangman = Hangman
title-daily = Daily word · { $date }
title-race-word = { $words ->
        [1] Race
       *[other] Race · word { $number } of { $words }
    }
# The same in a race on several boards, where a round is two or four words at once.
title-race-round = { $rounds ->
        [1] Race
       *[other] Race · round { $number } of { $rounds }
    }
# Wherever a message counts boards, there are 2 or 4.
title-boards = { $count } boards
title-practice = Practice
title-hard = hard mode
title-evil = evil
word-length = { $count ->
        [one] { $count } letter
       *[other] { $count } letters
    }
# The legend goes under a game's first boards, and has to fit one line of a phone.
legend = Letter: right spot · `+` in the word · `*` not in it
legend-shapes = 🟦 right spot · 🟠 `+` in the word · `*` not in it
legend-hangman = Every miss costs a life.
# The whole rule, under How to play and in the terminal.
rule-classic = A letter means it's in the right spot, `+` that it's somewhere in the word, and `*` that it isn't. A repeated letter gets marked every time.
rule-counted = A letter means it's in the right spot, `+` that it belongs somewhere else, and `*` that it's not in the word. A repeated letter only gets marked as often as the word has it.
# Added to those where the board is a picture.
rule-shapes = In the picture, a square 🟦 is the right spot, a circle 🟠 is `+`, and no shape is `*`.
rule-hangman = Guess one letter at a time. A miss costs a life, and so does a wrong word.
note-evil = 😈 I keep swapping the word to dodge you, but my hints never lie.
note-hard = Hard mode: keep letters that are in place, and reuse every one you've found.
note-any-letters = Any letters will do in this game.
note-boards = There are { $count } words to find, and every guess plays on each one.
board-pack = Pack: { $name }
pack-theme = Theme: { $name }
theme-animals = animals
theme-food = food
theme-home = home
theme-music = music
theme-nature = nature
theme-science = science
theme-sports = sports
theme-travel = travel
board-clue = Clue: { $clue }
# Follows the number of one of several boards.
board-solved = ✅ **{ $word }**, solved by { $player }
# $clue is the word's meaning, or `clue-letter`.
clue-asked = 💡 { $player } asked for a clue: { $clue }
clue-letter = letter { $position } is { $letter }
# Small print, when the button first appears.
clue-cost = A **Clue** helps everyone, but halves your own points from this game.
board-challenger = a challenge from { $player }
board-replaced-expired = Nobody finished the last game. It was { $word }.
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
ask-give-up = Give up and see the answer? That ends the game for everyone.
ask-give-up-alone = Give up and see the answer?
ask-daily-or-channel = Is **{ $guess }** for your daily, or for this channel, where everyone will see it?
# The same in direct messages.
ask-daily-or-game = Is **{ $guess }** for your daily, or for the other game?
ask-daily = There's no game in this channel, but your daily's still going. Play **{ $guess }** there?
ask-race-or-channel = Is **{ $guess }** for your race, or for this channel, where everyone will see it?
ask-race = This channel's game just ended, but your race is still going. Play **{ $guess }** there?
ask-race-or-daily = Is **{ $guess }** for your race, or for your daily?
ask-which-board = Where shall I play **{ $guess }**?
ask-give-up-race-word = Give up on this one? What's unsolved will count as missed, and you can't come back to it.
# A win starts with one of these, and goes on with `ending-won` or `terminal-won`. They have to suit one player or a
# whole channel. The first four are for a first guess, a quick or faultless win, the last try or life, and a long game.
cheer-fluke = 🍀 No way! What are the odds?
cheer-quick = ⚡ You made that look easy!
cheer-last-chance = 😅 Phew, just in time!
cheer-long = 💪 That one put up a fight!
cheer-first = 🎉 Nice one!
cheer-second = 🎯 That's it!
cheer-third = 🙌 Got it!
ending-won = { $player } solved it { $guesses ->
        [1] on the very first guess
       *[other] in { $guesses } guesses
    }.
# The same with several boards, which different members may have solved.
ending-won-boards = { $boards ->
        [2] Both words
       *[other] All { $boards } words
    } found in { $guesses } guesses.
# A loss with one letter to go.
ending-near-miss = So close!
ending-out-of-tries = Out of tries! That was a tough one.
ending-out-of-lives = Out of lives! That was a tough one.
ending-given-up = { $player } gave up on this one.
ending-expired = Time ran out on this one.
ending-word = It was { $word }.
ending-words = The words were { $words }.
# The text of a link, for a word that has no definition here.
ending-look-up = { $word } in Wiktionary
ending-points = Points: { $credits }
ending-points-unranked = Points (just for fun): { $credits }
ending-limit = { $players } { $count ->
        [one] has
       *[other] have
    } hit today's cap of { $most } ranked points. The daily word still counts!
ending-setter = { $player } picked that one.
ending-cancelled = A moderator cancelled this game.

## Labels in a text board. Six characters fit before the letters.

text-board-left = Left
text-board-found = Found
text-board-missed = Missed
text-board-wrong-word = Not

## Words drawn in pictures, where there is little room. So are the categories, `tries-left` and `lives-left`.

picture-won = Solved in { $guesses }!
picture-out-of-tries = Out of tries
picture-out-of-lives = Out of lives
picture-given-up = Gave up
picture-expired = Time's up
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
picture-guesses-needed = guesses to solve
# In place of the chart, when no game has been solved.
picture-none-solved = The first solve is still to come!
picture-race = { $words ->
        [one] Race
       *[other] Race · { $words } words
    }
picture-race-over = Final standings
picture-no-racers = Be the first to play!
picture-other-racers = { $count } more, by words solved
# Above small boards that have no names.
picture-other-boards = and { $count } more
# In place of a name that the font cannot draw.
picture-racer = Player

## A board's picture, for a screen reader

alt-solved = Solved. The word was { $word }.
alt-not-solved = Not solved. The word was { $word }.
alt-progress = Word so far: { $known }.
alt-untried = Letters left: { $letters }.
# With several boards, each is named by one of the next two. An open one goes on with `alt-progress` and the two after.
alt-board = Board { $number }.
alt-board-solved = Board { $number } is { $word }, solved by { $name }.
alt-letters-elsewhere = Elsewhere: { $letters }.
alt-letters-absent = Absent: { $letters }.
alt-blank = blank
alt-space = space
alt-missed = Missed: { $letters }.
alt-figure = The figure has { $parts } of { $all } parts.
# $marks is one of the next three for each letter, or else one of the three after them.
alt-guess = Guess { $number }, { $guess }: { $marks }.
alt-in-place = { $letter } in place
alt-elsewhere = { $letter } elsewhere
alt-absent = { $letter } absent
alt-right = correct
alt-miss = a miss
alt-hit = a hit at { $count ->
        [1] position
       *[other] positions
    } { $positions }
# Stands as $letter above, for one that the guess has more than once.
alt-letter-at = { $letter } at position { $position }
alt-racer = Place { $place }, { $name }: { $solved } of { $words } solved.
alt-racer-marks = Last guess: { $in_place } in place, { $elsewhere } elsewhere.
# $counts is a number for each guess, such as "0, 2, 5".
alt-card-solved = { $name }: solved in { $guesses }. Letters in place at each guess: { $counts }.
alt-card-missed = { $name }: not solved. Letters in place at each guess: { $counts }.

## The daily word. $when is a time that Discord words for the reader, such as "in 3 hours".

daily-streak = 🔥 Your streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }! Your best is { $best }.
daily-no-streak = Solve the next one to start a streak.
daily-next = Next word { $when }.
daily-next-is-out = The next word's already out: /daily
# Small print under a board that has just been opened. The marks are a guess's squares and circles, without its letters.
daily-who-sees = Everyone in this server can see your name, score and marks, but never your letters.
daily-first = You're the first to finish!
daily-place = You're **#{ $place }** of { $players } so far:
# A streak has reached a week, 30 days, 100 days or a year. Each goes on a player's ending, and before names on the card.
milestone-week = 🎉 A 7-day streak!
milestone-month = 🌟 A 30-day streak!
milestone-hundred = 💯 A 100-day streak!
milestone-year = 🏆 A 365-day streak, a whole year!
# A freeze is a token that keeps a streak alive over one missed day. Each of the next three is followed by the fourth.
freeze-earned = Seven days running earned you a freeze! It'll save your streak if you miss a day.
freeze-used = { $count ->
        [1] A freeze covered the day you missed.
       *[other] Freezes covered the { $count } days you missed.
    }
freeze-ran-out = { $count ->
        [1] A freeze covered one missed day, but then your streak ran out.
       *[other] Freezes covered { $count } missed days, but then your streak ran out.
    }
freezes-left = { $count ->
        [0] No freezes left.
        [one] { $count } freeze left.
       *[other] { $count } freezes left.
    }
# A member's own evening reminder. The last is public, and $players is those whom it pings.
nudge-on = 🔔 I'll ping you in { $channel } in the evening if you haven't finished the day's word. If you're away for { $days ->
        [one] { $days } day
       *[other] { $days } days
    }, I'll stop.
nudge-off = 🔕 Okay, no more reminders.
nudge = ⏰ Today's word is still waiting for you! { $players }
# The day's card is one public message that shows everyone who has finished. It stays in the channel afterwards.
card-no-streak = Solve it to start this server's streak!
card-empty = No scores to show.
card-blocked = AutoMod blocked today's scores, but you can still play.
recap-title = **The word for { $date } was** { $word } · { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
recap-streak = 🔥 This server's streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }! The record is { $best }.
recap-no-streak = That one beat us all. Find today's to start a streak!
recap-best = 👑 Best of the day: { $score } { $players }
recap-notice = I'll post everyone's daily scores here as they finish, the word after midnight, and the week's top three on Mondays.
reminder = { $role } A fresh word for { $date }! Who'll get it first?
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
        [one] Tap **Play** for your own private board. Fewest guesses wins, then the fastest. Your clock starts when you do.
       *[other] Tap **Play** for your own private board. Most words wins, then fewest guesses on them, then the fastest. Your clock starts when you do.
    }
race-notice = { $starter } (who started this) and managers can download your result, guess count and time for each word.
race-notice-no-starter = Managers can download your result, guess count and time for each word.
race-guesses = { $count ->
        [one] { $count } guess
       *[other] { $count } guesses
    }
race-others = …and { $count } more
race-moved = The scoreboard's moved further down.
race-won = 🏆 { $player } wins!
race-tied = 🏆 It's a tie!
race-nobody-solved = The words win this round!
race-nobody-played = No takers this time.
race-words = { $count ->
        [one] The word was { $words }.
       *[other] The words: { $words }
    }
race-blocked = AutoMod blocked this race's scoreboard, but the buttons still work.
race-cannot-post = ⚠️ I need View Channel and Send Messages here, or this scoreboard may freeze and I can't post the ending. The buttons will still work.
race-already-open = There's already a race here. Jump in, or start another when it's over.
race-ended = Race over! I'll post the result in a moment.
race-board-ends = Ends { $when }. Lost this board? **Play** brings it back.
board-out-of-date = That board was out of date, so I didn't play your move. Here's where you are:
race-finished = 🏁 All done: **{ $score }**. Check the scoreboard to see how the others are doing.
# $place is a number, and $players is how many took part.
race-own-place = You're **#{ $place }** of { $players }: { $score }
race-not-joined = You didn't play in that race, so there's nothing to review.
race-practise-later = Once the race is over, come back here to practise any words you missed.
practice-finished = 💪 That's all the words you missed. Fancy another go?
race-results = Here's how everyone did, word by word:
race-results-so-far = Here's how everyone's doing. The words stay blank until the race is over.
# $words is a list, such as "HUND (5/8), KATZE (3/8)": how many of the players missed each word.
race-most-missed = Missed most: { $words }
race-results-alt = The race's results, as a spreadsheet
file-not-attached = I couldn't attach the file. Ask a manager to let me attach files here.

## The spreadsheet of a race's results

column-player = Player
column-discord-id = Discord ID
column-place = Place
column-word-number = Word number
column-word = Word
column-clue = Clue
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
stats-title = Stats for { $player }
stats-titles = 🏆 { $count ->
        [one] Champion of the week of { $date }
       *[other] Weekly champion { $count } times, most recently the week of { $date }
    }
stats-no-games = { $player } hasn't finished a game here yet. Fancy one?
stats-not-that-game = { $player } hasn't finished that game here yet.
# The three counts are $player's, over the daily words that both have played.
stats-rivalry = ⚔️ { $player } against { $rival } on the daily: { $won } won · { $drawn } drawn · { $lost } lost
# $wins is the message `wins`.
stats-figures = **{ $game }**: { $played } played · { $rate }% solved · { $wins } · streak { $streak } (best { $best }) · { $points }
stats-chart-title = { $game }: guesses to solve
stats-alt = { $game }, solved games by guesses needed: { $bars }.
stats-alt-bar = { $games } in { $guesses }
leaderboard-title = **Leaderboard · { $game } · { $period }**
leaderboard-all-games = All games
leaderboard-you = { $line } ← you
page-number = Page { $page } of { $pages }
leaderboard-not-ranked = { $player } isn't on the board yet. Try /daily for some quick points!
leaderboard-not-on-it = { $player } isn't on the board yet. Try /daily!
# Stands as $game in the title.
leaderboard-by-average = Daily, by average guesses
# A mean such as 3.75, with your language's decimal mark.
leaderboard-average = { $whole }.{ $hundredths } over { $games ->
        [one] { $games } daily
       *[other] { $games } dailies
    }
leaderboard-average-rules = A missed word counts as { $cost } guesses, and it takes { $least } dailies to get a place.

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
        [1] Solved! It was the only word left.
       *[other] Solved, with { $before } words still in the running!
    }
review-solved-unlisted = Solved!
review-not-narrowed = { $count ->
        [0] I was out of words by then.
        [1] You were already down to one word.
       *[other] That one didn't narrow it down: still { $count } words.
    }
review-could-have-won = It fit every hint, so it could've been the word.
review-narrowed = Possible words: { $before } → { $after }.
review-narrowed-to-few = Possible words: { $before } → { $after }: { $words }
# Five verdicts, best first, on the choice and not on how it turned out. None is at the player's expense.
review-excellent = Great pick!
review-good = Good thinking.
review-fair = Not bad.
review-weak = There were sharper options.
review-wasted = That one wasn't likely to tell you much.
review-gamble = A gamble, and it paid off!
review-very-lucky = And what a lucky hint!
review-lucky = You got a lucky hint.
review-unlucky = No luck with the hint.
review-defined = { $word } ({ $definition })
review-advice = I'd have tried { $word }.
review-advice-evil = { $most ->
        [0] { $word } would've won.
        [one] { $word } would've left { $most } word at most.
       *[other] { $word } would've left { $most } words at most.
    }
review-best-letter = Just what I'd have picked!
review-better-letter = { $letter } was a safer bet: it's in { $before ->
        [1] that word
       *[other] { $most } of the { $before } words
    }.
review-best-move = Best move: #{ $number }, { $guess }.
review-coach-guesses = I'd have played { $moves } ({ $count ->
        [one] { $count } guess
       *[other] { $count } guesses
    }).
review-coach-misses = I'd have played { $moves } ({ $count ->
        [one] { $count } miss
       *[other] { $count } misses
    }).
review-evil = That word would've dodged me too, so I've no winning line to show off.
review-unlisted = That word's new to me, so I can't grade the guesses. The counts only cover words I know.
review-rare-words = Rarer words that do even better: { $words }.
review-about-score = 100 means every guess was as good as my best. Luck doesn't count.
review-accepted = I wouldn't hide this word myself, so I counted every word I accept.
review-sampled = It's a huge list, so these grades are estimates.
review-boards = With several boards, my advice is the best I found, not a proven optimum.
review-too-long = That was a marathon, so I couldn't grade every guess.

## Help

# The first three are one message, of 600 characters at most. Each language has its own two example words.
help =
    { "**HiddenWord**" }: I hide a word, and you /guess it. Every guess gets a hint:
    🟦 a letter is in the right spot
    🟠 `+` is in the word, but somewhere else
    ➖ `*` isn't in the word
    If I'm hiding HARPS, HEART gets `H*++*`. Tap a button and have a go!
help-together = Anyone in the channel can join in.
help-set-up = Want games and daily results to post themselves? Tap **Set up**.
# The page on points is these three, of 900 characters at most. Direct messages leave out the last.
help-points-brief = Find letters to earn points, and solve it for a bonus.
help-points =
    - A solved game pays { $discoveries } points for finding its letters with real words, and { $solve } for the winning guess.
    - The daily word pays most: { $daily }, plus { $spare } for each spare try.
help-ranks =
    - Whoever finds a letter first gets its points.
    - /leaderboard counts the daily word, and up to { $most } more points a day. Top it by Sunday night to win the week!
    - Races, challenges, evil games and packs under { $least } words (like the themes) are just for fun.
# The page on commands is these three, of 900 characters at most. The second is for servers, and the third for managers.
help-commands =
    - /hiddenword or /hangman starts a game
    - /guess makes a guess, and /solve tries the whole Hangman word
    - /board brings the game back, and /giveup ends it
    - /daily is today's word, on your own board
    - /coach has tips on your last game
    - /stats shows your record, and /privacy exports or deletes it
help-commands-server =
    - /race gives everyone the same words
    - /challenge hides a word of your own
    - /leaderboard shows who's on top
help-commands-manager = - /settings, /autoplay, /packs and /moderate are for running things
help-goal = Find the hidden word!
help-classic = Tap **Guess** and type any letters, one for each blank.
help-counted = Tap **Guess** and type a real word that fills the blanks.
help-hangman = Pick a letter, or tap **Solve** if you know the word.
help-hangman-picture = Each miss draws a bit more of the figure. Get there before it's finished!
# Posted once, in a server that has just added the bot.
greeting =
    👋 Hi, I'm HiddenWord! I hide a word, and you find it together. Fancy a game?
    Managers: tap **Set up**, and I'll keep the games coming.

## Privacy

privacy-export = Here's everything I know about you, from every server:
privacy-export-alt = Your names, games, moves and results
privacy-export-not-attached = I couldn't attach the file here. Try again in a direct message, or ask my host.
privacy-ask-delete =
    Delete your name, settings, stats, streaks, points, titles and private games, in every server? **You can't undo this.**
    -# Your guesses in shared games stay, anonymously, and so does a moderator's block. I take back any role I gave you. So nobody gets a second go, I remember a daily for two days, and a race or challenge until it ends.
privacy-deleted = Done, your data's deleted.

## Settings. Each has a name, and a line that describes it in a menu and in /settings set, of 100 characters at most.

setting-language = Language
setting-language-about = The language I speak, and hide words in
setting-autoplay = Automatic games
setting-autoplay-about = Where I post games by myself, for as long as people play
setting-recap = Daily results
setting-recap-about = Where I post everyone's daily scores, reminders and the week's top three
setting-timezone = Time zone
setting-timezone-about = The daily word changes at midnight in this zone. Type a city
setting-reminder = Daily reminder
setting-reminder-about = A role to ping when the new daily word is out
setting-champion = Champion's role
setting-champion-about = A role that goes to each week's winner
setting-rules = Rules
setting-rules-about = The usual rules for a word game
setting-pack = Words for games
setting-pack-about = The usual word list for games
setting-daily = Words for the daily
setting-daily-about = The word list that daily words come from
setting-board = Boards
setting-board-about = Show boards as pictures or as text
setting-cooldown = Wait between guesses
setting-cooldown-about = Seconds a member waits between guesses, and between other posts (0 is off)
setting-family = Family-friendly
setting-family-about = Turn away rude guesses, challenges and clues (slurs are always out)
setting-accepted = Accepted words
setting-accepted-about = Guesses you've added to my dictionary
accepted-word = Got it! Everyone here can now guess { $word }.
accepted-title = **Accepted words** ({ $count } of { $most })
accepted-how = To add one, guess it in a game. If I don't know it, tap **{ $button }**.
settings-title = **Settings**
settings-line = **{ $name }:** { $value }
settings-on = on
seconds = { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
settings-zone = { $zone } · { $time } (next daily word { $when })
settings-off = off
# $problem is one of the messages that start with `stop-` or `post-`.
settings-stopped = { $channel } ⚠️ stopped: { $problem }. Choose the channel again to restart.
settings-channel-gone = { $channel } ⚠️ stopped: { $problem }.
settings-others = …and { $count } more.
settings-races = **Open races**
settings-warning = { $value } ⚠️ { $problem }
settings-champion-retry = { $problem } I'll try again every few hours, or when you choose the role again.
settings-champion-unchecked = ⚠️ I can't see hidden channels, so please check that none lets { $role } moderate.
settings-needs-recap = I post the reminder with the daily results, so choose a channel for those too.
settings-invitation = Tap **Use this channel**, and I'll post games and the daily results here.
settings-saved = ✅ Saved!
settings-channel-used = ✅ All set! I'll post games in { $channel } while people play, and everyone's daily scores as they finish.
settings-recap-moved = The results used to go to { $channel }.
settings-zone-is-utc = Midnight is UTC for now. Tap **Time zone** to use yours.
settings-pick-zone = Which time zone is yours? Pick it from the first menu below.
settings-other-zones = Wrong time? Pick another zone from the first menu below.
settings-how-to-undo = Changed your mind? Tap **Undo**, or turn either off later with /settings show.
settings-undone = ✅ Undone. Any open game can still be finished.
settings-champion-created = ✅ { $role } goes to each week's winner. It has no permissions, just bragging rights.
settings-reminder-created = ✅ I'll ping { $role } when the daily word's out. It has no permissions, so give it to anyone who'd like a nudge.
settings-autoplay-options = For another game, word list or a ping, use /autoplay start in the channel.
# The names of the roles that the bot creates.
role-name-champion = Word champion
role-name-reminder = Daily word
role-gone = That role's been deleted. Choose another.
role-automatic = That role is everyone's, or belongs to an app or a subscription. I can create one for you in /settings show.
role-has-powers = That role has extra permissions, and a game shouldn't hand those out. Clear them under Server Settings → Roles, or let me create one in /settings show.
role-has-channel-powers = That role can moderate a channel, and a game shouldn't hand that out. Take it out of that channel's permissions, or let me create one in /settings show.
role-no-permission = I need Manage Roles. Turn it on for my role under Server Settings → Roles, or add me again with my invite link.
role-too-high = That role isn't below mine. Drag mine above it under Server Settings → Roles.
role-two-factor = This server requires two-factor authentication, so my host needs to turn it on for the account that owns me.
role-refused = Discord wouldn't let me move the role. Under Server Settings → Roles, mine needs Manage Roles and a place above it.
role-too-many = This server has as many roles as Discord allows. Delete one, or choose one you already have.
role-not-mentionable = My pings won't notify anyone until you let everyone mention that role, under Server Settings → Roles.
stop-asked = a manager stopped it
stop-pack-gone = its pack was removed
stop-no-words = its pack has no words left for that game and length
post-channel-gone = the channel's been deleted
post-no-permission = I need View Channel and Send Messages there (in a thread, Send Messages in Threads)
post-thread-closed = the thread is archived or locked
post-wrong-channel-kind = that kind of channel doesn't take messages
post-automod = AutoMod blocks my posts
post-refused = Discord refused my post, so the channel may be locked or filtered by AutoMod

## Choosing a language. Each translation names its own language here, and in `button-switch-language`.

language-offer = Shall we play in English? I'll switch the words, the daily word and everything I say in this server.
language-switched = English it is! The daily word switches too, from tomorrow if anyone's started today's. Streaks carry over.
language-direct = English it is! The daily word switches too, from tomorrow if you've started today's.

## Autoplay. Only the last two are public.

autoplay-started = Autoplay's on: { $schedule }
    I'll wait for someone to play each game before I post the next. /autoplay stop turns it off.
autoplay-every = { $minutes ->
        [0] one game after another
        [60] a game every hour
        [one] a game every minute
       *[other] a game every { $minutes } minutes
    }
autoplay-pings = pings { $role }
autoplay-first-on-its-way = The first game's on its way. If it doesn't turn up, /settings show will say why.
autoplay-first-waiting = There's a game going already, so mine will come after it.
autoplay-stopped = Autoplay's off. Any open game can still be finished.
autoplay-ping = { $role } Here's a new game!
autoplay-blocked = Here's a new game! AutoMod blocked its board, but you can still play.

## Discord's names for permissions

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-attach-files = Attach Files

## Moderation. Only the moderator sees these.

moderate-cancelled-challenge = Cancelled. { $player } picked { $word }.
moderate-cancelled-drawn = Cancelled. { $player } started it, and I picked { $word }.
moderate-cancelled-scheduled = Cancelled. Autoplay started it, and I picked { $word }.
moderate-taken-down = The latest board is down, and nobody's stats have changed. Earlier messages are still up, so check whether any need deleting.
moderate-not-taken-down = Nobody's stats have changed, but **I couldn't take the board down**, so please delete it yourself. I may be missing View Channel here.
moderate-blocked = { $player } can't play or post through me here any more, and is off the leaderboard. /moderate cancel ends any game they have open, and /moderate unblock lets them back in.
moderate-unblocked = { $player } can play again, and has their old standing back.
moderate-ask-reset = Clear the points, wins and weekly titles of { $player } from every leaderboard here? **You can't undo this.** They keep their own stats and streaks.
moderate-ask-season = Start a new season and empty every leaderboard here? **You can't undo this.** Everyone keeps their own stats and streaks.
moderate-reset = Done, { $player } is back to zero.
moderate-season = New season! The leaderboard's wide open.

## Packs

packs-list = **This server's** ({ $count } of { $most }): { $count ->
        [0] none yet; add one with /packs add
       *[other] { $own }
    }
    { "**For every server**" }: { $shared }
pack-removed = That pack's gone. Any game using it can still be finished.
pack-added = `{ $name }` is ready! It has { $entries ->
        [one] { $entries } entry
       *[other] { $entries } entries
    } and { $clues ->
        [one] { $clues } clue
       *[other] { $clues } clues
    }, in language `{ $language }`.
pack-any-letters = There's no file of guesses, so I'll accept any letters.
pack-examples = Do these look right?
pack-guesses = { $count ->
        [0] With counted rules, guesses must come from its own words.
        [one] I'll accept { $count } extra guess.
       *[other] I'll accept { $count } extra guesses.
    }
pack-skipped = Skipped { $count } for { $reason }: { $count ->
        [one] line
       *[other] lines
    } { $lines }
pack-ranked = Its games count on the leaderboard.
pack-unranked = Its games are just for fun: the leaderboard needs a pack of { $least } words.
pack-ask-reading = I can read that list in more than one way. Which looks right? Nothing's saved until you pick.
pack-ask-sheet = That file has several sheets. Which one has your words? Nothing's saved until you pick.
# Under one way of reading a list. $line is a line of the list that may be a title.
pack-choice-without = Leaves out { $line }
pack-page = `{ $name }` has { $entries ->
        [one] { $entries } entry
       *[other] { $entries } entries
    }, in language `{ $language }`:
pack-download = Here's `{ $name }`. Change it in a spreadsheet if you like, and bring it back with /packs add.
pack-download-alt = The pack's words and clues, as a spreadsheet
skip-title = looking like a title or a comment
skip-header = being the header
skip-no-word = having no word
skip-duplicate = playing the same as an earlier entry
skip-encoding = lost or garbled letters (save the file as UTF-8)
skip-markup = markup, code or stray symbols
skip-number = a stray number beside the word
skip-joined-signs = a script I can't split into tiles, like Hindi or Thai
skip-short = fewer than 3 letters
skip-long = more than 40 characters
skip-foreign = letters from outside the pack's language
skip-slur = containing a slur
skip-not-dictionary-word = being a name, a possessive or over 15 letters, in a dictionary-sized list

## Files that cannot be used

file-not-text = That file is { $format }. Save the list as .xlsx, CSV or plain text, one word a line.
format-zip = a document or a zip archive
format-old-office = an old Excel or Word file
format-pdf = a PDF
format-rich-text = rich text
format-picture = a picture
format-xml = XML
format-web-page = a web page
format-code = source code
format-binary = damaged, or not text at all
file-too-large = That's too big for me: the limit is 10 MiB, or 20 MiB of words. Split it or trim it.
file-unpacks-too-large = That file is too big for me once it's unpacked. Save just the list as CSV.
# $encoding is a name such as windows-1252.
file-wrong-encoding = I read that file in the encoding { $encoding }, and letters are lost or garbled, as on line { $line }. Save it as UTF-8 or .xlsx, or tell me its `language`.
file-too-many-entries = That's over a million entries! Split it or trim it.
file-open-quote = A quotation mark on line { $line } never closes. Close it or remove it.
# For a host's file, where nobody can be asked. $readings shows how each would start. `word` and `clue` stay in English.
file-unclear = I can read that file in more than one way: { $readings }. Make its first line `word` or `word,clue`, with your file's separator, and keep a workbook to one sheet.
file-broken-json = That JSON has a mistake on line { $line }. Look for a missing or extra comma, quotation mark or bracket.
file-unclear-json = I can't tell which part of the JSON on line { $line } is the word. Use an array of words, or of objects with the keys `word` and `clue`.
file-empty = That file's empty. Put one word on each line.
file-nothing-playable = I can't play anything in that file. For example, I skipped line { $line } for { $reason }.
file-much-unplayable = I can't play much of that file, so I haven't taken any. For example, I skipped line { $line } for { $reason }.
file-too-many-letters = That file uses over 100 different letters, and they won't fit on a board. In Korean, Chinese and Japanese, each syllable or character counts as one.
file-of-guesses = In the file of guesses: { $cause }

## Refusals. Each says what is wrong and what to do next.

refuse-no-game = There's no game here right now. Start one below, or with /hiddenword or /hangman.
refuse-over = That game's over.
refuse-ended = That game's over. Here's how it ended:
refuse-replaced = That game's over. It was `{ $word }`.
refuse-open-now = Here's the one we're on now:
refuse-expired = Time ran out on that game. It was `{ $word }`.
refuse-own-challenge = Nice try, but you picked this one!
refuse-challenge-alone = A challenge needs someone else to guess it, so try that in a server. Here, I'll do the hiding!
refuse-cooldown = Easy there! This server spaces out guesses and posts. You can go again <t:{ $until }:R>.
refuse-blocked = A moderator has blocked you from playing here. If that seems wrong, have a word with them.
refuse-too-soon-to-give-up = For now, only whoever started this game or a moderator can give up. Anyone can in { $minutes } min, if nobody plays.
refuse-clue-not-here = This kind of game has no clues.
refuse-clue-guess-first = Have a guess first! Clues are for those who are playing.
refuse-no-clue = I'm out of clues for this one. You've nearly got it!
refuse-clue-too-soon = { $count ->
        [1] One more guess
       *[other] { $count } more guesses
    }, and then you can ask for a clue.
refuse-had-clues = You've had your { $count } clues in this game. Someone else can ask for the next one.
refuse-not-letters = Just letters, please: no spaces, digits or symbols.
refuse-foreign-letter = { $letter } isn't in this game's alphabet. Try another letter.
refuse-slur = That word isn't welcome here. Try another.
refuse-obscene = Let's keep it family-friendly! Try something else.
refuse-wrong-length = I need { $expected } letters, and that's { $got }. Try again!
# Added to the one above when a German guess may be too long for this reason.
refuse-two-for-one = Ä, Ö, Ü and ß are one letter each, not AE, OE, UE and SS. On a phone, hold down A, O, U or S.
refuse-one-letter = One letter at a time! If you know the word, use /solve.
refuse-repeated = { $guess } has had its turn: { $hint }. Try something new!
refuse-repeated-hit = { $guess } has had its turn, and it was a hit: `{ $mask }`. Try something new!
refuse-repeated-miss = { $guess } has had its turn, and it was a miss: `{ $mask }`. Try something new!
refuse-not-listed = I don't know { $guess }. Check the spelling, or try another word.
refuse-too-many-accepted = This server has accepted { $most } words, and that's the limit. Remove one in /settings show first.
refuse-must-keep = Hard mode! Letter { $position } has to stay { $letter }.
refuse-must-use = Hard mode! Your guess needs { $times ->
        [1] { $letter }
       *[other] { $letter } { $times } times
    }.
refuse-held = Someone guessed while you were typing, so I've held on to **{ $guess }**. Here's what you missed:
refuse-occupied = There's already a game here. Jump in, or end it with /giveup.
refuse-length = Pick a length from { $least } to { $most }.
refuse-tries = Pick from { $least } to { $most } tries.
refuse-boards = Pick 1, 2 or 4 boards.
refuse-boards-hard = Hard mode needs a single board, since one guess can't keep every board's hints. Leave out `hard` or `boards`.
refuse-boards-evil = An evil word needs a single board. Leave out `evil` or `boards`.
refuse-boards-hangman = Hangman has a single board. Leave out `boards`, or pick another game.
refuse-too-few-for-boards = That pack doesn't have enough words of the same length free for { $count } boards. Try fewer boards, or another pack or length.
refuse-no-such-pack = I can't find that pack. Pick one from the list that pops up as you type.
refuse-no-such-length = That pack has no words of that length. { $count ->
        [0] Leave the length out.
        [1] Leave the length out, or choose { $last }.
       *[other] Leave the length out, or choose { $others } or { $last }.
    }
refuse-only-phrases = That pack's all phrases, so try it with /hangman.
refuse-words-in-race = A race in <#{ $channel }> is using all those words, and they're secret until it ends. Try another pack or length.
refuse-only-race = There's no game here, but there is a race! Tap **Play** to join, or start a game too with /hiddenword.
refuse-race-words = A race can have { $least } to { $most } words.
refuse-race-minutes = A race can last { $least } to { $most } minutes.
refuse-race-pack-too-small = That pack only has { $count ->
        [one] { $count } word
       *[other] { $count } words
    } for this game and length, and a race never repeats one. Ask for fewer `words`, or try another pack.
refuse-race-words-in-play = { $count ->
        [0] All of that pack's words are
        [one] That pack only has { $count } word free right now. The rest are
       *[other] That pack only has { $count } words free right now. The rest are
    } secret for another race or the daily word. Try again when that's over, or pick another pack.
# Added to the one above when a race is the cause.
refuse-race-words-in-play-where = That race is in <#{ $channel }>.
refuse-race-unknown = I can't find that race. Start a new one with /race.
refuse-race-over = That race is over. Here's how it ended:
refuse-race-full = This race is full, with { $most } players! Start another with /race in a different channel.
refuse-race-erased = You joined this race before deleting your data, so you can't rejoin. See you in the next one!
refuse-race-not-yours-to-end = Only whoever started this race or a moderator can end it early.
refuse-race-not-yours-to-see = The full results are for whoever started this race, and anyone with Manage Server. The scoreboard has the standings.
refuse-nothing-to-practise = You didn't miss any words in that race, so there's nothing to practise.
refuse-review-during-race = No spoilers! A race in <#{ $channel }> is using this pack. Try again once you've finished that race, or it's over.
refuse-challenge-length = Pick a word of 3 to 15 letters. Hangman also takes a phrase of up to 40 characters.
refuse-challenge-alphabet = I can't put those letters on a board. Stick to one alphabet, and not a syllable script like Hindi or Korean.
refuse-clue-length = Keep the clue to { $most } characters or fewer.
refuse-clue-holds-word = That clue gives the word away! Reword it, or leave it out.
refuse-erased-board = You played today's word before deleting your data. There's a new one at midnight!
refuse-mode-is-fixed = You can only switch hard mode before your first guess. Carry on with /daily, and choose again tomorrow.
refuse-nothing-to-share = Nothing to share yet! Finish today's word with /daily first.
refuse-no-nudges = I have no channel for reminders here. A manager can choose one for the daily results with /settings show.
refuse-average-of-other-game = Averages are just for the daily word. Leave `game` out to see them.
refuse-nothing-to-review = Nothing to review yet! Finish a game here, then try /coach.
refuse-not-manager = That's one for someone with Manage Server. Give them a nudge!
refuse-server-setting = That setting's just for servers. Here you can set `language`, `timezone` and `board`.
refuse-not-moderator = That's one for someone with Manage Messages.
refuse-may-not-block = A block covers the whole server, so it takes Time Out Members, Kick Members, Ban Members or Manage Server. Ask someone who has one.
refuse-own-block = You can't unblock yourself without Manage Server. Ask another moderator.
refuse-nothing-to-cancel = There's no game in this channel, so use this where the game is. To stop a race, tap **End** on its scoreboard.
refuse-cooldown-range = Pick a cooldown from { $least } to { $most } seconds.
refuse-unknown-zone = I can't find that time zone. Try your country or a big city nearby.
refuse-cannot-post = I can't post in that channel: { $problem }. Nothing's changed.
refuse-daily-phrases = That pack's all phrases, and the daily needs single words. Nothing's changed.
refuse-cannot-give = I can't give that role to the champion. { $problem } Nothing's changed.
refuse-cannot-create = I couldn't create the role. { $problem }
refuse-not-yours-to-create = Creating a role takes Manage Roles. Ask someone who has it.
refuse-not-yours-to-give = You can only pick a role you could give yourself, which takes Manage Roles and a higher role. Pick a lower one, or ask the server's owner. Nothing's changed.
refuse-ping-everyone = I never ping everyone! Pick a role for people who want to hear. Nothing's changed.
refuse-missing-permissions = To post games here I need: { $permissions }. Allow that for my role under Edit Channel → Permissions (for a thread, in its channel), then try again.
refuse-autoplay-minutes = Pick from { $least } to { $most } minutes between games.
refuse-autoplay-stopped = I couldn't start the games: { $problem }.
refuse-autoplay-not-running = Autoplay isn't on in that channel. /settings show lists where it is.
refuse-pack-name = Give the pack a polite name of up to 32 letters, digits and hyphens.
refuse-pack-name-taken = One of my own packs has that name. Pick another.
refuse-too-many-packs = That's the limit: { $most } packs a server. Remove one, or reuse its name to replace it.
refuse-server-packs-full = That would take this server's packs past { $most } MiB. Free some room with /packs remove, or try a shorter list. Nothing's changed.
refuse-bot-packs-full = I'm out of room: all my servers' packs share { $most } MiB. Free some with /packs remove, try a shorter list, or tell my host. Nothing's changed.
refuse-download = I couldn't get that file from Discord, so nothing's changed. Try attaching it again.
refuse-upload-lapsed = That's lapsed, so nothing's changed: it's been a while, or the pack has changed since. Start again with /packs add.
refuse-too-long-to-edit = That pack's too long for a form. Download it, change the file, and bring it back with /packs add.
refuse-file = { $cause } Nothing's changed.
refuse-not-own-pack = That isn't one of this server's own packs. /packs list shows them.
refuse-unknown = I don't recognise that one. I may have just been updated, so try again, or see /help.

## When an answer is late, or fails

answer-busy = I'm swamped right now! Nothing's lost, so try again in a moment.
answer-failed = Oops, something went wrong on my side. Check /board, then try again.
answer-form-too-late = Sorry, I was too slow opening that. Try again!
answer-kept-private = This one's just for you, since posts are spaced out here. You can share it <t:{ $until }:R>.
answer-was-lost = My answer to your earlier move got lost. Here it is:
answer-done = Done.
answer-blocked = That worked, but AutoMod blocked my answer.

## The terminal

terminal-word-game-prompt = Type a guess, or /help.
terminal-hangman-prompt = Type a letter, /solve WORD, or /help.
terminal-help =
    /board shows the whole board.
    /solve WORD tries the whole word in Hangman.
    /clue gives you a clue, after three guesses.
    /giveup ends this game and shows the word.
    /quit leaves.
terminal-again = Another game? Press Enter to play, or type /quit to leave.
terminal-won = You solved it { $guesses ->
        [1] on your very first guess
       *[other] in { $guesses } guesses
    }.
terminal-board-solved = Board { $number } solved!
terminal-given-up = Maybe next time!
terminal-word-defined = It was { $word }: { $definition }.
terminal-input-ended = The input ended before the game did.
terminal-hint-not-letters = Use only letters for the word and the guess.
terminal-hint-lengths = The word has { $expected } letters, and the guess has { $got }.
terminal-guess-refused = Guess { $number }: { $cause }
terminal-file-refused = I can't use { $path }: { $cause }
terminal-all-hangman = --all only plays classic or counted rules.
terminal-all-no-answers = There are no answers of { $length } letters.
terminal-all-title = { $answers } answers, { $rules } rules, opening with { $opener }
terminal-all-title-hard = { $answers } answers, { $rules } rules, hard mode, opening with { $opener }
terminal-all-games = in { $guesses }: { $games }
terminal-all-total = total { $total } guesses, average { $average }

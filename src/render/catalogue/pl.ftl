### Every sentence that a player reads, in Polish. Translated by a model; en.ftl has the notes.

## Names

rules-classic = klasyczny
rules-counted = słownikowy
difficulty-easy = łatwy
difficulty-medium = średni
difficulty-hard = trudny
board-style-picture = obrazek
board-style-text = tekst
category-daily = Słowo dnia
category-classic = Klasyczny
category-counted = Słownikowy
category-hangman = Wisielec
category-two-boards = Dwie plansze
category-four-boards = Cztery plansze
period-today = dzisiaj
period-week = ten tydzień
period-last-week = zeszły tydzień
period-month = ten miesiąc
period-all = od początku
ranking-points = punkty
ranking-average = średnia strzałów w słowie dnia
someone = ktoś
date = { $day } { $month ->
        [1] sty
        [2] lut
        [3] mar
        [4] kwi
        [5] maj
        [6] cze
        [7] lip
        [8] sie
        [9] wrz
        [10] paź
        [11] lis
       *[12] gru
    } { $year }

## Commands and their options

command-hiddenword = Zacznij grę słowną
command-hiddenword-rules = Dowolne litery albo prawdziwe słowa i sześć prób
command-hiddenword-length = Ile liter (domyślnie 5)
command-hiddenword-tries = Ile masz prób
command-hangman = Zagraj w Wisielca
command-hangman-difficulty = łatwy: 5 prostych liter. średni: 7. trudny: 9 podchwytliwych i o jedno życie mniej
command-challenge = Ukryj własne słowo i niech inni zgadują
command-challenge-game = W co zagrają
command-challenge-tries = Ile mają prób, a w Wisielcu żyć
command-guess = Oddaj strzał
command-guess-word = Słowo, a w Wisielcu jedna litera
command-solve = Zgadnij całe hasło w Wisielcu (pomyłka kosztuje życie)
command-solve-word = Słowo lub wyrażenie
command-board = Pokaż grę jeszcze raz
command-giveup = Zakończ grę i zobacz słowo
command-daily = Zgadnij słowo dnia. Inni zobaczą twój wynik i kolory pól, ale nie litery
command-daily-word = Twój strzał
command-daily-hard = W każdym strzale musisz użyć podpowiedzi (wybierz przed startem)
command-race = Ścigaj się ze znajomymi: te same słowa, osobne plansze
command-race-words = Ile słów, a przy kilku planszach ile rund (domyślnie 1)
command-race-minutes = Ile minut potrwa (domyślnie 5; doba to 1440, tydzień 10080)
command-stats = Zobacz wygrane, serie i punkty
command-stats-player = Czyje statystyki (domyślnie twoje)
command-leaderboard = Zobacz, kto prowadzi
command-leaderboard-period = Za jaki okres (domyślnie ten tydzień)
command-leaderboard-page = Która strona (domyślnie pierwsza dziesiątka)
command-leaderboard-by = Punkty (domyślnie) albo średnia strzałów w słowie dnia (od początku, chyba że wybierzesz okres)
command-coach = Zobacz na osobności, co trener radzi po ostatniej grze
command-coach-game = Która gra (domyślnie ostatnia)
command-privacy = Pobierz lub usuń swoje dane
command-privacy-export = Pobierz plik ze wszystkim, co o tobie wiem
command-privacy-delete = Usuń swoje dane
command-settings = Ustaw mnie po swojemu
command-settings-show = Zobacz ustawienia i zmień je kliknięciem
command-settings-set = Zmień ustawienia z klawiatury
command-settings-set-clear = Przywróć ustawienie domyślne
command-autoplay = Pozwól mi samemu zaczynać tu gry
command-autoplay-start = Wrzucę tu grę od razu, a potem kolejne, dopóki ktoś gra
command-autoplay-start-every = Ile minut między grami (domyślnie 60; 0 to jedna za drugą)
command-autoplay-start-ping = Którą rolę oznaczać przy nowej grze, najwyżej raz na godzinę
command-autoplay-stop = Przestanę wrzucać tu gry
command-packs = Zestawy słów tego serwera
command-packs-add = Dodaj lub podmień własny zestaw słów
command-packs-add-name = Jak ma się nazywać
command-packs-add-file = Arkusz, CSV lub plik tekstowy (pomiń, jeśli wolisz wkleić listę)
command-packs-add-guesses = Dodatkowe słowa, które przyjmę jako strzały (domyślnie dowolne litery)
command-packs-add-language = Ustala alfabet i znaki diakrytyczne (domyślnie sam go rozpoznam)
command-packs-list = Zobacz, z jakimi zestawami można tu grać
command-packs-show = Przejrzyj, edytuj lub pobierz zestaw
command-packs-remove = Usuń jeden z zestawów tego serwera
option-which-pack = Który
command-moderate = Zareaguj na nadużycia albo wyczyść ranking
command-moderate-cancel = Usuń grę z tego kanału, nie pokazując słowa
command-moderate-block = Zabroń komuś grać i wrzucać cokolwiek przeze mnie
command-moderate-unblock = Pozwól zablokowanej osobie znowu grać
command-moderate-player = O kogo chodzi
command-moderate-reset = Wyzeruj wynik jednej osoby albo zacznij nowy sezon dla wszystkich
command-moderate-reset-player = Czyj wynik (domyślnie wszystkich)
command-help = Jak grać
option-game = Która gra
option-hard = W każdym strzale musisz użyć podpowiedzi
option-pack = Temat albo zestaw słów
option-evil = Słowo ciągle ci ucieka, ale podpowiedzi nigdy nie kłamią
option-boards = Ile słów do odgadnięcia naraz, każde na osobnej planszy (domyślnie 1)
option-category = Tylko ta gra
choice-classic = Dowolne litery, bez limitu prób (klasyczny)
choice-counted = Prawdziwe słowa, sześć prób (słownikowy)
choice-hangman = Wisielec, litera po literze
choice-daily = Słowo dnia
choice-review-channel = Ostatnia gra na tym kanale
choice-review-daily = Moje ostatnie słowo dnia

## Buttons and menus

button-play-hiddenword = Graj w HiddenWord
button-play-hangman = Graj w Wisielca
button-daily = Słowo dnia
button-play-daily = Zgadnij słowo dnia
button-guess = Strzelaj
button-solve = Zgadnij hasło
button-try-again = Spróbuj znowu
button-accept-word = Uznaj to słowo
button-play-word = Zagraj nim
button-send-anyway = Wyślij mimo to
button-change-guess = Zmień
button-send-to-daily = Do słowa dnia
button-send-to-race = Do wyścigu
button-send-to-practice = Do treningu
button-send-to-channel = Na ten kanał
button-how-to-play = Jak grać
button-clue = Wskazówka
button-give-up = Poddaj się
button-confirm-give-up = Tak, poddaję się
button-share = Udostępnij
button-remind-me = Przypominaj mi
button-stop-reminding = Nie przypominaj
button-todays-scores = Dzisiejsze wyniki
button-review = Analiza
button-review-daily = Analiza słowa dnia
button-share-score = Udostępnij ocenę
button-play-again = Jeszcze raz
button-new-challenge = Nowe wyzwanie
button-easy = Łatwy
button-medium = Średni
button-hard = Trudny
button-earlier-guesses = Wcześniejsze strzały
button-later-guesses = Późniejsze strzały
button-play-pack = Graj
button-play-pack-as-hangman = Graj w Wisielca
button-swap-pack = Zamień słowa ze wskazówkami
button-skipped-lines = Pokaż pominięte wiersze
button-show-pack = Pokaż cały zestaw
button-edit-pack = Edytuj
button-download-pack = Pobierz
button-practise = Poćwicz
button-confirm-delete = Tak, usuń moje dane
button-previous-page = Poprzednia
button-next-page = Następna
button-last-week = Zeszły tydzień
button-block = Zablokuj tę osobę
button-confirm-reset = Tak, wyzeruj wynik
button-confirm-season = Tak, zacznij nowy sezon
button-hard-mode = Włącz tryb trudny
button-normal-mode = Wyłącz tryb trudny
button-play-race = Graj
button-end-race = Zakończ
button-race-results = Wyniki
button-rematch = Rewanż
button-switch-language = Graj po polsku
button-set-up = Skonfiguruj
button-settings = Ustawienia
button-points = Punkty
button-commands = Komendy
button-use-channel = Użyj tego kanału
button-undo = Cofnij
button-create-role = Utwórz rolę
button-turn-off = Wyłącz
button-use-default = Przywróć domyślne
button-back = Wróć
menu-language = Wybierz język…
menu-settings = Zmień coś innego…
menu-remove-word = Usuń słowo…
menu-choose = Wybierz…
menu-channel = Wybierz kanał…
menu-role = Wybierz rolę…
menu-start-autoplay = Włącz gry na kanale…
menu-stop-autoplay = Wyłącz gry na kanale…
menu-autoplay-every = Jak często na tym kanale…
menu-zones = Wybierz strefę czasową…
menu-race-words = Omów słowo z trenerem…
menu-pack-language = Nie ten język? Wybierz właściwy…
choice-other-language = Inny język
menu-letters = Wybierz literę: od { $first } do { $last }

## The menu of things to play

menu-play = Więcej gier…
play-classic = Dowolne litery
play-classic-about = Wpisuj, co chcesz i ile razy chcesz
play-counted = Sześć prób
play-counted-about = Tylko prawdziwe słowa
play-hard = Sześć prób, tryb trudny
play-hard-about = W każdym strzale musisz użyć podpowiedzi
play-long = Dłuższe słowo
play-long-about = Siedem liter, sześć prób
play-two-boards = Dwa słowa naraz
play-two-boards-about = Siedem prób, każdy strzał liczy się na obu planszach
play-four-boards = Cztery słowa naraz
play-four-boards-about = Dziewięć prób, każdy strzał liczy się na czterech planszach
play-hangman = Wisielec
play-hangman-about = Litera po literze
play-daily = Słowo dnia
play-daily-about = Jedno słowo dziennie, na własnej planszy
play-race = Wyścig
play-race-about = Jedno słowo, pięć minut, każdy na swojej planszy
play-evil = Złośliwe słowo
play-evil-about = Ciągle się zmienia, żeby ci uciec
play-evil-hangman = Złośliwy Wisielec
play-evil-hangman-about = Unika twoich liter, więc masz więcej żyć
play-challenge = Rzuć kanałowi wyzwanie
play-challenge-about = Ukryj własne słowo
play-challenge-hangman = Wyzwanie w Wisielcu
play-challenge-hangman-about = Ukryj słowo lub wyrażenie
play-packs = Wszystkie zestawy słów
play-packs-about = Wybierz temat, język albo własny zestaw
menu-packs = To z jakim zestawem gramy?
menu-packs-hiddenword = HiddenWord z zestawem…
menu-packs-hangman = Wisielec z zestawem…

## Forms

form-guess = Twój strzał: { $known }
form-daily = Słowo dnia: { $known }
form-found = Ma { $letters }
form-ruled-out = Bez { $letters }
form-solve = Zgadnij hasło (pudło kosztuje życie)
form-challenge = Ukryj słowo
form-challenge-word = Słowo (od { $least } do { $most } liter)
form-challenge-phrase = Słowo lub wyrażenie (do { $most } znaków)
form-challenge-clue = Wskazówka (jeśli chcesz)
form-pack-list = Po słowie w wierszu lub słowo = wskazówka
example-pack-list = wydra = pływa i je ryby
    czapla = ptak o długich nogach
form-zone = Twoje miasto lub kraj
form-zone-example = Warszawa, Polska, UTC+1

## Around a board

title-hiddenword = HiddenWord
title-hangman = Wisielec
title-daily = Słowo dnia · { $date }
title-race-word = { $words ->
        [1] Wyścig
       *[other] Wyścig · słowo { $number } z { $words }
    }
title-race-round = { $rounds ->
        [1] Wyścig
       *[other] Wyścig · runda { $number } z { $rounds }
    }
title-boards = { $count } plansze
title-practice = Trening
title-hard = tryb trudny
title-evil = złośliwy
word-length = { $count ->
        [one] { $count } litera
        [few] { $count } litery
       *[other] { $count } liter
    }
legend = Litera: na miejscu · `+` jest w słowie · `*` nie ma
legend-shapes = 🟦 na miejscu · 🟠 `+` jest w słowie · `*` nie ma
legend-hangman = Każde pudło kosztuje życie.
rule-classic = Widzisz literę? Jest na swoim miejscu. `+` znaczy, że jest gdzieś w słowie, a `*`, że jej tam nie ma. Powtórzoną literę zaznaczam za każdym razem.
rule-counted = Widzisz literę? Jest na swoim miejscu. `+` znaczy, że jej miejsce jest gdzie indziej, a `*`, że nie ma jej w słowie. Powtórzoną literę zaznaczam tylko tyle razy, ile razy jest w słowie.
rule-shapes = Na obrazku kwadrat 🟦 to litera na miejscu, kółko 🟠 to `+`, a brak figury to `*`.
rule-hangman = Zgaduj po jednej literze. Pudło kosztuje życie, złe hasło też.
note-evil = 😈 Ciągle podmieniam słowo, żeby ci uciec, ale moje podpowiedzi nigdy nie kłamią.
note-hard = Tryb trudny: nie ruszaj liter, które są na miejscu, i używaj wszystkich znalezionych.
note-any-letters = W tej grze przejdą dowolne litery.
note-boards = Do odgadnięcia są { $count } słowa, a każdy strzał liczy się na każdej planszy.
board-pack = Zestaw: { $name }
pack-theme = Temat: { $name }
theme-animals = zwierzęta
theme-food = jedzenie
theme-home = dom
theme-music = muzyka
theme-nature = przyroda
theme-science = nauka
theme-sports = sport
theme-travel = podróże
board-clue = Wskazówka: { $clue }
board-solved = ✅ **{ $word }**, odgaduje { $player }
clue-asked = 💡 { $player } prosi o wskazówkę: { $clue }
clue-letter = { $position }. litera to { $letter }
clue-cost = **Wskazówka** pomaga wszystkim, ale ciebie kosztuje połowę punktów z tej gry.
board-challenger = wyzwanie rzuca { $player }
board-replaced-expired = Nikt nie dokończył poprzedniej gry. Chodziło o słowo { $word }.
tries-left = { $count ->
        [one] Została { $count } próba
        [few] Zostały { $count } próby
       *[other] Zostało { $count } prób
    }
lives-left = { $count ->
        [one] Zostało { $count } życie
        [few] Zostały { $count } życia
       *[other] Zostało { $count } żyć
    }
move-guess = { $player } strzela **{ $guess }**: { $hint }
move-hit = { $player } strzela **{ $guess }** i trafia: { $mask }
move-miss = { $player } strzela **{ $guess }**, pudło: { $mask }
ask-give-up = Poddajesz się i chcesz zobaczyć rozwiązanie? To zakończy grę dla wszystkich.
ask-give-up-alone = Poddajesz się i chcesz zobaczyć rozwiązanie?
ask-daily-or-channel = Czy **{ $guess }** to strzał do słowa dnia, czy na ten kanał, gdzie zobaczą go wszyscy?
ask-daily-or-game = Czy **{ $guess }** to strzał do słowa dnia, czy do tej drugiej gry?
ask-daily = Na tym kanale nie ma gry, ale twoje słowo dnia wciąż czeka. Wpisać tam **{ $guess }**?
ask-race-or-channel = Czy **{ $guess }** to strzał do wyścigu, czy na ten kanał, gdzie zobaczą go wszyscy?
ask-race = Gra na tym kanale właśnie się skończyła, ale twój wyścig trwa. Wpisać tam **{ $guess }**?
ask-race-or-daily = Czy **{ $guess }** to strzał do wyścigu, czy do słowa dnia?
ask-which-board = Gdzie wpisać **{ $guess }**?
ask-give-up-race-word = Odpuszczasz tę rundę? To, co zostało, policzę jako nieodgadnięte i już do tego nie wrócisz.
cheer-fluke = 🍀 No nie wierzę! Czas zagrać w totka!
cheer-quick = ⚡ Poszło jak z płatka!
cheer-last-chance = 😅 Uff, rzutem na taśmę!
cheer-long = 💪 To słowo tanio skóry nie sprzedało!
cheer-first = 🎉 No i pięknie!
cheer-second = 🎯 W dziesiątkę!
cheer-third = 🙌 Mamy to!
ending-won = { $player } odgaduje słowo { $guesses ->
        [1] już pierwszym strzałem
       *[other] w { $guesses } strzałach
    }.
ending-won-boards = { $boards ->
        [2] Oba słowa
       *[other] Wszystkie { $boards } słowa
    } odgadnięte w { $guesses } strzałach.
ending-near-miss = Było o włos!
ending-out-of-tries = Koniec prób! To był twardy orzech.
ending-out-of-lives = Życia się skończyły! Łatwo nie było.
ending-given-up = { $player } tym razem się poddaje.
ending-expired = Czas na tę grę minął.
ending-word = Chodziło o słowo { $word }.
ending-words = Chodziło o słowa { $words }.
ending-look-up = { $word } w Wikisłowniku
ending-points = Punkty: { $credits }
ending-points-unranked = Punkty (tylko dla zabawy): { $credits }
ending-limit = { $players } { $count ->
        [1] ma
       *[other] mają
    } już dzisiejszy komplet: { $most } pkt do rankingu. Słowo dnia nadal się liczy!
ending-setter = Za tym słowem stoi { $player }.
ending-cancelled = Moderator anulował tę grę.

## Labels in a text board

text-board-left = Wolne
text-board-found = Są
text-board-missed = Pudła
text-board-wrong-word = To nie

## Words drawn in pictures

picture-won = Trafione { $guesses }. strzałem!
picture-out-of-tries = Koniec prób
picture-out-of-lives = Koniec żyć
picture-given-up = Biała flaga
picture-expired = Czas minął
picture-next-guess = Strzał { $number }
picture-guesses-shown = Strzały od { $first } do { $last }
picture-missed = Pudła
picture-played = gry
picture-solved = udanych
picture-wins = wygrane
picture-streak = seria
picture-best-streak = rekord
picture-points = punkty
picture-guesses-needed = w ilu strzałach
picture-none-solved = Pierwszy sukces jeszcze przyjdzie!
picture-race = { $words ->
        [one] Wyścig
        [few] Wyścig · { $words } słowa
       *[other] Wyścig · { $words } słów
    }
picture-race-over = Wyniki końcowe
picture-no-racers = Kto na pierwszy ogień?
picture-other-racers = Pozostali ({ $count }) wg odgadniętych słów
picture-other-boards = i jeszcze { $count }
picture-racer = Gracz

## A board's picture

alt-solved = Odgadnięte. Chodziło o słowo { $word }.
alt-not-solved = Nieodgadnięte. Chodziło o słowo { $word }.
alt-progress = Na razie mamy: { $known }.
alt-untried = Wolne litery: { $letters }.
alt-board = Plansza { $number }.
alt-board-solved = Plansza { $number }: { $word }, odgaduje { $name }.
alt-letters-elsewhere = Gdzie indziej: { $letters }.
alt-letters-absent = Nie ma: { $letters }.
alt-blank = puste
alt-space = spacja
alt-missed = Pudła: { $letters }.
alt-figure = Ludzik ma { $parts } z { $all } części.
alt-guess = Strzał { $number }, { $guess }: { $marks }.
alt-in-place = { $letter } na miejscu
alt-elsewhere = { $letter } gdzie indziej
alt-absent = { $letter } nie ma
alt-right = zgadza się
alt-miss = pudło
alt-hit = trafienie na { $count ->
        [1] pozycji
       *[other] pozycjach
    } { $positions }
alt-letter-at = { $letter } na pozycji { $position }
alt-racer = Miejsce { $place }, { $name }: odgadnięte { $solved } z { $words }.
alt-racer-marks = Ostatni strzał: { $in_place } na miejscu, { $elsewhere } gdzie indziej.
alt-card-solved = { $name }: odgadnięte { $guesses }. strzałem. Litery na miejscu w kolejnych strzałach: { $counts }.
alt-card-missed = { $name }: nieodgadnięte. Litery na miejscu w kolejnych strzałach: { $counts }.

## The daily word

daily-streak = 🔥 { $days ->
        [1] Pierwszy dzień serii
       *[other] { $days } dni z rzędu
    }! Twój rekord to { $best }.
daily-no-streak = Odgadnij następne, a zaczniesz serię.
daily-next = Nowe słowo { $when }.
daily-next-is-out = Nowe słowo już czeka: /daily
daily-who-sees = Wszyscy na serwerze zobaczą twoją nazwę, wynik i kolory pól, ale nie litery.
daily-first = Jesteś na mecie przed wszystkimi!
daily-place = Na razie masz **{ $place }. miejsce** na { $players }:
milestone-week = 🎉 7 dni z rzędu!
milestone-month = 🌟 30 dni z rzędu!
milestone-hundred = 💯 100 dni z rzędu!
milestone-year = 🏆 365 dni z rzędu, cały rok!
freeze-earned = Za siedem dni z rzędu dostajesz zamrożenie serii! Uratuje ją, jeśli opuścisz dzień.
freeze-used = { $count ->
        [1] Zamrożenie uratowało twoją serię mimo dnia przerwy.
       *[other] Zamrożenia uratowały twoją serię mimo { $count } dni przerwy.
    }
freeze-ran-out = { $count ->
        [1] Zamrożenie wystarczyło na jeden dzień przerwy, ale potem seria przepadła.
       *[other] Zamrożenia wystarczyły na { $count } dni przerwy, ale potem seria przepadła.
    }
freezes-left = { $count ->
        [0] Nie masz już zamrożeń.
        [one] Masz w zapasie { $count } zamrożenie.
        [few] Masz w zapasie { $count } zamrożenia.
       *[other] Masz w zapasie { $count } zamrożeń.
    }
nudge-on = 🔔 Oznaczę cię wieczorem na { $channel }, jeśli do tej pory nie dokończysz słowa dnia. Gdy znikniesz na { $days ->
        [1] jeden dzień
       *[other] { $days } dni
    }, przestanę przypominać.
nudge-off = 🔕 Jasne, koniec z przypomnieniami.
nudge = ⏰ Słowo dnia wciąż czeka! { $players }
card-no-streak = Odgadnijcie słowo, a zaczniemy serię tego serwera!
card-empty = Brak wyników.
card-blocked = AutoMod zablokował dzisiejsze wyniki, ale i tak można grać.
recap-title = **Słowo dnia z { $date } to** { $word } · { $players ->
        [one] { $players } osoba
        [few] { $players } osoby
       *[other] { $players } osób
    }
recap-streak = 🔥 To { $days }. dzień serii tego serwera! Rekord to { $best }.
recap-no-streak = To słowo pokonało nas wszystkich. Odgadnijcie dzisiejsze, a zaczniemy serię!
recap-best = 👑 Wynik dnia: { $score } { $players }
recap-notice = Będę tu na bieżąco wrzucać wasze wyniki słowa dnia, po północy samo słowo, a w poniedziałki podium tygodnia.
reminder = { $role } Jest świeże słowo na { $date }! Kto zgadnie najszybciej?
week-title = **Podium tygodnia (od { $date })**
week-place = { $place ->
        [1] 🥇
        [2] 🥈
       *[3] 🥉
    } { $players } · { $points }
players = { $count ->
        [one] { $count } osoba
        [few] { $count } osoby
       *[other] { $count } osób
    }
players-and-others = { $players } i jeszcze { $count ->
        [one] { $count } osoba
        [few] { $count } osoby
       *[other] { $count } osób
    }

## Races

race-title = Wyścig · { $words ->
        [one] { $words } słowo
        [few] { $words } słowa
       *[other] { $words } słów
    }
race-ends = koniec { $when }
race-over = zakończony
race-invitation = { $words ->
        [1] Kliknij **Graj**, a dostaniesz prywatną planszę. Wygrywa, kto zgadnie w najmniejszej liczbie strzałów, a przy remisie decyduje czas. Twój zegar rusza razem z tobą.
       *[other] Kliknij **Graj**, a dostaniesz prywatną planszę. Wygrywa, kto zgadnie najwięcej słów. Przy remisie liczy się, kto zużył na nie mniej strzałów, a potem czas. Twój zegar rusza razem z tobą.
    }
race-notice = Wyścig organizuje { $starter }. Ta osoba i admini mogą pobrać twój wynik, liczbę strzałów i czas dla każdego słowa.
race-notice-no-starter = Admini mogą pobrać twój wynik, liczbę strzałów i czas dla każdego słowa.
race-guesses = { $count ->
        [one] { $count } strzał
        [few] { $count } strzały
       *[other] { $count } strzałów
    }
race-others = …i jeszcze { $count }
race-moved = Tabela wyników jest teraz niżej.
race-won = 🏆 Wygrywa { $player }!
race-tied = 🏆 Mamy remis!
race-nobody-solved = Tym razem słowa górą!
race-nobody-played = Tym razem nie było chętnych.
race-words = { $count ->
        [1] Chodziło o słowo { $words }.
       *[other] Chodziło o słowa: { $words }
    }
race-blocked = AutoMod zablokował tabelę wyników tego wyścigu, ale przyciski dalej działają.
race-cannot-post = ⚠️ Potrzebuję tu uprawnień „Wyświetlanie kanału” i „Wysyłanie wiadomości”. Bez nich tabela wyników może się zaciąć i nie ogłoszę, jak się skończyło. Przyciski i tak będą działać.
race-already-open = Tu już trwa wyścig. Wskakuj albo zacznij nowy, gdy ten się skończy.
race-ended = Koniec wyścigu! Zaraz wrzucę wyniki.
race-board-ends = Koniec { $when }. Jeśli zgubisz tę planszę, kliknij **Graj**, a wróci.
board-out-of-date = Tamta plansza była nieaktualna, więc nie policzyłem ruchu. Teraz jest tak:
race-finished = 🏁 Meta! Twój wynik: **{ $score }**. Sprawdź w tabeli wyników, jak idzie innym.
race-own-place = Masz **{ $place }. miejsce** na { $players }: { $score }
race-not-joined = Nie było cię w tym wyścigu, więc nie mam czego analizować.
race-practise-later = Wróć tu po wyścigu, żeby poćwiczyć słowa, których nie udało się odgadnąć.
practice-finished = 💪 To już wszystkie słowa, które umknęły ci w wyścigu. Jeszcze rundka?
race-results = Oto jak komu poszło, słowo po słowie:
race-results-so-far = Oto jak komu idzie. Słowa odsłonię dopiero po wyścigu.
race-most-missed = Najczęściej nieodgadnięte: { $words }
race-results-alt = Arkusz z wynikami wyścigu
file-not-attached = Nie udało mi się załączyć pliku. Poproś admina, żeby pozwolił mi tu załączać pliki.

## The spreadsheet

column-player = Gracz
column-discord-id = ID na Discordzie
column-place = Miejsce
column-word-number = Numer słowa
column-word = Słowo
column-clue = Wskazówka
column-solved = Odgadnięte
column-guesses = Strzały
column-seconds = Sekundy
cell-yes = tak
cell-no = nie

## Statistics and the leaderboard

points = { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[other] { $count } punktów
    }
wins = { $count ->
        [one] { $count } wygrana
        [few] { $count } wygrane
       *[other] { $count } wygranych
    }
stats-title = Statystyki: { $player }
stats-titles = 🏆 { $count ->
        [1] Mistrzostwo w tygodniu od { $date }
       *[other] Mistrzostwo tygodnia już { $count } razy, ostatnio w tygodniu od { $date }
    }
stats-no-games = { $player } nie ma tu jeszcze żadnej ukończonej gry. Może partyjka?
stats-not-that-game = { $player } nie ma tu jeszcze żadnej ukończonej gry tego typu.
stats-rivalry = ⚔️ { $player } kontra { $rival } w słowie dnia: wygrane { $won } · remisy { $drawn } · przegrane { $lost }
stats-figures = **{ $game }**: { $played ->
        [one] { $played } gra
        [few] { $played } gry
       *[other] { $played } gier
    } · { $rate }% udanych · { $wins } · seria { $streak } (rekord { $best }) · { $points }
stats-chart-title = { $game }: w ilu strzałach
stats-alt = { $game }, udane gry według liczby strzałów: { $bars }.
stats-alt-bar = { $games } po { $guesses ->
        [1] jednym strzale
       *[other] { $guesses } strzałach
    }
leaderboard-title = **Ranking · { $game } · { $period }**
leaderboard-all-games = Wszystkie gry
leaderboard-you = { $line } ← ty
page-number = Strona { $page } z { $pages }
leaderboard-not-ranked = { $player } nie ma jeszcze miejsca w rankingu. Po szybkie punkty wpadnij do /daily!
leaderboard-not-on-it = { $player } nie ma jeszcze miejsca w rankingu. Wpadnij do /daily!
leaderboard-by-average = Słowo dnia, wg średniej strzałów
leaderboard-average = { $whole },{ $hundredths } w { $games ->
        [1] jednej grze
       *[other] { $games } grach
    }
leaderboard-average-rules = Nieodgadnięte słowo liczy się jako { $cost } strzałów, a do rankingu wchodzisz po { $least } grach.

## The coach

review-score = Ocena trenera: { $score }/100
review-title = Analiza: { $word } · { $game }
review-shared-won = { $game } · odgadnięte { $guesses ->
        [1] pierwszym strzałem
       *[other] w { $guesses } strzałach
    } · udostępnia { $player }
review-shared-lost = { $game } · nieodgadnięte · udostępnia { $player }
review-hit = trafienie
review-miss = pudło
review-solved = { $before ->
        [1] Jest! Zostało już tylko to słowo.
        [few] Jest, choć w grze były jeszcze { $before } słowa!
       *[other] Jest, choć w grze było jeszcze { $before } słów!
    }
review-solved-unlisted = Odgadnięte!
review-not-narrowed = { $count ->
        [0] Tu już skończyły mi się słowa.
        [1] Już wcześniej pasowało tylko jedno słowo.
        [few] Tu nic nie odpadło: dalej pasowały { $count } słowa.
       *[other] Tu nic nie odpadło: dalej pasowało { $count } słów.
    }
review-could-have-won = Pasowało do wszystkich podpowiedzi, więc to mogło być to.
review-narrowed = Możliwe słowa: { $before } → { $after }.
review-narrowed-to-few = Możliwe słowa: { $before } → { $after }: { $words }
review-excellent = Świetny wybór!
review-good = Dobrze kombinujesz.
review-fair = Całkiem nieźle.
review-weak = Były mocniejsze opcje.
review-wasted = Ten strzał raczej nie mógł wiele zdradzić.
review-gamble = Ryzyko się opłaciło!
review-very-lucky = I co za fart z podpowiedzią!
review-lucky = Trafiła ci się dobra podpowiedź.
review-unlucky = Z podpowiedzią ci się nie poszczęściło.
review-defined = { $word } ({ $definition })
review-advice = Ja bym strzelił { $word }.
review-advice-evil = { $most ->
        [0] Strzał { $word } dałby wygraną.
        [one] Po strzale { $word } zostałoby najwyżej { $most } słowo.
        [few] Po strzale { $word } zostałyby najwyżej { $most } słowa.
       *[other] Po strzale { $word } zostałoby najwyżej { $most } słów.
    }
review-best-letter = Sam bym tak wybrał!
review-better-letter = Pewniejsza była litera { $letter }: jest w { $before ->
        [1] tym słowie
       *[other] { $most } z { $before } słów
    }.
review-best-move = Najlepszy ruch: nr { $number }, { $guess }.
review-coach-guesses = Ja bym zagrał tak: { $moves } ({ $count ->
        [one] { $count } strzał
        [few] { $count } strzały
       *[other] { $count } strzałów
    }).
review-coach-misses = Ja bym zagrał tak: { $moves } ({ $count ->
        [one] { $count } pudło
        [few] { $count } pudła
       *[other] { $count } pudeł
    }).
review-evil = Mnie to słowo też by uciekało, więc nie popiszę się drogą do wygranej.
review-unlisted = To dla mnie nowe słowo, więc nie ocenię strzałów. Liczę tylko słowa, które znam.
review-rare-words = Rzadsze słowa, które wypadają jeszcze lepiej: { $words }.
review-about-score = 100 znaczy, że każdy strzał był tak dobry jak mój najlepszy. Fart się nie liczy.
review-accepted = Sam bym tego słowa nie ukrył, więc policzyłem wszystkie, które przyjmuję.
review-sampled = Lista jest ogromna, więc oceny są przybliżone.
review-boards = Przy kilku planszach doradzam najlepsze, co znalazłem, ale może da się jeszcze lepiej.
review-too-long = Ale maraton! Nie dałem rady ocenić każdego strzału.

## Help

help =
    { "**HiddenWord**" }: ja ukrywam słowo, a ty strzelasz przez /guess. Po każdym strzale daję podpowiedź:
    🟦 litera jest na swoim miejscu
    🟠 `+` jest w słowie, ale gdzie indziej
    ➖ `*` nie ma jej w słowie
    Jeśli ukryję KWIAT, strzał KARTY da `K+*+*`. Kliknij przycisk i spróbuj!
help-together = Dołączyć może każdy na kanale.
help-set-up = Chcesz, żeby gry i wyniki dnia pojawiały się same? Kliknij **Skonfiguruj**.
help-points-brief = Za odkryte litery są punkty, a za odgadnięcie słowa bonus.
help-points =
    - Odgadnięte słowo daje { $discoveries } pkt za odkrycie liter prawdziwymi słowami i { $solve } za zwycięski strzał.
    - Najwięcej daje słowo dnia: { $daily } pkt i po { $spare } za każdą niewykorzystaną próbę.
help-ranks =
    - Kto pierwszy odkryje literę, ten zgarnia za nią punkty.
    - Do /leaderboard liczy się słowo dnia, a poza nim do { $most } pkt dziennie. Kto prowadzi na koniec niedzieli, wygrywa tydzień!
    - Wyścigi, wyzwania, złośliwe gry i zestawy poniżej { $least } słów (np. tematy) są tylko dla zabawy.
help-commands =
    - /hiddenword lub /hangman zaczyna grę
    - /guess to strzał, a /solve to całe hasło w Wisielcu
    - /board znów pokazuje grę, a /giveup ją kończy
    - /daily to słowo dnia na twojej własnej planszy
    - /coach doradza po twojej ostatniej grze
    - /stats pokazuje twoje wyniki, a /privacy je eksportuje lub usuwa
help-commands-server =
    - /race daje wszystkim te same słowa
    - /challenge ukrywa twoje własne słowo
    - /leaderboard pokazuje, kto prowadzi
help-commands-manager = - /settings, /autoplay, /packs i /moderate są do ogarniania całej reszty
help-goal = Odgadnij ukryte słowo!
help-classic = Kliknij **Strzelaj** i wpisz dowolne litery, po jednej na każde pole.
help-counted = Kliknij **Strzelaj** i wpisz prawdziwe słowo, które wypełni pola.
help-hangman = Wybierz literę, a jeśli znasz już słowo, kliknij **Zgadnij hasło**.
help-hangman-picture = Po każdym pudle dorysowuję kawałek ludzika. Zdąż, zanim skończę!
greeting =
    👋 Cześć, jestem HiddenWord! Ja ukrywam słowo, a wy razem je zgadujecie. To co, gramy?
    Admini: kliknijcie **Skonfiguruj**, a zadbam, żeby gier nie zabrakło.

## Privacy

privacy-export = To wszystko, co o tobie wiem, ze wszystkich serwerów:
privacy-export-alt = Twoje nazwy, gry, ruchy i wyniki
privacy-export-not-attached = Nie udało mi się tu załączyć pliku. Spróbuj w wiadomości prywatnej albo poproś osobę, która mnie hostuje.
privacy-ask-delete =
    Usunąć twoją nazwę, ustawienia, statystyki, serie, punkty, tytuły i prywatne gry ze wszystkich serwerów? **Tego nie cofniesz.**
    -# Twoje strzały we wspólnych grach zostaną anonimowo. Blokada od moderatora też zostanie. Odbiorę role, które masz ode mnie. Żeby nikt nie grał dwa razy, słowo dnia pamiętam dwa dni, a wyścig lub wyzwanie do ich końca.
privacy-deleted = Gotowe, usunąłem twoje dane.

## Settings

setting-language = Język
setting-language-about = W tym języku piszę i ukrywam słowa
setting-autoplay = Automatyczne gry
setting-autoplay-about = Gdzie sam wrzucam gry, dopóki ktoś gra
setting-recap = Wyniki dnia
setting-recap-about = Gdzie wrzucam wasze wyniki słowa dnia, przypomnienia i podium tygodnia
setting-timezone = Strefa czasowa
setting-timezone-about = Słowo dnia zmienia się o północy w tej strefie. Wpisz miasto
setting-reminder = Przypomnienie
setting-reminder-about = Rola, którą oznaczam, gdy jest nowe słowo dnia
setting-champion = Rola mistrza
setting-champion-about = Rola, która co tydzień trafia do zwycięzcy
setting-rules = Tryb gry
setting-rules-about = Domyślny tryb gry słownej
setting-pack = Zestaw do gier
setting-pack-about = Domyślny zestaw słów do gier
setting-daily = Zestaw do słowa dnia
setting-daily-about = Z tego zestawu biorę słowa dnia
setting-board = Plansze
setting-board-about = Plansze jako obrazki albo jako tekst
setting-cooldown = Przerwa między strzałami
setting-cooldown-about = Ile sekund gracz czeka na swój kolejny strzał lub inny wpis (0 wyłącza)
setting-family = Filtr wulgaryzmów
setting-family-about = Odrzucam wulgarne strzały, wyzwania i wskazówki (mowę nienawiści zawsze)
setting-accepted = Uznane słowa
setting-accepted-about = Słowa dodane do mojego słownika
accepted-word = Zapisane! Każdy tutaj może teraz podać słowo { $word }.
accepted-title = **Uznane słowa** ({ $count } z { $most })
accepted-how = Aby dodać słowo, podaj je w grze. Jeśli go nie znam, kliknij **{ $button }**.
settings-title = **Ustawienia**
settings-line = **{ $name }:** { $value }
settings-on = wł.
seconds = { $count ->
        [one] { $count } sekunda
        [few] { $count } sekundy
       *[other] { $count } sekund
    }
settings-zone = { $zone } · { $time } (nowe słowo dnia { $when })
settings-off = wył.
settings-stopped = { $channel } ⚠️ wstrzymane: { $problem }. Wybierz kanał jeszcze raz, a wznowię.
settings-channel-gone = { $channel } ⚠️ wstrzymane: { $problem }.
settings-others = …i jeszcze { $count }.
settings-races = **Trwające wyścigi**
settings-warning = { $value } ⚠️ { $problem }
settings-champion-retry = { $problem } Będę próbować co kilka godzin albo gdy znów wybierzesz tę rolę.
settings-champion-unchecked = ⚠️ Nie widzę ukrytych kanałów, więc sprawdź, czy rola { $role } nie może któregoś moderować.
settings-needs-recap = Przypomnienie wrzucam razem z wynikami dnia, więc wybierz też kanał dla nich.
settings-invitation = Kliknij **Użyj tego kanału**, a będę tu wrzucać gry i wyniki dnia.
settings-saved = ✅ Zapisane!
settings-channel-used = ✅ Gotowe! Na { $channel } będę wrzucać gry, dopóki ktoś gra, i na bieżąco wasze wyniki słowa dnia.
settings-recap-moved = Dotąd wyniki trafiały na { $channel }.
settings-zone-is-utc = Północ liczę na razie według UTC. Kliknij **Strefa czasowa**, żeby ustawić swoją.
settings-pick-zone = Która strefa czasowa jest twoja? Wybierz ją z pierwszego menu poniżej.
settings-other-zones = Zła godzina? Wybierz inną strefę z pierwszego menu poniżej.
settings-how-to-undo = Jednak nie? Kliknij **Cofnij** albo później wyłącz jedno lub drugie w /settings show.
settings-undone = ✅ Cofnięte. Zaczętą grę można dokończyć.
settings-champion-created = ✅ Rola { $role } co tydzień trafi do zwycięzcy. Uprawnień nie daje, tylko sławę i chwałę.
settings-reminder-created = ✅ Oznaczę { $role }, gdy pojawi się słowo dnia. Ta rola nie ma uprawnień, więc daj ją każdemu, kto chce przypomnienia.
settings-autoplay-options = Żeby wybrać inną grę, zestaw słów albo rolę do oznaczania, użyj /autoplay start na kanale z grami.
role-name-champion = Mistrz słów
role-name-reminder = Słowo dnia
role-gone = Tej roli już nie ma. Wybierz inną.
role-automatic = Ta rola należy do wszystkich albo do aplikacji lub subskrypcji. Mogę utworzyć ci nową w /settings show.
role-has-powers = Ta rola ma dodatkowe uprawnienia, a gra nie powinna ich rozdawać. Wyczyść je w menu Ustawienia serwera → Role albo daj mi utworzyć nową w /settings show.
role-has-channel-powers = Ta rola może moderować kanał, a gra nie powinna dawać takiej władzy. Usuń ją z uprawnień tego kanału albo daj mi utworzyć nową w /settings show.
role-no-permission = Potrzebuję uprawnienia „Zarządzanie rolami”. Włącz je dla mojej roli w menu Ustawienia serwera → Role albo dodaj mnie jeszcze raz z mojego linku z zaproszeniem.
role-too-high = Ta rola nie jest pod moją. Przeciągnij moją nad nią w menu Ustawienia serwera → Role.
role-two-factor = Ten serwer wymaga uwierzytelniania dwuskładnikowego, więc osoba, która mnie hostuje, musi je włączyć na koncie, do którego należę.
role-refused = Discord nie dał mi przekazać tej roli. W menu Ustawienia serwera → Role moja musi być nad nią i mieć uprawnienie „Zarządzanie rolami”.
role-too-many = Ten serwer ma już tyle ról, na ile pozwala Discord. Usuń jakąś albo wybierz taką, która już jest.
role-not-mentionable = Moje oznaczenia nikogo nie powiadomią, dopóki w menu Ustawienia serwera → Role nie zezwolisz wszystkim na wzmianki o tej roli.
stop-asked = tak zdecydował admin
stop-pack-gone = ktoś usunął zestaw
stop-no-words = w zestawie nie ma już słów tej długości do tej gry
post-channel-gone = tego kanału już nie ma
post-no-permission = potrzebuję tam uprawnień „Wyświetlanie kanału” i „Wysyłanie wiadomości” (w wątku: „Wysyłanie wiadomości w wątkach”)
post-thread-closed = wątek jest zarchiwizowany lub zablokowany
post-wrong-channel-kind = na takim kanale nie da się pisać
post-automod = AutoMod blokuje moje wiadomości
post-refused = Discord odrzucił moją wiadomość, więc kanał może być zablokowany albo filtrowany przez AutoMod

## Choosing a language

language-offer = Gramy po polsku? Przełączę słowa, słowo dnia i wszystko, co piszę na tym serwerze.
language-switched = No to gramy po polsku! Słowo dnia też się zmieni, ale od jutra, jeśli ktoś już zaczął dzisiejsze. Serie zostają.
language-direct = No to gramy po polsku! Słowo dnia też się zmieni, ale od jutra, jeśli dzisiejsze masz już zaczęte.

## Autoplay

autoplay-started = Automatyczne gry włączone: { $schedule }
    Z każdą kolejną poczekam, aż ktoś zagra w poprzednią. Wyłączysz je przez /autoplay stop.
autoplay-every = { $minutes ->
        [0] jedna gra za drugą
        [60] gra co godzinę
        [one] gra co minutę
        [few] gra co { $minutes } minuty
       *[other] gra co { $minutes } minut
    }
autoplay-pings = oznaczam { $role }
autoplay-first-on-its-way = Pierwsza gra już w drodze. Jeśli nie dotrze, /settings show powie dlaczego.
autoplay-first-waiting = Jedna gra już trwa, więc moja będzie po niej.
autoplay-stopped = Automatyczne gry wyłączone. Zaczętą grę można dokończyć.
autoplay-ping = { $role } Jest nowa gra!
autoplay-blocked = Jest nowa gra! AutoMod zablokował planszę, ale i tak można grać.

## Discord's names for permissions

permission-view-channel = Wyświetlanie kanału
permission-send-messages = Wysyłanie wiadomości
permission-send-in-threads = Wysyłanie wiadomości w wątkach
permission-attach-files = Załączanie plików

## Moderation

moderate-cancelled-challenge = Gra anulowana. Za słowem { $word } stoi { $player }.
moderate-cancelled-drawn = Gra anulowana. Ruszyła na prośbę { $player }, a słowo { $word } wybrałem ja.
moderate-cancelled-scheduled = Gra anulowana. Ruszyła automatycznie, a słowo { $word } wybrałem ja.
moderate-taken-down = Ostatnia plansza zniknęła, a niczyje statystyki się nie zmieniły. Wcześniejsze wiadomości zostały, więc sprawdź, czy którejś nie trzeba usunąć.
moderate-not-taken-down = Niczyje statystyki się nie zmieniły, ale **nie udało mi się usunąć planszy**, więc usuń ją ręcznie. Może brakuje mi tu uprawnienia „Wyświetlanie kanału”.
moderate-blocked = { $player } nie może już tu grać ani niczego przeze mnie wrzucać i znika z rankingu. /moderate cancel zakończy trwającą grę tej osoby, a /moderate unblock wpuści ją z powrotem.
moderate-unblocked = { $player } może znowu grać i odzyskuje swój wynik w rankingu.
moderate-ask-reset = Usunąć punkty, wygrane i tytuły tygodnia, które ma { $player }, ze wszystkich rankingów tutaj? **Tego nie da się cofnąć.** Własne statystyki i serie tej osoby zostaną.
moderate-ask-season = Zacząć nowy sezon i wyczyścić tu wszystkie rankingi? **Tego nie da się cofnąć.** Każdy zachowa własne statystyki i serie.
moderate-reset = Gotowe, { $player } zaczyna od zera.
moderate-season = Nowy sezon! W rankingu wszystko do wzięcia.

## Packs

packs-list = **Zestawy tego serwera** ({ $count } z { $most }): { $count ->
        [0] na razie żadnych; dodaj pierwszy przez /packs add
       *[other] { $own }
    }
    { "**Dla wszystkich serwerów**" }: { $shared }
pack-removed = Zestaw usunięty. Zaczęte z nim gry można dokończyć.
pack-added = Zestaw `{ $name }` gotowy! Ma { $entries ->
        [one] { $entries } hasło
        [few] { $entries } hasła
       *[other] { $entries } haseł
    } i { $clues ->
        [one] { $clues } wskazówkę
        [few] { $clues } wskazówki
       *[other] { $clues } wskazówek
    }, a jego język to `{ $language }`.
pack-any-letters = Nie ma pliku ze strzałami, więc przyjmę dowolne litery.
pack-examples = Dobrze to odczytałem?
pack-guesses = { $count ->
        [0] W trybie słownikowym można strzelać tylko słowami z tego zestawu.
        [one] Jako strzał przyjmę też { $count } dodatkowe słowo.
        [few] Jako strzały przyjmę też { $count } dodatkowe słowa.
       *[other] Jako strzały przyjmę też { $count } dodatkowych słów.
    }
pack-skipped = Pominąłem { $count ->
        [one] { $count } wiersz
        [few] { $count } wiersze
       *[other] { $count } wierszy
    } (nr { $lines }). Powód: { $reason }.
pack-ranked = Gry z tym zestawem liczą się do rankingu.
pack-unranked = Gry z tym zestawem są tylko dla zabawy: do rankingu trzeba co najmniej { $least } słów.
pack-ask-reading = Tę listę mogę odczytać na kilka sposobów. Który wygląda dobrze? Nic nie zapiszę, dopóki nie wybierzesz.
pack-ask-sheet = Ten plik ma kilka arkuszy. W którym są twoje słowa? Nic nie zapiszę, dopóki nie wybierzesz.
pack-choice-without = Bez wiersza { $line }
pack-page = Zestaw `{ $name }` ma { $entries ->
        [one] { $entries } hasło
        [few] { $entries } hasła
       *[other] { $entries } haseł
    }, a jego język to `{ $language }`:
pack-download = Oto zestaw `{ $name }`. Jeśli chcesz, zmień go w arkuszu i wgraj z powrotem przez /packs add.
pack-download-alt = Arkusz ze słowami i wskazówkami z zestawu
skip-title = to wygląda na tytuł lub komentarz
skip-header = to nagłówek tabeli
skip-no-word = brak słowa
skip-duplicate = w grze nie różni się od wcześniejszego hasła
skip-encoding = zgubione lub zniekształcone litery (zapisz plik w UTF-8)
skip-markup = znaczniki, kod lub zbędne symbole
skip-number = zbędna liczba obok słowa
skip-joined-signs = pismo, którego nie umiem podzielić na pola, jak hindi czy tajskie
skip-short = mniej niż 3 litery
skip-long = ponad 40 znaków
skip-foreign = litery spoza języka zestawu
skip-slur = mowa nienawiści
skip-not-dictionary-word = nazwa własna, forma dzierżawcza lub ponad 15 liter na liście wielkości słownika

## Files that cannot be used

file-not-text = Ten plik to { $format }. Zapisz listę jako .xlsx, CSV albo zwykły tekst, po jednym słowie w wierszu.
format-zip = dokument lub archiwum zip
format-old-office = dokument Excela lub Worda w starym formacie
format-pdf = PDF
format-rich-text = tekst sformatowany
format-picture = obrazek
format-xml = XML
format-web-page = strona internetowa
format-code = kod źródłowy
format-binary = uszkodzone dane albo w ogóle nie tekst
file-too-large = To dla mnie za dużo: limit to 10 MiB albo 20 MiB samych słów. Podziel plik lub go skróć.
file-unpacks-too-large = Po rozpakowaniu ten plik jest dla mnie za duży. Zapisz samą listę jako CSV.
file-wrong-encoding = Odczytałem ten plik w kodowaniu { $encoding }, ale litery się pogubiły albo zniekształciły, na przykład w wierszu { $line }. Zapisz go w UTF-8 lub jako .xlsx albo podaj jego język w opcji `language`.
file-too-many-entries = To ponad milion haseł! Podziel plik lub go skróć.
file-open-quote = Cudzysłów z wiersza { $line } nigdzie się nie zamyka. Zamknij go albo usuń.
file-unclear = Ten plik mogę odczytać na kilka sposobów: { $readings }. W pierwszym wierszu wpisz `word` lub `word,clue` z separatorem z twojego pliku, a w skoroszycie zostaw tylko jeden arkusz.
file-broken-json = Ten JSON ma błąd w wierszu { $line }. Poszukaj brakującego lub zbędnego przecinka, cudzysłowu albo nawiasu.
file-unclear-json = Nie wiem, która część JSON-a w wierszu { $line } to słowo. Użyj tablicy słów albo obiektów z kluczami `word` i `clue`.
file-empty = Ten plik jest pusty. Wpisz po jednym słowie w wierszu.
file-nothing-playable = W tym pliku nic nie nadaje się do gry. Pominąłem na przykład wiersz { $line }. Powód: { $reason }.
file-much-unplayable = Spora część tego pliku nie nadaje się do gry, więc nic z niego nie wziąłem. Pominąłem na przykład wiersz { $line }. Powód: { $reason }.
file-too-many-letters = W tym pliku jest ponad 100 różnych liter, a tyle nie zmieści się na planszy. W koreańskim, chińskim i japońskim każda sylaba lub znak to osobna litera.
file-of-guesses = W pliku ze strzałami: { $cause }

## Refusals

refuse-no-game = Teraz nie ma tu żadnej gry. Zacznij nową poniżej albo przez /hiddenword lub /hangman.
refuse-over = Ta gra już się skończyła.
refuse-ended = Już po tej grze. Skończyła się tak:
refuse-replaced = Ta gra już się skończyła. Chodziło o słowo `{ $word }`.
refuse-open-now = Teraz gramy w tę:
refuse-expired = Czas na tę grę minął. Chodziło o słowo `{ $word }`.
refuse-own-challenge = Sprytnie, ale to przecież twoje słowo!
refuse-challenge-alone = Do wyzwania potrzeba kogoś, kto będzie zgadywać, więc spróbuj na serwerze. Tutaj słowa ukrywam ja!
refuse-cooldown = Spokojnie! Na tym serwerze robimy przerwy między strzałami i wpisami. Spróbuj znowu <t:{ $until }:R>.
refuse-blocked = Moderator zablokował ci tu granie. Jeśli to wygląda na pomyłkę, pogadaj z moderacją.
refuse-too-soon-to-give-up = Na razie poddać grę może tylko osoba, która ją zaczęła, albo moderator. Za { $minutes } min będzie mógł każdy, o ile nikt nie zagra.
refuse-clue-not-here = W takiej grze nie ma wskazówek.
refuse-clue-guess-first = Najpierw spróbuj zgadnąć! Wskazówki są dla tych, którzy grają.
refuse-no-clue = Skończyły mi się wskazówki. Już prawie to masz!
refuse-clue-too-soon = Jeszcze { $count ->
        [1] jeden strzał
        [few] { $count } strzały
       *[other] { $count } strzałów
    } i możesz poprosić o wskazówkę.
refuse-had-clues = Masz już za sobą { $count ->
        [one] { $count } wskazówkę
        [few] { $count } wskazówki
       *[other] { $count } wskazówek
    }, czyli swój limit w tej grze. O następną może poprosić ktoś inny.
refuse-not-letters = Poproszę same litery: bez spacji, cyfr i symboli.
refuse-foreign-letter = Litery { $letter } nie ma w alfabecie tej gry. Spróbuj innej.
refuse-slur = Takich słów tu nie chcemy. Spróbuj innego.
refuse-obscene = Gramy kulturalnie! Spróbuj czegoś innego.
refuse-wrong-length = Potrzebuję { $expected } liter, a widzę { $got }. Spróbuj jeszcze raz!
refuse-two-for-one = Ä, Ö, Ü i ß to pojedyncze litery, a nie AE, OE, UE i SS. Na telefonie przytrzymaj A, O, U lub S.
refuse-one-letter = Po jednej literze! Jeśli znasz hasło, użyj /solve.
refuse-repeated = { $guess } już było: { $hint }. Spróbuj czegoś nowego!
refuse-repeated-hit = { $guess } już było, i to celnie: `{ $mask }`. Spróbuj czegoś nowego!
refuse-repeated-miss = { $guess } już było, niestety pudło: `{ $mask }`. Spróbuj czegoś nowego!
refuse-not-listed = Nie znam słowa { $guess }. Sprawdź pisownię albo spróbuj innego.
refuse-too-many-accepted = Ten serwer uznał już { $most } słów i więcej się nie da. Najpierw usuń któreś w /settings show.
refuse-must-keep = Tryb trudny! Na { $position }. miejscu musi zostać { $letter }.
refuse-must-use = Tryb trudny! Musisz użyć litery { $times ->
        [1] { $letter }
       *[other] { $letter } { $times } razy
    }.
refuse-held = Ktoś strzelił w trakcie twojego pisania, więc wstrzymałem **{ $guess }**. Zobacz, co cię ominęło:
refuse-occupied = Tu już trwa gra. Wskakuj albo zakończ ją przez /giveup.
refuse-length = Wybierz długość od { $least } do { $most }.
refuse-tries = Wybierz od { $least } do { $most } prób.
refuse-boards = Wybierz 1, 2 lub 4 plansze.
refuse-boards-hard = Tryb trudny działa tylko na jednej planszy, bo w jednym strzale nie da się użyć podpowiedzi ze wszystkich. Pomiń `hard` albo `boards`.
refuse-boards-evil = Złośliwe słowo działa tylko na jednej planszy. Pomiń `evil` albo `boards`.
refuse-boards-hangman = Wisielec ma tylko jedną planszę. Pomiń `boards` albo wybierz inną grę.
refuse-too-few-for-boards = Ten zestaw ma za mało wolnych słów tej samej długości na { $count } plansze. Wybierz mniej plansz, inny zestaw albo inną długość.
refuse-no-such-pack = Nie widzę takiego zestawu. Wybierz coś z listy, która wyskakuje podczas pisania.
refuse-no-such-length = W tym zestawie nie ma słów tej długości. { $count ->
        [0] Pomiń długość.
        [1] Pomiń długość albo wybierz { $last }.
       *[other] Pomiń długość albo wybierz { $others } lub { $last }.
    }
refuse-only-phrases = W tym zestawie są same wyrażenia, więc wypróbuj go w /hangman.
refuse-words-in-race = Wszystkie te słowa zajął wyścig na <#{ $channel }> i do jego końca są tajne. Spróbuj z innym zestawem lub długością.
refuse-only-race = Gry tu nie ma, ale jest wyścig! Kliknij **Graj**, żeby dołączyć, albo zacznij osobną grę przez /hiddenword.
refuse-race-words = Wyścig może mieć od { $least } do { $most } słów.
refuse-race-minutes = Wyścig może trwać od { $least } do { $most } minut.
refuse-race-pack-too-small = Ten zestaw ma tylko { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[other] { $count } słów
    } tej długości do tej gry, a w wyścigu nie ma powtórek. Zmniejsz `words` albo wybierz inny zestaw.
refuse-race-words-in-play = { $count ->
        [0] Wszystkie słowa z tego zestawu
        [one] Ten zestaw ma teraz tylko { $count } wolne słowo. Resztę
        [few] Ten zestaw ma teraz tylko { $count } wolne słowa. Resztę
       *[other] Ten zestaw ma teraz tylko { $count } wolnych słów. Resztę
    } trzymam w tajemnicy dla innego wyścigu lub słowa dnia. Spróbuj, gdy się zwolnią, albo wybierz inny zestaw.
refuse-race-words-in-play-where = Ten wyścig trwa na <#{ $channel }>.
refuse-race-unknown = Nie mogę znaleźć tego wyścigu. Zacznij nowy przez /race.
refuse-race-over = Już po tym wyścigu. Skończył się tak:
refuse-race-full = W tym wyścigu mamy już komplet graczy: { $most }! Zacznij nowy przez /race na innym kanale.
refuse-race-erased = Masz już za sobą start w tym wyścigu, jeszcze sprzed usunięcia danych, więc nie możesz dołączyć drugi raz. Do zobaczenia w następnym!
refuse-race-not-yours-to-end = Przed czasem wyścig może zakończyć tylko osoba, która go zaczęła, albo moderator.
refuse-race-not-yours-to-see = Pełne wyniki są dla osoby, która zaczęła wyścig, i dla każdego z uprawnieniem „Zarządzanie serwerem”. Miejsca sprawdzisz w tabeli wyników.
refuse-nothing-to-practise = W tym wyścigu nie umknęło ci żadne słowo, więc nie ma czego ćwiczyć.
refuse-review-during-race = Bez spoilerów! Z tego zestawu korzysta wyścig na <#{ $channel }>. Wróć, gdy dotrzesz w nim do mety albo gdy się skończy.
refuse-challenge-length = Wybierz słowo od 3 do 15 liter. W Wisielcu może być też wyrażenie do 40 znaków.
refuse-challenge-alphabet = Tych liter nie ułożę na planszy. Trzymaj się jednego alfabetu, byle nie pisma sylabowego, jak hindi czy koreańskie.
refuse-clue-length = Zmieść wskazówkę w { $most } znakach.
refuse-clue-holds-word = Ta wskazówka zdradza słowo! Zmień ją albo pomiń.
refuse-erased-board = Dzisiejsze słowo masz już za sobą, jeszcze sprzed usunięcia danych. Nowe będzie o północy!
refuse-mode-is-fixed = Tryb trudny przełączysz tylko przed pierwszym strzałem. Graj dalej przez /daily, a jutro wybierzesz od nowa.
refuse-nothing-to-share = Jeszcze nie ma czego udostępnić! Najpierw dokończ słowo dnia w /daily.
refuse-no-nudges = Nie mam tu kanału na przypomnienia. Admin może wybrać kanał na wyniki dnia w /settings show.
refuse-average-of-other-game = Średnią liczę tylko dla słowa dnia. Pomiń `game`, żeby ją zobaczyć.
refuse-nothing-to-review = Jeszcze nie ma czego analizować! Dokończ tu jakąś grę, a potem użyj /coach.
refuse-not-manager = To zadanie dla kogoś z uprawnieniem „Zarządzanie serwerem”. Daj znać takiej osobie!
refuse-server-setting = To ustawienie jest tylko dla serwerów. Tutaj możesz zmienić `language`, `timezone` i `board`.
refuse-not-moderator = To zadanie dla kogoś z uprawnieniem „Zarządzanie wiadomościami”.
refuse-may-not-block = Blokada działa na całym serwerze, więc trzeba mieć uprawnienie „Wysyłanie członków na przerwę”, „Wyrzucanie członków”, „Banowanie członków” lub „Zarządzanie serwerem”. Poproś kogoś, kto ma któreś z nich.
refuse-own-block = Bez uprawnienia „Zarządzanie serwerem” nie zdejmiesz własnej blokady. Poproś kogoś innego z moderacji.
refuse-nothing-to-cancel = Na tym kanale nie ma gry, więc użyj tej komendy tam, gdzie trwa. Żeby przerwać wyścig, kliknij **Zakończ** pod jego tabelą wyników.
refuse-cooldown-range = Wybierz przerwę od { $least } do { $most } sekund.
refuse-unknown-zone = Nie mogę znaleźć takiej strefy czasowej. Wpisz swój kraj albo duże miasto w okolicy.
refuse-cannot-post = Nie mogę pisać na tamtym kanale: { $problem }. Nic nie zmieniłem.
refuse-daily-phrases = W tym zestawie są same wyrażenia, a do słowa dnia potrzebuję pojedynczych słów. Nic nie zmieniłem.
refuse-cannot-give = Nie mogę dać tej roli mistrzowi. { $problem } Nic nie zmieniłem.
refuse-cannot-create = Nie udało mi się utworzyć roli. { $problem }
refuse-not-yours-to-create = Do utworzenia roli potrzeba uprawnienia „Zarządzanie rolami”. Poproś kogoś, kto je ma.
refuse-not-yours-to-give = Możesz wybrać tylko rolę, którą wolno ci nadawać, a do tego trzeba mieć uprawnienie „Zarządzanie rolami” i wyższą rolę. Wybierz niższą albo poproś właściciela serwera. Nic nie zmieniłem.
refuse-ping-everyone = Nigdy nie oznaczam wszystkich! Wybierz rolę dla tych, którzy chcą powiadomień. Nic nie zmieniłem.
refuse-missing-permissions = Żeby wrzucać tu gry, potrzebuję uprawnień: { $permissions }. Daj je mojej roli w menu Edytuj kanał → Uprawnienia (dla wątku: na jego kanale) i spróbuj jeszcze raz.
refuse-autoplay-minutes = Wybierz od { $least } do { $most } minut między grami.
refuse-autoplay-stopped = Nie udało mi się włączyć gier: { $problem }.
refuse-autoplay-not-running = Na tym kanale nie ma automatycznych gier. /settings show pokaże, gdzie są.
refuse-pack-name = Daj zestawowi kulturalną nazwę: do 32 liter, cyfr i łączników.
refuse-pack-name-taken = Tak nazywa się już jeden z moich zestawów. Wybierz inną nazwę.
refuse-too-many-packs = To już limit zestawów na serwer: { $most }. Usuń któryś albo podmień go, podając tę samą nazwę.
refuse-server-packs-full = Zestawy tego serwera przekroczyłyby wtedy { $most } MiB. Zwolnij miejsce przez /packs remove albo spróbuj z krótszą listą. Nic nie zmieniłem.
refuse-bot-packs-full = Skończyło mi się miejsce: na zestawy ze wszystkich serwerów mam { $most } MiB. Zwolnij trochę przez /packs remove, spróbuj z krótszą listą albo daj znać osobie, która mnie hostuje. Nic nie zmieniłem.
refuse-download = Nie udało mi się pobrać tego pliku z Discorda, więc nic nie zmieniłem. Załącz go jeszcze raz.
refuse-upload-lapsed = To już nieaktualne: minęło sporo czasu albo zestaw jest już inny. Nic nie zmieniłem. Zacznij od nowa przez /packs add.
refuse-too-long-to-edit = Ten zestaw nie zmieści się w formularzu. Pobierz go, zmień plik i wgraj z powrotem przez /packs add.
refuse-file = { $cause } Nic nie zmieniłem.
refuse-not-own-pack = To nie jest żaden z własnych zestawów tego serwera. Znajdziesz je w /packs list.
refuse-unknown = Tego nie kojarzę. Może właśnie dostałem aktualizację, więc spróbuj jeszcze raz albo zajrzyj do /help.

## When an answer is late

answer-busy = Mam teraz urwanie głowy! Nic nie przepadło, spróbuj za chwilę.
answer-failed = Ups, coś się u mnie posypało. Sprawdź /board i spróbuj jeszcze raz.
answer-form-too-late = Wybacz, za wolno to otwierałem. Spróbuj jeszcze raz!
answer-kept-private = Widzisz to tylko ty, bo robimy tu przerwy między wpisami. Możesz to udostępnić <t:{ $until }:R>.
answer-was-lost = Moja odpowiedź na twój wcześniejszy ruch gdzieś się zgubiła. Oto ona:
answer-done = Gotowe.
answer-blocked = Udało się, ale AutoMod zablokował moją odpowiedź.

## The terminal

terminal-word-game-prompt = Wpisz strzał albo /help.
terminal-hangman-prompt = Wpisz literę, /solve SŁOWO albo /help.
terminal-help =
    /board pokazuje całą planszę.
    /solve SŁOWO sprawdza całe hasło w Wisielcu.
    /clue daje wskazówkę po trzech strzałach.
    /giveup kończy tę grę i pokazuje słowo.
    /quit zamyka program.
terminal-again = Jeszcze partyjka? Naciśnij Enter, żeby zagrać, albo wpisz /quit, żeby wyjść.
terminal-won = Udało ci się { $guesses ->
        [1] już pierwszym strzałem
       *[other] w { $guesses } strzałach
    }.
terminal-board-solved = Plansza { $number } rozwiązana!
terminal-given-up = Może następnym razem!
terminal-word-defined = Chodziło o słowo { $word }: { $definition }.
terminal-input-ended = Dane wejściowe skończyły się przed końcem gry.
terminal-hint-not-letters = W słowie i w strzale używaj samych liter.
terminal-hint-lengths = Słowo ma { $expected ->
        [one] { $expected } literę
        [few] { $expected } litery
       *[other] { $expected } liter
    }, a strzał { $got }.
terminal-guess-refused = Strzał { $number }: { $cause }
terminal-file-refused = Nie mogę użyć { $path }: { $cause }
terminal-all-hangman = --all działa tylko w trybie klasycznym lub słownikowym.
terminal-all-no-answers = Nie ma haseł o długości { $length }.
terminal-all-title = Hasła: { $answers }, tryb { $rules }, pierwszy strzał: { $opener }
terminal-all-title-hard = Hasła: { $answers }, tryb { $rules }, tryb trudny, pierwszy strzał: { $opener }
terminal-all-games = w { $guesses }. strzale: { $games }
terminal-all-total = łącznie strzałów: { $total }, średnio { $average }

### Every sentence that a player reads, in Polish. Translated by a model; en.ftl has the notes.

## Names

rules-classic = klasyczne
rules-counted = ścisłe
difficulty-easy = łatwy
difficulty-medium = średni
difficulty-hard = trudny
board-style-picture = obrazek
board-style-text = tekst
category-daily = Słowo dnia
category-classic = Gra klasyczna
category-counted = Gra ścisła
category-hangman = Wisielec
period-week = ten tydzień
period-last-week = zeszły tydzień
period-month = ten miesiąc
period-all = od początku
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

command-hiddenword = Zacznij grę słowną, w którą może tu zagrać każdy
command-hiddenword-rules = Co można wpisywać i ile jest prób
command-hiddenword-length = Liczba liter w słowie (domyślnie 5)
command-hiddenword-tries = Ile prób ma cały kanał
command-hangman = Zacznij Wisielca, w którego może tu zagrać każdy
command-hangman-difficulty = łatwy: 5 liter. średni: 7. trudny: 9 i o jedno życie mniej
command-challenge = Ukryj własne słowo i niech inni zgadują
command-challenge-game = W co zagrają
command-challenge-tries = Ile mają prób, a w Wisielcu żyć
command-guess = Zgaduj w grze na tym kanale
command-guess-word = Słowo, a w Wisielcu jedna litera
command-solve = Podaj całe hasło w Wisielcu; błąd kosztuje życie
command-solve-word = Słowo lub wyrażenie
command-board = Pokaż jeszcze raz grę z tego kanału
command-giveup = Zakończ grę na tym kanale i pokaż słowo
command-daily = Twoja prywatna plansza ze słowem dnia
command-daily-word = Twój strzał
command-daily-hard = Każdy strzał musi uwzględniać podpowiedzi; wybierz przed pierwszym
command-race = Zacznij wyścig: wszyscy zgadują te same słowa, każdy na własnej planszy
command-race-words = Ile słów (domyślnie 1)
command-race-minutes = Ile minut potrwa (domyślnie 5); doba to 1440, a tydzień 10080
command-stats = Rozegrane gry, wygrane, serie i punkty
command-stats-player = Czyje; domyślnie twoje
command-leaderboard = Kto ma tu najwięcej punktów
command-leaderboard-period = Domyślnie ten tydzień
command-leaderboard-page = Która dziesiątka; domyślnie pierwsza
command-coach = Przeanalizuj prywatnie ostatnią zakończoną tu grę
command-coach-game = Którą; domyślnie ostatnio zakończoną
command-privacy = Twoje dane
command-privacy-export = Pobierz plik ze wszystkimi danymi, które bot ma o tobie
command-privacy-delete = Usuń wszystkie dane, które bot ma o tobie
command-settings = Ustawienia serwera, a w wiadomości prywatnej twój język
command-settings-show = Pokaż ustawienia serwera
command-settings-set = Zmień ustawienia serwera
command-settings-set-language = Język moich wiadomości, domyślnych słów i słowa dnia
command-settings-set-rules = Zasady, gdy w /hiddenword nie podano żadnych
command-settings-set-pack = Słowa do gier, w których nie wybrano zestawu
command-settings-set-board = Plansze jako obrazki albo jako tekst
command-settings-set-cooldown = Sekundy między strzałami jednej osoby i między jej innymi wpisami; 0 wyłącza
command-settings-set-family = Odrzucaj nie tylko mowę nienawiści, ale też wulgarne strzały, wyzwania i wskazówki
command-settings-set-timezone = Strefa, w której o północy zmienia się słowo dnia; wpisz miasto
command-settings-set-recap = Gdzie wysyłać wczorajsze słowo i wyniki, podium tygodnia oraz przypomnienie
command-settings-set-reminder = Rola oznaczana na kanale podsumowań, gdy pojawi się nowe słowo dnia
command-settings-set-champion = Rola, która co tydzień przechodzi na zwycięzcę
command-settings-set-daily = Zestaw, z którego pochodzi słowo dnia
command-settings-set-clear = Przywróć domyślną wartość jednego ustawienia
command-autoplay = Pozwól mi samodzielnie zaczynać gry na tym kanale
command-autoplay-start = Wyślij tu grę teraz, a potem kolejne, dopóki ktoś gra
command-autoplay-start-every = Minuty między grami (domyślnie 60); przy 0 następna rusza zaraz po poprzedniej
command-autoplay-start-ping = Rola oznaczana przy nowej grze, najwyżej raz na godzinę
command-autoplay-stop = Przestań wysyłać gry na ten kanał
command-packs = Zestawy słów tego serwera
command-packs-add = Dodaj lub zastąp własny zestaw słów tego serwera
command-packs-add-name = Jak ma się nazywać
command-packs-add-file = Tekst lub CSV: w każdym wierszu słowo lub wyrażenie, a po nim wskazówka, jeśli chcesz
command-packs-add-guesses = Dodatkowe słowa uznawane jako strzały; bez nich można wpisać dowolne litery
command-packs-add-language = Określa alfabet i znaki diakrytyczne; domyślnie rozpoznawany z pliku
command-packs-list = Pokaż dostępne tu zestawy
command-packs-remove = Usuń jeden z zestawów tego serwera
command-packs-remove-name = Który
command-moderate = Zareaguj na nadużycia albo wyczyść ranking
command-moderate-cancel = Zakończ i usuń grę na tym kanale, nie pokazując słowa
command-moderate-block = Zabroń komuś grać i pisać tutaj za pomocą tego bota
command-moderate-unblock = Pozwól zablokowanej osobie znowu grać
command-moderate-player = O kogo chodzi
command-moderate-reset = Wyzeruj wynik jednej osoby albo zacznij nowy sezon dla wszystkich
command-moderate-reset-player = Czyj wynik; domyślnie wszystkich
command-help = Jak grać
option-game = Która gra
option-hard = Każdy strzał musi uwzględniać podpowiedzi
option-pack = Temat albo jeden z zestawów słów tego serwera
option-evil = Słowo ciągle się zmienia, żeby ci uciec, ale podpowiedzi pozostają prawdziwe
option-category = Tylko ta gra
choice-classic = Dowolne litery, bez limitu prób (klasyczne)
choice-counted = Prawdziwe słowa, sześć prób (ścisłe)
choice-hangman = Wisielec, litera po literze
choice-daily = Słowo dnia
choice-review-channel = Ostatnia gra na tym kanale
choice-review-daily = Moje ostatnie słowo dnia

## Buttons and menus

button-play-hiddenword = Zagraj w HiddenWord
button-play-hangman = Zagraj w Wisielca
button-daily = Słowo dnia
button-play-daily = Zgadnij słowo dnia
button-guess = Zgaduj
button-solve = Podaj hasło
button-try-again = Spróbuj ponownie
button-send-anyway = Wyślij mimo to
button-change-guess = Zmień
button-send-to-daily = Na planszy słowa dnia
button-send-to-race = Na planszy wyścigu
button-send-to-channel = Na tym kanale
button-how-to-play = Jak grać
button-give-up = Poddaj się
button-confirm-give-up = Tak, poddaję się
button-share = Udostępnij
button-review = Analiza
button-review-daily = Analiza słowa dnia
button-share-score = Udostępnij ocenę
button-play-again = Zagraj jeszcze raz
button-new-challenge = Nowe wyzwanie
button-easy = Łatwy
button-medium = Średni
button-hard = Trudny
button-earlier-guesses = Wcześniejsze strzały
button-later-guesses = Późniejsze strzały
button-play-pack = Zagraj
button-play-pack-as-hangman = Zagraj w Wisielca
button-confirm-delete = Tak, usuń moje dane
button-previous-page = Wstecz
button-next-page = Dalej
button-last-week = Ranking z zeszłego tygodnia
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
menu-language = Wybierz język…
menu-race-words = Przeanalizuj słowo z trenerem…
menu-letters = Wybierz literę: od { $first } do { $last }

## The menu of things to play

menu-play = Więcej gier…
play-classic = Dowolne litery
play-classic-about = Wpisuj dowolne litery, ile razy chcesz
play-counted = Sześć prób
play-counted-about = Tylko prawdziwe słowa
play-hard = Sześć prób, tryb trudny
play-hard-about = Każdy strzał musi uwzględniać podpowiedzi
play-long = Dłuższe słowo
play-long-about = Siedem liter, sześć prób
play-hangman = Wisielec
play-hangman-about = Litera po literze
play-daily = Słowo dnia
play-daily-about = Dzisiejsze słowo serwera na twojej własnej planszy
play-race = Wyścig
play-race-about = Jedno słowo w pięć minut, każdy na własnej planszy
play-evil = Złośliwe słowo
play-evil-about = Słowo ciągle się zmienia, żeby ci uciec
play-evil-hangman = Złośliwy Wisielec
play-evil-hangman-about = Unika twoich liter, więc masz więcej żyć
play-challenge = Rzuć wyzwanie
play-challenge-about = Ukryj własne słowo
play-challenge-hangman = Wyzwanie w Wisielcu
play-challenge-hangman-about = Ukryj słowo lub wyrażenie
play-theme = Temat: { $name }
play-packs = Wszystkie zestawy słów
play-packs-about = Dowolny temat lub zestaw serwera, w jednej z dwóch gier
menu-packs = Wybierz słowa do nowej gry na tym kanale.
menu-packs-hiddenword = Zagraj w HiddenWord z zestawem…
menu-packs-hangman = Zagraj w Wisielca z zestawem…

## Forms

form-guess = Twój strzał: { $known }
form-daily = Słowo dnia: { $known }
form-found = Ma { $letters }
form-ruled-out = Bez { $letters }
form-solve = Podaj hasło (błąd kosztuje życie)
form-challenge = Ukryj słowo
form-challenge-word = Słowo (od { $least } do { $most } liter)
form-challenge-phrase = Słowo lub wyrażenie (do { $most } znaków)
form-challenge-clue = Wskazówka (opcjonalnie)

## Around a board

title-hiddenword = HiddenWord
title-hangman = Wisielec
title-daily = Słowo dnia · { $date }
title-race-word = { $words ->
        [1] Wyścig
       *[other] Wyścig · słowo { $number } z { $words }
    }
title-hard = tryb trudny
title-evil = tryb złośliwy
word-length = { $count ->
        [one] { $count } litera
        [few] { $count } litery
       *[other] { $count } liter
    }
rule-classic = Litera = na miejscu · `+` = gdzieś w słowie · `*` = nie ma jej. Powtórzona litera jest zaznaczana za każdym razem.
rule-counted = Litera = na miejscu · `+` = gdzie indziej w słowie · `*` = nie ma jej. Powtórzona litera jest zaznaczana tylko tyle razy, ile występuje w słowie.
rule-classic-shapes = 🟦 litera = na miejscu · 🟠 `+` = gdzieś w słowie · `*` lub brak figury = nie ma jej. Powtórzona litera jest zaznaczana za każdym razem.
rule-counted-shapes = 🟦 litera = na miejscu · 🟠 `+` = gdzie indziej w słowie · `*` lub brak figury = nie ma jej. Powtórzona litera jest zaznaczana tylko tyle razy, ile występuje w słowie.
rule-hangman = Zgaduj po jednej literze. Pudło kosztuje życie, błędne hasło też.
note-evil = Tryb złośliwy: ciągle podmieniam słowo, żeby ci się wymykało, ale podpowiedzi pozostają prawdziwe.
note-hard = Tryb trudny: nie ruszaj liter, które są na miejscu, i używaj wszystkich znalezionych.
note-any-letters = Możesz wpisać dowolne litery: ta gra nie ma słownika.
board-pack = Zestaw: { $name }
board-clue = Wskazówka: { $clue }
board-challenger = wyzwanie rzuca { $player }
board-replaced-expired = Poprzednia gra wygasła. Jej słowo to { $word }.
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
move-guess = { $player } podaje **{ $guess }**: { $hint }
move-hit = { $player } podaje **{ $guess }** i trafia: { $mask }
move-miss = { $player } podaje **{ $guess }** i pudłuje: { $mask }
ask-give-up = Poddajesz się? To zakończy grę dla wszystkich i pokaże słowo.
ask-daily-or-channel = Zgadujesz właśnie słowo dnia, a strzał na tym kanale zobaczą wszyscy. Gdzie mam wpisać **{ $guess }**?
ask-daily = Na tym kanale nie trwa żadna gra, ale zgadujesz właśnie słowo dnia. Wpisać **{ $guess }** na twojej planszy słowa dnia?
ask-race-or-channel = Bierzesz udział w wyścigu, a strzał na tym kanale zobaczą wszyscy. Gdzie mam wpisać **{ $guess }**?
ask-race = Gra na tym kanale właśnie się skończyła, ale bierzesz udział w wyścigu. Wpisać **{ $guess }** na twojej planszy wyścigu?
ask-race-or-daily = Bierzesz udział w wyścigu i zgadujesz słowo dnia. Gdzie mam wpisać **{ $guess }**?
ask-give-up-race-word = Odpuszczasz to słowo? Policzę je jako nieodgadnięte i już do niego nie wrócisz.
ending-won = 🎉 { $player } odgaduje słowo w { $guesses ->
        [1] pierwszej próbie
       *[other] { $guesses } próbach
    }!
ending-out-of-tries = Koniec prób.
ending-out-of-lives = Koniec żyć.
ending-given-up = { $player } się poddaje.
ending-expired = Ta gra wygasła.
ending-word = Ukryte słowo to { $word }.
ending-look-up = { $word } w Wikisłowniku
ending-points = Punkty: { $credits }
ending-points-unranked = Punkty (poza rankingiem): { $credits }
ending-limit = { $players } { $count ->
        [1] ma
       *[other] mają
    } już dzisiejszy komplet punktów rankingowych ({ $most }). Do jutra punkty do rankingu daje już tylko słowo dnia.
ending-setter = Za tym wyzwaniem stoi { $player }.
ending-cancelled = Moderator anulował tę grę.

## Labels in a text board

text-board-left = Wolne
text-board-found = Są
text-board-missed = Pudła
text-board-wrong-word = Nie

## Words drawn in pictures

picture-won = Odgadnięte w { $guesses }. próbie!
picture-out-of-tries = Koniec prób
picture-out-of-lives = Koniec żyć
picture-given-up = Gra poddana
picture-expired = Gra wygasła
picture-next-guess = Próba { $number }
picture-guesses-shown = Próby od { $first } do { $last }
picture-missed = Pudła
picture-played = rozegrano
picture-solved = udanych
picture-wins = wygrane
picture-streak = seria
picture-best-streak = rekord
picture-points = pkt
picture-guesses-needed = liczba prób
picture-race = { $words ->
        [one] Wyścig
        [few] Wyścig · { $words } słowa
       *[other] Wyścig · { $words } słów
    }
picture-race-over = Wyniki końcowe
picture-no-racers = Jeszcze nikt nie gra
picture-other-racers = Jeszcze { $count }, wg odgadniętych słów
picture-racer = Gracz

## A board's picture

alt-solved = Odgadnięte. Ukryte słowo to { $word }.
alt-not-solved = Nieodgadnięte. Ukryte słowo to { $word }.
alt-progress = Dotąd odkryto: { $known }. Pozostałe litery: { $untried }.
alt-blank = puste
alt-space = spacja
alt-missed = Pudła: { $letters }.
alt-figure = Narysowane części wisielca: { $parts } z { $all }.
alt-guess = Próba { $number }, { $guess }: { $marks }.
alt-in-place = { $letters } na miejscu
alt-elsewhere = { $letters } gdzie indziej
alt-absent = { $letters } nie ma
alt-racer = Miejsce { $place }, { $name }: odgadnięto { $solved } z { $words }.
alt-racer-marks = Ostatni strzał: { $in_place } na miejscu, { $elsewhere } gdzie indziej.

## The daily word

daily-streak = { $days ->
        [0] Na razie bez serii
        [1] 🔥 Seria: { $days } dzień
       *[other] 🔥 Seria: { $days } dni
    } (rekord: { $best }).
daily-next = Następne słowo { $when }.
daily-next-is-out = Następne słowo już czeka: /daily.
recap-title = **Słowo z dnia { $date } to** { $word } · { $players ->
        [one] { $players } osoba
        [few] { $players } osoby
       *[other] { $players } osób
    }
recap-streak = { $days ->
        [0] Nikt go nie odgadł, więc serwer nie ma teraz serii
        [1] 🔥 Seria serwera: { $days } dzień
       *[other] 🔥 Seria serwera: { $days } dni
    } (rekord: { $best }).
recap-best = 👑 Najlepszy wynik dnia: { $score } { $players }
recap-notice = Codziennie po północy podam tu wyniki słowa dnia, a w poniedziałki podium tygodnia.
reminder = { $role } Słowo dnia na { $date } już czeka.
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
        [1] Naciśnij **Graj**, a dostaniesz planszę, którą widzisz tylko ty. Wygrywa ten, kto odgadnie słowo w najmniejszej liczbie prób. Przy remisie decyduje czas od własnego startu.
       *[other] Naciśnij **Graj**, a dostaniesz planszę, którą widzisz tylko ty. Wygrywa ten, kto odgadnie najwięcej słów. Przy remisie decyduje liczba prób na te słowa, a potem czas od własnego startu.
    }
race-notice = Wyścig organizuje { $starter }. Ta osoba i zarządzający serwerem mogą pobrać wyniki każdego gracza dla każdego słowa: czy je odgadł, w ilu próbach i w jakim czasie.
race-notice-no-starter = Zarządzający serwerem mogą pobrać wyniki każdego gracza dla każdego słowa: czy je odgadł, w ilu próbach i w jakim czasie.
race-guesses = { $count ->
        [one] { $count } próba
        [few] { $count } próby
       *[other] { $count } prób
    }
race-others = …i jeszcze { $count }
race-moved = Tabela wyników jest teraz niżej.
race-won = 🏆 Wygrywa { $player }!
race-tied = 🏆 Remis!
race-nobody-solved = Nikt nie odgadł żadnego słowa.
race-nobody-played = Nikt nie zagrał.
race-words = { $count ->
        [1] Ukryte słowo to { $words }.
       *[other] Ukryte słowa: { $words }
    }
race-blocked = AutoMod tego serwera zablokował tabelę wyników wyścigu. Jej przyciski nadal działają.
race-cannot-post = ⚠️ Jeśli nie dostanę tu uprawnień „Wyświetlanie kanału” i „Wysyłanie wiadomości”, tabela może przestać się odświeżać, a ja nie ogłoszę wyników. Przyciski będą nadal działać.
race-already-open = Tu już trwa wyścig. Dołącz albo zacznij nowy, gdy ten się skończy.
race-ended = Wyścig zakończony. Za chwilę wyniki pojawią się na kanale.
race-board-ends = Wyścig kończy się { $when }. Jeśli zgubisz tę planszę, przywrócisz ją przyciskiem **Graj**.
board-out-of-date = Tamta plansza była nieaktualna, więc ruch się nie liczy. Oto aktualny stan:
race-finished = 🏁 Meta! Twój wynik: **{ $score }**. W tabeli zobaczysz, jak idzie innym.
race-own-place = Zajmujesz **{ $place }. miejsce** na { $players }: { $score }
race-not-joined = Nie ma cię wśród uczestników tego wyścigu, więc nie mam czego analizować.
race-results = Wyniki graczy dla każdego słowa:
race-results-so-far = Dotychczasowe wyniki graczy. Słowa pozostają ukryte do końca wyścigu.
race-results-alt = Wyniki wyścigu w arkuszu kalkulacyjnym
race-results-not-attached = Nie udało się załączyć pliku. Poproś kogoś, kto zarządza serwerem, by pozwolił mi załączać pliki na tym kanale.

## The spreadsheet

column-player = Gracz
column-discord-id = ID na Discordzie
column-place = Miejsce
column-word-number = Numer słowa
column-word = Słowo
column-solved = Odgadnięte
column-guesses = Próby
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
       *[other] Mistrzostwo tygodnia { $count } razy, ostatnio w tygodniu od { $date }
    }
stats-no-games = { $player } nie ma tu jeszcze żadnej ukończonej gry.
stats-not-that-game = { $player } nie ma tu jeszcze ukończonej gry tego rodzaju.
stats-figures = **{ $game }**: { $played ->
        [one] { $played } gra
        [few] { $played } gry
       *[other] { $played } gier
    } · { $rate }% udanych · { $wins } · seria { $streak } (rekord: { $best }) · { $points }
stats-chart-title = { $game }: liczba prób
stats-alt = { $game }, udane gry według liczby prób: { $bars }.
stats-alt-bar = { $games } w próbie { $guesses }
leaderboard-title = **Ranking · { $game } · { $period }**
leaderboard-all-games = Wszystkie gry
leaderboard-you = { $line } ← ty
leaderboard-page = Strona { $page } z { $pages }
leaderboard-not-ranked = { $player } nie ma jeszcze miejsca w rankingu; w /help sprawdzisz, które gry się liczą.

## The coach

review-score = Ocena trenera: { $score }/100
review-title = Analiza: { $word } · { $game }
review-shared-won = { $game } · odgadnięte w { $guesses ->
        [1] pierwszej próbie
       *[other] { $guesses } próbach
    } · udostępnia { $player }
review-shared-lost = { $game } · nieodgadnięte · udostępnia { $player }
review-hit = trafienie
review-miss = pudło
review-solved = { $before ->
        [1] Odgadnięte: zostało już tylko to słowo.
        [few] Odgadnięte, choć pasowały jeszcze { $before } słowa.
       *[other] Odgadnięte, choć pasowało jeszcze { $before } słów.
    }
review-solved-unlisted = Odgadnięte.
review-not-narrowed = { $count ->
        [0] Nie pasowało już żadne znane mi słowo.
        [1] Już wcześniej pasowało tylko jedno słowo.
       *[other] Nie odpadło żadne z { $count } możliwych słów.
    }
review-could-have-won = To słowo pasowało do wszystkich podpowiedzi, więc mogło być tym szukanym.
review-narrowed = Liczba możliwych słów spadła z { $before } do { $after }.
review-narrowed-to-few = Liczba możliwych słów spadła z { $before } do { $after }: { $words }
review-excellent = Świetny wybór.
review-good = Dobry wybór.
review-fair = Niezły wybór.
review-weak = Słaby wybór.
review-wasted = Zły wybór.
review-gamble = Ryzyko się opłaciło.
review-very-lucky = Z podpowiedzią bardzo się poszczęściło.
review-lucky = Z podpowiedzią się poszczęściło.
review-unlucky = Podpowiedź była pechowa.
review-defined = { $word } ({ $definition })
review-advice = Lepszy strzał: { $word }.
review-advice-evil = { $most ->
        [0] Strzał { $word } dałby wygraną.
        [one] Strzał { $word } zostawiłby najwyżej { $most } słowo.
        [few] Strzał { $word } zostawiłby najwyżej { $most } słowa.
       *[other] Strzał { $word } zostawiłby najwyżej { $most } słów.
    }
review-best-letter = Najlepszy wybór.
review-better-letter = Litera { $letter } dawała większe szanse: jest w { $before ->
        [1] tym słowie
       *[other] { $most } z { $before } słów
    }.
review-best-move = Najlepszy ruch: nr { $number }, { $guess }.
review-coach-guesses = Ja zagrałbym tak: { $moves } ({ $count ->
        [one] { $count } próba
        [few] { $count } próby
       *[other] { $count } prób
    }).
review-coach-misses = Ja zagrałbym tak: { $moves } ({ $count ->
        [one] { $count } pudło
        [few] { $count } pudła
       *[other] { $count } pudeł
    }).
review-evil = Słowo ciągle uciekało przed tymi strzałami i przed moimi też by uciekło, więc nie pokażę drogi do wygranej.
review-unlisted = Tego słowa nie ma na żadnej z moich list, więc nie ocenię strzałów. Liczby dotyczą słów, które znam.
review-rare-words = Rzadsze słowa, które wypadają jeszcze lepiej: { $words }.
review-about-score = 100 oznacza, że każdy strzał był tak dobry jak moja najlepsza propozycja. Szczęście się nie liczy.
review-accepted = Sam nie ukryłbym tego słowa, więc za możliwe uznałem wszystkie słowa, które przyjmuję.
review-sampled = Ta lista jest bardzo długa, więc oceny są szacowane na podstawie próbki.
review-too-long = Ta gra była za długa, żebym ocenił każdy strzał.

## Help

help =
    { "**HiddenWord**" }: bot ukrywa słowo, a każdy może je zgadywać przez /guess.
    W podpowiedzi widać literę (na obrazku kwadrat 🟦), gdy jest na miejscu, `+` (kółko 🟠), gdy jest gdzie indziej w słowie, i `*` (brak figury), gdy jej nie ma. Jeśli słowo to KWIAT, strzał KARTY da `K+*+*`.
    Aby zagrać, użyj przycisku, menu poniżej albo komendy:
    - /hiddenword zaczyna grę: dowolne litery bez limitu (zasady *klasyczne*) albo prawdziwe słowa i sześć prób (*ścisłe*).
    - /hangman to Wisielec, litera po literze; przez /solve podasz całe hasło.
    - /challenge ukrywa twoje własne słowo.
    - Opcja `pack` wybiera temat lub zestaw słów serwera. Z opcją `evil` słowo ciągle się zmienia, żeby ci uciec.
    - /coach ocenia ostatnią grę lub twoje słowo dnia, strzał po strzale.
    - /board znów pokazuje grę, a /giveup ją kończy.
    - /daily to słowo dnia dla całego serwera, na planszy, którą widzisz tylko ty.
    - /race to wyścig: te same słowa, każdy na własnej planszy.
    - /stats pokazuje twoje wyniki, a /privacy je eksportuje lub usuwa.
help-points =
    { "**Punkty**" } są tylko za odgadnięte słowo. Kto je odgadnie, dostaje { $solve } pkt i wygraną, a { $discoveries } pkt dzielą między siebie ci, którzy pierwsi odkryli jego litery prawdziwymi słowami. Długość słowa i liczba prób nie mają znaczenia.
    Z tej puli zaliczam ci najwyżej { $most } pkt dziennie, bez względu na liczbę gier.
    Najwięcej daje słowo dnia: { $daily } pkt i po { $spare } za każdą niewykorzystaną próbę.
help-ranks = **Ranking** w /leaderboard zależy od punktów, a tydzień zaczyna się w poniedziałek; zwycięzca tygodnia dostaje tytuł w /stats. Nie liczą się wyścigi, wyzwania, gry złośliwe ani zestawy poniżej { $least } słów, np. tematy; słowo dnia liczy się z każdym zestawem.
help-goal = Odgadnij ukryte słowo; każdy może dołączyć.
help-classic = Naciśnij **Zgaduj** i wpisz dowolne litery – tyle, ile ma słowo.
help-counted = Naciśnij **Zgaduj** i wpisz prawdziwe słowo o właściwej długości.
help-hangman = Wybierz literę z menu, a gdy znasz już słowo, naciśnij **Podaj hasło**.
help-hangman-picture = Każde pudło dodaje fragment rysunku. Cały rysunek oznacza przegraną.

## Privacy

privacy-export = Wszystkie dane, które mam o tobie, ze wszystkich serwerów:
privacy-export-alt = Twoje nazwy, gry, ruchy i wyniki
privacy-export-not-attached = Nie udało się załączyć pliku. Spróbuj w wiadomości prywatnej do mnie albo poproś osobę, która mnie hostuje.
privacy-ask-delete = Usunąć twoją zapisaną nazwę, statystyki, serie, punkty, tytuły oraz plansze słowa dnia i wyścigów ze wszystkich serwerów? Tego nie da się cofnąć. Twoje strzały we wspólnych grach zostaną, ale nic nie wskaże, że były twoje. Żeby nikt nie zgadywał słowa, które już zna, przez dwa dni pamiętam o twojej niedawnej grze w słowo dnia, a o twoim wyzwaniu lub udziale w wyścigu – dopóki trwają. Zostaje też blokada od moderatora, a o nadanej ci roli pamiętam, dopóki jej nie odbiorę.
privacy-deleted = Twoje dane zostały usunięte.

## Settings

settings = **Ustawienia**
    language (język): { $language }
    rules (zasady): { $rules }
    pack (zestaw): { $pack }
    board (plansza): { $board }
    cooldown (odstęp): { $cooldown ->
        [0] wył.
        [one] { $cooldown } sekunda
        [few] { $cooldown } sekundy
       *[other] { $cooldown } sekund
    }
    family (bez wulgaryzmów): { $family }
    timezone (strefa czasowa): { $zone } · { $time } (następne słowo dnia { $when })
    daily: { $daily } (zestaw dla następnego słowa dnia)
    recap (podsumowania): { $recap }
    reminder (przypomnienie): { $reminder }
    champion (rola mistrza): { $champion }
    Zmienisz je przez /settings set; opcja `clear` przywraca wartość domyślną.
settings-on = wł.
settings-off = wył.
settings-recap-stopped = { $channel } ⚠️ wstrzymano: { $problem }. Aby wznowić, ustaw kanał ponownie.
settings-autoplay = **Gry automatyczne**: { $count ->
        [0] wyłączone. Użyj /autoplay start na kanale, a będę tam wysyłać gry.
        [one] { $count } kanał
        [few] { $count } kanały
       *[other] { $count } kanałów
    }
settings-autoplay-stopped = { $channel } ⚠️ wstrzymano: { $problem }. Aby wznowić, użyj tam /autoplay start.
settings-autoplay-gone = { $channel } ⚠️ wstrzymano: { $problem }.
settings-others = …i jeszcze { $count }.
settings-races = **Trwające wyścigi**
settings-warning = { $value } ⚠️ { $problem }
settings-champion-retry = { $problem } Próbuję ponownie co kilka godzin oraz gdy ustawisz `champion`.
settings-champion-unchecked = ⚠️ Nie mogę sprawdzić kanałów, które są przede mną ukryte. Upewnij się, że rola { $role } nie może moderować żadnego z nich.
settings-needs-recap = Przypomnienie trafia na kanał z opcji `recap`, więc ustaw też ją.
role-gone = Ta rola już nie istnieje. Wybierz inną.
role-automatic = Tę rolę mają wszyscy albo należy ona do aplikacji lub subskrypcji. Utwórz nową w menu Ustawienia serwera → Role.
role-has-powers = Ta rola ma dodatkowe uprawnienia, a gra nie powinna ich rozdawać. Wyczyść je w menu Ustawienia serwera → Role albo utwórz nową rolę.
role-has-channel-powers = Ta rola może moderować jeden z kanałów, a gra nie powinna dawać takich praw. Usuń ją z uprawnień tego kanału albo utwórz nową.
role-no-permission = Potrzebuję uprawnienia „Zarządzanie rolami”. Włącz je dla mojej roli w menu Ustawienia serwera → Role albo dodaj mnie ponownie przez link z zaproszeniem.
role-too-high = Ta rola nie znajduje się poniżej mojej. Przeciągnij moją nad nią w menu Ustawienia serwera → Role.
role-two-factor = Ten serwer wymaga uwierzytelniania dwuskładnikowego, więc osoba, która mnie hostuje, musi je włączyć na koncie, do którego należę.
role-refused = Discord nie pozwolił mi przekazać tej roli. W menu Ustawienia serwera → Role moja rola musi być nad nią i mieć uprawnienie „Zarządzanie rolami”.
role-not-mentionable = Gdy oznaczę tę rolę, nikt nie dostanie powiadomienia, dopóki w menu Ustawienia serwera → Role nie zezwolisz wszystkim na wzmianki o niej.
stop-asked = tak zdecydowała osoba zarządzająca serwerem
stop-pack-gone = zestaw został usunięty
stop-no-words = w zestawie nie ma już słowa tej długości do tej gry
post-channel-gone = kanał już nie istnieje
post-no-permission = potrzebuję tam uprawnień „Wyświetlanie kanału” i „Wysyłanie wiadomości”, a w wątku „Wysyłanie wiadomości w wątkach”
post-thread-closed = wątek jest zarchiwizowany lub zablokowany
post-wrong-channel-kind = kanał tego typu nie przyjmuje wiadomości
post-automod = AutoMod tego serwera blokuje moje wiadomości
post-refused = Discord odrzucił wiadomość; kanał może być zablokowany albo filtrowany przez AutoMod

## Choosing a language

language-offer = Na tym serwerze możemy grać po polsku: po polsku będą słowa, słowo dnia i wszystko, co piszę.
language-switched = Ten serwer gra teraz po polsku. Słowo dnia też zmieni język, ale dopiero jutro, jeśli ktoś już zgadywał dzisiejsze. Serie zostaną zachowane. Możesz to zmienić przez /settings set.
language-direct = Gramy tu po polsku. Jeśli wybierzesz inny język, słowo dnia też będzie w nim, ale dopiero od jutra, jeśli masz już za sobą próbę przy dzisiejszym.

## Autoplay

autoplay-started = Gry automatyczne są tu włączone: { $schedule }
    Dopóki nikt nie zagra w moją ostatnią grę, nie wyślę następnej. Wyłączysz je przez /autoplay stop.
autoplay-every = { $minutes ->
        [0] jedna gra za drugą
        [one] gra co minutę
        [few] gra co { $minutes } minuty
       *[other] gra co { $minutes } minut
    }
autoplay-pings = oznaczam { $role }
autoplay-first-on-its-way = Pierwsza gra jest w drodze. Jeśli Discord jej nie przyjmie, będę próbować dalej albo /settings show pokaże, co poprawić.
autoplay-first-waiting = Trwa tu gra, więc moja pierwsza pojawi się, gdy ta się skończy lub zostanie porzucona.
autoplay-stopped = Gry automatyczne są tu wyłączone. Rozpoczętą grę można dokończyć.
autoplay-ping = { $role } Nowa gra już czeka.
autoplay-blocked = Nowa gra już czeka, ale AutoMod tego serwera zablokował jej planszę. Mimo to możesz grać.

## Discord's names for permissions

permission-view-channel = Wyświetlanie kanału
permission-send-messages = Wysyłanie wiadomości
permission-send-in-threads = Wysyłanie wiadomości w wątkach
permission-attach-files = Załączanie plików

## Moderation

moderate-cancelled-challenge = Anulowano. Za wyzwaniem stoi { $player }, a słowo to { $word }.
moderate-cancelled-drawn = Anulowano grę rozpoczętą przez { $player }. Wylosowane słowo to { $word }.
moderate-cancelled-scheduled = Anulowano grę rozpoczętą automatycznie. Wylosowane słowo to { $word }.
moderate-taken-down = Najnowsza plansza zniknęła, a niczyje wyniki się nie zmieniły. Wcześniejsze wiadomości zostają, więc sprawdź, czy którejś nie trzeba usunąć.
moderate-not-taken-down = Niczyje wyniki się nie zmieniły, ale **nie udało mi się usunąć planszy**: usuń tę wiadomość ręcznie. Być może brakuje mi tu uprawnienia „Wyświetlanie kanału”.
moderate-blocked = { $player } nie może już grać ani pisać za moim pośrednictwem na tym serwerze i znika z rankingu. Jeśli trwa gra tej osoby, zakończysz ją przez /moderate cancel. Blokadę zdejmiesz przez /moderate unblock.
moderate-unblocked = { $player } może tu grać i zachowuje dotychczasowy wynik w rankingu.
moderate-ask-reset = Usunąć punkty i wygrane tej osoby ({ $player }) ze wszystkich tutejszych rankingów i odebrać jej tytuły tygodnia? Tego nie da się cofnąć. Jej własne statystyki i serie zostaną.
moderate-ask-season = Zacząć nowy sezon? To wyczyści wszystkie tutejsze rankingi i nie da się tego cofnąć. Statystyki i serie graczy zostaną.
moderate-reset = { $player } zaczyna w rankingu od zera.
moderate-season = Ruszył nowy sezon, ranking jest pusty.

## Packs

packs-list = **Zestawy tego serwera** ({ $count } z { $most }): { $count ->
        [0] jeszcze żadnych; dodasz je przez /packs add
       *[other] { $own }
    }
    { "**Dla wszystkich serwerów**" }: { $shared }
pack-removed = Zestaw usunięty. Gra, która z niego korzysta, toczy się dalej.
pack-added = Zestaw `{ $name }` ma { $entries ->
        [one] { $entries } hasło
        [few] { $entries } hasła
       *[other] { $entries } haseł
    } i { $clues ->
        [one] { $clues } wskazówkę
        [few] { $clues } wskazówki
       *[other] { $clues } wskazówek
    }, a jego język to `{ $language }`.
pack-any-letters = Nie ma pliku ze strzałami, więc można wpisywać dowolne litery.
pack-examples = Sprawdź, czy te hasła zostały dobrze odczytane:
pack-guesses = { $count ->
        [0] Przy zasadach ścisłych strzał musi być jednym z jego słów.
        [one] Uznaje jeszcze { $count } słowo jako strzał.
        [few] Uznaje jeszcze { $count } słowa jako strzały.
       *[other] Uznaje jeszcze { $count } słów jako strzały.
    }
pack-skipped = Z powodu { $reason } pominięto { $count ->
        [one] { $count } wiersz
        [few] { $count } wiersze
       *[other] { $count } wierszy
    }: nr { $lines }
pack-duplicates = Pominięto { $count ->
        [one] { $count } powtórzenie
        [few] { $count } powtórzenia
       *[other] { $count } powtórzeń
    }.
pack-ranked = Gry z tym zestawem liczą się do rankingu.
pack-unranked = Gry z tym zestawem nie liczą się do rankingu: potrzeba co najmniej { $least } słów.
pack-language-guessed = Jeśli język się nie zgadza, dodaj zestaw ponownie z opcją `language`.
skip-title = podobieństwa do tytułu (jeśli pierwszy wiersz to hasło, dodaj nad nim wiersz `word`)
skip-encoding = litery w złym kodowaniu (zapisz plik w UTF-8)
skip-markup = znaczników, kodu lub zbędnych symboli
skip-number = zbędnej liczby obok słowa
skip-joined-signs = pisma, którego sylab nie da się rozłożyć na pola, jak w hindi czy tajskim
skip-short = długości poniżej 3 liter
skip-long = długości powyżej 40 znaków
skip-foreign = liter spoza języka zestawu
skip-slur = obraźliwego słowa
skip-not-dictionary-word = nazwy własnej, formy dzierżawczej lub długości powyżej 15 liter na liście wielkości słownika

## Files that cannot be used

file-not-text = Ten plik to { $format }. Zapisz lub wyeksportuj listę jako CSV albo zwykły tekst w UTF-8, po jednym słowie w wierszu.
format-zip = skoroszyt, dokument lub archiwum zip
format-old-office = dokument Excela lub Worda
format-pdf = PDF
format-rich-text = tekst sformatowany
format-picture = obraz
format-xml = XML
format-web-page = strona internetowa
format-code = kod źródłowy
format-binary = dane uszkodzone lub inne niż tekst
file-too-large = Ten plik ma ponad 10 MiB albo jego słowa zajmują ponad 20 MiB. Podziel go lub skróć.
file-too-many-entries = Ten plik ma ponad milion haseł. Podziel go lub skróć.
file-open-quote = Cudzysłów w wierszu { $line } nie jest zamknięty. Zamknij go lub usuń.
file-unclear-columns = Wiersz { $line } ma kilka kolumn i nie wiem, czy wszystkie to słowa, czy jedna jest wskazówką. Dodaj na początku wiersz `word,clue` (lub `clue,word`) z separatorem używanym w pliku albo umieść każde słowo w osobnym wierszu.
file-two-separators = Wiersz { $line } zawiera chyba kilka fiszek rozdzielonych drugim separatorem. Umieść każdą fiszkę w osobnym wierszu.
file-broken-json = Ten plik zaczyna się jak JSON, ale ma błąd w wierszu { $line }. Poszukaj tam brakującego lub zbędnego przecinka, cudzysłowu albo nawiasu.
file-unclear-json = Nie wiem, która część JSON-a w wierszu { $line } jest słowem. Użyj tablicy słów albo obiektów z kluczami `word` i `clue`.
file-empty = W tym pliku nie ma haseł. Wpisz po jednym słowie w wierszu.
file-nothing-playable = Nic w tym pliku nie nadaje się do gry. Na przykład wiersz { $line } pominięto z powodu { $reason }.
file-much-unplayable = Duża część tego pliku nie nadaje się do gry, więc niczego nie dodano. Na przykład wiersz { $line } pominięto z powodu { $reason }.
file-too-many-letters = W tym pliku jest ponad 100 różnych liter, a tyle nie zmieści się na planszy. W koreańskim, chińskim i japońskim literą jest każda sylaba lub znak.
file-of-guesses = W pliku ze strzałami: { $cause }

## Refusals

refuse-no-game = Nie trwa tu żadna gra. Zacznij nową przez /hiddenword lub /hangman.
refuse-over = Ta gra już się skończyła.
refuse-ended = Ta gra już się skończyła. Oto jej wynik:
refuse-replaced = Ta gra już się skończyła; jej słowo to `{ $word }`.
refuse-open-now = Teraz trwa ta:
refuse-expired = Ta gra wygasła, bo za długo nikt w nią nie grał. Ukryte słowo to `{ $word }`.
refuse-own-challenge = To twoje słowo, więc zgadują inni.
refuse-cooldown = Ten serwer wymaga odstępów między strzałami i wpisami. Spróbuj ponownie <t:{ $until }:R>.
refuse-blocked = Moderator zablokował ci grę na tym serwerze. Napisz do niego, jeśli uważasz, że to pomyłka.
refuse-too-soon-to-give-up = Teraz grę może poddać tylko osoba, która ją zaczęła, lub moderator. Jeśli nikt nie zagra, za { $minutes } min będzie mógł to zrobić każdy.
refuse-not-letters = Używaj tylko liter, bez spacji, cyfr i symboli.
refuse-foreign-letter = Litery { $letter } nie ma w alfabecie tej gry. Spróbuj innej.
refuse-slur = To słowo jest tu niedozwolone. Spróbuj innego.
refuse-obscene = Na tym serwerze gramy bez wulgaryzmów. Spróbuj innych słów.
refuse-wrong-length = Słowo ma { $expected ->
        [one] { $expected } literę
        [few] { $expected } litery
       *[other] { $expected } liter
    }, a twój strzał ma { $got }. Spróbuj ponownie.
refuse-two-for-one = Ä, Ö, Ü i ß to pojedyncze litery, a nie AE, OE, UE i SS. Na telefonie przytrzymaj A, O, U lub S.
refuse-one-letter = Zgaduj po jednej literze. Całe hasło podasz przez /solve.
refuse-repeated = Strzał { $guess } już był: `{ $hint }`. Wybierz coś nowego.
refuse-repeated-hit = Strzał { $guess } już był, i to celny: `{ $mask }`. Wybierz coś nowego.
refuse-repeated-miss = Strzał { $guess } już był i okazał się pudłem: `{ $mask }`. Wybierz coś nowego.
refuse-not-listed = Słowa { $guess } nie ma w słowniku. Sprawdź pisownię albo spróbuj innego.
refuse-must-keep = Tryb trudny: na { $position }. miejscu musi zostać { $letter }.
refuse-must-use = Tryb trudny: twój strzał musi zawierać { $times ->
        [1] literę { $letter }
       *[other] literę { $letter } { $times } razy
    }.
refuse-held = Ktoś cię uprzedził, więc twój strzał **{ $guess }** jeszcze się nie liczy. Oto, co cię ominęło:
refuse-occupied = Tu już trwa gra. Dołącz albo zakończ ją przez /giveup.
refuse-length = Długość musi wynosić od { $least } do { $most }.
refuse-tries = Liczba prób musi wynosić od { $least } do { $most }.
refuse-no-such-pack = Nie ma tu zestawu o takiej nazwie. Wybierz jakiś z listy, która pojawia się podczas pisania.
refuse-no-such-length = W tym zestawie nie ma słów tej długości. { $count ->
        [0] Nie podawaj długości.
        [1] Nie podawaj długości albo wybierz { $last }.
       *[other] Nie podawaj długości albo wybierz { $others } lub { $last }.
    }
refuse-only-phrases = W tym zestawie są same wyrażenia, a te nadają się tylko do /hangman.
refuse-words-in-race = Wyścig na kanale <#{ $channel }> używa wszystkich słów pasujących do tej gry, a do jego końca są one tajne. Wybierz inny zestaw lub długość.
refuse-only-race = Na tym kanale nie trwa zwykła gra, tylko wyścig. Naciśnij **Graj**, by dostać własną planszę, albo zacznij osobną grę przez /hiddenword.
refuse-race-words = Liczba słów musi wynosić od { $least } do { $most }.
refuse-race-minutes = Liczba minut musi wynosić od { $least } do { $most }.
refuse-race-pack-too-small = Ten zestaw jest za mały: ma tylko { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[other] { $count } słów
    } tej długości do tej gry, a w wyścigu słowa się nie powtarzają. Zmniejsz `words` albo wybierz inny zestaw.
refuse-race-words-in-play = { $count ->
        [0] Wszystkie słowa z tego zestawu są
        [one] Wyścig może teraz dostać tylko { $count } słowo z tego zestawu. Pozostałe są
        [few] Wyścig może teraz dostać tylko { $count } słowa z tego zestawu. Pozostałe są
       *[other] Wyścig może teraz dostać tylko { $count } słów z tego zestawu. Pozostałe są
    } trzymane w tajemnicy na potrzeby innego wyścigu lub słowa dnia. Spróbuj, gdy się zwolnią, albo wybierz inny zestaw.
refuse-race-words-in-play-where = Ten wyścig trwa na kanale <#{ $channel }>.
refuse-race-unknown = Nie znam tego wyścigu. Zacznij nowy przez /race.
refuse-race-over = Ten wyścig już się skończył. Oto wyniki:
refuse-race-full = Ten wyścig ma już komplet graczy ({ $most }). Zacznij nowy przez /race na innym kanale.
refuse-race-erased = Twoje dane usunięto już po dołączeniu do tego wyścigu, więc nie możesz do niego wrócić. Zagrasz w następnym.
refuse-race-not-yours-to-end = Przed czasem wyścig może zakończyć tylko osoba, która go zaczęła, lub moderator.
refuse-race-not-yours-to-see = Wyniki wszystkich może pobrać tylko osoba, która zaczęła wyścig, lub ktoś z uprawnieniem „Zarządzanie serwerem”. Miejsca graczy widać w tabeli wyników.
refuse-review-during-race = Z tego zestawu korzysta wyścig na kanale <#{ $channel }>, a analiza zdradziłaby część jego słów. Spróbuj, gdy ukończysz ten wyścig albo gdy dobiegnie końca.
refuse-challenge-length = Wybierz słowo mające od 3 do 15 liter. W Wisielcu może to być też wyrażenie do 40 znaków.
refuse-challenge-alphabet = Żaden alfabet, w którym mogę grać, nie ma wszystkich liter tego słowa. Użyj jednego alfabetu, a nie pisma sylabowego, jak w hindi czy koreańskim.
refuse-clue-length = Długość wskazówki musi wynosić od 0 do { $most }.
refuse-clue-holds-word = Wskazówka zdradza słowo. Zmień ją albo pomiń.
refuse-erased-board = Dzisiejsze słowo masz już za sobą, a usunięcie danych tego nie zmienia. Nowe pojawi się o północy.
refuse-mode-is-fixed = Tryb trudny można włączyć lub wyłączyć tylko przed pierwszym strzałem. Graj dalej przez /daily, a jutro wybierzesz na nowo.
refuse-nothing-to-share = Nie masz ukończonej planszy słowa dnia do udostępnienia. Dzisiejsze słowo czeka w /daily.
refuse-nothing-to-review = Nie masz tu ukończonej gry do analizy. Ukończ jakąś, a potem użyj /coach.
refuse-not-manager = To wymaga uprawnienia „Zarządzanie serwerem”. Poproś kogoś, kto je ma.
refuse-only-language = W wiadomości prywatnej można ustawić tylko `language`.
refuse-not-moderator = To wymaga uprawnienia „Zarządzanie wiadomościami”. Poproś kogoś, kto je ma.
refuse-may-not-block = Blokada obejmuje cały serwer, więc wymaga uprawnienia „Wysyłanie członków na przerwę”, „Wyrzucanie członków”, „Banowanie członków” lub „Zarządzanie serwerem”. Poproś kogoś, kto ma jedno z nich.
refuse-own-block = Bez uprawnienia „Zarządzanie serwerem” nie możesz zdjąć własnej blokady. Poproś kogoś innego z moderacji.
refuse-nothing-to-cancel = Na tym kanale nie trwa żadna gra. Użyj tej komendy tam, gdzie się toczy. Aby przerwać wyścig, naciśnij **Zakończ** pod jego tabelą wyników.
refuse-cooldown-range = Odstęp musi wynosić od { $least } do { $most }.
refuse-unknown-zone = Nie znam takiej strefy czasowej. Wpisz swój kraj lub pobliskie duże miasto i wybierz strefę z listy.
refuse-cannot-post = Nie mogę pisać na tym kanale: { $problem }. Nic nie zmieniono.
refuse-daily-phrases = W tym zestawie są same wyrażenia, a słowo dnia musi być pojedynczym słowem. Nic nie zmieniono.
refuse-cannot-give = Nie mogę nadać tej roli mistrzowi. { $problem } Nic nie zmieniono.
refuse-not-yours-to-give = Możesz wybrać tylko rolę, którą wolno ci nadawać, a do tego potrzebujesz uprawnienia „Zarządzanie rolami” i wyższej roli. Wybierz niższą albo poproś właściciela serwera. Nic nie zmieniono.
refuse-ping-everyone = Nigdy nie oznaczam wszystkich. Wybierz rolę dla tych, którzy chcą powiadomień. Nic nie zmieniono.
refuse-missing-permissions = Aby wysyłać tu gry, potrzebuję uprawnień: { $permissions }. Nadaj je mojej roli w menu Edytuj kanał → Uprawnienia (dla wątku: na jego kanale) i spróbuj ponownie.
refuse-autoplay-minutes = Liczba minut między grami musi wynosić od { $least } do { $most }.
refuse-autoplay-stopped = Nie udało się włączyć tu gier automatycznych: { $problem }.
refuse-autoplay-not-running = Gry automatyczne nie są włączone na tym kanale. W /settings show sprawdzisz, gdzie są.
refuse-pack-name = Nazwa zestawu może mieć do 32 liter, cyfr i łączników i nie może być obraźliwa.
refuse-pack-name-taken = Tak nazywa się już zestaw dostępny na wszystkich serwerach. Wybierz inną nazwę.
refuse-too-many-packs = Limit zestawów na serwer to { $most }. Najpierw usuń któryś albo zastąp go, podając jego nazwę.
refuse-server-packs-full = Zestawy tego serwera przekroczyłyby wtedy limit { $most } MiB. Usuń któryś przez /packs remove albo spróbuj z krótszą listą. Nic nie zmieniono.
refuse-bot-packs-full = Nie mam na to miejsca: zestawy ze wszystkich moich serwerów dzielą { $most } MiB. Usuń któryś przez /packs remove, spróbuj z krótszą listą albo daj znać osobie, która mnie hostuje. Nic nie zmieniono.
refuse-download = Nie udało mi się pobrać tego pliku z Discorda. Nic nie zmieniono; załącz go ponownie.
refuse-file = { $cause } Nic nie zmieniono.
refuse-not-own-pack = To nie jest własny zestaw tego serwera; ich listę pokaże /packs list.
refuse-unknown = Bot nie rozpoznaje tej komendy lub tego przycisku; być może właśnie go zaktualizowano. Spróbuj ponownie albo zajrzyj do /help.

## When an answer is late

answer-busy = Bot jest teraz zajęty. Nic nie przepadło: spróbuj za chwilę.
answer-failed = Coś poszło nie tak po stronie bota. Sprawdź /board i spróbuj ponownie.
answer-form-too-late = Otwieranie trwało za długo. Spróbuj ponownie.
answer-kept-private = Widzisz to tylko ty, bo ten serwer wymaga odstępów między wpisami. Możesz to wysłać <t:{ $until }:R>.
answer-was-lost = Moja odpowiedź na twój wcześniejszy ruch gdzieś przepadła. Oto ona:
answer-done = Gotowe.
answer-blocked = Udało się, ale AutoMod tego serwera zablokował moją odpowiedź.

## The terminal

terminal-word-game-prompt = Wpisz swój strzał, /board lub /giveup.
terminal-hangman-prompt = Wpisz swój strzał, /solve SŁOWO, /board lub /giveup.
terminal-won = Wygrywasz w { $guesses ->
        [1] pierwszej próbie
       *[other] { $guesses } próbach
    }!
terminal-lost = Przegrywasz.
terminal-given-up = Gra poddana.
terminal-word-defined = Ukryte słowo to { $word }: { $definition }.
terminal-input-ended = Dane wejściowe skończyły się przed końcem gry.
terminal-hint-not-letters = Słowo i strzał mogą zawierać tylko litery.
terminal-hint-lengths = Słowo ma { $expected ->
        [one] { $expected } literę
        [few] { $expected } litery
       *[other] { $expected } liter
    }, a strzał ma { $got }.
terminal-guess-refused = Próba { $number }: { $cause }
terminal-file-refused = Nie można użyć { $path }: { $cause }
terminal-all-hangman = --all działa tylko z zasadami klasycznymi lub ścisłymi.
terminal-all-no-answers = Nie ma haseł o długości { $length }.
terminal-all-title = Hasła: { $answers }, zasady { $rules }, pierwszy strzał: { $opener }
terminal-all-title-hard = Hasła: { $answers }, zasady { $rules }, tryb trudny, pierwszy strzał: { $opener }
terminal-all-games = w { $guesses }. próbie: { $games }
terminal-all-total = łącznie prób: { $total }, średnio { $average }

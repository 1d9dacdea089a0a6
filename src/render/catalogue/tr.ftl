### Every sentence that a player reads, in Turkish. Translated by a model; en.ftl has the notes.

## Names

rules-classic = klasik
rules-counted = sayılı
difficulty-easy = kolay
difficulty-medium = orta
difficulty-hard = zor
board-style-picture = resim
board-style-text = metin
category-daily = Günün kelimesi
category-classic = Klasik
category-counted = Sayılı
category-hangman = Adam Asmaca
period-week = bu hafta
period-last-week = geçen hafta
period-month = bu ay
period-all = tüm zamanlar
someone = birisi
date = { $day } { $month ->
        [1] Oca
        [2] Şub
        [3] Mar
        [4] Nis
        [5] May
        [6] Haz
        [7] Tem
        [8] Ağu
        [9] Eyl
        [10] Eki
        [11] Kas
       *[12] Ara
    } { $year }

## Commands and their options

command-hiddenword = Buradaki herkesin oynayabileceği bir kelime oyunu başlat
command-hiddenword-rules = Nelerin tahmin sayılacağı ve kaç hakkın olacağı
command-hiddenword-length = Kelimenin harf sayısı (belirtmezsen 5)
command-hiddenword-tries = Kanalın kaç tahmin hakkı olsun
command-hangman = Buradaki herkes için Adam Asmaca başlat
command-hangman-difficulty = kolay: 5 harf. orta: 7 harf. zor: 9 harf, üstelik bir can eksik
command-challenge = Bir kelime tut, diğerleri bulmaya çalışsın
command-challenge-game = Hangi oyunu oynasınlar
command-challenge-tries = Kaç hakları, Adam Asmaca'da ise kaç canları olsun
command-guess = Bu kanaldaki oyunda tahmin yap
command-guess-word = Bir kelime; Adam Asmaca'da tek harf
command-solve = Adam Asmaca'da kelimenin tamamını dene; yanlışsa bir can gider
command-solve-word = Kelime ya da ifade
command-board = Bu kanaldaki oyunu yeniden göster
command-giveup = Bu kanaldaki oyunu bitir ve kelimeyi göster
command-daily = Günün kelimesi için sana özel tahta
command-daily-word = Tahminin
command-daily-hard = Her tahmin ipuçlarına uymak zorunda; ilk tahmininden önce seç
command-race = Yarış başlat: herkes aynı kelimeleri kendi tahtasında oynar
command-race-words = Kaç kelime olsun (belirtmezsen 1)
command-race-minutes = Kaç dakika açık kalsın (belirtmezsen 5); bir gün 1440, bir hafta 10080
command-stats = Oynanan oyunlar, galibiyetler, seriler ve puanlar
command-stats-player = Kiminki; belirtmezsen seninki
command-leaderboard = Burada en çok puan kimde
command-leaderboard-period = Belirtmezsen bu hafta
command-leaderboard-page = Hangi sayfa; belirtmezsen ilk on
command-coach = Burada biten son oyunu incele; yalnızca sen görürsün
command-coach-game = Hangisi; belirtmezsen en son biten
command-privacy = Verilerin
command-privacy-export = Botun senin hakkında sakladığı her şeyi dosya olarak al
command-privacy-delete = Botun senin hakkında sakladığı her şeyi sil
command-settings = Sunucunun ayarları; direkt mesajda ise kendi dilin
command-settings-show = Sunucunun ayarlarını göster
command-settings-set = Sunucunun ayarlarını değiştir
command-settings-set-language = Mesajlarımın, standart kelimelerin ve günün kelimesinin dili
command-settings-set-rules = /hiddenword komutunda kural seçilmezse geçerli olacak kurallar
command-settings-set-pack = Oyunda paket seçilmezse kullanılacak kelimeler
command-settings-set-board = Tahtalar resim mi olsun, metin mi
command-settings-set-cooldown = Bir üyenin tahminleri ve diğer gönderileri arasında kaç saniye olsun; 0 kapatır
command-settings-set-family = Nefret söyleminin yanı sıra müstehcen tahmin, meydan okuma ve ipuçlarını da reddet
command-settings-set-timezone = Günün kelimesi hangi şehrin saatiyle gece yarısı yenilensin; bir şehir yaz
command-settings-set-recap = Dünün kelimesi ve sonuçları, haftanın ilk üçü ve hatırlatma nerede paylaşılsın
command-settings-set-reminder = Günün kelimesi çıkınca özet kanalında etiketlenecek rol
command-settings-set-champion = Her hafta o haftanın birincisine geçen rol
command-settings-set-daily = Günün kelimesinin seçileceği paket
command-settings-set-clear = Bir ayarı varsayılan değerine döndür
command-autoplay = Bu kanalda oyunlar otomatik başlasın
command-autoplay-start = Burada hemen bir oyun başlat; oynayan oldukça devamı gelsin
command-autoplay-start-every = Oyunlar arası dakika (belirtmezsen 60); 0 ise biri biter bitmez yenisi başlar
command-autoplay-start-ping = Yeni oyunda etiketlenecek rol; saatte en fazla bir kez
command-autoplay-stop = Bu kanalda otomatik oyunu durdur
command-packs = Sunucunun kelime listeleri
command-packs-add = Sunucuya özel bir kelime listesi ekle ya da var olanı değiştir
command-packs-add-name = Adı ne olsun
command-packs-add-file = Metin ya da CSV: her satırda bir kelime ya da ifade, istersen ardından bir ipucu
command-packs-add-guesses = Tahmin olarak kabul edilecek ek kelimeler; yoksa her harf dizisi kabul edilir
command-packs-add-language = Alfabeyi ve aksanları belirler; belirtmezsen dosyadan anlaşılır
command-packs-list = Burada oynanabilen paketleri göster
command-packs-remove = Sunucunun paketlerinden birini kaldır
command-packs-remove-name = Hangisi
command-moderate = Kötüye kullanıma müdahale et ya da sıralamayı sıfırla
command-moderate-cancel = Bu kanaldaki oyunu kelimesini göstermeden bitir ve kaldır
command-moderate-block = Bir üyenin burada bu botla oynamasını ve paylaşım yapmasını engelle
command-moderate-unblock = Bir üyenin engelini kaldır
command-moderate-player = Hangi üye
command-moderate-reset = Bir üyenin derecesini sıfırla ya da herkes için yeni sezon başlat
command-moderate-reset-player = Kiminki; belirtmezsen herkesinki
command-help = Nasıl oynanır
option-game = Hangi oyun
option-hard = Her tahmin ipuçlarına uymak zorunda
option-pack = Bir tema ya da sunucunun kelime listelerinden biri
option-evil = Kelime senden kaçmak için değişip durur ama ipuçları hep doğru kalır
option-category = Yalnızca bu oyun
choice-classic = Serbest harfler, sınırsız hak (klasik)
choice-counted = Gerçek kelimeler, altı hak (sayılı)
choice-hangman = Adam Asmaca, harf harf
choice-daily = Günün kelimesi
choice-review-channel = Bu kanaldaki son oyun
choice-review-daily = Son oynadığım günün kelimesi

## Buttons and menus

button-play-hiddenword = HiddenWord oyna
button-play-hangman = Adam Asmaca oyna
button-daily = Günün kelimesi
button-play-daily = Günün kelimesini oyna
button-guess = Tahmin et
button-solve = Çöz
button-try-again = Tekrar dene
button-send-anyway = Yine de gönder
button-change-guess = Değiştir
button-send-to-daily = Günlük tahtama
button-send-to-race = Yarış tahtama
button-send-to-channel = Bu kanala
button-how-to-play = Nasıl oynanır
button-give-up = Pes et
button-confirm-give-up = Evet, pes ediyorum
button-share = Paylaş
button-review = İncele
button-review-daily = Günlük oyunumu incele
button-share-score = Koçun notunu paylaş
button-play-again = Tekrar oyna
button-new-challenge = Yeni meydan okuma
button-easy = Kolay
button-medium = Orta
button-hard = Zor
button-earlier-guesses = Önceki tahminler
button-later-guesses = Sonraki tahminler
button-play-pack = Bununla oyna
button-play-pack-as-hangman = Bununla Adam Asmaca oyna
button-confirm-delete = Evet, verilerimi sil
button-previous-page = Önceki
button-next-page = Sonraki
button-last-week = Geçen haftanın sıralaması
button-block = Üyeyi engelle
button-confirm-reset = Evet, derecesini sıfırla
button-confirm-season = Evet, yeni sezon başlat
button-hard-mode = Zor modu aç
button-normal-mode = Zor modu kapat
button-play-race = Oyna
button-end-race = Bitir
button-race-results = Sonuçlar
button-rematch = Rövanş
button-switch-language = Türkçe oyna
menu-language = Bir dil seç…
menu-race-words = Bir kelimeyi koçla incele…
menu-letters = Bir harf seç: { $first }–{ $last }

## The menu of things to play

menu-play = Diğer oyunlar…
play-classic = Serbest harfler
play-classic-about = İstediğin harfleri istediğin kadar dene
play-counted = Altı hak
play-counted-about = Yalnızca gerçek kelimeler
play-hard = Altı hak, zor mod
play-hard-about = Her tahmin ipuçlarına uymak zorunda
play-long = Daha uzun bir kelime
play-long-about = Yedi harf, altı hak
play-hangman = Adam Asmaca
play-hangman-about = Harf harf tahmin et
play-daily = Günün kelimesi
play-daily-about = Sunucunun bugünkü kelimesi, kendi tahtanda
play-race = Yarış
play-race-about = Tek kelime, beş dakika; herkes kendi tahtasında
play-evil = Sinsi kelime
play-evil-about = Kelime senden kaçmak için değişip durur
play-evil-hangman = Sinsi Adam Asmaca
play-evil-hangman-about = Harflerinden kaçar, bu yüzden daha çok canın var
play-challenge = Kanala meydan oku
play-challenge-about = Kelimeyi sen tut
play-challenge-hangman = Adam Asmaca'da meydan oku
play-challenge-hangman-about = Bir kelime ya da ifade tut
play-theme = Tema: { $name }
play-packs = Tüm kelime listeleri
play-packs-about = İstediğin tema ya da sunucu listesiyle, iki oyundan biri
menu-packs = Bu kanaldaki yeni oyun için kelimeleri seç.
menu-packs-hiddenword = HiddenWord için paket seç…
menu-packs-hangman = Adam Asmaca için paket seç…

## Forms

form-guess = Tahminin: { $known }
form-daily = Günün kelimesi: { $known }
form-found = Var: { $letters }
form-ruled-out = Yok: { $letters }
form-solve = Çöz (yanlışsa bir can gider)
form-challenge = Bir kelime tut
form-challenge-word = { $least }–{ $most } harfli bir kelime
form-challenge-phrase = Kelime ya da ifade (en çok { $most } karakter)
form-challenge-clue = İpucu (isteğe bağlı)

## Around a board

title-hiddenword = HiddenWord
title-hangman = Adam Asmaca
title-daily = Günün kelimesi · { $date }
title-race-word = { $words ->
        [1] Yarış
       *[other] Yarış · kelime { $number }/{ $words }
    }
title-hard = zor mod
title-evil = sinsi
word-length = { $count } harf
rule-classic = Harf = doğru yerde · `+` = kelimede bir yerde · `*` = kelimede yok. Tekrarlanan harf her seferinde işaretlenir.
rule-counted = Harf = doğru yerde · `+` = başka yerde · `*` = kelimede yok. Tekrarlanan harf, kelimede kaç tane varsa o kadar işaretlenir.
rule-classic-shapes = 🟦 harf = doğru yerde · 🟠 `+` = kelimede bir yerde · `*` ya da şekilsiz = kelimede yok. Tekrarlanan harf her seferinde işaretlenir.
rule-counted-shapes = 🟦 harf = doğru yerde · 🟠 `+` = başka yerde · `*` ya da şekilsiz = kelimede yok. Tekrarlanan harf, kelimede kaç tane varsa o kadar işaretlenir.
rule-hangman = Harf harf tahmin et. Her yanlış harfte ya da kelimede bir can gider.
note-evil = Sinsi: Sen bulamayasın diye kelimeyi değiştirip duruyorum ama ipuçları hep doğru kalıyor.
note-hard = Zor mod: Doğru yerdeki harfleri yerinde bırak, bulunan her harfi yeniden kullan.
note-any-letters = Her harf dizisi kabul edilir: bu oyunun kelime listesi yok.
board-pack = Paket: { $name }
board-clue = İpucu: { $clue }
board-challenger = { $player } meydan okuyor
board-replaced-expired = Buradaki son oyunun süresi doldu. Cevap: { $word }.
tries-left = { $count } hak kaldı
lives-left = { $count } can kaldı
move-guess = { $player }, **{ $guess }** dedi: { $hint }
move-hit = { $player }, **{ $guess }** dedi, isabet: { $mask }
move-miss = { $player }, **{ $guess }** dedi, ıska: { $mask }
ask-give-up = Pes ediyor musun? Oyun herkes için biter ve kelime açıklanır.
ask-daily-or-channel = Günün kelimesini henüz bitirmedin; bu kanaldaki tahminleri ise herkes görür. **{ $guess }** tahminini nereye göndereyim?
ask-daily = Bu kanalda açık oyun yok ama günün kelimesini henüz bitirmedin. **{ $guess }** tahminini günlük tahtana göndereyim mi?
ask-race-or-channel = Şu an bir yarıştasın; bu kanaldaki tahminleri ise herkes görür. **{ $guess }** tahminini nereye göndereyim?
ask-race = Bu kanaldaki oyun az önce bitti ama yarışın sürüyor. **{ $guess }** tahminini yarış tahtana göndereyim mi?
ask-race-or-daily = Hem yarışın hem de günlük oyunun sürüyor. **{ $guess }** tahminini nereye göndereyim?
ask-give-up-race-word = Bu kelimede pes ediyor musun? Çözülmemiş sayılır ve ona geri dönemezsin.
ending-won = 🎉 { $player }, kelimeyi { $guesses } tahminde buldu!
ending-out-of-tries = Hak kalmadı.
ending-out-of-lives = Can kalmadı.
ending-given-up = { $player } pes etti.
ending-expired = Bu oyunun süresi doldu.
ending-word = Cevap: { $word }.
ending-look-up = Vikisözlük'te { $word }
ending-points = Puanlar: { $credits }
ending-points-unranked = Puanlar (sıralama dışı): { $credits }
ending-limit = { $players } bugün sıralama için { $most } puanlık sınıra ulaştı. Yarına kadar sıralamada yalnızca günün kelimesinden puan { $count ->
        [one] alabilir
       *[other] alabilirler
    }.
ending-setter = Bu kelimeyi { $player } tutmuştu.
ending-cancelled = Bir moderatör bu oyunu iptal etti.

## Labels in a text board

text-board-left = Kalan
text-board-found = Var
text-board-missed = Yok
text-board-wrong-word = Yanlış

## Words drawn in pictures

picture-won = { $guesses } tahminde bulundu!
picture-out-of-tries = Hak kalmadı
picture-out-of-lives = Can kalmadı
picture-given-up = Pes edildi
picture-expired = Süresi doldu
picture-next-guess = { $number }. tahmin
picture-guesses-shown = Tahminler: { $first }-{ $last }
picture-missed = Iskalar
picture-played = oyun
picture-solved = çözüldü
picture-wins = galibiyet
picture-streak = seri
picture-best-streak = rekor
picture-points = puan
picture-guesses-needed = kaç tahminde bulundu
picture-race = { $words ->
        [1] Yarış
       *[other] Yarış · { $words } kelime
    }
picture-race-over = Yarış sonucu
picture-no-racers = Henüz oyuncu yok
picture-other-racers = Diğer { $count } kişi, çözüm sayısına göre
picture-racer = Oyuncu

## A board's picture

alt-solved = Çözüldü. Cevap: { $word }.
alt-not-solved = Çözülemedi. Cevap: { $word }.
alt-progress = Kelimenin şu anki hâli: { $known }. Kalan harfler: { $untried }.
alt-blank = bilinmiyor
alt-space = boşluk
alt-missed = Iskalar: { $letters }.
alt-figure = Çöp adamın { $all } parçasından { $parts } tanesi çizildi.
alt-guess = { $number }. tahmin, { $guess }: { $marks }.
alt-in-place = { $letters } doğru yerde
alt-elsewhere = { $letters } başka yerde
alt-absent = { $letters } yok
alt-racer = { $place }. sıra, { $name }: { $words } kelimeden { $solved } tanesini çözdü.
alt-racer-marks = Son tahmin: { $in_place } harf doğru yerde, { $elsewhere } harf başka yerde.

## The daily word

daily-streak = { $days ->
        [0] Şu an seri yok
       *[other] 🔥 Seri: { $days } gün
    } (rekor { $best }).
daily-next = Yeni kelime { $when } geliyor.
daily-next-is-out = Yeni kelime çıktı: /daily.
recap-title = **{ $date } gününün kelimesi:** { $word } · { $players } oyuncu
recap-streak = { $days ->
        [0] Kimse bulamadı, bu yüzden sunucunun şu an serisi yok
       *[other] 🔥 Sunucunun serisi: { $days } gün
    } (rekor { $best }).
recap-best = 👑 Günün en iyisi: { $score } { $players }
recap-notice = Her gece yarısından sonra günün kelimesinin sonuçlarını, pazartesileri de haftanın ilk üçünü burada paylaşacağım.
reminder = { $role } { $date } gününün kelimesi çıktı.
week-title = **{ $date } haftasının ilk üçü**
week-place = { $place ->
        [1] 🥇
        [2] 🥈
       *[3] 🥉
    } { $players } · { $points }
players = { $count } oyuncu
players-and-others = { $players } ve { $count } kişi daha

## Races

race-title = Yarış · { $words } kelime
race-ends = { $when } bitiyor
race-over = bitti
race-invitation = { $words ->
        [1] Yalnızca senin göreceğin bir tahta için **Oyna** düğmesine dokun. En az tahminde bulan kazanır; eşitlikte süreye bakılır. Süren, oyuna girince başlar.
       *[other] Yalnızca senin göreceğin bir tahta için **Oyna** düğmesine dokun. En çok kelime çözen kazanır; eşitlikte o kelimelerdeki tahmin sayısına, sonra süreye bakılır. Süren, oyuna girince başlar.
    }
race-notice = Bu yarışı { $starter } başlattı. Kendisi ve sunucu yöneticileri her oyuncunun her kelimedeki sonucunu indirebilir: çözüp çözmediği, tahmin sayısı ve süresi.
race-notice-no-starter = Sunucu yöneticileri her oyuncunun her kelimedeki sonucunu indirebilir: çözüp çözmediği, tahmin sayısı ve süresi.
race-guesses = { $count } tahmin
race-others = …ve { $count } kişi daha
race-moved = Skor tablosu aşağıya taşındı.
race-won = 🏆 { $player } kazandı!
race-tied = 🏆 Berabere!
race-nobody-solved = Kelime çözen olmadı.
race-nobody-played = Kimse oynamadı.
race-words = { $count ->
        [one] Cevap: { $words }.
       *[other] Cevaplar: { $words }
    }
race-blocked = Sunucudaki AutoMod bu yarışın skor tablosunu engelledi. Düğmeler hâlâ çalışıyor.
race-cannot-post = ⚠️ Bir yönetici bana burada Kanalı Görüntüle ve Mesaj Gönder izinlerini vermezse skor tablosu güncellenmeyebilir, sonucu da paylaşamam. Düğmeler yine de çalışır.
race-already-open = Burada zaten açık bir yarış var. Sen de katıl ya da bitince yenisini başlat.
race-ended = Yarışı bitirdin. Sonuç birazdan kanalda görünecek.
race-board-ends = Yarış { $when } bitiyor. Bu tahtayı kaybedersen **Oyna** düğmesiyle geri getirebilirsin.
board-out-of-date = O tahta güncel değildi, bu yüzden hamlen oynanmadı. Şu an buradasın:
race-finished = 🏁 Bitirdin: **{ $score }**. Diğerlerinin durumu skor tablosunda.
race-own-place = { $players } kişi arasında **{ $place }. sıradasın**: { $score }
race-not-joined = O yarışta oynamadın, bu yüzden incelenecek bir oyunun yok.
race-results = Her oyuncunun her kelimedeki sonucu:
race-results-so-far = Oyuncuların şu ana kadarki sonuçları. Kelimeler yarış bitene kadar boş bırakılır.
race-results-alt = Yarışın sonuçları, tablo olarak
race-results-not-attached = Dosya buraya eklenemedi. Bir yöneticiden bu kanalda dosya eklememe izin vermesini iste.

## The spreadsheet

column-player = Oyuncu
column-discord-id = Discord ID
column-place = Sıra
column-word-number = Kelime no
column-word = Kelime
column-solved = Çözüldü
column-guesses = Tahmin sayısı
column-seconds = Saniye
cell-yes = evet
cell-no = hayır

## Statistics and the leaderboard

points = { $count } puan
wins = { $count } galibiyet
stats-title = İstatistikler: { $player }
stats-titles = 🏆 { $count ->
        [1] { $date } haftasının şampiyonu
       *[other] { $count } kez haftanın şampiyonu, en son { $date } haftasında
    }
stats-no-games = { $player } burada henüz oyun bitirmedi.
stats-not-that-game = { $player } burada o oyunu henüz hiç bitirmedi.
stats-figures = **{ $game }**: { $played } oyun · %{ $rate } çözüldü · { $wins } · seri { $streak } (rekor { $best }) · { $points }
stats-chart-title = { $game }: kaç tahminde bulundu
stats-alt = { $game }, tahmin sayısına göre çözülen oyunlar: { $bars }.
stats-alt-bar = { $guesses } tahminde { $games } kez
leaderboard-title = **Sıralama · { $game } · { $period }**
leaderboard-all-games = Tüm oyunlar
leaderboard-you = { $line } ← sen
leaderboard-page = Sayfa { $page }/{ $pages }
leaderboard-not-ranked = { $player } henüz sıralamada yok; hangi oyunların sayıldığını /help anlatıyor.

## The coach

review-score = Koçun notu: { $score }/100
review-title = İnceleme: { $word } · { $game }
review-shared-won = { $game } · { $guesses } tahminde çözüldü · { $player } paylaştı
review-shared-lost = { $game } · çözülemedi · { $player } paylaştı
review-hit = isabet
review-miss = ıska
review-solved = { $before ->
        [1] Geriye kalan tek kelimeyle çözüldü.
       *[other] Hâlâ { $before } olası kelime varken çözüldü.
    }
review-solved-unlisted = Çözüldü.
review-not-narrowed = { $count ->
        [0] Bildiğim kelimelerden hiçbiri kalmamıştı.
        [1] Zaten tek bir olası kelime vardı.
       *[other] { $count } olası kelimeden hiçbirini elemedi.
    }
review-could-have-won = Tüm ipuçlarına uyuyordu, yani aranan kelime olabilirdi.
review-narrowed = { $before } olası kelimeden { $after } tane kaldı.
review-narrowed-to-few = { $before } olası kelimeden { $after } tane kaldı: { $words }
review-excellent = Harika bir seçim.
review-good = İyi bir seçim.
review-fair = Fena bir seçim değil.
review-weak = Zayıf bir seçim.
review-wasted = Kötü bir seçim.
review-gamble = Riskliydi ama tuttu.
review-very-lucky = Çok şanslı bir ipucu geldi.
review-lucky = Şanslı bir ipucu geldi.
review-unlucky = Şanssız bir ipucu geldi.
review-defined = { $word } ({ $definition })
review-advice = Daha güçlü bir tahmin: { $word }.
review-advice-evil = { $most ->
        [0] { $word } oyunu kazandırırdı.
       *[other] { $word } geriye en fazla { $most } kelime bırakırdı.
    }
review-best-letter = En iyi seçim.
review-better-letter = { $letter } daha iyi olurdu: { $before ->
        [1] o kelimede
       *[other] { $before } kelimeden { $most } tanesinde
    } var.
review-best-move = En iyi hamle: #{ $number }, { $guess }.
review-coach-guesses = Ben olsam şöyle oynardım: { $moves } ({ $count } tahmin).
review-coach-misses = Ben olsam şöyle oynardım: { $moves } ({ $count } ıska).
review-evil = Kelime bu tahminlerden kaçmak için değişip durdu; benimkilerden de kaçardı, o yüzden kazandıran bir yol gösteremiyorum.
review-unlisted = Bu kelime listelerimin hiçbirinde yok, o yüzden tahminlere not veremiyorum. Sayılar, bildiğim kelimelere göre.
review-rare-words = Daha da iyi sonuç veren, az bilinen kelimeler: { $words }.
review-about-score = 100, her tahminin benim önereceğim en iyi tahmin kadar iyi olduğunu gösterir. Şans hesaba katılmaz.
review-accepted = Ben bu kelimeyi tutmazdım, o yüzden kabul ettiğim her kelimeyi olası saydım.
review-sampled = Bu liste çok uzun, o yüzden notları bir bölümüne bakarak yaklaşık hesapladım.
review-too-long = Bu oyun, her tahmine not veremeyeceğim kadar uzundu.

## Help

help =
    { "**HiddenWord**" }: bot bir kelime tutar, buradaki herkes /guess ile tahmin eder.
    İpucunda doğru yerdeki harf kendisiyle (resimde kare 🟦), başka yerdeki harf `+` ile (daire 🟠), kelimede olmayan harf `*` ile (şekilsiz) gösterilir. Kelime KALEM ise KEMAN tahmini `K+++*` alır.
    Oynamak için aşağıdaki düğmelere ya da menüye dokun veya bir komut yaz:
    - /hiddenword oyun başlatır: serbest harflerle sınırsız hak (*klasik*) ya da gerçek kelimelerle altı hak (*sayılı*).
    - /hangman harf harf oynanır; /solve kelimenin tamamını dener.
    - /challenge ile kelimeyi sen tutarsın.
    - `pack` seçeneğiyle bir tema ya da sunucunun listelerinden birini seçersin. `evil` açıksa kelime senden kaçmak için değişip durur.
    - /coach son oyunda ya da günlük oyununda her tahmine not verir.
    - /board oyunu yeniden gösterir, /giveup bitirir.
    - /daily tüm sunucuya günde bir kelime sorar; tahtanı yalnızca sen görürsün.
    - /race ile herkes aynı kelimeleri kendi tahtasında oynar.
    - /stats istatistiklerini gösterir, /privacy onları dışa aktarır ya da siler.
help-points =
    { "**Puanlar**" }: yalnızca çözülen oyun puan getirir. Çözen, galibiyeti ve { $solve } puanı alır; { $discoveries } puan da harfleri gerçek kelimelerle ilk bulanlara paylaştırılır. Uzunluk ve hak sayısı fark etmez.
    Kaç oyuna katılırsan katıl, bunlardan günde en çok { $most } puan sayılır.
    En çok puan günün kelimesinde: { $daily } puan, artan her hak için { $spare } puan daha.
help-ranks = **Sıralama** (/leaderboard) puana göredir ve hafta pazartesi başlar; her haftanın birincisi /stats sayfasında bir unvan alır. Yarışlar, meydan okumalar, sinsi oyunlar ve { $least } kelimeye ulaşmayan paketlerle (örneğin temalarla) oynananlar sıralamaya girmez; günün kelimesi ise paketi ne olursa olsun girer.
help-goal = Gizli kelimeyi bul; buradaki herkes katılabilir.
help-classic = **Tahmin et** düğmesine dokun ve kelimede kaç harf varsa o kadar harf yaz; anlamlı olması gerekmez.
help-counted = **Tahmin et** düğmesine dokun ve doğru uzunlukta gerçek bir kelime yaz.
help-hangman = Menüden bir harf seç; kelimeyi bulduysan **Çöz** düğmesine dokun.
help-hangman-picture = Her ıskada çöp adama bir parça eklenir; adam tamamlanınca oyun kaybedilir.

## Privacy

privacy-export = Tüm sunucularda seninle ilgili sakladığım her şey:
privacy-export-alt = Adların, oyunların, hamlelerin ve sonuçların
privacy-export-not-attached = Dosya buraya eklenemedi. Bana direkt mesaj atıp tekrar dene ya da botu işleten kişiye sor.
privacy-ask-delete = Kayıtlı adın, istatistiklerin, serilerin, puanların, unvanların, günlük tahtaların ve yarış tahtaların tüm sunuculardan silinsin mi? Bu işlem geri alınamaz. Ortak oyunlardaki tahminlerin kalır ama sana ait olduklarını gösteren bir şey kalmaz. Kimse bildiği bir kelimeyi oynamasın diye, günün kelimesini yeni oynadığını iki gün boyunca; meydan okuduğunu ya da yarışa katıldığını ise o oyun açık kaldıkça hatırlarım. Moderatörün koyduğu engel de kalır; sana verdiğim bir rolü de geri alana kadar hatırlarım.
privacy-deleted = Verilerin silindi.

## Settings

settings = **Ayarlar**
    language (dil): { $language }
    rules (kurallar): { $rules }
    pack (paket): { $pack }
    board (tahta): { $board }
    cooldown (bekleme süresi): { $cooldown ->
        [0] kapalı
       *[other] { $cooldown } saniye
    }
    family (aile dostu): { $family }
    timezone (saat dilimi): { $zone } · { $time } (günün kelimesi { $when } yenilenir)
    daily (günün kelimesi): { $daily } (sıradaki kelimenin paketi)
    recap (özet): { $recap }
    reminder (hatırlatma): { $reminder }
    champion (şampiyon): { $champion }
    Bunları /settings set ile değiştirebilirsin; `clear` seçeneği bir ayarı sıfırlar.
settings-on = açık
settings-off = kapalı
settings-recap-stopped = { $channel } ⚠️ durdu: { $problem }. Sürdürmek için yeniden ayarla.
settings-autoplay = **Otomatik oyun**: { $count ->
        [0] kapalı. Bir kanalda /autoplay start yazarsan orada oyun başlatırım.
       *[other] { $count } kanal
    }
settings-autoplay-stopped = { $channel } ⚠️ durdu: { $problem }. Sürdürmek için orada /autoplay start yaz.
settings-autoplay-gone = { $channel } ⚠️ durdu: { $problem }.
settings-others = …ve { $count } kanal daha.
settings-races = **Açık yarışlar**
settings-warning = { $value } ⚠️ { $problem }
settings-champion-retry = { $problem } Birkaç saatte bir ya da sen `champion` ayarını yapınca yeniden denerim.
settings-champion-unchecked = ⚠️ Benden gizlenen kanalları kontrol edemiyorum. Lütfen hiçbirinde { $role } rolünün moderasyon yetkisi olmadığından emin ol.
settings-needs-recap = Hatırlatma `recap` kanalında paylaşılır, o yüzden onu da ayarla.
role-gone = O rol artık yok. Başka bir rol seç.
role-automatic = O rol herkeste var ya da bir uygulamaya veya aboneliğe ait. Sunucu Ayarları → Roller bölümünde bu iş için yeni bir rol oluştur.
role-has-powers = O rolde herkeste olmayan izinler var; bir oyun bunları dağıtmamalı. Sunucu Ayarları → Roller bölümünde izinlerini temizle ya da yeni bir rol oluştur.
role-has-channel-powers = O rolün bir kanalda moderasyon yetkisi var; bir oyun bunu dağıtmamalı. Rolü o kanalın izinlerinden çıkar ya da yeni bir rol oluştur.
role-no-permission = Rolleri Yönet iznine ihtiyacım var. Sunucu Ayarları → Roller bölümünde rolüm için bu izni aç ya da beni davet bağlantımla yeniden ekle.
role-too-high = O rol benimkinin altında değil. Sunucu Ayarları → Roller bölümünde rolümü onun üstüne sürükle.
role-two-factor = Bu sunucu iki aşamalı doğrulama istiyor; botu işleten kişinin bunu bağlı olduğum hesapta açması gerek.
role-refused = Discord rolü devretmeme izin vermedi. Sunucu Ayarları → Roller bölümünde rolüm Rolleri Yönet iznine sahip olmalı ve o rolün üstünde durmalı.
role-not-mentionable = Sunucu Ayarları → Roller bölümünde herkesin o rolden bahsetmesine izin vermezsen etiketlediğimde kimseye bildirim gitmez.
stop-asked = bir yönetici durdurdu
stop-pack-gone = paketi kaldırıldı
stop-no-words = paketinde artık o oyuna ve uzunluğa uygun kelime yok
post-channel-gone = kanal artık yok
post-no-permission = orada Kanalı Görüntüle ve Mesaj Gönder (alt başlıksa Alt Başlıklarda Mesaj Gönder) izinlerine ihtiyacım var
post-thread-closed = alt başlık arşivlenmiş ya da kilitli
post-wrong-channel-kind = o tür kanallara mesaj gönderilemiyor
post-automod = sunucudaki AutoMod mesajlarımı engelliyor
post-refused = Discord mesajı reddetti; kanal kilitli olabilir ya da AutoMod filtreliyor olabilir

## Choosing a language

language-offer = Bu sunucuda Türkçe oynayabilirim: kelimeler, günün kelimesi ve söylediğim her şey Türkçe olur.
language-switched = Bu sunucuda oyunlar artık Türkçe. Günün kelimesi de Türkçeye geçer; bugünkü için tahmin yapan olduysa yarından itibaren. Seriler bozulmaz. Dili /settings set ile değiştirebilirsin.
language-direct = Burada Türkçe oynuyoruz. Başka bir dil seçersen günün kelimesi de o dile geçer; bugünkü için tahmin yaptıysan yarından itibaren.

## Autoplay

autoplay-started = Otomatik oyun burada açık: { $schedule }
    Son oyunumu kimse oynamadıkça yenisini başlatmam. Kapatmak için /autoplay stop yaz.
autoplay-every = { $minutes ->
        [0] art arda oyunlar
        [1] dakikada bir oyun
       *[other] { $minutes } dakikada bir oyun
    }
autoplay-pings = { $role } etiketlenir
autoplay-first-on-its-way = İlk oyun yolda. Discord kabul etmezse denemeye devam ederim; düzeltmen gereken bir şey varsa /settings show ile görebilirsin.
autoplay-first-waiting = Burada süren bir oyun var; ilk oyunum, o bitince ya da yarım bırakılınca gelecek.
autoplay-stopped = Otomatik oyun burada kapalı. Açık bir oyun varsa hâlâ oynanabilir.
autoplay-ping = { $role } Yeni oyun hazır.
autoplay-blocked = Yeni oyun hazır ama sunucudaki AutoMod tahtasını engelledi. Yine de oynayabilirsin.

## Discord's names for permissions

permission-view-channel = Kanalı Görüntüle
permission-send-messages = Mesaj Gönder
permission-send-in-threads = Alt Başlıklarda Mesaj Gönder
permission-attach-files = Dosya Ekle

## Moderation

moderate-cancelled-challenge = İptal edildi. { $player }, { $word } kelimesini tutmuştu.
moderate-cancelled-drawn = İptal edildi. Oyunu { $player } başlatmıştı, ben de { $word } kelimesini tutmuştum.
moderate-cancelled-scheduled = İptal edildi. Oyun otomatik başlamıştı, ben de { $word } kelimesini tutmuştum.
moderate-taken-down = Oyunun son tahtası kaldırıldı, kimsenin istatistikleri değişmedi. Önceki mesajları duruyor; silinmesi gereken var mı diye bir bak.
moderate-not-taken-down = Kimsenin istatistikleri değişmedi ama **tahtayı kaldıramadım**: lütfen o mesajı sen sil. Burada Kanalı Görüntüle iznim olmayabilir.
moderate-blocked = { $player } artık bu sunucuda benimle oynayamaz, benim üzerimden paylaşım yapamaz ve sıralamada görünmez. Açık bir oyunu varsa /moderate cancel ile bitirebilirsin. Engeli /moderate unblock kaldırır.
moderate-unblocked = { $player } burada oynayabilir; varsa eski derecesi de geçerli.
moderate-ask-reset = { $player } adlı üyenin puanları ve galibiyetleri buradaki tüm sıralamalardan silinsin, haftalık unvanları da alınsın mı? Bu işlem geri alınamaz. Kişisel istatistikleri ve serileri kalır.
moderate-ask-season = Yeni sezon başlasın mı? Buradaki tüm sıralamalar sıfırlanır ve bu işlem geri alınamaz. Herkesin kişisel istatistikleri ve serileri kalır.
moderate-reset = { $player } adlı üyenin derecesi sıfırlandı.
moderate-season = Yeni sezon başladı, sıralama sıfırlandı.

## Packs

packs-list = **Bu sunucuya özel** ({ $count }/{ $most }): { $count ->
        [0] henüz yok; /packs add ile ekleyebilirsin
       *[other] { $own }
    }
    { "**Tüm sunucular için**" }: { $shared }
pack-removed = Paket kaldırıldı. Onu kullanan bir oyun varsa devam eder.
pack-added = `{ $name }` paketinde { $entries } madde ve { $clues } ipucu var; dili `{ $language }`.
pack-any-letters = Tahmin dosyası olmadığı için her harf dizisi kabul edilir.
pack-examples = Şunların doğru okunup okunmadığına bak:
pack-guesses = { $count ->
        [0] Sayılı oyunlarda tahmin, paketteki kelimelerden biri olmalı.
       *[other] Ayrıca { $count } kelimeyi daha tahmin olarak kabul ediyor.
    }
pack-skipped = { $count } madde atlandı, çünkü { $reason }. Satır: { $lines }
pack-duplicates = Tekrarlanan { $count } madde atlandı.
pack-ranked = Bu paketle oynanan oyunlar sıralamaya girer.
pack-unranked = Bu paketle oynanan oyunlar sıralamaya girmez; bunun için en az { $least } kelime gerekir.
pack-language-guessed = Dil yanlışsa paketi `language` seçeneğiyle yeniden ekle.
skip-title = başlığa benziyor (ilk satır başlık değilse üstüne `word` satırını ekle)
skip-encoding = yanlış kodlanmış bir harf içeriyor (dosyayı UTF-8 olarak kaydet)
skip-markup = biçimlendirme, kod ya da fazladan simge içeriyor
skip-number = kelimenin yanında fazladan bir sayı var
skip-joined-signs = heceleri karelere ayrılamayan bir yazıyla yazılmış (Hintçe, Tayca gibi)
skip-short = 3 harften kısa
skip-long = 40 karakterden uzun
skip-foreign = paketin dilinde olmayan harfler içeriyor
skip-slur = nefret söylemi içeriyor
skip-not-dictionary-word = özel ad, iyelik ekli ya da 15 harften uzun (sözlük kadar uzun listelerde bunlar alınmaz)

## Files that cannot be used

file-not-text = Bu dosya { $format }. Listeyi her satırda bir kelime olacak şekilde, UTF-8 kodlamalı CSV ya da düz metin olarak kaydet veya dışa aktar.
format-zip = bir çalışma kitabı, belge ya da zip arşivi
format-old-office = bir Excel ya da Word dosyası
format-pdf = bir PDF
format-rich-text = zengin metin biçiminde
format-picture = bir resim
format-xml = XML biçiminde
format-web-page = bir web sayfası
format-code = bir kaynak kodu
format-binary = bozuk ya da metin dosyası değil
file-too-large = Dosya 10 MiB sınırını ya da içindeki kelimeler toplam 20 MiB sınırını aşıyor. Dosyayı böl ya da kısalt.
file-too-many-entries = Dosyada bir milyondan fazla madde var. Dosyayı böl ya da kısalt.
file-open-quote = Dosyanın { $line }. satırındaki bir tırnak kapatılmamış. Kapat ya da sil.
file-unclear-columns = Dosyanın { $line }. satırında birden çok sütun var; hepsi kelime mi, yoksa biri ipucu mu, anlayamadım. Dosyandaki ayırıcıyı kullanarak en başa `word,clue` (ya da `clue,word`) satırını ekle veya her kelimeyi ayrı satıra yaz.
file-two-separators = { $line }. satırda ikinci bir ayırıcıyla ayrılmış birkaç kart var gibi görünüyor. Her kartı ayrı bir satıra yaz.
file-broken-json = Bu dosya JSON olarak başlıyor ama { $line }. satırda bir hata var. Eksik ya da fazla bir virgül, tırnak veya parantez olup olmadığına bak.
file-unclear-json = { $line }. satırdaki JSON'un neresinin kelime olduğunu anlayamadım. Bir kelime dizisi ya da `word` ve `clue` anahtarlı nesnelerden oluşan bir dizi kullan.
file-empty = Dosyada hiç madde yok. Her satıra bir kelime yaz.
file-nothing-playable = Dosyada oynanabilecek hiçbir şey yok. Örneğin { $line }. satır atlandı, çünkü { $reason }.
file-much-unplayable = Dosyanın önemli bir bölümü oynanamıyor, bu yüzden hiçbirini almadım. Örneğin { $line }. satır atlandı, çünkü { $reason }.
file-too-many-letters = Dosyada 100'den fazla farklı harf var; bu kadarı tahtaya sığmaz. Korece, Çince ve Japoncada her hece ya da karakter bir harf sayılır.
file-of-guesses = Tahmin dosyasında sorun var: { $cause }

## Refusals

refuse-no-game = Burada açık oyun yok. /hiddenword ya da /hangman ile bir tane başlat.
refuse-over = O oyun bitti.
refuse-ended = O oyun bitti. İşte sonucu:
refuse-replaced = O oyun bitti. Cevap: `{ $word }`.
refuse-open-now = Şu an açık olan oyun:
refuse-expired = Uzun zamandır oynanmadığı için o oyunun süresi doldu. Cevap: `{ $word }`.
refuse-own-challenge = Bu kelimeyi sen tuttun, tahmin etmek diğerlerine düşer.
refuse-cooldown = Bu sunucuda her üyenin tahminleri ve gönderileri arasında bekleme süresi var. <t:{ $until }:R> tekrar deneyebilirsin.
refuse-blocked = Bir moderatör bu sunucuda oynamanı engelledi. Bir yanlışlık olduğunu düşünüyorsan ona sor.
refuse-too-soon-to-give-up = Şu an yalnızca oyunu başlatan kişi ya da bir moderatör pes edebilir. Kimse oynamazsa { $minutes } dk sonra herkes pes edebilir.
refuse-not-letters = Yalnızca harf kullan; boşluk, rakam ya da sembol olmasın.
refuse-foreign-letter = { $letter } bu oyunun alfabesinde yok. Başka bir harf dene.
refuse-slur = Bu kelimeye burada izin verilmiyor. Başka bir kelime dene.
refuse-obscene = Bu sunucuda oyunlar aile dostu. Başka kelimeler dene.
refuse-wrong-length = Kelime { $expected } harfli, tahminin ise { $got } harfli. Tekrar dene.
refuse-two-for-one = Ä, Ö, Ü ve ß birer harftir; AE, OE, UE ve SS diye yazılmaz. Telefonda A, O, U ya da S tuşuna basılı tut.
refuse-one-letter = Her seferinde tek harf tahmin et. Kelimenin tamamını denemek için /solve kullan.
refuse-repeated = { $guess } zaten denendi: `{ $hint }`. Başka bir şey dene.
refuse-repeated-hit = { $guess } zaten denendi, isabetti: `{ $mask }`. Başka bir şey dene.
refuse-repeated-miss = { $guess } zaten denendi, ıskaydı: `{ $mask }`. Başka bir şey dene.
refuse-not-listed = { $guess }, kelime listesinde yok. Yazımını kontrol et ya da başka bir kelime dene.
refuse-must-keep = Zor mod: { $position }. harf { $letter } olarak kalmalı.
refuse-must-use = Zor mod: Tahmininde { $times ->
        [1] { $letter }
       *[other] { $times } tane { $letter }
    } harfi olmalı.
refuse-held = Sen yazarken başkası tahmin yaptı, o yüzden **{ $guess }** tahminini henüz göndermedim. İşte kaçırdıkların:
refuse-occupied = Burada zaten açık bir oyun var. Sen de katıl ya da /giveup ile bitir.
refuse-length = Uzunluk { $least } ile { $most } arasında olmalı.
refuse-tries = Hak sayısı { $least } ile { $most } arasında olmalı.
refuse-no-such-pack = Burada o adda bir paket yok. Yazarken çıkan listeden birini seç.
refuse-no-such-length = O pakette bu uzunlukta kelime yok. { $count ->
        [0] Uzunluğu boş bırak.
        [1] Uzunluğu boş bırak veya { $last } seç.
       *[other] Uzunluğu boş bırak veya { $others } ya da { $last } seç.
    }
refuse-only-phrases = O pakette yalnızca çok kelimeli ifadeler var; onlar /hangman ile oynanır.
refuse-words-in-race = Bu oyunda çıkabilecek tüm kelimeler <#{ $channel }> kanalındaki bir yarışta kullanılıyor ve yarış bitene kadar gizli. Başka bir paket ya da uzunluk seç.
refuse-only-race = Bu kanalda açık oyun yok ama bir yarış var. Kendi tahtan için **Oyna** düğmesine dokun ya da /hiddenword ile ayrı bir oyun başlat.
refuse-race-words = Kelime sayısı { $least } ile { $most } arasında olmalı.
refuse-race-minutes = Süre { $least } ile { $most } dakika arasında olmalı.
refuse-race-pack-too-small = O paket çok küçük: bu oyuna ve uzunluğa uygun yalnızca { $count } kelimesi var, yarışta da aynı kelime iki kez çıkmaz. `words` değerini düşür ya da başka bir paket seç.
refuse-race-words-in-play = { $count ->
        [0] O paketin tüm kelimeleri
       *[other] Şu an o paketten yarışa yalnızca { $count } kelime alınabilir. Kalanlar
    } başka bir yarış ya da günün kelimesi için gizli tutuluyor. O bitince tekrar dene ya da başka bir paket seç.
refuse-race-words-in-play-where = O yarış <#{ $channel }> kanalında.
refuse-race-unknown = Bende o yarışın kaydı yok. /race ile yenisini başlat.
refuse-race-over = O yarış bitti. İşte sonucu:
refuse-race-full = Bu yarış dolu: en fazla { $most } oyuncu alıyor. Başka bir kanalda /race ile yenisini başlat.
refuse-race-erased = Verilerini silmeden önce bu yarışa katılmıştın, o yüzden yeniden katılamazsın. Bir sonrakinde oynayabilirsin.
refuse-race-not-yours-to-end = Yarışı yalnızca başlatan kişi ya da bir moderatör erken bitirebilir.
refuse-race-not-yours-to-see = Herkesin sonuçlarını yalnızca yarışı başlatan kişi ya da Sunucuyu Yönet izni olan bir üye alabilir. Sıralamayı skor tablosunda görebilirsin.
refuse-review-during-race = <#{ $channel }> kanalındaki bir yarış bu paketi kullanıyor; inceleme bazı kelimelerini ele verir. Sen o yarışı tamamlayınca ya da yarış bitince tekrar dene.
refuse-challenge-length = 3–15 harfli bir kelime seç. Adam Asmaca'da en çok 40 karakterlik bir ifade de olur.
refuse-challenge-alphabet = Oynatabildiğim hiçbir alfabede bu kelimenin bütün harfleri yok. Tek bir alfabe kullan; Hintçe ya da Korece gibi hece yazıları olmaz.
refuse-clue-length = İpucunun uzunluğu 0 ile { $most } arasında olmalı.
refuse-clue-holds-word = İpucu kelimeyi ele veriyor. Başka türlü yaz ya da boş bırak.
refuse-erased-board = Verilerini silmeden önce bugünün kelimesini oynamıştın. Yenisi gece yarısı geliyor.
refuse-mode-is-fixed = Zor mod yalnızca ilk tahmininden önce açılıp kapatılabilir. /daily ile devam et, yarın yeniden seçersin.
refuse-nothing-to-share = Paylaşabileceğin bitmiş bir günlük tahtan yok. Bugünün kelimesini /daily ile oyna.
refuse-nothing-to-review = Burada incelenecek bitmiş bir oyunun yok. Bir oyun bitir, sonra /coach komutunu dene.
refuse-not-manager = Bunun için Sunucuyu Yönet izni gerekiyor. İzni olan birinden yardım iste.
refuse-only-language = Direkt mesajda yalnızca `language` ayarlanabilir.
refuse-not-moderator = Bunun için Mesajları Yönet izni gerekiyor. İzni olan birinden yardım iste.
refuse-may-not-block = Engel tüm sunucuda geçerli olduğu için Üyelere Zaman Aşımı Uygula, Üyeleri At, Üyeleri Yasakla ya da Sunucuyu Yönet izni gerekiyor. Bunlardan birine sahip olan birinden yardım iste.
refuse-own-block = Sunucuyu Yönet izni olmadan kendi engelini kaldıramazsın. Başka bir moderatörden yardım iste.
refuse-nothing-to-cancel = Bu kanalda açık oyun yok. Bu komutu oyunun olduğu yerde kullan. Bir yarışı durdurmak için skor tablosundaki **Bitir** düğmesine bas.
refuse-cooldown-range = Bekleme süresi { $least } ile { $most } arasında olmalı.
refuse-unknown-zone = Böyle bir saat dilimi bilmiyorum. Ülkeni ya da yakındaki büyük bir şehri yazıp listeden seç.
refuse-cannot-post = O kanala mesaj gönderemiyorum: { $problem }. Hiçbir şey değişmedi.
refuse-daily-phrases = O pakette yalnızca çok kelimeli ifadeler var; günün kelimesi ise tek kelime olmalı. Hiçbir şey değişmedi.
refuse-cannot-give = O rolü şampiyona veremiyorum. { $problem } Hiçbir şey değişmedi.
refuse-not-yours-to-give = Yalnızca senin de verebileceğin bir rolü seçebilirsin; bunun için Rolleri Yönet iznin ve daha üstte bir rolün olmalı. Daha alttaki bir rolü seç ya da sunucu sahibinden yardım iste. Hiçbir şey değişmedi.
refuse-ping-everyone = Herkesi birden etiketlemem. Haber almak isteyenler için bir rol seç. Hiçbir şey değişmedi.
refuse-missing-permissions = Burada oyun başlatmak için şu izinlere ihtiyacım var: { $permissions }. Kanalı Düzenle → İzinler bölümünde (alt başlıksa bağlı olduğu kanalda) rolüme izin ver, sonra tekrar dene.
refuse-autoplay-minutes = Oyunlar arasındaki süre { $least } ile { $most } dakika arasında olmalı.
refuse-autoplay-stopped = Otomatik oyun burada başlatılamadı: { $problem }.
refuse-autoplay-not-running = Otomatik oyun bu kanalda açık değil. Nerelerde açık olduğunu /settings show gösterir.
refuse-pack-name = Paket adı en çok 32 karakter olabilir; harf, rakam ve kısa çizgiden oluşmalı, uygunsuz bir şey içermemeli.
refuse-pack-name-taken = Tüm sunuculara açık bir paket bu adı kullanıyor. Başka bir ad seç.
refuse-too-many-packs = Bir sunucuda en fazla { $most } paket olabilir. Önce birini kaldır ya da aynı adı kullanarak birini değiştir.
refuse-server-packs-full = Bununla sunucunun paketleri { $most } MiB sınırını aşar. /packs remove ile birini kaldır ya da daha kısa bir liste dene. Hiçbir şey değişmedi.
refuse-bot-packs-full = Buna yerim yok: tüm sunucularımın paketleri { $most } MiB alanı paylaşıyor. /packs remove ile birini kaldır, daha kısa bir liste dene ya da botu işleten kişiye haber ver. Hiçbir şey değişmedi.
refuse-download = Dosyayı Discord'dan alamadım. Hiçbir şey değişmedi; dosyayı yeniden ekle.
refuse-file = { $cause } Hiçbir şey değişmedi.
refuse-not-own-pack = Bu, sunucunun kendi paketlerinden biri değil; onları /packs list ile görebilirsin.
refuse-unknown = Bot bu komutu ya da düğmeyi tanımıyor; az önce güncellenmiş olabilir. Tekrar dene ya da /help yaz.

## When an answer is late

answer-busy = Bot şu an meşgul. Hiçbir şey kaybolmadı; birazdan tekrar dene.
answer-failed = Bot tarafında bir şeyler ters gitti. /board ile duruma bak, sonra tekrar dene.
answer-form-too-late = Açılması çok uzun sürdü. Lütfen tekrar dene.
answer-kept-private = Bunu yalnızca sen görüyorsun, çünkü bu sunucuda her üyenin gönderileri arasında bekleme süresi var. <t:{ $until }:R> paylaşabilirsin.
answer-was-lost = Önceki hamlene verdiğim yanıt kaybolmuş, işte burada:
answer-done = Tamamdır.
answer-blocked = İşlem tamam ama sunucudaki AutoMod yanıtımı engelledi.

## The terminal

terminal-word-game-prompt = Bir tahmin, /board ya da /giveup yaz.
terminal-hangman-prompt = Bir tahmin, /solve KELİME, /board ya da /giveup yaz.
terminal-won = { $guesses } tahminde kazandın!
terminal-lost = Kaybettin.
terminal-given-up = Pes ettin.
terminal-word-defined = Cevap { $word }: { $definition }.
terminal-input-ended = Girdi, oyun bitmeden sona erdi.
terminal-hint-not-letters = Kelime de tahmin de yalnızca harflerden oluşmalı.
terminal-hint-lengths = Kelime { $expected } harfli, tahmin ise { $got } harfli.
terminal-guess-refused = { $number }. tahmin: { $cause }
terminal-file-refused = { $path } kullanılamıyor: { $cause }
terminal-all-hangman = --all yalnızca klasik (classic) ya da sayılı (counted) kurallarla oynar.
terminal-all-no-answers = { $length } harfli cevap yok.
terminal-all-title = { $answers } cevap, { $rules } kurallar, ilk tahmin { $opener }
terminal-all-title-hard = { $answers } cevap, { $rules } kurallar, zor mod, ilk tahmin { $opener }
terminal-all-games = { $guesses } tahminde: { $games }
terminal-all-total = toplam { $total } tahmin, ortalama { $average }

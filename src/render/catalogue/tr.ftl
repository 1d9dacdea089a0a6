### Every sentence that a player reads, in Turkish. Translated by a model; en.ftl has the notes.

## Names

rules-classic = klasik
rules-counted = sınırlı hak
difficulty-easy = kolay
difficulty-medium = orta
difficulty-hard = zor
board-style-picture = resim
board-style-text = metin
category-daily = Günün kelimesi
category-classic = Klasik
category-counted = Sınırlı hak
category-hangman = Adam Asmaca
category-two-boards = İki tahta
category-four-boards = Dört tahta
period-today = bugün
period-week = bu hafta
period-last-week = geçen hafta
period-month = bu ay
period-all = tüm zamanlar
ranking-points = puan
ranking-average = günün kelimesinde ortalama tahmin sayısı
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

command-hiddenword = Kelime oyunu başlat
command-hiddenword-rules = Serbest harfler mi, altı hakla gerçek kelimeler mi
command-hiddenword-length = Kaç harf olsun (varsayılan: 5)
command-hiddenword-tries = Kaç tahmin hakkın olsun
command-hangman = Adam Asmaca başlat
command-hangman-difficulty = kolay: 5 harfli, basit. orta: 7 harfli. zor: 9 harfli, çetin, üstelik bir can eksik
command-challenge = Bir kelime tut, diğerleri bulsun
command-challenge-game = Hangi oyunu oynasınlar
command-challenge-tries = Kaç hakları, Adam Asmaca'da ise kaç canları olsun
command-guess = Tahmin et
command-guess-word = Bir kelime; Adam Asmaca'da tek harf
command-solve = Adam Asmaca'da kelimenin tamamını dene (yanlışsa bir can gider)
command-solve-word = Kelime ya da ifade
command-board = Oyunu yeniden göster
command-giveup = Oyunu bitir, kelimeyi gör
command-daily = Günün kelimesini oyna. Diğerleri skorunu ve renklerini görür, harflerini asla görmez
command-daily-word = Tahminin
command-daily-hard = Her tahmin ipuçlarına uymalı (başlamadan seç)
command-race = Arkadaşlarınla yarış: kelimeler aynı, tahtalar ayrı
command-race-words = Kaç kelime olsun; birden çok tahta varsa kaç tur (varsayılan: 1)
command-race-minutes = Kaç dakika sürsün (varsayılan: 5; bir gün 1440, bir hafta 10080)
command-stats = Galibiyetlere, serilere ve puanlara bak
command-stats-player = Kimin istatistikleri (varsayılan: seninkiler)
command-leaderboard = Bak bakalım zirvede kim var
command-leaderboard-period = Hangi dönem (varsayılan: bu hafta)
command-leaderboard-page = Hangi sayfa (varsayılan: ilk on)
command-leaderboard-by = Puan (varsayılan) ya da günün kelimesinde tahmin ortalaması (dönem seçmezsen tüm zamanlar)
command-coach = Son oyun için yalnızca senin göreceğin öneriler al
command-coach-game = Hangi oyun (varsayılan: sonuncusu)
command-privacy = Verilerini al ya da sil
command-privacy-export = Hakkında bildiğim her şeyi dosya olarak al
command-privacy-delete = Verilerini sil
command-settings = Beni dilediğin gibi ayarla
command-settings-show = Ayarları gör, dokunarak değiştir
command-settings-set = Ayarları yazarak değiştir
command-settings-set-clear = Bir ayarı varsayılana döndür
command-autoplay = Burada oyunları kendim başlatayım
command-autoplay-start = Burada hemen bir oyun başlat; oynayan oldukça devamı gelsin
command-autoplay-start-every = Oyunlar arası kaç dakika olsun (varsayılan: 60; art arda için 0)
command-autoplay-start-ping = Yeni oyunlarda etiketlenecek rol; saatte en fazla bir kez
command-autoplay-stop = Buradaki otomatik oyunları durdur
command-packs = Bu sunucunun kelime listeleri
command-packs-add = Kendi kelime listeni ekle ya da var olanı değiştir
command-packs-add-name = Adı ne olsun
command-packs-add-file = Tablo, CSV ya da metin dosyası (listeni yapıştıracaksan boş bırak)
command-packs-add-guesses = Tahmin olarak kabul edilecek ek kelimeler (varsayılan: her harf dizisi)
command-packs-add-language = Alfabeyi ve aksanları belirler (varsayılan: ben bulurum)
command-packs-list = Burada oynayabileceğin paketlere bak
command-packs-show = Bir pakete göz at, onu düzenle ya da indir
command-packs-remove = Sunucunun paketlerinden birini kaldır
option-which-pack = Hangisi
command-moderate = Kötüye kullanıma müdahale et ya da sıralamayı sıfırla
command-moderate-cancel = Bu kanaldaki oyunu, kelimesini göstermeden kaldır
command-moderate-block = Bir üyenin oynamasını ve benim üzerimden paylaşım yapmasını engelle
command-moderate-unblock = Engellenen bir üye yeniden oynayabilsin
command-moderate-player = Hangi üye
command-moderate-reset = Bir üyenin derecesini sıfırla ya da herkes için yeni sezon başlat
command-moderate-reset-player = Kimin derecesi (varsayılan: herkesinki)
command-help = Nasıl oynanır
option-game = Hangi oyun
option-hard = Her tahmin ipuçlarına uymalı
option-pack = Bir tema ya da kelime listesi
option-evil = Kelime senden kaçıp durur ama ipuçları asla yalan söylemez
option-boards = Aynı anda kaç kelime aransın, her biri ayrı tahtada (varsayılan: 1)
option-category = Yalnızca bu oyun
choice-classic = Klasik: serbest harfler, sınırsız hak
choice-counted = Sınırlı hak: gerçek kelimeler, altı hak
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
button-accept-word = Bu kelimeyi kabul et
button-play-word = Şimdi dene
button-send-anyway = Yine de gönder
button-change-guess = Değiştir
button-send-to-daily = Günün kelimesine
button-send-to-race = Yarışa
button-send-to-practice = Alıştırmaya
button-send-to-channel = Bu kanala
button-how-to-play = Nasıl oynanır
button-clue = Tüyo
button-give-up = Pes et
button-confirm-give-up = Evet, pes ediyorum
button-share = Paylaş
button-remind-me = Bana hatırlat
button-stop-reminding = Hatırlatmayı kapat
button-todays-scores = Bugünün skorları
button-review = İncele
button-review-daily = Günün kelimesini incele
button-share-score = Notu paylaş
button-play-again = Tekrar oyna
button-new-challenge = Yeni meydan okuma
button-easy = Kolay
button-medium = Orta
button-hard = Zor
button-earlier-guesses = Önceki tahminler
button-later-guesses = Sonraki tahminler
button-play-pack = Bununla oyna
button-play-pack-as-hangman = Bununla Adam Asmaca oyna
button-swap-pack = Kelimeyle tüyoyu takas et
button-skipped-lines = Atlanan satırları gör
button-show-pack = Paketin tamamını gör
button-edit-pack = Düzenle
button-download-pack = İndir
button-practise = Alıştırma yap
button-confirm-delete = Evet, verilerimi sil
button-previous-page = Önceki
button-next-page = Sonraki
button-last-week = Geçen haftanın sıralaması
button-block = Engelle
button-confirm-reset = Evet, derecesini sıfırla
button-confirm-season = Evet, yeni sezon başlat
button-hard-mode = Zor modu aç
button-normal-mode = Zor modu kapat
button-play-race = Oyna
button-end-race = Bitir
button-race-results = Sonuçlar
button-rematch = Rövanş
button-switch-language = Türkçe oyna
button-set-up = Kurulum
button-settings = Ayarlar
button-points = Puanlar
button-commands = Komutlar
button-use-channel = Bu kanalı kullan
button-undo = Geri al
button-create-role = Rol oluştur
button-turn-off = Kapat
button-use-default = Varsayılanı kullan
button-back = Geri
menu-language = Bir dil seç…
menu-settings = Başka bir şeyi değiştir…
menu-remove-word = Bir kelimeyi kaldır…
menu-choose = Seç…
menu-channel = Bir kanal seç…
menu-role = Bir rol seç…
menu-start-autoplay = Oyunlar şurada başlasın…
menu-stop-autoplay = Oyunlar şurada dursun…
menu-autoplay-every = Bu kanalda ne sıklıkla…
menu-zones = Bir saat dilimi seç…
menu-race-words = Bir kelimeyi koçla incele…
menu-pack-language = Dil yanlış mı? Doğrusunu seç…
choice-other-language = Başka bir dil
menu-letters = Bir harf seç: { $first }–{ $last }

## The menu of things to play

menu-play = Diğer oyunlar…
play-classic = Serbest harfler
play-classic-about = İstediğini yaz, istediğin kadar dene
play-counted = Altı hak
play-counted-about = Yalnızca gerçek kelimeler
play-hard = Altı hak, zor mod
play-hard-about = Her tahmin ipuçlarına uymalı
play-long = Daha uzun bir kelime
play-long-about = Yedi harf, altı hak
play-two-boards = Aynı anda iki kelime
play-two-boards-about = Yedi hak, her tahmin iki tahtada da oynanır
play-four-boards = Aynı anda dört kelime
play-four-boards-about = Dokuz hak, her tahmin dört tahtada da oynanır
play-hangman = Adam Asmaca
play-hangman-about = Harf harf tahmin et
play-daily = Günün kelimesi
play-daily-about = Her gün bir kelime, kendi tahtanda
play-race = Yarış
play-race-about = Tek kelime, beş dakika, herkese ayrı tahta
play-evil = Sinsi kelime
play-evil-about = Senden kaçmak için değişip durur
play-evil-hangman = Sinsi Adam Asmaca
play-evil-hangman-about = Harflerinden kaçar, o yüzden fazladan canın var
play-challenge = Kanala meydan oku
play-challenge-about = Kelimeyi sen tut
play-challenge-hangman = Adam Asmaca'da meydan oku
play-challenge-hangman-about = Bir kelime ya da ifade tut
play-packs = Tüm kelime listeleri
play-packs-about = Bir tema, dil ya da özel liste seç
menu-packs = Hangi kelimelerle oynayalım?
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
form-challenge-clue = Tüyo (isteğe bağlı)
form-pack-list = Her satıra bir kelime ya da kelime = tüyo
example-pack-list = yunus = yüzer ve balık yer
    leylek = uzun bacaklı bir kuş
form-zone = Şehrin ya da ülken
form-zone-example = İstanbul, Almanya, UTC+3

## Around a board

title-hiddenword = HiddenWord
title-hangman = Adam Asmaca
title-daily = Günün kelimesi · { $date }
title-race-word = { $words ->
        [1] Yarış
       *[other] Yarış · kelime { $number }/{ $words }
    }
title-race-round = { $rounds ->
        [1] Yarış
       *[other] Yarış · tur { $number }/{ $rounds }
    }
title-boards = { $count } tahta
title-practice = Alıştırma
title-hard = zor mod
title-evil = sinsi
word-length = { $count } harf
legend = Harf: yeri doğru · `+` kelimede var · `*` yok
legend-shapes = 🟦 yeri doğru · 🟠 `+` kelimede var · `*` yok
legend-hangman = Her ıskada bir can gider.
rule-classic = Harfin kendisini görüyorsan yeri doğru; `+` kelimede bir yerde var, `*` ise yok demek. Tekrarlanan harf her seferinde işaretlenir.
rule-counted = Harfin kendisini görüyorsan yeri doğru; `+` yeri başka, `*` ise kelimede yok demek. Tekrarlanan harf, kelimede kaç tane varsa o kadar işaretlenir.
rule-shapes = Resimde kare 🟦 yeri doğru demek, daire 🟠 `+` demek; şekil yoksa `*`.
rule-hangman = Harf harf tahmin et. Her ıskada bir can gider, yanlış kelimede de öyle.
note-evil = 😈 Yakalanmamak için kelimeyi değiştirip duruyorum ama ipuçlarım asla yalan söylemez.
note-hard = Zor mod: Yeri doğru olan harfleri yerinde bırak, bulduğun her harfi yine kullan.
note-any-letters = Bu oyunda istediğin harfleri yazabilirsin.
note-boards = Bulunacak { $count } kelime var, her tahmin hepsinde birden oynanır.
board-pack = Paket: { $name }
pack-theme = Tema: { $name }
theme-animals = hayvanlar
theme-food = yemek
theme-home = ev
theme-music = müzik
theme-nature = doğa
theme-science = bilim
theme-sports = spor
theme-travel = seyahat
board-clue = Tüyo: { $clue }
board-solved = ✅ **{ $word }**, { $player } buldu
clue-asked = 💡 { $player } tüyo istedi: { $clue }
clue-letter = { $position }. harf { $letter }
clue-cost = **Tüyo** herkesin işine yarar ama senin bu oyundaki puanını yarıya indirir.
board-challenger = { $player } meydan okuyor
board-replaced-expired = Son oyun yarım kaldı. Cevap: { $word }.
tries-left = { $count } hak kaldı
lives-left = { $count } can kaldı
move-guess = { $player }, **{ $guess }** dedi: { $hint }
move-hit = { $player }, **{ $guess }** dedi, isabet: { $mask }
move-miss = { $player }, **{ $guess }** dedi, ıska: { $mask }
ask-give-up = Pes edip cevabı görmek ister misin? Oyun herkes için biter.
ask-give-up-alone = Pes edip cevabı görmek ister misin?
ask-daily-or-channel = **{ $guess }** günün kelimesi için mi, bu kanal için mi? Kanalda herkes görür.
ask-daily-or-game = **{ $guess }** günün kelimesi için mi, diğer oyun için mi?
ask-daily = Bu kanalda oyun yok ama günün kelimesini daha bitirmedin. **{ $guess }** tahminini orada oynayalım mı?
ask-race-or-channel = **{ $guess }** yarışın için mi, bu kanal için mi? Kanalda herkes görür.
ask-race = Bu kanaldaki oyun az önce bitti ama yarışın sürüyor. **{ $guess }** tahminini orada oynayalım mı?
ask-race-or-daily = **{ $guess }** yarışın için mi, günün kelimesi için mi?
ask-which-board = **{ $guess }** tahminini nerede oynayalım?
ask-give-up-race-word = Bu turda pes ediyor musun? Bulamadığın her kelime çözülmemiş sayılır, geri de dönemezsin.
cheer-fluke = 🍀 Yok artık! Bu ne şans!
cheer-quick = ⚡ Tereyağından kıl çeker gibi!
cheer-last-chance = 😅 Oh be, ucu ucuna!
cheer-long = 💪 Çetin ceviz çıktı!
cheer-first = 🎉 Helal olsun!
cheer-second = 🎯 Tam on ikiden!
cheer-third = 🙌 İşte bu!
ending-won = { $player }, kelimeyi { $guesses ->
        [1] daha ilk tahminde
       *[other] { $guesses } tahminde
    } buldu.
ending-won-boards = { $boards ->
        [2] İki kelime de
       *[other] { $boards } kelimenin hepsi
    } { $guesses } tahminde bulundu.
ending-near-miss = Kıl payı kaçtı!
ending-out-of-tries = Haklar bitti! Zor kelimeydi doğrusu.
ending-out-of-lives = Canlar tükendi! Kolay lokma değildi.
ending-given-up = { $player } bu kelimede pes etti.
ending-expired = Bu oyunda süre doldu.
ending-word = Cevap: { $word }.
ending-words = Cevaplar: { $words }.
ending-look-up = Vikisözlük'te { $word }
ending-points = Puanlar: { $credits }
ending-points-unranked = Puanlar (eğlencesine): { $credits }
ending-limit = { $players } bugünkü { $most } puanlık sıralama sınırına { $count ->
        [one] ulaştı
       *[other] ulaştılar
    }. Günün kelimesi hâlâ sayılıyor!
ending-setter = Bu kelimeyi { $player } tutmuştu.
ending-cancelled = Bir moderatör bu oyunu iptal etti.

## Labels in a text board

text-board-left = Kalan
text-board-found = Var
text-board-missed = Yok
text-board-wrong-word = Yanlış

## Words drawn in pictures

picture-won = { $guesses } tahminde çözüldü!
picture-out-of-tries = Hak kalmadı
picture-out-of-lives = Can kalmadı
picture-given-up = Pes edildi
picture-expired = Süre doldu
picture-next-guess = { $number }. tahmin
picture-guesses-shown = Tahminler: { $first }-{ $last }
picture-missed = Iskalar
picture-played = oyun
picture-solved = çözüldü
picture-wins = galibiyet
picture-streak = seri
picture-best-streak = rekor
picture-points = puan
picture-guesses-needed = kaç tahminde çözüldü
picture-none-solved = İlk çözüm yolda!
picture-race = { $words ->
        [1] Yarış
       *[other] Yarış · { $words } kelime
    }
picture-race-over = Yarış sonucu
picture-no-racers = İlk oynayan sen ol!
picture-other-racers = Diğer { $count } kişi, çözüm sayısına göre
picture-other-boards = ve { $count } kişi daha
picture-racer = Oyuncu

## A board's picture

alt-solved = Çözüldü. Cevap: { $word }.
alt-not-solved = Çözülemedi. Cevap: { $word }.
alt-progress = Şu ana kadar kelime: { $known }.
alt-untried = Kalan harfler: { $letters }.
alt-board = { $number }. tahta.
alt-board-solved = { $number }. tahta: { $word }, { $name } buldu.
alt-letters-elsewhere = Başka yerde olanlar: { $letters }.
alt-letters-absent = Olmayanlar: { $letters }.
alt-blank = bilinmiyor
alt-space = boşluk
alt-missed = Iskalar: { $letters }.
alt-figure = Çöp adamın { $all } parçasından { $parts } tanesi çizildi.
alt-guess = { $number }. tahmin, { $guess }: { $marks }.
alt-in-place = { $letter } doğru yerde
alt-elsewhere = { $letter } başka yerde
alt-absent = { $letter } yok
alt-right = doğru
alt-miss = ıska
alt-hit = isabet, { $count ->
        [1] konum
       *[other] konumlar
    } { $positions }
alt-letter-at = { $position }. sıradaki { $letter }
alt-racer = { $place }. sıra, { $name }: { $words } kelimeden { $solved } tanesini çözdü.
alt-racer-marks = Son tahmin: { $in_place } harf doğru yerde, { $elsewhere } harf başka yerde.
alt-card-solved = { $name }: { $guesses } tahminde çözdü. Her tahminde doğru yerdeki harf sayısı: { $counts }.
alt-card-missed = { $name }: çözemedi. Her tahminde doğru yerdeki harf sayısı: { $counts }.

## The daily word

daily-streak = 🔥 Üst üste { $days } gün! Rekorun { $best }.
daily-no-streak = Sıradakini çöz, seri başlasın.
daily-next = Yeni kelime { $when } geliyor.
daily-next-is-out = Yeni kelime çıktı bile: /daily
daily-who-sees = Bu sunucudaki herkes adını, skorunu ve renklerini görebilir ama harflerini asla göremez.
daily-first = İlk bitiren sensin!
daily-place = Şimdilik { $players } kişi arasında **{ $place }.** sıradasın:
milestone-week = 🎉 7 günlük seri!
milestone-month = 🌟 30 günlük seri!
milestone-hundred = 💯 100 günlük seri!
milestone-year = 🏆 365 günlük seri, dile kolay, tam bir yıl!
freeze-earned = Üst üste yedi gün çözdün ve seri dondurma hakkı kazandın! Bir gün kaçırırsan serini kurtarır.
freeze-used = { $count ->
        [1] Kaçırdığın günü seri dondurma telafi etti.
       *[other] Kaçırdığın { $count } günü seri dondurma telafi etti.
    }
freeze-ran-out = { $count ->
        [1] Seri dondurma, kaçırdığın bir günü telafi etti ama sonra serin bozuldu.
       *[other] Seri dondurma, kaçırdığın { $count } günü telafi etti ama sonra serin bozuldu.
    }
freezes-left = { $count ->
        [0] Seri dondurma hakkın kalmadı.
       *[other] { $count } seri dondurma hakkın var.
    }
nudge-on = 🔔 Günün kelimesini bitirmediysen akşam seni { $channel } kanalında etiketlerim. { $days } gün uğramazsan hatırlatmayı bırakırım.
nudge-off = 🔕 Tamamdır, artık hatırlatmayacağım.
nudge = ⏰ Günün kelimesi hâlâ seni bekliyor! { $players }
card-no-streak = Kelimeyi bulun, sunucunun serisi başlasın!
card-empty = Gösterecek skor yok.
card-blocked = AutoMod bugünün skorlarını engelledi ama yine de oynayabilirsin.
recap-title = **{ $date } için günün kelimesi:** { $word } · { $players } oyuncu
recap-streak = 🔥 Sunucunun serisi { $days } gün oldu! Rekor { $best }.
recap-no-streak = Bu kelime hepimizi yendi. Bugünkünü bulun, seri başlasın!
recap-best = 👑 Günün en iyisi: { $score } { $players }
recap-notice = Günün kelimesini bitirenlerin skorlarını anında, cevabı gece yarısından sonra, haftanın ilk üçünü de pazartesileri burada paylaşacağım.
reminder = { $role } { $date } için taptaze bir kelime! Bakalım ilk kim bulacak?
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
        [one] **Oyna** düğmesine dokun, sana özel tahtan açılsın. En az tahminde bulan kazanır; eşitlikte en hızlısı. Süre, sen oyuna girince başlar.
       *[other] **Oyna** düğmesine dokun, sana özel tahtan açılsın. En çok kelime bulan kazanır; eşitlikte bunları en az tahminde bulan, sonra en hızlısı. Süre, sen oyuna girince başlar.
    }
race-notice = Yarışı başlatan { $starter } ve yöneticiler her kelimedeki sonucunu, tahmin sayını ve süreni dosya olarak indirebilir.
race-notice-no-starter = Yöneticiler her kelimedeki sonucunu, tahmin sayını ve süreni dosya olarak indirebilir.
race-guesses = { $count } tahmin
race-others = …ve { $count } kişi daha
race-moved = Skor tablosu aşağıya taşındı.
race-won = 🏆 { $player } kazandı!
race-tied = 🏆 Berabere!
race-nobody-solved = Bu turu kelimeler kazandı!
race-nobody-played = Bu sefer katılan çıkmadı.
race-words = { $count ->
        [one] Cevap: { $words }.
       *[other] Cevaplar: { $words }
    }
race-blocked = AutoMod bu yarışın skor tablosunu engelledi ama düğmeler çalışıyor.
race-cannot-post = ⚠️ Bana burada Kanalı Görüntüle ve Mesaj Gönder izinleri lazım; yoksa skor tablosu donabilir, sonucu da paylaşamam. Düğmeler yine de çalışır.
race-already-open = Burada zaten bir yarış var. Sen de katıl ya da bitince yenisini başlat.
race-ended = Yarış bitti! Sonucu birazdan paylaşırım.
race-board-ends = { $when } bitiyor. Tahtanı mı kaybettin? **Oyna** düğmesi geri getirir.
board-out-of-date = O tahta eskide kalmış, o yüzden hamleni oynamadım. Son durumun şöyle:
race-finished = 🏁 Hepsi bitti: **{ $score }**. Diğerleri ne durumda, skor tablosuna bir bak.
race-own-place = { $players } kişi arasında **{ $place }. sıradasın**: { $score }
race-not-joined = O yarışta oynamadığın için inceleyecek bir şey yok.
race-practise-later = Yarış bitince buraya dön, çözemediğin kelimelerle alıştırma yapalım.
practice-finished = 💪 Çözemediğin kelimeler bu kadardı. Bir tur daha atalım mı?
race-results = İşte kelime kelime herkesin sonucu:
race-results-so-far = İşte herkesin son durumu. Yarış bitene kadar kelimelerin yeri boş kalır.
race-most-missed = En çok kaçırılanlar: { $words }
race-results-alt = Yarışın sonuçları, tablo olarak
file-not-attached = Dosyayı ekleyemedim. Bir yöneticiye söyle, burada dosya eklememe izin versin.

## The spreadsheet

column-player = Oyuncu
column-discord-id = Discord ID
column-place = Sıra
column-word-number = Kelime no
column-word = Kelime
column-clue = Tüyo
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
stats-no-games = { $player } burada henüz oyun bitirmedi. Bir el oynayalım mı?
stats-not-that-game = { $player } o oyunu burada henüz bitirmedi.
stats-rivalry = ⚔️ Günün kelimesinde { $player }, { $rival } karşısında: { $won } galibiyet · { $drawn } beraberlik · { $lost } mağlubiyet
stats-figures = **{ $game }**: { $played } oyun · %{ $rate } çözüldü · { $wins } · seri { $streak } (rekor { $best }) · { $points }
stats-chart-title = { $game }: kaç tahminde çözüldü
stats-alt = { $game }, tahmin sayısına göre çözülen oyunlar: { $bars }.
stats-alt-bar = { $guesses } tahminde { $games } kez
leaderboard-title = **Sıralama · { $game } · { $period }**
leaderboard-all-games = Tüm oyunlar
leaderboard-you = { $line } ← sen
page-number = Sayfa { $page }/{ $pages }
leaderboard-not-ranked = { $player } henüz sıralamada yok. Çabucak puan toplamak için /daily birebir!
leaderboard-not-on-it = { $player } henüz sıralamada yok. /daily ile şansını dene!
leaderboard-by-average = Günün kelimesi, tahmin ortalamasına göre
leaderboard-average = { $whole },{ $hundredths } ({ $games } oyunda)
leaderboard-average-rules = Çözülemeyen kelime { $cost } tahmin sayılır. Sıralamaya girmek için en az { $least } oyun lazım.

## The coach

review-score = Koçun notu: { $score }/100
review-title = İnceleme: { $word } · { $game }
review-shared-won = { $game } · { $guesses } tahminde çözüldü · { $player } paylaştı
review-shared-lost = { $game } · çözülemedi · { $player } paylaştı
review-hit = isabet
review-miss = ıska
review-solved = { $before ->
        [1] Buldun! Geriye bir tek o kalmıştı.
       *[other] Buldun, hem de daha { $before } olası kelime varken!
    }
review-solved-unlisted = Buldun!
review-not-narrowed = { $count ->
        [0] O noktada bende kelime kalmamıştı.
        [1] Zaten tek kelimeye indirmiştin.
       *[other] Bu tahmin çemberi daraltmadı: hâlâ { $count } kelime var.
    }
review-could-have-won = Bütün ipuçlarına uyuyordu, yani cevap bu da olabilirdi.
review-narrowed = Olası kelimeler: { $before } → { $after }.
review-narrowed-to-few = Olası kelimeler: { $before } → { $after }: { $words }
review-excellent = Harika seçim!
review-good = İyi düşünmüşsün.
review-fair = Fena değil.
review-weak = Daha güçlü seçenekler de vardı.
review-wasted = Bundan pek bilgi çıkacak gibi değildi.
review-gamble = Risk aldın, tuttu!
review-very-lucky = İpucunda da şansın pek yaver gitti!
review-lucky = İpucunda şans yüzüne güldü.
review-unlucky = İpucunda şansın tutmadı.
review-defined = { $word } ({ $definition })
review-advice = Ben olsam { $word } derdim.
review-advice-evil = { $most ->
        [0] { $word } oyunu kazandırırdı.
       *[other] { $word } geriye en fazla { $most } kelime bırakırdı.
    }
review-best-letter = Ben de tam bunu seçerdim!
review-better-letter = { $letter } daha garantiydi: { $before ->
        [1] o kelimede
       *[other] { $before } kelimeden { $most } tanesinde
    } var.
review-best-move = En iyi hamle: #{ $number }, { $guess }.
review-coach-guesses = Ben olsam şöyle oynardım: { $moves } ({ $count } tahmin).
review-coach-misses = Ben olsam şöyle oynardım: { $moves } ({ $count } ıska).
review-evil = O kelime benden de kaçardı, o yüzden hava atacak bir çözümüm yok.
review-unlisted = Bu kelimeyi ilk kez duyuyorum, o yüzden tahminlere not veremem. Sayılar yalnızca bildiğim kelimelere göre.
review-rare-words = Az bilinen ama daha da çok işe yarayan kelimeler: { $words }.
review-about-score = 100, her tahmin benim en iyi tahminim kadar iyiydi demek. Şans sayılmaz.
review-accepted = Ben olsam bu kelimeyi tutmazdım, o yüzden kabul ettiğim bütün kelimeleri saydım.
review-sampled = Liste kocaman, o yüzden bu notlar yaklaşık.
review-boards = Birden çok tahta olunca bulabildiğimin en iyisini öneriyorum; daha iyisi de olabilir.
review-too-long = Tam bir maratondu, her tahmine not veremedim.

## Help

help =
    { "**HiddenWord**" }: Ben bir kelime tutarım, sen /guess ile tahmin edersin. Her tahmine bir ipucu veririm:
    🟦 harf görünüyorsa yeri doğru
    🟠 `+` kelimede var ama yeri başka
    ➖ `*` kelimede yok
    Diyelim KALEM tuttum: KEMAN dersen ipucun `K+++*` olur. Hadi, bir düğmeye dokun da dene!
help-together = Kanaldaki herkes katılabilir.
help-set-up = Oyunlar ve günün sonuçları kendiliğinden gelsin mi? **Kurulum** düğmesine dokun.
help-points-brief = Harfleri bul, puanları topla; kelimeyi çözersen bonusu da kap.
help-points =
    - Çözülen oyunda, harfleri gerçek kelimelerle bulmak toplam { $discoveries } puan, kazandıran tahmin de { $solve } puan getirir.
    - En çok puan günün kelimesinde: { $daily } puan, artan her hak için { $spare } puan daha.
help-ranks =
    - Bir harfi ilk kim bulursa puanı onun olur.
    - /leaderboard günün kelimesini, üstüne de günde en fazla { $most } puanı sayar. Pazar gecesi zirvedeysen hafta senin!
    - Yarışlar, meydan okumalar, sinsi oyunlar ve { $least } kelimeden küçük paketler (temalar gibi) eğlencesine oynanır.
help-commands =
    - /hiddenword ya da /hangman oyun başlatır
    - /guess ile tahmin edersin, /solve ile Adam Asmaca'da kelimenin tamamını denersin
    - /board oyunu yeniden gösterir, /giveup bitirir
    - /daily ile günün kelimesini kendi tahtanda oynarsın
    - /coach son oyunun için öneriler verir
    - /stats istatistiklerini gösterir, /privacy onları dışa aktarır ya da siler
help-commands-server =
    - /race herkese aynı kelimeleri sorar
    - /challenge ile kelimeyi sen tutarsın
    - /leaderboard zirvede kimin olduğunu gösterir
help-commands-manager = - /settings, /autoplay, /packs ve /moderate yönetim işleri için
help-goal = Gizli kelimeyi bul!
help-classic = **Tahmin et** düğmesine dokun, her boşluk için istediğin bir harfi yaz.
help-counted = **Tahmin et** düğmesine dokun, boşluklara uyan gerçek bir kelime yaz.
help-hangman = Bir harf seç; kelimeyi bulduysan **Çöz** düğmesine dokun.
help-hangman-picture = Her ıskada çöp adama bir parça eklenir. Çizim bitmeden kelimeyi bul!
greeting =
    👋 Selam, ben HiddenWord! Ben bir kelime tutarım, siz birlikte bulursunuz. Bir el oynayalım mı?
    Yöneticiler: **Kurulum** düğmesine dokunun, oyunların ardı arkası kesilmesin.

## Privacy

privacy-export = İşte tüm sunuculardan, hakkında bildiğim her şey:
privacy-export-alt = Adların, oyunların, hamlelerin ve sonuçların
privacy-export-not-attached = Dosyayı buraya ekleyemedim. Direkt mesajda tekrar dene ya da beni çalıştıran kişiye sor.
privacy-ask-delete =
    Adını, ayar, istatistik, seri, puan, unvan ve özel oyunlarını tüm sunuculardan sileyim mi? **Bunu geri alamazsın.**
    -# Ortak oyunlardaki tahminlerin isimsiz kalır; moderatör engeli de kalkmaz. Verdiğim rolleri geri alırım. Kimse tekrar oynamasın diye günün kelimesini iki gün, yarışı ya da meydan okumayı bitene dek hatırlarım.
privacy-deleted = Tamamdır, verilerini sildim.

## Settings

setting-language = Dil
setting-language-about = Konuştuğum ve kelime tuttuğum dil
setting-autoplay = Otomatik oyunlar
setting-autoplay-about = Oynayan oldukça kendiliğimden oyun başlattığım yerler
setting-recap = Günün sonuçları
setting-recap-about = Herkesin günlük skorunu, hatırlatmaları ve haftanın ilk üçünü paylaştığım yer
setting-timezone = Saat dilimi
setting-timezone-about = Günün kelimesi bu saat dilimine göre gece yarısı değişir. Bir şehir yaz
setting-reminder = Günlük hatırlatma
setting-reminder-about = Günün kelimesi çıkınca etiketlenecek rol
setting-champion = Şampiyon rolü
setting-champion-about = Her haftanın birincisine geçen rol
setting-rules = Kurallar
setting-rules-about = Kelime oyununun varsayılan kuralları
setting-pack = Oyunların kelimeleri
setting-pack-about = Oyunların varsayılan kelime listesi
setting-daily = Günün kelimesi listesi
setting-daily-about = Günün kelimesini seçtiğim kelime listesi
setting-board = Tahtalar
setting-board-about = Tahtalar resim mi olsun, metin mi
setting-cooldown = Tahminler arası bekleme
setting-cooldown-about = Bir üye iki tahmin ya da iki paylaşım arasında kaç saniye beklesin (0: kapalı)
setting-family = Aile dostu
setting-family-about = Kaba tahmin, meydan okuma ve tüyoları geri çevir (nefret söylemi her zaman yasak)
setting-accepted = Kabul edilen kelimeler
setting-accepted-about = Sözlüğüme eklediğin kelimeler
accepted-word = Not ettim! Artık burada herkes { $word } kelimesini deneyebilir.
accepted-title = **Kabul edilen kelimeler** ({ $count }/{ $most })
accepted-how = Eklemek için kelimeyi bir oyunda dene. Bilmiyorsam **{ $button }** düğmesine dokun.
settings-title = **Ayarlar**
settings-line = **{ $name }:** { $value }
settings-on = açık
seconds = { $count } saniye
settings-zone = { $zone } · { $time } (günün kelimesi { $when } yenilenir)
settings-off = kapalı
settings-stopped = { $channel } ⚠️ durdu: { $problem }. Yeniden başlatmak için kanalı tekrar seç.
settings-channel-gone = { $channel } ⚠️ durdu: { $problem }.
settings-others = …ve { $count } tane daha.
settings-races = **Açık yarışlar**
settings-warning = { $value } ⚠️ { $problem }
settings-champion-retry = { $problem } Birkaç saatte bir ya da sen rolü tekrar seçince yine denerim.
settings-champion-unchecked = ⚠️ Gizli kanalları göremiyorum. Bir bakar mısın, hiçbirinde { $role } rolünün moderasyon yetkisi olmasın.
settings-needs-recap = Hatırlatmayı günün sonuçlarıyla birlikte paylaşıyorum, o yüzden onlar için de bir kanal seç.
settings-invitation = **Bu kanalı kullan** düğmesine dokun, oyunları ve günün sonuçlarını burada paylaşayım.
settings-saved = ✅ Kaydettim!
settings-channel-used = ✅ Her şey hazır! { $channel } kanalında oynayan oldukça oyun başlatacağım, günün kelimesini bitirenlerin skorlarını da anında paylaşacağım.
settings-recap-moved = Sonuçlar önceden { $channel } kanalına gidiyordu.
settings-zone-is-utc = Gece yarısı şimdilik UTC'ye göre. Kendi dilimin için **Saat dilimi** düğmesine dokun.
settings-pick-zone = Saat dilimin hangisi? Aşağıdaki ilk menüden seç.
settings-other-zones = Saat yanlış mı? Aşağıdaki ilk menüden başka bir dilim seç.
settings-how-to-undo = Vaz mı geçtin? **Geri al** düğmesine dokun ya da istediğini sonra /settings show ile kapat.
settings-undone = ✅ Geri aldım. Süren bir oyun varsa bitirebilirsiniz.
settings-champion-created = ✅ { $role } rolü her haftanın birincisine geçecek. Hiçbir izni yok, havası yeter.
settings-reminder-created = ✅ Günün kelimesi çıkınca { $role } rolünü etiketleyeceğim. Hiçbir izni yok, hatırlatma isteyen herkese verebilirsin.
settings-autoplay-options = Oyunu ya da kelime listesini değiştirmek veya bir rolü etiketlemek için o kanalda /autoplay start yaz.
role-name-champion = Kelime şampiyonu
role-name-reminder = Günün kelimesi
role-gone = O rol silinmiş. Başka bir tane seç.
role-automatic = O rol ya herkeste var ya da bir uygulamaya veya aboneliğe ait. /settings show yazarsan senin için bir tane oluşturabilirim.
role-has-powers = O rolün fazladan izinleri var, bunlar oyunla dağıtılmamalı. Sunucu Ayarları → Roller bölümünde izinleri temizle ya da /settings show yaz, ben bir rol oluşturayım.
role-has-channel-powers = O rolün bir kanalda moderasyon yetkisi var, bu yetki oyunla dağıtılmamalı. Rolü o kanalın izinlerinden çıkar ya da /settings show yaz, ben bir rol oluşturayım.
role-no-permission = Bana Rolleri Yönet izni lazım. Sunucu Ayarları → Roller bölümünde rolüm için aç ya da beni davet bağlantımla yeniden ekle.
role-too-high = O rol benimkinin altında değil. Sunucu Ayarları → Roller bölümünde rolümü onun üstüne sürükle.
role-two-factor = Bu sunucu iki aşamalı doğrulama istiyor; beni çalıştıran kişinin bunu bağlı olduğum hesapta açması gerek.
role-refused = Discord rolü devretmeme izin vermedi. Sunucu Ayarları → Roller bölümünde rolüm Rolleri Yönet iznine sahip olmalı ve o rolün üstünde durmalı.
role-too-many = Bu sunucu Discord'un rol sınırına gelmiş. Birini sil ya da var olanlardan seç.
role-not-mentionable = Sunucu Ayarları → Roller bölümünde herkesin o rolden bahsetmesine izin vermezsen etiketlediğimde kimseye bildirim gitmez.
stop-asked = bir yönetici kapattı
stop-pack-gone = paketi kaldırıldı
stop-no-words = paketinde artık o oyuna ve uzunluğa uygun kelime yok
post-channel-gone = kanal silinmiş
post-no-permission = bana orada Kanalı Görüntüle ve Mesaj Gönder (alt başlıksa Alt Başlıklarda Mesaj Gönder) izinleri lazım
post-thread-closed = alt başlık arşivlenmiş ya da kilitli
post-wrong-channel-kind = o tür kanallara mesaj gönderilemiyor
post-automod = AutoMod mesajlarımı engelliyor
post-refused = Discord mesajımı reddetti; kanal kilitlenmiş ya da mesaj AutoMod filtresine takılmış olabilir

## Choosing a language

language-offer = Türkçe oynayalım mı? Bu sunucuda kelimeleri, günün kelimesini ve söylediğim her şeyi Türkçe yaparım.
language-switched = Tamamdır, artık Türkçe! Günün kelimesi de Türkçeye geçiyor; bugünküne başlayan olduysa yarından itibaren. Seriler bozulmaz.
language-direct = Tamamdır, artık Türkçe! Günün kelimesi de Türkçeye geçiyor; bugünküne başladıysan yarından itibaren.

## Autoplay

autoplay-started = Otomatik oyunlar açık: { $schedule }
    Yenisini başlatmadan önce her oyunu birinin oynamasını beklerim. Kapatmak için /autoplay stop yaz.
autoplay-every = { $minutes ->
        [0] art arda oyunlar
        [60] saatte bir oyun
        [one] dakikada bir oyun
       *[other] { $minutes } dakikada bir oyun
    }
autoplay-pings = { $role } etiketlenir
autoplay-first-on-its-way = İlk oyun yolda. Gelmezse nedenini /settings show söyler.
autoplay-first-waiting = Şu an süren bir oyun var, benimki ondan sonra gelecek.
autoplay-stopped = Otomatik oyunlar kapalı. Süren bir oyun varsa bitirebilirsiniz.
autoplay-ping = { $role } Yeni oyun geldi!
autoplay-blocked = Yeni oyun geldi! AutoMod tahtasını engelledi ama yine de oynayabilirsiniz.

## Discord's names for permissions

permission-view-channel = Kanalı Görüntüle
permission-send-messages = Mesaj Gönder
permission-send-in-threads = Alt Başlıklarda Mesaj Gönder
permission-attach-files = Dosya Ekle

## Moderation

moderate-cancelled-challenge = İptal ettim. { $player }, { $word } kelimesini tutmuştu.
moderate-cancelled-drawn = İptal ettim. Oyunu { $player } başlatmıştı, ben de { $word } kelimesini tutmuştum.
moderate-cancelled-scheduled = İptal ettim. Oyun otomatik başlamıştı, ben de { $word } kelimesini tutmuştum.
moderate-taken-down = Son tahtayı kaldırdım, kimsenin istatistikleri değişmedi. Önceki mesajlar duruyor; silinmesi gereken var mı, bir bak.
moderate-not-taken-down = Kimsenin istatistikleri değişmedi ama **tahtayı kaldıramadım**, onu sen siler misin? Burada Kanalı Görüntüle iznim olmayabilir.
moderate-blocked = { $player } artık burada oynayamaz, benim üzerimden paylaşım yapamaz, sıralamada da görünmez. Açık bir oyunu varsa /moderate cancel bitirir; engeli de /moderate unblock kaldırır.
moderate-unblocked = { $player } yeniden oynayabilir, eski derecesi de geri geldi.
moderate-ask-reset = { $player } adlı üyenin puanlarını, galibiyetlerini ve haftalık unvanlarını buradaki tüm sıralamalardan sileyim mi? **Bunu geri alamazsın.** Kendi istatistikleri ve serileri kalır.
moderate-ask-season = Yeni sezon başlatıp buradaki tüm sıralamaları sıfırlayayım mı? **Bunu geri alamazsın.** Herkesin kendi istatistikleri ve serileri kalır.
moderate-reset = Tamamdır, { $player } sıfırdan başlıyor.
moderate-season = Yeni sezon! Zirve sahibini bekliyor.

## Packs

packs-list = **Bu sunucuya özel** ({ $count }/{ $most }): { $count ->
        [0] henüz yok; /packs add ile ekleyebilirsin
       *[other] { $own }
    }
    { "**Tüm sunucular için**" }: { $shared }
pack-removed = Paketi kaldırdım. Onunla süren bir oyun varsa bitirebilirsiniz.
pack-added = `{ $name }` hazır! İçinde { $entries } madde ve { $clues } tüyo var, dili `{ $language }`.
pack-any-letters = Tahmin dosyası yok, o yüzden her harf dizisini kabul edeceğim.
pack-examples = Bunlar doğru görünüyor mu?
pack-guesses = { $count ->
        [0] Sınırlı hak modunda tahminler paketin kendi kelimelerinden olmalı.
       *[other] Tahmin olarak { $count } kelime daha kabul edeceğim.
    }
pack-skipped = { $count } maddeyi atladım, çünkü { $reason }. Satır: { $lines }
pack-ranked = Bu paketin oyunları sıralamada sayılır.
pack-unranked = Bu paket eğlencesine oynanır: sıralama için en az { $least } kelime lazım.
pack-ask-reading = Bu listeyi birkaç şekilde okuyabiliyorum. Hangisi doğru görünüyor? Sen seçene kadar hiçbir şey kaydetmem.
pack-ask-sheet = Bu dosyada birkaç sayfa var. Kelimelerin hangisinde? Sen seçene kadar hiçbir şey kaydetmem.
pack-choice-without = Şu satır atlanır: { $line }
pack-page = `{ $name }` paketinde { $entries } madde var, dili `{ $language }`:
pack-download = İşte `{ $name }`. İstersen bir tablo programında değiştir, sonra /packs add ile geri yükle.
pack-download-alt = Paketin kelimeleri ve tüyoları, tablo olarak
skip-title = başlığa ya da yoruma benziyor
skip-header = sütun başlıklarını içeriyor
skip-no-word = içinde kelime yok
skip-duplicate = oyunda önceki bir maddeden farkı yok
skip-encoding = kayıp ya da bozuk harfler içeriyor (dosyayı UTF-8 olarak kaydet)
skip-markup = biçimlendirme, kod ya da fazladan simge içeriyor
skip-number = kelimenin yanında fazladan bir sayı var
skip-joined-signs = karelere ayıramadığım bir yazıyla yazılmış (Hintçe, Tayca gibi)
skip-short = 3 harften kısa
skip-long = 40 karakterden uzun
skip-foreign = paketin dilinde olmayan harfler içeriyor
skip-slur = nefret söylemi içeriyor
skip-not-dictionary-word = özel ad, iyelik ekli ya da 15 harften uzun (sözlük kadar uzun listelerde bunlar alınmaz)

## Files that cannot be used

file-not-text = Bu dosya { $format }. Listeyi her satıra bir kelime yazıp .xlsx, CSV ya da düz metin olarak kaydet.
format-zip = bir belge ya da zip arşivi
format-old-office = eski bir Excel ya da Word dosyası
format-pdf = bir PDF
format-rich-text = zengin metin biçiminde
format-picture = bir resim
format-xml = XML biçiminde
format-web-page = bir web sayfası
format-code = bir kaynak kodu
format-binary = ya bozuk ya da metin dosyası değil
file-too-large = Bu benim için fazla büyük: sınır dosyada 10 MiB, kelimelerde 20 MiB. Böl ya da kısalt.
file-unpacks-too-large = Bu dosya açılınca benim için fazla büyük oluyor. Yalnızca listeyi CSV olarak kaydet.
file-wrong-encoding = Dosyayı { $encoding } kodlamasıyla okudum ama bazı harfler kayıp ya da bozuk, mesela { $line }. satırda. UTF-8 ya da .xlsx olarak kaydet veya `language` seçeneğiyle dilini söyle.
file-too-many-entries = Burada bir milyondan fazla madde var! Böl ya da kısalt.
file-open-quote = Dosyanın { $line }. satırında bir tırnak açık kalmış. Kapat ya da sil.
file-unclear = Bu dosyayı birkaç şekilde okuyabiliyorum: { $readings }. Dosyandaki ayırıcıyla ilk satıra `word` ya da `word,clue` yaz; çalışma kitabıysa tek sayfa bırak.
file-broken-json = JSON dosyasının { $line }. satırında hata var. Eksik ya da fazla virgül, tırnak veya parantez var mı, bir bak.
file-unclear-json = JSON dosyasının { $line }. satırında hangi kısmın kelime olduğunu anlayamadım. Bir kelime dizisi ya da `word` ve `clue` anahtarlı nesnelerden oluşan bir dizi kullan.
file-empty = Bu dosya boş. Her satıra bir kelime yaz.
file-nothing-playable = Bu dosyada oyunda kullanabileceğim hiçbir şey yok. Mesela { $line }. satırı atladım, çünkü { $reason }.
file-much-unplayable = Dosyanın önemli bir kısmını oyunda kullanamıyorum, o yüzden hiçbir şeyi almadım. Mesela { $line }. satırı atladım, çünkü { $reason }.
file-too-many-letters = Dosyada 100'den fazla farklı harf var; bu kadarı tahtaya sığmaz. Korece, Çince ve Japoncada her hece ya da karakter bir harf sayılır.
file-of-guesses = Tahmin dosyasında: { $cause }

## Refusals

refuse-no-game = Şu an burada oyun yok. Aşağıdan ya da /hiddenword veya /hangman ile bir tane başlat.
refuse-over = O oyun bitti.
refuse-ended = O oyun bitti. İşte sonucu:
refuse-replaced = O oyun bitti. Cevap: `{ $word }`.
refuse-open-now = Şimdi şunu oynuyoruz:
refuse-expired = O oyunda süre doldu. Cevap: `{ $word }`.
refuse-own-challenge = Yok öyle yağma, bu kelimeyi sen tuttun!
refuse-challenge-alone = Meydan okumak için tahmin edecek biri lazım, o yüzden bir sunucuda dene. Burada kelimeyi ben tutarım!
refuse-cooldown = Biraz soluklan! Bu sunucuda tahminler ve paylaşımlar arasında bekleme var. <t:{ $until }:R> tekrar deneyebilirsin.
refuse-blocked = Bir moderatör burada oynamanı engellemiş. Sence bir yanlışlık varsa onunla bir konuş.
refuse-too-soon-to-give-up = Şimdilik yalnızca oyunu başlatan ya da bir moderatör pes edebilir. Kimse oynamazsa { $minutes } dk sonra herkes pes edebilir.
refuse-clue-not-here = Bu tür oyunda tüyo yok.
refuse-clue-guess-first = Önce bir tahmin yap! Tüyolar oynayanlar için.
refuse-no-clue = Verecek tüyom kalmadı. Buldun sayılır!
refuse-clue-too-soon = { $count ->
        [1] Bir tahmin
       *[other] { $count } tahmin
    } daha, sonra tüyo isteyebilirsin.
refuse-had-clues = Bu oyundaki { $count } tüyonu kullandın. Sıradakini başkası isteyebilir.
refuse-not-letters = Yalnızca harf kullan: boşluk, rakam ya da simge olmasın.
refuse-foreign-letter = { $letter } bu oyunun alfabesinde yok. Başka bir harf dene.
refuse-slur = O kelimeye burada yer yok. Başka bir tane dene.
refuse-obscene = Aile var! Başka bir şey deneyelim.
refuse-wrong-length = Bana { $expected } harf lazım, bunda { $got } harf var. Bir daha dene!
refuse-two-for-one = Ä, Ö, Ü ve ß birer harftir; AE, OE, UE ve SS diye yazılmaz. Telefonda A, O, U ya da S tuşuna basılı tut.
refuse-one-letter = Harf harf gidelim! Kelimeyi biliyorsan /solve kullan.
refuse-repeated = { $guess } zaten denendi: { $hint }. Yeni bir şey dene!
refuse-repeated-hit = { $guess } zaten denendi, isabetti: `{ $mask }`. Yeni bir şey dene!
refuse-repeated-miss = { $guess } zaten denendi, ıskaydı: `{ $mask }`. Yeni bir şey dene!
refuse-not-listed = { $guess } diye bir kelime bilmiyorum. Yazımına bir bak ya da başka bir kelime dene.
refuse-too-many-accepted = Bu sunucu { $most } kelime kabul etti, sınır da bu. Önce /settings show ile birini kaldır.
refuse-must-keep = Zor moddayız! { $position }. harf { $letter } olarak kalmalı.
refuse-must-use = Zor moddayız! Tahmininde { $times ->
        [1] { $letter }
       *[other] { $times } tane { $letter }
    } olmalı.
refuse-held = Sen yazarken başkası tahmin yaptı, ben de **{ $guess }** tahminini beklettim. İşte kaçırdıkların:
refuse-occupied = Burada zaten bir oyun var. Sen de katıl ya da /giveup ile bitir.
refuse-length = { $least } ile { $most } arasında bir uzunluk seç.
refuse-tries = { $least } ile { $most } arasında bir hak sayısı seç.
refuse-boards = 1, 2 ya da 4 tahta seç.
refuse-boards-hard = Zor mod tek tahtada oynanır, çünkü bir tahmin bütün tahtaların ipuçlarına birden uyamaz. `hard` ya da `boards` seçeneğini boş bırak.
refuse-boards-evil = Sinsi kelime tek tahtada oynanır. `evil` ya da `boards` seçeneğini boş bırak.
refuse-boards-hangman = Adam Asmaca'da tek tahta var. `boards` seçeneğini boş bırak ya da başka bir oyun seç.
refuse-too-few-for-boards = O pakette şu an { $count } tahtaya yetecek kadar aynı uzunlukta kelime yok. Tahta sayısını düşür ya da başka bir paket veya uzunluk dene.
refuse-no-such-pack = O paketi bulamadım. Yazarken çıkan listeden birini seç.
refuse-no-such-length = O pakette bu uzunlukta kelime yok. { $count ->
        [0] Uzunluğu boş bırak.
        [1] Uzunluğu boş bırak veya { $last } seç.
       *[other] Uzunluğu boş bırak veya { $others } ya da { $last } seç.
    }
refuse-only-phrases = O pakette yalnızca çok kelimeli ifadeler var, onu /hangman ile dene.
refuse-words-in-race = O kelimelerin hepsi <#{ $channel }> kanalındaki bir yarışta, yarış bitene kadar da gizli. Başka bir paket ya da uzunluk dene.
refuse-only-race = Burada oyun yok ama yarış var! Katılmak için **Oyna** düğmesine dokun ya da /hiddenword ile bir de oyun başlat.
refuse-race-words = Bir yarışta { $least } ile { $most } arası kelime olabilir.
refuse-race-minutes = Bir yarış { $least } ile { $most } dakika arası sürebilir.
refuse-race-pack-too-small = O pakette bu oyuna ve uzunluğa uyan yalnızca { $count } kelime var, yarışta da aynı kelime iki kez çıkmaz. `words` sayısını düşür ya da başka bir paket dene.
refuse-race-words-in-play = { $count ->
        [0] O paketin tüm kelimeleri
       *[other] Şu an o pakette yalnızca { $count } kelime boşta. Kalanlar
    } başka bir yarış ya da günün kelimesi için gizli tutuluyor. O bitince tekrar dene ya da başka bir paket seç.
refuse-race-words-in-play-where = O yarış <#{ $channel }> kanalında.
refuse-race-unknown = O yarışı bulamadım. /race ile yenisini başlat.
refuse-race-over = O yarış bitti. İşte sonucu:
refuse-race-full = Bu yarış { $most } oyuncuyla doldu! Başka bir kanalda /race ile yenisini başlat.
refuse-race-erased = Verilerini silmeden önce bu yarışa katılmıştın, o yüzden yeniden katılamazsın. Sonrakinde görüşürüz!
refuse-race-not-yours-to-end = Yarışı yalnızca başlatan kişi ya da bir moderatör erken bitirebilir.
refuse-race-not-yours-to-see = Ayrıntılı sonuçlar, yarışı başlatana ve Sunucuyu Yönet izni olanlara açık. Kim kaçıncı, skor tablosunda yazıyor.
refuse-nothing-to-practise = O yarışta hiç kelime kaçırmadın, o yüzden alıştırma yapacak bir şey yok.
refuse-review-during-race = Spoiler yok! <#{ $channel }> kanalındaki bir yarış bu paketi kullanıyor. Sen o yarışı tamamlayınca ya da yarış bitince tekrar dene.
refuse-challenge-length = 3–15 harfli bir kelime seç. Adam Asmaca'da en çok 40 karakterlik bir ifade de olur.
refuse-challenge-alphabet = O harfleri tahtaya dizemiyorum. Tek bir alfabe kullan; Hintçe ya da Korece gibi hece yazıları olmuyor.
refuse-clue-length = Tüyo en fazla { $most } karakter olsun.
refuse-clue-holds-word = Bu tüyo kelimeyi ele veriyor! Başka türlü yaz ya da boş bırak.
refuse-erased-board = Verilerini silmeden önce günün kelimesini oynamıştın. Yenisi gece yarısı geliyor!
refuse-mode-is-fixed = Zor modu yalnızca ilk tahmininden önce açıp kapatabilirsin. /daily ile devam et, yarın yeniden seçersin.
refuse-nothing-to-share = Henüz paylaşacak bir şey yok! Önce /daily ile günün kelimesini bitir.
refuse-no-nudges = Burada hatırlatma gönderebileceğim bir kanal yok. Bir yönetici /settings show ile günün sonuçları için kanal seçebilir.
refuse-average-of-other-game = Ortalamalar yalnızca günün kelimesi için. Görmek istersen `game` seçeneğini boş bırak.
refuse-nothing-to-review = Henüz inceleyecek bir şey yok! Burada bir oyun bitir, sonra /coach yaz.
refuse-not-manager = Bu, Sunucuyu Yönet izni olan birinin işi. Ona bir sesleniver!
refuse-server-setting = O ayar yalnızca sunucular için. Burada `language`, `timezone` ve `board` ayarlarını değiştirebilirsin.
refuse-not-moderator = Bu, Mesajları Yönet izni olan birinin işi.
refuse-may-not-block = Engel tüm sunucuda geçerli, o yüzden Üyelere Zaman Aşımı Uygula, Üyeleri At, Üyeleri Yasakla ya da Sunucuyu Yönet izni lazım. Bunlardan biri kimde varsa ona söyle.
refuse-own-block = Sunucuyu Yönet iznin olmadan kendi engelini kaldıramazsın. Başka bir moderatöre söyle.
refuse-nothing-to-cancel = Bu kanalda oyun yok; komutu oyunun olduğu yerde kullan. Yarış durduracaksan skor tablosundaki **Bitir** düğmesine dokun.
refuse-cooldown-range = { $least } ile { $most } saniye arasında bir bekleme süresi seç.
refuse-unknown-zone = O saat dilimini bulamadım. Ülkeni ya da yakınındaki büyük bir şehri dene.
refuse-cannot-post = O kanala mesaj gönderemiyorum: { $problem }. Hiçbir şey değişmedi.
refuse-daily-phrases = O pakette yalnızca çok kelimeli ifadeler var, günün kelimesi ise tek kelime olmalı. Hiçbir şey değişmedi.
refuse-cannot-give = O rolü şampiyona veremiyorum. { $problem } Hiçbir şey değişmedi.
refuse-cannot-create = Rolü oluşturamadım. { $problem }
refuse-not-yours-to-create = Rol oluşturmak için Rolleri Yönet izni lazım. İzni olan birine söyle.
refuse-not-yours-to-give = Yalnızca kendin de verebileceğin bir rolü seçebilirsin; bunun için Rolleri Yönet iznin ve daha üstte bir rolün olmalı. Daha alttan bir rol seç ya da sunucu sahibine söyle. Hiçbir şey değişmedi.
refuse-ping-everyone = Herkesi birden asla etiketlemem! Haber almak isteyenler için bir rol seç. Hiçbir şey değişmedi.
refuse-missing-permissions = Burada oyun başlatmak için bana şunlar lazım: { $permissions }. Kanalı Düzenle → İzinler bölümünde (alt başlıksa bağlı olduğu kanalda) rolüme izin ver, sonra tekrar dene.
refuse-autoplay-minutes = İki oyun arasına en az { $least }, en çok { $most } dakika koyabilirsin.
refuse-autoplay-stopped = Oyunları başlatamadım: { $problem }.
refuse-autoplay-not-running = O kanalda otomatik oyunlar açık değil. Nerelerde açık olduğunu /settings show gösterir.
refuse-pack-name = Pakete kaba olmayan bir ad ver: en fazla 32 karakter olsun, yalnızca harf, rakam ve kısa çizgi içersin.
refuse-pack-name-taken = Benim paketlerimden birinin adı da bu. Başka bir ad seç.
refuse-too-many-packs = Sınıra geldik: sunucu başına { $most } paket. Birini kaldır ya da yenisini aynı adla ekleyip üzerine yaz.
refuse-server-packs-full = Bununla sunucunun paketleri { $most } MiB sınırını aşar. /packs remove ile yer aç ya da daha kısa bir liste dene. Hiçbir şey değişmedi.
refuse-bot-packs-full = Yerim kalmadı: tüm sunucularımın paketleri için toplam { $most } MiB var. /packs remove ile yer aç, daha kısa bir liste dene ya da beni çalıştıran kişiye haber ver. Hiçbir şey değişmedi.
refuse-download = Dosyayı Discord'dan alamadım, o yüzden hiçbir şey değişmedi. Bir daha eklemeyi dene.
refuse-upload-lapsed = Bu artık geçerli değil: ya üzerinden çok zaman geçti ya da paket o arada güncellendi. Hiçbir şeyi değiştirmedim. /packs add ile baştan başla.
refuse-too-long-to-edit = Bu paket forma sığmayacak kadar uzun. İndir, dosyayı değiştir, sonra /packs add ile geri yükle.
refuse-file = { $cause } Hiçbir şey değişmedi.
refuse-not-own-pack = Bu, sunucunun kendi paketlerinden biri değil; onları /packs list ile görebilirsin.
refuse-unknown = Bunu tanıyamadım. Az önce güncellenmiş olabilirim; tekrar dene ya da /help yaz.

## When an answer is late

answer-busy = Şu an başımı kaşıyacak vaktim yok! Hiçbir şey kaybolmadı, birazdan tekrar dene.
answer-failed = Hay aksi, bende bir şeyler ters gitti. /board ile duruma bak, sonra tekrar dene.
answer-form-too-late = Kusura bakma, açmakta geciktim. Bir daha dene!
answer-kept-private = Burada paylaşımlar arasında bekleme var, o yüzden bunu yalnızca sen görüyorsun. <t:{ $until }:R> paylaşabilirsin.
answer-was-lost = Önceki hamlene verdiğim yanıt yolda kaybolmuş. İşte burada:
answer-done = Tamamdır.
answer-blocked = Hallettim ama AutoMod yanıtımı engelledi.

## The terminal

terminal-word-game-prompt = Bir tahmin ya da /help yaz.
terminal-hangman-prompt = Bir harf, /solve KELİME ya da /help yaz.
terminal-help =
    /board tahtanın tamamını gösterir.
    /solve KELİME, Adam Asmaca'da kelimenin tamamını dener.
    /clue üç tahminden sonra tüyo verir.
    /giveup oyunu bitirip kelimeyi gösterir.
    /quit ile çıkarsın.
terminal-again = Bir el daha? Oynamak için Enter'a bas, çıkmak için /quit yaz.
terminal-won = Kelimeyi { $guesses ->
        [1] daha ilk tahminde
       *[other] { $guesses } tahminde
    } buldun.
terminal-board-solved = { $number }. tahta çözüldü!
terminal-given-up = Bir dahaki sefere artık!
terminal-word-defined = Cevap { $word }: { $definition }.
terminal-input-ended = Girdi, oyun bitmeden sona erdi.
terminal-hint-not-letters = Kelime de tahmin de yalnızca harflerden oluşmalı.
terminal-hint-lengths = Kelime { $expected } harfli, tahmin ise { $got } harfli.
terminal-guess-refused = { $number }. tahmin: { $cause }
terminal-file-refused = { $path } dosyasını kullanamıyorum: { $cause }
terminal-all-hangman = --all yalnızca klasik (classic) ya da sınırlı hak (counted) modunda oynar.
terminal-all-no-answers = { $length } harfli cevap yok.
terminal-all-title = { $answers } cevap, { $rules } modu, ilk tahmin { $opener }
terminal-all-title-hard = { $answers } cevap, { $rules }, zor mod, ilk tahmin { $opener }
terminal-all-games = { $guesses } tahminde: { $games }
terminal-all-total = toplam { $total } tahmin, ortalama { $average }

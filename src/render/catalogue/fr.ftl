### Every sentence that a player reads, in French. Translated by a model; en.ftl has the notes.

## Names

rules-classic = classique
rules-counted = vrais mots
difficulty-easy = facile
difficulty-medium = moyen
difficulty-hard = difficile
board-style-picture = image
board-style-text = texte
category-daily = Mot du jour
category-classic = Classique
category-counted = Vrais mots
category-hangman = Pendu
category-two-boards = Deux grilles
category-four-boards = Quatre grilles
period-today = aujourd'hui
period-week = cette semaine
period-last-week = la semaine dernière
period-month = ce mois-ci
period-all = depuis le début
ranking-points = points
ranking-average = moyenne d'essais au mot du jour
someone = quelqu'un
date = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }

## Commands and their options

command-hiddenword = Lancer une partie de HiddenWord
command-hiddenword-rules = Lettres libres, ou vrais mots en six essais
command-hiddenword-length = Combien de lettres (5 par défaut)
command-hiddenword-tries = Combien d'essais pour trouver
command-hangman = Lancer un Pendu
command-hangman-difficulty = facile : 5 lettres sympas. moyen : 7. difficile : 9 bien corsées, et une vie en moins
command-challenge = Cacher ton propre mot et le faire deviner aux autres
command-challenge-game = À quoi les autres vont jouer
command-challenge-tries = Leur nombre d'essais, ou de vies au Pendu
command-guess = Tenter ta chance
command-guess-word = Un mot, ou une lettre au Pendu
command-solve = Tenter le mot entier au Pendu (une erreur coûte une vie)
command-solve-word = Le mot ou l'expression
command-board = Réafficher la partie
command-giveup = Arrêter la partie et voir le mot
command-daily = Jouer au mot du jour. Les autres voient ton score et tes couleurs, jamais tes lettres
command-daily-word = Ton essai
command-daily-hard = Chaque essai doit reprendre tes indices (à choisir avant de commencer)
command-race = Faire la course avec tes potes : mêmes mots, grilles séparées
command-race-words = Combien de mots, ou de manches s'il y a plusieurs grilles (1 par défaut)
command-race-minutes = Combien de minutes (5 par défaut ; un jour = 1440, une semaine = 10080)
command-stats = Voir les victoires, les séries et les points
command-stats-player = Les stats de qui (les tiennes par défaut)
command-leaderboard = Voir qui est en tête
command-leaderboard-period = Quelle période (cette semaine par défaut)
command-leaderboard-page = Quelle page (le top 10 par défaut)
command-leaderboard-by = Points (par défaut) ou moyenne d'essais au mot du jour (depuis le début, sauf période choisie)
command-coach = Recevoir des conseils en privé sur la dernière partie
command-coach-game = Quelle partie (la dernière par défaut)
command-privacy = Récupérer ou supprimer tes données
command-privacy-export = Recevoir un fichier avec tout ce que je sais de toi
command-privacy-delete = Supprimer tes données
command-settings = Me configurer
command-settings-show = Voir les paramètres, et les changer d'un clic
command-settings-set = Changer les paramètres au clavier
command-settings-set-clear = Réinitialiser un paramètre
command-autoplay = Me laisser lancer des parties ici automatiquement
command-autoplay-start = Lancer une partie ici tout de suite, puis d'autres tant que quelqu'un joue
command-autoplay-start-every = Minutes entre deux parties (60 par défaut ; 0 pour les enchaîner)
command-autoplay-start-ping = Un rôle à mentionner pour les nouvelles parties, une fois par heure max
command-autoplay-stop = Arrêter de lancer des parties ici
command-packs = Les listes de mots du serveur
command-packs-add = Ajouter ta propre liste de mots, ou en remplacer une
command-packs-add-name = Comment l'appeler
command-packs-add-file = Une feuille de calcul, un CSV ou un fichier texte (laisse vide pour coller ta liste)
command-packs-add-guesses = D'autres mots à accepter comme essais (lettres libres par défaut)
command-packs-add-language = La langue, pour l'alphabet et les accents (par défaut, je la devine)
command-packs-list = Voir les listes jouables ici
command-packs-show = Parcourir une liste, la modifier ou la télécharger
command-packs-remove = Supprimer une liste du serveur
option-which-pack = Laquelle
command-moderate = Gérer les abus, ou remettre le classement à zéro
command-moderate-cancel = Retirer la partie de ce salon sans révéler le mot
command-moderate-block = Empêcher un membre de jouer ou de poster en passant par moi
command-moderate-unblock = Laisser un membre bloqué rejouer
command-moderate-player = Quel membre
command-moderate-reset = Remettre un membre à zéro au classement, ou lancer une nouvelle saison pour tout le monde
command-moderate-reset-player = Qui remettre à zéro (tout le monde par défaut)
command-help = Comment jouer
option-game = Quel jeu
option-hard = Chaque essai doit reprendre tes indices
option-pack = Un thème ou une liste de mots
option-evil = Le mot n'arrête pas de t'échapper, mais les indices ne mentent jamais
option-boards = Combien de mots à trouver en même temps, chacun sur sa grille (1 par défaut)
option-category = Juste ce jeu
choice-classic = Lettres libres, essais illimités (classique)
choice-counted = Vrais mots, six essais
choice-hangman = Le Pendu, lettre par lettre
choice-daily = Le mot du jour
choice-review-channel = La dernière partie de ce salon
choice-review-daily = Mon dernier mot du jour

## Buttons and menus

button-play-hiddenword = Jouer à HiddenWord
button-play-hangman = Jouer au Pendu
button-daily = Mot du jour
button-play-daily = Jouer au mot du jour
button-guess = Proposer
button-solve = Résoudre
button-try-again = Réessayer
button-accept-word = Accepter ce mot
button-play-word = Le jouer
button-send-anyway = Envoyer quand même
button-change-guess = Modifier
button-send-to-daily = Sur ma grille du jour
button-send-to-race = Sur ma grille de course
button-send-to-practice = Sur ma grille d'entraînement
button-send-to-channel = Dans ce salon
button-how-to-play = Comment jouer
button-clue = Piste
button-give-up = Abandonner
button-confirm-give-up = Oui, abandonner
button-share = Partager
button-remind-me = Me le rappeler
button-stop-reminding = Arrêter les rappels
button-todays-scores = Scores du jour
button-review = Analyser
button-review-daily = Analyser ma grille du jour
button-share-score = Partager la note
button-play-again = Rejouer
button-new-challenge = Nouveau défi
button-easy = Facile
button-medium = Moyen
button-hard = Difficile
button-earlier-guesses = Essais précédents
button-later-guesses = Essais suivants
button-play-pack = Y jouer
button-play-pack-as-hangman = En faire un Pendu
button-swap-pack = Inverser mots et pistes
button-skipped-lines = Voir les lignes ignorées
button-show-pack = Voir toute la liste
button-edit-pack = Modifier
button-download-pack = Télécharger
button-practise = M'entraîner
button-confirm-delete = Oui, supprimer mes données
button-previous-page = Précédent
button-next-page = Suivant
button-last-week = Semaine dernière
button-block = Bloquer
button-confirm-reset = Oui, remettre à zéro
button-confirm-season = Oui, nouvelle saison
button-hard-mode = Passer en mode difficile
button-normal-mode = Quitter le mode difficile
button-play-race = Jouer
button-end-race = Terminer
button-race-results = Résultats
button-rematch = Revanche
button-switch-language = Jouer en français
button-set-up = Configurer
button-settings = Paramètres
button-points = Points
button-commands = Commandes
button-use-channel = Utiliser ce salon
button-undo = Annuler
button-create-role = Créer un rôle
button-turn-off = Désactiver
button-use-default = Réinitialiser
button-back = Retour
menu-language = Choisis une langue…
menu-settings = Changer autre chose…
menu-remove-word = Retirer un mot…
menu-choose = Choisis…
menu-channel = Choisis un salon…
menu-role = Choisis un rôle…
menu-start-autoplay = Lancer des parties dans…
menu-stop-autoplay = Arrêter les parties dans…
menu-autoplay-every = À quel rythme dans ce salon…
menu-zones = Choisis un fuseau horaire…
menu-race-words = Revoir un mot avec le coach…
menu-pack-language = Pas la bonne langue ? Choisis-en une autre…
choice-other-language = Autre langue
menu-letters = Choisis une lettre : de { $first } à { $last }

## The menu of things to play

menu-play = D'autres jeux…
play-classic = Lettres libres
play-classic-about = Tape ce que tu veux, autant de fois que tu veux
play-counted = Six essais
play-counted-about = Que des vrais mots
play-hard = Six essais, mode difficile
play-hard-about = Chaque essai doit reprendre tes indices
play-long = Un mot plus long
play-long-about = Sept lettres en six essais
play-two-boards = Deux mots à la fois
play-two-boards-about = Sept essais, et chacun compte sur les deux grilles
play-four-boards = Quatre mots à la fois
play-four-boards-about = Neuf essais, et chacun compte sur les quatre grilles
play-hangman = Pendu
play-hangman-about = Lettre par lettre
play-daily = Mot du jour
play-daily-about = Un mot par jour, sur ta propre grille
play-race = Course
play-race-about = Un mot, cinq minutes, une grille par personne
play-evil = Mot diabolique
play-evil-about = Il change sans arrêt pour t'échapper
play-evil-hangman = Pendu diabolique
play-evil-hangman-about = Il esquive tes lettres, alors tu as plus de vies
play-challenge = Défier le salon
play-challenge-about = Cache ton propre mot
play-challenge-hangman = Défi au Pendu
play-challenge-hangman-about = Cache un mot ou une expression
play-packs = Toutes les listes de mots
play-packs-about = Choisis un thème, une langue ou une liste perso
menu-packs = On joue avec quels mots ?
menu-packs-hiddenword = Jouer à HiddenWord avec…
menu-packs-hangman = Jouer au Pendu avec…

## Forms

form-guess = Ton essai : { $known }
form-daily = Mot du jour : { $known }
form-found = Avec { $letters }
form-ruled-out = Sans { $letters }
form-solve = Ta réponse (une erreur coûte une vie)
form-challenge = Cache un mot
form-challenge-word = Un mot de { $least } à { $most } lettres
form-challenge-phrase = Mot ou expression ({ $most } caractères max)
form-challenge-clue = Une piste (facultative)
form-pack-list = Un mot par ligne, ou mot = piste
example-pack-list = loutre = elle nage et mange du poisson
    héron = un oiseau au long cou
form-zone = Ta ville ou ton pays
form-zone-example = Paris, Belgique, UTC+1

## Around a board

title-hiddenword = HiddenWord
title-hangman = Pendu
title-daily = Mot du jour · { $date }
title-race-word = { $words ->
        [1] Course
       *[other] Course · mot { $number } sur { $words }
    }
title-race-round = { $rounds ->
        [1] Course
       *[other] Course · manche { $number } sur { $rounds }
    }
title-boards = { $count } grilles
title-practice = Entraînement
title-hard = mode difficile
title-evil = diabolique
word-length = { $count ->
        [one] { $count } lettre
       *[other] { $count } lettres
    }
legend = Lettre : bien placée · `+` dans le mot · `*` absente
legend-shapes = 🟦 bien placée · 🟠 `+` dans le mot · `*` absente
legend-hangman = Chaque erreur coûte une vie.
rule-classic = Une lettre s'affiche si elle est bien placée, `+` si elle est quelque part dans le mot, et `*` si elle n'y est pas. Une lettre répétée est signalée à chaque fois.
rule-counted = Une lettre s'affiche si elle est bien placée, `+` si elle va ailleurs, et `*` si elle n'est pas dans le mot. Une lettre répétée n'est signalée qu'autant de fois qu'elle est dans le mot.
rule-shapes = Sur l'image, un carré 🟦 veut dire bien placée, un rond 🟠 vaut `+`, et pas de forme, c'est `*`.
rule-hangman = Propose une lettre à la fois. Une mauvaise lettre coûte une vie, un mauvais mot aussi.
note-evil = 😈 Je change de mot sans arrêt pour t'échapper, mais mes indices ne mentent jamais.
note-hard = Mode difficile : garde les lettres bien placées et réutilise toutes les lettres trouvées.
note-any-letters = Dans cette partie, tape les lettres que tu veux.
note-boards = Il y a { $count } mots à trouver, et chaque essai compte sur toutes les grilles.
board-pack = Liste : { $name }
pack-theme = Thème : { $name }
theme-animals = animaux
theme-food = cuisine
theme-home = maison
theme-music = musique
theme-nature = nature
theme-science = sciences
theme-sports = sports
theme-travel = voyages
board-clue = Piste : { $clue }
board-solved = ✅ **{ $word }**, trouvé par { $player }
clue-asked = 💡 { $player } a demandé une piste : { $clue }
clue-letter = il y a un { $letter } en position { $position }
clue-cost = Une **Piste** aide tout le monde, mais te coûte la moitié de tes points sur cette partie.
board-challenger = un défi de { $player }
board-replaced-expired = Personne n'a fini la dernière partie. C'était { $word }.
tries-left = { $count ->
        [one] { $count } essai restant
       *[other] { $count } essais restants
    }
lives-left = { $count ->
        [one] { $count } vie restante
       *[other] { $count } vies restantes
    }
move-guess = { $player } a tenté **{ $guess }** : { $hint }
move-hit = { $player } a tenté **{ $guess }**, bien vu : { $mask }
move-miss = { $player } a tenté **{ $guess }**, raté : { $mask }
ask-give-up = On abandonne et je donne la réponse ? Ça arrête la partie pour tout le monde.
ask-give-up-alone = Tu abandonnes et je te donne la réponse ?
ask-daily-or-channel = Je joue **{ $guess }** sur ta grille du jour, ou dans ce salon, où tout le monde le verra ?
ask-daily-or-game = Je joue **{ $guess }** sur ta grille du jour, ou dans l'autre partie ?
ask-daily = Pas de partie dans ce salon, mais ta grille du jour t'attend. J'y joue **{ $guess }** ?
ask-race-or-channel = Je joue **{ $guess }** sur ta grille de course, ou dans ce salon, où tout le monde le verra ?
ask-race = La partie du salon vient de se terminer, mais ta course continue. J'y joue **{ $guess }** ?
ask-race-or-daily = Je joue **{ $guess }** sur ta grille de course, ou sur ta grille du jour ?
ask-which-board = Je joue **{ $guess }** sur quelle grille ?
ask-give-up-race-word = Tu abandonnes cette manche ? Ce qui reste à trouver comptera comme raté, et tu ne pourras pas y revenir.
cheer-fluke = 🍀 Mais non ! Quel coup de bol !
cheer-quick = ⚡ Les doigts dans le nez !
cheer-last-chance = 😅 Ouf, c'était moins une !
cheer-long = 💪 Ce mot s'est bien défendu !
cheer-first = 🎉 Bien joué !
cheer-second = 🎯 Dans le mille !
cheer-third = 🙌 Et voilà le travail !
ending-won = { $player } a trouvé { $guesses ->
        [1] du premier coup
       *[other] en { $guesses } essais
    }.
ending-won-boards = { $boards ->
        [2] Les deux mots
       *[other] Les { $boards } mots
    } ont été trouvés en { $guesses } essais.
ending-near-miss = Ça s'est joué à un cheveu !
ending-out-of-tries = Plus aucun essai ! Ce mot était coriace.
ending-out-of-lives = Plus aucune vie ! Pas évident, ce mot.
ending-given-up = { $player } a donné sa langue au chat.
ending-expired = Le temps est écoulé pour cette partie.
ending-word = C'était { $word }.
ending-words = Les mots étaient { $words }.
ending-look-up = { $word } sur le Wiktionnaire
ending-points = Points : { $credits }
ending-points-unranked = Points (pour le fun) : { $credits }
ending-limit = { $players } { $count ->
        [one] a
       *[other] ont
    } atteint le plafond de { $most } points au classement pour aujourd'hui. Le mot du jour compte toujours !
ending-setter = C'est { $player } qui l'avait choisi.
ending-cancelled = Les modos ont annulé cette partie.

## Labels in a text board

text-board-left = Reste
text-board-found = Avec
text-board-missed = Sans
text-board-wrong-word = Pas

## Words drawn in pictures

picture-won = Trouvé en { $guesses } !
picture-out-of-tries = Plus aucun essai
picture-out-of-lives = Plus aucune vie
picture-given-up = Abandon
picture-expired = Temps écoulé
picture-next-guess = Essai { $number }
picture-guesses-shown = Essais { $first } à { $last }
picture-missed = Erreurs
picture-played = parties
picture-solved = réussite
picture-wins = victoires
picture-streak = série
picture-best-streak = record
picture-points = points
picture-guesses-needed = essais pour trouver
picture-none-solved = Le premier mot reste à trouver !
picture-race = { $words ->
        [one] Course
       *[other] Course · { $words } mots
    }
picture-race-over = Classement final
picture-no-racers = À toi d'ouvrir le bal !
picture-other-racers = { $count ->
        [one] { $count } autre, par mots trouvés
       *[other] { $count } autres, par mots trouvés
    }
picture-other-boards = { $count ->
        [one] et { $count } autre
       *[other] et { $count } autres
    }
picture-racer = Membre

## A board's picture

alt-solved = Trouvé. Le mot était { $word }.
alt-not-solved = Non trouvé. Le mot était { $word }.
alt-progress = Mot en cours : { $known }.
alt-untried = Lettres restantes : { $letters }.
alt-board = Grille { $number }.
alt-board-solved = Grille { $number } : { $word }, trouvé par { $name }.
alt-letters-elsewhere = Ailleurs : { $letters }.
alt-letters-absent = Pas dans le mot : { $letters }.
alt-blank = vide
alt-space = espace
alt-missed = Erreurs : { $letters }.
alt-figure = Le dessin du pendu en est à { $parts } sur { $all }.
alt-guess = Essai { $number }, { $guess } : { $marks }.
alt-in-place = { $letter } à la bonne place
alt-elsewhere = { $letter } ailleurs
alt-absent = { $letter } pas dans le mot
alt-right = correct
alt-miss = raté
alt-hit = bien vu, { $count ->
        [1] en position
       *[other] aux positions
    } { $positions }
alt-letter-at = { $letter } en position { $position }
alt-racer = { $place ->
        [1] 1re
       *[other] { $place }e
    } place, { $name } : { $solved ->
        [one] { $solved } mot trouvé
       *[other] { $solved } mots trouvés
    } sur { $words }.
alt-racer-marks = Dernier essai : { $in_place } à la bonne place, { $elsewhere } ailleurs.
alt-card-solved = { $name } : trouvé en { $guesses }. Lettres bien placées à chaque essai : { $counts }.
alt-card-missed = { $name } : non trouvé. Lettres bien placées à chaque essai : { $counts }.

## The daily word

daily-streak = 🔥 { $days ->
        [one] { $days } jour, la série est lancée
       *[other] { $days } jours d'affilée
    } ! Ton record : { $best }.
daily-no-streak = Trouve le prochain pour lancer une série.
daily-next = Prochain mot { $when }.
daily-next-is-out = Le mot suivant est déjà là : /daily
daily-who-sees = Tout le serveur peut voir ton nom, ton score et tes couleurs, mais jamais tes lettres.
daily-first = Tu as fini avant tout le monde !
daily-place = Pour l'instant, tu es **n° { $place }** sur { $players } :
milestone-week = 🎉 7 jours d'affilée !
milestone-month = 🌟 30 jours d'affilée !
milestone-hundred = 💯 100 jours d'affilée !
milestone-year = 🏆 365 jours d'affilée, une année entière !
freeze-earned = Sept jours de suite, ça te vaut un gel de série ! Si tu sautes un jour, ta série est sauvée.
freeze-used = { $count ->
        [1] Un gel de série a couvert ton jour d'absence.
       *[other] Tes gels de série ont couvert tes { $count } jours d'absence.
    }
freeze-ran-out = { $count ->
        [1] Un gel a couvert un jour d'absence, mais ensuite ta série s'est arrêtée.
       *[other] Tes gels ont couvert { $count } jours d'absence, mais ensuite ta série s'est arrêtée.
    }
freezes-left = { $count ->
        [0] Tu n'as plus de gel de série.
        [one] Il te reste { $count } gel de série.
       *[other] Il te reste { $count } gels de série.
    }
nudge-on = 🔔 Je te mentionnerai le soir dans { $channel } si tu n'as pas fini le mot du jour. Après { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } sans te voir, j'arrête.
nudge-off = 🔕 Ça marche, j'arrête les rappels.
nudge = ⏰ Le mot du jour n'attend plus que toi ! { $players }
card-no-streak = Trouvez-le pour lancer la série du serveur !
card-empty = Aucun score à afficher.
card-blocked = AutoMod a bloqué les scores du jour, mais tu peux quand même jouer.
recap-title = **Le mot du { $date } était** { $word } · { $players ->
        [one] { $players } personne a joué
       *[other] { $players } personnes ont joué
    }
recap-streak = 🔥 Le serveur est sur une série de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } ! Le record est de { $best }.
recap-no-streak = Celui-là a résisté à tout le monde. Trouvez celui d'aujourd'hui pour lancer une série !
recap-best = 👑 Meilleur score du jour : { $score } { $players }
recap-notice = Je posterai ici les scores du jour de tout le monde au fur et à mesure, le mot après minuit, et le podium de la semaine le lundi.
reminder = { $role } Le mot du { $date } sort du four ! Qui le trouvera en premier ?
week-title = **Podium de la semaine du { $date }**
week-place = { $place ->
        [1] 🥇
        [2] 🥈
       *[3] 🥉
    } { $players } · { $points }
players = { $count ->
        [one] { $count } personne
       *[other] { $count } personnes
    }
players-and-others = { $players } et { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }

## Races

race-title = Course · { $words ->
        [one] { $words } mot
       *[other] { $words } mots
    }
race-ends = se termine { $when }
race-over = terminée
race-invitation = { $words ->
        [one] Appuie sur **Jouer** pour avoir ta grille privée. Pour gagner : le moins d'essais, puis le meilleur temps. Ton chrono part quand tu commences.
       *[other] Appuie sur **Jouer** pour avoir ta grille privée. Pour gagner : le plus de mots, puis le moins d'essais sur ces mots, puis le meilleur temps. Ton chrono part quand tu commences.
    }
race-notice = { $starter } (qui a lancé la course) et les responsables peuvent télécharger ton résultat, ton nombre d'essais et ton temps pour chaque mot.
race-notice-no-starter = Les responsables peuvent télécharger ton résultat, ton nombre d'essais et ton temps pour chaque mot.
race-guesses = { $count ->
        [one] { $count } essai
       *[other] { $count } essais
    }
race-others = …et { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
race-moved = Le tableau des scores a déménagé plus bas.
race-won = 🏆 { $player } l'emporte !
race-tied = 🏆 Égalité !
race-nobody-solved = Cette fois, ce sont les mots qui gagnent !
race-nobody-played = Personne au départ, cette fois.
race-words = { $count ->
        [one] Le mot était { $words }.
       *[other] Les mots : { $words }
    }
race-blocked = AutoMod a bloqué le tableau des scores, mais les boutons marchent toujours.
race-cannot-post = ⚠️ Il me faut « Voir le salon » et « Envoyer des messages » ici, sinon ce tableau risque de se figer et je ne pourrai pas annoncer l'arrivée. Les boutons marcheront quand même.
race-already-open = Il y a déjà une course ici. Rejoins-la, ou lances-en une autre après l'arrivée.
race-ended = Fin de la course ! Je poste le résultat dans un instant.
race-board-ends = Se termine { $when }. Tu as perdu cette grille ? **Jouer** la réaffiche.
board-out-of-date = Cette grille n'était plus à jour, alors je n'ai pas joué ton coup. Voilà où tu en es :
race-finished = 🏁 Tu as fini : **{ $score }**. Va voir où en sont les autres sur le tableau des scores.
race-own-place = Tu es { $place ->
        [1] à la **1re place**
       *[other] **{ $place }e**
    } sur { $players } : { $score }
race-not-joined = Tu n'as pas fait cette course, donc rien à analyser.
race-practise-later = Une fois la course finie, reviens ici pour t'entraîner sur les mots que tu as ratés.
practice-finished = 💪 Tu as revu tous tes mots ratés. On refait un tour ?
race-results = Voilà les résultats de tout le monde, mot par mot :
race-results-so-far = Voilà où en est tout le monde. Les mots restent masqués jusqu'à l'arrivée.
race-most-missed = Les plus souvent ratés : { $words }
race-results-alt = Les résultats de la course, en feuille de calcul
file-not-attached = Je n'ai pas pu joindre le fichier. Demande aux responsables de me laisser joindre des fichiers ici.

## The spreadsheet of a race's results

column-player = Membre
column-discord-id = Identifiant Discord
column-place = Place
column-word-number = Numéro du mot
column-word = Mot
column-clue = Piste
column-solved = Trouvé
column-guesses = Essais
column-seconds = Secondes
cell-yes = oui
cell-no = non

## Statistics and the leaderboard

points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
wins = { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
stats-title = Stats de { $player }
stats-titles = 🏆 { $count ->
        [one] As de la semaine du { $date }
       *[other] { $count } fois as de la semaine (dernier titre : semaine du { $date })
    }
stats-no-games = { $player } n'a pas encore fini de partie ici. On s'en fait une ?
stats-not-that-game = { $player } n'a encore fini aucune partie de ce jeu ici.
stats-rivalry = ⚔️ { $player } contre { $rival } au mot du jour : { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    } · { $drawn ->
        [one] { $drawn } nul
       *[other] { $drawn } nuls
    } · { $lost ->
        [one] { $lost } défaite
       *[other] { $lost } défaites
    }
stats-figures = **{ $game }** : { $played ->
        [one] { $played } partie
       *[other] { $played } parties
    } · { $rate } % de réussite · { $wins } · série { $streak } (record : { $best }) · { $points }
stats-chart-title = { $game } : essais pour trouver
stats-alt = { $game }, parties résolues par nombre d'essais : { $bars }.
stats-alt-bar = { $games } en { $guesses }
leaderboard-title = **Classement · { $game } · { $period }**
leaderboard-all-games = Tous les jeux
leaderboard-you = { $line } ← toi
page-number = Page { $page } sur { $pages }
leaderboard-not-ranked = { $player } n'est pas encore au classement. Tente /daily pour marquer vite des points !
leaderboard-not-on-it = { $player } n'est pas encore au classement. Tente /daily !
leaderboard-by-average = Mot du jour, par moyenne d'essais
leaderboard-average = { $whole },{ $hundredths } sur { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
leaderboard-average-rules = Un mot raté compte pour { $cost } essais, et il faut { $least } parties pour entrer au classement.

## The coach

review-score = Note du coach : { $score }/100
review-title = Analyse du mot { $word } · { $game }
review-shared-won = { $game } · trouvé en { $guesses ->
        [one] { $guesses } essai
       *[other] { $guesses } essais
    } · partagé par { $player }
review-shared-lost = { $game } · non trouvé · partagé par { $player }
review-hit = bien vu
review-miss = raté
review-solved = { $before ->
        [1] Trouvé ! Il ne restait que ce mot.
       *[other] Trouvé, alors qu'il restait { $before } mots en lice !
    }
review-solved-unlisted = Trouvé !
review-not-narrowed = { $count ->
        [0] Là, j'étais déjà à court de mots.
        [1] Il ne te restait déjà plus qu'un mot.
       *[other] Ça n'a rien éliminé : toujours { $count } mots.
    }
review-could-have-won = Ça collait à tous les indices, donc ça aurait pu être le bon.
review-narrowed = Mots possibles : { $before } → { $after }.
review-narrowed-to-few = Mots possibles : { $before } → { $after } : { $words }
review-excellent = Super choix !
review-good = Bonne idée.
review-fair = Pas mal.
review-weak = Il y avait plus efficace.
review-wasted = Ça avait peu de chances de t'apprendre grand-chose.
review-gamble = Un coup de poker, et ça a payé !
review-very-lucky = Et quel bol avec cet indice !
review-lucky = L'indice est bien tombé.
review-unlucky = Pas de bol avec l'indice.
review-defined = { $word } ({ $definition })
review-advice = Moi, j'aurais tenté { $word }.
review-advice-evil = { $most ->
        [0] Avec { $word }, c'était gagné.
        [one] { $word } aurait laissé { $most } mot au maximum.
       *[other] { $word } aurait laissé { $most } mots au maximum.
    }
review-best-letter = Pile ce que j'aurais choisi !
review-better-letter = Le { $letter } était plus sûr : il est dans { $before ->
        [1] ce mot
       *[other] { $most } des { $before } mots
    }.
review-best-move = Meilleur coup : n° { $number }, { $guess }.
review-coach-guesses = J'aurais joué { $moves } ({ $count ->
        [one] { $count } essai
       *[other] { $count } essais
    }).
review-coach-misses = J'aurais joué { $moves } ({ $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }).
review-evil = Même à moi, ce mot m'aurait filé entre les doigts, alors je n'ai pas de solution à te montrer.
review-unlisted = Je ne connaissais pas ce mot, alors je ne peux pas noter les essais. Je ne compte que les mots que je connais.
review-rare-words = Des mots plus rares qui font encore mieux : { $words }.
review-about-score = 100, c'est quand chaque essai vaut mon meilleur coup. La chance ne compte pas.
review-accepted = Je n'aurais pas caché ce mot moi-même, alors j'ai compté tous ceux que j'accepte.
review-sampled = La liste est énorme, alors ces notes sont des estimations.
review-boards = Avec plusieurs grilles, je te conseille ce que j'ai trouvé de mieux, sans garantir que c'est imbattable.
review-too-long = Quel marathon ! Je n'ai pas pu noter tous les essais.

## Help

help =
    { "**HiddenWord**" } : je cache un mot, et tu le devines avec /guess. Chaque essai donne un indice :
    🟦 la lettre est bien placée
    🟠 `+` elle est dans le mot, mais ailleurs
    ➖ `*` elle n'est pas dans le mot
    Si je cache CARTE, CRAIE donne `C++*E`. Appuie sur un bouton et lance-toi !
help-together = Tout le salon peut participer.
help-set-up = Envie que les parties et les résultats du jour arrivent tout seuls ? Appuie sur **Configurer**.
help-points-brief = Trouve des lettres pour marquer des points, et le mot pour un bonus.
help-points =
    - Une partie résolue rapporte { $discoveries } points pour les lettres trouvées avec de vrais mots, et { $solve } pour l'essai gagnant.
    - Le mot du jour rapporte le plus : { $daily }, et { $spare } de plus par essai restant.
help-ranks =
    - Les points d'une lettre vont à qui la trouve en premier.
    - /leaderboard compte le mot du jour, et jusqu'à { $most } autres points par jour. Sois en tête dimanche soir pour remporter la semaine !
    - Les courses, les défis, les parties diaboliques et les listes de moins de { $least } mots (comme les thèmes), c'est juste pour le fun.
help-commands =
    - /hiddenword ou /hangman lance une partie
    - /guess joue un essai, et /solve tente le mot entier au Pendu
    - /board réaffiche la partie, et /giveup l'arrête
    - /daily, c'est le mot du jour, sur ta propre grille
    - /coach te conseille sur ta dernière partie
    - /stats affiche tes résultats, et /privacy les exporte ou les supprime
help-commands-server =
    - /race donne les mêmes mots à tout le monde
    - /challenge cache ton propre mot
    - /leaderboard montre qui est en tête
help-commands-manager = - /settings, /autoplay, /packs et /moderate servent à tout gérer
help-goal = Trouve le mot caché !
help-classic = Appuie sur **Proposer** et tape les lettres que tu veux, une par case.
help-counted = Appuie sur **Proposer** et tape un vrai mot qui remplit les cases.
help-hangman = Choisis une lettre, ou appuie sur **Résoudre** si tu as le mot.
help-hangman-picture = Chaque erreur ajoute un bout au dessin. Trouve avant qu'il soit fini !
greeting =
    👋 Salut, moi c'est HiddenWord ! Je cache un mot, et vous le trouvez ensemble. On se fait une partie ?
    Responsables : appuyez sur **Configurer**, et je me charge de lancer les parties.

## Privacy

privacy-export = Voilà tout ce que je sais de toi, sur tous les serveurs :
privacy-export-alt = Tes noms, parties, coups et résultats
privacy-export-not-attached = Je n'ai pas pu joindre le fichier ici. Réessaie en message privé, ou demande à la personne qui m'héberge.
privacy-ask-delete =
    Supprimer ton nom, tes paramètres, stats, séries, points, titres et parties privées, sur tous les serveurs ? **C'est définitif.**
    -# Tes essais en partie commune restent, anonymes, tout comme un blocage des modos. Je reprends les rôles que je t'ai donnés. Pour que personne ne rejoue, je retiens un mot du jour deux jours, une course ou un défi jusqu'à sa fin.
privacy-deleted = C'est fait, tes données sont supprimées.

## Settings

setting-language = Langue
setting-language-about = La langue que je parle, et celle des mots que je cache
setting-autoplay = Parties auto
setting-autoplay-about = Où je lance des parties de moi-même, tant que quelqu'un joue
setting-recap = Résultats du jour
setting-recap-about = Où je poste les scores du jour de tout le monde, les rappels et le podium de la semaine
setting-timezone = Fuseau horaire
setting-timezone-about = Le mot du jour change à minuit dans ce fuseau. Tape une ville
setting-reminder = Rappel du jour
setting-reminder-about = Un rôle à mentionner quand le nouveau mot du jour sort
setting-champion = As de la semaine
setting-champion-about = Un rôle pour la personne qui remporte la semaine
setting-rules = Règles
setting-rules-about = Les règles habituelles d'une partie de HiddenWord
setting-pack = Liste pour les parties
setting-pack-about = La liste de mots habituelle pour les parties
setting-daily = Liste pour le mot du jour
setting-daily-about = La liste où je pioche le mot du jour
setting-board = Grilles
setting-board-about = Afficher les grilles en image ou en texte
setting-cooldown = Délai entre les essais
setting-cooldown-about = Secondes entre deux essais d'un membre, et entre ses autres messages (0 pour désactiver)
setting-family = Tout public
setting-family-about = Refuser les essais, défis et pistes vulgaires (les injures haineuses ne passent jamais)
setting-accepted = Mots acceptés
setting-accepted-about = Les mots que tu as ajoutés à mon dictionnaire
accepted-word = C'est noté ! Tout le monde ici peut maintenant proposer { $word }.
accepted-title = **Mots acceptés** ({ $count } sur { $most })
accepted-how = Pour en ajouter un, propose-le dans une partie. Si je ne le connais pas, appuie sur **{ $button }**.
settings-title = **Paramètres**
settings-line = **{ $name } :** { $value }
settings-on = oui
seconds = { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
settings-zone = { $zone } · { $time } (prochain mot du jour { $when })
settings-off = non
settings-stopped = { $channel } ⚠️ à l'arrêt : { $problem }. Choisis à nouveau le salon pour relancer.
settings-channel-gone = { $channel } ⚠️ à l'arrêt : { $problem }.
settings-others = …et { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }.
settings-races = **Courses en cours**
settings-warning = { $value } ⚠️ { $problem }
settings-champion-retry = { $problem } Je réessaierai à quelques heures d'intervalle, ou dès que tu choisiras à nouveau le rôle.
settings-champion-unchecked = ⚠️ Je ne vois pas les salons cachés, alors vérifie qu'aucun ne laisse { $role } modérer.
settings-needs-recap = Je poste le rappel avec les résultats du jour, alors choisis aussi un salon où les poster.
settings-invitation = Appuie sur **Utiliser ce salon**, et j'y posterai des parties et les résultats du jour.
settings-saved = ✅ C'est noté !
settings-channel-used = ✅ Tout est prêt ! Dans { $channel }, je lancerai des parties tant que quelqu'un joue, et je posterai les scores du jour de tout le monde au fur et à mesure.
settings-recap-moved = Avant, je postais les résultats dans { $channel }.
settings-zone-is-utc = Pour l'instant, c'est minuit UTC qui compte. Appuie sur **Fuseau horaire** pour choisir le tien.
settings-pick-zone = Quel est ton fuseau horaire ? Choisis-le dans le premier menu ci-dessous.
settings-other-zones = Pas la bonne heure ? Choisis un autre fuseau dans le premier menu ci-dessous.
settings-how-to-undo = Tu as changé d'avis ? Appuie sur **Annuler**, ou désactive l'un ou l'autre plus tard avec /settings show.
settings-undone = ✅ C'est annulé. S'il y a une partie en cours, on peut encore la finir.
settings-champion-created = ✅ { $role } ira à la personne qui remporte la semaine. Aucune permission, juste le droit de frimer.
settings-reminder-created = ✅ Je mentionnerai { $role } à la sortie du mot du jour. Ce rôle n'a aucune permission, alors donne-le à qui veut un petit rappel.
settings-autoplay-options = Pour un autre jeu, une autre liste de mots ou une mention, utilise /autoplay start dans le salon.
role-name-champion = As des mots
role-name-reminder = Mot du jour
role-gone = Ce rôle a été supprimé. Choisis-en un autre.
role-automatic = Ce rôle est celui de tout le monde, d'une appli ou d'un abonnement. Je peux t'en créer un dans /settings show.
role-has-powers = Ce rôle a des permissions en plus, et ce n'est pas à un jeu de les distribuer. Retire-les dans Paramètres du serveur → Rôles, ou laisse-moi en créer un dans /settings show.
role-has-channel-powers = Ce rôle permet de modérer un salon, et ce n'est pas à un jeu de donner ce pouvoir. Retire-le des permissions de ce salon, ou laisse-moi en créer un dans /settings show.
role-no-permission = Il me faut la permission « Gérer les rôles ». Active-la pour mon rôle dans Paramètres du serveur → Rôles, ou ajoute-moi à nouveau avec mon lien d'invitation.
role-too-high = Ce rôle n'est pas en dessous du mien. Fais glisser le mien au-dessus dans Paramètres du serveur → Rôles.
role-two-factor = Ce serveur exige l'authentification à deux facteurs : la personne qui m'héberge doit l'activer sur le compte auquel j'appartiens.
role-refused = Discord ne m'a pas laissé transférer ce rôle. Dans Paramètres du serveur → Rôles, le mien doit avoir « Gérer les rôles » et être placé au-dessus.
role-too-many = Ce serveur a déjà le maximum de rôles permis par Discord. Supprimes-en un, ou choisis-en un qui existe déjà.
role-not-mentionable = Mes mentions ne préviendront personne tant que tu n'autorises pas tout le monde à mentionner ce rôle, dans Paramètres du serveur → Rôles.
stop-asked = les responsables y ont mis fin
stop-pack-gone = la liste de mots a été supprimée
stop-no-words = la liste n'a plus de mot pour ce jeu et cette longueur
post-channel-gone = le salon a été supprimé
post-no-permission = il me faut « Voir le salon » et « Envoyer des messages » là-bas (dans un fil, « Envoyer des messages dans les fils »)
post-thread-closed = le fil est archivé ou verrouillé
post-wrong-channel-kind = ce type de salon n'accepte pas de messages
post-automod = AutoMod bloque mes messages
post-refused = Discord a refusé mon message, donc le salon est peut-être verrouillé ou filtré par AutoMod

## Choosing a language

language-offer = On joue en français ? Ça vaudra pour les mots, le mot du jour et tout ce que je dis sur ce serveur.
language-switched = Va pour le français ! Le mot du jour suit aussi, à partir de demain si quelqu'un a commencé celui d'aujourd'hui. Les séries continuent.
language-direct = Va pour le français ! Le mot du jour suit aussi, à partir de demain si tu as commencé celui d'aujourd'hui.

## Autoplay

autoplay-started = Parties automatiques activées : { $schedule }
    J'attends que quelqu'un joue à une partie avant de lancer la suivante. Pour arrêter : /autoplay stop.
autoplay-every = { $minutes ->
        [0] une partie après l'autre
        [1] une partie par minute
        [60] une partie par heure
       *[other] une partie toutes les { $minutes } minutes
    }
autoplay-pings = mentionne { $role }
autoplay-first-on-its-way = La première partie arrive. Si tu ne vois rien venir, /settings show te dira pourquoi.
autoplay-first-waiting = Il y a déjà une partie en cours, alors la mienne viendra après.
autoplay-stopped = Parties automatiques désactivées. S'il y en a une en cours, on peut encore la finir.
autoplay-ping = { $role } Voilà une nouvelle partie !
autoplay-blocked = Voilà une nouvelle partie ! AutoMod a bloqué sa grille, mais on peut jouer quand même.

## Discord's names for permissions

permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-in-threads = Envoyer des messages dans les fils
permission-attach-files = Joindre des fichiers

## Moderation

moderate-cancelled-challenge = Partie annulée. { $player } avait choisi { $word }.
moderate-cancelled-drawn = Partie annulée. { $player } l'avait lancée, et j'avais choisi { $word }.
moderate-cancelled-scheduled = Partie annulée. C'était une partie automatique, et j'avais choisi { $word }.
moderate-taken-down = La dernière grille est retirée, et les stats n'ont pas bougé. Les messages d'avant sont toujours là, alors regarde s'il faut en supprimer.
moderate-not-taken-down = Les stats n'ont pas bougé, mais **je n'ai pas pu retirer la grille**, alors supprime-la toi-même. Il me manque peut-être « Voir le salon » ici.
moderate-blocked = { $player } ne peut plus jouer ni poster en passant par moi ici, et sort du classement. /moderate cancel arrête sa partie s'il y en a une en cours, et /moderate unblock lève le blocage.
moderate-unblocked = { $player } peut rejouer, et retrouve sa place au classement.
moderate-ask-reset = Effacer les points, les victoires et les titres d'as de la semaine de { $player } dans tous les classements du serveur ? **C'est définitif.** Ses stats perso et ses séries restent.
moderate-ask-season = Lancer une nouvelle saison et vider tous les classements du serveur ? **C'est définitif.** Tout le monde garde ses stats perso et ses séries.
moderate-reset = C'est fait, { $player } repart de zéro.
moderate-season = Nouvelle saison ! Toutes les places sont à prendre.

## Packs

packs-list = **Sur ce serveur** ({ $count } sur { $most }) : { $count ->
        [0] aucune liste pour l'instant ; ajoutes-en une avec /packs add
       *[other] { $own }
    }
    { "**Sur tous les serveurs**" } : { $shared }
pack-removed = Liste supprimée. On peut encore finir les parties qui l'utilisent.
pack-added = La liste `{ $name }` est prête ! Elle a { $entries ->
        [one] { $entries } entrée
       *[other] { $entries } entrées
    } et { $clues ->
        [one] { $clues } piste
       *[other] { $clues } pistes
    }, en langue `{ $language }`.
pack-any-letters = Il n'y a pas de fichier d'essais, alors j'accepterai n'importe quelles lettres.
pack-examples = Ça a l'air bon ?
pack-guesses = { $count ->
        [0] En mode « vrais mots », les essais doivent venir de la liste elle-même.
        [one] J'accepterai { $count } mot de plus comme essai.
       *[other] J'accepterai { $count } mots de plus comme essais.
    }
pack-skipped = { $count ->
        [one] { $count } entrée ignorée (ligne { $lines })
       *[other] { $count } entrées ignorées (lignes { $lines })
    } : { $reason }.
pack-ranked = Ses parties comptent pour le classement.
pack-unranked = Ses parties sont juste pour le fun : pour le classement, il faut une liste d'au moins { $least } mots.
pack-ask-reading = Je peux lire cette liste de plusieurs façons. Laquelle est la bonne ? Je n'enregistre rien avant ton choix.
pack-ask-sheet = Ce fichier a plusieurs feuilles. Laquelle contient tes mots ? Je n'enregistre rien avant ton choix.
pack-choice-without = Laisse de côté { $line }
pack-page = La liste `{ $name }` a { $entries ->
        [one] { $entries } entrée
       *[other] { $entries } entrées
    }, en langue `{ $language }` :
pack-download = Voilà la liste `{ $name }`. Modifie-la dans un tableur si tu veux, puis renvoie-la-moi avec /packs add.
pack-download-alt = Les mots et les pistes de la liste, en feuille de calcul
skip-title = on dirait un titre ou un commentaire
skip-header = c'est l'en-tête
skip-no-word = aucun mot
skip-duplicate = même mot à jouer qu'une entrée précédente
skip-encoding = lettres perdues ou illisibles (enregistre le fichier en UTF-8)
skip-markup = balises, code ou symboles parasites
skip-number = nombre isolé à côté du mot
skip-joined-signs = une écriture que je ne sais pas découper en cases, comme le hindi ou le thaï
skip-short = moins de 3 lettres
skip-long = plus de 40 caractères
skip-foreign = lettres étrangères à la langue de la liste
skip-slur = injure haineuse
skip-not-dictionary-word = nom propre, possessif anglais ou plus de 15 lettres, dans une liste de la taille d'un dictionnaire

## Files that cannot be used

file-not-text = Ce fichier est { $format }. Enregistre la liste en .xlsx, en CSV ou en texte brut, avec un mot par ligne.
format-zip = un document ou une archive zip
format-old-office = dans un ancien format Excel ou Word
format-pdf = un PDF
format-rich-text = en texte enrichi
format-picture = une image
format-xml = au format XML
format-web-page = une page web
format-code = du code source
format-binary = endommagé, ou n'est pas du texte
file-too-large = C'est trop gros pour moi : la limite est de 10 Mio, ou 20 Mio de mots. Découpe le fichier ou raccourcis-le.
file-unpacks-too-large = Une fois décompressé, ce fichier est trop gros pour moi. Enregistre juste la liste en CSV.
file-wrong-encoding = J'ai lu ce fichier avec l'encodage { $encoding }, et des lettres sont perdues ou illisibles, comme à la ligne { $line }. Enregistre-le en UTF-8 ou en .xlsx, ou indique-moi sa langue avec `language`.
file-too-many-entries = Ça fait plus d'un million d'entrées ! Découpe le fichier ou raccourcis-le.
file-open-quote = Un guillemet ouvert à la ligne { $line } n'est jamais fermé. Ferme-le ou supprime-le.
file-unclear = Je peux lire ce fichier de plusieurs façons : { $readings }. Mets `word` ou `word,clue` en première ligne, avec le séparateur de ton fichier, et si c'est un classeur, ne garde qu'une feuille.
file-broken-json = Ce JSON a une erreur à la ligne { $line }. Cherche une virgule, un guillemet ou un crochet en trop ou en moins.
file-unclear-json = Je ne sais pas où est le mot dans le JSON de la ligne { $line }. Utilise un tableau de mots, ou d'objets avec les clés `word` et `clue`.
file-empty = Ce fichier est vide. Mets un mot par ligne.
file-nothing-playable = Je ne trouve rien de jouable dans ce fichier. Par exemple, j'ai ignoré la ligne { $line } : { $reason }.
file-much-unplayable = Une bonne partie de ce fichier est injouable, alors je n'ai rien gardé. Par exemple, j'ai ignoré la ligne { $line } : { $reason }.
file-too-many-letters = Ce fichier utilise plus de 100 lettres différentes, et ça ne tient pas sur une grille. En coréen, en chinois et en japonais, chaque syllabe ou caractère compte pour une lettre.
file-of-guesses = Dans le fichier d'essais : { $cause }

## Refusals

refuse-no-game = Pas de partie ici pour l'instant. Lances-en une juste en dessous, ou avec /hiddenword ou /hangman.
refuse-over = Cette partie est finie.
refuse-ended = Cette partie est finie. Voilà comment ça s'est terminé :
refuse-replaced = Cette partie est finie. C'était `{ $word }`.
refuse-open-now = On en est à celle-ci :
refuse-expired = Le temps est écoulé pour cette partie. C'était `{ $word }`.
refuse-own-challenge = Bien tenté, mais c'est toi qui as choisi ce mot !
refuse-challenge-alone = Pour un défi, il faut quelqu'un d'autre pour deviner, alors essaie sur un serveur. Ici, c'est moi qui cache les mots !
refuse-cooldown = Doucement ! Sur ce serveur, il y a un délai entre les essais et entre les messages. Tu pourras recommencer <t:{ $until }:R>.
refuse-blocked = Les modos t'ont interdit de jouer ici. Si tu penses que c'est une erreur, va leur en toucher un mot.
refuse-too-soon-to-give-up = Pour l'instant, il faut avoir lancé la partie ou être modo pour abandonner. Tout le monde pourra le faire dans { $minutes } min, si personne ne joue d'ici là.
refuse-clue-not-here = Il n'y a pas de piste dans ce genre de partie.
refuse-clue-guess-first = Tente d'abord ta chance ! Les pistes sont pour ceux qui jouent.
refuse-no-clue = Je n'ai plus de piste à te donner. Tu y es presque !
refuse-clue-too-soon = { $count ->
        [1] Encore un essai
       *[other] Encore { $count } essais
    }, et tu pourras demander une piste.
refuse-had-clues = Tu as déjà eu tes { $count } pistes dans cette partie. Quelqu'un d'autre peut demander la prochaine.
refuse-not-letters = Juste des lettres, s'il te plaît : pas d'espaces, de chiffres ni de symboles.
refuse-foreign-letter = { $letter } n'est pas dans l'alphabet de cette partie. Essaie une autre lettre.
refuse-slur = Ce mot n'a pas sa place ici. Essaies-en un autre.
refuse-obscene = On reste tout public ! Essaie autre chose.
refuse-wrong-length = Il me faut { $expected } lettres, et là j'en compte { $got }. Réessaie !
refuse-two-for-one = Ä, Ö, Ü et ß comptent chacun pour une lettre : pas de AE, OE, UE ni SS. Sur téléphone, fais un appui long sur A, O, U ou S.
refuse-one-letter = Une lettre à la fois ! Si tu as le mot, utilise /solve.
refuse-repeated = On a déjà tenté { $guess } : { $hint }. Essaie autre chose !
refuse-repeated-hit = On a déjà tenté { $guess }, et c'était bien vu : `{ $mask }`. Essaie autre chose !
refuse-repeated-miss = On a déjà tenté { $guess }, et c'était raté : `{ $mask }`. Essaie autre chose !
refuse-not-listed = Je ne connais pas { $guess }. Vérifie l'orthographe, ou essaie un autre mot.
refuse-too-many-accepted = Ce serveur a déjà accepté { $most } mots, et c'est la limite. Retires-en un d'abord dans /settings show.
refuse-must-keep = Mode difficile ! Le { $letter } doit rester en position { $position }.
refuse-must-use = Mode difficile ! Ton essai doit contenir { $times ->
        [1] un { $letter }
       *[other] { $times } fois le { $letter }
    }.
refuse-held = Quelqu'un a joué pendant que tu écrivais, alors j'ai gardé **{ $guess }** de côté. Voilà ce que tu as manqué :
refuse-occupied = Il y a déjà une partie ici. Rejoins-la, ou arrête-la avec /giveup.
refuse-length = Choisis une longueur entre { $least } et { $most }.
refuse-tries = Choisis entre { $least } et { $most } essais.
refuse-boards = Choisis 1, 2 ou 4 grilles.
refuse-boards-hard = Le mode difficile se joue sur une seule grille, car un essai ne peut pas reprendre les indices de toutes à la fois. Enlève `hard` ou `boards`.
refuse-boards-evil = Le mot diabolique se joue sur une seule grille. Enlève `evil` ou `boards`.
refuse-boards-hangman = Le Pendu n'a qu'une grille. Enlève `boards`, ou choisis un autre jeu.
refuse-too-few-for-boards = Cette liste n'a pas assez de mots libres de même longueur pour { $count } grilles. Essaie avec moins de grilles, une autre liste ou une autre longueur.
refuse-no-such-pack = Je ne trouve pas cette liste. Choisis parmi celles qui s'affichent quand tu tapes.
refuse-no-such-length = Cette liste n'a aucun mot de cette longueur. { $count ->
        [0] N'indique pas de longueur.
        [1] N'indique pas de longueur, ou choisis { $last }.
       *[other] N'indique pas de longueur, ou choisis { $others } ou { $last }.
    }
refuse-only-phrases = Cette liste n'a que des expressions, alors essaie-la avec /hangman.
refuse-words-in-race = Une course dans <#{ $channel }> utilise tous ces mots, et ils restent secrets jusqu'à l'arrivée. Essaie une autre liste ou une autre longueur.
refuse-only-race = Pas de partie ici, mais il y a une course ! Appuie sur **Jouer** pour la rejoindre, ou lance aussi une partie avec /hiddenword.
refuse-race-words = Une course peut avoir de { $least } à { $most } mots.
refuse-race-minutes = Une course peut durer de { $least } à { $most } minutes.
refuse-race-pack-too-small = Cette liste n'a que { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    } pour ce jeu et cette longueur, et une course ne ressort jamais le même. Baisse `words`, ou essaie une autre liste.
refuse-race-words-in-play = { $count ->
        [0] Tous les mots de cette liste
        [one] Cette liste n'a que { $count } mot de libre pour l'instant. Les autres
       *[other] Cette liste n'a que { $count } mots de libres pour l'instant. Les autres
    } sont gardés secrets pour une autre course ou le mot du jour. Réessaie quand ce sera fini, ou choisis une autre liste.
refuse-race-words-in-play-where = Cette course est dans <#{ $channel }>.
refuse-race-unknown = Je ne retrouve pas cette course. Lances-en une autre avec /race.
refuse-race-over = Cette course est finie. Voilà comment ça s'est terminé :
refuse-race-full = Cette course affiche complet, avec { $most } personnes ! Lances-en une autre avec /race dans un autre salon.
refuse-race-erased = Tu avais rejoint cette course avant de supprimer tes données, donc tu ne peux pas y revenir. On se voit à la prochaine !
refuse-race-not-yours-to-end = Il faut avoir lancé la course ou être modo pour l'arrêter avant la fin.
refuse-race-not-yours-to-see = Pour les résultats complets, il faut avoir lancé la course ou avoir « Gérer le serveur ». Le classement est sur le tableau des scores.
refuse-nothing-to-practise = Tu n'as raté aucun mot dans cette course, donc rien à retravailler.
refuse-review-during-race = Pas de spoil ! Une course dans <#{ $channel }> utilise cette liste. Réessaie quand tu auras fini tes mots, ou après la course.
refuse-challenge-length = Choisis un mot de 3 à 15 lettres. Au Pendu, tu peux aussi mettre une expression de 40 caractères max.
refuse-challenge-alphabet = Je ne peux pas mettre ces lettres sur une grille. Garde un seul alphabet, et pas d'écriture syllabique comme le hindi ou le coréen.
refuse-clue-length = Fais tenir ta piste en { $most } caractères max.
refuse-clue-holds-word = Ta piste vend la mèche ! Reformule-la, ou enlève-la.
refuse-erased-board = Tu as joué au mot du jour avant de supprimer tes données. Le prochain arrive à minuit !
refuse-mode-is-fixed = Le mode difficile, ça se décide avant ton premier essai. Continue avec /daily, et tu pourras rechoisir demain.
refuse-nothing-to-share = Rien à partager pour l'instant ! Finis d'abord le mot du jour avec /daily.
refuse-no-nudges = Je n'ai pas de salon pour les rappels ici. Quelqu'un qui gère le serveur peut en choisir un pour les résultats du jour avec /settings show.
refuse-average-of-other-game = Les moyennes, c'est juste pour le mot du jour. Enlève `game` pour les voir.
refuse-nothing-to-review = Rien à analyser pour l'instant ! Finis une partie ici, puis essaie /coach.
refuse-not-manager = Ça, c'est pour quelqu'un qui a la permission « Gérer le serveur ». Fais-lui signe !
refuse-server-setting = Ce paramètre, c'est juste pour les serveurs. Ici, tu peux régler `language`, `timezone` et `board`.
refuse-not-moderator = Ça, c'est pour quelqu'un qui a la permission « Gérer les messages ».
refuse-may-not-block = Un blocage vaut pour tout le serveur, donc il faut la permission « Exclure temporairement des membres », « Expulser des membres », « Bannir des membres » ou « Gérer le serveur ». Demande à quelqu'un qui en a une.
refuse-own-block = Tu ne peux pas te débloquer sans « Gérer le serveur ». Demande aux autres modos.
refuse-nothing-to-cancel = Pas de partie dans ce salon, alors fais ça là où elle se joue. Pour arrêter une course, appuie sur **Terminer** sous son tableau des scores.
refuse-cooldown-range = Choisis un délai entre { $least } et { $most } secondes.
refuse-unknown-zone = Je ne trouve pas ce fuseau horaire. Essaie ton pays ou une grande ville près de chez toi.
refuse-cannot-post = Je ne peux pas poster dans ce salon : { $problem }. Rien n'a changé.
refuse-daily-phrases = Cette liste n'a que des expressions, et il faut des mots seuls pour le mot du jour. Rien n'a changé.
refuse-cannot-give = Je ne peux pas donner ce rôle à l'as de la semaine. { $problem } Rien n'a changé.
refuse-cannot-create = Je n'ai pas pu créer le rôle. { $problem }
refuse-not-yours-to-create = Pour créer un rôle, il faut la permission « Gérer les rôles ». Demande à quelqu'un qui l'a.
refuse-not-yours-to-give = Tu ne peux choisir qu'un rôle que tu pourrais donner toi-même : il te faut « Gérer les rôles » et un rôle plus élevé. Prends-en un plus bas, ou demande à la personne qui possède le serveur. Rien n'a changé.
refuse-ping-everyone = Je ne mentionne jamais tout le monde ! Choisis un rôle pour les gens que ça intéresse. Rien n'a changé.
refuse-missing-permissions = Pour lancer des parties ici, il me faut : { $permissions }. Autorise ça pour mon rôle dans Modifier le salon → Permissions (pour un fil, dans son salon), puis réessaie.
refuse-autoplay-minutes = Choisis de { $least } à { $most } minutes entre deux parties.
refuse-autoplay-stopped = Je n'ai pas pu lancer les parties : { $problem }.
refuse-autoplay-not-running = Pas de parties automatiques dans ce salon. /settings show te dit où il y en a.
refuse-pack-name = Donne à la liste un nom sans grossièreté, en lettres, chiffres et tirets (32 caractères max).
refuse-pack-name-taken = Une de mes listes porte déjà ce nom. Choisis-en un autre.
refuse-too-many-packs = C'est le maximum : { $most } listes par serveur. Supprimes-en une, ou reprends son nom pour la remplacer.
refuse-server-packs-full = Avec ça, les listes du serveur dépasseraient { $most } Mio. Fais de la place avec /packs remove, ou essaie une liste plus courte. Rien n'a changé.
refuse-bot-packs-full = Je n'ai plus de place : les listes de tous mes serveurs se partagent { $most } Mio. Supprimes-en une avec /packs remove, essaie une liste plus courte, ou préviens la personne qui m'héberge. Rien n'a changé.
refuse-download = Je n'ai pas pu récupérer ce fichier sur Discord, donc rien n'a changé. Essaie de le joindre à nouveau.
refuse-upload-lapsed = Ça a expiré, donc rien n'a changé : ça date un peu, ou la liste a été modifiée entre-temps. Recommence avec /packs add.
refuse-too-long-to-edit = Cette liste est trop longue pour un formulaire. Télécharge-la, modifie le fichier, puis renvoie-le-moi avec /packs add.
refuse-file = { $cause } Rien n'a changé.
refuse-not-own-pack = Ce n'est pas une des listes de ce serveur. /packs list te les montre.
refuse-unknown = Ça ne me dit rien. Je sors peut-être d'une mise à jour, alors réessaie, ou regarde /help.

## When an answer is late

answer-busy = Je suis sous l'eau, là ! Rien n'est perdu, réessaie dans un instant.
answer-failed = Oups, ça a coincé de mon côté. Jette un œil à /board, puis réessaie.
answer-form-too-late = Pardon, j'ai mis trop de temps à ouvrir ça. Réessaie !
answer-kept-private = Ça reste entre nous, car il y a un délai entre les messages ici. Tu pourras le partager <t:{ $until }:R>.
answer-was-lost = Ma réponse à ton coup d'avant s'est perdue en route. La voilà :
answer-done = C'est fait.
answer-blocked = Ça a marché, mais AutoMod a bloqué ma réponse.

## The terminal

terminal-word-game-prompt = Tape un essai, ou /help.
terminal-hangman-prompt = Tape une lettre, /solve MOT, ou /help.
terminal-help =
    /board affiche toute la grille.
    /solve MOT tente le mot entier au Pendu.
    /clue te donne une piste, après trois essais.
    /giveup arrête la partie et révèle le mot.
    /quit quitte le jeu.
terminal-again = On en refait une ? Appuie sur Entrée pour jouer, ou tape /quit pour quitter.
terminal-won = Tu as trouvé { $guesses ->
        [1] du premier coup
       *[other] en { $guesses } essais
    }.
terminal-board-solved = Grille { $number } résolue !
terminal-given-up = La prochaine fois, peut-être !
terminal-word-defined = C'était { $word } : { $definition }.
terminal-input-ended = La saisie s'est arrêtée avant la fin de la partie.
terminal-hint-not-letters = Ne mets que des lettres dans le mot et dans l'essai.
terminal-hint-lengths = Le mot a { $expected ->
        [one] { $expected } lettre
       *[other] { $expected } lettres
    }, et l'essai en a { $got }.
terminal-guess-refused = Essai { $number } : { $cause }
terminal-file-refused = Je ne peux pas utiliser { $path } : { $cause }
terminal-all-hangman = --all ne joue qu'en mode « classique » ou « vrais mots ».
terminal-all-no-answers = Il n'y a aucune solution de { $length ->
        [one] { $length } lettre
       *[other] { $length } lettres
    }.
terminal-all-title = { $answers ->
        [one] { $answers } solution
       *[other] { $answers } solutions
    }, mode { $rules }, en commençant par { $opener }
terminal-all-title-hard = { $answers ->
        [one] { $answers } solution
       *[other] { $answers } solutions
    }, mode { $rules } et difficile, en commençant par { $opener }
terminal-all-games = en { $guesses } : { $games }
terminal-all-total = { $total ->
        [one] { $total } essai
       *[other] { $total } essais
    } au total, { $average } en moyenne

### Every sentence that a player reads, in French. Translated by a model; en.ftl has the notes.

## Names

rules-classic = classique
rules-counted = strict
difficulty-easy = facile
difficulty-medium = moyen
difficulty-hard = difficile
board-style-picture = image
board-style-text = texte
category-daily = Mot du jour
category-classic = Classique
category-counted = Strict
category-hangman = Pendu
period-week = cette semaine
period-last-week = la semaine dernière
period-month = ce mois-ci
period-all = depuis le début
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

command-hiddenword = Lancer une partie ouverte à tout le salon
command-hiddenword-rules = Les essais acceptés, et leur nombre
command-hiddenword-length = Nombre de lettres du mot (5 par défaut)
command-hiddenword-tries = Nombre d'essais pour tout le salon
command-hangman = Lancer un Pendu ouvert à tout le salon
command-hangman-difficulty = Facile : 5 lettres. Moyen : 7. Difficile : 9, et une vie en moins
command-challenge = Cacher un mot de ton choix et le faire deviner aux autres
command-challenge-game = Le jeu à leur proposer
command-challenge-tries = Leur nombre d'essais, ou de vies au Pendu
command-guess = Tenter ta chance dans la partie de ce salon
command-guess-word = Un mot, ou une lettre au Pendu
command-solve = Tenter le mot entier au Pendu ; une erreur coûte une vie
command-solve-word = Le mot ou l'expression
command-board = Réafficher la partie de ce salon
command-giveup = Abandonner la partie de ce salon et révéler le mot
command-daily = Ta grille privée pour le mot du jour
command-daily-word = Un mot à y jouer
command-daily-hard = Chaque essai doit reprendre les indices obtenus ; à choisir avant le premier
command-race = Lancer une course : les mêmes mots pour tout le monde, sur des grilles privées
command-race-words = Nombre de mots (1 par défaut)
command-race-minutes = Durée en minutes (5 par défaut) ; 1440 pour un jour, 10080 pour une semaine
command-stats = Parties jouées, victoires, séries et points
command-stats-player = Celles de qui ? Les tiennes par défaut
command-leaderboard = Qui a le plus de points ici
command-leaderboard-period = Cette semaine par défaut
command-leaderboard-page = Dix places par page ; le top 10 par défaut
command-coach = Analyser en privé la dernière partie terminée ici
command-coach-game = Laquelle ? La dernière terminée par défaut
command-privacy = Tes données
command-privacy-export = Recevoir un fichier avec tout ce que ce bot conserve sur toi
command-privacy-delete = Supprimer tout ce que ce bot conserve sur toi
command-settings = Les paramètres de ce serveur, ou ta langue en message privé
command-settings-show = Afficher les paramètres de ce serveur
command-settings-set = Modifier les paramètres de ce serveur
command-settings-set-language = La langue de mes messages, des mots habituels et du mot du jour
command-settings-set-rules = Les règles par défaut de /hiddenword
command-settings-set-pack = La liste de mots par défaut
command-settings-set-board = Les grilles en image ou en texte
command-settings-set-cooldown = Secondes entre deux essais d'un membre, et entre ses autres messages ; 0 pour désactiver
command-settings-set-family = Refuser les essais, défis et pistes obscènes, en plus des injures haineuses
command-settings-set-timezone = Le fuseau où le mot du jour change à minuit ; tape une ville
command-settings-set-recap = Où publier le mot et les résultats de la veille, le podium de la semaine et le rappel
command-settings-set-reminder = Un rôle à mentionner dans le salon du récap à chaque nouveau mot du jour
command-settings-set-champion = Un rôle remis à qui remporte la semaine
command-settings-set-daily = La liste d'où vient le mot du jour
command-settings-set-clear = Remettre un paramètre à sa valeur par défaut
command-autoplay = Me laisser lancer des parties automatiquement dans ce salon
command-autoplay-start = Lancer une partie ici maintenant, puis d'autres tant qu'on y joue
command-autoplay-start-every = Minutes entre deux parties (60 par défaut) ; 0 pour les enchaîner
command-autoplay-start-ping = Un rôle à mentionner pour une nouvelle partie, une fois par heure au plus
command-autoplay-stop = Ne plus lancer de parties dans ce salon
command-packs = Les listes de mots de ce serveur
command-packs-add = Ajouter une liste de mots à ce serveur, ou en remplacer une
command-packs-add-name = Le nom à lui donner
command-packs-add-file = Texte ou CSV : un mot ou une expression par ligne, puis une piste si tu veux
command-packs-add-guesses = D'autres mots à accepter comme essais ; sans eux, toute suite de lettres passe
command-packs-add-language = Détermine l'alphabet et les accents ; déduite du fichier par défaut
command-packs-list = Afficher les listes jouables ici
command-packs-remove = Supprimer une liste de ce serveur
command-packs-remove-name = Laquelle ?
command-moderate = Gérer les abus, ou remettre le classement à zéro
command-moderate-cancel = Annuler et retirer la partie de ce salon, sans révéler le mot
command-moderate-block = Empêcher un membre de jouer ou de publier ici avec ce bot
command-moderate-unblock = Autoriser un membre bloqué à rejouer
command-moderate-player = Quel membre ?
command-moderate-reset = Remettre un membre à zéro au classement, ou lancer une nouvelle saison pour tout le monde
command-moderate-reset-player = Qui ? Tout le monde par défaut
command-help = Comment jouer
option-game = Quel jeu ?
option-hard = Chaque essai doit reprendre les indices obtenus
option-pack = Un thème, ou une liste de mots de ce serveur
option-evil = Le mot change sans cesse pour t'échapper, mais tous les indices restent vrais
option-category = Seulement ce jeu
choice-classic = Lettres libres, essais illimités (classique)
choice-counted = Vrais mots, six essais (strict)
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
button-send-anyway = Envoyer quand même
button-change-guess = Modifier
button-send-to-daily = Sur ma grille du jour
button-send-to-race = Sur ma grille de course
button-send-to-channel = Dans ce salon
button-how-to-play = Comment jouer
button-give-up = Abandonner
button-confirm-give-up = Oui, abandonner
button-share = Partager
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
button-play-pack = Jouer avec cette liste
button-play-pack-as-hangman = En faire un Pendu
button-confirm-delete = Oui, supprimer mes données
button-previous-page = Précédent
button-next-page = Suivant
button-last-week = Classement de la semaine dernière
button-block = Bloquer ce membre
button-confirm-reset = Oui, remettre à zéro
button-confirm-season = Oui, lancer une nouvelle saison
button-hard-mode = Activer le mode difficile
button-normal-mode = Désactiver le mode difficile
button-play-race = Jouer
button-end-race = Terminer
button-race-results = Résultats
button-rematch = Revanche
button-switch-language = Jouer en français
menu-language = Choisis une langue…
menu-race-words = Analyser un mot avec le coach…
menu-letters = Choisis une lettre : de { $first } à { $last }

## The menu of things to play

menu-play = D'autres jeux…
play-classic = Lettres libres
play-classic-about = Les lettres que tu veux, autant de fois que tu veux
play-counted = Six essais
play-counted-about = Uniquement de vrais mots
play-hard = Six essais, mode difficile
play-hard-about = Chaque essai doit reprendre les indices
play-long = Un mot plus long
play-long-about = Sept lettres en six essais
play-hangman = Pendu
play-hangman-about = Lettre par lettre
play-daily = Mot du jour
play-daily-about = Le mot du jour du serveur, sur ta propre grille
play-race = Course
play-race-about = Un mot en cinq minutes, une grille par personne
play-evil = Mot diabolique
play-evil-about = Le mot change sans cesse pour t'échapper
play-evil-hangman = Pendu diabolique
play-evil-hangman-about = Il esquive tes lettres, alors tu as plus de vies
play-challenge = Défier le salon
play-challenge-about = Cache un mot de ton choix
play-challenge-hangman = Défi au Pendu
play-challenge-hangman-about = Cache un mot ou une expression
play-theme = Thème : { $name }
play-packs = Toutes les listes de mots
play-packs-about = Un thème ou une liste du serveur, pour le jeu de ton choix
menu-packs = Choisis les mots d'une nouvelle partie dans ce salon.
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
form-challenge-phrase = Mot ou expression ({ $most } caractères max.)
form-challenge-clue = Une piste (facultative)

## Around a board

title-hiddenword = HiddenWord
title-hangman = Pendu
title-daily = Mot du jour · { $date }
title-race-word = { $words ->
        [1] Course
       *[other] Course · mot { $number } sur { $words }
    }
title-hard = mode difficile
title-evil = diabolique
word-length = { $count ->
        [one] { $count } lettre
       *[other] { $count } lettres
    }
rule-classic = Lettre = bien placée · `+` = quelque part dans le mot · `*` = absente. Une lettre répétée est signalée à chaque fois.
rule-counted = Lettre = bien placée · `+` = mal placée · `*` = absente. Une lettre répétée n'est signalée qu'autant de fois qu'elle figure dans le mot.
rule-classic-shapes = 🟦 lettre = bien placée · 🟠 `+` = quelque part dans le mot · `*` ou aucune forme = absente. Une lettre répétée est signalée à chaque fois.
rule-counted-shapes = 🟦 lettre = bien placée · 🟠 `+` = mal placée · `*` ou aucune forme = absente. Une lettre répétée n'est signalée qu'autant de fois qu'elle figure dans le mot.
rule-hangman = Propose une lettre à la fois. Une mauvaise lettre coûte une vie, un mauvais mot aussi.
note-evil = Diabolique : je change sans cesse de mot pour t'échapper, mais tous les indices restent vrais.
note-hard = Mode difficile : garde les lettres bien placées et réutilise toutes les lettres trouvées.
note-any-letters = Toute suite de lettres est acceptée : cette partie n'a pas de dictionnaire.
board-pack = Liste : { $name }
board-clue = Piste : { $clue }
board-challenger = un défi lancé par { $player }
board-replaced-expired = La partie précédente a expiré. Le mot était { $word }.
tries-left = { $count ->
        [one] { $count } essai restant
       *[other] { $count } essais restants
    }
lives-left = { $count ->
        [one] { $count } vie restante
       *[other] { $count } vies restantes
    }
move-guess = { $player } a proposé **{ $guess }** : { $hint }
move-hit = { $player } a proposé **{ $guess }**, bien vu : { $mask }
move-miss = { $player } a proposé **{ $guess }**, raté : { $mask }
ask-give-up = Abandonner ? La partie s'arrête pour tout le monde et le mot est révélé.
ask-daily-or-channel = Tu as un mot du jour en cours, et tout le monde voit les essais joués dans ce salon. Où veux-tu jouer **{ $guess }** ?
ask-daily = Il n'y a pas de partie dans ce salon, mais tu as un mot du jour en cours. Je joue **{ $guess }** sur ta grille du jour ?
ask-race-or-channel = Tu es en pleine course, et tout le monde voit les essais joués dans ce salon. Où veux-tu jouer **{ $guess }** ?
ask-race = La partie de ce salon vient de se terminer, mais tu es en pleine course. Je joue **{ $guess }** sur ta grille de course ?
ask-race-or-daily = Tu as une course et un mot du jour en cours. Où veux-tu jouer **{ $guess }** ?
ask-give-up-race-word = Abandonner ce mot ? Il comptera comme non trouvé, et tu ne pourras pas y revenir.
ending-won = 🎉 { $player } a trouvé en { $guesses ->
        [one] { $guesses } essai
       *[other] { $guesses } essais
    } !
ending-out-of-tries = Il ne reste plus d'essais.
ending-out-of-lives = Il ne reste plus de vies.
ending-given-up = { $player } a abandonné.
ending-expired = Cette partie a expiré.
ending-word = Le mot était { $word }.
ending-look-up = { $word } sur le Wiktionnaire
ending-points = Points : { $credits }
ending-points-unranked = Points (hors classement) : { $credits }
ending-limit = { $count ->
        [one] { $players } a atteint le plafond quotidien de points au classement ({ $most }). D'ici demain, seul le mot du jour compte pour son classement.
       *[other] { $players } ont atteint le plafond quotidien de points au classement ({ $most }). D'ici demain, seul le mot du jour compte pour leur classement.
    }
ending-setter = Ce défi a été lancé par { $player }.
ending-cancelled = La modération a annulé cette partie.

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
picture-expired = Partie expirée
picture-next-guess = Essai { $number }
picture-guesses-shown = Essais { $first } à { $last }
picture-missed = Erreurs
picture-played = parties
picture-solved = résolues
picture-wins = victoires
picture-streak = série
picture-best-streak = record
picture-points = points
picture-guesses-needed = essais nécessaires
picture-race = { $words ->
        [one] Course
       *[other] Course · { $words } mots
    }
picture-race-over = Classement final
picture-no-racers = Personne pour l'instant
picture-other-racers = { $count ->
        [one] { $count } autre, par mots trouvés
       *[other] { $count } autres, par mots trouvés
    }
picture-racer = Membre

## A board's picture

alt-solved = Trouvé. Le mot était { $word }.
alt-not-solved = Non trouvé. Le mot était { $word }.
alt-progress = Mot en cours : { $known }. Lettres restantes : { $untried }.
alt-blank = vide
alt-space = espace
alt-missed = Erreurs : { $letters }.
alt-figure = Éléments du pendu dessinés : { $parts } sur { $all }.
alt-guess = Essai { $number }, { $guess } : { $marks }.
alt-in-place = { $letters } à la bonne place
alt-elsewhere = { $letters } ailleurs
alt-absent = { $letters } pas dans le mot
alt-racer = Place { $place }, { $name } : { $solved ->
        [one] { $solved } mot trouvé
       *[other] { $solved } mots trouvés
    } sur { $words }.
alt-racer-marks = Dernier essai : { $in_place } à la bonne place, { $elsewhere } ailleurs.

## The daily word

daily-streak = { $days ->
        [0] Pas de série en cours
        [one] 🔥 Série : { $days } jour
       *[other] 🔥 Série : { $days } jours
    } (record : { $best }).
daily-next = Prochain mot { $when }.
daily-next-is-out = Le nouveau mot est là : /daily.
recap-title = **Le mot du { $date } était** { $word } · { $players ->
        [one] { $players } personne a joué
       *[other] { $players } personnes ont joué
    }
recap-streak = { $days ->
        [0] Personne ne l'a trouvé : le serveur n'a donc pas de série en cours
        [one] 🔥 Série du serveur : { $days } jour
       *[other] 🔥 Série du serveur : { $days } jours
    } (record : { $best }).
recap-best = 👑 Meilleur score du jour : { $score } { $players }
recap-notice = Je publierai ici les résultats du mot du jour chaque nuit après minuit, et le podium de la semaine le lundi.
reminder = { $role } Le mot du { $date } est là.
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
        [one] Appuie sur **Jouer** pour avoir ta grille privée. Pour gagner, trouve en un minimum d'essais. À égalité, le chrono départage ; le tien part quand tu commences.
       *[other] Appuie sur **Jouer** pour avoir ta grille privée. Pour gagner, trouve un maximum de mots. À égalité, les essais sur ces mots départagent, puis le chrono ; le tien part quand tu commences.
    }
race-notice = { $starter } a lancé cette course et peut, comme les responsables du serveur, télécharger les résultats de chaque personne sur chaque mot : trouvé ou non, nombre d'essais et temps.
race-notice-no-starter = Les responsables du serveur peuvent télécharger les résultats de chaque personne sur chaque mot : trouvé ou non, nombre d'essais et temps.
race-guesses = { $count ->
        [one] { $count } essai
       *[other] { $count } essais
    }
race-others = …et { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
race-moved = Le tableau des scores est maintenant plus bas.
race-won = 🏆 { $player } l'emporte !
race-tied = 🏆 Égalité !
race-nobody-solved = Personne n'a trouvé de mot.
race-nobody-played = Personne n'a joué.
race-words = { $count ->
        [one] Le mot était { $words }.
       *[other] Les mots : { $words }
    }
race-blocked = L'AutoMod du serveur a bloqué le tableau des scores de cette course. Ses boutons fonctionnent toujours.
race-cannot-post = ⚠️ Sans les permissions « Voir le salon » et « Envoyer des messages » ici, ce tableau risque de se figer et je ne pourrai pas annoncer l'arrivée. Demande-les aux responsables. Les boutons fonctionneront quand même.
race-already-open = Une course est déjà en cours ici. Rejoins-la, ou attends la fin pour en lancer une autre.
race-ended = Tu as mis fin à la course. Le résultat arrive dans le salon.
race-board-ends = La course se termine { $when }. Si tu perds cette grille, **Jouer** la réaffiche.
board-out-of-date = Cette grille n'était plus à jour, donc rien n'y a été joué. Voici où tu en es :
race-finished = 🏁 Tu as fini : **{ $score }**. Suis les autres sur le tableau des scores.
race-own-place = Tu es **numéro { $place }** sur { $players } : { $score }
race-not-joined = Tu n'as pas participé à cette course : il n'y a rien à analyser.
race-results = Les résultats de chaque personne, mot par mot :
race-results-so-far = Les résultats provisoires de chaque personne. Les mots restent masqués jusqu'à la fin de la course.
race-results-alt = Les résultats de la course, en feuille de calcul
race-results-not-attached = Impossible de joindre le fichier ici. Demande aux responsables de m'autoriser à joindre des fichiers dans ce salon.

## The spreadsheet of a race's results

column-player = Membre
column-discord-id = Identifiant Discord
column-place = Place
column-word-number = Numéro du mot
column-word = Mot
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
stats-title = Statistiques · { $player }
stats-titles = 🏆 { $count ->
        [one] Numéro 1 de la semaine du { $date }
       *[other] { $count } semaines remportées, la dernière étant celle du { $date }
    }
stats-no-games = { $player } n'a encore terminé aucune partie ici.
stats-not-that-game = { $player } n'a encore terminé aucune partie de ce jeu ici.
stats-figures = **{ $game }** : { $played ->
        [one] { $played } partie
       *[other] { $played } parties
    } · { $rate } % résolues · { $wins } · série { $streak } (record : { $best }) · { $points }
stats-chart-title = { $game } : essais nécessaires
stats-alt = { $game }, parties résolues par nombre d'essais : { $bars }.
stats-alt-bar = { $games } en { $guesses }
leaderboard-title = **Classement · { $game } · { $period }**
leaderboard-all-games = Tous les jeux
leaderboard-you = { $line } ← toi
leaderboard-page = Page { $page } sur { $pages }
leaderboard-not-ranked = { $player } n'est pas encore au classement ; /help indique les parties qui comptent.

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
        [1] Trouvé : c'était le seul mot possible.
       *[other] Trouvé, parmi { $before } mots encore possibles.
    }
review-solved-unlisted = Trouvé.
review-not-narrowed = { $count ->
        [0] Il ne restait aucun mot que je connaisse.
        [1] Il ne restait déjà qu'un mot possible.
       *[other] Aucun des { $count } mots possibles n'est éliminé.
    }
review-could-have-won = Ça collait à tous les indices : ça aurait pu être le bon mot.
review-narrowed = Le nombre de mots possibles passe de { $before } à { $after }.
review-narrowed-to-few = Le nombre de mots possibles passe de { $before } à { $after } : { $words }
review-excellent = Excellent choix.
review-good = Bon choix.
review-fair = Choix correct.
review-weak = Choix médiocre.
review-wasted = Mauvais choix.
review-gamble = Un pari gagnant.
review-very-lucky = Gros coup de chance sur l'indice.
review-lucky = Coup de chance sur l'indice.
review-unlucky = Pas de chance sur l'indice.
review-defined = { $word } ({ $definition })
review-advice = Il y avait mieux : { $word }.
review-advice-evil = { $most ->
        [0] Avec { $word }, c'était gagné.
        [one] { $word } aurait laissé { $most } mot au plus.
       *[other] { $word } aurait laissé { $most } mots au plus.
    }
review-best-letter = Le meilleur choix.
review-better-letter = Mieux valait tenter { $letter }, qui figure dans { $before ->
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
review-evil = Le mot changeait sans cesse pour échapper à ces essais, et il aurait échappé aux miens aussi : je n'ai donc pas de solution à te montrer.
review-unlisted = Ce mot n'est dans aucune de mes listes, donc je ne peux pas noter les essais. Je ne compte que les mots que je connais.
review-rare-words = Des mots moins courants qui font encore mieux : { $words }.
review-about-score = 100 signifie que chaque essai valait ma meilleure suggestion. La chance ne compte pas.
review-accepted = Je n'aurais pas caché ce mot moi-même, alors j'ai compté comme possibles tous les mots que j'accepte.
review-sampled = Cette liste est très longue : les notes sont estimées sur un échantillon.
review-too-long = Cette partie était trop longue pour que je note chaque essai.

## Help

help =
    { "**HiddenWord**" } : le bot cache un mot, et tout le monde peut le deviner avec /guess.
    L'indice montre la lettre si elle est bien placée (un carré 🟦 sur l'image), `+` si elle est mal placée (un rond 🟠) et `*` si elle est absente (aucune forme). Si le mot est CARTE, CRAIE donne `C++*E`.
    Pour jouer, utilise les boutons, le menu ou une commande :
    - /hiddenword lance une partie : lettres libres, sans limite (*classique*), ou vrais mots en six essais (*strict*).
    - /hangman, c'est le Pendu ; /solve tente le mot entier.
    - /challenge cache un mot de ton choix.
    - L'option `pack` choisit un thème (en anglais) ou une liste du serveur. Avec `evil`, le mot change sans cesse pour t'échapper.
    - /coach note la dernière partie ou ta grille du jour, essai par essai.
    - /board réaffiche la partie, /giveup y met fin.
    - /daily : un mot par jour pour tout le serveur, sur ta grille privée.
    - /race : les mêmes mots pour tout le monde, une grille par personne.
    - /stats affiche tes résultats, /privacy les exporte ou les supprime.
help-points =
    { "**Points**" } : seule une partie gagnée en rapporte. Qui trouve le mot en reçoit { $solve }, plus la victoire, et { $discoveries } sont partagés entre les personnes qui ont découvert ses lettres avec de vrais mots, peu importe la longueur ou le nombre d'essais.
    Ces points comptent jusqu'à { $most } par jour, quel que soit ton nombre de parties.
    Le mot du jour rapporte le plus : { $daily }, et { $spare } de plus par essai restant.
help-ranks = **Classement** : dans /leaderboard, ce sont les points qui comptent. La semaine commence le lundi ; la remporter donne un titre dans /stats. Les courses, défis, parties diaboliques et listes de moins de { $least } mots, comme les thèmes, sont hors classement ; le mot du jour compte, quelle que soit sa liste.
help-goal = Trouve le mot caché ; tout le monde ici peut participer.
help-classic = Appuie sur **Proposer** et tape les lettres de ton choix, autant qu'il y en a dans le mot.
help-counted = Appuie sur **Proposer** et tape un vrai mot de la bonne longueur.
help-hangman = Choisis une lettre dans un menu, ou appuie sur **Résoudre** quand tu as le mot.
help-hangman-picture = Chaque erreur complète le dessin ; quand il est fini, la partie est perdue.

## Privacy

privacy-export = Tout ce que je conserve sur toi, tous serveurs confondus :
privacy-export-alt = Tes noms, parties, coups et résultats
privacy-export-not-attached = Impossible de joindre le fichier ici. Réessaie en message privé avec moi, ou demande à la personne qui m'héberge.
privacy-ask-delete = Supprimer ton nom enregistré, tes statistiques, séries, points, titres, grilles du jour et grilles de course, sur tous les serveurs ? C'est irréversible. Tes essais dans les parties communes restent, sans rien qui les relie à toi. Pour que personne ne joue un mot qu'il connaît déjà, je retiens pendant deux jours que tu viens de jouer au mot du jour et, tant qu'ils sont en cours, les défis que tu as lancés et les courses que tu as rejointes. Un blocage par la modération reste aussi, et si je t'ai donné un rôle, je m'en souviens jusqu'à ce que je l'aie repris.
privacy-deleted = Tes données ont été supprimées.

## Settings

settings = **Paramètres**
    language (langue) : { $language }
    rules (règles) : { $rules }
    pack (liste) : { $pack }
    board (grille) : { $board }
    cooldown (délai) : { $cooldown ->
        [0] désactivé
        [one] { $cooldown } seconde
       *[other] { $cooldown } secondes
    }
    family (tout public) : { $family }
    timezone (fuseau horaire) : { $zone } · { $time } (prochain mot du jour { $when })
    daily : { $daily } (la liste du prochain mot du jour)
    recap (récap) : { $recap }
    reminder (rappel) : { $reminder }
    champion : { $champion }
    Modifie-les avec /settings set ; son option `clear` en réinitialise un.
settings-on = activé
settings-off = désactivé
settings-recap-stopped = { $channel } ⚠️ à l'arrêt : { $problem }. Redéfinis ce paramètre pour reprendre.
settings-autoplay = **Jeu automatique** : { $count ->
        [0] désactivé. Utilise /autoplay start dans un salon, et j'y lancerai des parties.
        [one] { $count } salon
       *[other] { $count } salons
    }
settings-autoplay-stopped = { $channel } ⚠️ à l'arrêt : { $problem }. Utilise /autoplay start dans ce salon pour reprendre.
settings-autoplay-gone = { $channel } ⚠️ à l'arrêt : { $problem }.
settings-others = …et { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }.
settings-races = **Courses en cours**
settings-warning = { $value } ⚠️ { $problem }
settings-champion-retry = { $problem } Je réessaie à quelques heures d'intervalle, ou dès que tu définis `champion`.
settings-champion-unchecked = ⚠️ Je ne peux pas vérifier les salons qui me sont cachés. Assure-toi qu'aucun ne permet à { $role } de modérer.
settings-needs-recap = Le rappel est publié dans le salon `recap` : définis-le aussi.
role-gone = Ce rôle n'existe plus. Choisis-en un autre.
role-automatic = Ce rôle est celui de tout le monde, ou dépend d'une application ou d'un abonnement. Crées-en un exprès dans Paramètres du serveur → Rôles.
role-has-powers = Ce rôle a des permissions que tout le monde n'a pas, et ce n'est pas à un jeu de les distribuer. Retire-les dans Paramètres du serveur → Rôles, ou crée un autre rôle.
role-has-channel-powers = Ce rôle permet de modérer un salon, et ce n'est pas à un jeu de donner ce pouvoir. Retire-le des permissions de ce salon, ou crée un autre rôle.
role-no-permission = Il me faut la permission « Gérer les rôles ». Active-la pour mon rôle dans Paramètres du serveur → Rôles, ou ajoute-moi à nouveau avec mon lien d'invitation.
role-too-high = Ce rôle n'est pas en dessous du mien. Fais glisser le mien au-dessus dans Paramètres du serveur → Rôles.
role-two-factor = Ce serveur exige l'authentification à deux facteurs : la personne qui m'héberge doit l'activer sur le compte auquel j'appartiens.
role-refused = Discord ne m'a pas laissé transférer ce rôle. Dans Paramètres du serveur → Rôles, le mien doit avoir « Gérer les rôles » et être placé au-dessus.
role-not-mentionable = Mes mentions de ce rôle ne notifient personne tant que tu n'autorises pas tout le monde à le mentionner, dans Paramètres du serveur → Rôles.
stop-asked = les responsables y ont mis fin
stop-pack-gone = sa liste a été supprimée
stop-no-words = sa liste n'a plus de mot pour ce jeu et cette longueur
post-channel-gone = le salon n'existe plus
post-no-permission = il m'y faut « Voir le salon » et « Envoyer des messages » ou, pour un fil, « Envoyer des messages dans les fils »
post-thread-closed = le fil est archivé ou verrouillé
post-wrong-channel-kind = ce type de salon n'accepte pas de messages
post-automod = l'AutoMod du serveur bloque mes messages
post-refused = Discord a refusé le message ; le salon est peut-être verrouillé, ou filtré par AutoMod

## Choosing a language

language-offer = Je peux jouer en français sur ce serveur : les mots, le mot du jour et tous mes messages.
language-switched = Ce serveur joue maintenant en français. Le mot du jour suit aussi, à partir de demain si quelqu'un a déjà tenté celui d'aujourd'hui. Les séries sont conservées. Pour changer, utilise /settings set.
language-direct = Ici, on joue en français. Si tu choisis une autre langue, le mot du jour suivra, à partir de demain si tu as déjà tenté celui d'aujourd'hui.

## Autoplay

autoplay-started = Le jeu automatique est activé ici : { $schedule }
    Tant que personne n'a joué à ma dernière partie, je n'en lance pas d'autre. /autoplay stop l'arrête.
autoplay-every = { $minutes ->
        [0] une partie après l'autre
        [1] une partie par minute
       *[other] une partie toutes les { $minutes } minutes
    }
autoplay-pings = mentionne { $role }
autoplay-first-on-its-way = La première partie arrive. Si Discord la refuse, je réessaierai ; s'il y a quelque chose à corriger, /settings show te le dira.
autoplay-first-waiting = Une partie est en cours ici : je lancerai la mienne quand elle sera terminée ou délaissée.
autoplay-stopped = Le jeu automatique est désactivé ici. S'il y a une partie en cours, elle reste jouable.
autoplay-ping = { $role } Une nouvelle partie est prête.
autoplay-blocked = Une nouvelle partie est prête, mais l'AutoMod du serveur a bloqué sa grille. Tu peux quand même y jouer.

## Discord's names for permissions

permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-in-threads = Envoyer des messages dans les fils
permission-attach-files = Joindre des fichiers

## Moderation

moderate-cancelled-challenge = Partie annulée. { $player } avait caché { $word }.
moderate-cancelled-drawn = Partie annulée. { $player } l'avait lancée, et j'avais tiré { $word }.
moderate-cancelled-scheduled = Partie annulée. Le jeu automatique l'avait lancée, et j'avais tiré { $word }.
moderate-taken-down = Sa dernière grille est retirée, et aucun résultat n'a été modifié. Ses messages précédents restent : vérifie s'il faut en supprimer.
moderate-not-taken-down = Aucun résultat n'a été modifié, mais **je n'ai pas pu retirer la grille** : supprime ce message toi-même. Il me manque peut-être « Voir le salon » ici.
moderate-blocked = { $player } ne peut plus jouer ni publier par mon intermédiaire sur ce serveur, et n'apparaît plus au classement. Si une de ses parties est en cours, /moderate cancel y met fin. /moderate unblock lève le blocage.
moderate-unblocked = { $player } peut jouer ici, et retrouve, le cas échéant, sa place au classement.
moderate-ask-reset = { $player } perdra ses points et ses victoires dans tous les classements du serveur, ainsi que ses titres de la semaine. C'est irréversible. Ses statistiques et ses séries restent. Continuer ?
moderate-ask-season = Lancer une nouvelle saison ? Tous les classements du serveur seront vidés, et c'est irréversible. Les statistiques et les séries de chaque membre restent.
moderate-reset = { $player } repart de zéro au classement.
moderate-season = Une nouvelle saison commence, et le classement est vide.

## Packs

packs-list = **Sur ce serveur** ({ $count } sur { $most }) : { $count ->
        [0] aucune liste pour l'instant ; ajoutes-en une avec /packs add
       *[other] { $own }
    }
    { "**Sur tous les serveurs**" } : { $shared }
pack-removed = Cette liste est supprimée. Les parties qui l'utilisent continuent.
pack-added = `{ $name }` contient { $entries ->
        [one] { $entries } entrée
       *[other] { $entries } entrées
    } et { $clues ->
        [one] { $clues } piste
       *[other] { $clues } pistes
    }, en langue `{ $language }`.
pack-any-letters = Cette liste n'a pas de fichier d'essais : toute suite de lettres est donc acceptée.
pack-examples = Vérifie que ces entrées sont bien celles que tu voulais :
pack-guesses = { $count ->
        [0] En mode strict, seuls ses propres mots sont acceptés comme essais.
        [one] Cette liste accepte { $count } autre mot comme essai.
       *[other] Cette liste accepte { $count } autres mots comme essais.
    }
pack-skipped = { $count ->
        [one] { $count } entrée ignorée (ligne { $lines })
       *[other] { $count } entrées ignorées (lignes { $lines })
    } : { $reason }.
pack-duplicates = { $count ->
        [one] { $count } doublon ignoré
       *[other] { $count } doublons ignorés
    }.
pack-ranked = Ses parties comptent pour le classement.
pack-unranked = Ses parties ne comptent pas pour le classement : il faudrait { $least } mots.
pack-language-guessed = Si ce n'est pas la bonne langue, ajoute la liste à nouveau avec l'option `language`.
skip-title = on dirait un titre (si la première ligne est une expression, ajoute la ligne `word` au-dessus)
skip-encoding = accent mal encodé (enregistre le fichier en UTF-8)
skip-markup = balises, code ou symboles parasites
skip-number = nombre isolé à côté du mot
skip-joined-signs = écriture dont les syllabes ne tiennent pas dans des cases, comme le hindi ou le thaï
skip-short = moins de 3 lettres
skip-long = plus de 40 caractères
skip-foreign = lettres étrangères à la langue de la liste
skip-slur = injure haineuse
skip-not-dictionary-word = nom propre, possessif anglais ou plus de 15 lettres, dans une liste de la taille d'un dictionnaire

## Files that cannot be used

file-not-text = Ce fichier est { $format }. Enregistre ou exporte la liste en CSV ou en texte brut UTF-8, avec un mot par ligne.
format-zip = un classeur, un document ou une archive zip
format-old-office = au format Excel ou Word
format-pdf = un PDF
format-rich-text = en texte enrichi
format-picture = une image
format-xml = au format XML
format-web-page = une page web
format-code = du code source
format-binary = endommagé, ou n'est pas du texte
file-too-large = Ce fichier dépasse 10 Mio, ou ses mots dépassent 20 Mio au total. Découpe-le ou raccourcis-le.
file-too-many-entries = Ce fichier contient plus d'un million d'entrées. Découpe-le ou raccourcis-le.
file-open-quote = Un guillemet ouvert à la ligne { $line } n'est jamais fermé. Ferme-le ou supprime-le.
file-unclear-columns = La ligne { $line } a plusieurs colonnes, et je ne sais pas si ce sont toutes des mots ou si l'une est une piste. Ajoute `word,clue` (ou `clue,word`) en première ligne, avec le séparateur de ton fichier, ou mets un seul mot par ligne.
file-two-separators = La ligne { $line } semble contenir plusieurs cartes, avec un second séparateur entre elles. Mets chaque carte sur sa propre ligne.
file-broken-json = Ce fichier commence comme du JSON, mais contient une erreur à la ligne { $line }. Cherche une virgule, un guillemet ou un crochet en trop ou en moins.
file-unclear-json = Je ne sais pas où est le mot dans le JSON de la ligne { $line }. Utilise un tableau de mots, ou d'objets avec les clés `word` et `clue`.
file-empty = Ce fichier ne contient aucune entrée. Mets un mot par ligne.
file-nothing-playable = Rien n'est jouable dans ce fichier. La ligne { $line }, par exemple, a été ignorée : { $reason }.
file-much-unplayable = Une grande partie de ce fichier est injouable, alors je n'en ai rien gardé. La ligne { $line }, par exemple, a été ignorée : { $reason }.
file-too-many-letters = Ce fichier utilise plus de 100 lettres différentes : c'est trop pour une grille. En coréen, en chinois et en japonais, chaque syllabe ou caractère compte pour une.
file-of-guesses = Dans le fichier d'essais : { $cause }

## Refusals

refuse-no-game = Aucune partie en cours ici. Lances-en une avec /hiddenword ou /hangman.
refuse-over = Cette partie est terminée.
refuse-ended = Cette partie est terminée. Voici le résultat :
refuse-replaced = Cette partie est terminée ; le mot était `{ $word }`.
refuse-open-now = Voici celle qui est en cours :
refuse-expired = Cette partie est restée inactive trop longtemps et a expiré. Le mot était `{ $word }`.
refuse-own-challenge = C'est toi qui as choisi ce mot : aux autres de le deviner.
refuse-cooldown = Ce serveur impose à chaque membre un délai entre deux essais ou deux messages. Tu pourras recommencer <t:{ $until }:R>.
refuse-blocked = La modération t'a interdit de jouer sur ce serveur. Contacte-la si tu penses que c'est une erreur.
refuse-too-soon-to-give-up = Pour l'instant, seules la personne qui a lancé cette partie et la modération peuvent l'abandonner. Si personne ne joue, tout le monde le pourra dans { $minutes } min.
refuse-not-letters = N'utilise que des lettres, sans espaces, chiffres ni symboles.
refuse-foreign-letter = { $letter } n'est pas dans l'alphabet de cette partie. Essaie une autre lettre.
refuse-slur = Ce mot n'est pas autorisé ici. Essaies-en un autre.
refuse-obscene = Sur ce serveur, les parties restent tout public. Essaie d'autres mots.
refuse-wrong-length = Le mot a { $expected } lettres, et ton essai en a { $got }. Réessaie.
refuse-two-for-one = Ä, Ö, Ü et ß comptent chacun pour une lettre, et ne s'écrivent pas AE, OE, UE et SS. Sur téléphone, fais un appui long sur A, O, U ou S.
refuse-one-letter = Propose une lettre à la fois. Pour tenter le mot entier, utilise /solve.
refuse-repeated = On a déjà essayé { $guess } : `{ $hint }`. Tente autre chose.
refuse-repeated-hit = On a déjà essayé { $guess }, avec succès : `{ $mask }`. Tente autre chose.
refuse-repeated-miss = On a déjà essayé { $guess }, sans succès : `{ $mask }`. Tente autre chose.
refuse-not-listed = { $guess } n'est pas dans la liste de mots. Vérifie l'orthographe, ou essaie un autre mot.
refuse-must-keep = Mode difficile : garde { $letter } en position { $position }.
refuse-must-use = Mode difficile : ton essai doit contenir { $times ->
        [1] la lettre { $letter }
       *[other] { $times } fois la lettre { $letter }
    }.
refuse-held = Quelqu'un a joué pendant que tu écrivais, alors je n'ai pas encore envoyé **{ $guess }**. Voici ce que tu as manqué :
refuse-occupied = Une partie est déjà en cours ici. Rejoins-la, ou mets-y fin avec /giveup.
refuse-length = La longueur doit être comprise entre { $least } et { $most }.
refuse-tries = Le nombre d'essais doit être compris entre { $least } et { $most }.
refuse-no-such-pack = Aucune liste ne porte ce nom ici. Choisis parmi celles qui s'affichent pendant que tu écris.
refuse-no-such-length = Cette liste n'a aucun mot de cette longueur. { $count ->
        [0] N'indique pas de longueur.
        [1] N'indique pas de longueur, ou choisis { $last }.
       *[other] N'indique pas de longueur, ou choisis { $others } ou { $last }.
    }
refuse-only-phrases = Cette liste ne contient que des expressions, qui se jouent avec /hangman.
refuse-words-in-race = Une course dans <#{ $channel }> utilise tous les mots possibles pour cette partie, et ils restent secrets jusqu'à l'arrivée. Choisis une autre liste ou une autre longueur.
refuse-only-race = Il n'y a pas de partie dans ce salon, mais une course est en cours. Appuie sur **Jouer** pour avoir ta grille, ou lance une partie en parallèle avec /hiddenword.
refuse-race-words = Le nombre de mots doit être compris entre { $least } et { $most }.
refuse-race-minutes = La durée doit être comprise entre { $least } et { $most } minutes.
refuse-race-pack-too-small = Cette liste est trop courte : elle ne compte que { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    } pour ce jeu et cette longueur, et une course n'utilise jamais deux fois le même. Réduis `words`, ou choisis une autre liste.
refuse-race-words-in-play = { $count ->
        [0] Tous les mots de cette liste
        [one] Pour l'instant, une course ne peut prendre que { $count } mot de cette liste. Les autres
       *[other] Pour l'instant, une course ne peut prendre que { $count } mots de cette liste. Les autres
    } sont gardés secrets pour une autre course ou pour le mot du jour. Réessaie quand ce sera fini, ou choisis une autre liste.
refuse-race-words-in-play-where = Cette course a lieu dans <#{ $channel }>.
refuse-race-unknown = Je ne retrouve pas cette course. Lances-en une avec /race.
refuse-race-over = Cette course est terminée. Voici le résultat :
refuse-race-full = Cette course est complète : elle a { $most } places. Lances-en une avec /race dans un autre salon.
refuse-race-erased = Tu avais rejoint cette course avant de supprimer tes données, donc tu ne peux pas y revenir. Tu pourras participer à la prochaine.
refuse-race-not-yours-to-end = Seules la personne qui a lancé cette course et la modération peuvent l'arrêter avant la fin.
refuse-race-not-yours-to-see = Pour obtenir les résultats de tout le monde, il faut avoir lancé cette course ou avoir la permission « Gérer le serveur ». Le classement est sur le tableau des scores.
refuse-review-during-race = Une course dans <#{ $channel }> utilise cette liste, et une analyse dévoilerait certains de ses mots. Réessaie quand tu auras fini cette course, ou quand elle sera terminée.
refuse-challenge-length = Choisis un mot de 3 à 15 lettres. Le Pendu accepte aussi une expression de 40 caractères au plus.
refuse-challenge-alphabet = Aucun alphabet jouable ne contient toutes les lettres de ce mot. Utilise un seul alphabet, et pas une écriture syllabique comme le hindi ou le coréen.
refuse-clue-length = La piste ne doit pas dépasser { $most } caractères.
refuse-clue-holds-word = La piste dévoile le mot. Reformule-la ou retire-la.
refuse-erased-board = Tu as joué au mot du jour avant de supprimer tes données. Le prochain arrive à minuit.
refuse-mode-is-fixed = Le mode difficile ne s'active ou ne se désactive qu'avant ton premier essai. Continue avec /daily ; tu pourras choisir à nouveau demain.
refuse-nothing-to-share = Tu n'as pas de grille du jour terminée à partager. Joue celle d'aujourd'hui avec /daily.
refuse-nothing-to-review = Tu n'as aucune partie terminée à analyser ici. Termines-en une, puis essaie /coach.
refuse-not-manager = Il faut la permission « Gérer le serveur ». Demande à quelqu'un qui l'a.
refuse-only-language = En message privé, tu ne peux régler que `language`.
refuse-not-moderator = Il faut la permission « Gérer les messages ». Demande à quelqu'un qui l'a.
refuse-may-not-block = Un blocage vaut pour tout le serveur : il faut donc la permission « Exclure temporairement des membres », « Expulser des membres », « Bannir des membres » ou « Gérer le serveur ». Demande à quelqu'un qui en a une.
refuse-own-block = Tu ne peux pas te débloquer sans la permission « Gérer le serveur ». Demande à quelqu'un d'autre de la modération.
refuse-nothing-to-cancel = Aucune partie en cours dans ce salon. Utilise cette commande là où se joue la partie. Pour arrêter une course, appuie sur **Terminer** sous son tableau des scores.
refuse-cooldown-range = Le délai doit être compris entre { $least } et { $most } secondes.
refuse-unknown-zone = Je ne connais pas ce fuseau horaire. Tape ton pays ou une grande ville proche, puis choisis parmi les suggestions.
refuse-cannot-post = Je ne peux pas publier dans ce salon : { $problem }. Rien n'a été modifié.
refuse-daily-phrases = Cette liste ne contient que des expressions, or le mot du jour doit être un seul mot. Rien n'a été modifié.
refuse-cannot-give = Je ne peux pas remettre ce rôle à qui remporte la semaine. { $problem } Rien n'a été modifié.
refuse-not-yours-to-give = Tu ne peux choisir qu'un rôle que tu pourrais attribuer toi-même : il te faut « Gérer les rôles » et un rôle plus élevé. Choisis-en un plus bas, ou demande à la personne qui possède le serveur. Rien n'a été modifié.
refuse-ping-everyone = Je ne mentionne jamais tout le monde. Choisis un rôle pour les membres que ça intéresse. Rien n'a été modifié.
refuse-missing-permissions = Pour lancer des parties ici, il me faut : { $permissions }. Donne ces droits à mon rôle dans Modifier le salon → Permissions (pour un fil, dans son salon), puis réessaie.
refuse-autoplay-minutes = L'intervalle entre deux parties doit être compris entre { $least } et { $most } minutes.
refuse-autoplay-stopped = Le jeu automatique n'a pas pu démarrer ici : { $problem }.
refuse-autoplay-not-running = Le jeu automatique n'est pas activé dans ce salon. /settings show indique où il l'est.
refuse-pack-name = Le nom d'une liste compte au plus 32 lettres, chiffres ou tirets, et ne doit rien avoir d'offensant.
refuse-pack-name-taken = Une liste commune à tous les serveurs porte déjà ce nom. Choisis-en un autre.
refuse-too-many-packs = Un serveur peut avoir { $most } listes au plus. Supprimes-en une d'abord, ou remplaces-en une en reprenant son nom.
refuse-server-packs-full = Les listes de ce serveur dépasseraient leur limite de { $most } Mio. Supprimes-en une avec /packs remove, ou essaie une liste plus courte. Rien n'a été modifié.
refuse-bot-packs-full = Je n'ai pas assez de place : les listes de tous mes serveurs se partagent { $most } Mio. Supprimes-en une avec /packs remove, essaie une liste plus courte, ou préviens la personne qui m'héberge. Rien n'a été modifié.
refuse-download = Je n'ai pas pu récupérer ce fichier sur Discord. Rien n'a été modifié ; joins-le à nouveau.
refuse-file = { $cause } Rien n'a été modifié.
refuse-not-own-pack = Ce n'est pas une des listes propres à ce serveur ; /packs list les affiche.
refuse-unknown = Le bot ne connaît pas cette commande ou ce bouton ; il vient peut-être d'être mis à jour. Réessaie, ou consulte /help.

## When an answer is late

answer-busy = Le bot est occupé pour le moment. Rien n'est perdu : réessaie dans un instant.
answer-failed = Le bot a rencontré un problème. Vérifie avec /board, puis réessaie.
answer-form-too-late = L'ouverture a pris trop de temps. Réessaie.
answer-kept-private = Il n'y a que toi qui vois ceci, car ce serveur impose un délai entre les messages de chaque membre. Tu pourras le publier <t:{ $until }:R>.
answer-was-lost = Ma réponse à ton coup précédent s'est perdue, alors la voici :
answer-done = C'est fait.
answer-blocked = C'est pris en compte, mais l'AutoMod du serveur a bloqué ma réponse.

## The terminal

terminal-word-game-prompt = Tape un mot, /board ou /giveup.
terminal-hangman-prompt = Tape une lettre, /solve MOT, /board ou /giveup.
terminal-won = Tu as gagné en { $guesses ->
        [one] { $guesses } essai
       *[other] { $guesses } essais
    } !
terminal-lost = Tu as perdu.
terminal-given-up = Tu as abandonné.
terminal-word-defined = Le mot était { $word } : { $definition }.
terminal-input-ended = La saisie s'est arrêtée avant la fin de la partie.
terminal-hint-not-letters = Le mot et l'essai ne doivent contenir que des lettres.
terminal-hint-lengths = Le mot a { $expected ->
        [one] { $expected } lettre
       *[other] { $expected } lettres
    }, et l'essai en a { $got }.
terminal-guess-refused = Essai { $number } : { $cause }
terminal-file-refused = Impossible d'utiliser { $path } : { $cause }
terminal-all-hangman = --all joue en mode classique ou strict.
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

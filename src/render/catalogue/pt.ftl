### Every sentence that a player reads, in Brazilian Portuguese. Translated by a model; en.ftl has the notes.

## Names

rules-classic = clássico
rules-counted = exato
difficulty-easy = fácil
difficulty-medium = médio
difficulty-hard = difícil
board-style-picture = imagem
board-style-text = texto
category-daily = Palavra do dia
category-classic = Clássico
category-counted = Exato
category-hangman = Forca
period-week = esta semana
period-last-week = semana passada
period-month = este mês
period-all = desde o início
someone = alguém
date = { $day } de { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] maio
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dez.
    } de { $year }

## Commands and their options

command-hiddenword = Comece um jogo de palavras aberto a todo mundo aqui
command-hiddenword-rules = O que vale como palpite e quantas tentativas você tem
command-hiddenword-length = Quantas letras a palavra tem (padrão: 5)
command-hiddenword-tries = Quantas tentativas o canal tem
command-hangman = Comece um jogo da Forca aberto a todo mundo aqui
command-hangman-difficulty = Fácil: 5 letras. Médio: 7. Difícil: 9 e uma vida a menos
command-challenge = Esconda uma palavra para o pessoal adivinhar
command-challenge-game = Qual vai ser o jogo
command-challenge-tries = Quantas tentativas o pessoal tem, ou quantas vidas na Forca
command-guess = Dê um palpite no jogo deste canal
command-guess-word = Uma palavra ou, na Forca, uma letra
command-solve = Arrisque a palavra inteira na Forca; errar custa uma vida
command-solve-word = A palavra ou frase
command-board = Veja de novo o jogo deste canal
command-giveup = Encerre o jogo deste canal e revele a palavra
command-daily = Seu tabuleiro privado da palavra do dia
command-daily-word = Seu palpite
command-daily-hard = Todo palpite tem que usar o que as pistas revelaram; escolha antes do primeiro
command-race = Comece uma corrida: as mesmas palavras para todo mundo, cada um no seu tabuleiro
command-race-words = Quantas palavras (padrão: 1)
command-race-minutes = Quantos minutos ela dura (padrão: 5); um dia tem 1440 e uma semana, 10080
command-stats = Jogos, vitórias, sequências e pontos
command-stats-player = De quem (padrão: você)
command-leaderboard = Quem tem mais pontos aqui
command-leaderboard-period = Qual período (padrão: esta semana)
command-leaderboard-page = Qual página, de dez em dez (padrão: o top 10)
command-coach = Veja a análise do último jogo que terminou aqui; ela aparece só para você
command-coach-game = Qual jogo (padrão: o que terminou por último)
command-privacy = Seus dados
command-privacy-export = Receba um arquivo com tudo o que este bot guarda sobre você
command-privacy-delete = Apague tudo o que este bot guarda sobre você
command-settings = As configurações deste servidor ou, em mensagem direta, o seu idioma
command-settings-show = Veja as configurações deste servidor
command-settings-set = Mude as configurações deste servidor
command-settings-set-language = O idioma das minhas mensagens, das palavras padrão e da palavra do dia
command-settings-set-rules = As regras padrão do /hiddenword
command-settings-set-pack = A lista de palavras usada quando ninguém escolhe outra
command-settings-set-board = Tabuleiros em imagem ou em texto
command-settings-set-cooldown = Segundos entre os palpites de cada membro e entre suas outras postagens; 0 desativa
command-settings-set-family = Barre palavrões em palpites, desafios e dicas, além das ofensas discriminatórias
command-settings-set-timezone = O fuso em que a palavra do dia muda à meia-noite; digite uma cidade
command-settings-set-recap = Onde postar a palavra e os resultados de ontem, o pódio da semana e o lembrete
command-settings-set-reminder = Um cargo para mencionar no canal de resumos quando sair a nova palavra do dia
command-settings-set-champion = Um cargo que passa para quem vencer cada semana
command-settings-set-daily = A lista da palavra do dia
command-settings-set-clear = Volte uma configuração ao padrão
command-autoplay = Deixe que eu comece jogos neste canal automaticamente
command-autoplay-start = Receba um jogo aqui agora, e outros enquanto houver gente jogando
command-autoplay-start-every = Minutos entre os jogos (padrão: 60); com 0, um começa assim que o outro acaba
command-autoplay-start-ping = Um cargo para mencionar quando houver jogo novo, no máximo uma vez por hora
command-autoplay-stop = Desative os jogos automáticos neste canal
command-packs = As listas de palavras deste servidor
command-packs-add = Adicione ou substitua uma lista de palavras deste servidor
command-packs-add-name = O nome da lista
command-packs-add-file = Texto ou CSV: uma palavra ou frase por linha, seguida de uma dica, se quiser
command-packs-add-guesses = Outras palavras aceitas como palpite; sem elas, valem quaisquer letras
command-packs-add-language = Define o alfabeto e os acentos (padrão: detectado no arquivo)
command-packs-list = Veja as listas que dá para jogar aqui
command-packs-remove = Remova uma das listas deste servidor
command-packs-remove-name = Qual lista
command-moderate = Lide com abusos ou zere o ranking
command-moderate-cancel = Encerre e tire do ar o jogo deste canal, sem revelar a palavra
command-moderate-block = Impeça um membro de usar este bot para jogar ou postar aqui
command-moderate-unblock = Deixe um membro bloqueado voltar a jogar
command-moderate-player = Qual membro
command-moderate-reset = Zere a pontuação de um membro ou comece uma nova temporada para todo mundo
command-moderate-reset-player = De quem (padrão: todo mundo)
command-help = Como jogar
option-game = Qual jogo
option-hard = Todo palpite tem que usar o que as pistas revelaram
option-pack = Um tema ou uma das listas de palavras deste servidor
option-evil = A palavra vai mudando para fugir de você, mas todas as pistas continuam valendo
option-category = Só este jogo
choice-classic = Quaisquer letras, sem limite de tentativas (clássico)
choice-counted = Palavras de verdade, seis tentativas (exato)
choice-hangman = Forca, uma letra por vez
choice-daily = A palavra do dia
choice-review-channel = O último jogo deste canal
choice-review-daily = Minha última palavra do dia

## Buttons and menus

button-play-hiddenword = Jogar HiddenWord
button-play-hangman = Jogar Forca
button-daily = Palavra do dia
button-play-daily = Jogar a palavra do dia
button-guess = Chutar
button-solve = Arriscar
button-try-again = Tentar de novo
button-send-anyway = Enviar mesmo assim
button-change-guess = Mudar
button-send-to-daily = Na palavra do dia
button-send-to-race = Na corrida
button-send-to-channel = Neste canal
button-how-to-play = Como jogar
button-give-up = Desistir
button-confirm-give-up = Sim, desistir
button-share = Compartilhar
button-review = Analisar
button-review-daily = Analisar minha palavra do dia
button-share-score = Compartilhar nota
button-play-again = Jogar de novo
button-new-challenge = Novo desafio
button-easy = Fácil
button-medium = Médio
button-hard = Difícil
button-earlier-guesses = Palpites anteriores
button-later-guesses = Palpites seguintes
button-play-pack = Jogar com esta lista
button-play-pack-as-hangman = Jogar Forca com esta lista
button-confirm-delete = Sim, apagar meus dados
button-previous-page = Anterior
button-next-page = Próxima
button-last-week = Ranking da semana passada
button-block = Bloquear membro
button-confirm-reset = Sim, zerar a pontuação
button-confirm-season = Sim, começar nova temporada
button-hard-mode = Ativar modo difícil
button-normal-mode = Desativar modo difícil
button-play-race = Jogar
button-end-race = Encerrar
button-race-results = Resultados
button-rematch = Revanche
button-switch-language = Jogar em português
menu-language = Escolha um idioma…
menu-race-words = Analise uma palavra com o treinador…
menu-letters = Escolha uma letra: de { $first } a { $last }

## The menu of things to play

menu-play = Mais jogos…
play-classic = Quaisquer letras
play-classic-about = Chute quaisquer letras, quantas vezes quiser
play-counted = Seis tentativas
play-counted-about = Só palavras de verdade
play-hard = Seis tentativas, modo difícil
play-hard-about = Todo palpite tem que usar as pistas
play-long = Uma palavra maior
play-long-about = Sete letras em seis tentativas
play-hangman = Forca
play-hangman-about = Uma letra por vez
play-daily = Palavra do dia
play-daily-about = A palavra de hoje no servidor, num tabuleiro só seu
play-race = Corrida
play-race-about = Uma palavra em cinco minutos, cada um no seu tabuleiro
play-evil = Palavra do mal
play-evil-about = A palavra vai mudando para fugir de você
play-evil-hangman = Forca do mal
play-evil-hangman-about = A palavra foge das suas letras, então você tem mais vidas
play-challenge = Desafiar o canal
play-challenge-about = Esconda uma palavra sua
play-challenge-hangman = Desafiar na Forca
play-challenge-hangman-about = Esconda uma palavra ou frase
play-theme = Tema: { $name }
play-packs = Todas as listas de palavras
play-packs-about = Qualquer tema ou lista deste servidor, em qualquer um dos dois jogos
menu-packs = Escolha as palavras para um novo jogo neste canal.
menu-packs-hiddenword = Jogar HiddenWord com…
menu-packs-hangman = Jogar Forca com…

## Forms

form-guess = Seu palpite: { $known }
form-daily = Palavra do dia: { $known }
form-found = Tem { $letters }
form-ruled-out = Sem { $letters }
form-solve = Arrisque (errar custa uma vida)
form-challenge = Esconda uma palavra
form-challenge-word = Uma palavra de { $least } a { $most } letras
form-challenge-phrase = Palavra ou frase (até { $most } caracteres)
form-challenge-clue = Uma dica (opcional)

## Around a board

title-hiddenword = HiddenWord
title-hangman = Forca
title-daily = Palavra do dia · { $date }
title-race-word = { $words ->
        [1] Corrida
       *[other] Corrida · palavra { $number } de { $words }
    }
title-hard = modo difícil
title-evil = do mal
word-length = { $count ->
        [1] { $count } letra
       *[other] { $count } letras
    }
rule-classic = Letra = no lugar certo · `+` = em algum lugar da palavra · `*` = não tem. Uma letra repetida é marcada todas as vezes.
rule-counted = Letra = no lugar certo · `+` = em outro lugar · `*` = não tem. Uma letra repetida só é marcada o número de vezes que aparece na palavra.
rule-classic-shapes = 🟦 letra = no lugar certo · 🟠 `+` = em algum lugar da palavra · `*` ou sem figura = não tem. Uma letra repetida é marcada todas as vezes.
rule-counted-shapes = 🟦 letra = no lugar certo · 🟠 `+` = em outro lugar · `*` ou sem figura = não tem. Uma letra repetida só é marcada o número de vezes que aparece na palavra.
rule-hangman = Chute uma letra por vez. Errar a letra ou a palavra custa uma vida.
note-evil = Do mal: vou trocando a palavra para fugir de você, mas todas as pistas continuam valendo.
note-hard = Modo difícil: mantenha as letras que estão no lugar certo e use todas as que já achou.
note-any-letters = Valem quaisquer letras: este jogo não tem dicionário.
board-pack = Lista: { $name }
board-clue = Dica: { $clue }
board-challenger = desafio de { $player }
board-replaced-expired = O último jogo aqui expirou. A palavra era { $word }.
tries-left = { $count ->
        [1] Resta { $count } tentativa
       *[other] Restam { $count } tentativas
    }
lives-left = { $count ->
        [1] Resta { $count } vida
       *[other] Restam { $count } vidas
    }
move-guess = { $player } chutou **{ $guess }**: { $hint }
move-hit = { $player } chutou **{ $guess }** e acertou: { $mask }
move-miss = { $player } chutou **{ $guess }** e errou: { $mask }
ask-give-up = Quer desistir? Isso encerra o jogo para todo mundo e revela a palavra.
ask-daily-or-channel = Você está no meio da palavra do dia, e todo mundo vê os palpites deste canal. Onde eu jogo **{ $guess }**?
ask-daily = Não há jogo aberto neste canal, mas você está no meio da palavra do dia. Quer que eu jogue **{ $guess }** lá?
ask-race-or-channel = Você está no meio de uma corrida, e todo mundo vê os palpites deste canal. Onde eu jogo **{ $guess }**?
ask-race = O jogo deste canal acabou de terminar, mas você está no meio de uma corrida. Quer que eu jogue **{ $guess }** lá?
ask-race-or-daily = Você está no meio de uma corrida e da palavra do dia. Onde eu jogo **{ $guess }**?
ask-give-up-race-word = Quer desistir desta palavra? Ela conta como não descoberta, e não dá para voltar a ela.
ending-won = 🎉 { $player } descobriu a palavra em { $guesses ->
        [1] { $guesses } palpite
       *[other] { $guesses } palpites
    }!
ending-out-of-tries = Acabaram as tentativas.
ending-out-of-lives = Acabaram as vidas.
ending-given-up = { $player } desistiu.
ending-expired = Este jogo expirou.
ending-word = A palavra era { $word }.
ending-look-up = { $word } no Wikcionário
ending-points = Pontos: { $credits }
ending-points-unranked = Pontos (fora do ranking): { $credits }
ending-limit = { $players } já { $count ->
        [1] chegou
       *[other] chegaram
    } ao limite diário de pontos no ranking ({ $most }). Por hoje, só a palavra do dia ainda conta.
ending-setter = Esse desafio foi criado por { $player }.
ending-cancelled = A moderação cancelou este jogo.

## Labels in a text board

text-board-left = Restam
text-board-found = Tem
text-board-missed = Erros
text-board-wrong-word = Não é

## Words drawn in pictures

picture-won = Acertou em { $guesses }!
picture-out-of-tries = Fim das tentativas
picture-out-of-lives = Fim das vidas
picture-given-up = Desistiu
picture-expired = Expirou
picture-next-guess = Palpite { $number }
picture-guesses-shown = Palpites { $first } a { $last }
picture-missed = Erros
picture-played = jogos
picture-solved = resolvido
picture-wins = vitórias
picture-streak = sequência
picture-best-streak = recorde
picture-points = pontos
picture-guesses-needed = palpites até acertar
picture-race = { $words ->
        [1] Corrida
       *[other] Corrida · { $words } palavras
    }
picture-race-over = Classificação final
picture-no-racers = Ninguém jogou ainda
picture-other-racers = Mais { $count }, por palavras descobertas
picture-racer = Alguém

## A board's picture

alt-solved = Palavra descoberta: { $word }.
alt-not-solved = Palavra não descoberta. Era { $word }.
alt-progress = Palavra até agora: { $known }. Letras restantes: { $untried }.
alt-blank = em branco
alt-space = espaço
alt-missed = Erros: { $letters }.
alt-figure = O boneco tem { $parts } de { $all } partes.
alt-guess = Palpite { $number }, { $guess }: { $marks }.
alt-in-place = { $letters } no lugar certo
alt-elsewhere = { $letters } em outro lugar
alt-absent = { $letters } fora da palavra
alt-racer = { $place }º lugar, { $name }: descobriu { $solved } de { $words }.
alt-racer-marks = Último palpite: { $in_place } no lugar certo, { $elsewhere } em outro lugar.

## The daily word

daily-streak = { $days ->
        [0] Sem sequência no momento
        [1] 🔥 Sequência: { $days } dia
       *[other] 🔥 Sequência: { $days } dias
    } (recorde: { $best }).
daily-next = Próxima palavra { $when }.
daily-next-is-out = A próxima palavra já saiu: /daily.
recap-title = **A palavra de { $date } era** { $word } · { $players ->
        [1] { $players } participante
       *[other] { $players } participantes
    }
recap-streak = { $days ->
        [0] Ninguém acertou, então o servidor está sem sequência
        [1] 🔥 Sequência do servidor: { $days } dia
       *[other] 🔥 Sequência do servidor: { $days } dias
    } (recorde: { $best }).
recap-best = 👑 Melhor do dia: { $score } { $players }
recap-notice = Vou postar aqui os resultados da palavra do dia depois de cada meia-noite, e o pódio da semana às segundas.
reminder = { $role } Saiu a palavra do dia de { $date }.
week-title = **Pódio da semana de { $date }**
week-place = { $place ->
        [1] 🥇
        [2] 🥈
       *[3] 🥉
    } { $players } · { $points }
players = { $count ->
        [1] { $count } participante
       *[other] { $count } participantes
    }
players-and-others = { $players } e mais { $count }

## Races

race-title = Corrida · { $words ->
        [1] { $words } palavra
       *[other] { $words } palavras
    }
race-ends = termina { $when }
race-over = encerrada
race-invitation = { $words ->
        [1] Toque em **Jogar** para abrir um tabuleiro que só você vê. Vence quem usar menos palpites; no empate, quem levar menos tempo desde que começou.
       *[other] Toque em **Jogar** para abrir um tabuleiro que só você vê. Vence quem descobrir mais palavras; no empate, quem usar menos palpites nelas e, depois, quem levar menos tempo desde que começou.
    }
race-notice = { $starter } começou esta corrida. Essa pessoa e quem gerencia o servidor podem baixar o desempenho de cada participante em cada palavra: se acertou, o número de palpites e o tempo.
race-notice-no-starter = Quem gerencia o servidor pode baixar o desempenho de cada participante em cada palavra: se acertou, o número de palpites e o tempo.
race-guesses = { $count ->
        [1] { $count } palpite
       *[other] { $count } palpites
    }
race-others = …e mais { $count }
race-moved = O placar agora está mais abaixo.
race-won = 🏆 { $player } venceu!
race-tied = 🏆 Deu empate!
race-nobody-solved = Ninguém descobriu nenhuma palavra.
race-nobody-played = Ninguém jogou.
race-words = { $count ->
        [1] A palavra era { $words }.
       *[other] As palavras: { $words }
    }
race-blocked = O AutoMod deste servidor bloqueou o placar desta corrida. Os botões continuam funcionando.
race-cannot-post = ⚠️ Se quem gerencia o servidor não me der as permissões Ver canal e Enviar mensagens aqui, este placar pode parar de atualizar e não vou conseguir postar o resultado. Os botões continuam funcionando.
race-already-open = Já tem uma corrida aberta aqui. Participe ou comece outra quando ela acabar.
race-ended = Você encerrou a corrida. O resultado já vai aparecer no canal.
race-board-ends = A corrida termina { $when }. Se perder este tabuleiro de vista, toque em **Jogar** para trazê-lo de volta.
board-out-of-date = Aquele tabuleiro estava desatualizado, então nada foi jogado nele. Agora você está aqui:
race-finished = 🏁 Você terminou: **{ $score }**. Veja no placar como o pessoal está indo.
race-own-place = Você está em **{ $place }º lugar** (de { $players }): { $score }
race-not-joined = Você não jogou nessa corrida, então não há nada seu para analisar.
race-results = O desempenho de cada participante em cada palavra:
race-results-so-far = O desempenho de cada participante até agora. As palavras ficam em branco até a corrida acabar.
race-results-alt = Os resultados da corrida, em planilha
race-results-not-attached = Não deu para anexar o arquivo aqui. Peça a quem gerencia o servidor que me deixe anexar arquivos neste canal.

## The spreadsheet

column-player = Participante
column-discord-id = ID do Discord
column-place = Posição
column-word-number = Número da palavra
column-word = Palavra
column-solved = Acertou
column-guesses = Palpites
column-seconds = Segundos
cell-yes = sim
cell-no = não

## Statistics and the leaderboard

points = { $count ->
        [1] { $count } ponto
       *[other] { $count } pontos
    }
wins = { $count ->
        [1] { $count } vitória
       *[other] { $count } vitórias
    }
stats-title = Estatísticas de { $player }
stats-titles = 🏆 { $count ->
        [1] Venceu a semana de { $date }
       *[other] { $count } títulos semanais, o último na semana de { $date }
    }
stats-no-games = { $player } ainda não terminou nenhum jogo aqui.
stats-not-that-game = { $player } ainda não terminou nenhum jogo desse tipo aqui.
stats-figures = **{ $game }**: { $played ->
        [1] { $played } jogo
       *[other] { $played } jogos
    } · { $rate }% resolvidos · { $wins } · sequência: { $streak } (recorde: { $best }) · { $points }
stats-chart-title = { $game }: palpites até acertar
stats-alt = { $game }, jogos resolvidos por número de palpites: { $bars }.
stats-alt-bar = { $games } em { $guesses }
leaderboard-title = **Ranking · { $game } · { $period }**
leaderboard-all-games = Todos os jogos
leaderboard-you = { $line } ← você
leaderboard-page = Página { $page } de { $pages }
leaderboard-not-ranked = { $player } ainda não está no ranking; veja em /help quais jogos contam.

## The coach

review-score = Nota do treinador: { $score }/100
review-title = Análise de { $word } · { $game }
review-shared-won = { $game } · palavra descoberta em { $guesses ->
        [1] { $guesses } palpite
       *[other] { $guesses } palpites
    } · compartilhado por { $player }
review-shared-lost = { $game } · palavra não descoberta · compartilhado por { $player }
review-hit = acerto
review-miss = erro
review-solved = { $before ->
        [1] Acertou, com a única palavra que restava.
       *[other] Acertou, com { $before } palavras ainda possíveis.
    }
review-solved-unlisted = Acertou.
review-not-narrowed = { $count ->
        [0] Não restava nenhuma palavra que eu conheça.
        [1] Já restava só uma palavra possível.
       *[other] Não eliminou nenhuma das { $count } palavras possíveis.
    }
review-could-have-won = Batia com todas as pistas, então podia ser a palavra.
review-narrowed = Reduziu as palavras possíveis de { $before } para { $after }.
review-narrowed-to-few = Reduziu as palavras possíveis de { $before } para { $after }: { $words }
review-excellent = Ótima escolha.
review-good = Boa escolha.
review-fair = Escolha razoável.
review-weak = Escolha fraca.
review-wasted = Escolha ruim.
review-gamble = Uma aposta que deu certo.
review-very-lucky = Deu muita sorte com a pista.
review-lucky = Deu sorte com a pista.
review-unlucky = Deu azar com a pista.
review-defined = { $word } ({ $definition })
review-advice = Um palpite melhor: { $word }.
review-advice-evil = { $most ->
        [0] { $word } teria vencido.
        [1] { $word } teria deixado no máximo { $most } palavra.
       *[other] { $word } teria deixado no máximo { $most } palavras.
    }
review-best-letter = A melhor escolha.
review-better-letter = { $letter } era uma aposta melhor: aparece { $before ->
        [1] nessa palavra
       *[other] em { $most } das { $before } palavras
    }.
review-best-move = Melhor jogada: nº { $number }, { $guess }.
review-coach-guesses = Eu teria jogado { $moves } ({ $count ->
        [1] { $count } palpite
       *[other] { $count } palpites
    }).
review-coach-misses = Eu teria jogado { $moves } ({ $count ->
        [1] { $count } erro
       *[other] { $count } erros
    }).
review-evil = A palavra foi mudando para fugir desses palpites e teria fugido dos meus também, então não tenho um caminho vencedor para mostrar.
review-unlisted = Esta palavra não está em nenhuma das minhas listas, então não posso dar nota aos palpites. As contagens são das palavras que eu conheço.
review-rare-words = Palavras menos conhecidas que se saem ainda melhor: { $words }.
review-about-score = 100 quer dizer que cada palpite foi tão bom quanto o melhor que eu sugeriria. Sorte não conta.
review-accepted = Eu não escolheria essa palavra, então contei como possíveis todas as que aceito.
review-sampled = Esta lista é muito longa, então as notas são estimadas por amostra.
review-too-long = Este jogo foi longo demais para eu dar nota a todos os palpites.

## Help

help =
    { "**HiddenWord**" }: o bot esconde uma palavra, e todo mundo aqui pode chutar com /guess.
    A pista mostra a letra (quadrado 🟦 na imagem) se ela está no lugar certo, `+` (círculo 🟠) se está em outro lugar e `*` (sem figura) se não está na palavra. Se a palavra é PRATO, PERTO dá `P*+TO`.
    Para jogar, toque num botão ou no menu abaixo, ou use um comando:
    - /hiddenword começa um jogo: quaisquer letras, sem limite (*clássico*), ou palavras de verdade em seis tentativas (*exato*).
    - /hangman é a Forca, letra por letra; /solve arrisca a palavra inteira.
    - /challenge esconde uma palavra sua.
    - A opção `pack` escolhe um tema ou uma lista do servidor. Com `evil`, a palavra vai mudando para fugir de você.
    - /coach dá nota ao último jogo ou à sua palavra do dia, palpite por palpite.
    - /board mostra o jogo de novo, e /giveup o encerra.
    - /daily é a palavra do dia do servidor, num tabuleiro que só você vê.
    - /race dá as mesmas palavras a todo mundo, cada um no seu tabuleiro.
    - /stats mostra seu histórico, e /privacy o exporta ou apaga.
help-points =
    { "**Pontos**" }: só há pontos se a palavra for descoberta. Quem acerta leva { $solve } e a vitória, e outros { $discoveries } são divididos entre quem achou primeiro as letras com palavras de verdade, seja qual for o tamanho ou o número de tentativas.
    Desses pontos, contam até { $most } por dia, não importa o quanto você jogue.
    A palavra do dia vale mais: { $daily }, e mais { $spare } por tentativa que sobrar.
help-ranks = O **ranking** em /leaderboard é por pontos, e a semana começa na segunda; quem vence a semana ganha um título em /stats. Não contam corridas, desafios, jogos do mal e listas com menos de { $least } palavras, como os temas; a palavra do dia conta com qualquer lista.
help-goal = Descubra a palavra escondida; todo mundo aqui pode participar.
help-classic = Toque em **Chutar** e digite quaisquer letras, até completar o tamanho da palavra.
help-counted = Toque em **Chutar** e digite uma palavra de verdade, do tamanho certo.
help-hangman = Escolha uma letra no menu ou toque em **Arriscar** quando souber a palavra.
help-hangman-picture = Cada erro desenha mais um pouco do boneco; se ele ficar completo, você perde.

## Privacy

privacy-export = Tudo o que eu guardo sobre você, de todos os servidores:
privacy-export-alt = Seus nomes, jogos, jogadas e resultados
privacy-export-not-attached = Não deu para anexar o arquivo aqui. Tente de novo me mandando uma mensagem direta, ou fale com quem hospeda o bot.
privacy-ask-delete = Quer apagar seu nome, estatísticas, sequências, pontos, títulos e tabuleiros da palavra do dia e de corridas, em todos os servidores? Não dá para desfazer. Seus palpites em jogos coletivos ficam, sem nada que indique que eram seus. Para que ninguém jogue uma palavra que já sabe, guardo por dois dias o registro de que você jogou a palavra do dia e, enquanto um desafio ou uma corrida estiver em andamento, o de que você criou esse desafio ou entrou nessa corrida. Bloqueios da moderação também ficam e, se eu dei um cargo a você, guardo esse registro até retirar o cargo.
privacy-deleted = Seus dados foram apagados.

## Settings

settings = **Configurações**
    language (idioma): { $language }
    rules (regras): { $rules }
    pack (lista): { $pack }
    board (tabuleiro): { $board }
    cooldown (intervalo): { $cooldown ->
        [0] desativado
        [1] { $cooldown } segundo
       *[other] { $cooldown } segundos
    }
    family (sem palavrões): { $family }
    timezone (fuso horário): { $zone } · { $time } (próxima palavra do dia { $when })
    daily: { $daily } (a lista da próxima palavra do dia)
    recap (resumo): { $recap }
    reminder (lembrete): { $reminder }
    champion (cargo de quem vence): { $champion }
    Mude com /settings set; a opção `clear` volta uma delas ao padrão.
settings-on = ativado
settings-off = desativado
settings-recap-stopped = { $channel } ⚠️ parou: { $problem }. Configure de novo para retomar.
settings-autoplay = **Jogo automático**: { $count ->
        [0] desativado. Use /autoplay start em um canal, e eu posto jogos lá.
        [1] { $count } canal
       *[other] { $count } canais
    }
settings-autoplay-stopped = { $channel } ⚠️ parou: { $problem }. Use /autoplay start lá para retomar.
settings-autoplay-gone = { $channel } ⚠️ parou: { $problem }.
settings-others = …e mais { $count }.
settings-races = **Corridas abertas**
settings-warning = { $value } ⚠️ { $problem }
settings-champion-retry = { $problem } Tento de novo em intervalos de algumas horas, ou quando você configurar `champion`.
settings-champion-unchecked = ⚠️ Não consigo conferir os canais ocultos para mim. Confirme que nenhum deles deixa { $role } moderar.
settings-needs-recap = O lembrete é postado no canal de `recap`, então configure esse canal também.
role-gone = Esse cargo não existe mais. Escolha outro.
role-automatic = Esse cargo é de todo mundo, ou pertence a um app ou a uma assinatura. Crie um novo para isso em Config. do servidor → Cargos.
role-has-powers = Esse cargo tem permissões que nem todo mundo tem, e um jogo não deve distribuí-las. Limpe as permissões dele em Config. do servidor → Cargos, ou crie um novo.
role-has-channel-powers = Um canal deixa esse cargo moderar, e um jogo não deve distribuir esse poder. Tire o cargo das permissões desse canal, ou crie um novo.
role-no-permission = Preciso da permissão Gerenciar cargos. Ative-a no meu cargo em Config. do servidor → Cargos, ou me adicione de novo pelo meu link de convite.
role-too-high = Esse cargo não está abaixo do meu. Arraste o meu para cima dele em Config. do servidor → Cargos.
role-two-factor = Este servidor exige autenticação de dois fatores, então quem hospeda o bot precisa ativá-la na conta que é dona dele.
role-refused = O Discord não me deixou transferir o cargo. Em Config. do servidor → Cargos, o meu precisa ter a permissão Gerenciar cargos e ficar acima dele.
role-not-mentionable = Minhas menções a esse cargo não notificam ninguém até você permitir que qualquer um o mencione, em Config. do servidor → Cargos.
stop-asked = alguém que gerencia o servidor o desativou
stop-pack-gone = a lista usada foi removida
stop-no-words = a lista usada não tem mais palavras para esse jogo e tamanho
post-channel-gone = o canal não existe mais
post-no-permission = preciso das permissões Ver canal e Enviar mensagens lá ou, se for um tópico, de Enviar mensagens em tópicos
post-thread-closed = o tópico está arquivado ou trancado
post-wrong-channel-kind = esse tipo de canal não aceita mensagens
post-automod = o AutoMod deste servidor bloqueia minhas postagens
post-refused = o Discord recusou a postagem; o canal pode estar trancado ou filtrado pelo AutoMod

## Choosing a language

language-offer = Posso jogar em português neste servidor: as palavras, a palavra do dia e tudo o que eu digo.
language-switched = Agora este servidor joga em português. A palavra do dia também muda, mas só amanhã se alguém já deu um palpite na de hoje. As sequências continuam. Dá para trocar com /settings set.
language-direct = Aqui a gente joga em português. Se você escolher outro idioma, a palavra do dia acompanha, mas só amanhã se você já deu um palpite na de hoje.

## Autoplay

autoplay-started = Jogo automático ativado aqui: { $schedule }
    Enquanto ninguém jogar meu último jogo, não posto outro. Para desativar, use /autoplay stop.
autoplay-every = { $minutes ->
        [0] um jogo atrás do outro
        [1] um jogo por minuto
       *[other] um jogo a cada { $minutes } minutos
    }
autoplay-pings = menciona { $role }
autoplay-first-on-its-way = O primeiro jogo está a caminho. Se o Discord não aceitar, eu continuo tentando, ou /settings show diz o que corrigir.
autoplay-first-waiting = Tem um jogo rolando aqui, então o meu primeiro vem quando ele acabar ou for abandonado.
autoplay-stopped = Jogo automático desativado aqui. Se houver um jogo aberto, ainda dá para jogar.
autoplay-ping = { $role } Tem jogo novo!
autoplay-blocked = Tem jogo novo, mas o AutoMod deste servidor bloqueou o tabuleiro. Dá para jogar mesmo assim.

## Discord's names for permissions

permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-send-in-threads = Enviar mensagens em tópicos
permission-attach-files = Anexar arquivos

## Moderation

moderate-cancelled-challenge = Cancelado. { $player } escondeu { $word }.
moderate-cancelled-drawn = Cancelado. { $player } começou o jogo, e eu sorteei { $word }.
moderate-cancelled-scheduled = Cancelado. Era um jogo automático, e eu sorteei { $word }.
moderate-taken-down = O tabuleiro mais recente saiu do ar, e nenhum histórico foi alterado. As mensagens anteriores ficam, então veja se alguma precisa ser excluída.
moderate-not-taken-down = Nenhum histórico foi alterado, mas **não consegui tirar o tabuleiro do ar**: por favor, exclua a mensagem manualmente. Talvez eu não tenha a permissão Ver canal aqui.
moderate-blocked = { $player } não pode mais usar o bot para jogar nem postar neste servidor, e não aparece no ranking. Se houver um jogo dessa pessoa aberto, encerre com /moderate cancel. Para desbloquear, use /moderate unblock.
moderate-unblocked = { $player } pode jogar aqui, com a pontuação que já tinha.
moderate-ask-reset = Quer zerar os pontos e as vitórias de { $player } em todos os rankings daqui e retirar seus títulos semanais? Não dá para desfazer. As estatísticas e sequências pessoais ficam.
moderate-ask-season = Quer começar uma nova temporada? Isso zera todos os rankings daqui, e não dá para desfazer. As estatísticas e sequências de cada pessoa ficam.
moderate-reset = A pontuação de { $player } foi zerada.
moderate-season = Começou uma nova temporada, e o ranking está zerado.

## Packs

packs-list = **Deste servidor** ({ $count } de { $most }): { $count ->
        [0] nenhuma ainda; adicione uma com /packs add
       *[other] { $own }
    }
    { "**Para todos os servidores**" }: { $shared }
pack-removed = A lista foi removida. Os jogos que a estão usando continuam.
pack-added = `{ $name }` tem { $entries ->
        [1] { $entries } item
       *[other] { $entries } itens
    } e { $clues ->
        [1] { $clues } dica
       *[other] { $clues } dicas
    }, no idioma `{ $language }`.
pack-any-letters = Ela não tem arquivo de palpites, então valem quaisquer letras.
pack-examples = Confira se estes itens estão como você queria:
pack-guesses = { $count ->
        [0] No modo exato, o palpite tem que ser uma das palavras dela.
        [1] Ela aceita mais { $count } palpite.
       *[other] Ela aceita mais { $count } palpites.
    }
pack-skipped = Pulei { $count ->
        [1] { $count } item
       *[other] { $count } itens
    } (motivo: { $reason }): { $count ->
        [1] linha
       *[other] linhas
    } { $lines }
pack-duplicates = Pulei { $count ->
        [1] { $count } item repetido
       *[other] { $count } itens repetidos
    }.
pack-ranked = Os jogos com ela contam para o ranking.
pack-unranked = Os jogos com ela não contam para o ranking, que exige { $least } palavras.
pack-language-guessed = Se o idioma estiver errado, adicione a lista de novo com a opção `language`.
skip-title = parece um título; se a primeira linha for uma frase, coloque a linha `word` acima dela
skip-encoding = acento na codificação errada; salve o arquivo em UTF-8
skip-markup = marcação, código ou símbolos soltos
skip-number = número solto ao lado da palavra
skip-joined-signs = escrita cujas sílabas não cabem em casas, como o híndi ou o tailandês
skip-short = menos de 3 letras
skip-long = mais de 40 caracteres
skip-foreign = letras que não existem no idioma da lista
skip-slur = ofensa discriminatória
skip-not-dictionary-word = nome próprio, possessivo ou mais de 15 letras, numa lista do tamanho de um dicionário

## Files that cannot be used

file-not-text = Esse arquivo { $format }. Salve ou exporte a lista como CSV ou texto simples em UTF-8, com uma palavra por linha.
format-zip = é uma planilha, um documento ou um zip
format-old-office = é do Excel ou do Word
format-pdf = é um PDF
format-rich-text = é de texto formatado (RTF)
format-picture = é uma imagem
format-xml = é um XML
format-web-page = é uma página da web
format-code = é código-fonte
format-binary = está corrompido ou não é de texto
file-too-large = Esse arquivo passa de 10 MiB, ou as palavras dele somam mais de 20 MiB. Divida ou encurte o arquivo.
file-too-many-entries = Esse arquivo tem mais de um milhão de itens. Divida ou encurte o arquivo.
file-open-quote = As aspas abertas na linha { $line } não foram fechadas. Feche ou remova essas aspas.
file-unclear-columns = A linha { $line } tem várias colunas, e não sei se todas são palavras ou se uma é a dica. Adicione `word,clue` (ou `clue,word`) como primeira linha, com o separador do seu arquivo, ou coloque uma palavra por linha.
file-two-separators = A linha { $line } parece ter vários cartões, com um segundo separador entre eles. Coloque cada cartão em uma linha própria.
file-broken-json = Esse arquivo começa como JSON, mas tem um erro na linha { $line }. Veja se há vírgula, aspas ou colchete faltando ou sobrando.
file-unclear-json = Não sei qual parte do JSON na linha { $line } é a palavra. Use um array de palavras, ou de objetos com as chaves `word` e `clue`.
file-empty = Esse arquivo não tem nenhum item. Coloque uma palavra por linha.
file-nothing-playable = Não dá para jogar com nada desse arquivo. Pulei a linha { $line }, por exemplo (motivo: { $reason }).
file-much-unplayable = Não dá para jogar com boa parte desse arquivo, então não adicionei nada. Pulei a linha { $line }, por exemplo (motivo: { $reason }).
file-too-many-letters = Esse arquivo usa mais de 100 letras diferentes, mais do que cabe num tabuleiro. Em coreano, chinês e japonês, cada sílaba ou caractere conta como uma.
file-of-guesses = No arquivo de palpites: { $cause }

## Refusals

refuse-no-game = Não há jogo aberto aqui. Comece um com /hiddenword ou /hangman.
refuse-over = Esse jogo já acabou.
refuse-ended = Esse jogo já acabou. Veja como terminou:
refuse-replaced = Esse jogo já acabou; a palavra era `{ $word }`.
refuse-open-now = Este é o que está aberto agora:
refuse-expired = Esse jogo ficou parado por muito tempo e expirou. A palavra era `{ $word }`.
refuse-own-challenge = Foi você que escolheu a palavra, então deixe o pessoal adivinhar.
refuse-cooldown = Este servidor tem um intervalo entre os palpites e as postagens de cada membro. Você pode fazer isso de novo <t:{ $until }:R>.
refuse-blocked = A moderação bloqueou seu acesso aos jogos neste servidor. Se achar que foi engano, fale com ela.
refuse-too-soon-to-give-up = Por enquanto, só quem começou este jogo ou a moderação pode desistir dele. Se ninguém jogar, qualquer pessoa poderá daqui a { $minutes } min.
refuse-not-letters = Use só letras, sem espaços, números ou símbolos.
refuse-foreign-letter = { $letter } não está no alfabeto deste jogo. Tente outra letra.
refuse-slur = Essa palavra não é permitida aqui. Tente outra.
refuse-obscene = Os jogos deste servidor são para toda a família. Tente outras palavras.
refuse-wrong-length = A palavra tem { $expected } letras, e seu palpite tem { $got }. Tente de novo.
refuse-two-for-one = Ä, Ö, Ü e ß valem uma letra cada, e não AE, OE, UE e SS. No celular, toque e segure A, O, U ou S.
refuse-one-letter = Chute uma letra por vez. Para arriscar a palavra inteira, use /solve.
refuse-repeated = O palpite { $guess } já foi dado: `{ $hint }`. Tente outro.
refuse-repeated-hit = O palpite { $guess } já foi dado, e estava certo: `{ $mask }`. Tente outro.
refuse-repeated-miss = O palpite { $guess } já foi dado, e estava errado: `{ $mask }`. Tente outro.
refuse-not-listed = { $guess } não está no dicionário deste jogo. Confira a grafia ou tente outra palavra.
refuse-must-keep = Modo difícil: a { $position }ª letra tem que continuar sendo { $letter }.
refuse-must-use = Modo difícil: seu palpite tem que usar a letra { $times ->
        [1] { $letter }
       *[other] { $letter } { $times } vezes
    }.
refuse-held = Alguém chutou enquanto você digitava, então ainda não joguei **{ $guess }**. Veja o que aconteceu:
refuse-occupied = Já tem um jogo aberto aqui. Participe ou encerre com /giveup.
refuse-length = O tamanho tem que ser de { $least } a { $most }.
refuse-tries = O número de tentativas tem que ser de { $least } a { $most }.
refuse-no-such-pack = Não há lista com esse nome aqui. Escolha uma das opções que aparecem enquanto você digita.
refuse-no-such-length = Essa lista não tem palavras desse tamanho. { $count ->
        [0] Não informe o tamanho.
        [1] Não informe o tamanho, ou escolha { $last }.
       *[other] Não informe o tamanho, ou escolha { $others } ou { $last }.
    }
refuse-only-phrases = Essa lista só tem frases, que servem para /hangman.
refuse-words-in-race = Uma corrida em <#{ $channel }> está usando todas as palavras que este jogo poderia ter, e elas são segredo até o fim. Escolha outra lista ou outro tamanho.
refuse-only-race = Não há jogo aberto neste canal, mas há uma corrida. Toque em **Jogar** para abrir seu tabuleiro, ou comece um jogo à parte com /hiddenword.
refuse-race-words = O número de palavras tem que ser de { $least } a { $most }.
refuse-race-minutes = A duração tem que ser de { $least } a { $most } minutos.
refuse-race-pack-too-small = Essa lista é pequena demais: só tem { $count ->
        [1] { $count } palavra
       *[other] { $count } palavras
    } para esse jogo e tamanho, e uma corrida não repete palavras. Peça menos em `words` ou escolha outra lista.
refuse-race-words-in-play = { $count ->
        [0] Todas as palavras dessa lista estão
        [1] Agora uma corrida só pode ter { $count } palavra dessa lista. As outras estão
       *[other] Agora uma corrida só pode ter { $count } palavras dessa lista. As outras estão
    } guardadas em segredo para outra corrida ou para a palavra do dia. Tente de novo quando isso acabar ou escolha outra lista.
refuse-race-words-in-play-where = Essa corrida está em <#{ $channel }>.
refuse-race-unknown = Não tenho registro dessa corrida. Comece uma com /race.
refuse-race-over = Essa corrida já acabou. Veja como terminou:
refuse-race-full = Esta corrida está lotada: cabem { $most } participantes. Comece uma nova com /race em outro canal.
refuse-race-erased = Você entrou nesta corrida antes de apagar seus dados, então não pode entrar de novo. Dá para jogar na próxima.
refuse-race-not-yours-to-end = Só quem começou esta corrida ou a moderação pode encerrá-la antes da hora.
refuse-race-not-yours-to-see = Só quem começou esta corrida ou quem tem a permissão Gerenciar servidor pode baixar os resultados de todo mundo. O placar mostra a classificação.
refuse-review-during-race = Uma corrida em <#{ $channel }> está usando esta lista, e a análise entregaria algumas palavras. Tente de novo quando você terminar a corrida ou quando ela acabar.
refuse-challenge-length = Escolha uma palavra de 3 a 15 letras. Na Forca, também vale uma frase de até 40 caracteres.
refuse-challenge-alphabet = Nenhum alfabeto com que eu jogo tem todas as letras dessa palavra. Use um alfabeto só, e não uma escrita silábica como o híndi ou o coreano.
refuse-clue-length = A dica tem que ter de 0 a { $most } caracteres.
refuse-clue-holds-word = A dica entrega a palavra. Escreva de outro jeito ou deixe sem dica.
refuse-erased-board = Você jogou a palavra de hoje antes de apagar seus dados. À meia-noite sai uma nova.
refuse-mode-is-fixed = Só dá para ativar ou desativar o modo difícil antes do primeiro palpite. Continue com /daily e escolha de novo amanhã.
refuse-nothing-to-share = Você ainda não tem resultado da palavra do dia para compartilhar. Jogue a de hoje com /daily.
refuse-nothing-to-review = Você não tem nenhum jogo terminado aqui para analisar. Termine um e depois use /coach.
refuse-not-manager = Isso exige a permissão Gerenciar servidor. Peça a alguém que a tenha.
refuse-only-language = Em mensagem direta, só dá para configurar `language`.
refuse-not-moderator = Isso exige a permissão Gerenciar mensagens. Peça a alguém que a tenha.
refuse-may-not-block = Um bloqueio vale para o servidor todo, então exige a permissão Membros de castigo, Expulsar membros, Banir membros ou Gerenciar servidor. Peça a alguém que tenha uma delas.
refuse-own-block = Você não pode se desbloquear sem a permissão Gerenciar servidor. Peça a outra pessoa da moderação.
refuse-nothing-to-cancel = Não há jogo aberto neste canal. Use este comando onde o jogo está. Para parar uma corrida, toque em **Encerrar** no placar dela.
refuse-cooldown-range = O intervalo tem que ser de { $least } a { $most } segundos.
refuse-unknown-zone = Não conheço esse fuso horário. Digite seu país ou uma cidade grande próxima e escolha uma das opções.
refuse-cannot-post = Não consigo postar nesse canal: { $problem }. Nada foi alterado.
refuse-daily-phrases = Essa lista só tem frases, e a palavra do dia precisa de palavras soltas. Nada foi alterado.
refuse-cannot-give = Não consigo dar esse cargo a quem vencer a semana. { $problem } Nada foi alterado.
refuse-not-yours-to-give = Você só pode escolher um cargo que poderia dar por conta própria, o que exige a permissão Gerenciar cargos e um cargo acima dele. Escolha um mais baixo ou peça a quem tem a posse do servidor. Nada foi alterado.
refuse-ping-everyone = Eu nunca menciono todo mundo. Escolha um cargo para quem quer receber o aviso. Nada foi alterado.
refuse-missing-permissions = Para postar jogos aqui, preciso de: { $permissions }. Libere isso para o meu cargo em Editar canal → Permissões (se for um tópico, no canal dele) e tente de novo.
refuse-autoplay-minutes = O intervalo entre os jogos tem que ser de { $least } a { $most } minutos.
refuse-autoplay-stopped = Não deu para ativar o jogo automático aqui: { $problem }.
refuse-autoplay-not-running = O jogo automático não está ativado neste canal. Veja onde está com /settings show.
refuse-pack-name = O nome de uma lista pode ter até 32 letras, números e hífens, e nada de ofensivo.
refuse-pack-name-taken = Uma lista comum a todos os servidores já tem esse nome. Escolha outro.
refuse-too-many-packs = Um servidor pode ter { $most } listas. Remova uma antes, ou use o nome de uma delas para substituí-la.
refuse-server-packs-full = Com isso, as listas deste servidor passariam do limite de { $most } MiB. Remova uma com /packs remove ou tente uma lista menor. Nada foi alterado.
refuse-bot-packs-full = Não tenho espaço para isso: as listas de todos os meus servidores dividem { $most } MiB. Remova uma com /packs remove, tente uma lista menor ou avise quem hospeda o bot. Nada foi alterado.
refuse-download = Não consegui baixar esse arquivo do Discord. Nada foi alterado; anexe de novo.
refuse-file = { $cause } Nada foi alterado.
refuse-not-own-pack = Essa não é uma das listas deste servidor; veja quais são com /packs list.
refuse-unknown = O bot não conhece esse comando ou botão; talvez ele tenha acabado de ser atualizado. Tente de novo ou veja /help.

## When an answer is late

answer-busy = O bot está ocupado agora. Nada se perdeu: tente de novo daqui a pouco.
answer-failed = Algo deu errado com o bot. Confira /board e tente de novo.
answer-form-too-late = Demorou demais para abrir. Tente de novo.
answer-kept-private = Só você está vendo isto, porque este servidor tem um intervalo entre as postagens de cada membro. Você pode postar <t:{ $until }:R>.
answer-was-lost = Minha resposta à sua jogada anterior se perdeu, então aqui vai:
answer-done = Pronto.
answer-blocked = Sua ação foi registrada, mas o AutoMod deste servidor bloqueou minha resposta.

## The terminal

terminal-word-game-prompt = Digite um palpite, /board ou /giveup.
terminal-hangman-prompt = Digite um palpite, /solve PALAVRA, /board ou /giveup.
terminal-won = Você venceu em { $guesses ->
        [1] { $guesses } palpite
       *[other] { $guesses } palpites
    }!
terminal-lost = Você perdeu.
terminal-given-up = Você desistiu.
terminal-word-defined = A palavra era { $word }: { $definition }.
terminal-input-ended = A entrada acabou antes do fim do jogo.
terminal-hint-not-letters = A palavra e o palpite só podem ter letras.
terminal-hint-lengths = A palavra tem { $expected ->
        [1] { $expected } letra
       *[other] { $expected } letras
    }, e o palpite tem { $got }.
terminal-guess-refused = Palpite { $number }: { $cause }
terminal-file-refused = Não dá para usar { $path }: { $cause }
terminal-all-hangman = --all só joga no modo clássico ou exato.
terminal-all-no-answers = Não há respostas de tamanho { $length }.
terminal-all-title = { $answers ->
        [1] { $answers } resposta
       *[other] { $answers } respostas
    }, modo { $rules }, começando com { $opener }
terminal-all-title-hard = { $answers ->
        [1] { $answers } resposta
       *[other] { $answers } respostas
    }, modo { $rules }, modo difícil, começando com { $opener }
terminal-all-games = em { $guesses }: { $games }
terminal-all-total = total de palpites: { $total }, média: { $average }

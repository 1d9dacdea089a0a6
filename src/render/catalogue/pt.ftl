### Every sentence that a player reads, in Brazilian Portuguese. Translated by a model; en.ftl has the notes.

## Names

rules-classic = clássico
rules-counted = palavras reais
difficulty-easy = fácil
difficulty-medium = médio
difficulty-hard = difícil
board-style-picture = imagem
board-style-text = texto
category-daily = Palavra do dia
category-classic = Clássico
category-counted = Palavras reais
category-hangman = Forca
category-two-boards = Dois tabuleiros
category-four-boards = Quatro tabuleiros
period-today = hoje
period-week = esta semana
period-last-week = semana passada
period-month = este mês
period-all = desde o início
ranking-points = pontos
ranking-average = média de palpites na palavra do dia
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

command-hiddenword = Comece um jogo de palavras
command-hiddenword-rules = Vale qualquer letra, ou só palavras reais em seis tentativas
command-hiddenword-length = Quantas letras (padrão: 5)
command-hiddenword-tries = Quantas tentativas você tem
command-hangman = Comece um jogo da Forca
command-hangman-difficulty = fácil: 5 letras tranquilas. médio: 7. difícil: 9 traiçoeiras, e uma vida a menos
command-challenge = Esconda uma palavra sua para o pessoal adivinhar
command-challenge-game = Qual vai ser o jogo
command-challenge-tries = Quantas tentativas o pessoal tem, ou quantas vidas na Forca
command-guess = Dê um palpite
command-guess-word = Uma palavra ou, na Forca, uma letra
command-solve = Arrisque a palavra inteira na Forca (errar custa uma vida)
command-solve-word = A palavra ou frase
command-board = Traga o jogo de volta para a tela
command-giveup = Encerre o jogo e veja a palavra
command-daily = Jogue a palavra do dia. O pessoal vê seu resultado e suas cores, nunca suas letras
command-daily-word = Seu palpite
command-daily-hard = Todo palpite tem que usar as pistas (escolha antes de começar)
command-race = Aposte corrida com a galera: mesmas palavras, tabuleiros separados
command-race-words = Quantas palavras, ou quantas rodadas se tiver mais de um tabuleiro (padrão: 1)
command-race-minutes = Quantos minutos dura (padrão: 5; um dia tem 1440 e uma semana, 10080)
command-stats = Veja vitórias, sequências e pontos
command-stats-player = Estatísticas de quem (padrão: as suas)
command-leaderboard = Veja quem está no topo
command-leaderboard-period = Qual período (padrão: esta semana)
command-leaderboard-page = Qual página (padrão: o top 10)
command-leaderboard-by = Pontos (padrão) ou média de palpites na palavra do dia (desde o início, se não escolher um período)
command-coach = Receba uns toques sobre o último jogo, só para você
command-coach-game = Qual jogo (padrão: o último)
command-privacy = Baixe ou apague seus dados
command-privacy-export = Receba um arquivo com tudo o que eu sei sobre você
command-privacy-delete = Apague seus dados
command-settings = Me configure do seu jeito
command-settings-show = Veja as configurações e toque para mudar
command-settings-set = Digite para mudar as configurações
command-settings-set-clear = Volte uma configuração ao padrão
command-autoplay = Me deixe começar jogos aqui por conta própria
command-autoplay-start = Poste um jogo aqui agora, e outros enquanto tiver gente jogando
command-autoplay-start-every = Minutos entre os jogos (padrão: 60; com 0, é um atrás do outro)
command-autoplay-start-ping = Um cargo para marcar quando sair jogo novo, no máximo uma vez por hora
command-autoplay-stop = Pare os jogos automáticos aqui
command-packs = As listas de palavras deste servidor
command-packs-add = Adicione sua própria lista de palavras, ou substitua uma
command-packs-add-name = Como ela vai se chamar
command-packs-add-file = Uma planilha, um CSV ou um arquivo de texto (deixe sem para colar sua lista)
command-packs-add-guesses = Mais palavras que valem como palpite (padrão: vale qualquer letra)
command-packs-add-language = Define o alfabeto e os acentos (padrão: eu descubro)
command-packs-list = Veja as listas que dá para jogar aqui
command-packs-show = Veja, edite ou baixe uma lista
command-packs-remove = Remova uma das listas deste servidor
option-which-pack = Qual delas
command-moderate = Lide com abusos ou zere o ranking
command-moderate-cancel = Tire do ar o jogo deste canal sem mostrar a palavra
command-moderate-block = Impeça um membro de jogar ou de me usar para postar
command-moderate-unblock = Libere um membro bloqueado para jogar de novo
command-moderate-player = Qual membro
command-moderate-reset = Zere a pontuação de um membro ou comece uma nova temporada para todo mundo
command-moderate-reset-player = Pontuação de quem (padrão: de todo mundo)
command-help = Como jogar
option-game = Qual jogo
option-hard = Todo palpite tem que usar as pistas
option-pack = Um tema ou uma lista de palavras
option-evil = A palavra vive fugindo de você, mas as pistas nunca mentem
option-boards = Quantas palavras descobrir de uma vez, cada uma no seu tabuleiro (padrão: 1)
option-category = Só este jogo
choice-classic = Qualquer letra, sem limite de tentativas (clássico)
choice-counted = Palavras reais, seis tentativas
choice-hangman = Forca, uma letra por vez
choice-daily = A palavra do dia
choice-review-channel = O último jogo deste canal
choice-review-daily = Minha última palavra do dia

## Buttons and menus

button-play-hiddenword = Jogar HiddenWord
button-play-hangman = Jogar Forca
button-daily = Palavra do dia
button-play-daily = Jogar a de hoje
button-guess = Chutar
button-solve = Arriscar
button-try-again = Tentar de novo
button-accept-word = Aceitar esta palavra
button-play-word = Jogar a palavra
button-send-anyway = Mandar assim mesmo
button-change-guess = Mudar
button-send-to-daily = Na palavra do dia
button-send-to-race = Na corrida
button-send-to-practice = No treino
button-send-to-channel = Neste canal
button-how-to-play = Como jogar
button-clue = Dica
button-give-up = Desistir
button-confirm-give-up = Sim, desistir
button-share = Compartilhar
button-remind-me = Me lembre
button-stop-reminding = Desativar lembrete
button-todays-scores = Placar de hoje
button-review = Analisar
button-review-daily = Analisar palavra do dia
button-share-score = Compartilhar nota
button-play-again = Jogar de novo
button-new-challenge = Novo desafio
button-easy = Fácil
button-medium = Médio
button-hard = Difícil
button-earlier-guesses = Palpites anteriores
button-later-guesses = Palpites seguintes
button-play-pack = Jogar com a lista
button-play-pack-as-hangman = Forca com a lista
button-swap-pack = Inverter palavras e dicas
button-skipped-lines = Ver linhas puladas
button-show-pack = Ver a lista toda
button-edit-pack = Editar
button-download-pack = Baixar
button-practise = Treinar
button-confirm-delete = Sim, apagar meus dados
button-previous-page = Anterior
button-next-page = Próxima
button-last-week = Ranking da semana passada
button-block = Bloquear
button-confirm-reset = Sim, zerar a pontuação
button-confirm-season = Sim, nova temporada
button-hard-mode = Ativar modo difícil
button-normal-mode = Desativar modo difícil
button-play-race = Jogar
button-end-race = Encerrar
button-race-results = Resultados
button-rematch = Revanche
button-switch-language = Jogar em português
button-set-up = Configurar
button-settings = Configurações
button-points = Pontos
button-commands = Comandos
button-use-channel = Usar este canal
button-undo = Desfazer
button-create-role = Criar um cargo
button-turn-off = Desativar
button-use-default = Usar o padrão
button-back = Voltar
menu-language = Escolha um idioma…
menu-settings = Mudar outra coisa…
menu-remove-word = Remover uma palavra…
menu-choose = Escolha…
menu-channel = Escolha um canal…
menu-role = Escolha um cargo…
menu-start-autoplay = Começar jogos em…
menu-stop-autoplay = Parar os jogos em…
menu-autoplay-every = Frequência neste canal…
menu-zones = Escolha um fuso horário…
menu-race-words = Analise uma palavra com o treinador…
menu-pack-language = Errei o idioma? Escolha o certo…
choice-other-language = Outro idioma
menu-letters = Escolha uma letra: de { $first } a { $last }

## The menu of things to play

menu-play = Mais jogos…
play-classic = Qualquer letra
play-classic-about = Chute o que quiser, quantas vezes quiser
play-counted = Seis tentativas
play-counted-about = Só palavras reais
play-hard = Seis tentativas, modo difícil
play-hard-about = Todo palpite tem que usar as pistas
play-long = Uma palavra maior
play-long-about = Sete letras em seis tentativas
play-two-boards = Duas palavras de uma vez
play-two-boards-about = Sete tentativas, e cada palpite vale nos dois tabuleiros
play-four-boards = Quatro palavras de uma vez
play-four-boards-about = Nove tentativas, e cada palpite vale nos quatro tabuleiros
play-hangman = Forca
play-hangman-about = Uma letra por vez
play-daily = Palavra do dia
play-daily-about = Uma palavra por dia, num tabuleiro só seu
play-race = Corrida
play-race-about = Uma palavra, cinco minutos, um tabuleiro por pessoa
play-evil = Palavra do mal
play-evil-about = Ela vive mudando para fugir de você
play-evil-hangman = Forca do mal
play-evil-hangman-about = Ela foge das suas letras, então você ganha vidas extras
play-challenge = Desafiar o canal
play-challenge-about = Esconda uma palavra sua
play-challenge-hangman = Desafiar na Forca
play-challenge-hangman-about = Esconda uma palavra ou frase
play-packs = Todas as listas
play-packs-about = Escolha um tema, um idioma ou uma lista personalizada
menu-packs = Vamos jogar com quais palavras?
menu-packs-hiddenword = Jogar HiddenWord com…
menu-packs-hangman = Jogar Forca com…

## Forms

form-guess = Seu palpite: { $known }
form-daily = Palavra do dia: { $known }
form-found = Tem { $letters }
form-ruled-out = Não tem { $letters }
form-solve = Arrisque (errar custa uma vida)
form-challenge = Esconda uma palavra
form-challenge-word = Uma palavra de { $least } a { $most } letras
form-challenge-phrase = Palavra ou frase (até { $most } caracteres)
form-challenge-clue = Uma dica (opcional)
form-pack-list = Uma palavra por linha, ou palavra = dica
example-pack-list = lontra = nada e come peixe
    tucano = ave de bico grande
form-zone = Sua cidade ou seu país
form-zone-example = São Paulo, Brasil, UTC-3

## Around a board

title-hiddenword = HiddenWord
title-hangman = Forca
title-daily = Palavra do dia · { $date }
title-race-word = { $words ->
        [1] Corrida
       *[other] Corrida · palavra { $number } de { $words }
    }
title-race-round = { $rounds ->
        [1] Corrida
       *[other] Corrida · rodada { $number } de { $rounds }
    }
title-boards = { $count } tabuleiros
title-practice = Treino
title-hard = modo difícil
title-evil = do mal
word-length = { $count ->
        [1] { $count } letra
       *[other] { $count } letras
    }
legend = Letra: lugar certo · `+` tem na palavra · `*` não tem
legend-shapes = 🟦 lugar certo · 🟠 `+` tem na palavra · `*` não tem
legend-hangman = Cada erro custa uma vida.
rule-classic = Se a letra aparece, está no lugar certo. Com `+`, ela está em algum lugar da palavra; com `*`, não está. Letra repetida é marcada todas as vezes.
rule-counted = Se a letra aparece, está no lugar certo. Com `+`, o lugar dela é outro; com `*`, ela não está na palavra. Letra repetida só é marcada o número de vezes que aparece na palavra.
rule-shapes = Na imagem, o quadrado 🟦 é lugar certo, o círculo 🟠 é `+` e letra sem figura é `*`.
rule-hangman = Chute uma letra por vez. Errar a letra ou a palavra custa uma vida.
note-evil = 😈 Eu vou trocando a palavra para fugir de você, mas minhas pistas nunca mentem.
note-hard = Modo difícil: mantenha as letras que estão no lugar certo e use todas as que já achou.
note-any-letters = Neste jogo vale qualquer letra.
note-boards = São { $count } palavras para descobrir, e cada palpite vale em todos os tabuleiros.
board-pack = Lista: { $name }
pack-theme = Tema: { $name }
theme-animals = animais
theme-food = comida
theme-home = casa
theme-music = música
theme-nature = natureza
theme-science = ciência
theme-sports = esportes
theme-travel = viagens
board-clue = Dica: { $clue }
board-solved = ✅ **{ $word }**, acerto de { $player }
clue-asked = 💡 { $player } pediu uma dica: { $clue }
clue-letter = a { $position }ª letra é { $letter }
clue-cost = Uma **Dica** ajuda todo mundo, mas custa metade dos seus pontos neste jogo.
board-challenger = desafio de { $player }
board-replaced-expired = Ninguém terminou o último jogo. Era { $word }.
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
ask-give-up = Quer desistir e ver a resposta? O jogo acaba para todo mundo.
ask-give-up-alone = Quer desistir e ver a resposta?
ask-daily-or-channel = **{ $guess }** vai para a sua palavra do dia ou para este canal, onde todo mundo vê?
ask-daily-or-game = **{ $guess }** vai para a sua palavra do dia ou para o outro jogo?
ask-daily = Não tem jogo neste canal, mas sua palavra do dia ainda está rolando. Mando **{ $guess }** para lá?
ask-race-or-channel = **{ $guess }** vai para a sua corrida ou para este canal, onde todo mundo vê?
ask-race = O jogo deste canal acabou agorinha, mas sua corrida ainda está rolando. Mando **{ $guess }** para lá?
ask-race-or-daily = **{ $guess }** vai para a sua corrida ou para a palavra do dia?
ask-which-board = Para onde eu mando **{ $guess }**?
ask-give-up-race-word = Quer desistir desta? O que você ainda não acertou conta como perdido, e não dá para voltar depois.
cheer-fluke = 🍀 Mentira! Já pode jogar na Mega-Sena!
cheer-quick = ⚡ Assim até parece fácil!
cheer-last-chance = 😅 Ufa, aos 45 do segundo tempo!
cheer-long = 💪 Deu trabalho, mas saiu!
cheer-first = 🎉 Mandou bem!
cheer-second = 🎯 Na mosca!
cheer-third = 🙌 Aí sim!
ending-won = { $player } acertou { $guesses ->
        [1] logo de primeira
       *[other] em { $guesses } palpites
    }.
ending-won-boards = { $boards ->
        [2] As duas palavras
       *[other] As { $boards } palavras
    } saíram em { $guesses } palpites.
ending-near-miss = Bateu na trave!
ending-out-of-tries = Acabaram as tentativas! Essa foi osso.
ending-out-of-lives = Lá se foi a última vida! Essa não estava fácil.
ending-given-up = { $player } desistiu dessa.
ending-expired = O tempo desse jogo acabou.
ending-word = Era { $word }.
ending-words = As palavras eram { $words }.
ending-look-up = { $word } no Wikcionário
ending-points = Pontos: { $credits }
ending-points-unranked = Pontos (só por diversão): { $credits }
ending-limit = { $players } já { $count ->
        [1] bateu
       *[other] bateram
    } o teto de hoje, de { $most } pontos no ranking. A palavra do dia ainda conta!
ending-setter = Quem escolheu essa foi { $player }.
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
picture-expired = Acabou o tempo
picture-next-guess = Palpite { $number }
picture-guesses-shown = Palpites { $first } a { $last }
picture-missed = Erros
picture-played = jogos
picture-solved = resolvidos
picture-wins = vitórias
picture-streak = sequência
picture-best-streak = recorde
picture-points = pontos
picture-guesses-needed = palpites até acertar
picture-none-solved = O primeiro acerto ainda vem aí!
picture-race = { $words ->
        [1] Corrida
       *[other] Corrida · { $words } palavras
    }
picture-race-over = Classificação final
picture-no-racers = Quem vai dar a largada?
picture-other-racers = Mais { $count }, por palavras resolvidas
picture-other-boards = e mais { $count }
picture-racer = Alguém

## A board's picture

alt-solved = Resolvido. A palavra era { $word }.
alt-not-solved = Não resolvido. A palavra era { $word }.
alt-progress = Palavra até agora: { $known }.
alt-untried = Letras que restam: { $letters }.
alt-board = Tabuleiro { $number }.
alt-board-solved = O tabuleiro { $number } é { $word }, resolvido por { $name }.
alt-letters-elsewhere = Em outro lugar: { $letters }.
alt-letters-absent = Fora da palavra: { $letters }.
alt-blank = em branco
alt-space = espaço
alt-missed = Erros: { $letters }.
alt-figure = O boneco tem { $parts } de { $all } partes.
alt-guess = Palpite { $number }, { $guess }: { $marks }.
alt-in-place = { $letter } no lugar certo
alt-elsewhere = { $letter } em outro lugar
alt-absent = { $letter } fora da palavra
alt-right = certo
alt-miss = erro
alt-hit = acerto { $count ->
        [1] na posição
       *[other] nas posições
    } { $positions }
alt-letter-at = { $letter } na posição { $position }
alt-racer = { $place }º lugar, { $name }: resolveu { $solved } de { $words }.
alt-racer-marks = Último palpite: { $in_place } no lugar certo, { $elsewhere } em outro lugar.
alt-card-solved = { $name }: acertou em { $guesses }. Letras no lugar certo a cada palpite: { $counts }.
alt-card-missed = { $name }: não acertou. Letras no lugar certo a cada palpite: { $counts }.

## The daily word

daily-streak = 🔥 Sequência de { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }! Seu recorde é { $best }.
daily-no-streak = Acerte a próxima para começar uma sequência.
daily-next = Próxima palavra { $when }.
daily-next-is-out = A próxima palavra já saiu: /daily
daily-who-sees = Todo mundo neste servidor pode ver seu nome, seu resultado e suas cores, mas nunca suas letras.
daily-first = Você terminou antes de todo mundo!
daily-place = Por enquanto, você está em **{ $place }º** de { $players }:
milestone-week = 🎉 Sequência de 7 dias!
milestone-month = 🌟 Sequência de 30 dias!
milestone-hundred = 💯 Sequência de 100 dias!
milestone-year = 🏆 Sequência de 365 dias, um ano inteirinho!
freeze-earned = Sete dias seguidos renderam um protetor de sequência! Ele te salva se você pular um dia.
freeze-used = { $count ->
        [1] Um protetor de sequência cobriu o dia que você pulou.
       *[other] Seus protetores de sequência cobriram os { $count } dias que você pulou.
    }
freeze-ran-out = { $count ->
        [1] Um protetor cobriu um dia sem jogar, mas depois sua sequência acabou.
       *[other] Seus protetores cobriram { $count } dias sem jogar, mas depois sua sequência acabou.
    }
freezes-left = { $count ->
        [0] Não sobrou nenhum protetor de sequência.
        [1] Você tem { $count } protetor de sequência.
       *[other] Você tem { $count } protetores de sequência.
    }
nudge-on = 🔔 Vou te marcar em { $channel } à noite se você não tiver terminado a palavra do dia. Se você sumir por { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }, eu paro.
nudge-off = 🔕 Beleza, chega de lembretes.
nudge = ⏰ A palavra de hoje ainda está te esperando! { $players }
card-no-streak = Acerte para começar a sequência do servidor!
card-empty = Nenhum resultado para mostrar.
card-blocked = O AutoMod bloqueou o placar de hoje, mas ainda dá para jogar.
recap-title = **A palavra de { $date } era** { $word } · { $players ->
        [1] { $players } participante
       *[other] { $players } participantes
    }
recap-streak = 🔥 O servidor está numa sequência de { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }! O recorde é { $best }.
recap-no-streak = Essa derrubou todo mundo. Acertem a de hoje para começar uma sequência!
recap-best = 👑 Melhor do dia: { $score } { $players }
recap-notice = Vou postar aqui os resultados do dia conforme o pessoal for terminando, a palavra depois da meia-noite e o pódio da semana às segundas.
reminder = { $role } Saiu do forno a palavra de { $date }! Quem acerta primeiro?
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
        [1] Toque em **Jogar** para abrir um tabuleiro que só você vê. Vence quem usar menos palpites, e o tempo desempata. Seu relógio só corre quando você começa.
       *[other] Toque em **Jogar** para abrir um tabuleiro que só você vê. Vence quem acertar mais palavras; no empate, quem usar menos palpites nelas e, depois, menos tempo. Seu relógio só corre quando você começa.
    }
race-notice = { $starter } (que criou a corrida) e quem gerencia o servidor podem baixar seu resultado, nº de palpites e tempo em cada palavra.
race-notice-no-starter = Quem gerencia o servidor pode baixar seu resultado, nº de palpites e tempo em cada palavra.
race-guesses = { $count ->
        [1] { $count } palpite
       *[other] { $count } palpites
    }
race-others = …e mais { $count }
race-moved = O placar foi lá para baixo.
race-won = 🏆 { $player } venceu!
race-tied = 🏆 Deu empate!
race-nobody-solved = Desta vez, as palavras levaram a melhor!
race-nobody-played = Ninguém topou desta vez.
race-words = { $count ->
        [1] A palavra era { $words }.
       *[other] As palavras: { $words }
    }
race-blocked = O AutoMod bloqueou o placar desta corrida, mas os botões ainda funcionam.
race-cannot-post = ⚠️ Preciso das permissões Ver canal e Enviar mensagens aqui, senão este placar pode travar e eu não consigo postar o resultado. Os botões continuam funcionando.
race-already-open = Já tem corrida rolando aqui. Entre nela, ou comece outra quando acabar.
race-ended = Fim de corrida! Já, já eu posto o resultado.
race-board-ends = Termina { $when }. Perdeu este tabuleiro? **Jogar** traz ele de volta.
board-out-of-date = Aquele tabuleiro estava desatualizado, então não fiz sua jogada. Seu jogo está assim:
race-finished = 🏁 Você cruzou a linha de chegada: **{ $score }**. Veja no placar como o pessoal está indo.
race-own-place = Você está em **{ $place }º lugar** de { $players }: { $score }
race-not-joined = Você não jogou essa corrida, então não tem o que analisar.
race-practise-later = Quando a corrida acabar, volte aqui para treinar as palavras que você não acertou.
practice-finished = 💪 Você treinou todas as palavras que não tinha acertado. Bora de novo?
race-results = Olha como o pessoal se saiu, palavra por palavra:
race-results-so-far = Olha como o pessoal está indo. As palavras ficam em branco até a corrida acabar.
race-most-missed = As que o pessoal mais errou: { $words }
race-results-alt = Os resultados da corrida, em planilha
file-not-attached = Não consegui anexar o arquivo. Peça para quem gerencia o servidor me deixar anexar arquivos aqui.

## The spreadsheet

column-player = Participante
column-discord-id = ID do Discord
column-place = Posição
column-word-number = Número da palavra
column-word = Palavra
column-clue = Dica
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
stats-no-games = { $player } ainda não terminou nenhum jogo aqui. Bora jogar um?
stats-not-that-game = { $player } ainda não terminou nenhum jogo desses aqui.
stats-rivalry = ⚔️ { $player } contra { $rival } na palavra do dia: ganhou { $won } · empatou { $drawn } · perdeu { $lost }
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
page-number = Página { $page } de { $pages }
leaderboard-not-ranked = { $player } ainda não está no ranking. Com /daily dá para pontuar rapidinho!
leaderboard-not-on-it = { $player } ainda não está no ranking. Bora de /daily!
leaderboard-by-average = Palavra do dia, por média de palpites
leaderboard-average = { $whole },{ $hundredths } em { $games ->
        [1] { $games } jogo
       *[other] { $games } jogos
    }
leaderboard-average-rules = Uma palavra não resolvida conta como { $cost } palpites, e você precisa de { $least } jogos para entrar no ranking.

## The coach

review-score = Nota do treinador: { $score }/100
review-title = Análise de { $word } · { $game }
review-shared-won = { $game } · resolvido em { $guesses ->
        [1] { $guesses } palpite
       *[other] { $guesses } palpites
    } · compartilhado por { $player }
review-shared-lost = { $game } · não resolvido · compartilhado por { $player }
review-hit = acerto
review-miss = erro
review-solved = { $before ->
        [1] Acertou! Era a única palavra que restava.
       *[other] Acertou, e ainda tinha { $before } palavras no páreo!
    }
review-solved-unlisted = Acertou!
review-not-narrowed = { $count ->
        [0] A essa altura, minhas palavras já tinham acabado.
        [1] A essa altura, só restava uma palavra.
       *[other] Esse não eliminou nenhuma: ainda eram { $count } palavras.
    }
review-could-have-won = Batia com todas as pistas, então podia ser a palavra.
review-narrowed = Palavras possíveis: { $before } → { $after }.
review-narrowed-to-few = Palavras possíveis: { $before } → { $after }: { $words }
review-excellent = Ótima escolha!
review-good = Pensou bem.
review-fair = Nada mal.
review-weak = Tinha opções mais certeiras.
review-wasted = Esse dificilmente revelaria muita coisa.
review-gamble = Arriscou e deu certo!
review-very-lucky = E que sorte com essa pista!
review-lucky = Deu sorte com a pista.
review-unlucky = Faltou sorte com a pista.
review-defined = { $word } ({ $definition })
review-advice = Eu teria tentado { $word }.
review-advice-evil = { $most ->
        [0] { $word } teria vencido.
        [1] { $word } teria deixado no máximo { $most } palavra.
       *[other] { $word } teria deixado no máximo { $most } palavras.
    }
review-best-letter = Justo a que eu escolheria!
review-better-letter = { $letter } era uma aposta mais segura: aparece { $before ->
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
review-evil = Essa palavra teria fugido de mim também, então não tenho jogada vencedora para exibir.
review-unlisted = Essa palavra é nova para mim, então não consigo dar nota aos palpites. Só contei as palavras que conheço.
review-rare-words = Palavras mais raras que se saem ainda melhor: { $words }.
review-about-score = 100 quer dizer que todo palpite foi tão bom quanto o meu melhor. Sorte não conta.
review-accepted = Eu não esconderia essa palavra, então contei todas as que aceito.
review-sampled = A lista é enorme, então as notas são estimativas.
review-boards = Com vários tabuleiros, eu sugiro a melhor jogada que achei, mas pode existir uma ainda melhor.
review-too-long = Foi uma maratona, então não consegui dar nota a todos os palpites.

## Help

help =
    { "**HiddenWord**" }: eu escondo uma palavra e você chuta com /guess. Todo palpite ganha uma pista:
    🟦 a letra está no lugar certo
    🟠 `+` tem na palavra, mas em outro lugar
    ➖ `*` não tem na palavra
    Se eu escondi PRATO, PEDRA dá `P**++`. Toque num botão e bora jogar!
help-together = Todo mundo no canal pode participar.
help-set-up = Quer jogos e resultados do dia saindo no automático? Toque em **Configurar**.
help-points-brief = Ache letras para ganhar pontos, e acerte a palavra para levar um bônus.
help-points =
    - Um jogo resolvido rende { $discoveries } pontos pelas letras achadas com palavras reais, e { $solve } pelo palpite vencedor.
    - A palavra do dia é a que mais rende: { $daily }, e mais { $spare } por tentativa que sobrar.
help-ranks =
    - Quem acha uma letra primeiro leva os pontos dela.
    - O /leaderboard conta a palavra do dia e até mais { $most } pontos por dia. Feche o domingo no topo para vencer a semana!
    - Corridas, desafios, jogos do mal e listas com menos de { $least } palavras (como os temas) são só por diversão.
help-commands =
    - /hiddenword ou /hangman começa um jogo
    - /guess dá um palpite, e /solve arrisca a palavra inteira na Forca
    - /board traz o jogo de volta, e /giveup encerra
    - /daily é a palavra do dia, num tabuleiro só seu
    - /coach dá uns toques sobre seu último jogo
    - /stats mostra seu histórico, e /privacy exporta ou apaga seus dados
help-commands-server =
    - /race dá as mesmas palavras para todo mundo
    - /challenge esconde uma palavra sua
    - /leaderboard mostra quem está no topo
help-commands-manager = - /settings, /autoplay, /packs e /moderate são para cuidar da casa
help-goal = Descubra a palavra escondida!
help-classic = Toque em **Chutar** e digite as letras que quiser, uma para cada casa.
help-counted = Toque em **Chutar** e digite uma palavra real que preencha as casas.
help-hangman = Escolha uma letra, ou toque em **Arriscar** se já souber a palavra.
help-hangman-picture = Cada erro desenha mais um pedaço do boneco. Acerte antes que ele fique pronto!
greeting =
    👋 Oi, eu sou o HiddenWord! Eu escondo uma palavra e vocês descobrem em equipe. Bora jogar?
    Para quem gerencia o servidor: toque em **Configurar**, e eu não deixo faltar jogo.

## Privacy

privacy-export = Aqui está tudo o que eu sei sobre você, de todos os servidores:
privacy-export-alt = Seus nomes, jogos, jogadas e resultados
privacy-export-not-attached = Não consegui anexar o arquivo aqui. Tente de novo por mensagem direta, ou fale com quem me hospeda.
privacy-ask-delete =
    Apagar seu nome, configurações, estatísticas, sequências, pontos, títulos e jogos privados em todos os servidores? **Não tem volta.**
    -# Ficam seus palpites em jogos em grupo, anônimos, e qualquer bloqueio da moderação. Retiro os cargos que te dei. Para ninguém repetir, lembro da palavra do dia por dois dias, e de corrida ou desafio até acabar.
privacy-deleted = Pronto, apaguei seus dados.

## Settings

setting-language = Idioma
setting-language-about = O idioma em que eu falo e escondo as palavras
setting-autoplay = Jogo automático
setting-autoplay-about = Onde eu posto jogos por conta própria, enquanto tiver gente jogando
setting-recap = Resultado do dia
setting-recap-about = Onde eu posto os resultados do dia de todo mundo, os lembretes e o pódio da semana
setting-timezone = Fuso horário
setting-timezone-about = A palavra do dia muda à meia-noite deste fuso. Digite uma cidade
setting-reminder = Lembrete diário
setting-reminder-about = Um cargo para marcar quando sair a nova palavra do dia
setting-champion = Cargo de quem vence
setting-champion-about = Um cargo que vai para quem vencer cada semana
setting-rules = Regras
setting-rules-about = As regras padrão dos jogos de palavras
setting-pack = Lista dos jogos
setting-pack-about = A lista de palavras padrão dos jogos
setting-daily = Lista da palavra do dia
setting-daily-about = A lista de onde sai a palavra do dia
setting-board = Tabuleiros
setting-board-about = Mostre os tabuleiros em imagem ou em texto
setting-cooldown = Intervalo entre palpites
setting-cooldown-about = Segundos que cada membro espera entre palpites e entre outras postagens (0 desativa)
setting-family = Modo família
setting-family-about = Barre baixaria em palpites, desafios e dicas (ofensa discriminatória nunca passa)
setting-accepted = Palavras aceitas
setting-accepted-about = As palavras que você adicionou ao meu dicionário
accepted-word = Anotado! Agora todo mundo aqui pode tentar { $word }.
accepted-title = **Palavras aceitas** ({ $count } de { $most })
accepted-how = Para adicionar uma, tente-a em um jogo. Se eu não conhecer, toque em **{ $button }**.
settings-title = **Configurações**
settings-line = **{ $name }:** { $value }
settings-on = ativado
seconds = { $count ->
        [1] { $count } segundo
       *[other] { $count } segundos
    }
settings-zone = { $zone } · { $time } (próxima palavra do dia { $when })
settings-off = desativado
settings-stopped = { $channel } ⚠️ parou: { $problem }. Escolha o canal de novo para retomar.
settings-channel-gone = { $channel } ⚠️ parou: { $problem }.
settings-others = …e mais { $count }.
settings-races = **Corridas abertas**
settings-warning = { $value } ⚠️ { $problem }
settings-champion-retry = { $problem } Tento de novo a cada poucas horas, ou quando você escolher o cargo outra vez.
settings-champion-unchecked = ⚠️ Eu não vejo os canais ocultos, então confira se nenhum deles deixa { $role } moderar.
settings-needs-recap = Eu posto o lembrete junto com os resultados do dia, então escolha um canal para eles também.
settings-invitation = Toque em **Usar este canal**, e eu posto os jogos e os resultados do dia aqui.
settings-saved = ✅ Salvo!
settings-channel-used = ✅ Tudo pronto! Vou postar jogos em { $channel } enquanto tiver gente jogando, e os resultados do dia conforme o pessoal for terminando.
settings-recap-moved = Antes, os resultados iam para { $channel }.
settings-zone-is-utc = Por enquanto, vale a meia-noite UTC. Toque em **Fuso horário** para usar o seu.
settings-pick-zone = Qual é o seu fuso horário? Escolha no primeiro menu abaixo.
settings-other-zones = Hora errada? Escolha outro fuso no primeiro menu abaixo.
settings-how-to-undo = Mudou de ideia? Toque em **Desfazer**, ou desative qualquer um dos dois depois com /settings show.
settings-undone = ✅ Desfeito. Se tiver jogo aberto, ainda dá para terminar.
settings-champion-created = ✅ { $role } vai para quem vencer cada semana. Não dá nenhuma permissão, só o direito de tirar onda.
settings-reminder-created = ✅ Vou marcar { $role } quando sair a palavra do dia. O cargo não tem permissões, então pode dar para quem quiser o lembrete.
settings-autoplay-options = Para mudar o jogo ou a lista de palavras, ou marcar um cargo, use /autoplay start no canal.
role-name-champion = Craque das palavras
role-name-reminder = Palavra do dia
role-gone = Esse cargo foi excluído. Escolha outro.
role-automatic = Esse cargo é de todo mundo, ou pertence a um app ou a uma assinatura. Posso criar um para você em /settings show.
role-has-powers = Esse cargo tem permissões extras, e um jogo não deve sair distribuindo isso. Tire as permissões em Config. do servidor → Cargos, ou me deixe criar outro em /settings show.
role-has-channel-powers = Esse cargo pode moderar um canal, e um jogo não deve sair distribuindo isso. Tire o cargo das permissões do canal, ou me deixe criar outro em /settings show.
role-no-permission = Preciso da permissão Gerenciar cargos. Ative no meu cargo em Config. do servidor → Cargos, ou me adicione de novo pelo meu link de convite.
role-too-high = Esse cargo não está abaixo do meu. Arraste o meu para cima dele em Config. do servidor → Cargos.
role-two-factor = Este servidor exige autenticação de dois fatores, então quem me hospeda precisa ativar isso na conta a que eu pertenço.
role-refused = O Discord não me deixou passar o cargo adiante. Em Config. do servidor → Cargos, o meu precisa ter a permissão Gerenciar cargos e ficar acima dele.
role-too-many = Este servidor já está no limite de cargos do Discord. Exclua um, ou escolha um que já existe.
role-not-mentionable = Minhas marcações não vão notificar ninguém até você deixar todo mundo mencionar esse cargo, em Config. do servidor → Cargos.
stop-asked = quem gerencia o servidor desativou
stop-pack-gone = a lista foi removida
stop-no-words = a lista não tem mais palavras para esse jogo e tamanho
post-channel-gone = o canal foi excluído
post-no-permission = preciso das permissões Ver canal e Enviar mensagens lá (num tópico, Enviar mensagens em tópicos)
post-thread-closed = o tópico está arquivado ou trancado
post-wrong-channel-kind = esse tipo de canal não aceita mensagens
post-automod = o AutoMod bloqueia minhas postagens
post-refused = o Discord recusou minha postagem, então o canal pode estar trancado ou filtrado pelo AutoMod

## Choosing a language

language-offer = Bora jogar em português? Eu troco as palavras, a palavra do dia e tudo o que eu digo neste servidor.
language-switched = Fechado, vamos de português! A palavra do dia também muda, mas só amanhã se alguém já começou a de hoje. As sequências continuam valendo.
language-direct = Fechado, vamos de português! A palavra do dia também muda, mas só amanhã se você já começou a de hoje.

## Autoplay

autoplay-started = Jogos automáticos ativados: { $schedule }
    Eu espero alguém jogar cada um antes de postar o próximo. Para desativar, use /autoplay stop.
autoplay-every = { $minutes ->
        [0] um jogo atrás do outro
        [60] um jogo por hora
        [1] um jogo por minuto
       *[other] um jogo a cada { $minutes } minutos
    }
autoplay-pings = marca { $role }
autoplay-first-on-its-way = O primeiro jogo está a caminho. Se não aparecer, /settings show diz por quê.
autoplay-first-waiting = Já tem um jogo rolando, então o meu vem depois dele.
autoplay-stopped = Jogos automáticos desativados. Se tiver jogo aberto, ainda dá para terminar.
autoplay-ping = { $role } Tem jogo novo na área!
autoplay-blocked = Tem jogo novo na área! O AutoMod bloqueou o tabuleiro, mas dá para jogar mesmo assim.

## Discord's names for permissions

permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-send-in-threads = Enviar mensagens em tópicos
permission-attach-files = Anexar arquivos

## Moderation

moderate-cancelled-challenge = Cancelado. { $player } escolheu { $word }.
moderate-cancelled-drawn = Cancelado. { $player } começou o jogo, e eu escolhi { $word }.
moderate-cancelled-scheduled = Cancelado. Era um jogo automático, e eu escolhi { $word }.
moderate-taken-down = O último tabuleiro saiu do ar, e as estatísticas de ninguém mudaram. As mensagens anteriores continuam lá, então veja se precisa excluir alguma.
moderate-not-taken-down = As estatísticas de ninguém mudaram, mas **não consegui tirar o tabuleiro do ar**, então exclua você, por favor. Pode ser que me falte a permissão Ver canal aqui.
moderate-blocked = { $player } não pode mais jogar nem me usar para postar aqui, e saiu do ranking. /moderate cancel encerra um jogo que essa pessoa tenha aberto, e /moderate unblock libera de novo.
moderate-unblocked = { $player } pode jogar de novo, com a pontuação que tinha antes.
moderate-ask-reset = Zerar os pontos, as vitórias e os títulos semanais de { $player } em todos os rankings daqui? **Não dá para desfazer.** As estatísticas e sequências pessoais ficam.
moderate-ask-season = Começar uma nova temporada e zerar todos os rankings daqui? **Não dá para desfazer.** Todo mundo fica com suas estatísticas e sequências.
moderate-reset = Pronto, { $player } voltou à estaca zero.
moderate-season = Temporada nova! O topo do ranking está vago.

## Packs

packs-list = **Deste servidor** ({ $count } de { $most }): { $count ->
        [0] nenhuma ainda; adicione uma com /packs add
       *[other] { $own }
    }
    { "**Para todos os servidores**" }: { $shared }
pack-removed = Lista removida. Se tiver jogo com ela, ainda dá para terminar.
pack-added = A lista `{ $name }` está pronta! Tem { $entries ->
        [1] { $entries } item
       *[other] { $entries } itens
    } e { $clues ->
        [1] { $clues } dica
       *[other] { $clues } dicas
    }, no idioma `{ $language }`.
pack-any-letters = Não veio arquivo de palpites, então vou aceitar qualquer letra.
pack-examples = Estes aqui ficaram certos?
pack-guesses = { $count ->
        [0] No modo palavras reais, o palpite tem que ser uma palavra da própria lista.
        [1] Vou aceitar { $count } palpite extra.
       *[other] Vou aceitar { $count } palpites extras.
    }
pack-skipped = Pulei { $count } por { $reason }: { $count ->
        [1] linha
       *[other] linhas
    } { $lines }
pack-ranked = Os jogos com ela contam para o ranking.
pack-unranked = Os jogos com ela são só por diversão: o ranking pede uma lista de { $least } palavras.
pack-ask-reading = Dá para ler essa lista de mais de um jeito. Qual parece certo? Não salvo nada até você escolher.
pack-ask-sheet = Esse arquivo tem várias abas. Em qual estão as suas palavras? Não salvo nada até você escolher.
pack-choice-without = Deixa de fora { $line }
pack-page = A lista `{ $name }` tem { $entries ->
        [1] { $entries } item
       *[other] { $entries } itens
    }, no idioma `{ $language }`:
pack-download = Aqui está a lista `{ $name }`. Se quiser, edite numa planilha e mande de volta com /packs add.
pack-download-alt = As palavras e dicas da lista, em planilha
skip-title = ter cara de título ou comentário
skip-header = ser o cabeçalho
skip-no-word = não ter palavra
skip-duplicate = ficar igual a um item anterior no jogo
skip-encoding = ter letras perdidas ou corrompidas (salve o arquivo em UTF-8)
skip-markup = ter marcação, código ou símbolos soltos
skip-number = ter um número solto ao lado da palavra
skip-joined-signs = usar uma escrita que não consigo dividir em casas, como híndi ou tailandês
skip-short = ter menos de 3 letras
skip-long = ter mais de 40 caracteres
skip-foreign = ter letras de fora do idioma da lista
skip-slur = conter ofensa discriminatória
skip-not-dictionary-word = ser nome próprio ou possessivo, ou ter mais de 15 letras, numa lista do tamanho de um dicionário

## Files that cannot be used

file-not-text = Esse arquivo { $format }. Salve a lista como .xlsx, CSV ou texto simples, uma palavra por linha.
format-zip = é um documento ou um zip
format-old-office = é de uma versão antiga do Excel ou do Word
format-pdf = é um PDF
format-rich-text = é de texto formatado (RTF)
format-picture = é uma imagem
format-xml = é um XML
format-web-page = é uma página da web
format-code = é código-fonte
format-binary = está corrompido ou não é de texto
file-too-large = É grande demais para mim: o limite é 10 MiB, ou 20 MiB de palavras. Divida ou enxugue o arquivo.
file-unpacks-too-large = Depois de descompactado, esse arquivo fica grande demais para mim. Salve só a lista como CSV.
file-wrong-encoding = Li esse arquivo na codificação { $encoding }, e tem letras perdidas ou corrompidas, como na linha { $line }. Salve em UTF-8 ou .xlsx, ou me diga o idioma em `language`.
file-too-many-entries = Tem mais de um milhão de itens aí! Divida ou enxugue o arquivo.
file-open-quote = Ficaram aspas abertas na linha { $line }. É só fechar ou tirar.
file-unclear = Dá para ler esse arquivo de mais de um jeito: { $readings }. Ponha `word` ou `word,clue` como primeira linha, com o separador do seu arquivo, e, se for planilha, deixe uma aba só.
file-broken-json = Esse JSON tem um erro na linha { $line }. Veja se tem vírgula, aspas, colchete ou chave faltando ou sobrando.
file-unclear-json = Não sei qual parte do JSON na linha { $line } é a palavra. Use um array de palavras, ou de objetos com as chaves `word` e `clue`.
file-empty = Esse arquivo está vazio. Ponha uma palavra por linha.
file-nothing-playable = Não consigo jogar com nada desse arquivo. Por exemplo, pulei a linha { $line } por { $reason }.
file-much-unplayable = Não consigo jogar com boa parte desse arquivo, então não adicionei nada. Por exemplo, pulei a linha { $line } por { $reason }.
file-too-many-letters = Esse arquivo usa mais de 100 letras diferentes, e elas não cabem num tabuleiro. Em coreano, chinês e japonês, cada sílaba ou caractere conta como uma.
file-of-guesses = No arquivo de palpites: { $cause }

## Refusals

refuse-no-game = Não tem jogo rolando aqui. Comece um aí embaixo, ou com /hiddenword ou /hangman.
refuse-over = Esse jogo já acabou.
refuse-ended = Esse jogo já acabou. Olha como terminou:
refuse-replaced = Esse jogo já acabou. Era `{ $word }`.
refuse-open-now = O jogo da vez é este:
refuse-expired = O tempo desse jogo acabou. Era `{ $word }`.
refuse-own-challenge = Boa tentativa, mas foi você que escolheu essa!
refuse-challenge-alone = Desafio precisa de mais alguém para adivinhar, então tente num servidor. Aqui, deixa que eu escondo!
refuse-cooldown = Calma aí! Este servidor tem intervalo entre palpites e entre postagens. Você pode ir de novo <t:{ $until }:R>.
refuse-blocked = A moderação bloqueou você nos jogos daqui. Se achar que foi engano, troque uma ideia com a equipe.
refuse-too-soon-to-give-up = Por enquanto, só quem começou este jogo ou a moderação pode desistir. Daqui a { $minutes } min, se ninguém jogar, qualquer pessoa pode.
refuse-clue-not-here = Este tipo de jogo não tem dicas.
refuse-clue-guess-first = Dê um palpite primeiro! As dicas são para quem está jogando.
refuse-no-clue = Minhas dicas para essa acabaram. Você está quase lá!
refuse-clue-too-soon = { $count ->
        [1] Mais um palpite
       *[other] Mais { $count } palpites
    }, e aí você pode pedir uma dica.
refuse-had-clues = Você já pediu suas { $count } dicas neste jogo. Outra pessoa pode pedir a próxima.
refuse-not-letters = Só letras, por favor: nada de espaços, números ou símbolos.
refuse-foreign-letter = { $letter } não está no alfabeto deste jogo. Tente outra letra.
refuse-slur = Essa palavra não é bem-vinda aqui. Tente outra.
refuse-obscene = Opa, aqui é ambiente de família! Tente outra coisa.
refuse-wrong-length = Preciso de { $expected } letras, e seu palpite tem { $got }. Tente de novo!
refuse-two-for-one = Ä, Ö, Ü e ß valem uma letra cada, e não AE, OE, UE e SS. No celular, toque e segure A, O, U ou S.
refuse-one-letter = Uma letra por vez! Se já sabe a palavra, use /solve.
refuse-repeated = { $guess } já foi: { $hint }. Tente algo novo!
refuse-repeated-hit = { $guess } já foi, e deu certo: `{ $mask }`. Tente algo novo!
refuse-repeated-miss = { $guess } já foi, e não deu certo: `{ $mask }`. Tente algo novo!
refuse-not-listed = Não conheço { $guess }. Confira se escreveu certo, ou tente outra palavra.
refuse-too-many-accepted = Este servidor já aceitou { $most } palavras, que é o limite. Remova alguma antes em /settings show.
refuse-must-keep = Modo difícil! A { $position }ª letra tem que continuar sendo { $letter }.
refuse-must-use = Modo difícil! Seu palpite tem que usar a letra { $times ->
        [1] { $letter }
       *[other] { $letter } { $times } vezes
    }.
refuse-held = Alguém chutou enquanto você digitava, então segurei **{ $guess }**. Olha o que rolou:
refuse-occupied = Já tem jogo rolando aqui. Entre nele, ou encerre com /giveup.
refuse-length = Escolha um tamanho de { $least } a { $most }.
refuse-tries = Escolha de { $least } a { $most } tentativas.
refuse-boards = Escolha 1, 2 ou 4 tabuleiros.
refuse-boards-hard = O modo difícil precisa de um tabuleiro só, porque um palpite não dá conta das pistas de todos. Deixe `hard` ou `boards` em branco.
refuse-boards-evil = A palavra do mal precisa de um tabuleiro só. Deixe `evil` ou `boards` em branco.
refuse-boards-hangman = A Forca tem um tabuleiro só. Deixe `boards` em branco, ou escolha outro jogo.
refuse-too-few-for-boards = Faltam palavras livres do mesmo tamanho nessa lista para { $count } tabuleiros. Tente menos tabuleiros, outra lista ou outro tamanho.
refuse-no-such-pack = Não achei essa lista. Escolha uma das que aparecem enquanto você digita.
refuse-no-such-length = Essa lista não tem palavras desse tamanho. { $count ->
        [0] Deixe o tamanho em branco.
        [1] Deixe o tamanho em branco, ou escolha { $last }.
       *[other] Deixe o tamanho em branco, ou escolha { $others } ou { $last }.
    }
refuse-only-phrases = Essa lista só tem frases, então tente com /hangman.
refuse-words-in-race = Uma corrida em <#{ $channel }> está usando todas essas palavras, e elas são segredo até o fim. Tente outra lista ou outro tamanho.
refuse-only-race = Aqui não tem jogo, mas tem corrida! Toque em **Jogar** para entrar, ou comece um jogo também com /hiddenword.
refuse-race-words = Uma corrida pode ter de { $least } a { $most } palavras.
refuse-race-minutes = Uma corrida pode durar de { $least } a { $most } minutos.
refuse-race-pack-too-small = Essa lista só tem { $count ->
        [1] { $count } palavra
       *[other] { $count } palavras
    } para esse jogo e tamanho, e corrida nunca repete palavra. Peça menos em `words`, ou tente outra lista.
refuse-race-words-in-play = { $count ->
        [0] Todas as palavras dessa lista estão
        [1] Essa lista só tem { $count } palavra livre agora. As outras estão
       *[other] Essa lista só tem { $count } palavras livres agora. As outras estão
    } em segredo por causa de outra corrida ou da palavra do dia. Tente de novo quando ela acabar, ou escolha outra lista.
refuse-race-words-in-play-where = Essa corrida está em <#{ $channel }>.
refuse-race-unknown = Não achei essa corrida. Comece outra com /race.
refuse-race-over = Essa corrida já acabou. Olha como terminou:
refuse-race-full = Esta corrida lotou, com { $most } participantes! Comece uma nova com /race em outro canal.
refuse-race-erased = Você entrou nesta corrida antes de apagar seus dados, então não dá para voltar. Te vejo na próxima!
refuse-race-not-yours-to-end = Só quem criou esta corrida ou a moderação pode encerrar antes da hora.
refuse-race-not-yours-to-see = Os resultados completos são para quem criou esta corrida e quem tem Gerenciar servidor. A classificação está no placar.
refuse-nothing-to-practise = Você não perdeu nenhuma palavra nessa corrida, então não tem o que treinar.
refuse-review-during-race = Sem spoiler! Uma corrida em <#{ $channel }> está usando esta lista. Tente de novo quando você terminar a corrida, ou quando ela acabar.
refuse-challenge-length = Escolha uma palavra de 3 a 15 letras. Na Forca, também vale uma frase de até 40 caracteres.
refuse-challenge-alphabet = Não consigo pôr essas letras num tabuleiro. Use um alfabeto só, e nada de escrita silábica como híndi ou coreano.
refuse-clue-length = A dica pode ter até { $most } caracteres.
refuse-clue-holds-word = Essa dica entrega a palavra! Escreva de outro jeito, ou deixe sem.
refuse-erased-board = Você jogou a palavra de hoje antes de apagar seus dados. À meia-noite sai uma nova!
refuse-mode-is-fixed = Só dá para ativar ou desativar o modo difícil antes do primeiro palpite. Continue com /daily e escolha de novo amanhã.
refuse-nothing-to-share = Nada para compartilhar ainda! Antes, termine a palavra do dia com /daily.
refuse-no-nudges = Não tenho canal para lembretes aqui. Quem gerencia o servidor pode escolher um para o resultado do dia com /settings show.
refuse-average-of-other-game = Só tem média para a palavra do dia. Deixe `game` em branco para ver.
refuse-nothing-to-review = Nada para analisar ainda! Termine um jogo aqui e depois use /coach.
refuse-not-manager = Isso é com quem tem a permissão Gerenciar servidor. Dê um toque nessa pessoa!
refuse-server-setting = Essa configuração é só para servidores. Aqui você pode mudar `language`, `timezone` e `board`.
refuse-not-moderator = Isso é com quem tem a permissão Gerenciar mensagens.
refuse-may-not-block = O bloqueio vale para o servidor todo, então precisa da permissão Membros de castigo, Expulsar membros, Banir membros ou Gerenciar servidor. Peça para quem tem uma delas.
refuse-own-block = Você não pode se desbloquear sem a permissão Gerenciar servidor. Peça para outra pessoa da moderação.
refuse-nothing-to-cancel = Não tem jogo neste canal, então use isso onde o jogo está. Para parar uma corrida, toque em **Encerrar** no placar dela.
refuse-cooldown-range = Escolha um intervalo de { $least } a { $most } segundos.
refuse-unknown-zone = Não achei esse fuso horário. Tente seu país ou uma cidade grande aí perto.
refuse-cannot-post = Não consigo postar nesse canal: { $problem }. Não mudei nada.
refuse-daily-phrases = Essa lista só tem frases, e a palavra do dia tem que ser uma palavra só. Não mudei nada.
refuse-cannot-give = Não consigo dar esse cargo a quem vencer a semana. { $problem } Não mudei nada.
refuse-cannot-create = Não consegui criar o cargo. { $problem }
refuse-not-yours-to-create = Para criar um cargo, você precisa da permissão Gerenciar cargos. Peça para alguém que tenha.
refuse-not-yours-to-give = Você só pode escolher um cargo que poderia dar por conta própria, e para isso precisa da permissão Gerenciar cargos e de um cargo mais alto. Escolha um mais baixo, ou peça para quem tem a posse do servidor. Não mudei nada.
refuse-ping-everyone = Eu nunca marco todo mundo! Escolha um cargo para quem quer o aviso. Não mudei nada.
refuse-missing-permissions = Para postar jogos aqui, preciso de: { $permissions }. Libere isso para o meu cargo em Editar canal → Permissões (se for um tópico, no canal dele) e tente de novo.
refuse-autoplay-minutes = Escolha de { $least } a { $most } minutos entre os jogos.
refuse-autoplay-stopped = Não consegui começar os jogos: { $problem }.
refuse-autoplay-not-running = Esse canal não tem jogos automáticos. Veja quais têm com /settings show.
refuse-pack-name = Dê à lista um nome sem baixaria, com até 32 letras, números e hífens.
refuse-pack-name-taken = Uma das minhas listas já tem esse nome. Escolha outro.
refuse-too-many-packs = Chegou no limite: { $most } listas por servidor. Remova uma, ou repita o nome dela para substituir.
refuse-server-packs-full = Com essa, as listas deste servidor passariam de { $most } MiB. Libere espaço com /packs remove, ou tente uma lista menor. Não mudei nada.
refuse-bot-packs-full = Fiquei sem espaço: as listas de todos os meus servidores dividem { $most } MiB. Libere um pouco com /packs remove, tente uma lista menor ou avise quem me hospeda. Não mudei nada.
refuse-download = Não consegui baixar esse arquivo do Discord, então não mudei nada. Tente anexar de novo.
refuse-upload-lapsed = Isso expirou, então não mudei nada: já faz um tempo, ou a lista foi alterada depois. Comece de novo com /packs add.
refuse-too-long-to-edit = Essa lista é longa demais para um formulário. Baixe o arquivo, edite e mande de volta com /packs add.
refuse-file = { $cause } Não mudei nada.
refuse-not-own-pack = Essa não é uma das listas deste servidor. Veja quais são com /packs list.
refuse-unknown = Essa eu não reconheço. Pode ser que tenham acabado de me atualizar, então tente de novo ou veja /help.

## When an answer is late

answer-busy = Estou na maior correria agora! Nada se perdeu, então tente de novo daqui a pouco.
answer-failed = Opa, deu algo errado aqui do meu lado. Confira /board e tente de novo.
answer-form-too-late = Foi mal, demorei demais para abrir. Tente de novo!
answer-kept-private = Esta ficou só para você, porque aqui tem intervalo entre as postagens. Dá para compartilhar <t:{ $until }:R>.
answer-was-lost = Minha resposta à sua jogada anterior se perdeu. Aqui vai:
answer-done = Pronto.
answer-blocked = Deu certo, mas o AutoMod bloqueou minha resposta.

## The terminal

terminal-word-game-prompt = Digite um palpite ou /help.
terminal-hangman-prompt = Digite uma letra, /solve PALAVRA ou /help.
terminal-help =
    /board mostra o tabuleiro inteiro.
    /solve PALAVRA arrisca a palavra inteira na Forca.
    /clue dá uma dica, depois de três palpites.
    /giveup encerra este jogo e mostra a palavra.
    /quit sai.
terminal-again = Mais uma? Aperte Enter para jogar, ou digite /quit para sair.
terminal-won = Você acertou { $guesses ->
        [1] logo de primeira
       *[other] em { $guesses } palpites
    }.
terminal-board-solved = Tabuleiro { $number } resolvido!
terminal-given-up = Fica para a próxima!
terminal-word-defined = Era { $word }: { $definition }.
terminal-input-ended = A entrada acabou antes do fim do jogo.
terminal-hint-not-letters = Use só letras na palavra e no palpite.
terminal-hint-lengths = A palavra tem { $expected ->
        [1] { $expected } letra
       *[other] { $expected } letras
    }, e o palpite tem { $got }.
terminal-guess-refused = Palpite { $number }: { $cause }
terminal-file-refused = Não consigo usar { $path }: { $cause }
terminal-all-hangman = --all só joga nos modos clássico e palavras reais.
terminal-all-no-answers = Não tem respostas de { $length } letras.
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

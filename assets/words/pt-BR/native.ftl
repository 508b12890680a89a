### Model-translated from the English.

## The live table

live-title = Mesa ao vivo
    .about = As outras pessoas entram pelo próprio celular, no mesmo Wi-Fi.
live-is-on = Aberta. Convidados: { $count }
live-scan = Escaneie com um celular neste Wi-Fi
live-stop = Fechar a mesa
live-may-enter = Convidados participam
    .about = Eles informam as próprias cartas e tocam em "Duvido!".
live-guests = Convidados
live-guest-here = Online
live-guest-away = Sem conexão
live-guest-bot = Um bot joga no lugar
live-stand-in = Bot joga
live-give-back = Devolver
live-cannot-listen = Não foi possível abrir a mesa ao vivo. ({ $reason })
live-outage = Os convidados não conseguem se conectar agora. A mesa reabre sozinha. ({ $reason })
live-networks = O link não abre para os convidados?
    .about = Escolha a rede em que os celulares deles estão.
live-no-network = Este aparelho não está em uma rede local. Entre em um Wi-Fi ou ative um ponto de acesso.
live-bad-address = "{ $address }" não é um endereço IP.
live-your-name = Seu nome
live-full = Esta mesa está cheia.
live-offline = Reconectando à mesa…
live-stopped = A mesa foi fechada. Se ela reabrir, esta página volta ao seu lugar.
live-removed = Você foi removido da mesa.
live-you-are-out = Você está fora desta partida, e pode assistir.
live-forget = Fechar e anular este link
    .about = Ninguém poderá voltar com ele. Abrir de novo cria outro.
live-waiting-for = Esperando { $name }
live-waiting-for-host = Esperando o anfitrião
live-is-away = { $name } está sem conexão. Um bot vai assumir em breve.
live-others-deciding = Um momento: o resto da mesa ainda pode intervir.
live-bot-stands-in = Um bot está jogando por você.
live-take-seat-back = Retomar meu lugar
live-next-deal = Você entra na próxima rodada.
live-tap-your-seat = Toque no seu lugar para participar
live-was-first = { $name } desafiou primeiro.
live-to-table = Para a mesa
live-your-cards = Suas cartas
    .about = Toque em cada carta que sobrou na sua mão. O anfitrião salva a rodada.

## The command line

cli-about = Placar e juiz para UNO e Liar's UNO (não oficial). Sem nenhum comando, abre o app.
cli-replay = Confere o registro de uma partida e mostra cada decisão e o placar
cli-file = O registro, ou - para a entrada padrão
cli-json = Mostra um objeto JSON em vez de texto
cli-simulate = Joga rodadas entre bots e conta quem vence
cli-game = classic, classic-simple, classic-112, liars, flip ou no-mercy
cli-bots = Um por lugar, separados por vírgulas: easy, normal, hard, random ou style:LIES:DOUBTS (mentiras e dúvidas, em porcentagem)
cli-rounds = Quantas rodadas jogar
cli-games = Em vez disso, joga tantas partidas inteiras, até a meta de costume
cli-games-scoring = Como essas partidas são pontuadas. O padrão é winner-takes.
cli-seed = A mesma semente dá o mesmo resultado
cli-option = Uma regra da casa, como stacking ou uno-penalty=4. Pode ser repetida
cli-teams = Dois times, em lugares alternados
cli-record = Grava todas as rodadas neste arquivo, como um só registro
cli-not-dealt = Só é possível distribuir classic, classic-simple, classic-112, liars, flip e no-mercy.
cli-not-a-bot = Um bot é easy, normal, hard, random, ou style:L:D com dois números de 0 a 100.
cli-record-too-long = O registro passa dos limites do "facedown replay" ({ $rounds } rodadas e { $size } MiB).
cli-simulated = { $rounds } rodadas em { $seconds } s, { $unfinished } sem terminar. Em média, uma rodada durou { $turns } turnos e valeu { $points } pontos.
cli-bot-wins = { $name }: { $wins } vitórias ({ $percent }%)
cli-bot-games = { $name }: { $wins } partidas ({ $percent }%) e { $rounds }% das rodadas
cli-train = Treina o bot difícil e grava seus pesos
cli-train-claims = Para os jogos com cartas viradas, e não para os outros
cli-train-file = Onde gravar os pesos
cli-exploit = Treina um jogador novo só contra o bot difícil, e diz quanto ele vence
cli-exploit-copy = Começar de uma cópia do bot difícil, e não do zero
cli-exploited = A melhor resposta vence { $percent }% de { $rounds } rodadas, e hard vence { $hard }%.
cli-trained = { $choices } decisões: vence { $ratio } vezes o que lhe caberia, em { $turns } jogadas por rodada
cli-cannot-read = Não foi possível ler { $file }: { $reason }
cli-cannot-write = Não foi possível gravar { $file }: { $reason }
cli-output = a saída
cli-no-app = Esta versão não tem janela. Compile com o recurso "desktop" ou informe um comando (veja --help).
cli-round = Rodada { $number }, distribuída por { $name }
cli-step = { $sentence }. [{ $source }]
cli-sheet = Placar
cli-total = Total
cli-winners = { $names } { $count ->
    [one] venceu
   *[other] venceram
} a partida.
cli-link = O link de uma partida compartilhada, para abrir no app
cli-host = Hospeda, sem janela, uma partida com cartas distribuídas para os celulares da rede local
cli-bind = O endereço de escuta. Por padrão, o deste computador na rede local
cli-port = A porta. Com 0 ou sem valor, a da última mesa se estiver livre, senão qualquer uma
cli-host-bots = Os bots que jogam com os convidados, separados por vírgulas: easy, normal ou hard
cli-not-a-level = Um bot é easy, normal ou hard.
cli-new = Começa uma nova mesa, mesmo que a última não tenha terminado
cli-hosting = Escaneie o código para entrar. O primeiro convidado começa a partida, e Ctrl+C fecha a mesa.
cli-other-address = Para convidados em { $name }, comece de novo com --bind { $address }
cli-export = Grava um backup de tudo, ou uma só partida salva
cli-export-file = Onde gravar, ou - para a saída padrão
cli-format = Por padrão csv para um arquivo .csv, picture para .svg, record para .txt ou com --game, senão backup. league é um CSV de todas as partidas
cli-export-game = Qual partida, pelo número dela em --list. Por padrão, a última que foi jogada
cli-list = Lista as partidas salvas, começando pela última que foi jogada
cli-no-such-game = Essa partida não existe. Partidas salvas: { $count }.
cli-import = Adicionar um backup, um registro, um placar ou um link às partidas salvas
cli-import-file = O arquivo, ou - para a entrada padrão
cli-rounds-sheet = As linhas do placar são os pontos de cada rodada
cli-running-totals = As linhas do placar são os totais acumulados
cli-scoring = A pontuação do placar. Por padrão lowest-total se vários costumam pontuar, senão winner-takes
cli-unfinished = A partida do placar ainda está em andamento
cli-separate = Adicionar a partida mesmo que pareça uma que já existe
cli-keep-deleted = O backup não recupera as partidas excluídas aqui
cli-which-numbers = Este placar pode ser lido de dois jeitos. Use --rounds para { $rounds }, ou --running-totals para { $running }.
cli-several-files = Este backup ocupa { $count } arquivos, por isso precisa de um nome de arquivo.
cli-ask = Responde a uma pergunta sobre as regras
cli-question = A pergunta, com suas palavras
cli-language = O idioma da pergunta e da resposta, como de ou pt-BR
cli-unknown-language = Os idiomas são { $languages }.
cli-unknown-game = Os jogos são { $games }.
cli-train-ask = Refaz os modelos que entendem as perguntas
cli-train-ask-folder = A pasta com os termos e as frases de cada idioma
cli-bad-phrasings = { $file } tem frases para "{ $id }", que não é uma pergunta do livro de regras.

### Model-translated from the English.

list-comma = { $first }, { $next }
sentence = { $text }.
rule-source = { $rule } · { $standing }
list-and = { $first } e { $last }
list-or = { $first } ou { $last }

color-red = vermelho
color-yellow = amarelo
color-green = verde
color-blue = azul
color-pink = rosa
color-teal = turquesa
color-orange = laranja
color-purple = roxo
color-as-named = a cor escolhida
direction-clockwise = no sentido horário
direction-counterclockwise = no sentido anti-horário

face-skip = Bloqueio
face-reverse = Inverter
face-draw = +{ $cards }
face-wild = Curinga
face-wild-draw = Curinga +{ $cards }
face-wild-liar = Curinga da Mentira
face-discard-all = Descarta tudo
face-skip-everyone = Pula todos
face-flip = Flip
face-wild-reverse-four = Curinga Inverter +4
face-roulette = Roleta de cores
face-draw-color = Compra cor
face-swap-hands = Curinga Troca
face-shuffle-hands = Curinga Embaralha
face-blank = Curinga em branco
card-colored = { $face } { $color }
card-wild = { $face } ({ $color })
card-some = um { $face }
card-some-number = um { $number }
card-of-color = uma carta em { $color }
card-number = uma carta de número
card-liar = { $card } (carta Mentirosa)

edition-liars = Liar's UNO
edition-classic = UNO clássico
edition-classic-simple = UNO simples
edition-classic-112 = UNO, 112 cartas
edition-flip = UNO Flip
edition-no-mercy = UNO No Mercy
edition-all-wild = UNO All Wild
edition-attack = UNO Attack
edition-triple-play = UNO Triple Play
edition-party = UNO Party
edition-flex = UNO Flex
edition-dare = UNO Dare
edition-custom = Nossa edição

change-join = { $name } entrou com { $total }
change-return = { $name } voltou com { $total }
change-knocked-out = { $names } { $count ->
    [one] está
   *[other] estão
} fora com { $total }
change-leave = { $name } saiu
change-seats = Lugares: { $names }
change-totals = Totais anteriores
change-dealer = { $name } distribui
change-target = { $unit ->
    [rounds] A última rodada agora é a { $target }
    [minutes] O jogo agora termina pelo relógio
   *[points] A meta agora é { $target }
}
change-rules = Regras da casa a partir de agora: { $options }
change-no-rules = Sem regras da casa a partir de agora
change-own-rules = As regras próprias da mesa mudaram
change-end = O jogo foi encerrado aqui
change-play-on = O jogo foi retomado

option-valued = { $name }: { $value }
option-stacking = Acumular
    .about = Responda a uma carta de compra com outra. Quem não responde compra todas.
option-seven-zero = Sete-zero
    .about = Um 7 troca sua mão por outra. Um 0 faz todas as mãos girarem.
option-jump-in = Corte
    .about = Jogue na hora uma carta idêntica à de cima, mesmo fora da sua vez.
option-draw-until-playable = Comprar até poder jogar
    .about = Continue comprando até uma carta servir.
option-must-play = Jogada obrigatória
    .about = Você só pode comprar se nenhuma carta sua servir.
option-free-wild-four = Curingas livres
    .about = Um curinga de compra sempre vale, e ninguém pode desafiar.
option-plain-reverse = Inverter simples
    .about = Entre duas pessoas, o Inverter não faz você jogar de novo.
option-swap-on-last-card = Troca na última carta
    .about = Um último 7 ou 0 ainda move as mãos. Vence quem fica com a vazia.
option-color-after-challenge = Cor após o desafio
    .about = Depois de um Curinga da Mentira, quem o jogou escolhe a cor de novo.
option-exact-lay = Anúncio exato
    .about = No Curinga da Mentira, a carta deve ser exatamente a anunciada; a cor não basta.
option-no-regular-bluff = Sem blefe com normais
    .about = Só as cartas Mentirosas podem ir fechadas.
option-split-shared-win = Dividir a vitória
    .about = Quem vence junto divide os pontos, em vez de cada pessoa levar tudo.
option-first-card = Primeira carta
    .about = Quais cartas podem abrir a pilha de descarte.
option-uno-penalty = Punição por não dizer UNO
    .about = As cartas que você compra se flagrarem você sem dizer.
option-hand-size = Cartas distribuídas
    .about = O tamanho de cada mão no começo.
option-wild-fours = Curingas +4 no baralho
    .about = Depende da caixa. Dos oito curingas, os outros são Curingas da Mentira.
option-reverse-returns = Inverter devolve
    .about = Um Inverter que sirva devolve a compra para quem a jogou.
option-skip-passes = Bloqueio repassa
    .about = Um Bloqueio que sirva passa a compra para a próxima pessoa.
option-several = Várias do mesmo número
    .about = Jogue na mesma vez quantas cartas quiser de um mesmo número.
option-play-drawn = Jogar o que comprou
    .about = Se a carta comprada servir, tem que ser jogada.
option-last-card = Última carta
    .about = Com quais cartas se pode bater.
option-misplay = Punição por jogada errada
    .about = Cartas compradas por jogar uma que não serve, ou fora da vez.
option-knockout = Eliminação
    .about = Quem junta cartas demais sai da rodada.
option-swap-hands-box = Caixa com Curinga Troca
    .about = Algumas caixas o trazem no lugar do Curinga Embaralha.
value-first-card-printed = Pelo manual
value-first-card-any = Qualquer uma
value-first-card-number = Só números
value-last-card-any = Qualquer uma
value-last-card-no-wild = Sem curingas
value-last-card-number = Só números
value-stacking-twos = Sem curingas
value-stacking-same = Só iguais
value-stacking-upward = Igual ou maior
value-stacking-any = Todas valem
value-seven-zero-both = Os dois
value-seven-zero-seven = Só o 7
value-seven-zero-zero = Só o 0
value-knockout-none = nenhuma

standing-printed = Regra do manual
    .about = Está nas instruções que vêm na caixa.
standing-common = Prática comum
    .about = O manual não diz, mas os guias publicados concordam.
standing-ours = Critério do Facedown
    .about = Nada resolve isso, então este é o nosso padrão. Sua mesa pode combinar outra coisa.
standing-printed-house-rule = Variação do manual
    .about = A Mattel traz esta regra como opcional, e sua mesa a escolheu.
standing-house-rule = Regra da casa
    .about = Uma variação comum, que vale porque sua mesa joga assim.
standing-table = A mesa decide

rule-B1 = O jogo começa à esquerda de quem distribui, e a vez passa para a próxima pessoa no sentido do jogo.
rule-B2 = A cada rodada, a distribuição passa um lugar para a esquerda.
rule-B3 = Na sua vez, vai uma carta: da cor da vez, com o número ou símbolo da de cima, ou um curinga com a cor que você pedir.
rule-B4 = Você pode comprar uma carta em vez de jogar. Depois, pode jogar essa carta, e só ela.
rule-B5 = O Bloqueio tira a vez da próxima pessoa, e o Inverter muda o sentido. Após um +2 ou +4, a próxima pessoa compra essas cartas e perde a vez.
rule-B6 = Entre duas pessoas, o Inverter também pula a outra.
rule-B7 = Quando o monte acaba, os descartes são embaralhados para formar outro, menos a carta de cima.
rule-B8 = Se não sobrar nada para embaralhar, você compra o que houver e não fica devendo.
rule-B9 = Ao ficar com uma carta, você precisa dizer UNO. Um flagra antes de a próxima pessoa começar custa 2 cartas.
rule-B10 = Na sua vez, você pode dizer com duas cartas. Deixa de valer se a mão cresce ou muda de lugar. Dizer ou acusar por engano não custa nada.
rule-B11 = A primeira mão vazia vence a rodada. Um último +2 ou +4 ainda faz comprar, e essas cartas contam.
rule-C1 = A primeira carta tem efeito. Só o Curinga +4 é devolvido e trocado por outra.
rule-C2 = O Curinga +4 só é permitido se você não tiver nenhuma carta da cor da vez. Ainda assim, dá para arriscar um blefe.
rule-C3 = Só quem leva o Curinga +4 pode desafiar, e vê a mão. Quem blefou compra as 4. Quem desafia e erra compra 6 e perde a vez.
rule-C4 = Um Curinga +4 descoberto como blefe fica na mesa com sua cor, e quem desafiou joga normalmente.
rule-C5 = Um último Curinga +4 não deixa mão para conferir, então não pode ser desafiado.
rule-L1 = A primeira carta precisa ser um número, e não tem efeito.
rule-L2 = As cartas normais vão abertas. As Mentirosas vão sempre fechadas, com um anúncio que pode ser falso.
rule-L2Claim = É preciso anunciar uma carta que possa ser jogada agora, e nunca o Curinga da Mentira.
rule-L3 = Qualquer outra pessoa pode desafiar um anúncio até a próxima jogada começar. Vale o primeiro desafio.
rule-L4 = Se ninguém desafia, a carta vale como foi anunciada, e a verdadeira fica escondida.
rule-L5 = Um anúncio verdadeiro tem efeito. Depois, quem desafiou compra 1, sem perder a vez por isso.
rule-L6 = Se descobrirem sua mentira, você pega a carta de volta e compra 1.
rule-L7 = Uma mentira descoberta não tem efeito. A carta anterior volta a ficar em cima, e acaba a vez de quem mentiu.
rule-L8 = Uma carta normal jogada fechada, se descoberta, volta para quem a jogou com mais 6, mesmo que o anúncio fosse verdade.
rule-L9 = Um 7 troca sua mão pela que você escolher. Um 0 move todas as mãos um lugar no sentido do jogo.
rule-L10 = Não há flagra de UNO em uma mão que vai mudar de lugar. Depois, quem tiver uma só carta precisa dizer UNO.
rule-L11 = O Curinga +4 pode ser anunciado sobre qualquer carta, seja qual for sua mão, e é desafiado como qualquer anúncio.
rule-L12 = Uma última carta fechada vence assim que acreditam nela ou ela se mostra verdadeira.
rule-L13 = Um último 7 ou 0 vence a rodada, e as mãos não se movem.
rule-W1 = O Curinga da Mentira vai aberto sobre qualquer carta, e quem o joga pede uma cor.
rule-W1Last = Como última carta, o Curinga da Mentira vence na hora.
rule-W2 = O resto da mesa baixa uma carta fechada. Quem tem a cor pedida precisa baixá-la; quem não tem blefa.
rule-W3 = Só quem jogou o curinga desafia, uma carta por vez. Uma carta da cor errada volta com mais 1.
rule-W4 = O desafio acaba na primeira carta verdadeira, quando não sobra nenhuma ou quando quem desafia decide parar.
rule-W4Free = Aqui, virar uma carta verdadeira não custa nada.
rule-W5 = As cartas que continuam baixadas vão para baixo do curinga, sem efeito. A próxima pessoa segue a cor pedida.
rule-W6 = Todas as pessoas que se livram assim da última carta vencem a rodada juntas.
rule-W6Uno = Se você ficar com uma carta ao baixar, o flagra só vale depois que o desafio acabar.
rule-M1 = A primeira carta tem que ser um número, e não faz nada.
rule-M2 = Sem carta que sirva, você compra até sair uma, e tem que jogá-la.
rule-M2Must = Você não pode comprar enquanto tiver carta que sirva.
rule-M3 = Uma carta de compra se responde com outra igual ou maior, de qualquer cor. Quem não responde compra o total e perde a vez. Nada pode ser desafiado.
rule-M4 = Quem chega ao limite de cartas, 25 pelo manual, sai da rodada na hora e não compra mais.
rule-M5 = Vence a rodada a última pessoa que sobrar.
rule-M6 = Com um 7, você troca de mão com quem quiser. Com um 0, todas as mãos andam um lugar. Quem está fora não participa.
rule-M7 = Descarta tudo leva suas outras cartas daquela cor. Elas vão por baixo e não fazem nada. Dá para bater assim.
rule-M8 = Depois de Pula todos, a mesma pessoa joga de novo.
rule-M9 = O Curinga Inverter +4 primeiro muda o sentido, e depois atinge a próxima pessoa. Com só duas, atinge quem o jogou.
rule-M10 = Depois da Roleta de cores, a próxima pessoa escolhe uma cor, compra cartas abertas até ela sair, fica com todas e perde a vez. Curinga não conta.
rule-M11 = Uma última carta de compra não tem resposta. Ela é comprada com o acumulado, e pode eliminar alguém.
rule-M11Nobody = Ninguém compra por uma última Roleta de cores, nem por um último Curinga Inverter +4 entre duas pessoas.
rule-M12 = Números valem o que mostram, ações coloridas 20 e curingas 50. Cada pessoa eliminada vale 250.
rule-F1 = A rodada começa no lado claro. Você vê o verso das cartas dos outros e do monte, nunca o das suas.
rule-F2 = A primeira carta tem efeito, e um primeiro Flip vira tudo. Só um Curinga +2 é trocado por outra.
rule-F3 = Um Flip vira o descarte inteiro, o monte e todas as mãos. Só se joga o lado que fica para cima.
rule-F4 = A carta que um Flip deixa em cima não faz nada. Se for curinga, escolhe a cor quem jogou o Flip.
rule-F5 = Após uma carta com +, a próxima pessoa compra essas cartas e perde a vez. O Bloqueio tira a vez dela, o Inverter muda o sentido, e após Pula todos você joga de novo.
rule-F6 = Após Compra cor, a próxima pessoa compra até sair a cor escolhida, fica com todas e perde a vez. Curinga não conta.
rule-F7 = Curinga +2 e Compra cor só valem sem carta da cor da vez, e quem os leva pode desafiar. Quem blefou faz a compra. Quem desafia e erra faz a compra e pega mais 2.
rule-F7Turn = Um curinga que era blefe fica com sua cor, e joga quem desafiou.
rule-F8 = Uma última carta de compra ainda é comprada, e um último Flip ainda vira tudo. Conta o lado que está para cima no fim.
rule-K1 = Com o Curinga Troca, você troca de mão com quem quiser.
rule-K2 = Após o Curinga Embaralha, todas as mãos são embaralhadas juntas e dadas uma a uma, a partir da esquerda de quem jogou. Como última carta, ele só vence.
rule-K3 = Um curinga em branco vai sobre qualquer carta, escolhe a cor e faz o que a mesa escreveu nele.
rule-K4 = Como primeira carta, os curingas Troca, Embaralha e em branco são curingas comuns.
rule-T1 = A rodada continua sem quem sai. A vez passa adiante, e ninguém compra as cartas que essa pessoa devia comprar.
rule-Stacking = Dá para responder a um +2 com +2, e a um +4 com +4, sem misturar. Quem não responde compra o total e perde a vez.
    .name = Acumular
rule-StackingDetail = Quem perde um desafio com cartas acumuladas compra também todo o acumulado.
    .name = Acumular
rule-StackingTwos = Uma carta de compra colorida se responde com outra igual. Curingas não acumulam.
    .name = Acumular
rule-StackingUpward = Uma carta de compra se responde com outra igual ou maior. Quem não responde compra o total e perde a vez.
    .name = Acumular
rule-StackingAny = Qualquer carta com + responde a qualquer outra. Quem não responde compra o total e perde a vez.
    .name = Acumular
rule-ReverseReturns = Um Inverter que sirva responde a uma carta com +. O sentido muda, e a compra volta.
    .name = Inverter devolve
rule-SkipPasses = Um Bloqueio que sirva responde a uma carta com +. A compra vai para a próxima pessoa.
    .name = Bloqueio repassa
rule-SevenOrZero = Nesta mesa, só um dos dois move as mãos: o 7 com uma troca, ou o 0 passando todas.
    .name = Sete-zero
rule-Several = Após um número sem efeito, você pode somar mais cartas desse número, abertas e de qualquer cor. A última define a cor.
    .name = Várias do mesmo número
rule-PlayDrawn = Se a carta comprada servir, tem que ser jogada, a não ser que seja blefe.
    .name = Jogar o que comprou
rule-LastCard = Esta mesa escolheu quais cartas podem fechar a rodada. Se só sobrar outra, você compra.
    .name = Última carta
rule-Knockout = Quem chega ao limite de cartas desta mesa sai da rodada na hora, e vale 10 pontos por carta do limite.
    .name = Eliminação
rule-Misplay = Uma carta que não serve, ou fora da vez, volta com a punição desta mesa. A vez não muda.
    .name = Punição por jogada errada
rule-SevenZero = Um 7 troca sua mão pela que você escolher. Um 0 move todas as mãos um lugar no sentido do jogo.
    .name = Sete-zero
rule-JumpIn = Uma carta idêntica à de cima pode ser jogada fora da vez. Ela anula o efeito da primeira, e o jogo segue dali.
    .name = Corte
rule-DrawUntilPlayable = Quem compra continua comprando até uma carta servir.
    .name = Comprar até poder jogar
rule-MustPlay = Você só pode comprar se nenhuma carta sua servir de verdade.
    .name = Jogada obrigatória
rule-FreeWildFour = Um curinga de compra sempre vale, e não pode ser desafiado.
    .name = Curingas livres
rule-FirstCard = Esta mesa escolheu quais cartas podem abrir a pilha.
    .name = Primeira carta
rule-PlainReverse = Entre duas pessoas, o Inverter não pula ninguém.
    .name = Inverter simples
rule-SwapOnLastCard = Um último 7 ou 0 ainda move as mãos. Quem fica sem cartas vence, e não compra nenhuma punição.
    .name = Troca na última carta
rule-ColorAfterChallenge = No fim de um Curinga da Mentira, quem o jogou escolhe a cor de novo.
    .name = Cor após o desafio
rule-ExactLay = Uma carta baixada só é verdadeira se for exatamente a anunciada.
    .name = Anúncio exato
rule-NoRegularBluff = Só as cartas Mentirosas podem ir fechadas.
    .name = Sem blefe com normais
rule-UnoPenalty = Esta mesa escolheu sua própria punição por não dizer UNO.
    .name = Punição por não dizer UNO
rule-TablesWord = Se o app e a mesa discordam, a mesa tem razão.
    .name = Anotado

effect-starts = A primeira carta é **{ $card }**
effect-plays = { $name } joga **{ $card }**
effect-claims = { $name } anuncia **{ $card }**
effect-claims-swap = { $name } anuncia **{ $card }**, para trocar com { $other }
effect-stands = O anúncio vale: **{ $card }**
effect-stands-unnoted = A carta fica e vale como foi anunciada
effect-found = { $by } desafia { $name }: { $verdict ->
    [honest] **era verdade**
    [regular] **era uma carta normal**
   *[lying] **era mentira**
}
effect-shows-hand = { $name } mostra a mão para { $other }
effect-card-stays = O curinga e sua cor ficam
effect-takes-back = { $cards ->
    [0] { $name } pega a carta de volta
   *[other] { $name } pega a carta de volta e **compra { $cards }**
}
effect-no-swap = Ninguém troca de mão
effect-no-pass = As mãos não giram
effect-no-skip = Ninguém perde a vez
effect-no-reverse = O sentido não muda
effect-no-draw = Ninguém compra pelo anúncio
effect-no-effect = O anúncio não conta: vale a carta anterior
effect-no-penalty = { $name } não compra nada pelo erro
effect-draws-by-choice = { $cards ->
    [0] { $name } não acha carta para comprar
   *[other] { $name } compra uma carta
}
effect-keeps = { $name } passa
effect-draws = { $cards ->
    [0] { $name } não compra nada
   *[other] { $name } **compra { $cards }**
}
effect-forgiven = As cartas acabaram, então { $name } se livra de comprar { $cards }
effect-any-stack = Se havia cartas acumuladas, { $name } **compra essas também**
effect-owes = { $name } **compra { $cards }**, ou { $choice ->
    [stack] acumula outra
    [both] acumula outra, ou desafia
   *[challenge] desafia
}
effect-lapses = { $name } saiu, então **ninguém compra** as { $cards }
effect-nobody-draws = Ninguém compra por ela
effect-owes-color = { $name } **compra até sair essa cor**, ou desafia
effect-hands-on = A compra vai para **{ $name }**
effect-comes-back = Com só duas pessoas, ela **volta para { $name }**
effect-roulette = { $name } escolhe uma cor, **compra até ela sair** e perde a vez
effect-draws-to-color = { $extra ->
    [0] { $name } **compra até sair { $color }**
    *[other] { $name } **compra até sair { $color }, e depois mais { $extra }**
    }
effect-took = { $name } **compra { $cards }** atrás dela
effect-discards-all = { $name } põe por baixo **as outras cartas dessa cor**
effect-shed = { $cards ->
    [0] { $name } não tem outra carta dessa cor
    *[other] { $name } **descarta mais { $cards }**
    }
effect-plays-again = { $name } **joga de novo**
effect-may-add = { $name } pode somar mais desse número
effect-flips = Montes e mãos viram para o { $side ->
    [dark] **lado escuro**
   *[light] **lado claro**
}
effect-comes-up = Em cima fica **{ $card }**
effect-comes-up-unnoted = A nova carta não faz nada. Se for curinga, escolhe a cor quem jogou o Flip
effect-shuffles-hands = **Todas as mãos são embaralhadas**, e dadas no sentido horário a partir de { $name }
effect-own-words = Vale também o que a mesa escreveu nele
effect-misplayed = { $name } pega a carta de volta
effect-knocked-out = { $name } **está fora**
effect-cancelled = O primeiro { $face } é anulado
effect-puts-back = { $name } devolve { $cards } ao monte
effect-loses-turn = { $name } **perde a vez**
effect-runs = Agora o jogo segue **{ $direction }**
effect-swap = { $name } e { $other } **trocam as mãos**
effect-swap-unnoted = { $name } **troca de mão** com quem escolheu
effect-pass = **Todas as mãos giram** um lugar { $direction }
effect-all-lay = A cor é **{ $color }**: o resto da mesa baixa uma carta fechada dessa cor
effect-all-lay-unnoted = O resto da mesa baixa uma carta fechada da cor pedida
effect-laid-go-under = As cartas baixadas vão para baixo do curinga, sem efeito
effect-may-name = { $name } escolhe a cor
effect-color = A cor é **{ $color }**
effect-color-unnoted = O jogo segue na cor pedida
effect-called = { $name } diz **UNO**
effect-turn = É a vez de **{ $name }**
effect-out = **{ $names }** { $count ->
    [one] vence a rodada
   *[other] vencem a rodada ao mesmo tempo
}

refusal-no-such-seat = Não há ninguém nesse lugar.
refusal-not-refereed = Esta edição tem placar, mas as jogadas não têm juiz.
refusal-round-over = A rodada acabou.
refusal-already-started = A rodada já começou.
refusal-cannot-start = A primeira carta não pode ser { $card }. Vire outra.
refusal-not-in-deck = Esta carta não existe no baralho deste jogo: { $card }.
refusal-no-such-color = Aqui isso não pode ser { $color }.
refusal-other-side = O lado que está para cima não tem { $card }.
refusal-one-sided = Só uma carta Flip vira o baralho.
refusal-names-no-color = Quem escolhe a cor da Roleta é a próxima pessoa.
refusal-nothing-to-count = A última jogada dessa pessoa não deixou cartas para contar.
refusal-no-knockouts = Nestas regras ninguém é eliminado.
refusal-is-knocked-out = { $name } está fora desta rodada.
refusal-bad-last-card = Nesta mesa não se pode bater com essa carta.
refusal-only-that-number = Esta vez só pode continuar com o mesmo número, aberto.
refusal-must-play-drawn = Se a carta comprada servir, tem que ser jogada.
refusal-bad-counts = Cada mão precisa de pelo menos uma carta, e juntas elas devem ter menos que o baralho.
refusal-no-stack-to-tell = O acumulado só é informado com a regra Acumular, numa rodada que não é acompanhada vez a vez.
refusal-not-your-turn = É a vez de { $name }.
refusal-no-match = Você não pode jogar { $card } sobre { $top }: nem a cor nem o símbolo combinam.
refusal-must-answer = { $cards ->
    [0] { $name } tem que comprar, e nenhuma carta responde a isso.
    *[other] { $name } tem que comprar { $cards }, e esta carta não responde a isso.
    }
refusal-no-claims-in-classic = As cartas só vão fechadas no Liar's UNO.
refusal-goes-face-down = Essa é uma carta Mentirosa. Ela vai sempre fechada, com um anúncio.
refusal-claimed-wild-liar = O Curinga da Mentira é jogado aberto. Não pode ser anunciado.
refusal-must-name-swap = Com essa carta, é preciso dizer com quem é a troca.
refusal-no-swap = Neste jogo, essa carta não troca mãos.
refusal-oneself = Isso exige duas pessoas diferentes.
refusal-already-drew = Você já comprou nesta vez. Jogue essa carta ou passe.
refusal-nothing-drawn = Você só pode passar depois de comprar.
refusal-no-open-claim = Essa pessoa não tem anúncio pendente. O prazo acaba quando começa a próxima jogada.
refusal-no-wild-four = Essa pessoa não tem um curinga que possa ser desafiado.
refusal-no-challenges = Nestas regras, nenhuma carta pode ser desafiada.
refusal-only-the-victim = Só quem teria que comprar pode desafiar esse curinga.
refusal-no-such-verdict = Esse curinga só pode ser válido ou blefe.
refusal-cannot-judge = O anúncio não foi anotado por inteiro, então a carta não basta para decidir. Diga se era verdade ou mentira.
refusal-no-wild-challenge = Não há nenhum Curinga da Mentira em andamento.
refusal-only-its-player = Só { $name }, que jogou o curinga, pode fazer isso.
refusal-already-challenged = { $name } não tem carta baixada.
refusal-cannot-lay = { $name } não tem carta para baixar agora.
refusal-named-another-color = A carta baixada precisa ser anunciada na cor pedida.
refusal-color-decides = Aqui dá para baixar cartas normais. Só a cor conta.
refusal-no-color-to-name = Essa pessoa não tem cor para escolher agora.
refusal-false-call = Você diz UNO com uma carta, ou com duas na sua vez.
refusal-not-one-card = { $name } não está na última carta.
refusal-called-in-time = { $name } disse UNO a tempo.
refusal-catch-too-late = Tarde demais para flagrar { $name }: a próxima jogada já começou.
refusal-hand-about-to-move = A mão de { $name } vai mudar de lugar, então o flagra ainda não vale.
refusal-wild-challenge-open = Só dá para flagrar { $name } depois que o Curinga da Mentira acabar.
refusal-not-in-hand = Esta carta não está nessa mão: { $card }.
refusal-only-the-drawn-card = Depois de comprar, só a carta comprada pode ser jogada.
refusal-must-play = Esta mão tem uma carta que serve, então não dá para comprar.
refusal-must-draw-on = Continue comprando até uma carta servir.
refusal-drew-a-playable-card = A carta comprada serve, então a compra para aqui.
refusal-must-lay-color = Esta mão tem { $color }, então precisa baixar { $color }.
refusal-not-all-have-laid = Primeiro, todo mundo precisa baixar uma carta.
refusal-no-regular-bluff = Nesta mesa, só as cartas Mentirosas podem ir fechadas.
refusal-not-named = Com cartas distribuídas, cada carta é indicada por inteiro, e um curinga com sua cor.
refusal-not-with-dealt-cards = Com cartas distribuídas, o app descobre isso sozinho.
refusal-still-open = A última jogada ainda está pendente e precisa ser resolvida primeiro.

problem-deal-players = Este baralho é para 2 a { $most } pessoas.
problem-deck-too-small = Um baralho dá para 2 a { $most } pessoas, sobrando uma carta para começar.
problem-too-often = O baralho não tem { $card } tantas vezes.
problem-nobody-out = Ninguém bateu ainda.
problem-winner-has-cards = { $name } bateu, então não tem mais cartas.
problem-needs-hands = Nesta pontuação, é preciso saber de quem eram as cartas.
problem-too-many-points = Uma rodada pode valer no máximo { $most } pontos.
problem-already-seated = { $name } já está na mesa.
problem-not-seated = { $name } não está na mesa.
problem-twice = { $name } aparece duas vezes.
problem-partners-differ = { $name } tem o mesmo total que seu time.
problem-player-count = Em uma mesa cabem de 2 a { $most } pessoas.
problem-one-side = Uma rodada precisa de pelo menos duas pessoas que não sejam do mesmo time.
problem-empty-name = Todo mundo precisa de um nome.
problem-long-name = Um nome pode ter no máximo { $most } caracteres.
problem-same-name = Já existe alguém com o nome { $name }. Acrescente uma inicial para diferenciar.
problem-too-many-players = Uma partida pode ter { $most } pessoas no total.
problem-too-many-rounds = Uma partida pode ter no máximo { $most } rodadas.
problem-target = A meta é um número de 1 a { $most }.
problem-own-rules = Uma mesa pode ter { $most } regras próprias, de 1 a { $longest } caracteres cada.
problem-two-teams = { $name } só pode estar em um time.
problem-inconsistent = Isso cita uma pessoa ou uma rodada que a partida não tem.

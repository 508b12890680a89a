### Model-translated from the English.

ask-title = Pergunte ao juiz
ask-with-house-rules = { $game }, com suas regras da casa
ask-search = Buscar nas regras
    .example = Tente "+4", "acumular" ou "esqueci uno"
ask-nothing = Nada encontrado. Tente uma palavra só, como "desafio" ou "última".
ask-elsewhere = No { $game }
ask-only-scored = Esta edição não tem juiz. Estas são as respostas do jogo clássico, e sua caixa pode dizer outra coisa.

ask-synonyms =
    +4, mais quatro, mais 4, + 4, 4+, mais4, compra quatro, compra 4, comprar quatro, comprar 4, compre quatro, compre 4
    +2, mais dois, mais duas, mais 2, + 2, 2+, mais2, compra duas, compra dois, compra 2, comprar duas, comprar 2, compre duas, compre 2
    7, sete, setes
    0, zero, zeros
    cor, cores
    curinga, coringa, curingas, coringas, troca cor, muda cor, carta preta, wild
    inverter, inverte, inverso, inversão, inversao, reverso, reverter, retorno, reverse
    bloqueio, bloquear, pular, pula, skip
    comprar, compra, compro, compre, comprei, comprando, pescar, cavar, puxar
    acumular, acumula, acumulam, acumulado, empilhar, rebater
    mentir, mentira, mentiras, mente, menti, mentiu, mentindo
    desafio, desafiar, desafia, desafiado, desafiada, duvidar, duvido, contestar
    blefe, blefar, blefou, blefando
    esquecer, esqueci, esqueceu, esquece
    punição, punicao, penalidade, castigo, multa
    bater, bati, bate, bateu, batida
    última, ultima, último, ultimo
ask-filler = o a os as um uma de do da dos das no na em eu você voce meu minha posso pode podemos é e ou se que quando como com por para pra ao sobre tem acontece carta cartas

can-title = Posso jogar esta?
can-top = Carta de cima
can-card = Sua carta
can-claim = Seu anúncio
can-yes = Sim.
can-no = Não.
can-because = { $how ->
    [color] A cor combina.
    [face] O número ou o símbolo combina.
    [guarded] Mas é blefe se você tiver a cor da vez, e podem desafiar.
   *[wild] Um curinga vai sobre qualquer carta.
}
can-unless-owed = Mas não se você acabou de levar aquela carta: esta não livra você de comprar.
can-stacks = Se você acabou de levar aquela carta, esta acumula.

how-title = Como jogar
how-goal = O objetivo
    .text = Dê **sete cartas** para cada pessoa e vire uma. O jogo começa à esquerda de quem distribui. Fique sem cartas antes de todo mundo.
how-match = Sua vez
    .text = Jogue uma carta da **mesma cor** que a de cima, ou com o **mesmo número ou símbolo**.
how-draw = Ou compre
    .text = Em vez de jogar, você pode **comprar uma carta**. Se servir, pode jogá-la na hora.
how-must-play = Nada serve?
    .text = Só então **compre uma carta**. Se servir, você pode jogá-la na hora.
how-actions = Ações
    .text = O **Bloqueio** tira a vez da próxima pessoa. O **Inverter** muda o sentido. Com uma **carta de +**, a próxima pessoa compra essa quantidade e perde a vez.
how-wilds = Curingas
    .text = Vão sobre qualquer carta, e você escolhe a cor. O **+4** também faz a próxima pessoa comprar 4, mas só é válido se você não tiver a cor da vez. Ela pode desafiar: se foi blefe, você compra as 4; se não, ela compra 6.
how-free-wilds = Curingas
    .text = Vão sempre sobre qualquer carta, e você escolhe a cor. O **+4** também faz a próxima pessoa comprar 4 e perder a vez.
how-liar = Dois tipos de carta
    .text = As cartas **normais** vão abertas. As **Mentirosas**, aqui com um círculo branco, vão fechadas, viradas para baixo: anuncie qualquer carta que sirva, seja verdade ou não.
how-challenge = Duvido!
    .text = Qualquer pessoa pode desafiar um anúncio. **Quem mentiu** pega a carta de volta e compra 1. **Se era verdade,** quem desafiou compra 1. Uma carta normal jogada fechada custa 6, se for descoberta.
how-seven-zero = 7 e 0
    .text = Com um **7**, você troca de mão com quem quiser. Com um **0**, todas as mãos giram um lugar.
how-wild-liar = Curinga da Mentira
    .text = Jogue-o aberto e peça uma cor. **O resto da mesa baixa uma carta** fechada, dessa cor se puder. Vire as suspeitas, até uma ser verdade. Quem mentiu pega a sua de volta e compra 1.
how-uno = UNO!
    .text = Diga quando **ficar com uma carta**. Se flagrarem você antes de a próxima jogada começar, compre 2.
how-score = Pontuação
    .text = Quem bate soma as outras mãos: os números valem o que mostram, **as ações 20 e os curingas 50**. Vence quem chegar primeiro a 500.

ask-stack-two = Posso acumular um +2 sobre um +2?
    .words = responder somar cima passar
    .stacking = **Sim.** A próxima pessoa compra 4, a não ser que também tenha um +2.
    .no = **Não.** Você compra 2 e perde a vez.
ask-four-legal = Quando o +4 é válido?
    .words = curinga permitido vale legal ilegal blefe trapaça sempre
    .liars = **Sempre.** Anuncie sobre qualquer carta, seja qual for sua mão.
    .free = **Sempre,** nestas regras.
    .printed = **Quando você não tem nenhuma carta da cor da vez.** Ter o mesmo número ou outro curinga não importa.
ask-stack-four = Posso acumular um +4 sobre um +4?
    .words = responder somar cima passar
    .stacking = **Sim.** A próxima pessoa compra 8, a não ser que também tenha um +4.
    .no = **Não.** Você compra as cartas e perde a vez.
ask-stack-mixed = Posso acumular um +4 sobre um +2, ou um +2 sobre um +4?
    .words = misturar combinar somar cima
    .stacking = **Não.** Ou é tudo +2, ou é tudo +4.
    .no = **Não.** Nada pode ser acumulado.
ask-dodge = Posso escapar de um +2 com um Bloqueio ou um Inverter?
    .words = desviar defender devolver evitar cancelar anular +4
    .stacking = **Não.** Só outro +2 serve de resposta.
    .no = **Não.** Você compra as cartas e perde a vez.
ask-after-penalty = Posso jogar depois de levar um +2 ou +4?
    .words = vez turno perder perco comprar punição
    .no = **Não.** Comprar as cartas encerra sua vez.
ask-draw-until = Continuo comprando até poder jogar?
    .words = comprar achar sair vir quantas cartas
    .yes = **Sim.** Compre até uma carta servir.
    .no = **Não.** Você compra uma carta só.
ask-draw-by-choice = Posso comprar mesmo podendo jogar?
    .words = obrigatório obrigado obrigada preciso tenho guardar segurar escolher
    .no = **Não.** Se uma carta sua serve de verdade, você tem que jogar.
    .yes = **Sim.** Você sempre pode comprar em vez de jogar.
ask-drawn-card = Preciso jogar a carta que acabei de comprar?
    .words = comprada guardar ficar passar hora imediatamente
    .no = **Não.** Se servir, você pode jogá-la na hora, ou ficar com ela e passar.
ask-draw-then-other = Posso comprar e depois jogar outra carta?
    .words = comprada diferente mão mao
    .no = **Não.** Depois de comprar, só a carta comprada pode ser jogada.
ask-several = Posso jogar várias cartas de uma vez?
    .words = duas dobrar dobradinha par mesmo número iguais idênticas juntas sequência
    .jump-in = **Não.** Mas você pode cortar com uma idêntica à que acabou de jogar.
    .no = **Não.** Uma carta por vez, mesmo que sejam iguais.
ask-jump-in = Posso cortar fora da minha vez?
    .words = corte idêntica igual mesma atravessar furar
    .yes = **Sim,** com uma carta idêntica à de cima. O jogo segue a partir de você.
    .no = **Não.** Espere sua vez.
ask-wild-with-match = Posso jogar um Curinga tendo outra carta que serve?
    .words = sempre guardar cor
    .liars = **Sim.** O Curinga da Mentira vai sobre qualquer carta, seja qual for sua mão.
    .yes = **Sim.** Um Curinga comum pode ser jogado sempre que for sua vez.
ask-same-color = Com um curinga, posso pedir a cor que já está valendo?
    .words = mesma manter mudar escolher
    .yes = **Sim.** Qualquer uma das quatro cores serve.
ask-four-who = Quem pode desafiar um +4?
    .words = curinga acusar blefe
    .liars = **Qualquer outra pessoa,** como em todo anúncio.
    .free = **Ninguém,** nestas regras.
    .printed = **Só quem teria que comprar as cartas.**
ask-four-hand = Quem vê a mão quando um +4 é desafiado?
    .words = curinga mostrar olhar ver revelar mao
    .liars = **Ninguém.** Só a carta fechada é virada.
    .free = **Ninguém.** Nestas regras, ele não pode ser desafiado.
    .printed = **Só quem desafiou.**
ask-four-result = O que acontece depois que um +4 é desafiado?
    .words = curinga punição seis 6 culpado inocente errar blefe
    .liars = **Se era verdade,** a próxima pessoa compra 4 e quem desafiou compra 1. **Se não,** quem mentiu pega a carta de volta e compra 1.
    .free = **Ele não pode ser desafiado** nestas regras. A próxima pessoa compra 4.
    .printed = **Quem blefou compra as 4,** e quem desafiou joga normalmente. **Quem desafia e erra compra 6** e perde a vez.
ask-out-on-action = Posso bater com uma carta de ação ou um curinga?
    .words = última final terminar acabar ganhar vencer bloqueio inverter +2 +4 especial acao
    .yes = **Sim.** Qualquer carta que você possa jogar pode ser a última.
ask-last-draw = Um +2 ou +4 vale como última carta?
    .words = final bater terminar ganhar vencer comprar pontos conta
    .yes = **Sim.** A próxima pessoa compra, e essas cartas entram na conta.
ask-uno-penalty = Qual é a punição por não dizer UNO?
    .words = esquecer disse falar falei falou gritar flagrar pegar
    .own = **Comprar { $penalty },** se alguém flagrar você a tempo.
    .printed = **Comprar { $penalty },** se alguém flagrar você a tempo.
ask-uno-window = Até quando dá para flagrar quem não disse UNO?
    .words = esquecer pegar acusar tarde prazo tempo
    .turn = **Até a próxima jogada começar,** com uma carta jogada ou comprada.
ask-uno-late = Vale dizer UNO com atraso?
    .words = esquecer lembrar falar gritar tarde atrasado antes flagrar
    .yes = **Sim,** se você disser antes de alguém flagrar.
ask-uno-false = Há punição por dizer UNO ou acusar sem motivo?
    .words = falso errado engano cedo falar flagrar
    .no = **Não.** Só não tem efeito.
ask-uno-out = Preciso dizer algo, como "UNO, bati", no final?
    .words = última carta falar gritar
    .no = **Não.** Essa regra não existe. É só jogar sua última carta.
ask-uno-swap = Quem diz UNO depois de uma troca?
    .words = 7 0 trocar girar passar mãos maos uma carta
    .holder = **Quem agora tem uma só carta.** Não há flagra enquanto a mão está para mudar de lugar.
ask-first-card = E se a primeira carta for de ação ou um curinga?
    .words = começar comecar começo início inicial virar virada bloqueio inverter +2 +4 acao
    .any = **Ela fica e tem efeito,** até um +4. Se for curinga, a pessoa à esquerda de quem distribui escolhe a cor.
    .number = **Ponha embaixo do monte** e vire outra, até sair um número.
    .liars = **Ponha embaixo do monte** e vire outra, até sair um número.
    .printed = **Ela tem efeito.** O Bloqueio e o +2 atingem a pessoa à esquerda de quem distribui, que também escolhe a cor de um Curinga. Com um Inverter, começa quem distribui. Um +4 é devolvido.
ask-reverse-two = O que o Inverter faz entre duas pessoas?
    .words = 2 dois jogadores de novo repetir bloqueio
    .plain = **Nada de mais.** É a vez da outra pessoa.
    .skips = **Funciona como um Bloqueio.** Você joga de novo.
ask-seven-optional = Preciso trocar de mão quando jogo um 7?
    .words = opcional obrigatório escolher troca mãos maos 0
    .liars = **Sim.** Escolha alguém ao jogar. O 0 também não é opcional.
    .seven-zero = **Sim.** Escolha alguém ao jogar. O 0 também não é opcional.
    .no = **Não.** Nestas regras, o 7 e o 0 são números comuns.
ask-out-on-seven = Posso bater com um 7 ou um 0?
    .words = última final ganhar vencer trocar girar passar mãos maos
    .swaps = **Você pode jogar, mas as mãos se movem mesmo assim.** Vence quem ficar com sua mão vazia.
    .yes = **Sim.** Você vence, e as mãos não se movem.
ask-pile-empty = E se o monte acabar?
    .words = baralho pilha vazio embaralhar acabou sem cartas
    .shuffle = **Embaralhe os descartes** para formar outro monte. A carta de cima fica.
ask-both-empty = E se não sobrar nada para comprar?
    .words = duas pilhas monte baralho vazio acabar acabou sem cartas
    .forgiven = **Compre o que houver.** O resto é perdoado, e o jogo continua.
ask-dealer = Quem distribui depois?
    .words = distribuir dar carteador rodada começa primeiro embaralhar
    .left = **A pessoa à esquerda de quem distribuiu.** Começa quem estiver à esquerda dela.
ask-tie = E se a partida terminar empatada?
    .words = empate empatar iguais mesmos pontos placar desempate
    .why = Vence quem tiver o melhor total depois da última rodada, então nada impede a mesa de continuar.
    .shared = **Vocês dividem a vitória,** ou jogam mais uma rodada, se quiserem.
ask-partner = As cartas da minha dupla contam?
    .words = time times equipe pontos duplas parceiro parceira
    .why = A dupla tem um só total, e vence quando qualquer das duas pessoas bate.
    .no = **Não quando você bate:** você soma só as mãos rivais. Quando vence o menor total, cada time conta suas duas mãos.
ask-points = Quanto valem as cartas?
    .words = pontos pontuação placar valor contar 500 meta
    .why = Quem bate soma as cartas que sobraram nas outras mãos, e vence com 500. As outras edições têm seus valores no teclado.
    .values = **Números valem o que mostram; cartas de ação, 20; curingas, 50.**
ask-illegal = Alguém jogou uma carta que não serve. E agora?
    .words = ilegal errada erro engano trapaça roubar voltar perceber
    .back = **A carta volta para a mão,** sem punição, se perceberem antes de a próxima jogada começar.
ask-lie-acts = Uma mentira funciona se ninguém desafiar?
    .words = blefe anúncio efeito acreditar combinar
    .yes = **Sim.** O anúncio tem todo o efeito, e a próxima pessoa joga sobre o que foi anunciado.
ask-claim-what = O que posso anunciar?
    .words = dizer falar anúncio mentir blefe fechada virada baixo mentirosa válido
    .legal = **Qualquer carta que possa ser jogada agora,** menos o Curinga da Mentira.
ask-challenge-who = Quem pode desafiar um anúncio, e até quando?
    .words = acusar mentiroso mentir blefe tarde prazo tempo
    .anyone = **Qualquer outra pessoa, até a próxima jogada começar.**
ask-challenge-two = Duas pessoas desafiaram juntas. Qual vale?
    .words = desafio mesmo tempo ambos simultâneo empate primeiro
    .first = **A primeira.** Se não der para saber, a que joga antes.
ask-caught-lying = O que acontece quando descobrem alguém mentindo?
    .words = mentiroso blefe punição desafio pego pega flagrar
    .one = **A pessoa pega a carta de volta e compra 1.** O anúncio não tem efeito, e a vez dela acaba.
ask-wrong-challenge = Quanto custa errar um desafio?
    .words = verdade verdadeiro errado erro punição
    .one = **Uma carta,** comprada depois que o anúncio faz efeito.
ask-win-on-lie = Posso vencer com uma mentira?
    .words = última final carta bater ganhar blefe fechada virada baixo
    .yes = **Sim, se ninguém desafiar.** Dê um instante para a mesa decidir.
ask-wrong-color = Número certo, cor errada: é mentira?
    .words = meia verdade metade parte anúncio
    .yes = **Sim.** A cor e o símbolo precisam ser os anunciados.
ask-regular-down = Uma carta normal foi jogada fechada, mas com anúncio verdadeiro. Há punição?
    .words = comum seis 6 verdade virada baixo não mentirosa
    .six = **Sim: pegar de volta e comprar 6,** se alguém desafiar. Se não, ela vale.
ask-penalty-order = Desafiaram um 7 ou 0 verdadeiro. A compra é antes ou depois de mover as mãos?
    .words = desafio trocar girar passar ordem punição primeiro
    .after = **Depois.** Quem desafiou põe a carta na mão nova.
ask-peek = Podemos olhar depois uma carta que ninguém desafiou?
    .words = espiar ver revelar virar conferir fechada virada baixo
    .no = **Não.** Quando a próxima jogada começa, ela fica em segredo.
ask-wild-play = Quando posso jogar o Curinga da Mentira?
    .words = aberta virada cima última carta
    .any = **Sobre qualquer carta, aberto.** Peça uma cor. Como última carta, ele vence na hora.
ask-wild-lay = O que eu baixo em um Curinga da Mentira?
    .words = baixar colocar jogar cor não tenho blefe
    .color = **Uma carta da cor pedida, se você tiver.** Se não, qualquer uma, anunciada como dessa cor.
ask-wild-challenge = Quem desafia no Curinga da Mentira, e o que conta como mentira?
    .words = baixada descobrir punição cor
    .exact = **Só quem o jogou.** Toda carta que não seja exatamente a anunciada é mentira: a pessoa pega de volta e compra 1.
    .color = **Só quem o jogou.** A cor errada é mentira: a pessoa pega de volta e compra 1.
ask-wild-end = Quando acaba o desafio do Curinga da Mentira?
    .words = parar terminar fim errar punição verdade
    .truth = **Na primeira carta verdadeira,** ou quando quem o jogou decide parar. Errar não custa nada.
ask-wild-after = O que acontece com as cartas baixadas em um Curinga da Mentira?
    .words = depois efeito cor próxima
    .rename = **Vão para baixo do curinga, sem efeito.** Depois, quem o jogou escolhe a cor de novo.
    .under = **Vão para baixo do curinga, sem efeito.** A próxima pessoa segue a cor pedida.
ask-wild-win = Posso vencer baixando minha última carta em um Curinga da Mentira?
    .words = bater ganhar juntos vários dois vencedores dividir uno
    .split = **Sim, se não descobrirem você.** Se várias pessoas conseguirem, elas dividem os pontos.
    .yes = **Sim, se não descobrirem você.** Se várias pessoas conseguirem, cada uma leva todos os pontos.

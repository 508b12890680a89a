### Model-translated from the English.

ask-title = Pergunte ao juiz
ask-with-house-rules = { $game }, com suas regras da casa
ask-search = Sua pergunta
    .example = Posso acumular um +2?
ask-related = Veja também
ask-did-you-mean = Você quis dizer…
ask-nothing = Essa eu não sei.
    .about = Tente outras palavras, ou dê uma olhada nas perguntas.
ask-show-all = Todas as perguntas
ask-elsewhere = Isso não faz parte do { $game }.
    .about = Vem do { $other }.
ask-only-scored = Aqui, { $game } tem placar, mas não tem juiz.
    .about = Para saber como se joga, veja o manual que vem na caixa.
ask-not-ready = Perguntas digitadas dependem de um download que ainda não chegou. Estas você já pode ler.
ask-two-cards = Posso jogar { $card } sobre { $top }?
ask-other-cards = Mudar as cartas
ask-to-challenge = Julgar um desafio
ask-to-catch = Julgar um UNO esquecido
ask-to-stack = Somar o acumulado
ask-to-knockout = Anotar eliminação
ask-to-misplay = Julgar carta errada

listed-numbers = { $count } números
listed-copies = { $count } × { $face }
listed-side = { $side }: { $cards }
listed-face-value = Números: **o valor que mostram**
listed-points = { $cards }: **{ $points }**
listed-target = { $unit ->
    [rounds] Rodadas a jogar: { $count }.
    [minutes] Minutos de jogo: { $count }.
    [wins] Rodadas a vencer: { $count }.
   *[points] A meta é de { $count } pontos.
}

can-title = Posso jogar esta?
can-top = Carta de cima
can-card = Sua carta
can-claim = Seu anúncio
can-yes = Sim.
can-no = Não.
can-if-same-color = Só se a cor combinar.
can-because = { $how ->
    [color] A cor combina.
    [face] O número ou o símbolo combina.
    [guarded] Mas é blefe se você tiver a cor da vez, e podem desafiar.
   *[wild] Um curinga vai sobre qualquer carta.
}
can-unless-owed = Mas não se você acabou de levar aquela carta: esta não livra você de comprar.
can-unless-skipped = Mas não se aquela carta acabou de tirar sua vez.
can-stacks = Se essa carta acabou de atingir você, esta responde.
can-only-as-an-answer = Fora isso, ela não serve.
can-no-answer = Se essa carta acabou de atingir você, esta não responde, e você compra.
can-once-drawn = Depois que alguém comprar por ela, esta serve.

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
how-draw-on = Nada serve?
    .text = Só então você compra. **Compre até uma servir**, e jogue-a.
how-flip = Dois lados
    .text = Começa no claro. Um **Flip** vira os dois montes e todas as mãos, até o próximo Flip. Você vê os versos dos outros, não os seus.
how-dark-actions = O lado escuro
    .text = Após **Pula todos**, você joga de novo. Após um **+5**, a próxima pessoa compra 5 e perde a vez.
how-flip-wilds = Curingas
    .text = Você escolhe a cor. Após o **Curinga +2**, a próxima pessoa compra 2, e após **Compra cor**, até sair essa cor. Só valem sem carta da cor da vez. No desafio, compra quem blefou, ou quem errou com mais 2.
how-own-actions = Ações
    .text = O **Bloqueio** tira a vez da próxima pessoa, e o **Inverter** muda o sentido. Após **Pula todos**, você joga de novo. **Descarta tudo** leva suas outras cartas daquela cor.
how-stack = Acumular
    .text = Levou uma carta com +? **Responda com uma igual ou maior**, de qualquer cor. Quem não responde compra o total e perde a vez.
how-own-wilds = Mais dois curingas
    .text = O **Inverter +4** muda o sentido, e atinge a próxima pessoa. Após a **Roleta de cores**, a próxima pessoa escolhe uma cor e compra até ela sair.
how-special-wilds = Curingas especiais
    .text = Cada caixa traz um dos dois primeiros. **Embaralha** redistribui todas as mãos. **Troca** pega a mão que você escolher. Um **em branco** faz o que vocês escreverem. Cada um vale 40.
how-knockout = Eliminação
    .text = Com **25 cartas**, você sai da rodada. Vence quem sobrar.
how-score-knockouts = Pontos
    .text = Quem vence a rodada marca as outras mãos: números pelo valor, **ações 20, curingas 50 e 250 por eliminação**. Vence quem chega a 1000.
how-score-sides = Pontos
    .text = Quem bate marca as outras mãos, **pelo lado que está para cima**: números pelo valor, ações de 10 a 30, curingas de 40 a 60. Vence quem chega a 500.
how-uno = UNO!
    .text = Diga quando **ficar com uma carta**. Se flagrarem você antes de a próxima jogada começar, compre 2.
how-score = Pontuação
    .text = Quem bate soma as outras mãos: os números valem o que mostram, **as ações 20 e os curingas 50**. Vence quem chegar primeiro a 500.


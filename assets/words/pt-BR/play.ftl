### Model-translated from the English.

home-play = Jogar contra bots
play-setup = Jogar contra bots
play-own-game = Partida do seu jeito
play-deal = Distribuir
play-add-bot = Incluir bot
play-add-person = Incluir pessoa
play-needs-person = É preciso ter uma pessoa. Toque no nível de um bot até aparecer "Pessoa".
play-shared = O celular vai passando. Ninguém vê as cartas de mais ninguém.
play-kind-of = { $name }: { $kind }. Toque para mudar
kind-person = Pessoa
level-easy = Fácil
level-normal = Normal
level-hard = Difícil
temper-bold = cara de pau
temper-suspicious = desconfia
temper-steady = prudente

settings-speed = Ritmo dos bots
speed-slow = Lento
speed-normal = Normal
speed-fast = Rápido
settings-always-wait = Sempre me esperar
    .about = Nenhum anúncio vale até você acreditar.

play-log = Últimas jogadas
play-called = UNO
play-pile = Monte, { $count ->
    [0] 0 cartas
    [one] 1 carta
   *[other] { $count } cartas
}
play-hand = Sua mão
play-hint = Dica
play-uno = UNO!
play-said = disse
play-lays = { $name } baixa uma carta e anuncia **{ $card }**

play-you-drew = Você comprou **{ $card }**.
play-nothing-to-draw = Não há mais cartas para comprar.
play-draw = Comprar
play-pass = Passar
play-take = Comprar { $cards }
play-take-to-color = Comprar até { $color }
play-no-answer = Nenhuma das suas cartas responde.
play-roulette = **Roleta!** Escolha uma cor e compre até ela sair.
play-add-another = Você pode somar outra desse número.
play-with-backs = { $cards }. No verso: { $backs }
play-own-pairing = Quais lados ficam juntos em cada carta é escolha do Facedown. Sua caixa pode ser diferente.
play-stack-or-take = Responda, ou compre as cartas.
play-take-or-challenge = Compre as cartas ou desafie o { $card }.
play-name-color = Escolha a cor.
play-first-color = A primeira carta é um curinga. Escolha a cor.
play-four-warning = Você tem a cor da vez, então isso é **um blefe**.
play-swap-with = { $name } ({ $cards })
play-bluff = Blefar…
play-bluff-which = Qual carta vai fechada?
play-bluff-with-it = Blefar com ela
play-look = Esta é a mão de onde saiu o curinga.

play-do-you-believe = Você acredita em { $name }?
play-believe = Acredito
play-show-hands = Mostrar as mãos
play-hold = Espere
play-go-on = Seguir
play-call-now = Só uma carta! Diga UNO.
play-may-jump-in = Você tem uma idêntica e pode cortar.
play-pass-to = Passe o celular para **{ $name }**.
play-i-am = Sou { $name }: ver minha mão

play-lay = Baixe uma carta fechada. A cor é **{ $color }**.
play-lay-any = Você não tem { $color }. **Baixe qualquer carta** e torça.
play-turn-one-over = Vire uma carta de que você duvida.
play-laid = { $name }: { $card }

tip-liar-card = As cartas com **círculo branco** são cartas Mentirosas. Elas vão fechadas, viradas para baixo, e você pode dizer que são qualquer carta que sirva.
tip-challenge = Essa carta está fechada e **pode ser mentira**. Quem mente a pega de volta e compra 1. Se for verdade, quem desafia compra 1.
tip-uno = Toque em **UNO!** antes ou logo depois da sua próxima carta, ou você pode ter que comprar mais.
tip-seven-zero = Um **7** troca sua mão por outra. Um **0** faz todas as mãos girarem.

play-progress = Rodada { $round } · { $mode ->
    [wins] você venceu { $total }
   *[other] você tem { $total }
}
play-rival = { $name }, { $total }, { $cards }
play-partner = Dupla
play-catch = Flagrar!
play-liar = Mentira!
play-quoted = “{ $text }”
play-draw-from = Comprar do monte de { $count }
play-backs = O verso das cartas dos outros
play-your-turn = **Sua vez**
play-fits = Serve
    .as-lie = Dá para jogar mentindo
play-lie-tag = Blefe
play-truth-or-lie = Seu { $card } serve. **Toque nele para dizer a verdade.**
play-must-lie = Seu { $card } vai fechado. **Diga que é…**
play-regular-warning = É uma carta normal: se alguém desafiar, **você compra 6**. Diga que é…
play-truth = A verdade: { $card }
play-lie = Dizer { $card }
play-other = Outra
play-whose-hand = Você fica com a mão de quem?
play-stop = Acredito no resto
play-turned-up = As cartas baixadas são viradas
play-challenges = { $by } desafia { $name }
play-claim-first = Esse anúncio ainda está pendente. Primeiro acredite ou desafie.
play-not-yet = Espere um pouco: esse anúncio ainda está pendente.
play-stack-or-out = Responda, ou você fica com **{ $cards } e está fora**.
play-knocked-out = **Você está fora** desta rodada.
play-eliminated = **Você está fora** desta partida.
play-skip = Pular para o fim
play-keys = Com cartas distribuídas: as setas escolhem uma carta e Enter a joga. D compra, L grita "Mentira!", U diz UNO, C flagra e H dá uma dica.
settings-sounds = Sons
    .about = Nas partidas com cartas distribuídas.

stamp-caught = Flagra
stamp-true = Verdade
stamp-legal = Válido
banner-knockout = Fora!
banner-flip = Flip!
banner-swap = Troca!
banner-pass = As mãos giram!
banner-missed = Faltou o UNO!

play-hand-of = Mão de { $name }
play-look-at-hand = Ver minha mão…
play-someone-else = Outra pessoa…
play-who-looks = Quem quer ver a própria mão?
play-who-challenges = Quem desafia { $name }?
play-who-catches = Quem flagrou { $name }?
play-table-waits = A mesa espera enquanto você olha.
play-hide = Esconder minha mão
play-leaves = { $name } sai
    .about = Um bot fica no lugar até a pessoa voltar.
play-comes-back = { $name } voltou

you = Você
you-play = Você joga **{ $card }**
you-claim = Você anuncia **{ $card }**
you-claim-swap = Você anuncia **{ $card }**, para trocar com { $name }
you-are-claimed-for-swap = { $name } anuncia **{ $card }**, para trocar com você
you-lay = Você baixa uma carta e anuncia **{ $card }**
you-challenge = Você desafia { $name }
you-are-challenged = { $by } desafia você
you-found = Você desafia { $name }: { $verdict ->
    [honest] **era verdade**
    [regular] **era uma carta normal**
   *[lying] **era mentira**
}
you-are-found = { $name } desafia você: { $verdict ->
    [honest] **era verdade**
    [regular] **era uma carta normal**
   *[lying] **era mentira**
}
you-claim-found = { $verdict ->
    [honest] Você disse a verdade
    [regular] Você escondeu uma carta normal
   *[lying] Você mentiu
}
you-wild-four = { $verdict ->
    [honest] Seu { $card } era válido
   *[lying] Seu { $card } era blefe
}
you-show = Você mostra a mão para { $name }
you-are-shown = { $name } mostra a mão para você
you-swap = Você e { $name } **trocam as mãos**
you-take-back = { $cards ->
    [0] Você pega a carta de volta
   *[other] Você pega a carta de volta e **compra { $cards }**
}
you-no-penalty = Você não compra nada pelo erro
you-draw-by-choice = { $cards ->
    [0] Você não acha carta para comprar
   *[other] Você compra uma carta
}
you-pass = Você passa
you-draw = { $cards ->
    [0] Você não compra nada
   *[other] **Você compra { $cards }**
}
you-are-let-off = As cartas acabaram, então você se livra de comprar { $cards }
you-owe = **Você tem que comprar { $cards }**
you-owe-color = **Você compra até sair essa cor**, ou desafia
you-get-it = A compra vai para **você**
you-roulette = Você escolhe uma cor, **compra até ela sair** e perde a vez
you-draw-to-color = **Você compra até sair { $color }**
you-discard-all = Você põe por baixo **as outras cartas dessa cor**
you-shed = { $cards ->
    [0] Você não tem outra carta dessa cor
   *[other] Você **descarta mais { $cards }**
}
you-play-again = **Você joga de novo**
you-may-add = Você pode somar mais desse número
you-get-shuffled = **Todas as mãos são embaralhadas**, e dadas no sentido horário a partir de você
you-are-knocked-out = **Você está fora**
you-put-back = Você devolve { $cards } ao monte
you-lose-turn = **Você perde a vez**
you-name-color = Você escolhe a cor
you-call = Você diz **UNO**
you-missed-uno = Você não disse UNO
you-go-out = **Você vence a rodada**
you-went-out = Você bateu
you-are-last-in = Só restou você
you-are-eliminated = Você está fora da partida
you-win = Você venceu!
you-lied = Você disse { $claim }, mas era **{ $card }**
you-hid-regular = Você disse { $claim } e escondeu uma **carta normal: { $card }**
you-laid = Você baixou a cor errada: **{ $card }**
you-bluffed = Você jogou { $card } **tendo a cor**

hint-not-now = As dicas são para a sua vez e para os anúncios que você pode desafiar.
hint-play = Jogue **{ $claim }**
hint-lie = Baixe seu { $card } e anuncie **{ $claim }**
hint-play-swap = Jogue **{ $claim }** e troque com **{ $name }**
hint-lie-swap = Baixe seu { $card }, anuncie **{ $claim }** e troque com **{ $name }**
hint-lay = Baixe **{ $card }**
hint-draw = **Compre**
hint-pass = **Passe**
hint-stop = **Não desafie ninguém**
hint-take = **Compre as cartas**
hint-name = Peça **{ $color }**
hint-catch = Toque em **Flagrar**
hint-believe = **Acredite**
hint-challenge = **Desafie**
hint-challenge-player = **Desafie { $name }**
why-last = Assim sua mão acaba
why-pass-on = Assim você passa adiante a penalidade de { $cards }
why-swap = { $name } só tem { $cards }, e você fica com essa mão
why-shed = Ela leva junto mais { $cards } das suas cartas
why-attack = { $name } está só com { $cards }, e é hora de segurar o jogo
why-unwatched = A chance de desafio é só de uns { $percent }%
why-lie = Nada serve, e um flagra custa uma carta, igual a comprar
why-again = Assim você joga de novo
why-lacks = { $name } provavelmente não tem { $color }
why-long = O { $color } é a cor que você mais tem
why-only = É a única carta que serve
why-costly = Das cartas que servem, é a que mais custaria pontos numa rodada perdida
why-draws = Faz { $name } comprar
why-spare = É a carta que menos vai fazer falta
why-must-play = As regras não deixam nada melhor
why-keep = Seu { $card } vai ser mais útil depois
why-one-fewer = Você fica com uma carta a menos
why-nothing-fits = Nada do que você pode jogar serve
why-would-hurt = Seu { $card } prejudicaria seu próprio lado agora
why-roulette = É a que você menos viu, então deve sair antes
why-free-guess = Aqui, errar não custa nada
why-partners = Só restam cartas do seu time
cards-you-hold = Você tem { $copies ->
    [one] a única carta Mentirosa
   *[other] todas as cartas Mentirosas
} de { $card }, então é mentira
cards-all-seen = Você já viu todas as cartas Mentirosas de { $card } em outro lugar, então é mentira
cards-last = Se valer, você perde a rodada
cards-seen-there = Você viu uma carta Mentirosa de { $card } nessa mão, então pode bem ser verdade
cards-not-there = Pelas mãos que você viu, é muito difícil que { $name } tenha essa carta

odds-likely = A chance de mentira é de uns { $percent }%
odds-saves = { $percent }% de chance de mentira bastam: acertar poupa { $cards ->
    [one] uma carta
   *[other] { $cards } cartas
}, e errar custa { $risk }
odds-sets-back = { $percent }% de chance de mentira bastam: se você acertar, { $name } fica com { $cards ->
    [one] uma carta
   *[other] { $cards } cartas
} a mais, e errar custa { $risk }
odds-enough = { $percent }% de chance de mentira bastam: acertar rende mais do que errar custa
odds-unlikely = A chance de mentira é só de uns { $percent }%, e errar o desafio custa { $risk ->
    [one] uma carta
   *[other] { $risk } cartas
}
odds-too-low = { $percent }% de chance de mentira é pouco: acertar rende menos que { $risk ->
    [one] a carta
   *[other] as { $risk } cartas
} que errar custa
stands-either-way = Verdade ou não, é bom para você: { $benefit }
stands-a-lie = É mentira, mas é bom para você: { $benefit }
benefit-win = seu lado vence a rodada
benefit-fewer = você fica só com { $cards ->
    [one] uma carta
   *[other] { $cards } cartas
}
benefit-leaves = { $name } fica com { $cards ->
    [one] uma carta
   *[other] { $cards } cartas
}
benefit-skips = a vez não chega a { $name }
benefit-turn = a vez passa para você

decision-title = O que mais pesou
decision-title-of = { $name }: o que mais pesou
decision-believed = Você acreditou em **{ $card }** de { $name }, { $verdict ->
    [lying] e era blefe
   *[honest] e era verdade
}
decision-challenged = Você desafiou **{ $card }** de { $name }, { $verdict ->
    [lying] e era blefe
   *[honest] e era verdade
}
decision-played = Você jogou **{ $claim }**
decision-lied = Você baixou seu { $card } e anunciou **{ $claim }**
decision-drew = Você **comprou**
decision-passed = Você **passou**
decision-coach = A dica: { $advice }
grade-good = Boa decisão
grade-unlucky = Certo, mas deu azar
grade-lucky = Deu sorte
grade-costly = Saiu caro

recap-lies = Os blefes
recap-lie = { $name } disse { $claim }, mas era **{ $card }**
recap-regular = { $name } disse { $claim } e escondeu uma **carta normal: { $card }**
recap-hands = As mãos
recap-eliminated = { $name } está fora da partida
recap-watch = Assistir
recap-last-round = Última rodada
recap-laid = { $name } baixou a cor errada: **{ $card }**
recap-four = { $name } jogou { $card } **tendo a cor**
recap-caught = Não colou
recap-missed = Você não viu
recap-got-away = Colou
recap-replay = Rever com as mãos abertas
recap-next = Nova rodada
recap-move = Jogada { $number } de { $of }
recap-previous = Anterior
recap-forward = Próxima
recap-next-bluff = Próximo blefe
recap-round-label = Rever a rodada { $number }
recap-sheet-hint = Toque no número de uma rodada para revê-la com as mãos abertas.

solo-quick = Rodada rápida
solo-another = Mais uma rodada
solo-choose = Escolher jogo, rivais e regras
solo-bluffs = Seus blefes
    .text = { $told ->
        [0] Nenhum
       *[other] { $through } de { $told } sem flagra
    }
solo-doubts = Seus desafios
    .text = { $made ->
        [0] Nenhum
       *[other] Acertou { $right } de { $made }
    }
daily-label = Partida do dia{ $days ->
    [0] {""}
    [one] {""}
   *[other] {" "}· { $days } dias seguidos
}
daily-title = As mesmas cartas para todos
daily-about = Três rodadas de Liar's UNO
daily-begun = Continue na rodada { $round } de { $of }
daily-done = Compartilhe e volte amanhã
daily-placing = { $place }º lugar de { $of }, com { $total ->
    [0] 0 pontos
    [one] 1 ponto
   *[other] { $total } pontos
}
daily-share = Compartilhar resultado
daily-shared = Partida do dia do Facedown, { $date }
    .bluffs = Blefes:
    .doubts = Desafios:
ladder-title = A escalada · { $won } de { $of } mesas vencidas
ladder-about = Vence a mesa quem bater duas vezes primeiro, e cada vitória abre a próxima. Não perder nenhuma rodada vale a segunda estrela, e não levar nenhum flagra, a terceira.
ladder-next = Próxima
ladder-next-table = Próxima mesa: { $name }
ladder-again = Tentar de novo
ladder-climbed = Você chegou ao topo
ladder-stars = { $count ->
    [0] Nenhuma estrela
    [one] 1 estrela
   *[other] { $count } estrelas
}
star-win = Mesa vencida
star-sweep = Sem perder rodada
star-clean = Nenhum flagra

character-pip = Vive esquecendo de dizer UNO
    .hello = Já é minha vez? / Oba, cartas!
    .glad = Consegui! / Fui eu que fiz isso?
    .sore = Opa. / Quanta carta!
character-juno = Quase nunca mente
    .hello = Boa sorte, pessoal. / Jogo limpo, hein?
    .glad = Que beleza! / Nada mais justo.
    .sore = Ai, ai. / Onde já se viu?
character-otto = Duvida de todo mundo
    .hello = Estou de olho. / Não confio em ninguém.
    .glad = Bem que eu desconfiei. / Rá! Eu sabia.
    .sore = Aí tem coisa. / Humpf.
character-mira = Mente por diversão
    .hello = Eu, mentir para você? / Vai por mim.
    .glad = Moleza. / Miauravilha!
    .sore = Valeu a pena. / Estraga-prazeres.
character-rex = Ataca sempre que pode
    .hello = Pode vir! / Sem dó nem piedade.
    .glad = Bum! / Toma essa!
    .sore = Você me paga. / Grrr.
character-lola = Joga um Flip sempre que pode
    .hello = Bora agitar! / Vamos dançar?
    .glad = Tcharam! / Bis! Bis!
    .sore = Que grosseria! / Não é meu melhor ângulo.
character-bo = Só mente com as cartas que doem
    .hello = É tudo ou nada. / Quem vai encarar?
    .glad = É assim que se faz! / Que lavada!
    .sore = Essa doeu. / Pegou pesado, hein?
character-hugo = Guarda os curingas para o fim
    .hello = Sem pressa. / Devagar se vai ao longe.
    .glad = Paciência é tudo. / Tudo a seu tempo.
    .sore = Eu sei esperar. / Foi só um tropeço.
character-vera = Guarda as cartas de compra para revidar
    .hello = Você primeiro. / Vai, me provoca.
    .glad = Eu avisei. / Pois é.
    .sore = Anotado. / Isso não fica assim.
character-ivo = Conta as cartas e joga sempre que pode
    .hello = Vamos aos números. / Deixa que eu conto.
    .glad = Tudo calculado. / A conta fecha.
    .sore = Improvável. / Erro de arredondamento.
character-bea = Aprende suas manias
    .hello = Quero ver como você joga. / Olha nós aqui de novo.
    .glad = Já te conheço. / Melzinho na chupeta.
    .sore = Interessante. / Essa é nova.
character-nell = Não deixa transparecer nada
    .hello = Vamos? / Me surpreenda.
    .glad = É claro. / Como deve ser.
    .sore = Bela jogada. / Hum.

### Model-translated from the English.

home-play = Jogar contra bots
play-setup = Jogar contra bots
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

play-progress = Rodada { $round } · você tem { $total }
play-log = Últimas jogadas
play-rival = { $name }, { $total }, { $cards }
    .bot = { $total } · { $temper }
play-called = UNO
play-pile = Monte, { $count ->
    [0] 0 cartas
    [one] 1 carta
   *[other] { $count } cartas
}
play-hand = Sua mão
play-hint = Dica
play-uno = UNO!
play-catch = Flagrar
play-said = disse
play-was = era
play-held = tinha
play-lays = { $name } baixa uma carta e anuncia **{ $card }**

play-your-turn = **Sua vez.** Toque em uma carta para jogar.
play-you-drew = Você comprou **{ $card }**.
play-nothing-to-draw = Não há mais cartas para comprar.
play-draw = Comprar
play-pass = Passar
play-take = Comprar { $cards }
play-take-to-color = Comprar até { $color }
play-no-answer = Nenhuma das suas cartas responde.
play-roulette = **Roleta!** Escolha uma cor e compre até ela sair.
play-add-another = Você pode somar outra desse número.
play-knocked-out = Você está fora desta rodada.
play-partner = Sua dupla
play-with-backs = { $cards }. No verso: { $backs }
play-own-pairing = Quais lados ficam juntos em cada carta é escolha do Facedown. Sua caixa pode ser diferente.
play-stack-or-take = Responda, ou compre as cartas.
play-take-or-challenge = Compre as cartas ou desafie o { $card }.
play-name-color = Escolha a cor.
play-first-color = A primeira carta é um curinga. Escolha a cor.
play-four-warning = Você tem a cor da vez, então isso é **um blefe**.
play-whose-hand = Você fica com a mão de quem?
play-swap-with = { $name } ({ $cards })
play-truth = Dizer { $card }
play-truth-or-lie = **Diga a verdade** aqui, ou escolha uma mentira acima.
play-true-swap-or-lie = **A verdade:** a mão de quem? Ou escolha uma mentira acima.
play-must-lie = Ela não serve, então **escolha uma mentira** acima.
play-regular-warning = É uma carta normal: se alguém desafiar, **você compra 6**.
play-lies = Mentir: anuncie uma destas sobre { $card }
play-bluff = Blefar…
play-bluff-which = Qual carta vai fechada?
play-bluff-with-it = Blefar com ela
play-look = Esta é a mão de onde saiu o curinga.

play-do-you-believe = Você acredita em { $name }?
play-believe = Acredito
play-all-believe = Ninguém desafia
play-challenges = { $name } desafia
play-show-hands = Mostrar as mãos
play-hold = Espere
play-go-on = Seguir
play-call-now = Só uma carta! Diga UNO.
play-may-jump-in = Você tem uma idêntica e pode cortar.
play-jumps-in = { $name } corta
play-jump-in-now = Toque na carta idêntica à de cima para cortar.
play-pass-to = Passe o celular para **{ $name }**.
play-i-am = Sou { $name }: ver minha mão

play-lay = Baixe uma carta fechada. A cor é **{ $color }**.
play-lay-any = Você não tem { $color }. **Baixe qualquer carta** e torça.
play-turn-one-over = Vire uma carta de que você duvida.
play-laid = { $name }: { $card }
play-stop = Parar

tip-liar-card = As cartas com **círculo branco** são cartas Mentirosas. Elas vão fechadas, viradas para baixo, e você pode dizer que são qualquer carta que sirva.
tip-challenge = Essa carta está fechada e **pode ser mentira**. Quem mente a pega de volta e compra 1. Se for verdade, quem desafia compra 1.
tip-uno = Toque em **UNO!** antes ou logo depois da sua próxima carta, ou você pode ter que comprar mais.
tip-seven-zero = Um **7** troca sua mão por outra. Um **0** faz todas as mãos girarem.

hint-not-now = As dicas são para a sua vez e para os anúncios que você pode desafiar.
hint-play = Jogue **{ $claim }**
hint-lie = Baixe seu { $card } e anuncie **{ $claim }**
hint-lay = Baixe **{ $card }**
hint-draw = **Compre**
hint-pass = **Passe**
hint-take = **Compre as cartas**
hint-name = Peça **{ $color }**
hint-catch = Toque em **Flagrar**
hint-believe = **Acredite**
hint-challenge = **Desafie**
hint-challenge-player = **Desafie { $name }**
why-last = É sua última carta
why-swap = { $name } só tem { $cards }, e você fica com essa mão
why-attack = { $name } está só com { $cards }, e é hora de segurar o jogo
why-unwatched = Esta mesa quase não desafia
why-lie = Você se livra de uma carta ruim, e o risco compensa
why-bluff-four = É blefe, mas o risco compensa
why-again = Assim você joga de novo
why-lacks = { $name } provavelmente não tem { $color }
why-long = O { $color } é a cor que você mais tem
why-only = É a única carta que serve
why-spare = É a carta que menos vai fazer falta
why-keep = Seu { $card } vai ser mais útil depois
why-nothing-fits = Nada do que você pode jogar serve
why-take = É difícil outra coisa compensar
why-roulette = É a que você menos viu, então deve sair antes
why-had-color = É bem possível que { $name } tivesse a cor
why-free-guess = Aqui, errar não custa nada
cards-you-hold = Você tem { $copies ->
    [one] a única carta Mentirosa
   *[other] todas as cartas Mentirosas
} de { $card }, então é mentira
cards-all-seen = Você já viu todas as cartas Mentirosas de { $card } em outro lugar, então é mentira
cards-last = É a última carta de { $name }: se valer, a rodada acaba
cards-seen-there = Você viu uma carta Mentirosa de { $card } nessa mão, então pode bem ser verdade
cards-not-there = Pelas mãos que você viu, é muito difícil que { $name } tenha essa carta
cards-open = Você ainda não viu { $unseen ->
    [one] uma carta Mentirosa de { $card }
   *[other] { $unseen } cartas Mentirosas de { $card }
}, então pode ser verdade

recap-round = Rodada { $number } · { $standing }
recap-lies = Os blefes
recap-lie = { $name } disse { $claim }, mas era **{ $card }**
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

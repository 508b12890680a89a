### Model-translated from the English.

app-name = Facedown
app-motto = Marca os pontos. Resolve a discussão.
back = Voltar
cancel = Cancelar
close = Fechar
done = Pronto
ok = OK
less = Menos
more = Mais
undo = Desfazer
redo = Refazer
undone = Você desfez: { $what }
redone = Você refez: { $what }
delete-named = Excluir: { $name }
deleted-named = Você excluiu: { $name }
not-changed = Não foi alterado. { $reason }
team-letters = ABCDEFGHIJKLMNOP
team-plus = { $first } + { $next }

step-round = os pontos da rodada
step-correction = a correção
step-deletion = a exclusão de uma rodada
step-rename = o novo nome
step-table = a mudança na mesa
step-rules = a mudança de meta ou de regras
step-end = o fim do jogo
step-play-on = continuar o jogo
step-reverse = a inversão
step-swap = a troca
step-pass = o giro das mãos
step-challenge = o desafio
step-catch = o UNO esquecido
step-move = a última jogada

ago-minutes = { $count ->
    [0] Agora mesmo
    [one] Há um minuto
   *[other] Há { $count } minutos
}
ago-hours = { $count ->
    [one] Há { $count } hora
   *[other] Há { $count } horas
}
ago-days = { $count ->
    [one] Há { $count } dia
   *[other] Há { $count } dias
}
date-months = jan., fev., mar., abr., mai., jun., jul., ago., set., out., nov., dez.
date-day = { $day } de { $month } de { $year }
second-name = { $name } ({ $number })

summary-level = Tudo empatado
summary-leads = { $count ->
    [one] { $names } lidera
    [2] { $names } lideram
   *[other] { $count } pessoas lideram
} com { $total }
summary-won = Vitória de { $names } com { $total }

store-unsaved = Ainda não foi salvo. Deixe o app aberto. ({ $reason })
store-retry = Tentar de novo
store-damaged = Um arquivo salvo estava danificado e foi guardado à parte, intacto, como "{ $key }". Suas outras partidas estão aqui.
store-newer = Um arquivo de um Facedown mais novo foi guardado à parte, intacto, como "{ $key }". Atualize o app para abri-lo.
store-cannot-read = Alguns arquivos salvos não puderam ser lidos e ficaram como estavam. ({ $reason })
download-wrong-file = o site enviou outro arquivo
download-no-ask = Não foi possível baixar o leitor de perguntas digitadas. Haverá outra tentativa. ({ $reason })
download-no-bots = Não foi possível baixar o bot difícil. Até lá, ele joga e dá dicas como um normal. ({ $reason })
download-no-words = Não foi possível baixar esse idioma. Haverá outra tentativa. ({ $reason })
store-forked = Esta partida foi alterada de outro jeito em outra janela. Compare as duas versões no Histórico.
store-joined = As alterações de outra janela foram incorporadas.
store-vanished = As partidas salvas neste aparelho foram apagadas por fora do app. As mais recentes foram salvas de novo.
store-no-folder = Este aparelho não indica uma pasta para os dados do app. Defina FACEDOWN_DATA_DIR.
store-aborted = O navegador não deixou salvar. Pode estar sem espaço.

home-game = { $ago } · { $game } · rodada { $round }
home-continue = Continuar
home-score = Marcar pontos
home-rules = Regras
settings-title = Ajustes
settings-theme = Tema
theme-device = Automático
theme-light = Claro
theme-dark = Escuro
settings-language = Idioma
language-device = Automático
settings-translated = Fora o inglês, os idiomas foram traduzidos por um modelo de IA e podem ter erros.
settings-table = Na mesa
settings-table-top = Modo mesa
    .about = Vira cada lugar para quem senta nele.
settings-haptics = Vibrar
    .about = Uma vibração curta a cada tecla e decisão.
settings-keys = Teclado
    .text = Ao marcar pontos: 0 a 9, A para carta de ação, W para curinga, + para somar, Backspace, e Enter para salvar. Ctrl+Z desfaz, Ctrl+Y refaz e Esc volta.
settings-speech = Ler as decisões em voz alta
    .about = Com a voz do próprio aparelho.
settings-no-voice = Este aparelho não tem voz para ler as decisões.
settings-about = Sobre
    .text = O Facedown { $version } é gratuito e não oficial. UNO é uma marca da Mattel, que não tem ligação com este app. Suas partidas ficam neste aparelho.

setup-title = Nova partida
setup-more = Outro…
setup-players = Quem joga, no sentido horário
setup-name = Nome da pessoa { $number }
setup-move-up = Mover { $name } para cima
setup-remove = Remover { $name }
setup-removed = Você removeu { $name }
setup-add = Incluir alguém
setup-scoring = Pontuação
setup-target = Meta
target-points = Pontos
target-passed = Já foram jogadas { $count } rodadas.
target-wins = Vitórias
target-rounds = Rodadas
    .about = Ganha quem estiver na frente após este total de rodadas.
target-minutes = Minutos
    .about = Minutos a partir de agora. A rodada em que o tempo acabar é a última.
setup-teams = Times
    .about = Cada time tem um só total. Toque em uma letra para mudar de time.
setup-team = time { $letter }
setup-team-of = { $name } está no time { $letter }
setup-one-team = Todo mundo está no mesmo time. Toque em uma letra para mover alguém.
setup-carry = Continuar do papel
    .about = Comece com os totais que você já tem.
setup-so-far = Total até agora
setup-total-of = Total de { $name } até agora
setup-bad-total = O total é um número inteiro, como 120.
setup-start = Começar
mode-winner-takes = Quem bate leva tudo
    .about = Quem bate soma as outras mãos. Vence quem chegar primeiro à meta.
mode-lowest-total = Menor total
    .about = Você soma a própria mão. Quando alguém chega à meta, vence o menor total.
mode-elimination = Eliminação
    .about = Você soma a própria mão e sai ao chegar à meta. Vence quem sobrar.
mode-wins = Rodadas vencidas
    .about = Sem contar cartas. Ganha quem vencer primeiro este número de rodadas.

editions-title = Qual caixa?
editions-refereed = Com placar e juiz
editions-players = De 2 a { $most } pessoas
editions-simple = O clássico como muitos guias ensinam: jogar é obrigatório, +4 livre
editions-scored = Com placar, até { $target }
editions-new = Crie sua própria edição

house-title = Regras da casa
house-none = Como no manual
house-knockout-at = Fora com tantas cartas
starter-family = Família
starter-party = Festa
starter-cutthroat = Vale tudo
group-draw-cards = Cartas de compra
group-turn = Sua vez
group-hands = Trocas de mão
group-lies = Mentiras
group-going-out = Bater e punições
group-deck = Baralho e distribuição
group-own = Com nossas palavras
own-label = Uma regra própria
    .example = Ninguém fala depois de um 7
own-add = Adicionar a regra
own-add-to-card = Está num curinga
own-write = Anotar o que dizem os de vocês
own-removed = A regra foi removida
own-count = { $count ->
        [one] uma regra própria
       *[other] { $count } regras próprias
    }
own-quoted = “{ $text }”
own-on-a-card = Está escrita num curinga em branco.
own-rule = É uma regra própria da mesa.
    .why = Ela foi anotada em Regras da casa. O app a mostra, e a mesa a aplica.
rules-title = Meta e regras da casa
    .about = Mude para o resto do jogo.
rules-kept = As rodadas encerradas mantêm suas regras
rules-differently = A gente joga diferente
preset-title = Guarde estas regras para a próxima
preset-name = Nome destas regras
preset-example = Regras da vovó
preset-save = Salvar
preset-needs-name = Primeiro dê um nome a estas regras.
preset-saved = Salvas como "{ $name }"
preset-replaced = Você substituiu "{ $name }"

points-title = Valor das cartas
points-printed = Como no manual
points-edited = Seus valores
points-name = Nome da sua edição
points-cards = Pontos de cada carta
points-key-name = Nome da carta { $number }
points-of = Pontos de { $card }
points-add = Incluir carta
points-numbers = Cartas de número
    .about = Deixe em branco as que o baralho não tiver.
points-kept = As partidas já começadas mantêm seus valores.
points-back = Voltar aos valores do manual
points-delete = Excluir esta edição
points-reset = Os valores do manual voltaram
points-bad = Uma carta vale um número inteiro de pontos, até { $most }.
side-light = Lado claro
side-dark = Lado escuro
key-action = Ação
key-wild = Curinga
key-special-wild = Curinga especial
key-wild-and-four = Curinga, +4
key-draw-one = Compra 1
key-light-action = Bloqueio, Inverter, Flip
key-plain-wild = Curinga comum
key-wild-draw-two = Curinga +2
key-dark-action = +5, Inverter, Flip
key-skip-everyone = Pula todos
key-wild-draw-color = Compra cor
key-knockout = Eliminação
key-any-other = Outra carta
key-attack-action = Bloqueio, Inverter, Aperte 2
key-discard-or-trade = Descarta tudo, Troca
key-skip-or-reverse = Bloqueio, Inverter
key-discard-two = Descarta duas
key-own = Carta

table-progress = Rodada { $round } · { $mode ->
    [lowest-total] acaba em { $target }
    [elimination] sai com { $target }
   *[other] meta: { $target }
}
table-round-of = Rodada { $round } de { $target }
table-time-left = Rodada { $round } · { $minutes ->
    [0] tempo esgotado
   *[other] mais { $minutes } min
}
clock-up = O tempo acabou. Esta rodada é a última.
end-game = Encerrar o jogo agora
end-without-round = A rodada { $number } não foi salva e não conta.
table-menu = Menu
table-hint = Toque em quem bateu para marcar a rodada
table-reverse = Inverter
    .label = Inverter. O jogo segue { $direction }
table-swap = 7 troca
table-pass = 0 gira
table-any-swap = Trocar mãos
table-any-pass = Girar mãos
table-wild = Curinga da Mentira
table-on-side = { $side } · { $rest }
table-roulette = Roleta
table-shuffle = Embaralhar
table-blank = Em branco
table-misplay = Jogada errada
table-knockout = Fora
table-stack = Acumular
counter-first = Que carta { $name } jogou?
counter-total = **{ $name } compra { $cards }**, ou responde com { $answers }
counter-takes = { $name } compra { $cards }
counter-go-on = Acumuladas: { $cards }
table-missed-uno = Não disse UNO
table-challenge = Duvido!
table-ask = Dúvidas
table-other-way = Ao contrário?
table-result = Ver resultado
table-top = Carta de cima: { $card }
table-claimed = Anúncio: { $card }
table-wild-lay = O resto da mesa baixa uma carta.
table-wild-ask = { $news } Toque na pessoa que { $name } desafia.
table-wild-stop = { $name } para
seat-total = { $name }, { $total }
seat-dealer = Distribui
seat-out = Fora
seat-cards = { $count ->
    [0] 0 cartas
    [one] 1 carta
   *[other] { $count } cartas
}
seat-points = { $total } pts
seat-turn = joga agora
seat-must-call = precisa dizer UNO
seat-uno = UNO?

call-who-played = Quem jogou a carta?
call-who-challenged = Quem desafiou { $name }?
call-verdict = Vire a carta de { $name }. O que era?
call-verdict-four = É blefe se { $name } tinha a cor da vez.
call-laid = A carta de { $name } é da cor pedida?
call-laid-exact = A carta de { $name } é exatamente a anunciada?
call-who-swaps = Quem vai trocar?
call-swap-with = { $name } troca com quem?
call-who-missed = Quem esqueceu de dizer UNO?
call-who-stacks = Quem jogou a primeira carta de compra?
call-who-is-out = Quem tem { $cards } cartas?
call-who-misplayed = Quem jogou uma carta errada?
call-who-played-wild = Quem jogou “{ $card }”?
call-whose-turn = De quem é a vez agora?
verdict-truth = Verdade
verdict-lie = Mentira
verdict-regular = Carta normal
verdict-legal = Válido
verdict-bluff = Blefe

ruling-challenged = { $by } desafiou { $name }
ruling-claim = { $verdict ->
    [honest] { $name } disse a verdade
    [regular] { $name } escondeu uma carta normal
   *[lying] { $name } mentiu
}
ruling-wild-four = { $verdict ->
    [honest] O { $card } de { $name } era válido
   *[lying] O { $card } de { $name } era blefe
}
ruling-in-time = Flagra antes da próxima jogada
ruling-missed-uno = { $name } não disse UNO
ruling-misplayed = { $name } jogou errado
ruling-played-by = Jogada de { $name }
ruling-wild = { $count ->
    [0] Nenhuma mentira descoberta
    [one] Uma mentira descoberta
   *[other] { $count } mentiras descobertas
}
ruling-why = Por quê?
ruling-direction = Com o jogo { $direction }
ruling-flip = Inverter
ruling-claim-was = Qual foi o anúncio? (opcional)
ruling-number = Outro número
    .short = Outro
ruling-attach-swap = É a troca recém-anotada
ruling-attach-pass = É o giro recém-anotado
ruling-attach-reverse = É o Inverter recém-anotado
ruling-swap-with = Troca com quem?
ruling-stack = Cartas já acumuladas antes
ruling-last-card = Alguém baixou a última carta?

hands-title = Cadê minha mão?
hands-of = Mão inicial de { $name }
hands-with = Está com { $name }
hands-left-with = { $name } saiu com ela
hands-swapped-with-whom = Com quem { $name } trocou?
hands-missed = Alguma mão mudou sem ser anotada?
hands-unknown = Sem anotação
hands-shuffled = Embaralhada

follow-title = Seguir cada jogada
    .about = Mostra de quem é a vez, o tamanho das mãos e a carta de cima.
follow-first-card = Qual é a primeira carta?
follow-first-card-first = Anote antes a primeira carta. Se ela inverter o sentido, a seta vira sozinha.
follow-to-play-on = { $standing }. Para continuar, anote a primeira carta.
follow-start-number = Um número
follow-start-pick = Escolher carta
follow-under-way = Já começamos
follow-top-card = Qual é a carta de cima?
follow-which-card = Qual carta, { $name }?
follow-which-claim = O que { $name } anunciou?
follow-any-color = Qualquer cor
follow-face-up = Aberta
follow-face-down = Fechada
follow-claimed-as = Fechada, anunciada como
follow-plays = Joga
follow-draws = Compra
follow-passes = Passa
follow-takes = Compra { $cards }
follow-plays-drawn = { $name } joga essa
follow-adds = { $name } soma outra
follow-how-many = Quantas?
follow-how-many-taken = Quantas { $name } comprou até achar a cor?
follow-how-many-shed = Quantas { $name } pôs por baixo?
follow-not-counted = Não contamos
follow-if-it-stands = Se valer: { $effect }
follow-stands = Vale
follow-score = Marcar a rodada
follow-not-out = Não bateu
follow-fix-count = A última carta voltou para a mão. Corrija a contagem e anote de novo.
follow-anyway = Jogar mesmo assim
follow-called = Disse
follow-caught = Não disse
follow-cards = Cartas na mão
follow-their-turn = Está na vez
follow-went-out = Bateu
follow-calls-uno = Diz UNO
follow-jumps-in = Corta

score-title = { $count ->
    [0] Quem bateu?
    [one] { $names } bateu
   *[other] { $names } bateram
}
score-round = Rodada { $number }
score-correcting = Corrigir rodada { $number }
score-last-one-in = Só { $count ->
        [one] restou
       *[other] restaram
    } { $names }
score-delete = Excluir esta rodada
score-also-out = Também bateu
score-change-out = Quem bateu
score-who = Quem bateu?
score-by-hand = Mão por mão
score-sum = { $before } → **{ $after }** · { $left ->
    [0] meta atingida
    [one] falta { $left }
   *[other] faltam { $left }
}
score-sum-own = { $name }: { $before } → **{ $after }**
score-hint = Informe as cartas que sobraram nas outras mãos.
score-hint-opponents = Informe as cartas rivais. As do próprio time não contam.
score-hint-hand = Informe as cartas que sobraram na mão de { $name }.
score-draw-first = Se a última foi +2 ou +4, a compra vem antes.
score-knockouts = { $count ->
        [one] { $names } saiu, e vale { $points }.
       *[other] { $names } saíram, e valem { $points } cada.
    }
score-any-draw-first = Se a última carta faz alguém comprar, a compra vem antes.
score-remove = Tirar { $points }
score-tap = Por carta
score-type = Digitar total
score-plus = Mais
score-erase = Apagar
score-for-number = por um { $number }
score-next = A seguir: { $name }
score-save = Salvar rodada
gap-hands = Não há cartas anotadas para { $names }
gap-many-hands = Não há cartas anotadas para { $count } jogadores
gap-enter-hand = Anotar a mão de { $name }
gap-no-cards = Não há cartas anotadas
gap-enter-cards = Anotar as cartas
gap-as-zero = Salvar com 0
gap-whose = Quem tinha os { $points } pontos anotados juntos?
gap-for-each = Contar para cada time vencedor
gap-none = Agora todas as mãos estão anotadas

sheet-title = Placar
    .about = Veja todas as rodadas ou corrija alguma.
sheet-round = Rodada
sheet-total = Total
sheet-date = Jogada em
sheet-out = bateu
sheet-empty = Cada rodada aparece aqui depois de marcada.
sheet-hint = Toque no número de uma rodada para corrigir ou excluir.
sheet-this-round = Nesta rodada, até agora:
sheet-round-deleted = Rodada { $number } excluída
score-left-unchanged = A rodada { $number } ficou como estava
sheet-contradicted = Após uma correção, { $name } já estava fora da partida, mas jogou esta rodada. As duas informações foram mantidas.
sheet-challenge = { $by } desafiou { $name }: { $verdict ->
    [honest] verdade
    [regular] uma carta normal
   *[lying] mentira
}
sheet-challenge-four = { $by } desafiou o +4 de { $name }: { $verdict ->
    [honest] era válido
   *[lying] um blefe
}
sheet-challenge-wild = { $by } desafiou o curinga de { $name }: { $verdict ->
    [honest] era válido
    *[lying] um blefe
    }
sheet-knocked-out = { $name } saiu da rodada
sheet-shuffled = As mãos foram embaralhadas
sheet-and-drew = { $event }. { $name } comprou { $cards }
sheet-played = { $name } jogou { $card }
sheet-mid-round = Durante a rodada { $number }: { $change }
sheet-swap = { $name } e { $other } trocaram as mãos
sheet-swap-unnoted = { $name } trocou de mão
sheet-pass = As mãos giraram { $direction }
chart-label = Totais acumulados. { $standing }
record-title = Partida em texto
    .about = A partida inteira em um registro que o "facedown replay" lê.
record-copy = Copiar
record-copied = Copiado

seating-title = Quem joga
    .about = Entrar, sair, mudar de nome ou de lugar.
seating-order = Sentido horário
seating-leave = { $name } sai
seating-newcomer = Alguém entra
seating-name = Nome de quem entra
    .short = Nome
seating-total = Total inicial de quem entra
seating-join = Entrar
seating-with = Com { $names }
seating-away = Não jogam mais
seating-left-with = Saiu com { $total }
seating-out-with = Fora com { $total }. Voltaria com { $back }.
seating-total-out = Quem entra precisa de um total abaixo de { $target }, ou já estaria fora.
seating-not-joined = { $name } ainda não entrou.
seating-claim-closed = Feito. A carta anunciada vale agora e não pode mais ser desafiada.
seating-return = Pôr de volta

result-title = Fim de jogo
result-left = { $name } saiu com { $total } e não pode vencer
result-rounds = { $game } · { $count ->
    [0] 0 rodadas
    [one] 1 rodada
   *[other] { $count } rodadas
}
result-wins = { $names } { $count ->
    [one] venceu
   *[other] venceram
}
result-with = com { $total ->
    [0] 0 pontos
    [one] 1 ponto
   *[other] { $total } pontos
}
result-with-wins = com { $total ->
    [0] 0 rodadas
    [one] 1 rodada
   *[other] { $total } rodadas
}
result-play-on = Continuar
result-again = Jogar de novo
award-sharpest = Olho de águia
    .detail = acertou { $count } de { $of } { $of ->
        [one] desafio
       *[other] desafios
    }
award-caught = Nariz de Pinóquio
    .detail = { $count ->
        [one] { $count } mentira
       *[other] { $count } mentiras
    }
award-forgetful = Memória de peixe
    .detail = esqueceu o UNO { $count ->
        [one] { $count } vez
       *[other] { $count } vezes
    }
award-biggest = Maior rodada
    .detail = { $count ->
        [one] { $count } ponto
       *[other] { $count } pontos
    }
award-rounds = Mais rodadas
    .detail = bateu { $count ->
        [one] { $count } vez
       *[other] { $count } vezes
    }

history-title = Histórico
history-empty = Suas partidas ficam guardadas aqui, terminadas ou não.
history-unfinished = Em andamento
history-finished = Terminadas
history-when = { $date } · { $rounds }
history-versions = Outras versões, que não contam
history-compare = Comparar
history-deleted = Partida excluída
history-bin = Partidas excluídas ({ $count })
history-more = Ver mais
history-restore = Restaurar
people-title = Pessoas
people-empty = Cada pessoa que você põe em uma mesa entra para a turma e ganha um lugar neste ranking.
people-rename = Renomear { $name }
people-removed = { $name } saiu da lista
people-wins = Partidas vencidas
    .value = { $wins } de { $games }
people-average = Pontos por rodada
people-caught = Pegou outros mentindo
people-was-caught = Foi pego mentindo
people-no-games = Nenhuma partida neste período.
people-merged = { $gone } agora é { $kept }
period-tonight = Hoje
period-month = Este mês
period-year = Este ano
period-all-time = Sempre
league-export = Salvar todas as partidas em CSV
    .about = Uma linha por pessoa e partida.
league-columns = Partida; Data; Hora em UTC; Edição; Pontuação; Terminada; Nome; Lugar; Venceu; Total; Rodadas jogadas; Rodadas vencidas; Pontos por rodada; Pegou outros mentindo; Foi pego mentindo
person-wins = Venceu { $wins } de { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
person-form = Lugares nas últimas partidas, a mais recente primeiro
person-of = de { $players }
person-finish = { $place } de { $players }, em { $date }
person-head-to-head = Confronto direto
person-rivalry = { $name } ficou à frente em { $ahead ->
        [one] { $ahead } partida
       *[other] { $ahead } partidas
    } e atrás em { $behind }
person-rounds = Rodadas
person-went-out = Bateu em { $won } de { $rounds ->
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }.
person-best-round = Melhor rodada: { $points ->
        [one] { $points } ponto
       *[other] { $points } pontos
    }, em { $date }.
person-lies = Mentiras
person-caught-others = { $name } desafiou os outros { $challenges ->
        [one] { $challenges } vez
       *[other] { $challenges } vezes
    } e descobriu { $count ->
        [one] { $count } mentira
       *[other] { $count } mentiras
    }.
person-was-caught = Os outros pegaram { $name } mentindo { $count ->
        [one] { $count } vez
       *[other] { $count } vezes
    }.
person-lied = Nas partidas em que o app deu as cartas, { $name } mentiu { $count ->
        [one] { $count } vez
       *[other] { $count } vezes
    }, com ou sem flagrante.
person-color = Cor
person-colors = Amarelo, Azul, Menta, Vermelho, Roxo, Laranja, Turquesa, Verde, Rosa, Anil
person-face = Rosto
person-faces = Sorriso, Piscadela, Óculos, Gato, Risada, Bigode, Sono, Robô, Surpresa, Óculos escuros
person-merge = Também aparece com outro nome?
    .about = As partidas desse nome passam para { $name }. Só aparece quem nunca jogou com { $name }.
    .button = Mesma pessoa

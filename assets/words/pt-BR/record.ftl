### Model-translated from the English.

record-at-line = linha { $line }: { $message }
record-against-rule = { $message } [{ $source }]
record-too-large = Um registro pode ter no máximo { $most } MiB.
record-not-text = Isto não é um arquivo de texto.
record-open-quote = Há aspas que não foram fechadas.
record-hash-in-name = Um # inicia um comentário, então os nomes seguintes se perderiam. Ponha entre aspas o nome que tiver #.
record-comma-in-number = A vírgula em "{ $word }" pode indicar um número ou vários. Escreva { $number } ou ponha um espaço depois da vírgula.
record-wrong-sum = A soma dá { $total }, e não { $word }.
record-round-number = Aqui diz rodada { $number }, mas a próxima é a rodada { $expected }.
record-suggestion = { $message } Você quis dizer "{ $word }"?
record-expected = Esperava-se { $what }, mas apareceu "{ $word }".
record-missing = Esperava-se { $what }, mas a linha termina.
record-extra = "{ $word }" está sobrando no fim desta linha.
record-unknown-player = Ninguém se chama "{ $word }".
record-unknown-header = "{ $word }" não é um cabeçalho.
record-header-twice = "{ $word }" aparece duas vezes.
record-header-late = "{ $word }" fica no cabeçalho, antes da primeira rodada.
record-no-players = O registro precisa primeiro de uma linha como "players: Ana, Ben".
record-option-not-here = A opção "{ $word }" não se aplica a { $game }.
record-option-twice = A opção "{ $word }" recebeu dois valores.
record-no-round = Isto fica dentro de uma rodada. Comece uma com "round".
record-unfinished = A última rodada está incompleta: primeiro diga quem bateu.
record-number-each = Esperava-se um número para cada uma das { $count } pessoas da mesa.
record-points-only = { $game } só tem placar, então "left" recebe pontos, não cartas.
record-needs-hands = Isto exige uma rodada distribuída, que começa com uma linha "hand" por pessoa.
record-hands-first = "hand" e "pile" vêm no começo da rodada, antes de "start".
record-hand-twice = { $name } já tem uma mão.
record-no-hand = { $name } não tem linha "hand".
record-needs-start = Uma rodada distribuída precisa de "start" antes das jogadas.
record-bad-reshuffle = O novo monte deve ser formado pelos descartes, que são: { $cards }.
record-after-left = As jogadas vêm antes das linhas "left".
record-star = Só o Liar's UNO tem cartas com asterisco, e um anúncio não leva asterisco.
record-which-card = Essa mão tem mais de um { $card }. Informe os dois lados, como em R5/T+5.

expect-player = o nome de alguém que joga
expect-statement = o nome de alguém que joga ou uma palavra-chave
expect-verb = o que a pessoa faz, como "plays"
expect-card = uma carta, como R5, GS ou W+4
expect-color = red, yellow, green, blue, pink, teal, orange ou purple
expect-verdict = "honest", "lying", "regular" ou "shows"
expect-number = um número inteiro até { $most }
expect-points = uma lista de cartas, ou pontos até { $most }
expect-word = "{ $word }"
expect-game = um jogo, como "classic" ou "liars"
expect-mode = "winner-takes", "lowest-total", "elimination" ou "wins"
expect-option = uma opção, como "stacking" ou "uno-penalty=4" (de 0 a 20; hand-size vai de 1 a 30, wild-fours é 2 ou 4)

engine-seat = Lugar { $number }
engine-not-dealt = "{ $word }" não é um jogo que possa ser distribuído.
engine-not-a-bot = Não existe bot chamado "{ $word }".
engine-must-act = Não dá para recusar a vez.

### Always inside the web app, which needs these in every language at once, or before any other.

language-name = Deutsch
setup-player-number = Person { $number }
bot-names = Mira, Otto, Juno, Rex, Vera, Pip, Lola, Hugo, Bo, Bea, Ivo, Nell

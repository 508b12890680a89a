### Always inside the web app, which needs these in every language at once, or before any other.

# The name of this language, in this language.
language-name = English
setup-player-number = Player { $number }
# In the order of the characters in play.ftl.
bot-names = Mira, Otto, Juno, Rex, Vera, Pip, Lola, Hugo, Bo, Bea, Ivo, Nell

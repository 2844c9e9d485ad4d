# Invented (headline, lead) pairs about no country, as every real feed has some.
- ["How to [keep|nurse] a [fern|fig tree|cactus] alive", "Water it less than you think, turn it every {small} days and [resist the urge to repot|keep it away from the radiator]."]
- ["{small} ways to use up [stale bread|ripe bananas|leftover rice]", "None takes more than {number} minutes, and [most need only one pan|two of them count as breakfast]."]
- ["Why [a short walk|a nap|doodling] helps you [think|remember]", "In an invented study of {thousands} volunteers, those who took a break solved {small} more puzzles than the rest."]
- ["The [case for|joy of] [writing letters|mending socks|getting lost]", "I tried it for {number} days, and [have no wish to stop|learned mostly about patience]."]
- ["Puzzle: can you [cross|tile|colour] the grid in {small} moves?", "Last week {thousands} readers sent in an answer, and {number} of them were right."]
- ["Review: a [slim|sprawling|gentle] novel about [bees|lighthouses|a lost umbrella]", "It takes {number} pages to get going, and then [is hard to put down|never puts a foot wrong]."]

openapi: 3.1.0
info: {title: Cairn, version: '1', description: 'Matches and tournaments on a log that proves every roll and every
    ruling.


    Expect new fields, event types and enum values in later releases, and ignore those that you do not know. Unknown
    fields in a request are refused.


    Errors are RFC 9457 problem details with a stable `code`.

    '}
servers:
- {url: /, description: The Cairn that serves this description.}
paths:
  /v1/games:
    get:
      operationId: list_games
      tags: [Games]
      summary: The games that can be played here.
      security:
      - bearer: []
      - {}
      parameters:
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The games that can be played here.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GameList'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/games/{game}:
    get:
      operationId: get_game
      tags: [Games]
      summary: One game's rules by id, and the schemas of its settings, moves, events and state.
      security:
      - bearer: []
      - {}
      parameters:
      - name: game
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: One game's rules by id, and the schemas of its settings, moves, events and state.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GameDescription'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/card-sets:
    post:
      operationId: upload_card_set
      tags: [Card sets]
      summary: Upload a card set. It is checked whole, and never changes.
      description: 'The body is a JSON file in Cairn''s format or in the common Pokémon card format: a list of cards,
        bare or as

        `cards` or `data`. A card''s `id` may be left out, and so may the set''s `name` and `game`.'
      security:
      - bearer: []
      parameters:
      - name: dry_run
        in: query
        schema: {type: boolean}
      - name: name
        in: query
        schema: {type: string, maxLength: 100, minLength: 1}
      - name: game
        in: query
        schema:
          enum: [jokemon, pokemon_tcg]
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              anyOf:
              - type: array
                items: {type: object, additionalProperties: true}
              - {$ref: '#/components/schemas/CardSet'}
          application/octet-stream:
            schema: {type: string, format: binary}
        x-content:
          text/plain:
            schema: {type: string}
      responses:
        '201':
          description: Upload a card set. It is checked whole, and never changes.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/UploadedCardSet'}
        '200':
          description: What would happen. Nothing changed.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/UploadedCardSet'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
    get:
      operationId: list_card_sets
      tags: [Card sets]
      summary: List an organizer's own card sets, newest first, and then the starter sets.
      security:
      - bearer: []
      - {}
      parameters:
      - name: after
        in: query
        schema: {type: string, maxLength: 100}
      - name: limit
        in: query
        schema: {description: 'A page holds 1000 at most, whatever is asked for.', type: integer, minimum: 1}
      - name: game
        in: query
        schema:
          enum: [jokemon, pokemon_tcg]
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: List an organizer's own card sets, newest first, and then the starter sets.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CardSetList'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/card-sets/{id}:
    get:
      operationId: get_card_set
      tags: [Card sets]
      summary: A set's cards and its ready decks or kits, for anyone who has its id.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: A set's cards and its ready decks or kits, for anyone who has its id.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CardSetView'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/matches:
    post:
      operationId: create_match
      tags: [Matches]
      summary: Create a match, with a token for each seat.
      security:
      - bearer: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewMatch'}
      responses:
        '201':
          description: Create a match, with a token for each seat.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CreatedMatch'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
    get:
      operationId: list_matches
      tags: [Matches]
      summary: List matches, newest first.
      description: An organizer gets their own and the public ones, a referee their tournament's, and a player their
        own.
      security:
      - bearer: []
      - {}
      parameters:
      - name: after
        in: query
        schema: {type: string, maxLength: 100}
      - name: limit
        in: query
        schema: {description: 'A page holds 1000 at most, whatever is asked for.', type: integer, minimum: 1}
      - name: game
        in: query
        schema: {type: string, maxLength: 100}
      - name: status
        in: query
        schema:
          enum: [finished, paused, playing, void, waiting]
      - name: tournament
        in: query
        schema: {type: string, maxLength: 100}
      - name: disputed
        in: query
        schema: {type: boolean}
      - name: mine
        in: query
        schema: {type: boolean}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: List matches, newest first.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MatchList'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/matches/{id}:
    get:
      operationId: get_match
      tags: [Matches]
      summary: The match as the caller may see it, now or at an earlier version.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: at
        in: query
        schema: {type: integer, minimum: 1, maximum: 2147483647}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The match as the caller may see it, now or at an earlier version.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MatchView'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/matches/{id}/ready:
    post:
      operationId: get_ready
      tags: [Matches]
      summary: Say that a seat is ready, with a nonce for the dice if you like.
      description: An official who names no seat readies everyone. With joint dice each player sends their own `anchor`
        instead.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Ready'}
      responses:
        '200':
          description: Say that a seat is ready, with a nonce for the dice if you like.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MatchResult'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/matches/{id}/links:
    post:
      operationId: give_link
      tags: [Matches]
      summary: With joint dice, give the next link of your chain, while the view's `links_owed` lists your seat.
      description: The last link to arrive brings the pending move's events, or starts play.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GiveLink'}
      responses:
        '200':
          description: With joint dice, give the next link of your chain, while the view's `links_owed` lists your
            seat.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MatchResult'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/matches/{id}/moves:
    post:
      operationId: make_move
      tags: [Matches]
      summary: Make a move, such as one of the view's `legal_moves`, or resign.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GameMove'}
      responses:
        '200':
          description: Make a move, such as one of the view's `legal_moves`, or resign.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MatchResult'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/matches/{id}/tokens:
    get:
      operationId: get_seat_tokens
      tags: [Matches]
      summary: Read the seats' tokens again.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: Read the seats' tokens again.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SeatTokens'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/matches/{id}/seats/{seat}/token:
    post:
      operationId: replace_seat_token
      tags: [Matches]
      summary: Replace a seat's token. The old one stops working.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: seat
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      responses:
        '200':
          description: Replace a seat's token. The old one stops working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ReplacedToken'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/matches/{id}/receipt:
    get:
      operationId: get_match_receipt
      tags: [Matches]
      summary: A signed receipt for the newest entry, or for an earlier one.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: at
        in: query
        schema: {type: integer, minimum: 1, maximum: 2147483647}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: A signed receipt for the newest entry, or for an earlier one.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Receipt'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/matches/{id}/log:
    get:
      operationId: get_match_log
      tags: [Matches]
      summary: The entries, each with a sentence.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: after
        in: query
        schema: {type: integer, minimum: 0, maximum: 2147483647}
      - name: limit
        in: query
        schema: {description: 'A page holds 1000 at most, whatever is asked for.', type: integer, minimum: 1}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The entries, each with a sentence.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MatchLog'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/matches/{id}/replay:
    get:
      operationId: get_replay
      tags: [Matches]
      summary: The entries, each with the state and scores after it. A roll of joint dice is one step, that of its
        last link.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: after
        in: query
        schema: {type: integer, minimum: 0, maximum: 2147483647}
      - name: limit
        in: query
        schema: {description: 'A page holds 1000 at most, whatever is asked for.', type: integer, minimum: 1}
      - name: every_entry
        in: query
        schema: {description: 'With joint dice, a step for each entry of a roll, and not one for the roll.', type: boolean}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The entries, each with the state and scores after it. A roll of joint dice is one step, that
            of its last link.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Replay'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/matches/{id}/live:
    get:
      operationId: follow_match
      tags: [Matches]
      summary: 'Server-sent events: each entry of the log, from the first or after `Last-Event-ID`.'
      description: 'With the header `Prefer: words`, a `words` event also comes at first, and when a name changes
        or a look is recorded.

        With `Prefer: receipts`, a `receipt` event comes before each entry that makes a draw of joint dice pending.'
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: after
        in: query
        schema: {type: integer, minimum: 0, maximum: 2147483647}
      - name: heartbeat
        in: query
        schema: {description: Seconds of silence before a comment is sent., type: number, minimum: 1, maximum: 15}
      - {$ref: '#/components/parameters/Last-Event-ID'}
      responses:
        '200':
          description: 'Server-sent events: each entry of the log, from the first or after `Last-Event-ID`.'
          content:
            text/event-stream:
              schema: {type: string}
              x-data: {$ref: '#/components/schemas/EntryView'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/matches/{id}/analysis:
    get:
      operationId: get_analysis
      tags: [Analysis]
      summary: The chance of winning through an ended Pebble Poking match, and its result split into luck and choices.
      description: A running match, another game, or settings beyond the solver's bounds get 409, which says why.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The chance of winning through an ended Pebble Poking match, and its result split into luck
            and choices.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MatchAnalysis'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments:
    post:
      operationId: create_tournament
      tags: [Tournaments]
      summary: Create a tournament. The game `reported` stands for any game that is played elsewhere.
      security:
      - bearer: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewTournament'}
      responses:
        '201':
          description: Create a tournament. The game `reported` stands for any game that is played elsewhere.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentResult'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
    get:
      operationId: list_tournaments
      tags: [Tournaments]
      summary: 'List tournaments, newest first: an organizer''s own and the public ones, or the one that a token
        is for.'
      security:
      - bearer: []
      - {}
      parameters:
      - name: after
        in: query
        schema: {type: string, maxLength: 100}
      - name: limit
        in: query
        schema: {description: 'A page holds 1000 at most, whatever is asked for.', type: integer, minimum: 1}
      - name: game
        in: query
        schema: {type: string, maxLength: 100}
      - name: status
        in: query
        schema:
          enum: [cancelled, finished, paused, registration, running]
      - name: mine
        in: query
        schema: {type: boolean}
      - name: q
        in: query
        schema: {description: 'Words of the name, in any order, case and accents.', type: string, maxLength: 100}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: 'List tournaments, newest first: an organizer''s own and the public ones, or the one that
            a token is for.'
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentList'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}:
    get:
      operationId: get_tournament
      tags: [Tournaments]
      summary: The tournament with its entrants in order of seed, now or at an earlier version.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: at
        in: query
        schema: {type: integer, minimum: 1, maximum: 2147483647}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The tournament with its entrants in order of seed, now or at an earlier version.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentView'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
    patch:
      operationId: configure_tournament
      tags: [Tournaments]
      summary: Change the set-up until the start, and the name, description and date at any time.
      description: While it runs, `options` takes the running stage's `rounds`, and the clocks of matches that have
        not started.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SetupChange'}
      responses:
        '200':
          description: Change the set-up until the start, and the name, description and date at any time.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentResult'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/start:
    post:
      operationId: start_tournament
      tags: [Tournaments]
      summary: Drop the absent, seed the rest and draw up the bracket. A dry run shows all three.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: dry_run
        in: query
        schema: {type: boolean}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      responses:
        '200':
          description: Drop the absent, seed the rest and draw up the bracket. A dry run shows all three.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/StartResult'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/pause:
    post:
      operationId: pause_tournament
      tags: [Tournaments]
      summary: Pause every match and clock.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: false
        content:
          application/json:
            schema:
              properties:
                dispute: {const: null, description: This route does not take it.}
                final: {const: false, description: This route does not take it.}
              $ref: '#/components/schemas/WithReason'
      responses:
        '200':
          description: Pause every match and clock.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentResult'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/resume:
    post:
      operationId: resume_tournament
      tags: [Tournaments]
      summary: End a pause.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: false
        content:
          application/json:
            schema:
              properties:
                dispute: {const: null, description: This route does not take it.}
                final: {const: false, description: This route does not take it.}
              $ref: '#/components/schemas/WithReason'
      responses:
        '200':
          description: End a pause.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentResult'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/cancel:
    post:
      operationId: cancel_tournament
      tags: [Tournaments]
      summary: End the tournament for good, and void its open matches.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: false
        content:
          application/json:
            schema:
              properties:
                dispute: {const: null, description: This route does not take it.}
                final: {const: false, description: This route does not take it.}
              $ref: '#/components/schemas/WithReason'
      responses:
        '200':
          description: End the tournament for good, and void its open matches.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentResult'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/referees:
    post:
      operationId: add_referee
      tags: [Tournaments]
      summary: Appoint a referee, who may be one of the organizer's players, with a token for this tournament.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Named'}
      responses:
        '201':
          description: Appoint a referee, who may be one of the organizer's players, with a token for this tournament.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AddedReferee'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/referees/{referee}:
    delete:
      operationId: remove_referee
      tags: [Tournaments]
      summary: Remove a referee. Their token stops working.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: referee
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      responses:
        '200':
          description: Remove a referee. Their token stops working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Accepted'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/stations:
    post:
      operationId: add_stations
      tags: [Tournaments]
      summary: Name tables. Ready series are called to the free ones in playing order.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewStations'}
      responses:
        '201':
          description: Name tables. Ready series are called to the free ones in playing order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/StationsResult'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/stations/{station}:
    delete:
      operationId: remove_station
      tags: [Tournaments]
      summary: Close a station. Its series goes back into the queue.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: station
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      responses:
        '200':
          description: Close a station. Its series goes back into the queue.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Accepted'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/entrants:
    post:
      operationId: add_entrants
      tags: [Entrants]
      summary: Enter a list of entrants, all or none, each with a token.
      description: 'The list is JSON, or a file: pasted names, CSV or .xlsx. The answer''s `file` says how a file
        was understood,

        and the query''s other fields settle what is unclear in one.

        After the start they join a Swiss from its next round, or an elimination in place of a bye.'
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: name_column
        in: query
        schema: {description: 'A heading, or a number from 1. `2,1` joins two columns.', type: string, maxLength: 300,
          minLength: 1}
      - name: seed_column
        in: query
        schema: {description: 'A heading, a number from 1, or `none`.', type: string, maxLength: 300, minLength: 1}
      - name: rating_column
        in: query
        schema: {description: 'A heading, a number from 1, or `none`.', type: string, maxLength: 300, minLength: 1}
      - name: separator
        in: query
        schema:
          enum: [comma, none, pipe, semicolon, spaces, tab]
      - name: encoding
        in: query
        schema: {description: Such as `windows-1251` or `shift_jis`., type: string, maxLength: 300, minLength: 1}
      - name: sheet
        in: query
        schema: {description: The name of a workbook's sheet., type: string, maxLength: 300, minLength: 1}
      - name: dry_run
        in: query
        schema: {type: boolean}
      - name: link
        in: query
        schema: {type: boolean}
      - name: external_id_column
        in: query
        schema: {description: 'A heading, a number from 1, or `none`.', type: string, maxLength: 300, minLength: 1}
      - name: status_column
        in: query
        schema: {description: It says who is not coming. `none` enters everyone., type: string, maxLength: 300,
          minLength: 1}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewEntrants'}
          application/octet-stream:
            schema: {type: string, format: binary}
        x-content:
          text/csv:
            schema: {type: string}
          text/plain:
            schema: {type: string}
          text/tab-separated-values:
            schema: {type: string}
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema: {type: string}
          application/vnd.ms-excel:
            schema: {type: string}
          application/x-www-form-urlencoded:
            schema: {type: string}
          multipart/form-data:
            schema: {type: string}
          application/csv:
            schema: {type: string}
          application/x-csv:
            schema: {type: string}
          application/zip:
            schema: {type: string}
          text/comma-separated-values:
            schema: {type: string}
          text/markdown:
            schema: {type: string}
          text/tsv:
            schema: {type: string}
          text/x-csv:
            schema: {type: string}
      responses:
        '201':
          description: Enter a list of entrants, all or none, each with a token.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ImportedEntrants'}
        '200':
          description: What would happen. Nothing changed.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ImportedEntrants'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/entrants/{entrant}:
    delete:
      operationId: remove_entrant
      tags: [Entrants]
      summary: Take an entrant off the list before the start.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: entrant
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      responses:
        '200':
          description: Take an entrant off the list before the start.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Accepted'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/entrants/{entrant}/check-in:
    post:
      operationId: check_in_entrant
      tags: [Entrants]
      summary: Check in, as an official or the entrant. After the start, an official's is a late entry.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: entrant
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CheckingIn'}
      responses:
        '200':
          description: Check in, as an official or the entrant. After the start, an official's is a late entry.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EntrantResult'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/entrants/{entrant}/withdraw:
    post:
      operationId: withdraw_entrant
      tags: [Entrants]
      summary: Withdraw, as an official or the entrant, and forfeit every series that is left.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: entrant
        in: path
        required: true
        schema: {type: string}
      - name: dry_run
        in: query
        schema: {type: boolean}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: false
        content:
          application/json:
            schema:
              properties:
                dispute: {const: null, description: This route does not take it.}
                final: {const: false, description: This route does not take it.}
              $ref: '#/components/schemas/WithReason'
      responses:
        '200':
          description: Withdraw, as an official or the entrant, and forfeit every series that is left.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EntrantResult'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/entrants/{entrant}/disqualify:
    post:
      operationId: disqualify_entrant
      tags: [Entrants]
      summary: Disqualify an entrant, who forfeits every series that is left.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: entrant
        in: path
        required: true
        schema: {type: string}
      - name: dry_run
        in: query
        schema: {type: boolean}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: false
        content:
          application/json:
            schema:
              properties:
                dispute: {const: null, description: This route does not take it.}
              $ref: '#/components/schemas/WithReason'
      responses:
        '200':
          description: Disqualify an entrant, who forfeits every series that is left.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EntrantResult'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/entrants/{entrant}/reinstate:
    post:
      operationId: reinstate_entrant
      tags: [Entrants]
      summary: Bring an entrant back. Their forfeits are undone, except those on which later play rests.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: entrant
        in: path
        required: true
        schema: {type: string}
      - name: dry_run
        in: query
        schema: {type: boolean}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WithReason'}
      responses:
        '200':
          description: Bring an entrant back. Their forfeits are undone, except those on which later play rests.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EntrantResult'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/entrants/{entrant}/token:
    post:
      operationId: replace_entrant_token
      tags: [Entrants]
      summary: Replace an entrant's token. The old one stops working.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: entrant
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: false
        content:
          application/json:
            schema:
              properties:
                dispute: {const: null, description: This route does not take it.}
                final: {const: false, description: This route does not take it.}
              $ref: '#/components/schemas/WithReason'
      responses:
        '200':
          description: Replace an entrant's token. The old one stops working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ReplacedEntrantToken'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/tokens:
    get:
      operationId: get_tournament_tokens
      tags: [Entrants]
      summary: Read the tokens of all entrants and referees again.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: Read the tokens of all entrants and referees again.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentTokens'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/seeding:
    post:
      operationId: seed_entrants
      tags: [Entrants]
      summary: 'Seed the field before the start: by hand, by rating, by a season''s table, or by a draw whose secret
        is logged.'
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Seeding'}
      responses:
        '200':
          description: 'Seed the field before the start: by hand, by rating, by a season''s table, or by a draw
            whose secret is logged.'
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentResult'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/swap:
    post:
      operationId: swap_entrants
      tags: [Entrants]
      summary: Exchange the places of two entrants who have not played in them.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: dry_run
        in: query
        schema: {type: boolean}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Swapping'}
      responses:
        '200':
          description: Exchange the places of two entrants who have not played in them.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Effects'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/players:
    post:
      operationId: create_player
      tags: [Players]
      summary: Make a player, whose one token plays in all of the organizer's events that they are entered in.
      security:
      - bearer: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewPlayer'}
      responses:
        '201':
          description: Make a player, whose one token plays in all of the organizer's events that they are entered
            in.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayerWithToken'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
    get:
      operationId: list_players
      tags: [Players]
      summary: The organizer's players by name, without those who were merged or erased.
      security:
      - bearer: []
      parameters:
      - name: after
        in: query
        schema: {type: string, maxLength: 100}
      - name: limit
        in: query
        schema: {description: 'A page holds 1000 at most, whatever is asked for.', type: integer, minimum: 1}
      - name: q
        in: query
        schema: {description: 'Words of the name or external id, in any order, case and accents.', type: string,
          maxLength: 100}
      - name: confirmed
        in: query
        schema: {type: boolean}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The organizer's players by name, without those who were merged or erased.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayerList'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/players/suggested-merges:
    get:
      operationId: suggest_merges
      tags: [Players]
      summary: Pairs of players whose names are alike, and who have no event in common.
      security:
      - bearer: []
      parameters:
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: Pairs of players whose names are alike, and who have no event in common.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SuggestedMerges'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/players/{id}:
    get:
      operationId: get_player
      tags: [Players]
      summary: A player, with those of their events that the caller may see.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: season
        in: query
        schema: {description: Also show the events of this season., type: string, maxLength: 100}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: A player, with those of their events that the caller may see.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayerView'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/players/{id}/results:
    get:
      operationId: get_player_results
      tags: [Players]
      summary: A player's series and heats in the events that the caller may see, newest first, or those against
        another.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: after
        in: query
        schema: {type: string, maxLength: 100}
      - name: limit
        in: query
        schema: {description: 'A page holds 1000 at most, whatever is asked for.', type: integer, minimum: 1}
      - name: against
        in: query
        schema: {description: Another player., type: string, maxLength: 100}
      - name: season
        in: query
        schema: {description: Also show the events of this season., type: string, maxLength: 100}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: A player's series and heats in the events that the caller may see, newest first, or those
            against another.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayerResults'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/players/{id}/receipt:
    get:
      operationId: get_player_receipt
      tags: [Players]
      summary: A receipt for the newest entry of a player's log.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: A receipt for the newest entry of a player's log.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Receipt'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/players/{id}/token:
    get:
      operationId: get_player_token
      tags: [Players]
      summary: Read a player's token again.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: Read a player's token again.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayerToken'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
    post:
      operationId: replace_player_token
      tags: [Players]
      summary: Replace a player's token, and those of all their entrants.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      responses:
        '200':
          description: Replace a player's token, and those of all their entrants.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayerWithToken'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/players/{id}/confirm:
    post:
      operationId: confirm_player
      tags: [Players]
      summary: Vouch that a player who signed up is who their name says. Linking by name then finds them.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      responses:
        '200':
          description: Vouch that a player who signed up is who their name says. Linking by name then finds them.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChangedPlayer'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/players/{id}/name:
    post:
      operationId: rename_player
      tags: [Players]
      summary: Correct a player's name, in their events too, or with null erase it everywhere.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewName'}
      responses:
        '200':
          description: Correct a player's name, in their events too, or with null erase it everywhere.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChangedPlayer'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/players/{id}/merge:
    post:
      operationId: merge_player
      tags: [Players]
      summary: Say that this player and another are one person. This one's tokens end, and their events go to the
        other.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Merging'}
      responses:
        '200':
          description: Say that this player and another are one person. This one's tokens end, and their events
            go to the other.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChangedPlayer'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/sign-ups:
    post:
      operationId: sign_up
      tags: [Sign-up and links]
      summary: 'Join a tournament: as a newcomer with a name and no token, or with a player''s token.'
      description: 'Without a token, an Idempotency-Key must be a secret of 32 characters or more: its repeat returns
        the token.'
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewSignUp'}
      responses:
        '201':
          description: 'Join a tournament: as a newcomer with a name and no token, or with a player''s token.'
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SignedUpPlayer'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
    get:
      operationId: list_sign_ups
      tags: [Sign-up and links]
      summary: 'For officials: who has signed up, in order of arrival.'
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: 'For officials: who has signed up, in order of arrival.'
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SignUpList'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/sign-ups/approve:
    post:
      operationId: approve_sign_ups
      tags: [Sign-up and links]
      summary: Enter those for whom there is room, and put the rest on the waiting list.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Approval'}
      responses:
        '200':
          description: Enter those for whom there is room, and put the rest on the waiting list.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ApprovedSignUps'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/sign-ups/clear:
    post:
      operationId: clear_sign_ups
      tags: [Sign-up and links]
      summary: Remove junk sign-ups in one step, with their names and the players that they made.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: dry_run
        in: query
        schema: {type: boolean}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Junk'}
      responses:
        '200':
          description: Remove junk sign-ups in one step, with their names and the players that they made.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ClearedSignUps'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/sign-ups/{entrant}:
    delete:
      operationId: end_sign_up
      tags: [Sign-up and links]
      summary: Leave before the start, or as the organizer decline a sign-up. The waiting list moves up.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: entrant
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      responses:
        '200':
          description: Leave before the start, or as the organizer decline a sign-up. The waiting list moves up.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Accepted'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/me:
    get:
      operationId: get_own_entrant
      tags: [Sign-up and links]
      summary: 'For a player''s or an entrant''s token: their entrant here, with the next series, match and station.'
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: 'For a player''s or an entrant''s token: their entrant here, with the next series, match
            and station.'
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Me'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/entrants/{entrant}/player:
    post:
      operationId: link_entrant
      tags: [Sign-up and links]
      summary: Say which player an entrant is, in a finished tournament too. Null unlinks.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: entrant
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PlayerChoice'}
      responses:
        '200':
          description: Say which player an entrant is, in a finished tournament too. Null unlinks.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LinkedEntrant'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/link:
    post:
      operationId: link_entrants
      tags: [Sign-up and links]
      summary: 'Give every entrant who has none a player: by external id, then by confirmed name, or else a new
        one.'
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: dry_run
        in: query
        schema: {type: boolean}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      responses:
        '200':
          description: 'Give every entrant who has none a player: by external id, then by confirmed name, or else
            a new one.'
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LinkedEntrants'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/recusals:
    get:
      operationId: list_recusals
      tags: [Sign-up and links]
      summary: 'For an official who also plays: which of these series or heats they must leave to another.'
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: contests
        in: query
        schema: {description: 'Ids of series or heats, with commas between.', type: string, maxLength: 2000}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: 'For an official who also plays: which of these series or heats they must leave to another.'
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Recusals'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/bracket:
    get:
      operationId: get_bracket
      tags: [Brackets]
      summary: Every series and heat in playing order, now or at an earlier version.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: at
        in: query
        schema: {type: integer, minimum: 1, maximum: 2147483647}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: Every series and heat in playing order, now or at an earlier version.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BracketView'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/standings:
    get:
      operationId: get_standings
      tags: [Brackets]
      summary: Every entrant's rank, points and tiebreaks, in the whole event or in one stage, now or at an earlier
        version.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: at
        in: query
        schema: {type: integer, minimum: 1, maximum: 2147483647}
      - name: stage
        in: query
        schema: {description: 'One stage''s table, not the whole event''s.', type: integer, minimum: 1, maximum: 1000}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: Every entrant's rank, points and tiebreaks, in the whole event or in one stage, now or at
            an earlier version.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/StandingsView'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/series/{series}:
    get:
      operationId: get_series
      tags: [Brackets]
      summary: One series.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: series
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: One series.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SeriesView'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/series/{series}/result:
    post:
      operationId: enter_result
      tags: [Brackets]
      summary: Enter a series' result by hand, or correct it with a reason.
      description: If series that depend on it have started, `cascade` must accept their loss. A dry run lists them.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: series
        in: path
        required: true
        schema: {type: string}
      - name: dry_run
        in: query
        schema: {type: boolean}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/HandResult'}
      responses:
        '200':
          description: Enter a series' result by hand, or correct it with a reason.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SeriesChange'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/series/{series}/reopen:
    post:
      operationId: reopen_series
      tags: [Brackets]
      summary: Take a series' result back, so that it is still to be played.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: series
        in: path
        required: true
        schema: {type: string}
      - name: dry_run
        in: query
        schema: {type: boolean}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Reopening'}
      responses:
        '200':
          description: Take a series' result back, so that it is still to be played.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SeriesChange'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/rounds:
    post:
      operationId: pair_round
      tags: [Brackets]
      summary: Pair the next round of a Swiss, or seat the next round of heats.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: dry_run
        in: query
        schema: {type: boolean}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RoundRequest'}
      responses:
        '200':
          description: Pair the next round of a Swiss, or seat the next round of heats.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RoundResult'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/rounds/{round}:
    delete:
      operationId: unpair_round
      tags: [Brackets]
      summary: Unpair the newest round of a Swiss or of heats, if nobody has started it. It then waits to be paired
        again.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: round
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      responses:
        '200':
          description: Unpair the newest round of a Swiss or of heats, if nobody has started it. It then waits to
            be paired again.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Effects'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/receipt:
    get:
      operationId: get_tournament_receipt
      tags: [Brackets]
      summary: A signed receipt for the newest entry.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: A signed receipt for the newest entry.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Receipt'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/log:
    get:
      operationId: get_tournament_log
      tags: [Brackets]
      summary: The entries, each with its sentences.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: after
        in: query
        schema: {type: integer, minimum: 0, maximum: 2147483647}
      - name: limit
        in: query
        schema: {description: 'A page holds 1000 at most, whatever is asked for.', type: integer, minimum: 1}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The entries, each with its sentences.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentLog'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/live:
    get:
      operationId: follow_tournament
      tags: [Brackets]
      summary: 'Server-sent events: each entry of the log, from the first or after `Last-Event-ID`.'
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: after
        in: query
        schema: {type: integer, minimum: 0, maximum: 2147483647}
      - name: heartbeat
        in: query
        schema: {description: Seconds of silence before a comment is sent., type: number, minimum: 1, maximum: 15}
      - {$ref: '#/components/parameters/Last-Event-ID'}
      responses:
        '200':
          description: 'Server-sent events: each entry of the log, from the first or after `Last-Event-ID`.'
          content:
            text/event-stream:
              schema: {type: string}
              x-data: {$ref: '#/components/schemas/TournamentEntry'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/heats/{heat}:
    get:
      operationId: get_heat
      tags: [Heats]
      summary: One heat.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: heat
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: One heat.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/HeatView'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/heats/{heat}/result:
    post:
      operationId: enter_ranks
      tags: [Heats]
      summary: Enter a heat's ranks by hand, or correct them with a reason.
      description: If play that depends on it has started, `cascade` must accept its loss. A dry run lists it.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: heat
        in: path
        required: true
        schema: {type: string}
      - name: dry_run
        in: query
        schema: {type: boolean}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/HeatRanks'}
      responses:
        '200':
          description: Enter a heat's ranks by hand, or correct them with a reason.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/HeatChange'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/heats/{heat}/reopen:
    post:
      operationId: reopen_heat
      tags: [Heats]
      summary: Take a heat's ranks back, so that it is still to be played.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: heat
        in: path
        required: true
        schema: {type: string}
      - name: dry_run
        in: query
        schema: {type: boolean}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Reopening'}
      responses:
        '200':
          description: Take a heat's ranks back, so that it is still to be played.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/HeatChange'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/series/{series}/schedule:
    post:
      operationId: schedule_series
      tags: [Changes on the day]
      summary: Move the window in which a series is to be played, or give it one.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: series
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewWindow'}
      responses:
        '200':
          description: Move the window in which a series is to be played, or give it one.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ScheduledSeries'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/heats/{heat}/schedule:
    post:
      operationId: schedule_heat
      tags: [Changes on the day]
      summary: Move the window in which a heat is to be played, or give it one.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: heat
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewWindow'}
      responses:
        '200':
          description: Move the window in which a heat is to be played, or give it one.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ScheduledHeat'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/entrants/{entrant}/byes:
    post:
      operationId: book_bye
      tags: [Changes on the day]
      summary: Book a full, half or zero point bye for a round that is not paired yet.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: entrant
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewBye'}
      responses:
        '200':
          description: Book a full, half or zero point bye for a round that is not paired yet.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BookedByes'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/entrants/{entrant}/byes/{round}:
    delete:
      operationId: cancel_bye
      tags: [Changes on the day]
      summary: Cancel a booked bye before its round is paired.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: entrant
        in: path
        required: true
        schema: {type: string}
      - name: round
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      responses:
        '200':
          description: Cancel a booked bye before its round is paired.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BookedByes'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/qualifiers:
    post:
      operationId: name_qualifiers
      tags: [Changes on the day]
      summary: Name who goes on from a finished stage, in place of its table's choice.
      description: If that undoes play that has started, `cascade` must accept its loss. A dry run lists it.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: dry_run
        in: query
        schema: {type: boolean}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Qualifiers'}
      responses:
        '200':
          description: Name who goes on from a finished stage, in place of its table's choice.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Effects'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/copy:
    post:
      operationId: copy_tournament
      tags: [Changes on the day]
      summary: Create a tournament with this one's set-up, its stations and, if asked, its entrants.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewCopy'}
      responses:
        '201':
          description: Create a tournament with this one's set-up, its stations and, if asked, its entrants.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentResult'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/seasons:
    post:
      operationId: create_season
      tags: [Seasons]
      summary: 'Create a season: a list of tournaments, and what each place in one is worth.'
      security:
      - bearer: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewSeason'}
      responses:
        '201':
          description: 'Create a season: a list of tournaments, and what each place in one is worth.'
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SeasonResult'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
    get:
      operationId: list_seasons
      tags: [Seasons]
      summary: 'List seasons, newest first: an organizer''s own, and the public ones that the caller may see.'
      security:
      - bearer: []
      - {}
      parameters:
      - name: after
        in: query
        schema: {type: string, maxLength: 100}
      - name: limit
        in: query
        schema: {description: 'A page holds 1000 at most, whatever is asked for.', type: integer, minimum: 1}
      - name: mine
        in: query
        schema: {type: boolean}
      - name: tournament
        in: query
        schema: {description: Only seasons that hold it., type: string, maxLength: 100}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: 'List seasons, newest first: an organizer''s own, and the public ones that the caller may
            see.'
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SeasonList'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/seasons/{id}:
    get:
      operationId: get_season
      tags: [Seasons]
      summary: The season, with its events in the order in which they count.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The season, with its events in the order in which they count.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SeasonView'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
    patch:
      operationId: change_season
      tags: [Seasons]
      summary: Change the name, the scoring or the visibility. New scoring applies to past events too.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SeasonChange'}
      responses:
        '200':
          description: Change the name, the scoring or the visibility. New scoring applies to past events too.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SeasonResult'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/seasons/{id}/tournaments:
    post:
      operationId: add_to_season
      tags: [Seasons]
      summary: Add one of your tournaments, at any stage of its life. Whoever sees the season then sees it.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ChosenTournament'}
      responses:
        '200':
          description: Add one of your tournaments, at any stage of its life. Whoever sees the season then sees
            it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SeasonResult'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/seasons/{id}/tournaments/{tournament}:
    delete:
      operationId: remove_from_season
      tags: [Seasons]
      summary: Take a tournament out of the table and the ratings. The audit lists that.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: tournament
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      responses:
        '200':
          description: Take a tournament out of the table and the ratings. The audit lists that.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SeasonResult'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/seasons/{id}/standings:
    get:
      operationId: get_season_standings
      tags: [Seasons]
      summary: 'The table: points from finished events, and ratings from every result that was played.'
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: 'The table: points from finished events, and ratings from every result that was played.'
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SeasonStandings'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/seasons/{id}/standings.csv:
    get:
      operationId: get_season_standings_csv
      tags: [Seasons]
      summary: The table for a spreadsheet.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: separator
        in: query
        schema:
          enum: [comma, semicolon]
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The table for a spreadsheet.
          content:
            text/csv:
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/seasons/{id}/ratings:
    get:
      operationId: get_season_ratings
      tags: [Seasons]
      summary: Some players' events, each with its place, its points and the rating after it.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: players
        in: query
        schema: {description: 'Up to 20 ids, with commas. By default the leaders.', type: string, maxLength: 2000}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: Some players' events, each with its place, its points and the rating after it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SeasonRatings'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/seasons/{id}/log:
    get:
      operationId: get_season_log
      tags: [Seasons]
      summary: The season's own entries, each with a sentence.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: after
        in: query
        schema: {type: integer, minimum: 0, maximum: 2147483647}
      - name: limit
        in: query
        schema: {description: 'A page holds 1000 at most, whatever is asked for.', type: integer, minimum: 1}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The season's own entries, each with a sentence.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SeasonLog'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/seasons/{id}/receipt:
    get:
      operationId: get_season_receipt
      tags: [Seasons]
      summary: A signed receipt for the season's newest entry.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: A signed receipt for the season's newest entry.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Receipt'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/seasons/{id}/audit:
    get:
      operationId: audit_season
      tags: [Seasons]
      summary: Whether the season and its events verify, with late links, merges and removed events.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: Whether the season and its events verify, with late links, merges and removed events.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SeasonAudit'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/seasons/{id}/export:
    get:
      operationId: export_season
      tags: [Seasons]
      summary: 'One file for `cairn verify`: the season, its tournaments, the merges that matter and the table.'
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: 'One file for `cairn verify`: the season, its tournaments, the merges that matter and the
            table.'
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Export'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/bracket.svg:
    get:
      operationId: get_bracket_svg
      tags: [Files]
      summary: 'Every stage as a drawing: its tree, or its tables and rounds.'
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: at
        in: query
        schema: {type: integer, minimum: 1, maximum: 2147483647}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: 'Every stage as a drawing: its tree, or its tables and rounds.'
          content:
            image/svg+xml:
              schema: {type: string}
            application/octet-stream:
              schema: {type: string, format: binary}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/standings.csv:
    get:
      operationId: get_standings_csv
      tags: [Files]
      summary: The standings for a spreadsheet.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: at
        in: query
        schema: {type: integer, minimum: 1, maximum: 2147483647}
      - name: separator
        in: query
        schema:
          enum: [comma, semicolon]
      - name: stage
        in: query
        schema: {description: 'One stage''s table, and not the whole event''s.', type: integer, minimum: 1}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The standings for a spreadsheet.
          content:
            text/csv:
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/results.csv:
    get:
      operationId: get_results_csv
      tags: [Files]
      summary: Every series and heat with its result, for a spreadsheet.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: at
        in: query
        schema: {type: integer, minimum: 1, maximum: 2147483647}
      - name: separator
        in: query
        schema:
          enum: [comma, semicolon]
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: Every series and heat with its result, for a spreadsheet.
          content:
            text/csv:
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/imports/challonge:
    post:
      operationId: import_challonge
      tags: [Imports]
      summary: Import a tournament from Challonge with its results and its date, whole or not at all.
      description: The body is the tournament as version 1 of Challonge's API gives it, with its participants and
        matches.
      security:
      - bearer: []
      parameters:
      - name: dry_run
        in: query
        schema: {type: boolean}
      - name: link
        in: query
        schema: {description: 'Finds confirmed players by name, and makes the rest.', type: boolean}
      - name: visibility
        in: query
        schema:
          enum: [private, public, unlisted]
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, additionalProperties: true}
          application/octet-stream:
            schema: {type: string, format: binary}
        x-content:
          text/plain:
            schema: {type: string}
      responses:
        '201':
          description: Import a tournament from Challonge with its results and its date, whole or not at all.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ImportedTournament'}
        '200':
          description: What would happen. Nothing changed.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ImportedTournament'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/matches/{id}/disputes:
    post:
      operationId: raise_dispute
      tags: [Disputes and proof]
      summary: Dispute an entry, or appeal against a ruling. This pauses the match.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewDispute'}
      responses:
        '201':
          description: Dispute an entry, or appeal against a ruling. This pauses the match.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RaisedDispute'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
    get:
      operationId: list_match_disputes
      tags: [Disputes and proof]
      summary: A match's disputes, oldest first.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: after
        in: query
        schema: {type: string, maxLength: 100}
      - name: limit
        in: query
        schema: {description: 'A page holds 1000 at most, whatever is asked for.', type: integer, minimum: 1}
      - name: status
        in: query
        schema:
          enum: [closed, open]
      - name: hands
        in: query
        schema: {description: 'With false, an official is shown no hidden cards, and so no look is recorded.', type: boolean}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: A match's disputes, oldest first.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DisputeList'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/matches/{id}/rulings:
    post:
      operationId: make_ruling
      tags: [Disputes and proof]
      summary: Make a ruling, as an official.
      description: 'One that would void series that have started needs `cascade`: `true`, or the list that a dry
        run gave.'
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: dry_run
        in: query
        schema: {type: boolean}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              anyOf:
              - {$ref: '#/components/schemas/Dismiss'}
              - {$ref: '#/components/schemas/Foul'}
              - {$ref: '#/components/schemas/Forfeit'}
              - {$ref: '#/components/schemas/Rewind'}
              - {$ref: '#/components/schemas/Pause'}
              - {$ref: '#/components/schemas/Resume'}
              - {$ref: '#/components/schemas/SetResult'}
              - {$ref: '#/components/schemas/Void'}
              - {$ref: '#/components/schemas/Overturn'}
              - {$ref: '#/components/schemas/RestartDice'}
              discriminator:
                propertyName: type
                mapping: {dismiss: '#/components/schemas/Dismiss', foul: '#/components/schemas/Foul', forfeit: '#/components/schemas/Forfeit',
                  rewind: '#/components/schemas/Rewind', pause: '#/components/schemas/Pause', resume: '#/components/schemas/Resume',
                  set_result: '#/components/schemas/SetResult', void: '#/components/schemas/Void', overturn: '#/components/schemas/Overturn',
                  restart_dice: '#/components/schemas/RestartDice'}
      responses:
        '200':
          description: Make a ruling, as an official.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MadeRuling'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/alerts:
    get:
      operationId: list_alerts
      tags: [Disputes and proof]
      summary: An official's matches whose secrets a restore may have exposed, or whose damage holds up a bracket.
      security:
      - bearer: []
      parameters:
      - name: after
        in: query
        schema: {type: string, maxLength: 100}
      - name: limit
        in: query
        schema: {description: 'A page holds 1000 at most, whatever is asked for.', type: integer, minimum: 1}
      - name: tournament
        in: query
        schema: {type: string, maxLength: 100}
      - name: match
        in: query
        schema: {type: string, maxLength: 100}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: An official's matches whose secrets a restore may have exposed, or whose damage holds up
            a bracket.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AlertList'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/matches/{id}/audit:
    get:
      operationId: audit_match
      tags: [Disputes and proof]
      summary: Each dispute and ruling of a match, and whether its log verifies.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: hands
        in: query
        schema: {description: 'With false, an official is shown no hidden cards, and so no look is recorded.', type: boolean}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: Each dispute and ruling of a match, and whether its log verifies.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MatchAudit'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/matches/{id}/export:
    get:
      operationId: export_match
      tags: [Disputes and proof]
      summary: A match that has ended, for `cairn verify`.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: A match that has ended, for `cairn verify`.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Export'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/matches/{id}/seats/{seat}/name:
    post:
      operationId: rename_seat
      tags: [Disputes and proof]
      summary: Correct a seat's name, or erase it.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: seat
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewName'}
      responses:
        '200':
          description: Correct a seat's name, or erase it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MatchResult'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/matches/{id}/erase:
    post:
      operationId: erase_statement
      tags: [Disputes and proof]
      summary: Erase the claim or reason of one of a match's entries.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Erasure'}
      responses:
        '200':
          description: Erase the claim or reason of one of a match's entries.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MatchResult'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/disputes:
    get:
      operationId: list_tournament_disputes
      tags: [Disputes and proof]
      summary: The disputes in all of a tournament's matches, and those about its own acts, oldest first.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: after
        in: query
        schema: {type: string, maxLength: 100}
      - name: limit
        in: query
        schema: {description: 'A page holds 1000 at most, whatever is asked for.', type: integer, minimum: 1}
      - name: status
        in: query
        schema:
          enum: [closed, open]
      - name: hands
        in: query
        schema: {description: 'With false, an official is shown no hidden cards, and so no look is recorded.', type: boolean}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The disputes in all of a tournament's matches, and those about its own acts, oldest first.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DisputeList'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
    post:
      operationId: raise_tournament_dispute
      tags: [Disputes and proof]
      summary: Dispute a result by hand or by reports, a disqualification, qualifiers, a missed window or a ruling.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewTournamentDispute'}
      responses:
        '201':
          description: Dispute a result by hand or by reports, a disqualification, qualifiers, a missed window or
            a ruling.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RaisedTournamentDispute'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/entrants/{entrant}/disputes:
    get:
      operationId: list_entrant_disputes
      tags: [Disputes and proof]
      summary: The disputes about the tournament's own acts that concern an entrant, and the rulings on them.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: entrant
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The disputes about the tournament's own acts that concern an entrant, and the rulings on
            them.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EntrantCases'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/audit:
    get:
      operationId: audit_tournament
      tags: [Disputes and proof]
      summary: Each dispute, ruling and correction of a tournament, and whether it and its matches verify.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: hands
        in: query
        schema: {description: 'With false, an official is shown no hidden cards, and so no look is recorded.', type: boolean}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: Each dispute, ruling and correction of a tournament, and whether it and its matches verify.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentAudit'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/export:
    get:
      operationId: export_tournament
      tags: [Disputes and proof]
      summary: A tournament with each of its matches that has ended, for `cairn verify`.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: A tournament with each of its matches that has ended, for `cairn verify`.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Export'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/entrants/{entrant}/name:
    post:
      operationId: rename_entrant
      tags: [Disputes and proof]
      summary: Correct an entrant's name, or erase it with their external id.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: entrant
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewName'}
      responses:
        '200':
          description: Correct an entrant's name, or erase it with their external id.
          content:
            application/json:
              schema:
                properties:
                  warnings:
                    type: array
                    items: {type: string}
                $ref: '#/components/schemas/Accepted'
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/referees/{referee}/name:
    post:
      operationId: rename_referee
      tags: [Disputes and proof]
      summary: Correct a referee's name, or erase it.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: referee
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewName'}
      responses:
        '200':
          description: Correct a referee's name, or erase it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Accepted'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/erase:
    post:
      operationId: erase_reason
      tags: [Disputes and proof]
      summary: Erase the reason of one of a tournament's entries.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Erasure'}
      responses:
        '200':
          description: Erase the reason of one of a tournament's entries.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Accepted'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/series/{series}/reports:
    post:
      operationId: report_result
      tags: [Disputes and proof]
      summary: Report the result of one's own series, where the tournament has `self_report`.
      description: Two reports that agree are the result, and two that differ open a dispute.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: series
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewReport'}
      responses:
        '200':
          description: Report the result of one's own series, where the tournament has `self_report`.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ReportedSeries'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/rulings:
    post:
      operationId: make_tournament_ruling
      tags: [Disputes and proof]
      summary: Dismiss a dispute, or make a disqualified entrant's hold. To uphold one, name it in the act that
        mends it.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: dry_run
        in: query
        schema: {type: boolean}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TournamentRuling'}
      responses:
        '200':
          description: Dismiss a dispute, or make a disqualified entrant's hold. To uphold one, name it in the act
            that mends it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Effects'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/disputes:
    get:
      operationId: list_open_disputes
      tags: [Disputes and proof]
      summary: Every open dispute of an official's matches and tournaments, oldest first.
      security:
      - bearer: []
      parameters:
      - name: after
        in: query
        schema: {type: string, maxLength: 100}
      - name: limit
        in: query
        schema: {description: 'A page holds 1000 at most, whatever is asked for.', type: integer, minimum: 1}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: Every open dispute of an official's matches and tournaments, oldest first.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DisputeQueue'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/matches/{id}/seats/{seat}/mentions:
    get:
      operationId: list_seat_mentions
      tags: [Erasing a name]
      summary: The texts of a match that hold a seat's name.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: seat
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The texts of a match that hold a seat's name.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Mentions'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/entrants/{entrant}/mentions:
    get:
      operationId: list_entrant_mentions
      tags: [Erasing a name]
      summary: The texts of a tournament and its matches that hold an entrant's name.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: entrant
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The texts of a tournament and its matches that hold an entrant's name.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Mentions'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/tournaments/{id}/referees/{referee}/mentions:
    get:
      operationId: list_referee_mentions
      tags: [Erasing a name]
      summary: The texts of a tournament and its matches that hold a referee's name.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: referee
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The texts of a tournament and its matches that hold a referee's name.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Mentions'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/players/{id}/mentions:
    get:
      operationId: list_player_mentions
      tags: [Erasing a name]
      summary: The texts of a player's tournaments and their matches that hold any name that the player has had.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The texts of a player's tournaments and their matches that hold any name that the player
            has had.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Mentions'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/rulings:
    get:
      operationId: list_rulings
      tags: [Casebook]
      summary: The rulings of matches and tournaments, newest first.
      description: It lists what is public, the caller's own, or in a season or tournament that they name and may
        see.
      security:
      - bearer: []
      - {}
      parameters:
      - name: after
        in: query
        schema: {type: string, maxLength: 100}
      - name: limit
        in: query
        schema: {description: 'A page holds 1000 at most, whatever is asked for.', type: integer, minimum: 1}
      - name: season
        in: query
        schema: {type: string, maxLength: 100}
      - name: tournament
        in: query
        schema: {type: string, maxLength: 100}
      - name: game
        in: query
        schema: {type: string, maxLength: 100}
      - name: rule
        in: query
        schema: {type: string, maxLength: 100}
      - name: official
        in: query
        schema: {description: 'A player''s, referee''s, key''s or organizer''s id.', type: string, maxLength: 100}
      - name: player
        in: query
        schema: {description: A player's or an entrant's id., type: string, maxLength: 100}
      - name: type
        in: query
        schema: {type: string, maxLength: 100}
      - name: mine
        in: query
        schema: {description: Leave out other people's public events., type: boolean}
      - name: clock
        in: query
        schema: {description: 'With false, only rulings that an official made.', type: boolean}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The rulings of matches and tournaments, newest first.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RulingList'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/officials/{id}:
    get:
      operationId: get_official
      tags: [Casebook]
      summary: Counts of an official's rulings in the events that the caller may see.
      description: It takes the id of a player, a referee or a key.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: season
        in: query
        schema: {description: Count only this season's events., type: string, maxLength: 100}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: Counts of an official's rulings in the events that the caller may see.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OfficialRecord'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/keys:
    post:
      operationId: make_key
      tags: [Keys]
      summary: Make a key for a co-host, or one that only reads. Its token is not stored, and no list shows it.
      security:
      - bearer: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewKey'}
      responses:
        '201':
          description: Make a key for a co-host, or one that only reads. Its token is not stored, and no list shows
            it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MadeKey'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
    get:
      operationId: list_keys
      tags: [Keys]
      summary: The organizer's keys, oldest first.
      security:
      - bearer: []
      parameters:
      - name: after
        in: query
        schema: {type: string, maxLength: 100}
      - name: limit
        in: query
        schema: {description: 'A page holds 1000 at most, whatever is asked for.', type: integer, minimum: 1}
      - name: revoked
        in: query
        schema: {type: boolean}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The organizer's keys, oldest first.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/KeyList'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/keys/{id}:
    delete:
      operationId: revoke_key
      tags: [Keys]
      summary: Revoke one key. Every process refuses it, and ends its live feeds, within five seconds.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      responses:
        '200':
          description: Revoke one key. Every process refuses it, and ends its live feeds, within five seconds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RevokedKey'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/keys/{id}/replace-tokens:
    post:
      operationId: replace_tokens_of_key
      tags: [Keys]
      summary: Replace every token that a revoked key could print. Send it again with `after` until `next` is null.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: after
        in: query
        schema: {description: The `next` of the answer before., type: string, maxLength: 100}
      - name: limit
        in: query
        schema: {type: integer, minimum: 1, maximum: 1000}
      - name: dry_run
        in: query
        schema: {type: boolean}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      responses:
        '200':
          description: Replace every token that a revoked key could print. Send it again with `after` until `next`
            is null.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reissued'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/events:
    get:
      operationId: list_events
      tags: [The feed]
      summary: What has happened in the organizer's tournaments and matches, oldest first. `after` is an event's
        id.
      security:
      - bearer: []
      parameters:
      - name: after
        in: query
        schema: {type: string, maxLength: 100}
      - name: limit
        in: query
        schema: {description: 'A page holds 1000 at most, whatever is asked for.', type: integer, minimum: 1}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: What has happened in the organizer's tournaments and matches, oldest first. `after` is an
            event's id.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FeedPage'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/events/live:
    get:
      operationId: follow_events
      tags: [The feed]
      summary: 'Server-sent events: each event of the feed, from the first or after `Last-Event-ID`.'
      security:
      - bearer: []
      parameters:
      - name: after
        in: query
        schema:
          description: An event's id, or `now` for new events only. Last-Event-ID wins.
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
      - name: heartbeat
        in: query
        schema: {description: Seconds of silence before a comment is sent., type: number, minimum: 1, maximum: 15}
      - {$ref: '#/components/parameters/Last-Event-ID'}
      responses:
        '200':
          description: 'Server-sent events: each event of the feed, from the first or after `Last-Event-ID`.'
          content:
            text/event-stream:
              schema: {type: string}
              x-data: {$ref: '#/components/schemas/FeedEvent'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/webhooks:
    post:
      operationId: make_webhook
      tags: [Webhooks]
      summary: Have the feed's events from now on sent to an address, signed or as Discord messages.
      security:
      - bearer: []
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewWebhook'}
      responses:
        '201':
          description: Have the feed's events from now on sent to an address, signed or as Discord messages.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MadeWebhook'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
    get:
      operationId: list_webhooks
      tags: [Webhooks]
      summary: The organizer's webhooks, oldest first.
      security:
      - bearer: []
      parameters:
      - name: after
        in: query
        schema: {type: string, maxLength: 100}
      - name: limit
        in: query
        schema: {description: 'A page holds 1000 at most, whatever is asked for.', type: integer, minimum: 1}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The organizer's webhooks, oldest first.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WebhookList'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/webhooks/{id}:
    get:
      operationId: get_webhook
      tags: [Webhooks]
      summary: One webhook, and whether it is failing or was turned off.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: One webhook, and whether it is failing or was turned off.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WebhookView'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
    delete:
      operationId: delete_webhook
      tags: [Webhooks]
      summary: Delete a webhook, with its log and whatever it has yet to receive.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      responses:
        '200':
          description: Delete a webhook, with its log and whatever it has yet to receive.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeletedWebhook'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/webhooks/{id}/deliveries:
    get:
      operationId: list_deliveries
      tags: [Webhooks]
      summary: Its latest attempts, newest first.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - name: after
        in: query
        schema: {type: string, maxLength: 100}
      - name: limit
        in: query
        schema: {description: 'A page holds 1000 at most, whatever is asked for.', type: integer, minimum: 1}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: Its latest attempts, newest first.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeliveryList'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/webhooks/{id}/test:
    post:
      operationId: send_webhook_test
      tags: [Webhooks]
      summary: Send a `webhook.test` event, and wait to say how it went.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      responses:
        '200':
          description: Send a `webhook.test` event, and wait to say how it went.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeliveryView'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/webhooks/{id}/enable:
    post:
      operationId: enable_webhook
      tags: [Webhooks]
      summary: Turn on again a webhook that was turned off.
      security:
      - bearer: []
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      - {$ref: '#/components/parameters/If-Match'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnableWebhook'}
      responses:
        '200':
          description: Turn on again a webhook that was turned off.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WebhookView'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/me:
    get:
      operationId: get_me
      tags: [Service]
      summary: Who this token is. For an entrant, also their next series, match and station.
      security:
      - bearer: []
      parameters:
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: Who this token is. For an entrant, also their next series, match and station.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Me'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/signing-key:
    get:
      operationId: get_signing_key
      tags: [Service]
      summary: The Ed25519 key that receipts and exports are signed with, in hex.
      security:
      - bearer: []
      - {}
      parameters:
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The Ed25519 key that receipts and exports are signed with, in hex.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SigningKey'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /healthz:
    get:
      operationId: get_health
      tags: [Service]
      summary: Whether the process lives.
      security:
      - bearer: []
      - {}
      parameters:
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: Whether the process lives.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /readyz:
    get:
      operationId: get_readiness
      tags: [Service]
      summary: Whether the process can take commands.
      security:
      - bearer: []
      - {}
      parameters:
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: Whether the process can take commands.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
  /metrics:
    get:
      operationId: get_metrics
      tags: [Service]
      summary: This process's Prometheus metrics, and the lag of all jobs.
      security:
      - bearer: []
      - {}
      parameters:
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: This process's Prometheus metrics, and the lag of all jobs.
          content:
            text/plain:
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
        '503': {$ref: '#/components/responses/Problem503'}
components:
  schemas:
    Accepted:
      title: Accepted
      type: object
      properties:
        version: {type: integer}
        receipt: {$ref: '#/components/schemas/Receipt'}
      required: [version]
    ActView:
      title: ActView
      type: object
      properties:
        tournament: {type: string}
        version: {type: integer}
        type:
          enum: [dismiss, disqualify, enter_ranks, enter_result, hold, missed_window, move_window, name_qualifiers,
            reinstate, reopen_heat, reopen_series, reports, withdraw]
        about:
          enum: [entrant, heat, qualifiers, series]
        series:
          anyOf:
          - {type: string}
          - {type: 'null'}
        entrant:
          anyOf:
          - {type: string}
          - {type: 'null'}
        stage:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        title: {type: string}
        at: {type: string}
        by: {$ref: '#/components/schemas/Person'}
        reason:
          anyOf:
          - {type: string}
          - {type: 'null'}
        dispute:
          anyOf:
          - {type: string}
          - {type: 'null'}
        final: {type: boolean}
        overturned_in:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        self_judged: {type: boolean}
        entrants:
          type: array
          items: {type: string}
        before:
          anyOf:
          - {$ref: '#/components/schemas/ResultThen'}
          - {type: 'null'}
        after:
          anyOf:
          - {$ref: '#/components/schemas/ResultThen'}
          - {type: 'null'}
        text: {type: string}
      required: [tournament, version, type, about, series, entrant, stage, title, at, by, reason, dispute, final,
        overturned_in, self_judged, entrants, before, after, text]
    ActiveChosen:
      title: ActiveChosen
      type: object
      properties:
        type:
          enum: [active_chosen]
        seat: {type: integer}
        card:
          anyOf:
          - {$ref: '#/components/schemas/NamedCard'}
          - {type: 'null'}
      required: [type, seat, card]
    ActiveSwitched:
      title: ActiveSwitched
      description: The benched `card` becomes the active. The old active, if there is one, takes its place.
      type: object
      properties:
        type:
          enum: [switched]
        seat: {type: integer}
        place: {type: integer}
        card: {$ref: '#/components/schemas/NamedCard'}
        cause:
          enum: [effect, knockout, retreat]
      required: [type, seat, place, card, cause]
    Actor:
      title: Actor
      type: object
      properties:
        role:
          enum: [organizer, player, referee, system]
        id: {type: string}
        for_seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
        key: {type: string}
        player: {type: string}
      required: [role, id]
    ActorView:
      title: ActorView
      type: object
      properties:
        role:
          enum: [organizer, player, referee, system]
        id:
          anyOf:
          - {type: string}
          - {type: 'null'}
        for_seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        key: {type: string}
      required: [role, id, for_seat]
    AddedReferee:
      title: AddedReferee
      type: object
      properties:
        version: {type: integer}
        receipt: {$ref: '#/components/schemas/Receipt'}
        id: {type: string}
        name: {type: string}
        token: {type: string}
        player:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
      required: [version, id, name, token]
    AgilityTied:
      title: AgilityTied
      type: object
      properties:
        type:
          enum: [agility_tied]
      required: [type]
    Alert:
      title: Alert
      description: '`exposed`: rewind the match to version 1. `damaged`: enter its series'' result by hand.'
      type: object
      properties:
        type:
          enum: [damaged, exposed]
        match: {type: string}
        tournament:
          anyOf:
          - {type: string}
          - {type: 'null'}
        series:
          anyOf:
          - {type: string}
          - {type: 'null'}
        players:
          type: array
          items: {type: string}
        text: {type: string}
      required: [type, match, tournament, series, players, text]
    AlertList:
      title: AlertList
      type: object
      properties:
        alerts:
          type: array
          items: {$ref: '#/components/schemas/Alert'}
        next:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [alerts, next]
    AnalysedStep:
      title: AnalysedStep
      description: '`win_chance` is seat 0''s. `luck` and `outside_play` are what it gained, and `cost` is what
        `seat` gave away.'
      type: object
      properties:
        version: {type: integer}
        win_chance: {type: number}
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
        luck: {type: number, default: 0.0}
        cost: {type: number, default: 0.0}
        better_move:
          anyOf:
          - enum: [keep, roll, substitute]
          - {type: 'null'}
          default: null
        step:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        roll:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
        outside_play: {type: number, default: 0.0}
        counts: {type: boolean, default: true}
      required: [version, win_chance]
    Analysis:
      title: Analysis
      description: Who wins with best play, and in how many moves. Both are null for a draw.
      type: object
      properties:
        winner:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        moves:
          anyOf:
          - {type: integer}
          - {type: 'null'}
      required: [winner, moves]
    Appearance:
      title: Appearance
      description: A player in one event. Until it is finished there is no rank, and there are no points.
      type: object
      properties:
        tournament: {type: string}
        at:
          anyOf:
          - {type: string}
          - {type: 'null'}
        rank:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        points:
          anyOf:
          - {type: number}
          - {type: 'null'}
        counted: {type: boolean}
        rating: {$ref: '#/components/schemas/Rating'}
      required: [tournament, at, rank, points, counted, rating]
    Approval:
      title: Approval
      type: object
      properties:
        entrants:
          type: array
          items: {type: string, maxLength: 100}
          maxItems: 20000
        over_capacity: {type: boolean, description: 'Default: `false`.'}
      required: [entrants]
      additionalProperties: false
    ApprovedSignUps:
      title: ApprovedSignUps
      type: object
      properties:
        version: {type: integer}
        receipt: {$ref: '#/components/schemas/Receipt'}
        sign_ups:
          type: array
          items: {$ref: '#/components/schemas/SignUpView'}
      required: [version, sign_ups]
    AskForRank:
      title: AskForRank
      description: Ask the seat `target` for all its cards of a rank.
      type: object
      properties:
        type:
          enum: [ask]
        target: {type: integer}
        rank:
          enum: ['10', '2', '3', '4', '5', '6', '7', '8', '9', A, J, K, Q]
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type, target, rank]
      additionalProperties: false
    AttachmentsLost:
      title: AttachmentsLost
      type: object
      properties:
        type:
          enum: [attachments_lost]
        seat: {type: integer}
        place: {type: integer}
        card: {$ref: '#/components/schemas/NamedCard'}
        attachments:
          type: array
          items: {$ref: '#/components/schemas/NamedCard'}
      required: [type, seat, place, card, attachments]
    AttackHand:
      title: AttackHand
      description: Add the fingers of your `hand` to the `target_hand` of the seat `target`.
      type: object
      properties:
        type:
          enum: [attack]
        hand:
          enum: [left, right]
        target: {type: integer}
        target_hand:
          enum: [left, right]
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type, hand, target, target_hand]
    AttackWon:
      title: AttackWon
      type: object
      properties:
        type:
          enum: [attack_won]
        seat: {type: integer}
      required: [type, seat]
    AuditedDispute:
      title: AuditedDispute
      description: '`version` is the entry in dispute, which `entry` shows, between `before` and `after`.'
      type: object
      properties:
        id: {type: string}
        match: {type: string}
        series:
          anyOf:
          - {type: string}
          - {type: 'null'}
        status:
          enum: [closed, open]
        appeal: {type: boolean}
        version: {type: integer}
        raised_in: {type: integer}
        closed_in:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        at: {type: string}
        by: {$ref: '#/components/schemas/Person'}
        seat: {type: integer}
        player: {type: string}
        claim:
          anyOf:
          - {type: string}
          - {type: 'null'}
        rule:
          anyOf:
          - {type: string}
          - {type: 'null'}
        rule_text:
          anyOf:
          - {$ref: '#/components/schemas/Rule'}
          - {type: 'null'}
        entry: {$ref: '#/components/schemas/EntryView'}
        before:
          anyOf:
          - {$ref: '#/components/schemas/Moment'}
          - {type: 'null'}
        after: {$ref: '#/components/schemas/Moment'}
      required: [id, match, series, status, appeal, version, raised_in, closed_in, at, by, seat, player, claim,
        rule, rule_text, entry, before, after]
    AuditedRuling:
      title: AuditedRuling
      description: '`type` is the ruling''s, or `timeout` for the clock''s.'
      type: object
      properties:
        match: {type: string}
        series:
          anyOf:
          - {type: string}
          - {type: 'null'}
        version: {type: integer}
        type: {type: string}
        at: {type: string}
        by: {$ref: '#/components/schemas/Person'}
        reason:
          anyOf:
          - {type: string}
          - {type: 'null'}
        rule:
          anyOf:
          - {type: string}
          - {type: 'null'}
        rule_text:
          anyOf:
          - {$ref: '#/components/schemas/Rule'}
          - {type: 'null'}
        dispute:
          anyOf:
          - {type: string}
          - {type: 'null'}
        ruling:
          anyOf:
          - anyOf:
            - {$ref: '#/components/schemas/Dismiss'}
            - {$ref: '#/components/schemas/Foul'}
            - {$ref: '#/components/schemas/Forfeit'}
            - {$ref: '#/components/schemas/Rewind'}
            - {$ref: '#/components/schemas/Pause'}
            - {$ref: '#/components/schemas/Resume'}
            - {$ref: '#/components/schemas/SetResult'}
            - {$ref: '#/components/schemas/Void'}
            - {$ref: '#/components/schemas/Overturn'}
            - {$ref: '#/components/schemas/RestartDice'}
            discriminator:
              propertyName: type
              mapping: {dismiss: '#/components/schemas/Dismiss', foul: '#/components/schemas/Foul', forfeit: '#/components/schemas/Forfeit',
                rewind: '#/components/schemas/Rewind', pause: '#/components/schemas/Pause', resume: '#/components/schemas/Resume',
                set_result: '#/components/schemas/SetResult', void: '#/components/schemas/Void', overturn: '#/components/schemas/Overturn',
                restart_dice: '#/components/schemas/RestartDice'}
          - {type: 'null'}
        text: {type: string}
        overturned_in:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        self_judged: {type: boolean}
        before: {$ref: '#/components/schemas/Moment'}
        after: {$ref: '#/components/schemas/Moment'}
        affected:
          type: array
          items: {type: string}
        bracket:
          anyOf:
          - {$ref: '#/components/schemas/BracketChange'}
          - {type: 'null'}
          default: null
      required: [match, series, version, type, at, by, reason, rule, rule_text, dispute, ruling, text, overturned_in,
        self_judged, before, after, affected]
    BaseReached:
      title: BaseReached
      type: object
      properties:
        type:
          enum: [base_reached]
        at_ms: {type: integer}
        person:
          type: array
          minItems: 2
          maxItems: 2
          items: {type: integer}
      required: [type, at_ms, person]
    BattleCardPlayed:
      title: BattleCardPlayed
      description: A card that acts and goes to the discard pile.
      type: object
      properties:
        type:
          enum: [played]
        seat: {type: integer}
        card: {$ref: '#/components/schemas/NamedCard'}
      required: [type, seat, card]
    BattleCardsDrawn:
      title: BattleCardsDrawn
      type: object
      properties:
        type:
          enum: [drew]
        seat: {type: integer}
        count: {type: integer}
        cards:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/NamedCard'}
          - {type: 'null'}
      required: [type, seat, count, cards]
    BattleCoinFlipped:
      title: BattleCoinFlipped
      type: object
      properties:
        type:
          enum: [coin_flipped]
        seat: {type: integer}
        side:
          enum: [heads, tails]
        condition:
          anyOf:
          - enum: [asleep, burned, confused, paralyzed, poisoned]
          - {type: 'null'}
          default: null
      required: [type, seat, side]
    BattleTurnBegan:
      title: BattleTurnBegan
      type: object
      properties:
        type:
          enum: [turn_began]
        seat: {type: integer}
        turn: {type: integer}
      required: [type, seat, turn]
    BattleTurnEnded:
      title: BattleTurnEnded
      type: object
      properties:
        type:
          enum: [turn_ended]
        seat: {type: integer}
      required: [type, seat]
    BenchPokemon:
      title: BenchPokemon
      description: Put a Basic from your hand on the bench.
      type: object
      properties:
        type:
          enum: [bench]
        card: {type: string, maxLength: 100, minLength: 1}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
        'on':
          anyOf:
          - {type: integer, minimum: 0, maximum: 5}
          - {type: 'null'}
        target:
          anyOf:
          - {type: integer, minimum: 0, maximum: 5}
          - {type: 'null'}
        revive:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        effects:
          anyOf:
          - description: a list of typed effects
            type: array
            items:
              anyOf:
              - {$ref: '#/components/schemas/DamageEffect'}
              - {$ref: '#/components/schemas/HealEffect'}
              - {$ref: '#/components/schemas/DrawEffect'}
              - {$ref: '#/components/schemas/DiscardEffect'}
              - {$ref: '#/components/schemas/SwitchEffect'}
              - {$ref: '#/components/schemas/CoinEffect'}
              - {$ref: '#/components/schemas/StatusEffect'}
              - {$ref: '#/components/schemas/ReviveEffect'}
              - {$ref: '#/components/schemas/DamageDealtEffect'}
              - {$ref: '#/components/schemas/DamageTakenEffect'}
              - {$ref: '#/components/schemas/MoreHpEffect'}
              - {$ref: '#/components/schemas/SlotsEffect'}
              discriminator:
                propertyName: type
                mapping: {damage: '#/components/schemas/DamageEffect', heal: '#/components/schemas/HealEffect',
                  draw: '#/components/schemas/DrawEffect', discard: '#/components/schemas/DiscardEffect', switch: '#/components/schemas/SwitchEffect',
                  coin: '#/components/schemas/CoinEffect', status: '#/components/schemas/StatusEffect', revive: '#/components/schemas/ReviveEffect',
                  damage_dealt: '#/components/schemas/DamageDealtEffect', damage_taken: '#/components/schemas/DamageTakenEffect',
                  more_hp: '#/components/schemas/MoreHpEffect', slots: '#/components/schemas/SlotsEffect'}
          - {type: 'null'}
      required: [type, card]
      additionalProperties: false
    Blocked:
      title: Blocked
      type: object
      properties:
        type:
          enum: [blocked]
        seat: {type: integer}
        strength: {type: integer}
        defense: {type: integer}
      required: [type, seat, strength, defense]
    BookLaid:
      title: BookLaid
      type: object
      properties:
        type:
          enum: [book_laid]
        seat: {type: integer}
        rank:
          enum: ['10', '2', '3', '4', '5', '6', '7', '8', '9', A, J, K, Q]
      required: [type, seat, rank]
    BookedBye:
      title: BookedBye
      type: object
      properties:
        stage: {type: integer}
        round: {type: integer}
        kind:
          enum: [full, half, zero]
        is_listed: {type: boolean, default: true}
      required: [stage, round, kind]
    BookedByes:
      title: BookedByes
      type: object
      properties:
        version: {type: integer}
        receipt: {$ref: '#/components/schemas/Receipt'}
        byes:
          type: array
          items: {$ref: '#/components/schemas/ByeView'}
      required: [version, byes]
    BracketChange:
      title: BracketChange
      type: object
      properties:
        version: {type: integer}
        at: {type: string}
        actor: {$ref: '#/components/schemas/Actor'}
        cause: {type: string}
        series:
          anyOf:
          - {type: string}
          - {type: 'null'}
        entrant:
          anyOf:
          - {type: string}
          - {type: 'null'}
        match:
          anyOf:
          - {type: string}
          - {type: 'null'}
        match_version:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        correction: {type: boolean}
        reason:
          anyOf:
          - {type: string}
          - {type: 'null'}
        text: {type: string}
        changed:
          type: array
          items: {$ref: '#/components/schemas/ChangedSeries'}
        affected:
          type: array
          items: {type: string}
        voided_matches:
          type: array
          items: {$ref: '#/components/schemas/VoidedMatch'}
        actor_name: {type: string}
      required: [version, at, actor, cause, series, entrant, match, match_version, correction, reason, text, changed,
        affected, voided_matches]
    BracketView:
      title: BracketView
      type: object
      properties:
        version: {type: integer}
        series:
          type: array
          items: {$ref: '#/components/schemas/SeriesView'}
        heats:
          type: array
          items: {$ref: '#/components/schemas/HeatView'}
          default: []
      required: [version, series]
    BringDeck:
      title: BringDeck
      description: Bring a ready `deck` by its name, or your own list of `cards` from the match's card set.
      type: object
      properties:
        type:
          enum: [bring_deck]
        deck:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        cards:
          anyOf:
          - type: array
            items: {type: string, maxLength: 100, minLength: 1}
            maxItems: 1000
          - type: object
            propertyNames: {maxLength: 100, minLength: 1}
            additionalProperties: {minimum: 1, maximum: 60, type: integer}
            maxProperties: 1000
          - {type: 'null'}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
        definitions:
          description: 'The service copies these from the card set. Default: `[]`.'
          readOnly: true
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/JokemonCard'}
            - {$ref: '#/components/schemas/ItemCard'}
            - {$ref: '#/components/schemas/SkillCard'}
            - {$ref: '#/components/schemas/ToolCard'}
            - {$ref: '#/components/schemas/PokemonCard'}
            - {$ref: '#/components/schemas/HealCard'}
            - {$ref: '#/components/schemas/TerrainCard'}
            - {$ref: '#/components/schemas/SupporterCard'}
            discriminator:
              propertyName: kind
              mapping: {jokemon: '#/components/schemas/JokemonCard', item: '#/components/schemas/ItemCard', skill: '#/components/schemas/SkillCard',
                tool: '#/components/schemas/ToolCard', pokemon: '#/components/schemas/PokemonCard', heal: '#/components/schemas/HealCard',
                terrain: '#/components/schemas/TerrainCard', supporter: '#/components/schemas/SupporterCard'}
      required: [type]
      additionalProperties: false
    BringKit:
      title: BringKit
      description: Bring a ready `kit` by its name, or list your own from the match's card set.
      type: object
      properties:
        type:
          enum: [bring_kit]
        kit:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        legendary:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        ex:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        heal:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        terrain:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        pokemon:
          type: array
          items: {type: string, maxLength: 100, minLength: 1}
          maxItems: 100
          description: 'Default: `[]`.'
        energies:
          type: array
          items:
            enum: [Colorless, Darkness, Dragon, Fairy, Fighting, Fire, Grass, Lightning, Metal, Psychic, Water]
          maxItems: 100
          description: 'Default: `[]`.'
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
        definitions:
          description: 'The service copies these from the card set. Default: `[]`.'
          readOnly: true
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/JokemonCard'}
            - {$ref: '#/components/schemas/ItemCard'}
            - {$ref: '#/components/schemas/SkillCard'}
            - {$ref: '#/components/schemas/ToolCard'}
            - {$ref: '#/components/schemas/PokemonCard'}
            - {$ref: '#/components/schemas/HealCard'}
            - {$ref: '#/components/schemas/TerrainCard'}
            - {$ref: '#/components/schemas/SupporterCard'}
            discriminator:
              propertyName: kind
              mapping: {jokemon: '#/components/schemas/JokemonCard', item: '#/components/schemas/ItemCard', skill: '#/components/schemas/SkillCard',
                tool: '#/components/schemas/ToolCard', pokemon: '#/components/schemas/PokemonCard', heal: '#/components/schemas/HealCard',
                terrain: '#/components/schemas/TerrainCard', supporter: '#/components/schemas/SupporterCard'}
      required: [type]
      additionalProperties: false
    ByeBooked:
      title: ByeBooked
      type: object
      properties:
        type:
          enum: [bye_booked]
        entrant: {type: string}
        bye: {$ref: '#/components/schemas/BookedBye'}
      required: [type, entrant, bye]
    ByeCancelled:
      title: ByeCancelled
      type: object
      properties:
        type:
          enum: [bye_cancelled]
        entrant: {type: string}
        stage: {type: integer}
        round: {type: integer}
      required: [type, entrant, stage, round]
    ByeView:
      title: ByeView
      type: object
      properties:
        round: {type: integer}
        kind:
          enum: [full, half, zero]
      required: [round, kind]
    CardAttached:
      title: CardAttached
      type: object
      properties:
        type:
          enum: [attached]
        seat: {type: integer}
        place: {type: integer}
        card: {$ref: '#/components/schemas/NamedCard'}
        attachment: {$ref: '#/components/schemas/NamedCard'}
      required: [type, seat, place, card, attachment]
    CardMove:
      title: CardMove
      description: One of a fighter's moves. `cost`, `gx` and `damage_sign` are Pokémon's alone.
      type: object
      properties:
        name: {type: string, maxLength: 100, minLength: 1}
        damage: {type: integer, minimum: 0, maximum: 1000, description: 'Default: `0`.'}
        text: {type: string, maxLength: 2000, description: 'Default: `""`.'}
        effects:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/DamageEffect'}
            - {$ref: '#/components/schemas/HealEffect'}
            - {$ref: '#/components/schemas/DrawEffect'}
            - {$ref: '#/components/schemas/DiscardEffect'}
            - {$ref: '#/components/schemas/SwitchEffect'}
            - {$ref: '#/components/schemas/CoinEffect'}
            - {$ref: '#/components/schemas/StatusEffect'}
            - {$ref: '#/components/schemas/ReviveEffect'}
            - {$ref: '#/components/schemas/DamageDealtEffect'}
            - {$ref: '#/components/schemas/DamageTakenEffect'}
            - {$ref: '#/components/schemas/MoreHpEffect'}
            - {$ref: '#/components/schemas/SlotsEffect'}
            discriminator:
              propertyName: type
              mapping: {damage: '#/components/schemas/DamageEffect', heal: '#/components/schemas/HealEffect', draw: '#/components/schemas/DrawEffect',
                discard: '#/components/schemas/DiscardEffect', switch: '#/components/schemas/SwitchEffect', coin: '#/components/schemas/CoinEffect',
                status: '#/components/schemas/StatusEffect', revive: '#/components/schemas/ReviveEffect', damage_dealt: '#/components/schemas/DamageDealtEffect',
                damage_taken: '#/components/schemas/DamageTakenEffect', more_hp: '#/components/schemas/MoreHpEffect',
                slots: '#/components/schemas/SlotsEffect'}
          description: 'Default: `[]`.'
        cost:
          type: array
          items:
            enum: [Colorless, Darkness, Dragon, Fairy, Fighting, Fire, Grass, Lightning, Metal, Psychic, Water]
          maxItems: 10
          description: 'Default: `[]`.'
        gx: {type: boolean, description: 'Default: `false`.'}
        damage_sign:
          anyOf:
          - enum: [+, '-', ×]
          - {type: 'null'}
      required: [name]
      additionalProperties: false
    CardSet:
      title: CardSet
      type: object
      properties:
        name: {type: string, maxLength: 100, minLength: 1}
        game:
          enum: [jokemon, pokemon_tcg]
        cards:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/JokemonCard'}
            - {$ref: '#/components/schemas/ItemCard'}
            - {$ref: '#/components/schemas/SkillCard'}
            - {$ref: '#/components/schemas/ToolCard'}
            - {$ref: '#/components/schemas/PokemonCard'}
            - {$ref: '#/components/schemas/HealCard'}
            - {$ref: '#/components/schemas/TerrainCard'}
            - {$ref: '#/components/schemas/SupporterCard'}
            discriminator:
              propertyName: kind
              mapping: {jokemon: '#/components/schemas/JokemonCard', item: '#/components/schemas/ItemCard', skill: '#/components/schemas/SkillCard',
                tool: '#/components/schemas/ToolCard', pokemon: '#/components/schemas/PokemonCard', heal: '#/components/schemas/HealCard',
                terrain: '#/components/schemas/TerrainCard', supporter: '#/components/schemas/SupporterCard'}
        decks:
          type: array
          items: {$ref: '#/components/schemas/ReadyDeck'}
          description: 'Default: `[]`.'
        kits:
          type: array
          items: {$ref: '#/components/schemas/ReadyKit'}
          description: 'Default: `[]`.'
      required: [name, game, cards]
      additionalProperties: false
    CardSetList:
      title: CardSetList
      type: object
      properties:
        card_sets:
          type: array
          items: {$ref: '#/components/schemas/ListedCardSet'}
        next:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [card_sets, next]
    CardSetView:
      title: CardSetView
      type: object
      properties:
        id:
          anyOf:
          - {type: string}
          - {type: 'null'}
        name: {type: string}
        game:
          enum: [jokemon, pokemon_tcg]
        starter: {type: boolean}
        created_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
        card_count: {type: integer}
        cards:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/JokemonCard'}
            - {$ref: '#/components/schemas/ItemCard'}
            - {$ref: '#/components/schemas/SkillCard'}
            - {$ref: '#/components/schemas/ToolCard'}
            - {$ref: '#/components/schemas/PokemonCard'}
            - {$ref: '#/components/schemas/HealCard'}
            - {$ref: '#/components/schemas/TerrainCard'}
            - {$ref: '#/components/schemas/SupporterCard'}
            discriminator:
              propertyName: kind
              mapping: {jokemon: '#/components/schemas/JokemonCard', item: '#/components/schemas/ItemCard', skill: '#/components/schemas/SkillCard',
                tool: '#/components/schemas/ToolCard', pokemon: '#/components/schemas/PokemonCard', heal: '#/components/schemas/HealCard',
                terrain: '#/components/schemas/TerrainCard', supporter: '#/components/schemas/SupporterCard'}
        decks:
          type: array
          items: {$ref: '#/components/schemas/ReadyDeck'}
        kits:
          type: array
          items: {$ref: '#/components/schemas/ReadyKit'}
        damaged: {type: boolean}
      required: [id, name, game, starter, created_at, card_count, cards, decks, kits]
    Case:
      title: Case
      description: All that was claimed and decided about one match, series, heat, entrant or stage, oldest first.
      type: object
      properties:
        title: {type: string}
        series:
          anyOf:
          - {type: string}
          - {type: 'null'}
        steps:
          type: array
          items: {$ref: '#/components/schemas/CaseStep'}
        ending:
          type: array
          items: {$ref: '#/components/schemas/StoryLine'}
      required: [title, series, steps, ending]
    CaseStep:
      title: CaseStep
      description: A claim, a ruling or another change, with what stood before it and what it did.
      type: object
      properties:
        kind:
          enum: [act, appeal, change, claim, look, ruling]
        at: {type: string}
        by: {$ref: '#/components/schemas/Person'}
        match:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        version: {type: integer}
        place: {type: string}
        before:
          type: array
          items: {$ref: '#/components/schemas/StoryLine'}
          default: []
        text: {type: string}
        words:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        rule:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        rule_text:
          anyOf:
          - {$ref: '#/components/schemas/Rule'}
          - {type: 'null'}
          default: null
        about:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        about_version:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
        effects:
          type: array
          items: {type: string}
          default: []
        voided:
          type: array
          items: {$ref: '#/components/schemas/StoryLine'}
          default: []
        is_open: {type: boolean, default: false}
        overturned_in:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
        self_judged: {type: boolean, default: false}
      required: [kind, at, by, version, place, text]
    CatchShown:
      title: CatchShown
      type: object
      properties:
        type:
          enum: [catch_shown]
        seat: {type: integer}
        card: {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
      required: [type, seat, card]
    ChangedPlayer:
      title: ChangedPlayer
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        confirmed: {type: boolean}
        warnings:
          type: array
          items: {type: string}
        version: {type: integer}
        receipt: {$ref: '#/components/schemas/Receipt'}
      required: [id, name, confirmed, warnings, version, receipt]
    ChangedQualifiers:
      title: ChangedQualifiers
      type: object
      properties:
        stage: {type: integer}
        added:
          type: array
          items: {type: string}
        dropped:
          type: array
          items: {type: string}
      required: [stage, added, dropped]
    ChangedSeries:
      title: ChangedSeries
      type: object
      properties:
        series: {type: string}
        before:
          anyOf:
          - {$ref: '#/components/schemas/SeriesState'}
          - {type: 'null'}
        after:
          anyOf:
          - {$ref: '#/components/schemas/SeriesState'}
          - {type: 'null'}
      required: [series, before, after]
    CheckingIn:
      title: CheckingIn
      type: object
      properties:
        reason:
          anyOf:
          - {type: string, maxLength: 2000, minLength: 1}
          - {type: 'null'}
        present: {type: boolean, description: 'Default: `true`.'}
      required: []
      additionalProperties: false
    ChooseActive:
      title: ChooseActive
      description: Pick the card to start with, in secret.
      type: object
      properties:
        type:
          enum: [choose_active]
        card: {type: string, maxLength: 100, minLength: 1}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type, card]
      additionalProperties: false
    ChosenTournament:
      title: ChosenTournament
      type: object
      properties:
        tournament: {type: string, maxLength: 100}
      required: [tournament]
      additionalProperties: false
    ClearedSignUps:
      title: ClearedSignUps
      type: object
      properties:
        version: {type: integer}
        receipt: {$ref: '#/components/schemas/Receipt'}
        cleared:
          type: array
          items: {type: string}
      required: [version, cleared]
    ClockRestarted:
      title: ClockRestarted
      type: object
      properties:
        type:
          enum: [clock_restarted]
        since: {type: string, format: date-time}
      required: [type, since]
    Clocks:
      title: Clocks
      type: object
      properties:
        turn_seconds:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        ready_seconds:
          anyOf:
          - {type: integer}
          - {type: 'null'}
      required: [turn_seconds, ready_seconds]
    ClocksChanged:
      title: ClocksChanged
      type: object
      properties:
        type:
          enum: [clocks_changed]
        clocks: {$ref: '#/components/schemas/Clocks'}
      required: [type, clocks]
    Code:
      title: Code
      description: Clients switch on these values, so none is ever renamed.
      enum: [against_rules, cascade_changed, cascade_required, damaged, forbidden, idempotency_mismatch, internal,
        invalid, limit_reached, malformed, method_not_allowed, name_taken, not_found, out_of_turn, rate_limited,
        stale_move, stale_view, too_large, unauthenticated, unavailable, unsupported_media_type, version_mismatch,
        wrong_link, wrong_state]
    CoinEffect:
      title: CoinEffect
      description: The service flips `times` coins, and each flip brings about one branch.
      type: object
      properties:
        type:
          enum: [coin]
        heads:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/DamageEffect'}
            - {$ref: '#/components/schemas/HealEffect'}
            - {$ref: '#/components/schemas/DrawEffect'}
            - {$ref: '#/components/schemas/DiscardEffect'}
            - {$ref: '#/components/schemas/SwitchEffect'}
            - {$ref: '#/components/schemas/CoinEffect'}
            - {$ref: '#/components/schemas/StatusEffect'}
            - {$ref: '#/components/schemas/ReviveEffect'}
            - {$ref: '#/components/schemas/DamageDealtEffect'}
            - {$ref: '#/components/schemas/DamageTakenEffect'}
            - {$ref: '#/components/schemas/MoreHpEffect'}
            - {$ref: '#/components/schemas/SlotsEffect'}
            discriminator:
              propertyName: type
              mapping: {damage: '#/components/schemas/DamageEffect', heal: '#/components/schemas/HealEffect', draw: '#/components/schemas/DrawEffect',
                discard: '#/components/schemas/DiscardEffect', switch: '#/components/schemas/SwitchEffect', coin: '#/components/schemas/CoinEffect',
                status: '#/components/schemas/StatusEffect', revive: '#/components/schemas/ReviveEffect', damage_dealt: '#/components/schemas/DamageDealtEffect',
                damage_taken: '#/components/schemas/DamageTakenEffect', more_hp: '#/components/schemas/MoreHpEffect',
                slots: '#/components/schemas/SlotsEffect'}
          description: 'Default: `[]`.'
        tails:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/DamageEffect'}
            - {$ref: '#/components/schemas/HealEffect'}
            - {$ref: '#/components/schemas/DrawEffect'}
            - {$ref: '#/components/schemas/DiscardEffect'}
            - {$ref: '#/components/schemas/SwitchEffect'}
            - {$ref: '#/components/schemas/CoinEffect'}
            - {$ref: '#/components/schemas/StatusEffect'}
            - {$ref: '#/components/schemas/ReviveEffect'}
            - {$ref: '#/components/schemas/DamageDealtEffect'}
            - {$ref: '#/components/schemas/DamageTakenEffect'}
            - {$ref: '#/components/schemas/MoreHpEffect'}
            - {$ref: '#/components/schemas/SlotsEffect'}
            discriminator:
              propertyName: type
              mapping: {damage: '#/components/schemas/DamageEffect', heal: '#/components/schemas/HealEffect', draw: '#/components/schemas/DrawEffect',
                discard: '#/components/schemas/DiscardEffect', switch: '#/components/schemas/SwitchEffect', coin: '#/components/schemas/CoinEffect',
                status: '#/components/schemas/StatusEffect', revive: '#/components/schemas/ReviveEffect', damage_dealt: '#/components/schemas/DamageDealtEffect',
                damage_taken: '#/components/schemas/DamageTakenEffect', more_hp: '#/components/schemas/MoreHpEffect',
                slots: '#/components/schemas/SlotsEffect'}
          description: 'Default: `[]`.'
        times: {type: integer, minimum: 1, maximum: 10, description: 'Default: `1`.'}
      required: [type]
      additionalProperties: false
    ConditionBegan:
      title: ConditionBegan
      type: object
      properties:
        type:
          enum: [condition_began]
        seat: {type: integer}
        place: {type: integer}
        card: {$ref: '#/components/schemas/NamedCard'}
        condition:
          enum: [asleep, burned, confused, paralyzed, poisoned]
      required: [type, seat, place, card, condition]
    ConditionEnded:
      title: ConditionEnded
      type: object
      properties:
        type:
          enum: [condition_ended]
        seat: {type: integer}
        place: {type: integer}
        card: {$ref: '#/components/schemas/NamedCard'}
        condition:
          enum: [asleep, burned, confused, paralyzed, poisoned]
      required: [type, seat, place, card, condition]
    CreatedMatch:
      title: CreatedMatch
      type: object
      properties:
        match: {$ref: '#/components/schemas/MatchView'}
        events:
          type: array
          items: {$ref: '#/components/schemas/GameEvent'}
        receipt: {$ref: '#/components/schemas/Receipt'}
        tokens:
          type: array
          items: {type: string}
      required: [match, events, receipt, tokens]
    DamageDealtEffect:
      title: DamageDealtEffect
      description: Attacks deal more, or with a negative `amount` less.
      type: object
      properties:
        type:
          enum: [damage_dealt]
        amount: {type: integer, minimum: -1000, maximum: 1000}
        for_type:
          anyOf:
          - enum: [Colorless, Darkness, Dragon, Fairy, Fighting, Fire, Grass, Lightning, Metal, Psychic, Water]
          - {type: 'null'}
      required: [type, amount]
      additionalProperties: false
    DamageEffect:
      title: DamageEffect
      description: Damage to the opposing active, to one or all of the opposing bench, or to the card's own fighter.
      type: object
      properties:
        type:
          enum: [damage]
        amount: {type: integer, minimum: 1, maximum: 1000}
        target:
          enum: [active, bench, self, whole_bench]
          description: 'Default: `"active"`.'
      required: [type, amount]
      additionalProperties: false
    DamageTakenEffect:
      title: DamageTakenEffect
      description: Opposing attacks hurt more, or with a negative `amount` less.
      type: object
      properties:
        type:
          enum: [damage_taken]
        amount: {type: integer, minimum: -1000, maximum: 1000}
        for_type:
          anyOf:
          - enum: [Colorless, Darkness, Dragon, Fairy, Fighting, Fire, Grass, Lightning, Metal, Psychic, Water]
          - {type: 'null'}
      required: [type, amount]
      additionalProperties: false
    DateChanged:
      title: DateChanged
      type: object
      properties:
        type:
          enum: [date_changed]
        starts_at:
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
      required: [type, starts_at]
    DeckBrought:
      title: DeckBrought
      type: object
      properties:
        type:
          enum: [deck_brought]
        seat: {type: integer}
        cards:
          anyOf:
          - type: array
            items: {type: string}
          - {type: 'null'}
        definitions:
          anyOf:
          - type: array
            items:
              anyOf:
              - {$ref: '#/components/schemas/JokemonCard'}
              - {$ref: '#/components/schemas/ItemCard'}
              - {$ref: '#/components/schemas/SkillCard'}
              - {$ref: '#/components/schemas/ToolCard'}
              - {$ref: '#/components/schemas/PokemonCard'}
              - {$ref: '#/components/schemas/HealCard'}
              - {$ref: '#/components/schemas/TerrainCard'}
              - {$ref: '#/components/schemas/SupporterCard'}
              discriminator:
                propertyName: kind
                mapping: {jokemon: '#/components/schemas/JokemonCard', item: '#/components/schemas/ItemCard', skill: '#/components/schemas/SkillCard',
                  tool: '#/components/schemas/ToolCard', pokemon: '#/components/schemas/PokemonCard', heal: '#/components/schemas/HealCard',
                  terrain: '#/components/schemas/TerrainCard', supporter: '#/components/schemas/SupporterCard'}
          - {type: 'null'}
      required: [type, seat, cards, definitions]
    DeletedWebhook:
      title: DeletedWebhook
      type: object
      properties:
        id: {type: string}
      required: [id]
    DeliveryList:
      title: DeliveryList
      type: object
      properties:
        deliveries:
          type: array
          items: {$ref: '#/components/schemas/DeliveryView'}
        next:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [deliveries, next]
    DeliveryView:
      title: DeliveryView
      type: object
      properties:
        event: {type: string}
        type: {type: string}
        attempt: {type: integer}
        at: {type: string}
        delivered: {type: boolean}
        status:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        error:
          anyOf:
          - {type: string}
          - {type: 'null'}
        milliseconds: {type: integer}
      required: [event, type, attempt, at, delivered, status, error, milliseconds]
    Difference:
      title: Difference
      description: The bracket counts another result than the matches of this series or heat gave.
      type: object
      properties:
        series: {type: string}
        matches:
          type: array
          items: {type: string}
        by: {$ref: '#/components/schemas/Person'}
        version: {type: integer}
        at: {type: string}
        text: {type: string}
      required: [series, matches, by, version, at, text]
    Directed:
      title: Directed
      type: object
      properties:
        type:
          enum: [directed]
        directions: {$ref: '#/components/schemas/Directions'}
      required: [type, directions]
    Directions:
      title: Directions
      description: What a tournament wants of one match.
      type: object
      properties:
        version: {type: integer}
        held: {type: boolean, default: false}
        called: {type: boolean, default: true}
        void: {type: boolean, default: false}
        clocks:
          anyOf:
          - {$ref: '#/components/schemas/Clocks'}
          - {type: 'null'}
          default: null
        has_window: {type: boolean, default: false}
        left:
          type: array
          items: {type: integer}
          default: []
      required: [version]
    DiscardEffect:
      title: DiscardEffect
      description: 'Random cards of a hand, or the newest of what is attached to a fighter: Skills, Tools or energy.'
      type: object
      properties:
        type:
          enum: [discard]
        count: {type: integer, minimum: 1, maximum: 10, description: 'Default: `1`.'}
        whose:
          enum: [opponent, own]
          description: 'Default: `"opponent"`.'
        what:
          enum: [attached, hand]
          description: 'Default: `"hand"`.'
      required: [type]
      additionalProperties: false
    Dismiss:
      title: Dismiss
      description: Close a dispute and change nothing.
      type: object
      properties:
        type:
          enum: [dismiss]
        reason: {type: string, maxLength: 2000, minLength: 1}
        dispute:
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
        rule:
          anyOf:
          - {type: string, maxLength: 20}
          - {type: 'null'}
        cascade:
          anyOf:
          - {type: boolean}
          - type: array
            items: {type: string}
          - {type: 'null'}
          description: 'Default: `false`.'
      required: [type, reason]
      additionalProperties: false
    Disputable:
      title: Disputable
      description: An act against which the entrant would be heard.
      type: object
      properties:
        version: {type: integer}
        type:
          enum: [dismiss, disqualify, enter_ranks, enter_result, hold, missed_window, move_window, name_qualifiers,
            reinstate, reopen_heat, reopen_series, reports, withdraw]
        series:
          anyOf:
          - {type: string}
          - {type: 'null'}
        appeal: {type: boolean}
        text: {type: string}
        reason:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [version, type, series, appeal, text, reason]
    DisputeId:
      title: DisputeId
      type: object
      properties:
        id: {type: string}
      required: [id]
    DisputeInMatch:
      title: DisputeInMatch
      type: object
      properties:
        id: {type: string}
        seat: {type: integer}
        by_official: {type: boolean}
      required: [id, seat, by_official]
    DisputeList:
      title: DisputeList
      type: object
      properties:
        disputes:
          type: array
          items: {$ref: '#/components/schemas/AuditedDispute'}
        next:
          anyOf:
          - {type: string}
          - {type: 'null'}
        gaps:
          type: array
          items: {$ref: '#/components/schemas/Gap'}
          default: []
        tournament_disputes:
          type: array
          items: {$ref: '#/components/schemas/TournamentDisputeView'}
          default: []
        tournament_rulings:
          type: array
          items: {$ref: '#/components/schemas/ActView'}
          default: []
      required: [disputes, next]
    DisputeQueue:
      title: DisputeQueue
      type: object
      properties:
        disputes:
          type: array
          items: {$ref: '#/components/schemas/QueuedDispute'}
        next:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [disputes, next]
    DisputeRaised:
      title: DisputeRaised
      type: object
      properties:
        type:
          enum: [dispute_raised]
        id: {type: string}
        seat: {type: integer}
        version: {type: integer}
        claim: {type: string}
        rule:
          anyOf:
          - {type: string}
          - {type: 'null'}
        appeal: {type: boolean}
      required: [type, id, seat, version, claim, rule, appeal]
    DrawDropped:
      title: DrawDropped
      type: object
      properties:
        type:
          enum: [draw_dropped]
        number: {type: integer}
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        not_recorded:
          type: array
          items: {type: integer}
      required: [type, number, seat, not_recorded]
    DrawEffect:
      title: DrawEffect
      description: Jokemon only.
      type: object
      properties:
        type:
          enum: [draw]
        count: {type: integer, minimum: 1, maximum: 10, description: 'Default: `1`.'}
      required: [type]
      additionalProperties: false
    DrawPending:
      title: DrawPending
      description: 'With joint dice: the opening, or the `move` of a `seat`, waits for link `number` of each of
        `seats`.'
      type: object
      properties:
        type:
          enum: [draw_pending]
        number: {type: integer}
        seats:
          type: array
          items: {type: integer}
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        move:
          anyOf:
          - {$ref: '#/components/schemas/GameMove'}
          - {type: 'null'}
      required: [type, number, seats, seat, move]
    DrawnFromStock:
      title: DrawnFromStock
      type: object
      properties:
        type:
          enum: [card_drawn]
        seat: {type: integer}
        card:
          anyOf:
          - {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
          - {type: 'null'}
      required: [type, seat, card]
    EffectStated:
      title: EffectStated
      description: What a player says that a card's prose does, beside that prose (PK-9).
      type: object
      properties:
        type:
          enum: [effect_stated]
        seat: {type: integer}
        card: {$ref: '#/components/schemas/NamedCard'}
        move:
          anyOf:
          - {type: string}
          - {type: 'null'}
        text: {type: string}
        effects:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/DamageEffect'}
            - {$ref: '#/components/schemas/HealEffect'}
            - {$ref: '#/components/schemas/DrawEffect'}
            - {$ref: '#/components/schemas/DiscardEffect'}
            - {$ref: '#/components/schemas/SwitchEffect'}
            - {$ref: '#/components/schemas/CoinEffect'}
            - {$ref: '#/components/schemas/StatusEffect'}
            - {$ref: '#/components/schemas/ReviveEffect'}
            - {$ref: '#/components/schemas/DamageDealtEffect'}
            - {$ref: '#/components/schemas/DamageTakenEffect'}
            - {$ref: '#/components/schemas/MoreHpEffect'}
            - {$ref: '#/components/schemas/SlotsEffect'}
            discriminator:
              propertyName: type
              mapping: {damage: '#/components/schemas/DamageEffect', heal: '#/components/schemas/HealEffect', draw: '#/components/schemas/DrawEffect',
                discard: '#/components/schemas/DiscardEffect', switch: '#/components/schemas/SwitchEffect', coin: '#/components/schemas/CoinEffect',
                status: '#/components/schemas/StatusEffect', revive: '#/components/schemas/ReviveEffect', damage_dealt: '#/components/schemas/DamageDealtEffect',
                damage_taken: '#/components/schemas/DamageTakenEffect', more_hp: '#/components/schemas/MoreHpEffect',
                slots: '#/components/schemas/SlotsEffect'}
        place:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
      required: [type, seat, card, move, text, effects]
    Effects:
      title: Effects
      type: object
      properties:
        version: {type: integer}
        receipt: {$ref: '#/components/schemas/Receipt'}
        affected:
          type: array
          items: {type: string}
        reseated:
          type: array
          items: {type: string}
        voided_matches:
          type: array
          items: {type: string}
        unpaired_round:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        undone_stage:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
        changed:
          type: array
          items: {$ref: '#/components/schemas/ChangedSeries'}
          default: []
        qualifiers:
          type: array
          items: {$ref: '#/components/schemas/ChangedQualifiers'}
          default: []
        finished: {type: boolean, default: false}
        champion:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
      required: [version, affected, reseated, voided_matches, unpaired_round]
    EightPutBack:
      title: EightPutBack
      type: object
      properties:
        type:
          enum: [eight_put_back]
        card: {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
      required: [type, card]
    EmptyHandSkipped:
      title: EmptyHandSkipped
      type: object
      properties:
        type:
          enum: [skipped]
        seat: {type: integer}
      required: [type, seat]
    EnableWebhook:
      title: EnableWebhook
      type: object
      properties:
        catch_up: {type: boolean, description: 'Default: `true`.'}
      required: []
      additionalProperties: false
    EndBattleTurn:
      title: EndBattleTurn
      description: End the turn without attacking.
      type: object
      properties:
        type:
          enum: [end_turn]
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    EnergyMoved:
      title: EnergyMoved
      type: object
      properties:
        type:
          enum: [energy_moved]
        seat: {type: integer}
        place: {type: integer}
        card: {$ref: '#/components/schemas/NamedCard'}
        energy:
          enum: [Colorless, Darkness, Dragon, Fairy, Fighting, Fire, Grass, Lightning, Metal, Psychic, Water]
        source:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        giver:
          anyOf:
          - {$ref: '#/components/schemas/NamedCard'}
          - {type: 'null'}
      required: [type, seat, place, card, energy, source, giver]
    EnergyReturned:
      title: EnergyReturned
      type: object
      properties:
        type:
          enum: [energy_returned]
        seat: {type: integer}
        place: {type: integer}
        card: {$ref: '#/components/schemas/NamedCard'}
        energy:
          type: array
          items:
            enum: [Colorless, Darkness, Dragon, Fairy, Fighting, Fire, Grass, Lightning, Metal, Psychic, Water]
      required: [type, seat, place, card, energy]
    EntrantCases:
      title: EntrantCases
      type: object
      properties:
        tournament_disputes:
          type: array
          items: {$ref: '#/components/schemas/TournamentDisputeView'}
        tournament_rulings:
          type: array
          items: {$ref: '#/components/schemas/ActView'}
        may_dispute:
          type: array
          items: {$ref: '#/components/schemas/Disputable'}
      required: [tournament_disputes, tournament_rulings, may_dispute]
    EntrantCheckedIn:
      title: EntrantCheckedIn
      type: object
      properties:
        type:
          enum: [entrant_checked_in]
        entrant: {type: string}
        present: {type: boolean}
      required: [type, entrant, present]
    EntrantJoinedLate:
      title: EntrantJoinedLate
      type: object
      properties:
        type:
          enum: [entrant_joined_late]
        entrant: {type: string}
      required: [type, entrant]
    EntrantLeft:
      title: EntrantLeft
      type: object
      properties:
        type:
          enum: [entrant_left]
        entrant: {type: string}
        status:
          enum: [disqualified, withdrawn]
        barred: {type: boolean}
      required: [type, entrant, status, barred]
    EntrantLink:
      title: EntrantLink
      type: object
      properties:
        entrant: {type: string}
        name: {type: string}
        player:
          anyOf:
          - {type: string}
          - {type: 'null'}
        made: {type: boolean}
      required: [entrant, name, player, made]
    EntrantReinstated:
      title: EntrantReinstated
      type: object
      properties:
        type:
          enum: [entrant_reinstated]
        entrant: {type: string}
        barred: {type: boolean}
      required: [type, entrant, barred]
    EntrantRemoved:
      title: EntrantRemoved
      type: object
      properties:
        type:
          enum: [entrant_removed]
        entrant: {type: string}
      required: [type, entrant]
    EntrantResult:
      title: EntrantResult
      type: object
      properties:
        version: {type: integer}
        receipt: {$ref: '#/components/schemas/Receipt'}
        affected:
          type: array
          items: {type: string}
        reseated:
          type: array
          items: {type: string}
        voided_matches:
          type: array
          items: {type: string}
        unpaired_round:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        undone_stage:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
        changed:
          type: array
          items: {$ref: '#/components/schemas/ChangedSeries'}
          default: []
        qualifiers:
          type: array
          items: {$ref: '#/components/schemas/ChangedQualifiers'}
          default: []
        finished: {type: boolean, default: false}
        champion:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        entrant: {$ref: '#/components/schemas/EntrantView'}
      required: [version, affected, reseated, voided_matches, unpaired_round, entrant]
    EntrantTokenReplaced:
      title: EntrantTokenReplaced
      type: object
      properties:
        type:
          enum: [entrant_token_replaced]
        entrant: {type: string}
        with_player: {type: boolean, description: 'Default: `false`.'}
      required: [type, entrant]
    EntrantView:
      title: EntrantView
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        seed:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        status:
          enum: [absent, checked_in, disqualified, registered, withdrawn]
        rating:
          anyOf:
          - {type: number}
          - {type: 'null'}
        group:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        external_id:
          anyOf:
          - {type: string}
          - {type: 'null'}
        byes:
          type: array
          items: {$ref: '#/components/schemas/ByeView'}
          default: []
        player:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
      required: [id, name, seed, status, rating, group]
    EntrantWithToken:
      title: EntrantWithToken
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        seed:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        status:
          enum: [absent, checked_in, disqualified, registered, withdrawn]
        rating:
          anyOf:
          - {type: number}
          - {type: 'null'}
        group:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        external_id:
          anyOf:
          - {type: string}
          - {type: 'null'}
        token: {type: string}
        byes:
          type: array
          items: {$ref: '#/components/schemas/ByeView'}
          default: []
        player:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
      required: [id, name, seed, status, rating, group]
    EntrantsAdded:
      title: EntrantsAdded
      type: object
      properties:
        type:
          enum: [entrants_added]
        entrants:
          type: array
          items: {$ref: '#/components/schemas/Newcomer'}
      required: [type, entrants]
    EntrantsSeeded:
      title: EntrantsSeeded
      type: object
      properties:
        type:
          enum: [entrants_seeded]
        by:
          enum: [draw, hand, rating, season]
        order:
          type: array
          items: {type: string}
        secret:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [type, by, order]
    EntryView:
      title: EntryView
      type: object
      properties:
        version: {type: integer}
        at: {type: string}
        actor: {$ref: '#/components/schemas/ActorView'}
        events:
          type: array
          items: {$ref: '#/components/schemas/GameEvent'}
        text: {type: string}
        hash: {type: string}
        actor_name: {type: string}
      required: [version, at, actor, events, text, hash]
    Erasure:
      title: Erasure
      description: The entry whose claim or reason is to be erased.
      type: object
      properties:
        version: {type: integer, minimum: 1, maximum: 2147483647}
      required: [version]
      additionalProperties: false
    EvolvePokemon:
      title: EvolvePokemon
      description: Lay an evolution over your Pokémon at place `on`.
      type: object
      properties:
        type:
          enum: [evolve]
        card: {type: string, maxLength: 100, minLength: 1}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
        'on':
          anyOf:
          - {type: integer, minimum: 0, maximum: 5}
          - {type: 'null'}
        target:
          anyOf:
          - {type: integer, minimum: 0, maximum: 5}
          - {type: 'null'}
        revive:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        effects:
          anyOf:
          - description: a list of typed effects
            type: array
            items:
              anyOf:
              - {$ref: '#/components/schemas/DamageEffect'}
              - {$ref: '#/components/schemas/HealEffect'}
              - {$ref: '#/components/schemas/DrawEffect'}
              - {$ref: '#/components/schemas/DiscardEffect'}
              - {$ref: '#/components/schemas/SwitchEffect'}
              - {$ref: '#/components/schemas/CoinEffect'}
              - {$ref: '#/components/schemas/StatusEffect'}
              - {$ref: '#/components/schemas/ReviveEffect'}
              - {$ref: '#/components/schemas/DamageDealtEffect'}
              - {$ref: '#/components/schemas/DamageTakenEffect'}
              - {$ref: '#/components/schemas/MoreHpEffect'}
              - {$ref: '#/components/schemas/SlotsEffect'}
              discriminator:
                propertyName: type
                mapping: {damage: '#/components/schemas/DamageEffect', heal: '#/components/schemas/HealEffect',
                  draw: '#/components/schemas/DrawEffect', discard: '#/components/schemas/DiscardEffect', switch: '#/components/schemas/SwitchEffect',
                  coin: '#/components/schemas/CoinEffect', status: '#/components/schemas/StatusEffect', revive: '#/components/schemas/ReviveEffect',
                  damage_dealt: '#/components/schemas/DamageDealtEffect', damage_taken: '#/components/schemas/DamageTakenEffect',
                  more_hp: '#/components/schemas/MoreHpEffect', slots: '#/components/schemas/SlotsEffect'}
          - {type: 'null'}
      required: [type, card]
      additionalProperties: false
    Export:
      title: Export
      type: object
      properties:
        format: {type: string}
        public_key: {type: string}
        entries:
          type: array
          items: {$ref: '#/components/schemas/StoredEntry'}
        names:
          type: object
          additionalProperties:
            anyOf:
            - {type: string}
            - {type: 'null'}
        texts:
          type: object
          additionalProperties: {$ref: '#/components/schemas/StoredText'}
        manifest: {$ref: '#/components/schemas/Manifest'}
        matches:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Export'}
          - {type: 'null'}
        gaps:
          type: array
          items: {$ref: '#/components/schemas/Gap'}
          description: 'Default: `[]`.'
        tournaments:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Export'}
          - {type: 'null'}
        players:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Export'}
          - {type: 'null'}
        table:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/TableRow'}
          - {type: 'null'}
      required: [format, public_key, entries, names, texts, manifest]
    FaceDownCards:
      title: FaceDownCards
      description: A hand, or a stock from the top down. `cards` is null for those who may not look.
      type: object
      properties:
        count: {type: integer}
        cards:
          anyOf:
          - type: array
            items: {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
          - {type: 'null'}
      required: [count, cards]
    FaceDownShuffled:
      title: FaceDownShuffled
      description: After play was put back, a player's face-down cards change places among themselves.
      type: object
      properties:
        type:
          enum: [face_down_shuffled]
        seat: {type: integer}
        stacks:
          anyOf:
          - type: array
            items:
              type: array
              items: {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
          - {type: 'null'}
        stock:
          anyOf:
          - type: array
            items: {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
          - {type: 'null'}
      required: [type, seat, stacks, stock]
    FaceUpPile:
      title: FaceUpPile
      description: A pile that shows its top card. `cards` has them all from the bottom up, once the match has ended.
      type: object
      properties:
        count: {type: integer}
        top:
          anyOf:
          - {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
          - {type: 'null'}
        cards:
          anyOf:
          - type: array
            items: {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
          - {type: 'null'}
      required: [count, top, cards]
    FeedData:
      title: FeedData
      description: What does not apply to an event is left out.
      type: object
      properties:
        outcome:
          anyOf:
          - enum: [bye, double_forfeit, draw, forfeit, not_needed, played]
          - {type: 'null'}
        winner:
          anyOf:
          - {type: string}
          - {type: 'null'}
        scores:
          anyOf:
          - type: array
            items: {type: number}
          - {type: 'null'}
        ranks:
          anyOf:
          - type: array
            items: {type: integer}
          - {type: 'null'}
        absent:
          anyOf:
          - type: array
            items: {type: string}
          - {type: 'null'}
        decided_by:
          anyOf:
          - enum: [calendar, hand, import, matches, reports, rules]
          - {type: 'null'}
        entrants:
          type: array
          items: {$ref: '#/components/schemas/FeedEntrant'}
        version: {type: integer}
        tournament_name:
          anyOf:
          - {type: string}
          - {type: 'null'}
        field_size:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        champion:
          anyOf:
          - {type: string}
          - {type: 'null'}
        status:
          anyOf:
          - enum: [entered, left, pending, waiting]
          - {type: 'null'}
        series:
          anyOf:
          - {type: string}
          - {type: 'null'}
        heat:
          anyOf:
          - {type: string}
          - {type: 'null'}
        title:
          anyOf:
          - {type: string}
          - {type: 'null'}
        stage:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        round:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        revision:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        match:
          anyOf:
          - {type: string}
          - {type: 'null'}
        station:
          anyOf:
          - {type: string}
          - {type: 'null'}
        opens_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
        closes_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
        previous:
          anyOf:
          - {$ref: '#/components/schemas/FeedResult'}
          - {type: 'null'}
        dispute:
          anyOf:
          - {type: string}
          - {type: 'null'}
        raised_by:
          anyOf:
          - {type: string}
          - {type: 'null'}
        claim:
          anyOf:
          - {type: string}
          - {type: 'null'}
        appeal:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
        ruling:
          anyOf:
          - {type: string}
          - {type: 'null'}
        rule:
          anyOf:
          - {type: string}
          - {type: 'null'}
        reason:
          anyOf:
          - {type: string}
          - {type: 'null'}
        official:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [entrants, version]
    FeedEntrant:
      title: FeedEntrant
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        external_id:
          anyOf:
          - {type: string}
          - {type: 'null'}
        player:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [id, name, external_id, player]
    FeedEvent:
      title: FeedEvent
      type: object
      properties:
        id: {type: string}
        type:
          anyOf:
          - enum: [dispute.raised, heat.called, heat.corrected, heat.finished, heat.overdue, ruling.made, series.called,
              series.corrected, series.finished, series.overdue, sign_up.received, tournament.finished, tournament.started]
          - enum: [webhook.test]
        at: {type: string}
        tournament:
          anyOf:
          - {type: string}
          - {type: 'null'}
        data: {$ref: '#/components/schemas/FeedData'}
        text: {type: string}
        url: {type: string}
      required: [id, type, at, tournament, data, text, url]
    FeedPage:
      title: FeedPage
      type: object
      properties:
        events:
          type: array
          items: {$ref: '#/components/schemas/FeedEvent'}
        next:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [events, next]
    FeedResult:
      title: FeedResult
      description: A series has `outcome` and `winner`, and a heat `ranks` and `absent`. Lists follow the order
        of `entrants`.
      type: object
      properties:
        outcome:
          anyOf:
          - enum: [bye, double_forfeit, draw, forfeit, not_needed, played]
          - {type: 'null'}
        winner:
          anyOf:
          - {type: string}
          - {type: 'null'}
        scores:
          anyOf:
          - type: array
            items: {type: number}
          - {type: 'null'}
        ranks:
          anyOf:
          - type: array
            items: {type: integer}
          - {type: 'null'}
        absent:
          anyOf:
          - type: array
            items: {type: string}
          - {type: 'null'}
        decided_by:
          anyOf:
          - enum: [calendar, hand, import, matches, reports, rules]
          - {type: 'null'}
      required: []
    FieldLeft:
      title: FieldLeft
      type: object
      properties:
        type:
          enum: [field_left]
        seats:
          type: array
          items: {type: integer}
      required: [type, seats]
    FighterAttacked:
      title: FighterAttacked
      type: object
      properties:
        type:
          enum: [attacked]
        seat: {type: integer}
        place: {type: integer}
        card: {$ref: '#/components/schemas/NamedCard'}
        move: {type: string}
        target: {type: integer}
        gx: {type: boolean, description: 'Default: `false`.'}
      required: [type, seat, place, card, move, target]
    FighterBraced:
      title: FighterBraced
      description: A change to the next attack that the fighter makes or suffers.
      type: object
      properties:
        type:
          enum: [braced]
        seat: {type: integer}
        place: {type: integer}
        card: {$ref: '#/components/schemas/NamedCard'}
        damage:
          enum: [dealt, taken]
        amount: {type: integer}
      required: [type, seat, place, card, damage, amount]
    FighterDamaged:
      title: FighterDamaged
      type: object
      properties:
        type:
          enum: [damaged]
        seat: {type: integer}
        place: {type: integer}
        card: {$ref: '#/components/schemas/NamedCard'}
        amount: {type: integer}
        cause:
          enum: [attack, burn, confusion, effect, poison]
        weakness: {type: boolean, description: 'Default: `false`.'}
        resistance: {type: boolean, description: 'Default: `false`.'}
      required: [type, seat, place, card, amount, cause]
    FighterFielded:
      title: FighterFielded
      type: object
      properties:
        type:
          enum: [fielded]
        seat: {type: integer}
        place: {type: integer}
        card: {$ref: '#/components/schemas/NamedCard'}
      required: [type, seat, place, card]
    FighterHealed:
      title: FighterHealed
      type: object
      properties:
        type:
          enum: [healed]
        seat: {type: integer}
        place: {type: integer}
        card: {$ref: '#/components/schemas/NamedCard'}
        amount: {type: integer}
      required: [type, seat, place, card, amount]
    FighterKnockedOut:
      title: FighterKnockedOut
      type: object
      properties:
        type:
          enum: [knocked_out]
        seat: {type: integer}
        place: {type: integer}
        card: {$ref: '#/components/schemas/NamedCard'}
      required: [type, seat, place, card]
    FighterRevived:
      title: FighterRevived
      type: object
      properties:
        type:
          enum: [revived]
        seat: {type: integer}
        place: {type: integer}
        card: {$ref: '#/components/schemas/NamedCard'}
      required: [type, seat, place, card]
    FighterView:
      title: FighterView
      description: A Jokemon or Pokémon in play. Its `place` is 0 if it is active, and its `hp` has every bonus
        counted.
      type: object
      properties:
        place: {type: integer}
        card: {type: string}
        name: {type: string}
        hp: {type: integer}
        damage: {type: integer}
        under:
          type: array
          items: {type: string}
        attached:
          type: array
          items: {type: string}
        energy:
          type: array
          items:
            enum: [Colorless, Darkness, Dragon, Fairy, Fighting, Fire, Grass, Lightning, Metal, Psychic, Water]
        conditions:
          type: array
          items:
            enum: [asleep, burned, confused, paralyzed, poisoned]
        stated:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/DamageEffect'}
            - {$ref: '#/components/schemas/HealEffect'}
            - {$ref: '#/components/schemas/DrawEffect'}
            - {$ref: '#/components/schemas/DiscardEffect'}
            - {$ref: '#/components/schemas/SwitchEffect'}
            - {$ref: '#/components/schemas/CoinEffect'}
            - {$ref: '#/components/schemas/StatusEffect'}
            - {$ref: '#/components/schemas/ReviveEffect'}
            - {$ref: '#/components/schemas/DamageDealtEffect'}
            - {$ref: '#/components/schemas/DamageTakenEffect'}
            - {$ref: '#/components/schemas/MoreHpEffect'}
            - {$ref: '#/components/schemas/SlotsEffect'}
            discriminator:
              propertyName: type
              mapping: {damage: '#/components/schemas/DamageEffect', heal: '#/components/schemas/HealEffect', draw: '#/components/schemas/DrawEffect',
                discard: '#/components/schemas/DiscardEffect', switch: '#/components/schemas/SwitchEffect', coin: '#/components/schemas/CoinEffect',
                status: '#/components/schemas/StatusEffect', revive: '#/components/schemas/ReviveEffect', damage_dealt: '#/components/schemas/DamageDealtEffect',
                damage_taken: '#/components/schemas/DamageTakenEffect', more_hp: '#/components/schemas/MoreHpEffect',
                slots: '#/components/schemas/SlotsEffect'}
        next_dealt: {type: integer}
        next_taken: {type: integer}
      required: [place, card, name, hp, damage, under, attached, energy, conditions, stated, next_dealt, next_taken]
    FileColumn:
      title: FileColumn
      type: object
      properties:
        number: {type: integer}
        heading:
          anyOf:
          - {type: string}
          - {type: 'null'}
        example: {type: string}
        taken_as:
          anyOf:
          - enum: [external_id, name, rating, seed, status]
          - {type: 'null'}
      required: [number, heading, example, taken_as]
    FileReading:
      title: FileReading
      description: How a file was understood. None of it is stored.
      type: object
      properties:
        encoding:
          anyOf:
          - {type: string}
          - {type: 'null'}
        separator:
          anyOf:
          - enum: [comma, none, pipe, semicolon, spaces, tab]
          - {type: 'null'}
        sheet:
          anyOf:
          - {type: string}
          - {type: 'null'}
        columns:
          type: array
          items: {$ref: '#/components/schemas/FileColumn'}
        passed_over:
          type: array
          items: {$ref: '#/components/schemas/PassedOver'}
        lines:
          type: array
          items: {type: integer}
        warnings:
          type: array
          items: {type: string}
          default: []
      required: [encoding, separator, sheet, columns, passed_over, lines]
    FingersWithdrawn:
      title: FingersWithdrawn
      type: object
      properties:
        type:
          enum: [fingers_withdrawn]
        seats:
          type: array
          items: {type: integer}
      required: [type, seats]
    Forfeit:
      title: Forfeit
      type: object
      properties:
        type:
          enum: [forfeit]
        seats:
          type: array
          items: {type: integer, minimum: 0, exclusiveMaximum: 12}
          maxItems: 12
          minItems: 1
        reason: {type: string, maxLength: 2000, minLength: 1}
        dispute:
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
        rule:
          anyOf:
          - {type: string, maxLength: 20}
          - {type: 'null'}
        cascade:
          anyOf:
          - {type: boolean}
          - type: array
            items: {type: string}
          - {type: 'null'}
          description: 'Default: `false`.'
      required: [type, seats, reason]
      additionalProperties: false
    Foul:
      title: Foul
      description: Penalise a seat. `offence` is a short label such as `magic`; the story belongs in `reason`.
      type: object
      properties:
        type:
          enum: [foul]
        seat: {type: integer, minimum: 0, exclusiveMaximum: 12}
        offence: {type: string, maxLength: 40, pattern: '^\w[\w ''-]*$'}
        penalty:
          enum: [forfeit, point, warning]
        reason: {type: string, maxLength: 2000, minLength: 1}
        dispute:
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
        rule:
          anyOf:
          - {type: string, maxLength: 20}
          - {type: 'null'}
        cascade:
          anyOf:
          - {type: boolean}
          - type: array
            items: {type: string}
          - {type: 'null'}
          description: 'Default: `false`.'
      required: [type, seat, offence, penalty, reason]
      additionalProperties: false
    GameDescription:
      title: GameDescription
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        min_seats: {type: integer}
        max_seats: {type: integer}
        about: {type: string}
        rules_version: {type: integer}
        hides: {type: boolean}
        has_scorekeeper: {type: boolean}
        rules:
          type: object
          additionalProperties: {$ref: '#/components/schemas/Rule'}
        offences:
          type: object
          additionalProperties: {type: string}
        schemas: {$ref: '#/components/schemas/GameSchemas'}
        has_draws: {type: boolean, default: true}
      required: [id, name, min_seats, max_seats, about, rules_version, hides, has_scorekeeper, rules, offences,
        schemas]
    GameEvent:
      anyOf:
      - anyOf:
        - {$ref: '#/components/schemas/YpitPlayed'}
        - {$ref: '#/components/schemas/YazyPlayed'}
        - {$ref: '#/components/schemas/JankenRoundStarted'}
        - {$ref: '#/components/schemas/OrbsRoundStarted'}
        - anyOf:
          - {$ref: '#/components/schemas/Rolled'}
          - {$ref: '#/components/schemas/Kept'}
          - {$ref: '#/components/schemas/Substituted'}
          - {$ref: '#/components/schemas/AgilityTied'}
          - {$ref: '#/components/schemas/AttackWon'}
          - {$ref: '#/components/schemas/Poked'}
          - {$ref: '#/components/schemas/Blocked'}
          - {$ref: '#/components/schemas/PointAwarded'}
          discriminator:
            propertyName: type
            mapping: {rolled: '#/components/schemas/Rolled', kept: '#/components/schemas/Kept', substituted: '#/components/schemas/Substituted',
              agility_tied: '#/components/schemas/AgilityTied', attack_won: '#/components/schemas/AttackWon', poked: '#/components/schemas/Poked',
              blocked: '#/components/schemas/Blocked', point_awarded: '#/components/schemas/PointAwarded'}
      - anyOf:
        - {$ref: '#/components/schemas/HandAttacked'}
        - {$ref: '#/components/schemas/Rearranged'}
        - {$ref: '#/components/schemas/OutOfFingers'}
        - {$ref: '#/components/schemas/FingersWithdrawn'}
        - {$ref: '#/components/schemas/PositionRepeated'}
        discriminator:
          propertyName: type
          mapping: {hand_attacked: '#/components/schemas/HandAttacked', rearranged: '#/components/schemas/Rearranged',
            out_of_fingers: '#/components/schemas/OutOfFingers', fingers_withdrawn: '#/components/schemas/FingersWithdrawn',
            position_repeated: '#/components/schemas/PositionRepeated'}
      - anyOf:
        - {$ref: '#/components/schemas/SignThrown'}
        - {$ref: '#/components/schemas/SignsShown'}
        - {$ref: '#/components/schemas/PointAwarded'}
        discriminator:
          propertyName: type
          mapping: {sign_thrown: '#/components/schemas/SignThrown', signs_shown: '#/components/schemas/SignsShown',
            point_awarded: '#/components/schemas/PointAwarded'}
      - anyOf:
        - {$ref: '#/components/schemas/JankenDeckPrepared'}
        - {$ref: '#/components/schemas/JankenDeckShuffled'}
        - {$ref: '#/components/schemas/JankenSpecialsPicked'}
        - {$ref: '#/components/schemas/JankenRoundStarted'}
        - {$ref: '#/components/schemas/JankenCardsDrawn'}
        - {$ref: '#/components/schemas/JankenDeclared'}
        - {$ref: '#/components/schemas/JankenDeclarationShown'}
        - {$ref: '#/components/schemas/JankenSwapPicked'}
        - {$ref: '#/components/schemas/JankenSwapOffered'}
        - {$ref: '#/components/schemas/JankenCardsSwapped'}
        - {$ref: '#/components/schemas/JankenCardsDisabled'}
        - {$ref: '#/components/schemas/JankenCardForced'}
        - {$ref: '#/components/schemas/JankenPlayedBlind'}
        - {$ref: '#/components/schemas/JankenCardsPlaced'}
        - {$ref: '#/components/schemas/JankenColumnsTurned'}
        - {$ref: '#/components/schemas/JankenRoundRestarted'}
        - {$ref: '#/components/schemas/JankenRoundEnded'}
        - {$ref: '#/components/schemas/JankenSwitchCarried'}
        discriminator:
          propertyName: type
          mapping: {deck_prepared: '#/components/schemas/JankenDeckPrepared', deck_shuffled: '#/components/schemas/JankenDeckShuffled',
            specials_picked: '#/components/schemas/JankenSpecialsPicked', round_started: '#/components/schemas/JankenRoundStarted',
            cards_drawn: '#/components/schemas/JankenCardsDrawn', declared: '#/components/schemas/JankenDeclared',
            declaration_shown: '#/components/schemas/JankenDeclarationShown', swap_picked: '#/components/schemas/JankenSwapPicked',
            swap_offered: '#/components/schemas/JankenSwapOffered', cards_swapped: '#/components/schemas/JankenCardsSwapped',
            cards_disabled: '#/components/schemas/JankenCardsDisabled', card_forced: '#/components/schemas/JankenCardForced',
            played_blind: '#/components/schemas/JankenPlayedBlind', cards_placed: '#/components/schemas/JankenCardsPlaced',
            columns_turned: '#/components/schemas/JankenColumnsTurned', round_restarted: '#/components/schemas/JankenRoundRestarted',
            round_ended: '#/components/schemas/JankenRoundEnded', switch_carried: '#/components/schemas/JankenSwitchCarried'}
      - anyOf:
        - {$ref: '#/components/schemas/OrbsRoundStarted'}
        - {$ref: '#/components/schemas/OrbsCardsDealt'}
        - {$ref: '#/components/schemas/OrbsHandRedrawn'}
        - {$ref: '#/components/schemas/OrbsOrderSent'}
        - {$ref: '#/components/schemas/OrbsTeamLeft'}
        - {$ref: '#/components/schemas/OrbsRoundResolved'}
        - {$ref: '#/components/schemas/OrbsTeamSettled'}
        discriminator:
          propertyName: type
          mapping: {round_started: '#/components/schemas/OrbsRoundStarted', cards_dealt: '#/components/schemas/OrbsCardsDealt',
            hand_redrawn: '#/components/schemas/OrbsHandRedrawn', order_sent: '#/components/schemas/OrbsOrderSent',
            team_left: '#/components/schemas/OrbsTeamLeft', round_resolved: '#/components/schemas/OrbsRoundResolved',
            team_settled: '#/components/schemas/OrbsTeamSettled'}
      - anyOf:
        - {$ref: '#/components/schemas/ItemPickedUp'}
        - {$ref: '#/components/schemas/BaseReached'}
        - {$ref: '#/components/schemas/TripCompleted'}
        - {$ref: '#/components/schemas/ItemTaken'}
        - {$ref: '#/components/schemas/PersonJailed'}
        - {$ref: '#/components/schemas/PointDocked'}
        - {$ref: '#/components/schemas/ItemSentBack'}
        - {$ref: '#/components/schemas/JailBroken'}
        - {$ref: '#/components/schemas/FieldLeft'}
        - {$ref: '#/components/schemas/PointAwarded'}
        discriminator:
          propertyName: type
          mapping: {item_picked_up: '#/components/schemas/ItemPickedUp', base_reached: '#/components/schemas/BaseReached',
            trip_completed: '#/components/schemas/TripCompleted', item_taken: '#/components/schemas/ItemTaken',
            person_jailed: '#/components/schemas/PersonJailed', point_docked: '#/components/schemas/PointDocked',
            item_sent_back: '#/components/schemas/ItemSentBack', jail_broken: '#/components/schemas/JailBroken',
            field_left: '#/components/schemas/FieldLeft', point_awarded: '#/components/schemas/PointAwarded'}
      - anyOf:
        - {$ref: '#/components/schemas/StockShuffled'}
        - {$ref: '#/components/schemas/HandDealtFromStock'}
        - {$ref: '#/components/schemas/DrawnFromStock'}
        - {$ref: '#/components/schemas/HandReturnedToStock'}
        - {$ref: '#/components/schemas/TurnMovedOn'}
        - {$ref: '#/components/schemas/RankAsked'}
        - {$ref: '#/components/schemas/RankHandedOver'}
        - {$ref: '#/components/schemas/CatchShown'}
        - {$ref: '#/components/schemas/BookLaid'}
        - {$ref: '#/components/schemas/EmptyHandSkipped'}
        - {$ref: '#/components/schemas/NobodyToAsk'}
        discriminator:
          propertyName: type
          mapping: {stock_shuffled: '#/components/schemas/StockShuffled', hand_dealt: '#/components/schemas/HandDealtFromStock',
            card_drawn: '#/components/schemas/DrawnFromStock', hand_returned: '#/components/schemas/HandReturnedToStock',
            turn_moved_on: '#/components/schemas/TurnMovedOn', asked: '#/components/schemas/RankAsked', handed_over: '#/components/schemas/RankHandedOver',
            catch_shown: '#/components/schemas/CatchShown', book_laid: '#/components/schemas/BookLaid', skipped: '#/components/schemas/EmptyHandSkipped',
            nobody_to_ask: '#/components/schemas/NobodyToAsk'}
      - anyOf:
        - {$ref: '#/components/schemas/StockShuffled'}
        - {$ref: '#/components/schemas/HandDealtFromStock'}
        - {$ref: '#/components/schemas/DrawnFromStock'}
        - {$ref: '#/components/schemas/HandReturnedToStock'}
        - {$ref: '#/components/schemas/TurnMovedOn'}
        - {$ref: '#/components/schemas/EightPutBack'}
        - {$ref: '#/components/schemas/PileStarted'}
        - {$ref: '#/components/schemas/YazyPlayed'}
        - {$ref: '#/components/schemas/PileGathered'}
        - {$ref: '#/components/schemas/YazyPassed'}
        - {$ref: '#/components/schemas/TurnMissed'}
        - {$ref: '#/components/schemas/OrderReversed'}
        - {$ref: '#/components/schemas/WentOut'}
        discriminator:
          propertyName: type
          mapping: {stock_shuffled: '#/components/schemas/StockShuffled', hand_dealt: '#/components/schemas/HandDealtFromStock',
            card_drawn: '#/components/schemas/DrawnFromStock', hand_returned: '#/components/schemas/HandReturnedToStock',
            turn_moved_on: '#/components/schemas/TurnMovedOn', eight_put_back: '#/components/schemas/EightPutBack',
            pile_started: '#/components/schemas/PileStarted', card_played: '#/components/schemas/YazyPlayed', pile_gathered: '#/components/schemas/PileGathered',
            passed: '#/components/schemas/YazyPassed', turn_missed: '#/components/schemas/TurnMissed', order_reversed: '#/components/schemas/OrderReversed',
            went_out: '#/components/schemas/WentOut'}
      - anyOf:
        - {$ref: '#/components/schemas/StacksDealt'}
        - {$ref: '#/components/schemas/FaceDownShuffled'}
        - {$ref: '#/components/schemas/SpitCalled'}
        - {$ref: '#/components/schemas/SpitTurned'}
        - {$ref: '#/components/schemas/YpitPlayed'}
        - {$ref: '#/components/schemas/YpitShifted'}
        - {$ref: '#/components/schemas/YpitRoundWon'}
        - {$ref: '#/components/schemas/PilesTaken'}
        - {$ref: '#/components/schemas/RidOfCards'}
        discriminator:
          propertyName: type
          mapping: {stacks_dealt: '#/components/schemas/StacksDealt', face_down_shuffled: '#/components/schemas/FaceDownShuffled',
            spit_called: '#/components/schemas/SpitCalled', spit_turned: '#/components/schemas/SpitTurned', card_played: '#/components/schemas/YpitPlayed',
            card_shifted: '#/components/schemas/YpitShifted', round_won: '#/components/schemas/YpitRoundWon', piles_taken: '#/components/schemas/PilesTaken',
            rid_of_cards: '#/components/schemas/RidOfCards'}
      - anyOf:
        - {$ref: '#/components/schemas/ActiveChosen'}
        - {$ref: '#/components/schemas/FighterFielded'}
        - {$ref: '#/components/schemas/BattleTurnBegan'}
        - {$ref: '#/components/schemas/BattleTurnEnded'}
        - {$ref: '#/components/schemas/BattleCardPlayed'}
        - {$ref: '#/components/schemas/FighterAttacked'}
        - {$ref: '#/components/schemas/BattleCoinFlipped'}
        - {$ref: '#/components/schemas/FighterDamaged'}
        - {$ref: '#/components/schemas/FighterHealed'}
        - {$ref: '#/components/schemas/FighterBraced'}
        - {$ref: '#/components/schemas/HandCardsDiscarded'}
        - {$ref: '#/components/schemas/ActiveSwitched'}
        - {$ref: '#/components/schemas/FighterKnockedOut'}
        - {$ref: '#/components/schemas/DeckBrought'}
        - {$ref: '#/components/schemas/JokemonShuffled'}
        - {$ref: '#/components/schemas/BattleCardsDrawn'}
        - {$ref: '#/components/schemas/CardAttached'}
        - {$ref: '#/components/schemas/AttachmentsLost'}
        - {$ref: '#/components/schemas/PrizeTaken'}
        discriminator:
          propertyName: type
          mapping: {active_chosen: '#/components/schemas/ActiveChosen', fielded: '#/components/schemas/FighterFielded',
            turn_began: '#/components/schemas/BattleTurnBegan', turn_ended: '#/components/schemas/BattleTurnEnded',
            played: '#/components/schemas/BattleCardPlayed', attacked: '#/components/schemas/FighterAttacked', coin_flipped: '#/components/schemas/BattleCoinFlipped',
            damaged: '#/components/schemas/FighterDamaged', healed: '#/components/schemas/FighterHealed', braced: '#/components/schemas/FighterBraced',
            discarded: '#/components/schemas/HandCardsDiscarded', switched: '#/components/schemas/ActiveSwitched',
            knocked_out: '#/components/schemas/FighterKnockedOut', deck_brought: '#/components/schemas/DeckBrought',
            shuffled: '#/components/schemas/JokemonShuffled', drew: '#/components/schemas/BattleCardsDrawn', attached: '#/components/schemas/CardAttached',
            attachments_lost: '#/components/schemas/AttachmentsLost', prize_taken: '#/components/schemas/PrizeTaken'}
      - anyOf:
        - {$ref: '#/components/schemas/ActiveChosen'}
        - {$ref: '#/components/schemas/FighterFielded'}
        - {$ref: '#/components/schemas/BattleTurnBegan'}
        - {$ref: '#/components/schemas/BattleTurnEnded'}
        - {$ref: '#/components/schemas/BattleCardPlayed'}
        - {$ref: '#/components/schemas/FighterAttacked'}
        - {$ref: '#/components/schemas/BattleCoinFlipped'}
        - {$ref: '#/components/schemas/FighterDamaged'}
        - {$ref: '#/components/schemas/FighterHealed'}
        - {$ref: '#/components/schemas/FighterBraced'}
        - {$ref: '#/components/schemas/HandCardsDiscarded'}
        - {$ref: '#/components/schemas/ActiveSwitched'}
        - {$ref: '#/components/schemas/FighterKnockedOut'}
        - {$ref: '#/components/schemas/KitBrought'}
        - {$ref: '#/components/schemas/PokemonEvolved'}
        - {$ref: '#/components/schemas/EnergyMoved'}
        - {$ref: '#/components/schemas/EnergyReturned'}
        - {$ref: '#/components/schemas/TerrainLaid'}
        - {$ref: '#/components/schemas/EffectStated'}
        - {$ref: '#/components/schemas/ConditionBegan'}
        - {$ref: '#/components/schemas/ConditionEnded'}
        - {$ref: '#/components/schemas/FighterRevived'}
        - {$ref: '#/components/schemas/PrizePointsWon'}
        discriminator:
          propertyName: type
          mapping: {active_chosen: '#/components/schemas/ActiveChosen', fielded: '#/components/schemas/FighterFielded',
            turn_began: '#/components/schemas/BattleTurnBegan', turn_ended: '#/components/schemas/BattleTurnEnded',
            played: '#/components/schemas/BattleCardPlayed', attacked: '#/components/schemas/FighterAttacked', coin_flipped: '#/components/schemas/BattleCoinFlipped',
            damaged: '#/components/schemas/FighterDamaged', healed: '#/components/schemas/FighterHealed', braced: '#/components/schemas/FighterBraced',
            discarded: '#/components/schemas/HandCardsDiscarded', switched: '#/components/schemas/ActiveSwitched',
            knocked_out: '#/components/schemas/FighterKnockedOut', kit_brought: '#/components/schemas/KitBrought',
            evolved: '#/components/schemas/PokemonEvolved', energy_moved: '#/components/schemas/EnergyMoved', energy_returned: '#/components/schemas/EnergyReturned',
            terrain_laid: '#/components/schemas/TerrainLaid', effect_stated: '#/components/schemas/EffectStated',
            condition_began: '#/components/schemas/ConditionBegan', condition_ended: '#/components/schemas/ConditionEnded',
            revived: '#/components/schemas/FighterRevived', points_won: '#/components/schemas/PrizePointsWon'}
      - anyOf:
        - {$ref: '#/components/schemas/MatchCreated'}
        - {$ref: '#/components/schemas/SecretCommitted'}
        - {$ref: '#/components/schemas/SeatReady'}
        - {$ref: '#/components/schemas/DrawPending'}
        - {$ref: '#/components/schemas/LinkGiven'}
        - {$ref: '#/components/schemas/PointDeferred'}
        - {$ref: '#/components/schemas/DrawDropped'}
        - {$ref: '#/components/schemas/PlayStarted'}
        - {$ref: '#/components/schemas/SeatsLeft'}
        - {$ref: '#/components/schemas/MatchEnded'}
        - {$ref: '#/components/schemas/DisputeRaised'}
        - {$ref: '#/components/schemas/RulingMade'}
        - {$ref: '#/components/schemas/TimedOut'}
        - {$ref: '#/components/schemas/PlayRestored'}
        - {$ref: '#/components/schemas/PauseChanged'}
        - {$ref: '#/components/schemas/ClockRestarted'}
        - {$ref: '#/components/schemas/Directed'}
        - {$ref: '#/components/schemas/TokenReplaced'}
        - {$ref: '#/components/schemas/domain.match.events.TextAmended'}
        discriminator:
          propertyName: type
          mapping: {match_created: '#/components/schemas/MatchCreated', secret_committed: '#/components/schemas/SecretCommitted',
            seat_ready: '#/components/schemas/SeatReady', draw_pending: '#/components/schemas/DrawPending', link_given: '#/components/schemas/LinkGiven',
            point_deferred: '#/components/schemas/PointDeferred', draw_dropped: '#/components/schemas/DrawDropped',
            play_started: '#/components/schemas/PlayStarted', seats_left: '#/components/schemas/SeatsLeft', match_ended: '#/components/schemas/MatchEnded',
            dispute_raised: '#/components/schemas/DisputeRaised', ruling_made: '#/components/schemas/RulingMade',
            timed_out: '#/components/schemas/TimedOut', play_restored: '#/components/schemas/PlayRestored', pause_changed: '#/components/schemas/PauseChanged',
            clock_restarted: '#/components/schemas/ClockRestarted', directed: '#/components/schemas/Directed', token_replaced: '#/components/schemas/TokenReplaced',
            text_amended: '#/components/schemas/domain.match.events.TextAmended'}
    GameList:
      title: GameList
      type: object
      properties:
        games:
          type: array
          items: {$ref: '#/components/schemas/ListedGame'}
      required: [games]
    GameMove:
      anyOf:
      - anyOf:
        - {$ref: '#/components/schemas/AttackHand'}
        - {$ref: '#/components/schemas/YpitPlay'}
        - {$ref: '#/components/schemas/JokemonAttack'}
        - {$ref: '#/components/schemas/PokemonAttack'}
        - {$ref: '#/components/schemas/YazyPlay'}
        - {$ref: '#/components/schemas/PlayJokemonCard'}
        - {$ref: '#/components/schemas/PlaySpecialCard'}
        - {$ref: '#/components/schemas/JokemonRetreat'}
        - {$ref: '#/components/schemas/PokemonRetreat'}
        - anyOf:
          - {$ref: '#/components/schemas/Roll'}
          - {$ref: '#/components/schemas/Keep'}
          - {$ref: '#/components/schemas/Substitute'}
          discriminator:
            propertyName: type
            mapping: {roll: '#/components/schemas/Roll', keep: '#/components/schemas/Keep', substitute: '#/components/schemas/Substitute'}
      - anyOf:
        - {$ref: '#/components/schemas/AttackHand'}
        - {$ref: '#/components/schemas/Rearrange'}
        discriminator:
          propertyName: type
          mapping: {attack: '#/components/schemas/AttackHand', rearrange: '#/components/schemas/Rearrange'}
      - {$ref: '#/components/schemas/ThrowSign'}
      - anyOf:
        - {$ref: '#/components/schemas/JankenPrepareDeck'}
        - {$ref: '#/components/schemas/JankenPickSpecials'}
        - {$ref: '#/components/schemas/JankenDeclare'}
        - {$ref: '#/components/schemas/JankenSwap'}
        - {$ref: '#/components/schemas/JankenPlace'}
        discriminator:
          propertyName: type
          mapping: {prepare_deck: '#/components/schemas/JankenPrepareDeck', pick_specials: '#/components/schemas/JankenPickSpecials',
            declare: '#/components/schemas/JankenDeclare', swap: '#/components/schemas/JankenSwap', place: '#/components/schemas/JankenPlace'}
      - anyOf:
        - {$ref: '#/components/schemas/OrbsRedraw'}
        - {$ref: '#/components/schemas/OrbsOrder'}
        discriminator:
          propertyName: type
          mapping: {redraw: '#/components/schemas/OrbsRedraw', order: '#/components/schemas/OrbsOrder'}
      - anyOf:
        - {$ref: '#/components/schemas/PickUpItem'}
        - {$ref: '#/components/schemas/ReachBase'}
        - {$ref: '#/components/schemas/ReturnItem'}
        - {$ref: '#/components/schemas/TagPerson'}
        - {$ref: '#/components/schemas/Jailbreak'}
        discriminator:
          propertyName: type
          mapping: {pick_up: '#/components/schemas/PickUpItem', reach_base: '#/components/schemas/ReachBase', return_item: '#/components/schemas/ReturnItem',
            tag: '#/components/schemas/TagPerson', jailbreak: '#/components/schemas/Jailbreak'}
      - {$ref: '#/components/schemas/AskForRank'}
      - anyOf:
        - {$ref: '#/components/schemas/YazyPlay'}
        - {$ref: '#/components/schemas/YazyDraw'}
        - {$ref: '#/components/schemas/YazyPass'}
        discriminator:
          propertyName: type
          mapping: {play: '#/components/schemas/YazyPlay', draw: '#/components/schemas/YazyDraw', pass: '#/components/schemas/YazyPass'}
      - anyOf:
        - {$ref: '#/components/schemas/YpitSpit'}
        - {$ref: '#/components/schemas/YpitPlay'}
        - {$ref: '#/components/schemas/YpitShift'}
        - {$ref: '#/components/schemas/YpitTake'}
        discriminator:
          propertyName: type
          mapping: {spit: '#/components/schemas/YpitSpit', play: '#/components/schemas/YpitPlay', shift: '#/components/schemas/YpitShift',
            take: '#/components/schemas/YpitTake'}
      - anyOf:
        - {$ref: '#/components/schemas/BringDeck'}
        - {$ref: '#/components/schemas/ChooseActive'}
        - {$ref: '#/components/schemas/PromoteFighter'}
        - {$ref: '#/components/schemas/PlayJokemonCard'}
        - {$ref: '#/components/schemas/JokemonAttack'}
        - {$ref: '#/components/schemas/JokemonRetreat'}
        - {$ref: '#/components/schemas/EndBattleTurn'}
        discriminator:
          propertyName: type
          mapping: {bring_deck: '#/components/schemas/BringDeck', choose_active: '#/components/schemas/ChooseActive',
            promote: '#/components/schemas/PromoteFighter', play: '#/components/schemas/PlayJokemonCard', attack: '#/components/schemas/JokemonAttack',
            retreat: '#/components/schemas/JokemonRetreat', end_turn: '#/components/schemas/EndBattleTurn'}
      - anyOf:
        - {$ref: '#/components/schemas/BringKit'}
        - {$ref: '#/components/schemas/ChooseActive'}
        - {$ref: '#/components/schemas/PromoteFighter'}
        - {$ref: '#/components/schemas/BenchPokemon'}
        - {$ref: '#/components/schemas/EvolvePokemon'}
        - {$ref: '#/components/schemas/MoveEnergy'}
        - {$ref: '#/components/schemas/PokemonRetreat'}
        - {$ref: '#/components/schemas/PokemonAttack'}
        - {$ref: '#/components/schemas/PlaySpecialCard'}
        - {$ref: '#/components/schemas/EndBattleTurn'}
        discriminator:
          propertyName: type
          mapping: {bring_kit: '#/components/schemas/BringKit', choose_active: '#/components/schemas/ChooseActive',
            promote: '#/components/schemas/PromoteFighter', bench: '#/components/schemas/BenchPokemon', evolve: '#/components/schemas/EvolvePokemon',
            move_energy: '#/components/schemas/MoveEnergy', retreat: '#/components/schemas/PokemonRetreat', attack: '#/components/schemas/PokemonAttack',
            play: '#/components/schemas/PlaySpecialCard', end_turn: '#/components/schemas/EndBattleTurn'}
      - {$ref: '#/components/schemas/Resign'}
    GameSchemas:
      title: GameSchemas
      description: Each is a JSON Schema.
      type: object
      properties:
        settings: {type: object, additionalProperties: true}
        moves: {type: object, additionalProperties: true}
        events: {type: object, additionalProperties: true}
        state: {type: object, additionalProperties: true}
      required: [settings, moves, events, state]
    GameSettings:
      anyOf:
      - anyOf:
        - {$ref: '#/components/schemas/JokemonSettingsInForce'}
        - {$ref: '#/components/schemas/JailersSettingsInForce'}
        - {$ref: '#/components/schemas/PebbleSettingsInForce'}
        - {$ref: '#/components/schemas/PokemonSettingsInForce'}
        - {$ref: '#/components/schemas/YazyYeightsSettingsInForce'}
        - {$ref: '#/components/schemas/OrbsSettingsInForce'}
        - {$ref: '#/components/schemas/JankenSettingsInForce'}
        - {$ref: '#/components/schemas/YpitSettingsInForce'}
        - {$ref: '#/components/schemas/YoFishSettingsInForce'}
        - {$ref: '#/components/schemas/SteregeopetriformSettingsInForce'}
        - {$ref: '#/components/schemas/UtensilsSettingsInForce'}
        - {$ref: '#/components/schemas/PebbleSettings'}
      - {$ref: '#/components/schemas/UtensilsSettings'}
      - {$ref: '#/components/schemas/SteregeopetriformSettings'}
      - {$ref: '#/components/schemas/JankenSettings'}
      - {$ref: '#/components/schemas/OrbsSettings'}
      - {$ref: '#/components/schemas/JailersSettings'}
      - {$ref: '#/components/schemas/YoFishSettings'}
      - {$ref: '#/components/schemas/YazyYeightsSettings'}
      - {$ref: '#/components/schemas/YpitSettings'}
      - {$ref: '#/components/schemas/JokemonSettings'}
      - {$ref: '#/components/schemas/PokemonSettings'}
    GameState:
      anyOf:
      - {$ref: '#/components/schemas/PebbleView'}
      - {$ref: '#/components/schemas/UtensilsView'}
      - {$ref: '#/components/schemas/SteregeopetriformView'}
      - {$ref: '#/components/schemas/JankenView'}
      - {$ref: '#/components/schemas/OrbsView'}
      - {$ref: '#/components/schemas/JailersField'}
      - {$ref: '#/components/schemas/YoFishView'}
      - {$ref: '#/components/schemas/YazyYeightsView'}
      - {$ref: '#/components/schemas/YpitView'}
      - {$ref: '#/components/schemas/JokemonView'}
      - {$ref: '#/components/schemas/PokemonView'}
    Gap:
      title: Gap
      description: A stream that the service could not read, and its damaged entry.
      type: object
      properties:
        stream: {type: string}
        version: {type: integer}
      required: [stream, version]
    GiveLink:
      title: GiveLink
      type: object
      properties:
        type:
          enum: [link]
        link: {description: 32 bytes in hex., type: string, maxLength: 64, minLength: 64, pattern: '^[0-9a-fA-F]{64}$'}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [link]
      additionalProperties: false
    GroupsClosed:
      title: GroupsClosed
      type: object
      properties:
        type:
          enum: [groups_closed]
      required: [type]
    HandAttacked:
      title: HandAttacked
      type: object
      properties:
        type:
          enum: [hand_attacked]
        seat: {type: integer}
        hand:
          enum: [left, right]
        target: {type: integer}
        target_hand:
          enum: [left, right]
        added: {type: integer}
        fingers: {type: integer}
      required: [type, seat, hand, target, target_hand, added, fingers]
    HandCardsDiscarded:
      title: HandCardsDiscarded
      type: object
      properties:
        type:
          enum: [discarded]
        seat: {type: integer}
        cards:
          type: array
          items: {$ref: '#/components/schemas/NamedCard'}
      required: [type, seat, cards]
    HandDealtFromStock:
      title: HandDealtFromStock
      type: object
      properties:
        type:
          enum: [hand_dealt]
        seat: {type: integer}
        count: {type: integer}
        cards:
          anyOf:
          - type: array
            items: {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
          - {type: 'null'}
      required: [type, seat, count, cards]
    HandResult:
      title: HandResult
      type: object
      properties:
        winner:
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
        scores:
          anyOf:
          - type: array
            minItems: 2
            maxItems: 2
            items:
              anyOf:
              - {type: integer, minimum: 0, maximum: 1000000000}
              - {type: number, minimum: 0, maximum: 1000000000.0}
          - {type: 'null'}
        forfeit: {type: boolean, description: 'Default: `false`.'}
        reason:
          anyOf:
          - {type: string, maxLength: 2000, minLength: 1}
          - {type: 'null'}
        cascade:
          anyOf:
          - {type: boolean}
          - type: array
            items: {type: string, maxLength: 100}
          description: 'Default: `false`.'
        revision:
          anyOf:
          - {description: 'The `revision` that you saw. If it has changed since: `stale_view`.', type: integer,
            minimum: 0, maximum: 1000000000}
          - {type: 'null'}
        dispute:
          description: The dispute that this upholds, and so closes.
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
        final: {description: 'From the organizer only. No referee can then undo this. Default: `false`.', type: boolean}
      required: [winner]
      additionalProperties: false
    HandReturnedToStock:
      title: HandReturnedToStock
      type: object
      properties:
        type:
          enum: [hand_returned]
        seat: {type: integer}
        count: {type: integer}
      required: [type, seat, count]
    HealCard:
      title: HealCard
      description: A card that a kit may name as its heal card. Imported Trainers other than Stadiums and Supporters
        are these.
      type: object
      properties:
        kind:
          enum: [heal]
        id: {type: string, maxLength: 100, minLength: 1}
        name: {type: string, maxLength: 100, minLength: 1}
        text: {type: string, maxLength: 2000, description: 'Default: `""`.'}
        flavor: {type: string, maxLength: 2000, description: 'Default: `""`.'}
        effects:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/DamageEffect'}
            - {$ref: '#/components/schemas/HealEffect'}
            - {$ref: '#/components/schemas/DrawEffect'}
            - {$ref: '#/components/schemas/DiscardEffect'}
            - {$ref: '#/components/schemas/SwitchEffect'}
            - {$ref: '#/components/schemas/CoinEffect'}
            - {$ref: '#/components/schemas/StatusEffect'}
            - {$ref: '#/components/schemas/ReviveEffect'}
            - {$ref: '#/components/schemas/DamageDealtEffect'}
            - {$ref: '#/components/schemas/DamageTakenEffect'}
            - {$ref: '#/components/schemas/MoreHpEffect'}
            - {$ref: '#/components/schemas/SlotsEffect'}
            discriminator:
              propertyName: type
              mapping: {damage: '#/components/schemas/DamageEffect', heal: '#/components/schemas/HealEffect', draw: '#/components/schemas/DrawEffect',
                discard: '#/components/schemas/DiscardEffect', switch: '#/components/schemas/SwitchEffect', coin: '#/components/schemas/CoinEffect',
                status: '#/components/schemas/StatusEffect', revive: '#/components/schemas/ReviveEffect', damage_dealt: '#/components/schemas/DamageDealtEffect',
                damage_taken: '#/components/schemas/DamageTakenEffect', more_hp: '#/components/schemas/MoreHpEffect',
                slots: '#/components/schemas/SlotsEffect'}
          description: 'Default: `[]`.'
      required: [kind, id, name]
      additionalProperties: false
    HealEffect:
      title: HealEffect
      description: Takes damage off the card's own fighter or off its whole team. `cure` also ends conditions.
      type: object
      properties:
        type:
          enum: [heal]
        amount: {type: integer, minimum: 0, maximum: 1000}
        target:
          enum: [self, team]
          description: 'Default: `"self"`.'
        cure: {type: boolean, description: 'Default: `false`.'}
      required: [type, amount]
      additionalProperties: false
    Health:
      title: Health
      type: object
      properties:
        status: {type: string}
      required: [status]
    HeatAbsencesChanged:
      title: HeatAbsencesChanged
      type: object
      properties:
        type:
          enum: [heat_absences_changed]
        heat: {type: string}
        absent:
          type: array
          items: {type: string}
      required: [type, heat, absent]
    HeatChange:
      title: HeatChange
      type: object
      properties:
        version: {type: integer}
        receipt: {$ref: '#/components/schemas/Receipt'}
        affected:
          type: array
          items: {type: string}
        reseated:
          type: array
          items: {type: string}
        voided_matches:
          type: array
          items: {type: string}
        unpaired_round:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        undone_stage:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
        changed:
          type: array
          items: {$ref: '#/components/schemas/ChangedSeries'}
          default: []
        qualifiers:
          type: array
          items: {$ref: '#/components/schemas/ChangedQualifiers'}
          default: []
        finished: {type: boolean, default: false}
        champion:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        heat: {$ref: '#/components/schemas/HeatView'}
      required: [version, affected, reseated, voided_matches, unpaired_round, heat]
    HeatDecided:
      title: HeatDecided
      type: object
      properties:
        type:
          enum: [heat_decided]
        heat: {type: string}
        result: {$ref: '#/components/schemas/HeatResult'}
      required: [type, heat, result]
    HeatRanks:
      title: HeatRanks
      type: object
      properties:
        ranks:
          description: In the order of `entrants`. A tie reads 1, 2, 2, 4.
          type: array
          items: {type: integer, minimum: 1, maximum: 64}
          maxItems: 64
        reason:
          anyOf:
          - {type: string, maxLength: 2000, minLength: 1}
          - {type: 'null'}
        cascade:
          anyOf:
          - {type: boolean}
          - type: array
            items: {type: string, maxLength: 100}
          description: 'Default: `false`.'
        revision:
          anyOf:
          - {description: 'The `revision` that you saw. If it has changed since: `stale_view`.', type: integer,
            minimum: 0, maximum: 1000000000}
          - {type: 'null'}
        absent:
          anyOf:
          - description: Those who did not come. They rank last and score nothing.
            type: array
            items: {type: string, maxLength: 100}
            maxItems: 64
          - {type: 'null'}
        dispute:
          description: The dispute that this upholds, and so closes.
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
        final: {description: 'From the organizer only. No referee can then undo this. Default: `false`.', type: boolean}
      required: [ranks]
      additionalProperties: false
    HeatReopened:
      title: HeatReopened
      type: object
      properties:
        type:
          enum: [heat_reopened]
        heat: {type: string}
      required: [type, heat]
    HeatResult:
      title: HeatResult
      type: object
      properties:
        ranks:
          type: array
          items: {type: integer}
        scores:
          anyOf:
          - type: array
            items: {type: integer}
          - {type: 'null'}
        by:
          enum: [calendar, hand, import, matches, reports, rules]
        absent:
          type: array
          items: {type: string}
          default: []
      required: [ranks, scores, by]
    HeatSeated:
      title: HeatSeated
      type: object
      properties:
        type:
          enum: [heat_seated]
        heat: {type: string}
        entrants:
          type: array
          items: {type: string}
      required: [type, heat, entrants]
    HeatView:
      title: HeatView
      type: object
      properties:
        id: {type: string}
        number: {type: integer}
        stage: {type: integer}
        round: {type: integer}
        position: {type: integer}
        title: {type: string}
        entrants:
          type: array
          items: {type: string}
        absent:
          type: array
          items: {type: string}
        status:
          enum: [finished, pending, playing, ready]
        ranks:
          anyOf:
          - type: array
            items: {type: integer}
          - {type: 'null'}
        points:
          anyOf:
          - type: array
            items: {type: number}
          - {type: 'null'}
        scores:
          anyOf:
          - type: array
            items: {type: integer}
          - {type: 'null'}
        decided_by:
          anyOf:
          - enum: [calendar, hand, import, matches, reports, rules]
          - {type: 'null'}
        matches:
          type: array
          items: {type: string}
        station:
          anyOf:
          - {type: string}
          - {type: 'null'}
        disputed: {type: boolean}
        held: {type: boolean}
        revision: {type: integer}
        opens_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        closes_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        overdue: {type: boolean, default: false}
        disputes:
          type: array
          items: {type: string}
          default: []
        final: {type: boolean, default: false}
      required: [id, number, stage, round, position, title, entrants, absent, status, ranks, points, scores, decided_by,
        matches, station, disputed, held, revision]
    HoldChanged:
      title: HoldChanged
      description: Of a disqualified entrant's dispute, here or in a match.
      type: object
      properties:
        type:
          enum: [hold_changed]
        dispute: {type: string}
        entrant: {type: string}
        holds: {type: boolean}
      required: [type, dispute, entrant, holds]
    ImportedEntrants:
      title: ImportedEntrants
      type: object
      properties:
        version: {type: integer}
        receipt: {$ref: '#/components/schemas/Receipt'}
        entrants:
          type: array
          items: {$ref: '#/components/schemas/EntrantWithToken'}
        warnings:
          type: array
          items: {type: string}
          default: []
        file: {$ref: '#/components/schemas/FileReading'}
      required: [version, entrants]
    ImportedPlace:
      title: ImportedPlace
      type: object
      properties:
        entrant: {type: string}
        name: {type: string}
        rank:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        rank_in_file:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        new_player: {type: boolean}
      required: [entrant, name, rank, rank_in_file, new_player]
    ImportedTournament:
      title: ImportedTournament
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        version: {type: integer}
        status:
          enum: [cancelled, finished, paused, registration, running]
        game: {type: string}
        format:
          enum: [double_elimination, groups, heats, round_robin, single_elimination, stages, swiss]
        settings: {type: object, additionalProperties: true}
        options: {$ref: '#/components/schemas/Options'}
        visibility:
          enum: [private, public, unlisted]
        created_at: {type: string}
        champion:
          anyOf:
          - {type: string}
          - {type: 'null'}
        round:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        rounds:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        entrants:
          type: array
          items: {$ref: '#/components/schemas/EntrantView'}
        referees:
          type: array
          items: {$ref: '#/components/schemas/RefereeView'}
        stations:
          type: array
          items: {$ref: '#/components/schemas/StationView'}
        receipt: {$ref: '#/components/schemas/Receipt'}
        warnings:
          type: array
          items: {type: string}
          default: []
        stages:
          type: array
          items: {$ref: '#/components/schemas/StageView'}
          default: []
        stage:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
        no_champion:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        disputes:
          type: array
          items: {type: string}
          default: []
        rules_version: {type: integer, default: 1}
        game_version: {type: integer, default: 1}
        description:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        starts_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        organizer:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        places_left:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
        waiting: {type: integer, default: 0}
        pending: {type: integer, default: 0}
        imported_from:
          anyOf:
          - enum: [challonge]
          - {type: 'null'}
          default: null
        places:
          type: array
          items: {$ref: '#/components/schemas/ImportedPlace'}
        results: {type: integer}
      required: [id, name, version, status, game, format, settings, options, visibility, created_at, champion, round,
        rounds, entrants, referees, stations, places, results]
    ItemCard:
      title: ItemCard
      type: object
      properties:
        kind:
          enum: [item]
        id: {type: string, maxLength: 100, minLength: 1}
        name: {type: string, maxLength: 100, minLength: 1}
        text: {type: string, maxLength: 2000, description: 'Default: `""`.'}
        flavor: {type: string, maxLength: 2000, description: 'Default: `""`.'}
        effects:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/DamageEffect'}
            - {$ref: '#/components/schemas/HealEffect'}
            - {$ref: '#/components/schemas/DrawEffect'}
            - {$ref: '#/components/schemas/DiscardEffect'}
            - {$ref: '#/components/schemas/SwitchEffect'}
            - {$ref: '#/components/schemas/CoinEffect'}
            - {$ref: '#/components/schemas/StatusEffect'}
            - {$ref: '#/components/schemas/ReviveEffect'}
            - {$ref: '#/components/schemas/DamageDealtEffect'}
            - {$ref: '#/components/schemas/DamageTakenEffect'}
            - {$ref: '#/components/schemas/MoreHpEffect'}
            - {$ref: '#/components/schemas/SlotsEffect'}
            discriminator:
              propertyName: type
              mapping: {damage: '#/components/schemas/DamageEffect', heal: '#/components/schemas/HealEffect', draw: '#/components/schemas/DrawEffect',
                discard: '#/components/schemas/DiscardEffect', switch: '#/components/schemas/SwitchEffect', coin: '#/components/schemas/CoinEffect',
                status: '#/components/schemas/StatusEffect', revive: '#/components/schemas/ReviveEffect', damage_dealt: '#/components/schemas/DamageDealtEffect',
                damage_taken: '#/components/schemas/DamageTakenEffect', more_hp: '#/components/schemas/MoreHpEffect',
                slots: '#/components/schemas/SlotsEffect'}
          description: 'Default: `[]`.'
      required: [kind, id, name]
      additionalProperties: false
    ItemPickedUp:
      title: ItemPickedUp
      type: object
      properties:
        type:
          enum: [item_picked_up]
        at_ms: {type: integer}
        person:
          type: array
          minItems: 2
          maxItems: 2
          items: {type: integer}
      required: [type, at_ms, person]
    ItemSentBack:
      title: ItemSentBack
      type: object
      properties:
        type:
          enum: [item_sent_back]
        at_ms: {type: integer}
      required: [type, at_ms]
    ItemTaken:
      title: ItemTaken
      type: object
      properties:
        type:
          enum: [item_taken]
        at_ms: {type: integer}
        person:
          type: array
          minItems: 2
          maxItems: 2
          items: {type: integer}
        target:
          type: array
          minItems: 2
          maxItems: 2
          items: {type: integer}
      required: [type, at_ms, person, target]
    JailBroken:
      title: JailBroken
      type: object
      properties:
        type:
          enum: [jail_broken]
        at_ms: {type: integer}
        person:
          type: array
          minItems: 2
          maxItems: 2
          items: {type: integer}
        freed:
          type: array
          items:
            type: array
            minItems: 2
            maxItems: 2
            items: {type: integer}
      required: [type, at_ms, person, freed]
    Jailbreak:
      title: Jailbreak
      description: '`person` gets to the jail and frees everyone in it.'
      type: object
      properties:
        type:
          enum: [jailbreak]
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
        person:
          type: array
          minItems: 2
          maxItems: 2
          items: {type: integer}
        at_ms:
          anyOf:
          - {description: 'Milliseconds since play began. A listed move carries the time at which a running timer
              ends: leave that out to have the timer held against the real time.', type: integer}
          - {type: 'null'}
      required: [type, person]
      additionalProperties: false
    JailersField:
      title: JailersField
      description: 'The whole state, which is also the view: nothing is hidden.'
      type: object
      properties:
        rosters:
          type: array
          items: {type: integer}
        points:
          type: array
          items: {type: integer}
        jailed:
          type: array
          items:
            type: array
            minItems: 2
            maxItems: 2
            items: {type: integer}
          default: []
        departed:
          type: array
          items: {type: integer}
          default: []
        holder:
          anyOf:
          - type: array
            minItems: 2
            maxItems: 2
            items: {type: integer}
          - {type: 'null'}
          default: null
        base_reached: {type: boolean, default: false}
        takeable_at_ms: {type: integer, default: 0}
        clock_ms: {type: integer, default: 0}
      required: [rosters, points]
    JailersPlaces:
      title: JailersPlaces
      description: What the players call their landmarks. Each team has a base, and the Jailers have none.
      type: object
      properties:
        spot:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        jail:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        bases:
          anyOf:
          - type: array
            items: {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
      required: []
      additionalProperties: false
    JailersSettings:
      title: JailersSettings
      type: object
      properties:
        move_limit: {title: Move limit, description: 'After this many moves, the best score wins. Default: `2000`.',
          type: integer, minimum: 1, maximum: 20000}
        rosters:
          title: Team sizes
          description: How many people each side has, 1 to 100, the Jailers first. Left out, 3 each.
          anyOf:
          - type: array
            items: {type: integer}
          - {type: 'null'}
        places:
          title: Places
          description: What the log calls the spot, the jail and each team's base.
          anyOf:
          - {$ref: '#/components/schemas/JailersPlaces'}
          - {type: 'null'}
        base_distances_m:
          title: Distances to the bases
          description: In metres, from the spot to each team's base.
          anyOf:
          - type: array
            items: {type: number, minimum: 0, maximum: 1000000}
          - {type: 'null'}
        min_base_distance_m: {title: Least distance to a base, description: 'In metres. Default: `10.0`.', type: number,
          minimum: 0, maximum: 1000000}
      required: []
    JailersSettingsInForce:
      title: JailersSettingsInForce
      description: Every setting, as a match shows them.
      type: object
      properties:
        move_limit: {title: Move limit, description: 'After this many moves, the best score wins. Default: `2000`.',
          type: integer, minimum: 1, maximum: 20000}
        rosters:
          title: Team sizes
          description: How many people each side has, 1 to 100, the Jailers first. Left out, 3 each.
          anyOf:
          - type: array
            items: {type: integer}
          - {type: 'null'}
        places:
          title: Places
          description: What the log calls the spot, the jail and each team's base.
          anyOf:
          - {$ref: '#/components/schemas/JailersPlaces'}
          - {type: 'null'}
        base_distances_m:
          title: Distances to the bases
          description: In metres, from the spot to each team's base.
          anyOf:
          - type: array
            items: {type: number, minimum: 0, maximum: 1000000}
          - {type: 'null'}
        min_base_distance_m: {title: Least distance to a base, description: 'In metres. Default: `10.0`.', type: number,
          minimum: 0, maximum: 1000000}
      required: [move_limit, rosters, places, base_distances_m, min_base_distance_m]
    JankenAttempt:
      title: JankenAttempt
      type: object
      properties:
        round: {type: integer}
        attempt: {type: integer}
        columns:
          type: array
          items: {$ref: '#/components/schemas/JankenColumn'}
      required: [round, attempt, columns]
    JankenCardForced:
      title: JankenCardForced
      type: object
      properties:
        type:
          enum: [card_forced]
        seat: {type: integer}
        cards:
          anyOf:
          - type: array
            items:
              enum: [watamate_paper, watamate_rock, watamate_scissors, watame_paper, watame_rock, watame_scissors]
          - {type: 'null'}
        columns:
          type: array
          items: {type: integer}
      required: [type, seat, cards, columns]
    JankenCardsDisabled:
      title: JankenCardsDisabled
      type: object
      properties:
        type:
          enum: [cards_disabled]
        seat: {type: integer}
        cards:
          anyOf:
          - type: array
            items:
              enum: [watamate_paper, watamate_rock, watamate_scissors, watame_paper, watame_rock, watame_scissors]
          - {type: 'null'}
      required: [type, seat, cards]
    JankenCardsDrawn:
      title: JankenCardsDrawn
      type: object
      properties:
        type:
          enum: [cards_drawn]
        seat: {type: integer}
        cards:
          anyOf:
          - type: array
            items:
              enum: [watamate_paper, watamate_rock, watamate_scissors, watame_paper, watame_rock, watame_scissors]
          - {type: 'null'}
        count: {type: integer}
      required: [type, seat, cards, count]
    JankenCardsPlaced:
      title: JankenCardsPlaced
      type: object
      properties:
        type:
          enum: [cards_placed]
        seat: {type: integer}
        cards:
          anyOf:
          - type: array
            items:
              enum: [watamate_paper, watamate_rock, watamate_scissors, watame_paper, watame_rock, watame_scissors]
          - {type: 'null'}
        columns:
          type: array
          items: {type: integer}
      required: [type, seat, cards, columns]
    JankenCardsSwapped:
      title: JankenCardsSwapped
      type: object
      properties:
        type:
          enum: [cards_swapped]
        seat: {type: integer}
        gave:
          anyOf:
          - type: array
            items:
              enum: [watamate_paper, watamate_rock, watamate_scissors, watame_paper, watame_rock, watame_scissors]
          - {type: 'null'}
        took:
          anyOf:
          - type: array
            items:
              enum: [watamate_paper, watamate_rock, watamate_scissors, watame_paper, watame_rock, watame_scissors]
          - {type: 'null'}
      required: [type, seat, gave, took]
    JankenColumn:
      title: JankenColumn
      description: 'A column turned over: each seat''s card, and who won it once any switch is counted.'
      type: object
      properties:
        column: {type: integer}
        cards:
          type: array
          items:
            enum: [watamate_paper, watamate_rock, watamate_scissors, watame_paper, watame_rock, watame_scissors]
        switched: {type: boolean}
        winner:
          anyOf:
          - {type: integer}
          - {type: 'null'}
      required: [column, cards, switched, winner]
    JankenColumnsTurned:
      title: JankenColumnsTurned
      type: object
      properties:
        type:
          enum: [columns_turned]
        round: {type: integer}
        attempt: {type: integer}
        columns:
          type: array
          items: {$ref: '#/components/schemas/JankenColumn'}
      required: [type, round, attempt, columns]
    JankenDeck:
      title: JankenDeck
      description: How many of each card a deck holds, 24 in all.
      type: object
      properties:
        watamate_rock: {type: integer, minimum: 0, maximum: 24, description: 'Default: `0`.'}
        watamate_paper: {type: integer, minimum: 0, maximum: 24, description: 'Default: `0`.'}
        watamate_scissors: {type: integer, minimum: 0, maximum: 24, description: 'Default: `0`.'}
        watame_rock: {type: integer, minimum: 0, maximum: 24, description: 'Default: `0`.'}
        watame_paper: {type: integer, minimum: 0, maximum: 24, description: 'Default: `0`.'}
        watame_scissors: {type: integer, minimum: 0, maximum: 24, description: 'Default: `0`.'}
      required: []
      additionalProperties: false
    JankenDeckPrepared:
      title: JankenDeckPrepared
      type: object
      properties:
        type:
          enum: [deck_prepared]
        seat: {type: integer}
        cards:
          anyOf:
          - type: array
            items:
              enum: [watamate_paper, watamate_rock, watamate_scissors, watame_paper, watame_rock, watame_scissors]
          - {type: 'null'}
      required: [type, seat, cards]
    JankenDeckShuffled:
      title: JankenDeckShuffled
      type: object
      properties:
        type:
          enum: [deck_shuffled]
        seat: {type: integer}
        cards:
          anyOf:
          - type: array
            items:
              enum: [watamate_paper, watamate_rock, watamate_scissors, watame_paper, watame_rock, watame_scissors]
          - {type: 'null'}
      required: [type, seat, cards]
    JankenDeclaration:
      title: JankenDeclaration
      description: A special with its player's choices. A null `special` is the choice to use none.
      type: object
      properties:
        special:
          anyOf:
          - enum: [blind_play, card_disable, card_swap, force_play, switched_outcome]
          - {type: 'null'}
        cards:
          type: array
          items:
            enum: [watamate_paper, watamate_rock, watamate_scissors, watame_paper, watame_rock, watame_scissors]
          default: []
        column:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
      required: [special]
    JankenDeclarationShown:
      title: JankenDeclarationShown
      type: object
      properties:
        type:
          enum: [declaration_shown]
        seat: {type: integer}
        special:
          anyOf:
          - enum: [blind_play, card_disable, card_swap, force_play, switched_outcome]
          - {type: 'null'}
        column:
          anyOf:
          - {type: integer}
          - {type: 'null'}
      required: [type, seat, special, column]
    JankenDeclare:
      title: JankenDeclare
      description: 'Use a special, or none. Force Play and Switched Outcome name a `column`, 1 to 5.


        Card Swap offers two `cards`, except with `as_written`, where a `swap` follows.'
      type: object
      properties:
        type:
          enum: [declare]
        special:
          anyOf:
          - enum: [blind_play, card_disable, card_swap, force_play, switched_outcome]
          - {type: 'null'}
        cards:
          type: array
          items:
            enum: [watamate_paper, watamate_rock, watamate_scissors, watame_paper, watame_rock, watame_scissors]
          description: 'Default: `[]`.'
        column:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        round:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        attempt:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    JankenDeclared:
      title: JankenDeclared
      type: object
      properties:
        type:
          enum: [declared]
        seat: {type: integer}
        declaration:
          anyOf:
          - {$ref: '#/components/schemas/JankenDeclaration'}
          - {type: 'null'}
      required: [type, seat, declaration]
    JankenPickSpecials:
      title: JankenPickSpecials
      description: Choose two different specials for the match, in secret.
      type: object
      properties:
        type:
          enum: [pick_specials]
        specials:
          type: array
          items:
            enum: [blind_play, card_disable, card_swap, force_play, switched_outcome]
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type, specials]
      additionalProperties: false
    JankenPlace:
      title: JankenPlace
      description: Lay one card in each of your open columns, from left to right.
      type: object
      properties:
        type:
          enum: [place]
        cards:
          type: array
          items:
            enum: [watamate_paper, watamate_rock, watamate_scissors, watame_paper, watame_rock, watame_scissors]
        round:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        attempt:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type, cards]
      additionalProperties: false
    JankenPlayedBlind:
      title: JankenPlayedBlind
      type: object
      properties:
        type:
          enum: [played_blind]
        seat: {type: integer}
        cards:
          anyOf:
          - type: array
            items:
              enum: [watamate_paper, watamate_rock, watamate_scissors, watame_paper, watame_rock, watame_scissors]
          - {type: 'null'}
        columns:
          type: array
          items: {type: integer}
      required: [type, seat, cards, columns]
    JankenPrepareDeck:
      title: JankenPrepareDeck
      description: 'With `as_written`, bring your own `deck` in secret: 24 cards, with no more Watames than the
        match''s `deck`.'
      type: object
      properties:
        type:
          enum: [prepare_deck]
        deck: {$ref: '#/components/schemas/JankenDeck'}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type, deck]
      additionalProperties: false
    JankenRoundEnded:
      title: JankenRoundEnded
      type: object
      properties:
        type:
          enum: [round_ended]
        round: {type: integer}
        winner:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        columns_won:
          type: array
          items: {type: integer}
      required: [type, round, winner, columns_won]
    JankenRoundRestarted:
      title: JankenRoundRestarted
      type: object
      properties:
        type:
          enum: [round_restarted]
        round: {type: integer}
        attempt: {type: integer}
      required: [type, round, attempt]
    JankenRoundStarted:
      title: JankenRoundStarted
      type: object
      properties:
        type:
          enum: [round_started]
        round: {type: integer}
      required: [type, round]
    JankenSettings:
      title: JankenSettings
      type: object
      properties:
        move_limit: {title: Move limit, description: 'After this many moves, the best score wins. Default: `2000`.',
          type: integer, minimum: 1, maximum: 20000}
        deck: {title: Standard deck, description: 'How many of each card, 24 in all. A player''s own deck may hold
            no more Watames than this.', $ref: '#/components/schemas/JankenDeck'}
        as_written: {title: Play as the author wrote it, description: 'Players prepare their own decks, see what
            a Card Swap takes before they choose what to give, always play three cards blind, and restart a drawn
            round as often as it takes. Default: `false`.', type: boolean}
      required: []
    JankenSettingsInForce:
      title: JankenSettingsInForce
      description: Every setting, as a match shows them.
      type: object
      properties:
        move_limit: {title: Move limit, description: 'After this many moves, the best score wins. Default: `2000`.',
          type: integer, minimum: 1, maximum: 20000}
        deck: {title: Standard deck, description: 'How many of each card, 24 in all. A player''s own deck may hold
            no more Watames than this.', $ref: '#/components/schemas/JankenDeck'}
        as_written: {title: Play as the author wrote it, description: 'Players prepare their own decks, see what
            a Card Swap takes before they choose what to give, always play three cards blind, and restart a drawn
            round as often as it takes. Default: `false`.', type: boolean}
      required: [move_limit, deck, as_written]
    JankenSideView:
      title: JankenSideView
      type: object
      properties:
        deck_size: {type: integer}
        deck:
          anyOf:
          - type: array
            items:
              enum: [watamate_paper, watamate_rock, watamate_scissors, watame_paper, watame_rock, watame_scissors]
          - {type: 'null'}
        hand_size: {type: integer}
        hand:
          anyOf:
          - type: array
            items:
              enum: [watamate_paper, watamate_rock, watamate_scissors, watame_paper, watame_rock, watame_scissors]
          - {type: 'null'}
        playable:
          anyOf:
          - type: array
            items:
              enum: [watamate_paper, watamate_rock, watamate_scissors, watame_paper, watame_rock, watame_scissors]
          - {type: 'null'}
        disabled:
          anyOf:
          - type: array
            items:
              enum: [watamate_paper, watamate_rock, watamate_scissors, watame_paper, watame_rock, watame_scissors]
          - {type: 'null'}
        open_columns:
          type: array
          items: {type: integer}
        columns:
          anyOf:
          - type: array
            items:
              anyOf:
              - enum: [watamate_paper, watamate_rock, watamate_scissors, watame_paper, watame_rock, watame_scissors]
              - {type: 'null'}
          - {type: 'null'}
        discards:
          type: array
          items:
            enum: [watamate_paper, watamate_rock, watamate_scissors, watame_paper, watame_rock, watame_scissors]
        specials:
          anyOf:
          - type: array
            items:
              enum: [blind_play, card_disable, card_swap, force_play, switched_outcome]
          - {type: 'null'}
        specials_used:
          type: array
          items:
            enum: [blind_play, card_disable, card_swap, force_play, switched_outcome]
        special_in_use:
          anyOf:
          - enum: [blind_play, card_disable, card_swap, force_play, switched_outcome]
          - {type: 'null'}
        declaration:
          anyOf:
          - {$ref: '#/components/schemas/JankenDeclaration'}
          - {type: 'null'}
        rounds_won: {type: integer}
        columns_won: {type: integer}
        taking:
          anyOf:
          - type: array
            items:
              enum: [watamate_paper, watamate_rock, watamate_scissors, watame_paper, watame_rock, watame_scissors]
          - {type: 'null'}
          default: []
      required: [deck_size, deck, hand_size, hand, playable, disabled, open_columns, columns, discards, specials,
        specials_used, special_in_use, declaration, rounds_won, columns_won]
    JankenSpecialsPicked:
      title: JankenSpecialsPicked
      type: object
      properties:
        type:
          enum: [specials_picked]
        seat: {type: integer}
        specials:
          anyOf:
          - type: array
            items:
              enum: [blind_play, card_disable, card_swap, force_play, switched_outcome]
          - {type: 'null'}
      required: [type, seat, specials]
    JankenSwap:
      title: JankenSwap
      description: With `as_written`, give two `cards` for the two that your Card Swap has picked, which are your
        `taking`.
      type: object
      properties:
        type:
          enum: [swap]
        cards:
          type: array
          items:
            enum: [watamate_paper, watamate_rock, watamate_scissors, watame_paper, watame_rock, watame_scissors]
        round:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        attempt:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type, cards]
      additionalProperties: false
    JankenSwapOffered:
      title: JankenSwapOffered
      type: object
      properties:
        type:
          enum: [swap_offered]
        seat: {type: integer}
        cards:
          anyOf:
          - type: array
            items:
              enum: [watamate_paper, watamate_rock, watamate_scissors, watame_paper, watame_rock, watame_scissors]
          - {type: 'null'}
      required: [type, seat, cards]
    JankenSwapPicked:
      title: JankenSwapPicked
      description: The two random cards that the seat will take, which stay in the other hand until it has given
        two.
      type: object
      properties:
        type:
          enum: [swap_picked]
        seat: {type: integer}
        cards:
          anyOf:
          - type: array
            items:
              enum: [watamate_paper, watamate_rock, watamate_scissors, watame_paper, watame_rock, watame_scissors]
          - {type: 'null'}
      required: [type, seat, cards]
    JankenSwitchCarried:
      title: JankenSwitchCarried
      type: object
      properties:
        type:
          enum: [switch_carried]
        column: {type: integer}
      required: [type, column]
    JankenView:
      title: JankenView
      type: object
      properties:
        step:
          enum: [declare, over, pick_specials, place, prepare_deck, swap]
        round: {type: integer}
        attempt: {type: integer}
        sides:
          type: array
          items: {$ref: '#/components/schemas/JankenSideView'}
        switched_columns:
          type: array
          items: {type: integer}
        carried_switches:
          type: array
          items: {type: integer}
        last_attempt:
          anyOf:
          - {$ref: '#/components/schemas/JankenAttempt'}
          - {type: 'null'}
      required: [step, round, attempt, sides, switched_columns, carried_switches, last_attempt]
    JokemonAttack:
      title: JokemonAttack
      description: Use a move of your active. `on` and `target` name benched Jokemon, yours and theirs, if it needs
        any.
      type: object
      properties:
        type:
          enum: [attack]
        move:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: integer, minimum: 0, maximum: 100}
        'on':
          anyOf:
          - {type: integer, minimum: 0, maximum: 5}
          - {type: 'null'}
        target:
          anyOf:
          - {type: integer, minimum: 0, maximum: 5}
          - {type: 'null'}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type, move]
    JokemonCard:
      title: JokemonCard
      type: object
      properties:
        kind:
          enum: [jokemon]
        id: {type: string, maxLength: 100, minLength: 1}
        name: {type: string, maxLength: 100, minLength: 1}
        text: {type: string, maxLength: 2000, description: 'Default: `""`.'}
        flavor: {type: string, maxLength: 2000, description: 'Default: `""`.'}
        effects:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/DamageEffect'}
            - {$ref: '#/components/schemas/HealEffect'}
            - {$ref: '#/components/schemas/DrawEffect'}
            - {$ref: '#/components/schemas/DiscardEffect'}
            - {$ref: '#/components/schemas/SwitchEffect'}
            - {$ref: '#/components/schemas/CoinEffect'}
            - {$ref: '#/components/schemas/StatusEffect'}
            - {$ref: '#/components/schemas/ReviveEffect'}
            - {$ref: '#/components/schemas/DamageDealtEffect'}
            - {$ref: '#/components/schemas/DamageTakenEffect'}
            - {$ref: '#/components/schemas/MoreHpEffect'}
            - {$ref: '#/components/schemas/SlotsEffect'}
            discriminator:
              propertyName: type
              mapping: {damage: '#/components/schemas/DamageEffect', heal: '#/components/schemas/HealEffect', draw: '#/components/schemas/DrawEffect',
                discard: '#/components/schemas/DiscardEffect', switch: '#/components/schemas/SwitchEffect', coin: '#/components/schemas/CoinEffect',
                status: '#/components/schemas/StatusEffect', revive: '#/components/schemas/ReviveEffect', damage_dealt: '#/components/schemas/DamageDealtEffect',
                damage_taken: '#/components/schemas/DamageTakenEffect', more_hp: '#/components/schemas/MoreHpEffect',
                slots: '#/components/schemas/SlotsEffect'}
          description: 'Default: `[]`.'
        hp: {type: integer, minimum: 1, maximum: 1000}
        moves:
          type: array
          items: {$ref: '#/components/schemas/CardMove'}
          maxItems: 6
          description: 'Default: `[]`.'
      required: [kind, id, name, hp]
      additionalProperties: false
    JokemonRetreat:
      title: JokemonRetreat
      description: Swap your active with the one at bench place `to`.
      type: object
      properties:
        type:
          enum: [retreat]
        to: {type: integer, minimum: 0, maximum: 5}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type, to]
    JokemonSettings:
      title: JokemonSettings
      type: object
      properties:
        move_limit: {title: Move limit, description: 'After this many moves, the best score wins. Default: `2000`.',
          type: integer, minimum: 1, maximum: 20000}
        card_set:
          title: Card set
          description: One that the organizer uploaded, or else the game's starter set.
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
        ready_decks:
          description: 'Filled in from the card set. Default: `[]`.'
          readOnly: true
          type: array
          items: {type: string, maxLength: 100, minLength: 1}
        prizes: {title: Prizes, description: 'How many prize cards each player lays out. Default: `4`.', type: integer,
          minimum: 1, maximum: 6}
        as_written: {title: Play as the author wrote it, description: 'A player who can attack or retreat must.
            Default: `false`.', type: boolean}
      required: []
    JokemonSettingsInForce:
      title: JokemonSettingsInForce
      description: Every setting, as a match shows them.
      type: object
      properties:
        move_limit: {title: Move limit, description: 'After this many moves, the best score wins. Default: `2000`.',
          type: integer, minimum: 1, maximum: 20000}
        card_set:
          title: Card set
          description: One that the organizer uploaded, or else the game's starter set.
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
        ready_decks:
          description: 'Filled in from the card set. Default: `[]`.'
          readOnly: true
          type: array
          items: {type: string, maxLength: 100, minLength: 1}
        prizes: {title: Prizes, description: 'How many prize cards each player lays out. Default: `4`.', type: integer,
          minimum: 1, maximum: 6}
        as_written: {title: Play as the author wrote it, description: 'A player who can attack or retreat must.
            Default: `false`.', type: boolean}
      required: [move_limit, card_set, ready_decks, prizes, as_written]
    JokemonShuffled:
      title: JokemonShuffled
      description: The new order of a seat's prizes and deck, top card first.
      type: object
      properties:
        type:
          enum: [shuffled]
        seat: {type: integer}
        prizes:
          anyOf:
          - type: array
            items: {type: string}
          - {type: 'null'}
        deck:
          anyOf:
          - type: array
            items: {type: string}
          - {type: 'null'}
      required: [type, seat, prizes, deck]
    JokemonSideView:
      title: JokemonSideView
      type: object
      properties:
        brought: {type: boolean}
        has_chosen: {type: boolean}
        chosen:
          anyOf:
          - {type: string}
          - {type: 'null'}
        active:
          anyOf:
          - {$ref: '#/components/schemas/FighterView'}
          - {type: 'null'}
        bench:
          type: array
          items: {$ref: '#/components/schemas/FighterView'}
        hand:
          anyOf:
          - type: array
            items: {type: string}
          - {type: 'null'}
        hand_size: {type: integer}
        discard:
          type: array
          items: {type: string}
        deck_size: {type: integer}
        prizes_left: {type: integer}
        deck:
          anyOf:
          - type: array
            items: {type: string}
          - {type: 'null'}
        prizes:
          anyOf:
          - type: array
            items: {type: string}
          - {type: 'null'}
      required: [brought, has_chosen, chosen, active, bench, hand, hand_size, discard, deck_size, prizes_left, deck,
        prizes]
    JokemonView:
      title: JokemonView
      type: object
      properties:
        phase:
          enum: [between_turns, bringing, choosing, turn]
        turn: {type: integer}
        to_play:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        promoting:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        cards:
          type: object
          additionalProperties:
            anyOf:
            - {$ref: '#/components/schemas/JokemonCard'}
            - {$ref: '#/components/schemas/ItemCard'}
            - {$ref: '#/components/schemas/SkillCard'}
            - {$ref: '#/components/schemas/ToolCard'}
            - {$ref: '#/components/schemas/PokemonCard'}
            - {$ref: '#/components/schemas/HealCard'}
            - {$ref: '#/components/schemas/TerrainCard'}
            - {$ref: '#/components/schemas/SupporterCard'}
            discriminator:
              propertyName: kind
              mapping: {jokemon: '#/components/schemas/JokemonCard', item: '#/components/schemas/ItemCard', skill: '#/components/schemas/SkillCard',
                tool: '#/components/schemas/ToolCard', pokemon: '#/components/schemas/PokemonCard', heal: '#/components/schemas/HealCard',
                terrain: '#/components/schemas/TerrainCard', supporter: '#/components/schemas/SupporterCard'}
        sides:
          type: array
          items: {$ref: '#/components/schemas/JokemonSideView'}
      required: [phase, turn, to_play, promoting, cards, sides]
    Junk:
      title: Junk
      description: These sign-ups, or else those of all unconfirmed newcomers that fit the other fields.
      type: object
      properties:
        entrants:
          anyOf:
          - type: array
            items: {type: string, maxLength: 100}
            maxItems: 20000
          - {type: 'null'}
        since:
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
        status:
          anyOf:
          - enum: [entered, left, pending, waiting]
          - {type: 'null'}
      required: []
      additionalProperties: false
    Keep:
      title: Keep
      type: object
      properties:
        type:
          enum: [keep]
        step:
          anyOf:
          - enum: [agility, defense, strength]
          - {type: 'null'}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    Kept:
      title: Kept
      type: object
      properties:
        type:
          enum: [kept]
        seat: {type: integer}
        step:
          enum: [agility, defense, strength]
        value: {type: integer}
      required: [type, seat, step, value]
    KeyList:
      title: KeyList
      type: object
      properties:
        keys:
          type: array
          items: {$ref: '#/components/schemas/KeyView'}
        next:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [keys, next]
    KeyView:
      title: KeyView
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        scope:
          enum: [cohost, full, read]
        player:
          anyOf:
          - {type: string}
          - {type: 'null'}
        created_at: {type: string}
        revoked_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [id, name, scope, player, created_at, revoked_at]
    KitBrought:
      title: KitBrought
      type: object
      properties:
        type:
          enum: [kit_brought]
        seat: {type: integer}
        kit:
          anyOf:
          - {$ref: '#/components/schemas/KitList'}
          - {type: 'null'}
        definitions:
          anyOf:
          - type: array
            items:
              anyOf:
              - {$ref: '#/components/schemas/JokemonCard'}
              - {$ref: '#/components/schemas/ItemCard'}
              - {$ref: '#/components/schemas/SkillCard'}
              - {$ref: '#/components/schemas/ToolCard'}
              - {$ref: '#/components/schemas/PokemonCard'}
              - {$ref: '#/components/schemas/HealCard'}
              - {$ref: '#/components/schemas/TerrainCard'}
              - {$ref: '#/components/schemas/SupporterCard'}
              discriminator:
                propertyName: kind
                mapping: {jokemon: '#/components/schemas/JokemonCard', item: '#/components/schemas/ItemCard', skill: '#/components/schemas/SkillCard',
                  tool: '#/components/schemas/ToolCard', pokemon: '#/components/schemas/PokemonCard', heal: '#/components/schemas/HealCard',
                  terrain: '#/components/schemas/TerrainCard', supporter: '#/components/schemas/SupporterCard'}
          - {type: 'null'}
      required: [type, seat, kit, definitions]
    KitList:
      title: KitList
      type: object
      properties:
        legendary:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        ex:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        heal:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        terrain:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        pokemon:
          type: array
          items: {type: string, maxLength: 100, minLength: 1}
          maxItems: 100
          description: 'Default: `[]`.'
        energies:
          type: array
          items:
            enum: [Colorless, Darkness, Dragon, Fairy, Fighting, Fire, Grass, Lightning, Metal, Psychic, Water]
          maxItems: 100
          description: 'Default: `[]`.'
      required: []
    LateLink:
      title: LateLink
      description: An entrant was linked to a player, or unlinked, after their event had started.
      type: object
      properties:
        tournament: {type: string}
        version: {type: integer}
        at: {type: string}
        by: {$ref: '#/components/schemas/Person'}
        entrant: {type: string}
        player:
          anyOf:
          - {type: string}
          - {type: 'null'}
        text: {type: string}
      required: [tournament, version, at, by, entrant, player, text]
    LinkGiven:
      title: LinkGiven
      type: object
      properties:
        type:
          enum: [link_given]
        seat: {type: integer}
        number: {type: integer}
        link: {type: string}
      required: [type, seat, number, link]
    LinkedEntrant:
      title: LinkedEntrant
      type: object
      properties:
        version: {type: integer}
        receipt: {$ref: '#/components/schemas/Receipt'}
        entrant: {type: string}
        player:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [version, entrant, player]
    LinkedEntrants:
      title: LinkedEntrants
      type: object
      properties:
        version: {type: integer}
        receipt: {$ref: '#/components/schemas/Receipt'}
        linked:
          type: array
          items: {$ref: '#/components/schemas/EntrantLink'}
        warnings:
          type: array
          items: {type: string}
      required: [version, linked, warnings]
    ListedCardSet:
      title: ListedCardSet
      type: object
      properties:
        id:
          anyOf:
          - {type: string}
          - {type: 'null'}
        name: {type: string}
        game:
          enum: [jokemon, pokemon_tcg]
        starter: {type: boolean}
        created_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
        card_count: {type: integer}
        damaged: {type: boolean}
      required: [id, name, game, starter, created_at, card_count]
    ListedGame:
      title: ListedGame
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        min_seats: {type: integer}
        max_seats: {type: integer}
      required: [id, name, min_seats, max_seats]
    ListedMatch:
      title: ListedMatch
      type: object
      properties:
        id: {type: string}
        game: {type: string}
        status:
          enum: [finished, paused, playing, void, waiting]
        created_at: {type: string}
        tournament:
          anyOf:
          - {type: string}
          - {type: 'null'}
        series:
          anyOf:
          - {type: string}
          - {type: 'null'}
        seats:
          type: array
          items: {$ref: '#/components/schemas/SeatView'}
        disputed: {type: boolean}
        result:
          anyOf:
          - {$ref: '#/components/schemas/Result'}
          - {type: 'null'}
        damaged: {type: boolean, default: false}
      required: [id, game, status, created_at, tournament, series, seats, disputed, result]
    ListedPlayer:
      title: ListedPlayer
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        external_id:
          anyOf:
          - {type: string}
          - {type: 'null'}
        confirmed: {type: boolean}
        created_at: {type: string}
        event_count: {type: integer}
      required: [id, name, external_id, confirmed, created_at, event_count]
    ListedRuling:
      title: ListedRuling
      description: It is entry `version` of the match or, without one, of the tournament.
      type: object
      properties:
        match:
          anyOf:
          - {type: string}
          - {type: 'null'}
        tournament:
          anyOf:
          - {type: string}
          - {type: 'null'}
        tournament_name:
          anyOf:
          - {type: string}
          - {type: 'null'}
        series:
          anyOf:
          - {type: string}
          - {type: 'null'}
        version: {type: integer}
        game: {type: string}
        type: {type: string}
        rule:
          anyOf:
          - {type: string}
          - {type: 'null'}
        at: {type: string}
        by: {$ref: '#/components/schemas/Person'}
        text: {type: string}
        reason:
          anyOf:
          - {type: string}
          - {type: 'null'}
        dispute:
          anyOf:
          - {type: string}
          - {type: 'null'}
        claim:
          anyOf:
          - {type: string}
          - {type: 'null'}
        players:
          type: array
          items: {$ref: '#/components/schemas/RulingParty'}
        appealed: {type: boolean}
        overturned_in:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        url: {type: string}
      required: [match, tournament, tournament_name, series, version, game, type, rule, at, by, text, reason, dispute,
        claim, players, appealed, overturned_in, url]
    ListedSeason:
      title: ListedSeason
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        visibility:
          enum: [private, public, unlisted]
        created_at: {type: string}
        event_count: {type: integer}
        damaged: {type: boolean}
      required: [id, name, visibility, created_at, event_count, damaged]
    ListedTournament:
      title: ListedTournament
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        game: {type: string}
        format:
          enum: [double_elimination, groups, heats, round_robin, single_elimination, stages, swiss]
        status:
          enum: [cancelled, finished, paused, registration, running]
        created_at: {type: string}
        entrant_count: {type: integer}
        disputed: {type: boolean}
        starts_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        damaged: {type: boolean, default: false}
        sign_up:
          enum: [approval, closed, open]
          default: closed
      required: [id, name, game, format, status, created_at, entrant_count, disputed]
    LookView:
      title: LookView
      description: An official was shown the hidden cards during a dispute, first at this time and after this entry.
      type: object
      properties:
        at: {type: string}
        version: {type: integer}
        dispute: {type: string}
        role:
          enum: [organizer, player, referee, system]
        official: {type: string}
        name: {type: string}
        text: {type: string}
      required: [at, version, dispute, role, official, name, text]
    MadeKey:
      title: MadeKey
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        scope:
          enum: [cohost, full, read]
        player:
          anyOf:
          - {type: string}
          - {type: 'null'}
        created_at: {type: string}
        revoked_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
        token: {type: string}
      required: [id, name, scope, player, created_at, revoked_at, token]
    MadeRuling:
      title: MadeRuling
      type: object
      properties:
        match: {$ref: '#/components/schemas/MatchView'}
        events:
          type: array
          items: {$ref: '#/components/schemas/GameEvent'}
        affected:
          type: array
          items: {type: string}
        receipt:
          anyOf:
          - {$ref: '#/components/schemas/Receipt'}
          - {type: 'null'}
        bracket:
          anyOf:
          - {$ref: '#/components/schemas/Effects'}
          - {type: 'null'}
      required: [match, events, affected]
    MadeWebhook:
      title: MadeWebhook
      type: object
      properties:
        id: {type: string}
        secret: {type: string}
        format:
          enum: [discord, standard]
      required: [id, secret, format]
    Manifest:
      title: Manifest
      type: object
      properties:
        exported_at: {type: string}
        heads:
          type: array
          items: {$ref: '#/components/schemas/StreamHead'}
        words_digest: {type: string}
        key_id: {type: string}
        signature: {type: string}
      required: [exported_at, heads, words_digest, key_id, signature]
    MatchAnalysis:
      title: MatchAnalysis
      type: object
      properties:
        version: {type: integer}
        split: {$ref: '#/components/schemas/ResultSplit'}
        steps:
          type: array
          items: {$ref: '#/components/schemas/AnalysedStep'}
      required: [version, split, steps]
    MatchAudit:
      title: MatchAudit
      type: object
      properties:
        version: {type: integer}
        verified: {type: boolean}
        problem:
          anyOf:
          - {type: string}
          - {type: 'null'}
        disputes:
          type: array
          items: {$ref: '#/components/schemas/AuditedDispute'}
        rulings:
          type: array
          items: {$ref: '#/components/schemas/AuditedRuling'}
        erased:
          type: array
          items: {type: string}
        now:
          anyOf:
          - {$ref: '#/components/schemas/Moment'}
          - {type: 'null'}
        restores:
          type: array
          items: {$ref: '#/components/schemas/Restore'}
          default: []
        exposed: {type: boolean, default: false}
        official_moves:
          type: array
          items: {type: integer}
          default: []
        seats_without_nonce:
          type: array
          items: {type: integer}
          default: []
        story: {$ref: '#/components/schemas/Story'}
        moves_by_officials: {type: integer, default: 0}
        joint_dice: {type: boolean, default: false}
        dice:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        thrown_away:
          type: array
          items: {$ref: '#/components/schemas/ThrownAway'}
          default: []
      required: [version, verified, problem, disputes, rulings, erased, now]
    MatchCreated:
      title: MatchCreated
      type: object
      properties:
        type:
          enum: [match_created]
        game: {type: string}
      required: [type, game]
    MatchEnded:
      title: MatchEnded
      type: object
      properties:
        type:
          enum: [match_ended]
        result: {$ref: '#/components/schemas/Result'}
        scores:
          anyOf:
          - type: array
            items: {type: integer}
          - {type: 'null'}
          default: null
      required: [type, result]
    MatchList:
      title: MatchList
      type: object
      properties:
        matches:
          type: array
          items: {$ref: '#/components/schemas/ListedMatch'}
        next:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [matches, next]
    MatchLog:
      title: MatchLog
      type: object
      properties:
        entries:
          type: array
          items: {$ref: '#/components/schemas/EntryView'}
        next:
          anyOf:
          - {type: integer}
          - {type: 'null'}
      required: [entries, next]
    MatchOpened:
      title: MatchOpened
      type: object
      properties:
        type:
          enum: [match_opened]
        slot: {$ref: '#/components/schemas/Slot'}
        entrants:
          type: array
          items: {type: string}
      required: [type, slot, entrants]
    MatchReported:
      title: MatchReported
      type: object
      properties:
        type:
          enum: [match_reported]
        report: {$ref: '#/components/schemas/Report'}
      required: [type, report]
    MatchResult:
      title: MatchResult
      type: object
      properties:
        match: {$ref: '#/components/schemas/MatchView'}
        events:
          type: array
          items: {$ref: '#/components/schemas/GameEvent'}
        receipt: {$ref: '#/components/schemas/Receipt'}
      required: [match, events, receipt]
    MatchView:
      title: MatchView
      type: object
      properties:
        id: {type: string}
        game: {type: string}
        version: {type: integer}
        status:
          enum: [finished, paused, playing, void, waiting]
        visibility:
          enum: [private, public, unlisted]
        settings: {$ref: '#/components/schemas/GameSettings'}
        tournament:
          anyOf:
          - {type: string}
          - {type: 'null'}
        series:
          anyOf:
          - {type: string}
          - {type: 'null'}
        commitment: {type: string}
        turn_seconds:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        ready_seconds:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        deadline:
          anyOf:
          - {type: string}
          - {type: 'null'}
        seats:
          type: array
          items: {$ref: '#/components/schemas/SeatView'}
        you:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        waiting_on:
          type: array
          items: {type: integer}
        legal_moves:
          type: array
          items: {$ref: '#/components/schemas/GameMove'}
        scores:
          type: array
          items:
            anyOf:
            - {type: integer}
            - {type: 'null'}
        state: {$ref: '#/components/schemas/GameState'}
        result:
          anyOf:
          - {$ref: '#/components/schemas/Result'}
          - {type: 'null'}
        open_disputes:
          type: array
          items: {$ref: '#/components/schemas/OpenDispute'}
        may_dispute: {type: boolean, default: false}
        may_appeal:
          type: array
          items: {type: integer}
          default: []
        looks:
          type: array
          items: {$ref: '#/components/schemas/LookView'}
          default: []
        joint_dice: {type: boolean, default: false}
        anchors:
          type: array
          items:
            anyOf:
            - {type: string}
            - {type: 'null'}
          default: []
        links_owed:
          type: array
          items: {type: integer}
          default: []
        pending_draw:
          anyOf:
          - {$ref: '#/components/schemas/PendingDrawView'}
          - {type: 'null'}
          default: null
      required: [id, game, version, status, visibility, settings, tournament, series, commitment, turn_seconds,
        ready_seconds, deadline, seats, you, waiting_on, legal_moves, scores, state, result, open_disputes]
    MatchVoided:
      title: MatchVoided
      type: object
      properties:
        type:
          enum: [match_voided]
        slot: {$ref: '#/components/schemas/Slot'}
        started: {type: boolean}
      required: [type, slot, started]
    Me:
      title: Me
      type: object
      properties:
        role:
          enum: [organizer, player, referee]
        id: {type: string}
        name:
          anyOf:
          - {type: string}
          - {type: 'null'}
        tournament:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        entrant:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        key:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        scope:
          anyOf:
          - enum: [cohost, full, read]
          - {type: 'null'}
          default: null
        player:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        organizer:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        events:
          type: array
          items: {$ref: '#/components/schemas/OwnEvent'}
          default: []
        open:
          type: array
          items: {$ref: '#/components/schemas/OpenEvent'}
          default: []
        status:
          anyOf:
          - enum: [absent, checked_in, disqualified, registered, withdrawn]
          - {type: 'null'}
          default: null
        series:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        series_status:
          anyOf:
          - enum: [finished, pending, playing, ready]
          - {type: 'null'}
          default: null
        title:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        opponent:
          anyOf:
          - {$ref: '#/components/schemas/Opponent'}
          - {type: 'null'}
          default: null
        match:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
        station:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        called:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          default: null
        heat:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        opponents:
          type: array
          items: {$ref: '#/components/schemas/Opponent'}
          default: []
        stage:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
        stage_name:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        opens_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        closes_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        overdue: {type: boolean, default: false}
        also_overdue:
          type: array
          items: {$ref: '#/components/schemas/Opponent'}
          default: []
        title_void: {type: boolean, default: false}
        bye:
          anyOf:
          - {$ref: '#/components/schemas/ByeView'}
          - {type: 'null'}
          default: null
        byes:
          type: array
          items: {$ref: '#/components/schemas/ByeView'}
          default: []
        may_dispute:
          type: array
          items: {$ref: '#/components/schemas/Disputable'}
          default: []
        disputes:
          type: array
          items: {type: string}
          default: []
        reportable:
          type: array
          items: {$ref: '#/components/schemas/Reportable'}
          default: []
      required: [role, id, name]
    Mention:
      title: Mention
      description: '`title` is a tournament''s name, `setting` a word in a game''s settings, and `damaged` a text
        of a damaged log.'
      type: object
      properties:
        id: {type: string}
        stream: {type: string}
        where: {type: string}
        kind:
          enum: [claim, damaged, description, reason, setting, station, title]
        text: {type: string}
        whole: {type: boolean}
        erasable: {type: boolean}
      required: [id, stream, where, kind, text, whole, erasable]
    Mentions:
      title: Mentions
      type: object
      properties:
        version: {type: integer}
        names:
          type: array
          items: {type: string}
        texts:
          type: array
          items: {$ref: '#/components/schemas/Mention'}
      required: [version, names, texts]
    MergedPlayer:
      title: MergedPlayer
      type: object
      properties:
        id: {type: string}
        name: {type: string}
      required: [id, name]
    Merging:
      title: Merging
      type: object
      properties:
        into: {type: string, maxLength: 100}
      required: [into]
      additionalProperties: false
    Moment:
      title: Moment
      type: object
      properties:
        version: {type: integer}
        status:
          enum: [finished, paused, playing, void, waiting]
        scores:
          type: array
          items:
            anyOf:
            - {type: integer}
            - {type: 'null'}
        state: {$ref: '#/components/schemas/GameState'}
        result:
          anyOf:
          - {$ref: '#/components/schemas/Result'}
          - {type: 'null'}
      required: [version, status, scores, state, result]
    MoreHpEffect:
      title: MoreHpEffect
      description: Only on a card that stays in play.
      type: object
      properties:
        type:
          enum: [more_hp]
        amount: {type: integer, minimum: 1, maximum: 1000}
        for_type:
          anyOf:
          - enum: [Colorless, Darkness, Dragon, Fairy, Fighting, Fire, Grass, Lightning, Metal, Psychic, Water]
          - {type: 'null'}
      required: [type, amount]
      additionalProperties: false
    MoveEnergy:
      title: MoveEnergy
      description: Move one energy to place `to`, from place `source` or else from your reserve.
      type: object
      properties:
        type:
          enum: [move_energy]
        energy:
          enum: [Colorless, Darkness, Dragon, Fairy, Fighting, Fire, Grass, Lightning, Metal, Psychic, Water]
        to: {type: integer, minimum: 0, maximum: 5}
        source:
          anyOf:
          - {type: integer, minimum: 0, maximum: 5}
          - {type: 'null'}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type, energy, to]
      additionalProperties: false
    Named:
      title: Named
      description: A station has a name. A referee has a name, or is a `player` whose name they take, or both.
      type: object
      properties:
        name:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        player:
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
      required: []
      additionalProperties: false
    NamedCard:
      title: NamedCard
      type: object
      properties:
        id: {type: string}
        name: {type: string}
      required: [id, name]
    NewBye:
      title: NewBye
      type: object
      properties:
        round: {type: integer, minimum: 1, maximum: 100}
        kind:
          enum: [full, half, zero]
      required: [round, kind]
      additionalProperties: false
    NewCopy:
      title: NewCopy
      type: object
      properties:
        name: {type: string, maxLength: 100, minLength: 1}
        entrants: {type: boolean, description: 'Default: `false`.'}
      required: [name]
      additionalProperties: false
    NewDispute:
      title: NewDispute
      description: '`version` is the entry in dispute. Disputing a ruling is an appeal.'
      type: object
      properties:
        version: {type: integer, minimum: 1, maximum: 2147483647}
        claim: {type: string, maxLength: 2000, minLength: 1}
        rule:
          anyOf:
          - {type: string, maxLength: 20}
          - {type: 'null'}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [version, claim]
      additionalProperties: false
    NewEntrant:
      title: NewEntrant
      type: object
      properties:
        name:
          description: Needed, unless it is to be that of `player`.
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        seed:
          anyOf:
          - {type: integer, minimum: 1, maximum: 1000000}
          - {type: 'null'}
        rating:
          anyOf:
          - {type: number, minimum: -1000000000.0, maximum: 1000000000.0}
          - {type: 'null'}
        external_id:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        player:
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
      required: []
      additionalProperties: false
    NewEntrants:
      title: NewEntrants
      type: object
      properties:
        entrants:
          type: array
          items: {$ref: '#/components/schemas/NewEntrant'}
          maxItems: 16384
          minItems: 1
      required: [entrants]
      additionalProperties: false
    NewKey:
      title: NewKey
      type: object
      properties:
        name: {type: string, maxLength: 100, minLength: 1}
        scope:
          enum: [cohost, read]
        player:
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
      required: [name, scope]
      additionalProperties: false
    NewMatch:
      title: NewMatch
      type: object
      properties:
        game: {type: string, maxLength: 100}
        players:
          type: array
          items: {$ref: '#/components/schemas/Player'}
          maxItems: 12
          minItems: 1
        settings:
          anyOf:
          - {$ref: '#/components/schemas/GameSettings'}
          - {type: 'null'}
        visibility:
          enum: [private, public, unlisted]
          description: 'Default: `"unlisted"`.'
        turn_seconds:
          anyOf:
          - {type: integer, minimum: 1, maximum: 31622400}
          - {type: 'null'}
        ready_seconds:
          anyOf:
          - {type: integer, minimum: 1, maximum: 31622400}
          - {type: 'null'}
        joint_dice: {description: 'No die exists until every seat has contributed. Default: `false`.', type: boolean}
      required: [game, players]
      additionalProperties: false
    NewName:
      title: NewName
      description: A corrected name, or null to erase it.
      type: object
      properties:
        name:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        texts:
          description: 'Also erase every text that holds the whole name, or those of `mentions` with these ids.
            Default: `false`.'
          anyOf:
          - {type: boolean}
          - type: array
            items: {type: string, maxLength: 200}
      required: [name]
      additionalProperties: false
    NewPlayer:
      title: NewPlayer
      type: object
      properties:
        name: {type: string, maxLength: 100, minLength: 1}
        external_id:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
      required: [name]
      additionalProperties: false
    NewReport:
      title: NewReport
      type: object
      properties:
        winner:
          description: Null is a draw.
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
        scores:
          description: In the order of `entrants`.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 2
            items:
              anyOf:
              - {type: integer, minimum: 0, maximum: 1000000000}
              - {type: number, minimum: 0, maximum: 1000000000.0}
          - {type: 'null'}
        revision:
          anyOf:
          - {description: 'The `revision` that you saw. If it has changed since: `stale_view`.', type: integer,
            minimum: 0, maximum: 1000000000}
          - {type: 'null'}
        answers:
          description: The `at` of the opponent's report as it was seen, or null for none. Else 409 `stale_view`.
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [winner]
      additionalProperties: false
    NewSeason:
      title: NewSeason
      type: object
      properties:
        name: {type: string, maxLength: 100, minLength: 1}
        points_by_rank:
          description: From first place down. Later places score nothing.
          type: array
          items: {type: number, minimum: 0, maximum: 1000000}
          maxItems: 4096
          minItems: 1
        best:
          anyOf:
          - {description: Count only so many events of a player., type: integer, minimum: 1, maximum: 500}
          - {type: 'null'}
        visibility:
          enum: [private, public, unlisted]
          description: 'Default: `"unlisted"`.'
      required: [name, points_by_rank]
      additionalProperties: false
    NewSignUp:
      title: NewSignUp
      type: object
      properties:
        name:
          description: A player may leave it out, to go by their own.
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
      required: []
      additionalProperties: false
    NewStations:
      title: NewStations
      type: object
      properties:
        stations:
          type: array
          items: {$ref: '#/components/schemas/Named'}
          maxItems: 2048
          minItems: 1
      required: [stations]
      additionalProperties: false
    NewTournament:
      title: NewTournament
      type: object
      properties:
        name: {type: string, maxLength: 100, minLength: 1}
        game: {type: string, maxLength: 100}
        format:
          enum: [double_elimination, groups, heats, round_robin, single_elimination, stages, swiss]
        settings:
          anyOf:
          - {$ref: '#/components/schemas/GameSettings'}
          - {type: 'null'}
        options:
          anyOf:
          - {$ref: '#/components/schemas/Options'}
          - {type: 'null'}
        visibility:
          enum: [private, public, unlisted]
          description: 'Default: `"unlisted"`.'
        stages:
          anyOf:
          - description: 'For the format "stages": 8 at most.'
            type: array
            items: {$ref: '#/components/schemas/StageSetup'}
          - {type: 'null'}
        description:
          anyOf:
          - {description: 'Plain text, for those who come to play.', type: string, maxLength: 2000}
          - {type: 'null'}
        starts_at:
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
      required: [name, game, format]
      additionalProperties: false
    NewTournamentDispute:
      title: NewTournamentDispute
      description: Give `series` (or a heat's id) for the newest act that stands on it, or the `version` of an act's
        entry.
      type: object
      properties:
        claim: {type: string, maxLength: 2000, minLength: 1}
        series:
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
        version:
          anyOf:
          - {type: integer, minimum: 1, maximum: 2147483647}
          - {type: 'null'}
        entrant:
          description: For whom an official raises it.
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
      required: [claim]
      additionalProperties: false
    NewWebhook:
      title: NewWebhook
      type: object
      properties:
        url: {type: string, maxLength: 2000, minLength: 1}
        types:
          anyOf:
          - type: array
            items:
              enum: [dispute.raised, heat.called, heat.corrected, heat.finished, heat.overdue, ruling.made, series.called,
                series.corrected, series.finished, series.overdue, sign_up.received, tournament.finished, tournament.started]
            minItems: 1
          - {type: 'null'}
        format:
          anyOf:
          - enum: [discord, standard]
          - {type: 'null'}
        private_events: {type: boolean, description: 'Default: `false`.'}
      required: [url]
      additionalProperties: false
    NewWindow:
      title: NewWindow
      description: What is left out stays as it is. A window that is new opens at once unless `opens_at` is given.
      type: object
      properties:
        opens_at:
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
        closes_at:
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
        dispute:
          description: The dispute that this upholds, and so closes.
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
        reason:
          anyOf:
          - {type: string, maxLength: 2000, minLength: 1}
          - {type: 'null'}
      required: []
      additionalProperties: false
    Newcomer:
      title: Newcomer
      type: object
      properties:
        id: {type: string}
        seed:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        rating:
          anyOf:
          - {type: number}
          - {type: 'null'}
        player:
          anyOf:
          - {type: string}
          - {type: 'null'}
        heard: {type: integer, description: 'Default: `0`.'}
      required: [id]
    NobodyToAsk:
      title: NobodyToAsk
      type: object
      properties:
        type:
          enum: [nobody_to_ask]
        seat: {type: integer}
      required: [type, seat]
    OfficialAct:
      title: OfficialAct
      description: What an official did in the tournament itself, such as a result by hand or a disqualification.
      type: object
      properties:
        version: {type: integer}
        type: {type: string}
        at: {type: string}
        by: {$ref: '#/components/schemas/Person'}
        reason:
          anyOf:
          - {type: string}
          - {type: 'null'}
        text: {type: string}
        bracket:
          anyOf:
          - {$ref: '#/components/schemas/BracketChange'}
          - {type: 'null'}
      required: [version, type, at, by, reason, text, bracket]
    OfficialRecord:
      title: OfficialRecord
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        rulings: {type: integer, default: 0}
        appealed: {type: integer, default: 0}
        overturned: {type: integer, default: 0}
        players:
          type: array
          items: {$ref: '#/components/schemas/PlayerCalls'}
          default: []
        tournaments:
          type: array
          items: {type: string}
          default: []
      required: [id, name]
    OpenDispute:
      title: OpenDispute
      type: object
      properties:
        id: {type: string}
        seat: {type: integer}
        version: {type: integer}
        appeal: {type: boolean}
      required: [id, seat, version, appeal]
    OpenEvent:
      title: OpenEvent
      type: object
      properties:
        tournament: {type: string}
        name: {type: string}
        game: {type: string}
        starts_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
        sign_up:
          enum: [approval, closed, open]
        places_left:
          anyOf:
          - {type: integer}
          - {type: 'null'}
      required: [tournament, name, game, starts_at, sign_up, places_left]
    Opponent:
      title: Opponent
      type: object
      properties:
        id: {type: string}
        name: {type: string}
      required: [id, name]
    Options:
      title: Options
      type: object
      properties:
        matches_per_series: {type: integer, minimum: 1, maximum: 99, description: 'Default: `1`.'}
        matches_by_round:
          description: 'Keys: "2", "losers:2", "playoff:2", "semifinal", "third_place" or "final". Default: `{}`.'
          type: object
          additionalProperties: {type: integer, minimum: 1, maximum: 99}
        third_place: {type: boolean, description: 'Default: `false`.'}
        reset: {type: boolean, description: 'Default: `true`.'}
        legs: {description: '2 makes a round robin double. Default: `1`.', type: integer, minimum: 1, maximum: 3}
        rounds:
          anyOf:
          - {type: integer, minimum: 1, maximum: 100}
          - {type: 'null'}
        pairing:
          enum: [auto, manual]
          description: 'Default: `"auto"`.'
        groups:
          anyOf:
          - {type: integer, minimum: 1, maximum: 4096}
          - {type: 'null'}
        advance: {description: 'From each group. Default: `2`.', type: integer, minimum: 1, maximum: 64}
        playoff:
          enum: [double_elimination, single_elimination]
          description: 'Default: `"single_elimination"`.'
        tiebreaks:
          anyOf:
          - type: array
            items:
              enum: [buchholz, buchholz_cut_1, head_to_head, median_buchholz, score_difference, scores_for, sonneborn_berger,
                wins]
          - {type: 'null'}
        check_in: {type: boolean, description: 'Default: `false`.'}
        turn_seconds:
          anyOf:
          - {type: integer, minimum: 1, maximum: 2592000}
          - {type: 'null'}
        ready_seconds:
          anyOf:
          - {type: integer, minimum: 1, maximum: 2592000}
          - {type: 'null'}
        points:
          anyOf:
          - {$ref: '#/components/schemas/Points'}
          - {type: 'null'}
        table_size:
          anyOf:
          - {type: integer, minimum: 2, maximum: 64}
          - {type: 'null'}
        points_by_rank:
          anyOf:
          - type: array
            items: {type: number, minimum: -1000, maximum: 1000}
            maxItems: 64
            minItems: 1
          - {type: 'null'}
        seating:
          enum: [by_score, mixed]
          description: 'Default: `"mixed"`.'
        schedule:
          anyOf:
          - {$ref: '#/components/schemas/Schedule'}
          - {type: 'null'}
        sign_up:
          enum: [approval, closed, open]
          description: 'Default: `"closed"`.'
        capacity:
          anyOf:
          - {description: Sign-ups beyond it join a waiting list., type: integer, minimum: 1, maximum: 16384}
          - {type: 'null'}
        joint_dice: {description: 'No die exists until every seat has contributed. Default: `false`.', type: boolean}
        self_report: {description: 'Entrants report the results of a game played elsewhere. Default: `false`.',
          type: boolean}
        confirm_seconds:
          description: After this, an unanswered report stands.
          anyOf:
          - {type: integer, minimum: 1, maximum: 2592000}
          - {type: 'null'}
        ranked_by:
          description: 'What comes first in a round robin''s table. Default: `"points"`.'
          enum: [points, score_difference, scores_for]
        grand_final: {description: 'Without it, the winners'' champion is first and the losers'' second. Default:
            `true`.', type: boolean}
      required: []
      additionalProperties: false
    OrbsAccount:
      title: OrbsAccount
      description: What one round did to one team.
      type: object
      properties:
        round: {type: integer}
        purchases: {$ref: '#/components/schemas/OrbsPurchases'}
        attacks:
          type: array
          items: {$ref: '#/components/schemas/OrbsAttackResult'}
        lost: {type: integer}
        bank: {type: integer}
      required: [round, purchases, attacks, lost, bank]
    OrbsAttack:
      title: OrbsAttack
      description: A card, named by its value, and the seat that it is aimed at.
      type: object
      properties:
        card: {type: integer}
        target: {type: integer}
      required: [card, target]
      additionalProperties: false
    OrbsAttackResult:
      title: OrbsAttackResult
      type: object
      properties:
        card: {type: integer}
        target: {type: integer}
        won: {type: integer}
        outcome:
          anyOf:
          - enum: [cancelled, hit, shielded, void]
          - {type: 'null'}
      required: [card, target, won, outcome]
    OrbsCardsDealt:
      title: OrbsCardsDealt
      type: object
      properties:
        type:
          enum: [cards_dealt]
        seat: {type: integer}
        cards:
          type: array
          items: {type: integer}
      required: [type, seat, cards]
    OrbsHandRedrawn:
      title: OrbsHandRedrawn
      type: object
      properties:
        type:
          enum: [hand_redrawn]
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        cards:
          anyOf:
          - type: array
            items: {type: integer}
          - {type: 'null'}
      required: [type, seat, cards]
    OrbsOrder:
      title: OrbsOrder
      description: 'The round''s secret order: one to three attacks, and any shield, lunch boxes (0 to 6) and first
        aid kit.'
      type: object
      properties:
        type:
          enum: [order]
        attacks:
          type: array
          items: {$ref: '#/components/schemas/OrbsAttack'}
          description: 'Default: `[]`.'
        shield: {type: boolean, description: 'Default: `false`.'}
        lunch_boxes: {type: integer, description: 'Default: `0`.'}
        first_aid_kit: {type: boolean, description: 'Default: `false`.'}
        round:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    OrbsOrderSent:
      title: OrbsOrderSent
      type: object
      properties:
        type:
          enum: [order_sent]
        seat: {type: integer}
        order:
          anyOf:
          - {$ref: '#/components/schemas/OrbsPlan'}
          - {type: 'null'}
      required: [type, seat, order]
    OrbsPlan:
      title: OrbsPlan
      description: An order, as it waits for the others.
      type: object
      properties:
        attacks:
          type: array
          items: {$ref: '#/components/schemas/OrbsAttack'}
        purchases: {$ref: '#/components/schemas/OrbsPurchases'}
      required: [attacks, purchases]
    OrbsPrices:
      title: OrbsPrices
      type: object
      properties:
        redraw: {type: integer}
        shield: {type: integer}
        lunch_box: {type: integer}
        first_aid_kit: {type: integer}
      required: [redraw, shield, lunch_box, first_aid_kit]
    OrbsPurchases:
      title: OrbsPurchases
      type: object
      properties:
        shield: {type: boolean, default: false}
        lunch_boxes: {type: integer, default: 0}
        first_aid_kit: {type: boolean, default: false}
      required: []
    OrbsRedraw:
      title: OrbsRedraw
      description: Pay 5 orbs to trade your hand for six new cards, before your order.
      type: object
      properties:
        type:
          enum: [redraw]
        round:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    OrbsRoundResolved:
      title: OrbsRoundResolved
      type: object
      properties:
        type:
          enum: [round_resolved]
        round: {type: integer}
      required: [type, round]
    OrbsRoundStarted:
      title: OrbsRoundStarted
      type: object
      properties:
        type:
          enum: [round_started]
        round: {type: integer}
      required: [type, round]
    OrbsSettings:
      title: OrbsSettings
      type: object
      properties:
        move_limit: {title: Move limit, description: 'After this many moves, the best score wins. Default: `2000`.',
          type: integer, minimum: 1, maximum: 20000}
        rounds: {title: Rounds, description: 'How many rounds are played. Default: `10`.', type: integer, minimum: 1,
          maximum: 1000}
        refill: {title: Refill hands, description: 'Make every hand up to six each round. Default: `true`.', type: boolean}
        one_purchase: {title: One purchase a round, description: 'Allow a team one kind of purchase a round. Default:
            `false`.', type: boolean}
      required: []
    OrbsSettingsInForce:
      title: OrbsSettingsInForce
      description: Every setting, as a match shows them.
      type: object
      properties:
        move_limit: {title: Move limit, description: 'After this many moves, the best score wins. Default: `2000`.',
          type: integer, minimum: 1, maximum: 20000}
        rounds: {title: Rounds, description: 'How many rounds are played. Default: `10`.', type: integer, minimum: 1,
          maximum: 1000}
        refill: {title: Refill hands, description: 'Make every hand up to six each round. Default: `true`.', type: boolean}
        one_purchase: {title: One purchase a round, description: 'Allow a team one kind of purchase a round. Default:
            `false`.', type: boolean}
      required: [move_limit, rounds, refill, one_purchase]
    OrbsTeamLeft:
      title: OrbsTeamLeft
      type: object
      properties:
        type:
          enum: [team_left]
        seat: {type: integer}
      required: [type, seat]
    OrbsTeamSecrets:
      title: OrbsTeamSecrets
      type: object
      properties:
        hand:
          type: array
          items: {type: integer}
        bank: {type: integer}
        lunch_boxes: {type: integer}
        first_aid_kits: {type: integer}
        targets:
          type: array
          items: {type: integer}
        redrew: {type: boolean}
        order:
          anyOf:
          - {$ref: '#/components/schemas/OrbsPlan'}
          - {type: 'null'}
        last_round:
          anyOf:
          - {$ref: '#/components/schemas/OrbsAccount'}
          - {type: 'null'}
      required: [hand, bank, lunch_boxes, first_aid_kits, targets, redrew, order, last_round]
    OrbsTeamSettled:
      title: OrbsTeamSettled
      type: object
      properties:
        type:
          enum: [team_settled]
        seat: {type: integer}
        account: {$ref: '#/components/schemas/OrbsAccount'}
      required: [type, seat, account]
    OrbsTeamView:
      title: OrbsTeamView
      description: '`private` is null for a team whose affairs the viewer may not see.'
      type: object
      properties:
        ordered: {type: boolean}
        left: {type: boolean}
        private:
          anyOf:
          - {$ref: '#/components/schemas/OrbsTeamSecrets'}
          - {type: 'null'}
      required: [ordered, left, private]
    OrbsView:
      title: OrbsView
      type: object
      properties:
        round: {type: integer}
        rounds: {type: integer}
        prices: {$ref: '#/components/schemas/OrbsPrices'}
        teams:
          type: array
          items: {$ref: '#/components/schemas/OrbsTeamView'}
      required: [round, rounds, prices, teams]
    OrderReversed:
      title: OrderReversed
      type: object
      properties:
        type:
          enum: [order_reversed]
        direction:
          enum: [-1, 1]
      required: [type, direction]
    OutOfFingers:
      title: OutOfFingers
      type: object
      properties:
        type:
          enum: [out_of_fingers]
        seat: {type: integer}
      required: [type, seat]
    Overturn:
      title: Overturn
      description: Undo the ruling that was logged at `version`.
      type: object
      properties:
        type:
          enum: [overturn]
        version: {type: integer, minimum: 1, maximum: 2147483647}
        reason: {type: string, maxLength: 2000, minLength: 1}
        dispute:
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
        rule:
          anyOf:
          - {type: string, maxLength: 20}
          - {type: 'null'}
        cascade:
          anyOf:
          - {type: boolean}
          - type: array
            items: {type: string}
          - {type: 'null'}
          description: 'Default: `false`.'
      required: [type, version, reason]
      additionalProperties: false
    OwnEvent:
      title: OwnEvent
      description: Of one that is over, only the rank is told.
      type: object
      properties:
        status:
          anyOf:
          - enum: [absent, checked_in, disqualified, registered, withdrawn]
          - {type: 'null'}
          default: null
        series:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        series_status:
          anyOf:
          - enum: [finished, pending, playing, ready]
          - {type: 'null'}
          default: null
        title:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        opponent:
          anyOf:
          - {$ref: '#/components/schemas/Opponent'}
          - {type: 'null'}
          default: null
        match:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
        station:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        called:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          default: null
        heat:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        opponents:
          type: array
          items: {$ref: '#/components/schemas/Opponent'}
          default: []
        stage:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
        stage_name:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        opens_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        closes_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        overdue: {type: boolean, default: false}
        also_overdue:
          type: array
          items: {$ref: '#/components/schemas/Opponent'}
          default: []
        title_void: {type: boolean, default: false}
        bye:
          anyOf:
          - {$ref: '#/components/schemas/ByeView'}
          - {type: 'null'}
          default: null
        byes:
          type: array
          items: {$ref: '#/components/schemas/ByeView'}
          default: []
        may_dispute:
          type: array
          items: {$ref: '#/components/schemas/Disputable'}
          default: []
        disputes:
          type: array
          items: {type: string}
          default: []
        reportable:
          type: array
          items: {$ref: '#/components/schemas/Reportable'}
          default: []
        tournament: {type: string}
        name: {type: string}
        game: {type: string}
        tournament_status:
          enum: [cancelled, finished, paused, registration, running]
        starts_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
        entrant: {type: string}
        sign_up:
          enum: [entered, pending, waiting]
        position:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        rank:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        damaged: {type: boolean}
      required: [tournament, name, game, tournament_status, starts_at, entrant, sign_up, position, rank, damaged]
    OwnReport:
      title: OwnReport
      description: What one entrant says that the result of their series was.
      type: object
      properties:
        entrant: {type: string}
        winner:
          anyOf:
          - {type: string}
          - {type: 'null'}
        scores:
          anyOf:
          - type: array
            minItems: 2
            maxItems: 2
            items:
              anyOf:
              - {type: integer}
              - {type: number}
          - {type: 'null'}
        at: {type: string}
      required: [entrant, winner, scores, at]
    PairingLeftToOrganizer:
      title: PairingLeftToOrganizer
      description: The next round does not pair itself.
      type: object
      properties:
        type:
          enum: [pairing_left_to_organizer]
        because:
          enum: [booked_byes, imported, made_by_hand]
      required: [type, because]
    PassedOver:
      title: PassedOver
      type: object
      properties:
        line: {type: integer}
        reason:
          enum: [comment, footer, header, no_name, not_attending, note, title]
        text: {type: string}
      required: [line, reason, text]
    Pause:
      title: Pause
      description: Stop play and its clock.
      type: object
      properties:
        type:
          enum: [pause]
        reason: {type: string, maxLength: 2000, minLength: 1}
        dispute:
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
        rule:
          anyOf:
          - {type: string, maxLength: 20}
          - {type: 'null'}
        cascade:
          anyOf:
          - {type: boolean}
          - type: array
            items: {type: string}
          - {type: 'null'}
          description: 'Default: `false`.'
      required: [type, reason]
      additionalProperties: false
    PauseChanged:
      title: PauseChanged
      type: object
      properties:
        type:
          enum: [pause_changed]
        paused: {type: boolean}
      required: [type, paused]
    PebbleSettings:
      title: PebbleSettings
      type: object
      properties:
        move_limit: {title: Move limit, description: 'After this many moves, the best score wins. Default: `2000`.',
          type: integer, minimum: 1, maximum: 20000}
        points_to_win: {title: Points to win, description: 'How many pokes win the match. Default: `3`.', type: integer,
          minimum: 1, maximum: 50}
        dice:
          title: Dice
          description: 'The server rolls, or players roll real dice at the table and enter what they show. Default:
            `"server"`.'
          enum: [server, table]
        perks: {title: Perks, description: 'How many each player has for the match. Default: `3`.', type: integer,
          minimum: 0, maximum: 1000}
        perk_timing:
          title: Perk timing
          description: 'Whether a perk is spent after seeing the roll, or before rolling. Default: `"after_roll"`.'
          enum: [after_roll, before_roll]
      required: []
    PebbleSettingsInForce:
      title: PebbleSettingsInForce
      description: Every setting, as a match shows them.
      type: object
      properties:
        move_limit: {title: Move limit, description: 'After this many moves, the best score wins. Default: `2000`.',
          type: integer, minimum: 1, maximum: 20000}
        points_to_win: {title: Points to win, description: 'How many pokes win the match. Default: `3`.', type: integer,
          minimum: 1, maximum: 50}
        dice:
          title: Dice
          description: 'The server rolls, or players roll real dice at the table and enter what they show. Default:
            `"server"`.'
          enum: [server, table]
        perks: {title: Perks, description: 'How many each player has for the match. Default: `3`.', type: integer,
          minimum: 0, maximum: 1000}
        perk_timing:
          title: Perk timing
          description: 'Whether a perk is spent after seeing the roll, or before rolling. Default: `"after_roll"`.'
          enum: [after_roll, before_roll]
      required: [move_limit, points_to_win, dice, perks, perk_timing]
    PebbleView:
      title: PebbleView
      type: object
      properties:
        turn: {type: integer}
        step:
          enum: [agility, defense, strength]
        agility:
          type: array
          items:
            anyOf:
            - {type: integer}
            - {type: 'null'}
        attacker:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        strength:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        pending:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        perks_left:
          type: array
          items: {type: integer}
        points:
          type: array
          items: {type: integer}
      required: [turn, step, agility, attacker, strength, pending, perks_left, points]
    PendingDrawView:
      title: PendingDrawView
      description: The entry `version` asks each seat for its link `number`. The opening has no `seat` and no `move`.
      type: object
      properties:
        version: {type: integer}
        number: {type: integer}
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        move:
          anyOf:
          - {$ref: '#/components/schemas/GameMove'}
          - {type: 'null'}
      required: [version, number, seat, move]
    Person:
      title: Person
      type: object
      properties:
        role:
          enum: [organizer, player, referee, system]
        id: {type: string}
        name:
          anyOf:
          - {type: string}
          - {type: 'null'}
        key: {type: string}
        cohost: {type: boolean}
      required: [role, id, name]
    PersonJailed:
      title: PersonJailed
      type: object
      properties:
        type:
          enum: [person_jailed]
        at_ms: {type: integer}
        person:
          type: array
          minItems: 2
          maxItems: 2
          items: {type: integer}
        target:
          type: array
          minItems: 2
          maxItems: 2
          items: {type: integer}
      required: [type, at_ms, person, target]
    PickUpItem:
      title: PickUpItem
      description: '`person` takes the item from its spot.


        A person is [seat, number], both counted from 0. Sentences and pages count from 1, so [2, 0] is that team''s
        #1.'
      type: object
      properties:
        type:
          enum: [pick_up]
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
        person:
          type: array
          minItems: 2
          maxItems: 2
          items: {type: integer}
        at_ms:
          anyOf:
          - {description: 'Milliseconds since play began. A listed move carries the time at which a running timer
              ends: leave that out to have the timer held against the real time.', type: integer}
          - {type: 'null'}
      required: [type, person]
      additionalProperties: false
    PileGathered:
      title: PileGathered
      type: object
      properties:
        type:
          enum: [pile_gathered]
        count: {type: integer}
      required: [type, count]
    PileStarted:
      title: PileStarted
      type: object
      properties:
        type:
          enum: [pile_started]
        card: {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
      required: [type, card]
    PilesTaken:
      title: PilesTaken
      description: '`seat` takes the `count` cards of `pile` and `picked_up` from the other. The loser gets the
        `rest`.'
      type: object
      properties:
        type:
          enum: [piles_taken]
        seat: {type: integer}
        pile: {type: integer}
        count: {type: integer}
        picked_up:
          type: array
          items: {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
        rest: {type: integer}
      required: [type, seat, pile, count, picked_up, rest]
    PlacesSwapped:
      title: PlacesSwapped
      type: object
      properties:
        type:
          enum: [places_swapped]
        entrants:
          type: array
          minItems: 2
          maxItems: 2
          items: {type: string}
        scope:
          enum: [berths, round, seeds]
      required: [type, entrants, scope]
    PlayJokemonCard:
      title: PlayJokemonCard
      description: 'Play a card from your hand. `on` is one of your places and `target` an opposing one: 0 is the
        active.'
      type: object
      properties:
        type:
          enum: [play]
        card: {type: string, maxLength: 100, minLength: 1}
        'on':
          anyOf:
          - {type: integer, minimum: 0, maximum: 5}
          - {type: 'null'}
        target:
          anyOf:
          - {type: integer, minimum: 0, maximum: 5}
          - {type: 'null'}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type, card]
    PlayRestored:
      title: PlayRestored
      type: object
      properties:
        type:
          enum: [play_restored]
        to_version: {type: integer}
      required: [type, to_version]
    PlaySpecialCard:
      title: PlaySpecialCard
      description: Play your heal card, on your Pokémon at place `on`, or your terrain card. Any time will do.
      type: object
      properties:
        type:
          enum: [play]
        card: {type: string, maxLength: 100, minLength: 1}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
        'on':
          anyOf:
          - {type: integer, minimum: 0, maximum: 5}
          - {type: 'null'}
        target:
          anyOf:
          - {type: integer, minimum: 0, maximum: 5}
          - {type: 'null'}
        revive:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        effects:
          anyOf:
          - description: a list of typed effects
            type: array
            items:
              anyOf:
              - {$ref: '#/components/schemas/DamageEffect'}
              - {$ref: '#/components/schemas/HealEffect'}
              - {$ref: '#/components/schemas/DrawEffect'}
              - {$ref: '#/components/schemas/DiscardEffect'}
              - {$ref: '#/components/schemas/SwitchEffect'}
              - {$ref: '#/components/schemas/CoinEffect'}
              - {$ref: '#/components/schemas/StatusEffect'}
              - {$ref: '#/components/schemas/ReviveEffect'}
              - {$ref: '#/components/schemas/DamageDealtEffect'}
              - {$ref: '#/components/schemas/DamageTakenEffect'}
              - {$ref: '#/components/schemas/MoreHpEffect'}
              - {$ref: '#/components/schemas/SlotsEffect'}
              discriminator:
                propertyName: type
                mapping: {damage: '#/components/schemas/DamageEffect', heal: '#/components/schemas/HealEffect',
                  draw: '#/components/schemas/DrawEffect', discard: '#/components/schemas/DiscardEffect', switch: '#/components/schemas/SwitchEffect',
                  coin: '#/components/schemas/CoinEffect', status: '#/components/schemas/StatusEffect', revive: '#/components/schemas/ReviveEffect',
                  damage_dealt: '#/components/schemas/DamageDealtEffect', damage_taken: '#/components/schemas/DamageTakenEffect',
                  more_hp: '#/components/schemas/MoreHpEffect', slots: '#/components/schemas/SlotsEffect'}
          - {type: 'null'}
      required: [type, card]
    PlayStarted:
      title: PlayStarted
      type: object
      properties:
        type:
          enum: [play_started]
        resumed: {type: boolean}
      required: [type, resumed]
    Player:
      title: Player
      type: object
      properties:
        name: {type: string, maxLength: 100, minLength: 1}
      required: [name]
      additionalProperties: false
    PlayerCalls:
      title: PlayerCalls
      type: object
      properties:
        player:
          anyOf:
          - {type: string}
          - {type: 'null'}
        entrant:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        name: {type: string}
        for: {type: integer, default: 0}
        against: {type: integer, default: 0}
      required: [player, name]
    PlayerChoice:
      title: PlayerChoice
      type: object
      properties:
        player:
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
      required: [player]
      additionalProperties: false
    PlayerEvent:
      title: PlayerEvent
      type: object
      properties:
        tournament: {type: string}
        name: {type: string}
        rank:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        game: {type: string}
        status:
          enum: [cancelled, finished, paused, registration, running]
        starts_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
        entrant: {type: string}
      required: [tournament, name, rank, game, status, starts_at, entrant]
    PlayerFollowed:
      title: PlayerFollowed
      type: object
      properties:
        type:
          enum: [player_followed]
        person: {type: string}
        heard: {type: integer}
      required: [type, person, heard]
    PlayerLinked:
      title: PlayerLinked
      description: Of an entrant after their entry, or of a referee.
      type: object
      properties:
        type:
          enum: [player_linked]
        person: {type: string}
        player:
          anyOf:
          - {type: string}
          - {type: 'null'}
        heard: {type: integer}
      required: [type, person, player, heard]
    PlayerList:
      title: PlayerList
      type: object
      properties:
        players:
          type: array
          items: {$ref: '#/components/schemas/ListedPlayer'}
        next:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [players, next]
    PlayerMerged:
      title: PlayerMerged
      type: object
      properties:
        type:
          enum: [player_merged]
        person: {type: string}
        player: {type: string}
        into: {type: string}
        heard: {type: integer}
      required: [type, person, player, into, heard]
    PlayerRatings:
      title: PlayerRatings
      type: object
      properties:
        player: {type: string}
        name: {type: string}
        events:
          type: array
          items: {$ref: '#/components/schemas/Appearance'}
      required: [player, name, events]
    PlayerResult:
      title: PlayerResult
      type: object
      properties:
        tournament: {type: string}
        tournament_name: {type: string}
        series:
          anyOf:
          - {type: string}
          - {type: 'null'}
        heat:
          anyOf:
          - {type: string}
          - {type: 'null'}
        title: {type: string}
        outcome:
          enum: [draw, loss, win]
        forfeit: {type: boolean}
        scores:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: integer}
              - {type: number}
          - {type: 'null'}
        rank: {type: integer}
        opponents:
          type: array
          items: {$ref: '#/components/schemas/Rival'}
      required: [tournament, tournament_name, series, heat, title, outcome, forfeit, scores, rank, opponents]
    PlayerResults:
      title: PlayerResults
      type: object
      properties:
        results:
          type: array
          items: {$ref: '#/components/schemas/PlayerResult'}
        wins: {type: integer}
        draws: {type: integer}
        losses: {type: integer}
        next:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [results, wins, draws, losses, next]
    PlayerToken:
      title: PlayerToken
      type: object
      properties:
        id: {type: string}
        token: {type: string}
      required: [id, token]
    PlayerView:
      title: PlayerView
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        events:
          type: array
          items: {$ref: '#/components/schemas/PlayerEvent'}
        version: {type: integer}
        confirmed: {type: boolean}
        external_id:
          anyOf:
          - {type: string}
          - {type: 'null'}
        merged:
          type: array
          items: {$ref: '#/components/schemas/MergedPlayer'}
      required: [id, name, events, version]
    PlayerWithToken:
      title: PlayerWithToken
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        confirmed: {type: boolean}
        warnings:
          type: array
          items: {type: string}
        version: {type: integer}
        receipt: {$ref: '#/components/schemas/Receipt'}
        token: {type: string}
      required: [id, name, confirmed, warnings, version, receipt, token]
    PointAwarded:
      title: PointAwarded
      type: object
      properties:
        type:
          enum: [point_awarded]
        seat: {type: integer}
      required: [type, seat]
    PointDeferred:
      title: PointDeferred
      type: object
      properties:
        type:
          enum: [point_deferred]
        seat: {type: integer}
      required: [type, seat]
    PointDocked:
      title: PointDocked
      type: object
      properties:
        type:
          enum: [point_docked]
        seat: {type: integer}
      required: [type, seat]
    Points:
      title: Points
      description: What a series is worth in a table.
      type: object
      properties:
        win: {type: number, minimum: -1000, maximum: 1000, description: 'Default: `1`.'}
        draw: {type: number, minimum: -1000, maximum: 1000, description: 'Default: `0.5`.'}
        loss: {type: number, minimum: -1000, maximum: 1000, description: 'Default: `0`.'}
        bye:
          description: As much as a win, unless it is given.
          anyOf:
          - {type: number, minimum: -1000, maximum: 1000}
          - {type: 'null'}
      required: []
      additionalProperties: false
    Poked:
      title: Poked
      type: object
      properties:
        type:
          enum: [poked]
        seat: {type: integer}
        strength: {type: integer}
        defense: {type: integer}
      required: [type, seat, strength, defense]
    PokemonAttack:
      title: PokemonAttack
      description: Use a move of your active on the opposing place `target`. State `effects` if the move has only
        prose.
      type: object
      properties:
        type:
          enum: [attack]
        move:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: integer, minimum: 0, maximum: 100}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
        'on':
          anyOf:
          - {type: integer, minimum: 0, maximum: 5}
          - {type: 'null'}
        target:
          anyOf:
          - {type: integer, minimum: 0, maximum: 5}
          - {type: 'null'}
        revive:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        effects:
          anyOf:
          - description: a list of typed effects
            type: array
            items:
              anyOf:
              - {$ref: '#/components/schemas/DamageEffect'}
              - {$ref: '#/components/schemas/HealEffect'}
              - {$ref: '#/components/schemas/DrawEffect'}
              - {$ref: '#/components/schemas/DiscardEffect'}
              - {$ref: '#/components/schemas/SwitchEffect'}
              - {$ref: '#/components/schemas/CoinEffect'}
              - {$ref: '#/components/schemas/StatusEffect'}
              - {$ref: '#/components/schemas/ReviveEffect'}
              - {$ref: '#/components/schemas/DamageDealtEffect'}
              - {$ref: '#/components/schemas/DamageTakenEffect'}
              - {$ref: '#/components/schemas/MoreHpEffect'}
              - {$ref: '#/components/schemas/SlotsEffect'}
              discriminator:
                propertyName: type
                mapping: {damage: '#/components/schemas/DamageEffect', heal: '#/components/schemas/HealEffect',
                  draw: '#/components/schemas/DrawEffect', discard: '#/components/schemas/DiscardEffect', switch: '#/components/schemas/SwitchEffect',
                  coin: '#/components/schemas/CoinEffect', status: '#/components/schemas/StatusEffect', revive: '#/components/schemas/ReviveEffect',
                  damage_dealt: '#/components/schemas/DamageDealtEffect', damage_taken: '#/components/schemas/DamageTakenEffect',
                  more_hp: '#/components/schemas/MoreHpEffect', slots: '#/components/schemas/SlotsEffect'}
          - {type: 'null'}
      required: [type, move]
    PokemonCard:
      title: PokemonCard
      type: object
      properties:
        kind:
          enum: [pokemon]
        id: {type: string, maxLength: 100, minLength: 1}
        name: {type: string, maxLength: 100, minLength: 1}
        text: {type: string, maxLength: 2000, description: 'Default: `""`.'}
        flavor: {type: string, maxLength: 2000, description: 'Default: `""`.'}
        effects:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/DamageEffect'}
            - {$ref: '#/components/schemas/HealEffect'}
            - {$ref: '#/components/schemas/DrawEffect'}
            - {$ref: '#/components/schemas/DiscardEffect'}
            - {$ref: '#/components/schemas/SwitchEffect'}
            - {$ref: '#/components/schemas/CoinEffect'}
            - {$ref: '#/components/schemas/StatusEffect'}
            - {$ref: '#/components/schemas/ReviveEffect'}
            - {$ref: '#/components/schemas/DamageDealtEffect'}
            - {$ref: '#/components/schemas/DamageTakenEffect'}
            - {$ref: '#/components/schemas/MoreHpEffect'}
            - {$ref: '#/components/schemas/SlotsEffect'}
            discriminator:
              propertyName: type
              mapping: {damage: '#/components/schemas/DamageEffect', heal: '#/components/schemas/HealEffect', draw: '#/components/schemas/DrawEffect',
                discard: '#/components/schemas/DiscardEffect', switch: '#/components/schemas/SwitchEffect', coin: '#/components/schemas/CoinEffect',
                status: '#/components/schemas/StatusEffect', revive: '#/components/schemas/ReviveEffect', damage_dealt: '#/components/schemas/DamageDealtEffect',
                damage_taken: '#/components/schemas/DamageTakenEffect', more_hp: '#/components/schemas/MoreHpEffect',
                slots: '#/components/schemas/SlotsEffect'}
          description: 'Default: `[]`.'
        hp: {type: integer, minimum: 1, maximum: 1000}
        moves:
          type: array
          items: {$ref: '#/components/schemas/CardMove'}
          maxItems: 6
          description: 'Default: `[]`.'
        types:
          type: array
          items:
            enum: [Colorless, Darkness, Dragon, Fairy, Fighting, Fire, Grass, Lightning, Metal, Psychic, Water]
          maxItems: 4
          description: 'Default: `[]`.'
        evolves_from:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        mark:
          anyOf:
          - enum: [EX, GX]
          - {type: 'null'}
        legendary: {type: boolean, description: 'Default: `false`.'}
        weaknesses:
          type: array
          items: {$ref: '#/components/schemas/Weakness'}
          maxItems: 4
          description: 'Default: `[]`.'
        resistances:
          type: array
          items: {$ref: '#/components/schemas/Resistance'}
          maxItems: 4
          description: 'Default: `[]`.'
        retreat_cost: {type: integer, minimum: 0, maximum: 10, description: 'Default: `0`.'}
      required: [kind, id, name, hp]
      additionalProperties: false
    PokemonEvolved:
      title: PokemonEvolved
      type: object
      properties:
        type:
          enum: [evolved]
        seat: {type: integer}
        place: {type: integer}
        card: {$ref: '#/components/schemas/NamedCard'}
        into: {$ref: '#/components/schemas/NamedCard'}
      required: [type, seat, place, card, into]
    PokemonRetreat:
      title: PokemonRetreat
      description: Swap your active with bench place `to`. Without `pay`, its newest energy pays.
      type: object
      properties:
        type:
          enum: [retreat]
        to: {type: integer, minimum: 0, maximum: 5}
        pay:
          anyOf:
          - type: array
            items:
              enum: [Colorless, Darkness, Dragon, Fairy, Fighting, Fire, Grass, Lightning, Metal, Psychic, Water]
            maxItems: 100
          - {type: 'null'}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type, to]
    PokemonSettings:
      title: PokemonSettings
      type: object
      properties:
        move_limit: {title: Move limit, description: 'After this many moves, the best score wins. Default: `2000`.',
          type: integer, minimum: 1, maximum: 20000}
        card_set:
          title: Card set
          description: One that the organizer uploaded, or else the game's starter set.
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
        ready_decks:
          description: 'Filled in from the card set. Default: `[]`.'
          readOnly: true
          type: array
          items: {type: string, maxLength: 100, minLength: 1}
        energy_moves: {title: Energy moves, description: 'How many energies a player may move in a turn. Default:
            `1`.', type: integer, minimum: 1, maximum: 10}
      required: []
    PokemonSettingsInForce:
      title: PokemonSettingsInForce
      description: Every setting, as a match shows them.
      type: object
      properties:
        move_limit: {title: Move limit, description: 'After this many moves, the best score wins. Default: `2000`.',
          type: integer, minimum: 1, maximum: 20000}
        card_set:
          title: Card set
          description: One that the organizer uploaded, or else the game's starter set.
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
        ready_decks:
          description: 'Filled in from the card set. Default: `[]`.'
          readOnly: true
          type: array
          items: {type: string, maxLength: 100, minLength: 1}
        energy_moves: {title: Energy moves, description: 'How many energies a player may move in a turn. Default:
            `1`.', type: integer, minimum: 1, maximum: 10}
      required: [move_limit, card_set, ready_decks, energy_moves]
    PokemonSideView:
      title: PokemonSideView
      type: object
      properties:
        brought: {type: boolean}
        has_chosen: {type: boolean}
        chosen:
          anyOf:
          - {type: string}
          - {type: 'null'}
        active:
          anyOf:
          - {$ref: '#/components/schemas/FighterView'}
          - {type: 'null'}
        bench:
          type: array
          items: {$ref: '#/components/schemas/FighterView'}
        hand:
          anyOf:
          - type: array
            items: {type: string}
          - {type: 'null'}
        hand_size: {type: integer}
        discard:
          type: array
          items: {type: string}
        reserve:
          type: array
          items:
            enum: [Colorless, Darkness, Dragon, Fairy, Fighting, Fire, Grass, Lightning, Metal, Psychic, Water]
        fallen:
          type: array
          items: {type: string}
        points: {type: integer}
        gx_used: {type: boolean}
      required: [brought, has_chosen, chosen, active, bench, hand, hand_size, discard, reserve, fallen, points,
        gx_used]
    PokemonView:
      title: PokemonView
      type: object
      properties:
        phase:
          enum: [between_turns, bringing, choosing, turn]
        turn: {type: integer}
        to_play:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        promoting:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        cards:
          type: object
          additionalProperties:
            anyOf:
            - {$ref: '#/components/schemas/JokemonCard'}
            - {$ref: '#/components/schemas/ItemCard'}
            - {$ref: '#/components/schemas/SkillCard'}
            - {$ref: '#/components/schemas/ToolCard'}
            - {$ref: '#/components/schemas/PokemonCard'}
            - {$ref: '#/components/schemas/HealCard'}
            - {$ref: '#/components/schemas/TerrainCard'}
            - {$ref: '#/components/schemas/SupporterCard'}
            discriminator:
              propertyName: kind
              mapping: {jokemon: '#/components/schemas/JokemonCard', item: '#/components/schemas/ItemCard', skill: '#/components/schemas/SkillCard',
                tool: '#/components/schemas/ToolCard', pokemon: '#/components/schemas/PokemonCard', heal: '#/components/schemas/HealCard',
                terrain: '#/components/schemas/TerrainCard', supporter: '#/components/schemas/SupporterCard'}
        sides:
          type: array
          items: {$ref: '#/components/schemas/PokemonSideView'}
        terrain:
          anyOf:
          - {$ref: '#/components/schemas/TerrainInForce'}
          - {type: 'null'}
        energy_moves_left: {type: integer}
        retreated: {type: boolean}
      required: [phase, turn, to_play, promoting, cards, sides, terrain, energy_moves_left, retreated]
    PositionRepeated:
      title: PositionRepeated
      type: object
      properties:
        type:
          enum: [position_repeated]
      required: [type]
    PrizePointsWon:
      title: PrizePointsWon
      type: object
      properties:
        type:
          enum: [points_won]
        seat: {type: integer}
        points: {type: integer}
      required: [type, seat, points]
    PrizeTaken:
      title: PrizeTaken
      type: object
      properties:
        type:
          enum: [prize_taken]
        seat: {type: integer}
        card:
          anyOf:
          - {$ref: '#/components/schemas/NamedCard'}
          - {type: 'null'}
      required: [type, seat, card]
    Problem:
      title: Problem
      description: Why a request was refused. Some refusals add fields, such as `affected`.
      type: object
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        code: {$ref: '#/components/schemas/Code'}
        detail: {type: string}
        rule:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [type, title, status, code, detail]
    PromoteFighter:
      title: PromoteFighter
      description: Replace a knocked-out active from the bench, whose places are 1 to 5.
      type: object
      properties:
        type:
          enum: [promote]
        place: {type: integer, minimum: 0, maximum: 5}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type, place]
      additionalProperties: false
    Qualifiers:
      title: Qualifiers
      type: object
      properties:
        stage: {description: 'The finished stage, counting from 1.', type: integer, minimum: 1, maximum: 100}
        entrants:
          description: All who go on, by their seeds in the next stage.
          type: array
          items: {type: string, maxLength: 100}
        reason: {type: string, maxLength: 2000, minLength: 1}
        cascade:
          anyOf:
          - {type: boolean}
          - type: array
            items: {type: string, maxLength: 100}
          description: 'Default: `false`.'
        dispute:
          description: The dispute that this upholds, and so closes.
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
        final: {description: 'From the organizer only. No referee can then undo this. Default: `false`.', type: boolean}
      required: [stage, entrants, reason]
      additionalProperties: false
    QualifiersNamed:
      title: QualifiersNamed
      type: object
      properties:
        type:
          enum: [qualifiers_named]
        stage: {type: integer}
        field:
          type: array
          items:
            anyOf:
            - {type: string}
            - {type: 'null'}
      required: [type, stage, field]
    QueuedDispute:
      title: QueuedDispute
      type: object
      properties:
        id: {type: string}
        tournament:
          anyOf:
          - {type: string}
          - {type: 'null'}
        tournament_name:
          anyOf:
          - {type: string}
          - {type: 'null'}
        match:
          anyOf:
          - {type: string}
          - {type: 'null'}
        series:
          anyOf:
          - {type: string}
          - {type: 'null'}
        at: {type: string}
        player: {type: string}
        claim:
          anyOf:
          - {type: string}
          - {type: 'null'}
        appeal: {type: boolean}
        holds: {type: boolean}
        text: {type: string}
      required: [id, tournament, tournament_name, match, series, at, player, claim, appeal, holds, text]
    RaisedDispute:
      title: RaisedDispute
      type: object
      properties:
        match: {$ref: '#/components/schemas/MatchView'}
        events:
          type: array
          items: {$ref: '#/components/schemas/GameEvent'}
        receipt: {$ref: '#/components/schemas/Receipt'}
        dispute: {$ref: '#/components/schemas/DisputeId'}
      required: [match, events, receipt, dispute]
    RaisedTournamentDispute:
      title: RaisedTournamentDispute
      type: object
      properties:
        version: {type: integer}
        receipt: {$ref: '#/components/schemas/Receipt'}
        dispute: {$ref: '#/components/schemas/DisputeId'}
      required: [version, dispute]
    RankAsked:
      title: RankAsked
      description: '`held` is how many of the rank the target had.'
      type: object
      properties:
        type:
          enum: [asked]
        seat: {type: integer}
        target: {type: integer}
        rank:
          enum: ['10', '2', '3', '4', '5', '6', '7', '8', '9', A, J, K, Q]
        held: {type: integer}
      required: [type, seat, target, rank, held]
    RankHandedOver:
      title: RankHandedOver
      type: object
      properties:
        type:
          enum: [handed_over]
        seat: {type: integer}
        to: {type: integer}
        rank:
          enum: ['10', '2', '3', '4', '5', '6', '7', '8', '9', A, J, K, Q]
        count: {type: integer}
        cards:
          anyOf:
          - type: array
            items: {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
          - {type: 'null'}
      required: [type, seat, to, rank, count, cards]
    Rating:
      title: Rating
      description: '`mu` is the estimate of a player''s strength, and `sigma` its standard deviation.'
      type: object
      properties:
        mu: {type: number}
        sigma: {type: number}
      required: [mu, sigma]
    ReachBase:
      title: ReachBase
      description: The carrier gets to their own team's base.
      type: object
      properties:
        type:
          enum: [reach_base]
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
        person:
          type: array
          minItems: 2
          maxItems: 2
          items: {type: integer}
        at_ms:
          anyOf:
          - {description: 'Milliseconds since play began. A listed move carries the time at which a running timer
              ends: leave that out to have the timer held against the real time.', type: integer}
          - {type: 'null'}
      required: [type, person]
      additionalProperties: false
    Readiness:
      title: Readiness
      description: Of a match that has a window and has had no move.
      type: object
      properties:
        seats:
          type: array
          items: {type: integer}
          default: []
        paused: {type: boolean, default: false}
      required: []
    Ready:
      title: Ready
      type: object
      properties:
        type:
          enum: [ready]
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
        nonce:
          anyOf:
          - {type: string, maxLength: 256}
          - {type: 'null'}
        anchor: {description: 32 bytes in hex., type: string, maxLength: 64, minLength: 64, pattern: '^[0-9a-fA-F]{64}$'}
      required: []
      additionalProperties: false
    ReadyDeck:
      title: ReadyDeck
      type: object
      properties:
        name: {type: string, maxLength: 100, minLength: 1}
        cards:
          anyOf:
          - type: array
            items: {type: string, maxLength: 100, minLength: 1}
            maxItems: 1000
          - type: object
            propertyNames: {maxLength: 100, minLength: 1}
            additionalProperties: {minimum: 1, maximum: 60, type: integer}
            maxProperties: 1000
      required: [name, cards]
      additionalProperties: false
    ReadyKit:
      title: ReadyKit
      type: object
      properties:
        legendary:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        ex:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        heal:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        terrain:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        pokemon:
          type: array
          items: {type: string, maxLength: 100, minLength: 1}
          maxItems: 100
          description: 'Default: `[]`.'
        energies:
          type: array
          items:
            enum: [Colorless, Darkness, Dragon, Fairy, Fighting, Fire, Grass, Lightning, Metal, Psychic, Water]
          maxItems: 100
          description: 'Default: `[]`.'
        name: {type: string, maxLength: 100, minLength: 1}
      required: [name]
      additionalProperties: false
    Rearrange:
      title: Rearrange
      description: Say how many fingers each of your hands shows from now on.
      type: object
      properties:
        type:
          enum: [rearrange]
        left: {type: integer}
        right: {type: integer}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type, left, right]
      additionalProperties: false
    Rearranged:
      title: Rearranged
      type: object
      properties:
        type:
          enum: [rearranged]
        seat: {type: integer}
        left: {type: integer}
        right: {type: integer}
      required: [type, seat, left, right]
    Receipt:
      title: Receipt
      type: object
      properties:
        stream: {type: string}
        version: {type: integer}
        hash: {type: string}
        key_id: {type: string}
        signature: {type: string}
      required: [stream, version, hash, key_id, signature]
    Recusals:
      title: Recusals
      type: object
      properties:
        entrant:
          anyOf:
          - {type: string}
          - {type: 'null'}
        contests:
          type: array
          items: {type: string}
      required: [entrant, contests]
    RefereeAdded:
      title: RefereeAdded
      type: object
      properties:
        type:
          enum: [referee_added]
        referee: {type: string}
      required: [type, referee]
    RefereeRemoved:
      title: RefereeRemoved
      type: object
      properties:
        type:
          enum: [referee_removed]
        referee: {type: string}
      required: [type, referee]
    RefereeTokenReplaced:
      title: RefereeTokenReplaced
      type: object
      properties:
        type:
          enum: [referee_token_replaced]
        referee: {type: string}
      required: [type, referee]
    RefereeView:
      title: RefereeView
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        player:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
      required: [id, name]
    RefereeWithToken:
      title: RefereeWithToken
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        token: {type: string}
        player:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
      required: [id, name, token]
    Reissued:
      title: Reissued
      type: object
      properties:
        replaced:
          type: array
          items: {$ref: '#/components/schemas/TokenHolder'}
        warnings:
          type: array
          items: {type: string}
        next:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [replaced, warnings, next]
    RemovedTournament:
      title: RemovedTournament
      type: object
      properties:
        tournament: {type: string}
        version: {type: integer}
        at: {type: string}
        by: {$ref: '#/components/schemas/Person'}
        is_back: {type: boolean}
        text: {type: string}
      required: [tournament, version, at, by, is_back, text]
    Reopening:
      title: Reopening
      type: object
      properties:
        reason: {type: string, maxLength: 2000, minLength: 1}
        cascade:
          anyOf:
          - {type: boolean}
          - type: array
            items: {type: string, maxLength: 100}
          description: 'Default: `false`.'
        revision:
          anyOf:
          - {description: 'The `revision` that you saw. If it has changed since: `stale_view`.', type: integer,
            minimum: 0, maximum: 1000000000}
          - {type: 'null'}
        dispute:
          description: The dispute that this upholds, and so closes.
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
        final: {description: 'From the organizer only. No referee can then undo this. Default: `false`.', type: boolean}
      required: [reason]
      additionalProperties: false
    ReplacedEntrantToken:
      title: ReplacedEntrantToken
      type: object
      properties:
        version: {type: integer}
        receipt: {$ref: '#/components/schemas/Receipt'}
        id: {type: string}
        token: {type: string}
        player_token: {type: string}
      required: [version, id, token]
    ReplacedToken:
      title: ReplacedToken
      type: object
      properties:
        match: {$ref: '#/components/schemas/MatchView'}
        events:
          type: array
          items: {$ref: '#/components/schemas/GameEvent'}
        receipt: {$ref: '#/components/schemas/Receipt'}
        seat: {type: integer}
        token: {type: string}
      required: [match, events, receipt, seat, token]
    Replay:
      title: Replay
      type: object
      properties:
        steps:
          type: array
          items: {$ref: '#/components/schemas/ReplayStep'}
        next:
          anyOf:
          - {type: integer}
          - {type: 'null'}
      required: [steps, next]
    ReplayStep:
      title: ReplayStep
      type: object
      properties:
        version: {type: integer}
        at: {type: string}
        actor: {$ref: '#/components/schemas/ActorView'}
        events:
          type: array
          items: {$ref: '#/components/schemas/GameEvent'}
        text: {type: string}
        hash: {type: string}
        status:
          enum: [finished, paused, playing, void, waiting]
        state: {$ref: '#/components/schemas/GameState'}
        scores:
          type: array
          items:
            anyOf:
            - {type: integer}
            - {type: 'null'}
        struck: {type: boolean}
        analysis:
          anyOf:
          - {$ref: '#/components/schemas/Analysis'}
          - {type: 'null'}
        blunder: {type: boolean}
        win_chance: {type: number}
        cost: {type: number}
        note:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        actor_name: {type: string}
      required: [version, at, actor, events, text, hash, status, state, scores, struck, analysis, blunder]
    Report:
      title: Report
      description: Where one match stands.
      type: object
      properties:
        match: {type: string}
        slot: {$ref: '#/components/schemas/Slot'}
        version: {type: integer}
        started: {type: boolean}
        disputed: {type: boolean}
        verdict:
          anyOf:
          - {$ref: '#/components/schemas/Verdict'}
          - {type: 'null'}
        readiness:
          $ref: '#/components/schemas/Readiness'
          default:
            seats: []
            paused: false
        disputes:
          type: array
          items: {$ref: '#/components/schemas/DisputeInMatch'}
          default: []
        final: {type: boolean, default: false}
        by_organizer: {type: boolean, default: false}
      required: [match, slot, version, started, disputed, verdict]
    ReportTimed:
      title: ReportTimed
      type: object
      properties:
        type:
          enum: [report_timed]
        series: {type: string}
        stands_at:
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
      required: [type, series, stands_at]
    Reportable:
      title: Reportable
      description: A series whose result the entrant may report, with the one report that it may have already.
      type: object
      properties:
        series: {type: string}
        title: {type: string}
        revision: {type: integer}
        entrants:
          type: array
          items: {type: string}
        opponent: {$ref: '#/components/schemas/Opponent'}
        best_of: {type: integer}
        may_draw: {type: boolean}
        reports:
          type: array
          items: {$ref: '#/components/schemas/OwnReport'}
        stands_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [series, title, revision, entrants, opponent, best_of, may_draw, reports, stands_at]
    ReportedSeries:
      title: ReportedSeries
      type: object
      properties:
        version: {type: integer}
        receipt: {$ref: '#/components/schemas/Receipt'}
        affected:
          type: array
          items: {type: string}
        reseated:
          type: array
          items: {type: string}
        voided_matches:
          type: array
          items: {type: string}
        unpaired_round:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        undone_stage:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
        changed:
          type: array
          items: {$ref: '#/components/schemas/ChangedSeries'}
          default: []
        qualifiers:
          type: array
          items: {$ref: '#/components/schemas/ChangedQualifiers'}
          default: []
        finished: {type: boolean, default: false}
        champion:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        series: {$ref: '#/components/schemas/SeriesView'}
        warnings:
          type: array
          items: {type: string}
          default: []
        dispute:
          anyOf:
          - {$ref: '#/components/schemas/DisputeId'}
          - {type: 'null'}
      required: [version, affected, reseated, voided_matches, unpaired_round, series, dispute]
    Resign:
      title: Resign
      description: Give up. A move in every game.
      type: object
      properties:
        type:
          enum: [resign]
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    Resistance:
      title: Resistance
      type: object
      properties:
        type:
          enum: [Colorless, Darkness, Dragon, Fairy, Fighting, Fire, Grass, Lightning, Metal, Psychic, Water]
        minus: {type: integer, minimum: 0, maximum: 1000, description: 'Default: `20`.'}
      required: [type]
      additionalProperties: false
    RestartDice:
      title: RestartDice
      description: Ask every seat for a new anchor, and throw away a die that is pending. For joint dice only.
      type: object
      properties:
        type:
          enum: [restart_dice]
        reason: {type: string, maxLength: 2000, minLength: 1}
        dispute:
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
        rule:
          anyOf:
          - {type: string, maxLength: 20}
          - {type: 'null'}
        cascade:
          anyOf:
          - {type: boolean}
          - type: array
            items: {type: string}
          - {type: 'null'}
          description: 'Default: `false`.'
      required: [type, reason]
      additionalProperties: false
    Restore:
      title: Restore
      description: 'Whatever happened between `backup_at` and `at` was undone. Nothing proves it: it is the operator''s
        claim.'
      type: object
      properties:
        at: {type: string}
        backup_at: {type: string}
        version: {type: integer}
      required: [at, backup_at, version]
    Result:
      title: Result
      type: object
      properties:
        winners:
          type: array
          items: {type: integer}
        ranks:
          type: array
          items: {type: integer}
        reason: {type: string}
      required: [winners, ranks, reason]
    ResultKept:
      title: ResultKept
      description: The bracket does not follow this match's new verdict, which would undo what is final.
      type: object
      properties:
        type:
          enum: [result_kept]
        slot: {$ref: '#/components/schemas/Slot'}
      required: [type, slot]
    ResultReported:
      title: ResultReported
      type: object
      properties:
        type:
          enum: [result_reported]
        series: {type: string}
        report: {$ref: '#/components/schemas/OwnReport'}
      required: [type, series, report]
    ResultSplit:
      title: ResultSplit
      description: What seat 0's chance gained from each cause, over the steps that count. With `start` they add
        up to `end`.
      type: object
      properties:
        start: {type: number}
        luck: {type: number}
        choices:
          type: array
          minItems: 2
          maxItems: 2
          items: {type: number}
        resignation: {type: number}
        outside_play: {type: number}
        end: {type: number}
      required: [start, luck, choices, resignation, outside_play, end]
    ResultThen:
      title: ResultThen
      description: A series' result has `outcome` and `winner`, and a heat's has `ranks` and `absent`.
      type: object
      properties:
        outcome:
          anyOf:
          - {type: string}
          - {type: 'null'}
        winner:
          anyOf:
          - {type: string}
          - {type: 'null'}
        scores:
          anyOf:
          - type: array
            items:
              anyOf:
              - {type: integer}
              - {type: number}
          - {type: 'null'}
        ranks:
          anyOf:
          - type: array
            items: {type: integer}
          - {type: 'null'}
        absent:
          type: array
          items: {type: string}
        by: {type: string}
      required: [outcome, winner, scores, ranks, absent, by]
    Resume:
      title: Resume
      description: End a pause.
      type: object
      properties:
        type:
          enum: [resume]
        reason: {type: string, maxLength: 2000, minLength: 1}
        dispute:
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
        rule:
          anyOf:
          - {type: string, maxLength: 20}
          - {type: 'null'}
        cascade:
          anyOf:
          - {type: boolean}
          - type: array
            items: {type: string}
          - {type: 'null'}
          description: 'Default: `false`.'
      required: [type, reason]
      additionalProperties: false
    ReturnItem:
      title: ReturnItem
      description: The carrier puts the item back on its spot.
      type: object
      properties:
        type:
          enum: [return_item]
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
        person:
          type: array
          minItems: 2
          maxItems: 2
          items: {type: integer}
        at_ms:
          anyOf:
          - {description: 'Milliseconds since play began. A listed move carries the time at which a running timer
              ends: leave that out to have the timer held against the real time.', type: integer}
          - {type: 'null'}
      required: [type, person]
      additionalProperties: false
    ReviveEffect:
      title: ReviveEffect
      description: Pokémon only. One of your knocked-out Basics comes back to the bench, without damage.
      type: object
      properties:
        type:
          enum: [revive]
      required: [type]
      additionalProperties: false
    RevokedKey:
      title: RevokedKey
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        scope:
          enum: [cohost, full, read]
        player:
          anyOf:
          - {type: string}
          - {type: 'null'}
        created_at: {type: string}
        revoked_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
        could_print_tokens: {type: boolean}
        warnings:
          type: array
          items: {type: string}
      required: [id, name, scope, player, created_at, revoked_at, could_print_tokens, warnings]
    Rewind:
      title: Rewind
      description: Put play back. `to_version` is the last entry kept.
      type: object
      properties:
        type:
          enum: [rewind]
        to_version: {type: integer, minimum: 1, maximum: 2147483647}
        reason: {type: string, maxLength: 2000, minLength: 1}
        dispute:
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
        rule:
          anyOf:
          - {type: string, maxLength: 20}
          - {type: 'null'}
        cascade:
          anyOf:
          - {type: boolean}
          - type: array
            items: {type: string}
          - {type: 'null'}
          description: 'Default: `false`.'
      required: [type, to_version, reason]
      additionalProperties: false
    RidOfCards:
      title: RidOfCards
      type: object
      properties:
        type:
          enum: [rid_of_cards]
        seat: {type: integer}
      required: [type, seat]
    Rival:
      title: Rival
      type: object
      properties:
        entrant: {type: string}
        player:
          anyOf:
          - {type: string}
          - {type: 'null'}
        name: {type: string}
        rank: {type: integer}
      required: [entrant, player, name, rank]
    Roll:
      title: Roll
      type: object
      properties:
        type:
          enum: [roll]
        step:
          anyOf:
          - enum: [agility, defense, strength]
          - {type: 'null'}
        value:
          anyOf:
          - {type: integer, minimum: 1, maximum: 20}
          - {type: 'null'}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    Rolled:
      title: Rolled
      type: object
      properties:
        type:
          enum: [rolled]
        seat: {type: integer}
        step:
          enum: [agility, defense, strength]
        value: {type: integer}
      required: [type, seat, step, value]
    RoundPaired:
      title: RoundPaired
      type: object
      properties:
        type:
          enum: [round_paired]
        round: {type: integer}
        pairs:
          type: array
          items:
            type: array
            minItems: 2
            maxItems: 2
            items: {type: string}
        byes:
          type: array
          items: {type: string}
        tables:
          type: array
          items:
            type: array
            items: {type: string}
          default: []
        booked:
          type: array
          items:
            type: array
            minItems: 2
            maxItems: 2
            items:
              anyOf:
              - {type: string}
              - enum: [full, half, zero]
          default: []
      required: [type, round, pairs, byes]
    RoundRequest:
      title: RoundRequest
      description: With no fields, Cairn makes the round. `pairs` and `bye`, or `tables` for heats, make the round
        by hand.
      type: object
      properties:
        pairs:
          anyOf:
          - type: array
            items:
              type: array
              minItems: 2
              maxItems: 2
              items: {type: string, maxLength: 100}
          - {type: 'null'}
        bye:
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
        half_point_byes:
          type: array
          items: {type: string, maxLength: 100}
          description: 'Default: `[]`.'
        sitting_out:
          type: array
          items: {type: string, maxLength: 100}
          description: 'Default: `[]`.'
        tables:
          anyOf:
          - type: array
            items:
              type: array
              items: {type: string, maxLength: 100}
          - {type: 'null'}
      required: []
      additionalProperties: false
    RoundResult:
      title: RoundResult
      type: object
      properties:
        version: {type: integer}
        receipt: {$ref: '#/components/schemas/Receipt'}
        round:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        series:
          type: array
          items: {$ref: '#/components/schemas/SeriesView'}
        heats:
          type: array
          items: {$ref: '#/components/schemas/HeatView'}
          default: []
      required: [version, round, series]
    RoundUnpaired:
      title: RoundUnpaired
      type: object
      properties:
        type:
          enum: [round_unpaired]
        round: {type: integer}
        by_correction: {type: boolean}
      required: [type, round, by_correction]
    RoundsExhausted:
      title: RoundsExhausted
      type: object
      properties:
        type:
          enum: [rounds_exhausted]
      required: [type]
    RoundsPlanned:
      title: RoundsPlanned
      description: Of the running stage.
      type: object
      properties:
        type:
          enum: [rounds_planned]
        rounds: {type: integer}
      required: [type, rounds]
    Rule:
      title: Rule
      type: object
      properties:
        text: {type: string}
        ruling:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
      required: [text]
    RulingList:
      title: RulingList
      type: object
      properties:
        rulings:
          type: array
          items: {$ref: '#/components/schemas/ListedRuling'}
        next:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [rulings, next]
    RulingMade:
      title: RulingMade
      type: object
      properties:
        type:
          enum: [ruling_made]
        by: {$ref: '#/components/schemas/Actor'}
        ruling:
          anyOf:
          - {$ref: '#/components/schemas/Dismiss'}
          - {$ref: '#/components/schemas/Foul'}
          - {$ref: '#/components/schemas/Forfeit'}
          - {$ref: '#/components/schemas/Rewind'}
          - {$ref: '#/components/schemas/Pause'}
          - {$ref: '#/components/schemas/Resume'}
          - {$ref: '#/components/schemas/SetResult'}
          - {$ref: '#/components/schemas/Void'}
          - {$ref: '#/components/schemas/Overturn'}
          - {$ref: '#/components/schemas/RestartDice'}
          discriminator:
            propertyName: type
            mapping: {dismiss: '#/components/schemas/Dismiss', foul: '#/components/schemas/Foul', forfeit: '#/components/schemas/Forfeit',
              rewind: '#/components/schemas/Rewind', pause: '#/components/schemas/Pause', resume: '#/components/schemas/Resume',
              set_result: '#/components/schemas/SetResult', void: '#/components/schemas/Void', overturn: '#/components/schemas/Overturn',
              restart_dice: '#/components/schemas/RestartDice'}
      required: [type, by, ruling]
    RulingParty:
      title: RulingParty
      type: object
      properties:
        entrant:
          anyOf:
          - {type: string}
          - {type: 'null'}
        player:
          anyOf:
          - {type: string}
          - {type: 'null'}
        name: {type: string}
      required: [entrant, player, name]
    Schedule:
      title: Schedule
      description: Gives each round a window on the calendar, which closes as the next one opens.
      type: object
      properties:
        first_round_at: {type: string, format: date-time}
        round_seconds: {type: integer, minimum: 1, maximum: 31622400}
      required: [first_round_at, round_seconds]
      additionalProperties: false
    ScheduledHeat:
      title: ScheduledHeat
      type: object
      properties:
        version: {type: integer}
        receipt: {$ref: '#/components/schemas/Receipt'}
        heat: {$ref: '#/components/schemas/HeatView'}
      required: [version, heat]
    ScheduledSeries:
      title: ScheduledSeries
      type: object
      properties:
        version: {type: integer}
        receipt: {$ref: '#/components/schemas/Receipt'}
        series: {$ref: '#/components/schemas/SeriesView'}
      required: [version, series]
    SeasonAudit:
      title: SeasonAudit
      type: object
      properties:
        version: {type: integer}
        verified: {type: boolean}
        problem:
          anyOf:
          - {type: string}
          - {type: 'null'}
        late_links:
          type: array
          items: {$ref: '#/components/schemas/LateLink'}
          default: []
        merges:
          type: array
          items: {$ref: '#/components/schemas/SeasonMerge'}
          default: []
        removed:
          type: array
          items: {$ref: '#/components/schemas/RemovedTournament'}
          default: []
        entries:
          type: array
          items: {$ref: '#/components/schemas/SeasonEntry'}
          default: []
        restores:
          type: array
          items: {$ref: '#/components/schemas/Restore'}
          default: []
        gaps:
          type: array
          items: {$ref: '#/components/schemas/Gap'}
          default: []
        officials:
          type: array
          items: {$ref: '#/components/schemas/OfficialRecord'}
          default: []
      required: [version, verified, problem]
    SeasonChange:
      title: SeasonChange
      description: What is left out stays as it is. A null `name` erases it, and a null `best` counts every event.
      type: object
      properties:
        name:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        points_by_rank:
          description: From first place down. Later places score nothing.
          type: array
          items: {type: number, minimum: 0, maximum: 1000000}
          maxItems: 4096
          minItems: 1
        best:
          anyOf:
          - {description: Count only so many events of a player., type: integer, minimum: 1, maximum: 500}
          - {type: 'null'}
        visibility:
          enum: [private, public, unlisted]
      required: []
      additionalProperties: false
    SeasonConfigured:
      title: SeasonConfigured
      type: object
      properties:
        type:
          enum: [season_configured]
        setup: {$ref: '#/components/schemas/SeasonSetup'}
      required: [type, setup]
    SeasonCreated:
      title: SeasonCreated
      type: object
      properties:
        type:
          enum: [season_created]
        id: {type: string}
        owner: {type: string}
        setup: {$ref: '#/components/schemas/SeasonSetup'}
        rating_version:
          enum: [1]
      required: [type, id, owner, setup, rating_version]
    SeasonEntry:
      title: SeasonEntry
      type: object
      properties:
        actor_name: {type: string}
        version: {type: integer}
        at: {type: string}
        actor: {$ref: '#/components/schemas/Actor'}
        events:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/SeasonCreated'}
            - {$ref: '#/components/schemas/SeasonConfigured'}
            - {$ref: '#/components/schemas/SeasonRenamed'}
            - {$ref: '#/components/schemas/TournamentAdded'}
            - {$ref: '#/components/schemas/TournamentRemoved'}
            discriminator:
              propertyName: type
              mapping: {season_created: '#/components/schemas/SeasonCreated', season_configured: '#/components/schemas/SeasonConfigured',
                season_renamed: '#/components/schemas/SeasonRenamed', tournament_added: '#/components/schemas/TournamentAdded',
                tournament_removed: '#/components/schemas/TournamentRemoved'}
        text: {type: string}
        hash: {type: string}
      required: [version, at, actor, events, text, hash]
    SeasonList:
      title: SeasonList
      type: object
      properties:
        seasons:
          type: array
          items: {$ref: '#/components/schemas/ListedSeason'}
        next:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [seasons, next]
    SeasonLog:
      title: SeasonLog
      type: object
      properties:
        entries:
          type: array
          items: {$ref: '#/components/schemas/SeasonEntry'}
        next:
          anyOf:
          - {type: integer}
          - {type: 'null'}
      required: [entries, next]
    SeasonMerge:
      title: SeasonMerge
      type: object
      properties:
        at: {type: string}
        player: {type: string}
        into: {type: string}
        tournaments:
          type: array
          items: {type: string}
        text: {type: string}
      required: [at, player, into, tournaments, text]
    SeasonRatings:
      title: SeasonRatings
      type: object
      properties:
        players:
          type: array
          items: {$ref: '#/components/schemas/PlayerRatings'}
      required: [players]
    SeasonRenamed:
      title: SeasonRenamed
      type: object
      properties:
        type:
          enum: [season_renamed]
        erased: {type: boolean}
      required: [type, erased]
    SeasonResult:
      title: SeasonResult
      type: object
      properties:
        id: {type: string}
        version: {type: integer}
        receipt: {$ref: '#/components/schemas/Receipt'}
        name: {type: string}
        points_by_rank:
          type: array
          items: {type: number}
        best:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        visibility:
          enum: [private, public, unlisted]
        tournaments:
          type: array
          items: {type: string}
        warnings:
          type: array
          items: {type: string}
      required: [id, version, receipt, name, points_by_rank, best, visibility, tournaments, warnings]
    SeasonSetup:
      title: SeasonSetup
      type: object
      properties:
        points_by_rank:
          description: From first place down. Later places score nothing.
          type: array
          items: {type: number, minimum: 0, maximum: 1000000}
          maxItems: 4096
          minItems: 1
        best:
          anyOf:
          - {description: Count only so many events of a player., type: integer, minimum: 1, maximum: 500}
          - {type: 'null'}
          default: null
        visibility:
          enum: [private, public, unlisted]
          default: unlisted
      required: [points_by_rank]
    SeasonStanding:
      title: SeasonStanding
      type: object
      properties:
        rank: {type: integer}
        player: {type: string}
        name: {type: string}
        points: {type: number}
        rating: {$ref: '#/components/schemas/Rating'}
        events: {type: integer}
        counted: {type: integer}
        results: {type: integer}
      required: [rank, player, name, points, rating, events, counted, results]
    SeasonStandings:
      title: SeasonStandings
      type: object
      properties:
        revision: {type: string}
        standings:
          type: array
          items: {$ref: '#/components/schemas/SeasonStanding'}
        gaps:
          type: array
          items: {$ref: '#/components/schemas/Gap'}
      required: [revision, standings, gaps]
    SeasonTournament:
      title: SeasonTournament
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        game:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        status:
          anyOf:
          - enum: [cancelled, finished, paused, registration, running]
          - {type: 'null'}
          default: null
        visibility:
          anyOf:
          - enum: [private, public, unlisted]
          - {type: 'null'}
          default: null
        at:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        entrant_count: {type: integer, default: 0}
        unlinked: {type: integer, default: 0}
        damaged: {type: boolean, default: false}
      required: [id, name]
    SeasonView:
      title: SeasonView
      type: object
      properties:
        id: {type: string}
        version: {type: integer}
        revision: {type: string}
        name: {type: string}
        points_by_rank:
          type: array
          items: {type: number}
        best:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        visibility:
          enum: [private, public, unlisted]
        rating_version: {type: integer}
        created_at: {type: string}
        tournaments:
          type: array
          items: {$ref: '#/components/schemas/SeasonTournament'}
      required: [id, version, revision, name, points_by_rank, best, visibility, rating_version, created_at, tournaments]
    SeatReady:
      title: SeatReady
      type: object
      properties:
        type:
          enum: [seat_ready]
        seat: {type: integer}
        nonce:
          anyOf:
          - {type: string}
          - {type: 'null'}
        anchor: {type: string}
      required: [type, seat, nonce]
    SeatTokens:
      title: SeatTokens
      type: object
      properties:
        tokens:
          type: array
          items: {type: string}
      required: [tokens]
    SeatView:
      title: SeatView
      type: object
      properties:
        seat: {type: integer}
        name: {type: string}
        entrant:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [seat, name, entrant]
    SeatsLeft:
      title: SeatsLeft
      type: object
      properties:
        type:
          enum: [seats_left]
        seats:
          type: array
          items: {type: integer}
        how:
          enum: [forfeit, resigned, timeout]
      required: [type, seats, how]
    SecretCommitted:
      title: SecretCommitted
      type: object
      properties:
        type:
          enum: [secret_committed]
        commitment: {type: string}
        secret:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [type, commitment, secret]
    Seeding:
      title: Seeding
      type: object
      properties:
        by:
          enum: [draw, hand, rating, season]
        entrants:
          description: 'The top seeds in order. The rest follow. Default: `[]`.'
          type: array
          items: {type: string, maxLength: 100}
        season:
          anyOf:
          - {description: 'With `by: season`, the season whose table gives the order.', type: string, maxLength: 100}
          - {type: 'null'}
        expected:
          anyOf:
          - type: array
            items: {type: string, maxLength: 100}
          - {type: 'null'}
      required: [by]
      additionalProperties: false
    SeriesCalled:
      title: SeriesCalled
      type: object
      properties:
        type:
          enum: [series_called]
        series: {type: string}
        station: {type: string}
      required: [type, series, station]
    SeriesChange:
      title: SeriesChange
      type: object
      properties:
        version: {type: integer}
        receipt: {$ref: '#/components/schemas/Receipt'}
        affected:
          type: array
          items: {type: string}
        reseated:
          type: array
          items: {type: string}
        voided_matches:
          type: array
          items: {type: string}
        unpaired_round:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        undone_stage:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
        changed:
          type: array
          items: {$ref: '#/components/schemas/ChangedSeries'}
          default: []
        qualifiers:
          type: array
          items: {$ref: '#/components/schemas/ChangedQualifiers'}
          default: []
        finished: {type: boolean, default: false}
        champion:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        series: {$ref: '#/components/schemas/SeriesView'}
        warnings:
          type: array
          items: {type: string}
          default: []
      required: [version, affected, reseated, voided_matches, unpaired_round, series]
    SeriesDecided:
      title: SeriesDecided
      type: object
      properties:
        type:
          enum: [series_decided]
        series: {type: string}
        result: {$ref: '#/components/schemas/SeriesResult'}
      required: [type, series, result]
    SeriesHeld:
      title: SeriesHeld
      type: object
      properties:
        type:
          enum: [series_held]
        series: {type: string}
      required: [type, series]
    SeriesReleased:
      title: SeriesReleased
      type: object
      properties:
        type:
          enum: [series_released]
        series: {type: string}
      required: [type, series]
    SeriesReopened:
      title: SeriesReopened
      type: object
      properties:
        type:
          enum: [series_reopened]
        series: {type: string}
      required: [type, series]
    SeriesResult:
      title: SeriesResult
      type: object
      properties:
        outcome:
          enum: [bye, double_forfeit, draw, forfeit, not_needed, played]
        winner:
          anyOf:
          - {type: string}
          - {type: 'null'}
        scores:
          anyOf:
          - type: array
            minItems: 2
            maxItems: 2
            items:
              anyOf:
              - {type: integer}
              - {type: number}
          - {type: 'null'}
        by:
          enum: [calendar, hand, import, matches, reports, rules]
      required: [outcome, winner, scores, by]
    SeriesSeated:
      title: SeriesSeated
      type: object
      properties:
        type:
          enum: [series_seated]
        series: {type: string}
        seats:
          type: array
          minItems: 2
          maxItems: 2
          items:
            anyOf:
            - {type: string}
            - {type: 'null'}
      required: [type, series, seats]
    SeriesState:
      title: SeriesState
      type: object
      properties:
        entrants:
          type: array
          items:
            anyOf:
            - {type: string}
            - {type: 'null'}
        result:
          anyOf:
          - {$ref: '#/components/schemas/SeriesResult'}
          - {type: 'null'}
        ranks:
          anyOf:
          - type: array
            items: {type: integer}
          - {type: 'null'}
          default: null
      required: [entrants, result]
    SeriesView:
      title: SeriesView
      type: object
      properties:
        id: {type: string}
        number: {type: integer}
        stage: {type: integer}
        bracket:
          enum: [final, group, losers, swiss, third_place, winners]
        group:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        round: {type: integer}
        title: {type: string}
        position: {type: integer}
        entrants:
          type: array
          minItems: 2
          maxItems: 2
          items:
            anyOf:
            - {type: string}
            - {type: 'null'}
        placeholders:
          type: array
          minItems: 2
          maxItems: 2
          items:
            anyOf:
            - {type: string}
            - {type: 'null'}
        status:
          enum: [finished, pending, playing, ready]
        outcome:
          anyOf:
          - enum: [bye, double_forfeit, draw, forfeit, not_needed, played]
          - {type: 'null'}
        winner:
          anyOf:
          - {type: string}
          - {type: 'null'}
        scores:
          anyOf:
          - type: array
            minItems: 2
            maxItems: 2
            items:
              anyOf:
              - {type: integer}
              - {type: number}
          - {type: 'null'}
        score_unit:
          enum: [matches, points]
        best_of: {type: integer}
        decided_by:
          anyOf:
          - enum: [calendar, hand, import, matches, reports, rules]
          - {type: 'null'}
        matches:
          type: array
          items: {type: string}
        station:
          anyOf:
          - {type: string}
          - {type: 'null'}
        disputed: {type: boolean}
        held: {type: boolean}
        winner_to:
          anyOf:
          - {type: string}
          - {type: 'null'}
        loser_to:
          anyOf:
          - {type: string}
          - {type: 'null'}
        revision: {type: integer, default: 1}
        bye_kind:
          anyOf:
          - enum: [full, half, zero]
          - {type: 'null'}
          default: null
        opens_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        closes_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        overdue: {type: boolean, default: false}
        reports:
          type: array
          items: {$ref: '#/components/schemas/OwnReport'}
          default: []
        report_stands_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        disputes:
          type: array
          items: {type: string}
          default: []
        final: {type: boolean, default: false}
      required: [id, number, stage, bracket, group, round, title, position, entrants, placeholders, status, outcome,
        winner, scores, score_unit, best_of, decided_by, matches, station, disputed, held, winner_to, loser_to]
    SeriesVoided:
      title: SeriesVoided
      description: Play that a correction undid. The events after it say how.
      type: object
      properties:
        type:
          enum: [series_voided]
        series: {type: string}
      required: [type, series]
    SetResult:
      title: SetResult
      description: End the match as stated. No winners is a draw.
      type: object
      properties:
        type:
          enum: [set_result]
        winners:
          type: array
          items: {type: integer, minimum: 0, exclusiveMaximum: 12}
          maxItems: 12
        scores:
          anyOf:
          - type: array
            items: {type: integer, minimum: -1000000, maximum: 1000000}
          - {type: 'null'}
        reason: {type: string, maxLength: 2000, minLength: 1}
        dispute:
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
        rule:
          anyOf:
          - {type: string, maxLength: 20}
          - {type: 'null'}
        cascade:
          anyOf:
          - {type: boolean}
          - type: array
            items: {type: string}
          - {type: 'null'}
          description: 'Default: `false`.'
      required: [type, winners, reason]
      additionalProperties: false
    SetupChange:
      title: SetupChange
      description: What is left out stays as it is. So do the options and settings that are not named.
      type: object
      properties:
        name:
          anyOf:
          - {type: string, maxLength: 100, minLength: 1}
          - {type: 'null'}
        game:
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
        format:
          anyOf:
          - enum: [double_elimination, groups, heats, round_robin, single_elimination, stages, swiss]
          - {type: 'null'}
        settings:
          anyOf:
          - {$ref: '#/components/schemas/GameSettings'}
          - {type: 'null'}
        options:
          anyOf:
          - {type: object, $ref: '#/components/schemas/Options'}
          - {type: 'null'}
        visibility:
          anyOf:
          - enum: [private, public, unlisted]
          - {type: 'null'}
        stages:
          anyOf:
          - description: 'For the format "stages": 8 at most.'
            type: array
            items: {$ref: '#/components/schemas/StageSetup'}
          - {type: 'null'}
        description:
          anyOf:
          - {description: 'Plain text, for those who come to play.', type: string, maxLength: 2000}
          - {type: 'null'}
        starts_at:
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
      required: []
      additionalProperties: false
    SignThrown:
      title: SignThrown
      type: object
      properties:
        type:
          enum: [sign_thrown]
        seat: {type: integer}
        sign:
          anyOf:
          - enum: [dyminsectensprohomalominscribarbores, homalominscribarbor, steregeopetriform]
          - {type: 'null'}
      required: [type, seat, sign]
    SignUpEnded:
      title: SignUpEnded
      description: Before it had a place.
      type: object
      properties:
        type:
          enum: [sign_up_ended]
        entrant: {type: string}
      required: [type, entrant]
    SignUpList:
      title: SignUpList
      type: object
      properties:
        sign_ups:
          type: array
          items: {$ref: '#/components/schemas/SignUpView'}
      required: [sign_ups]
    SignUpQueued:
      title: SignUpQueued
      type: object
      properties:
        type:
          enum: [sign_up_queued]
        entrant: {type: string}
      required: [type, entrant]
    SignUpView:
      title: SignUpView
      type: object
      properties:
        entrant: {type: string}
        player:
          anyOf:
          - {type: string}
          - {type: 'null'}
        name: {type: string}
        status:
          enum: [entered, left, pending, waiting]
        position:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        at: {type: string}
        confirmed: {type: boolean}
        newcomer: {type: boolean}
      required: [entrant, player, name, status, position, at, confirmed, newcomer]
    SignUpsCleared:
      title: SignUpsCleared
      description: 'As junk: they lose their places and their names.'
      type: object
      properties:
        type:
          enum: [sign_ups_cleared]
        entrants:
          type: array
          items: {type: string}
      required: [type, entrants]
    SignedUp:
      title: SignedUp
      description: It is pending, unless a further event enters or queues it.
      type: object
      properties:
        type:
          enum: [signed_up]
        entrant: {type: string}
        player: {type: string}
        heard: {type: integer}
        at: {type: string, format: date-time}
      required: [type, entrant, player, heard, at]
    SignedUpPlayer:
      title: SignedUpPlayer
      type: object
      properties:
        version: {type: integer}
        receipt: {$ref: '#/components/schemas/Receipt'}
        player: {type: string}
        token: {type: string}
        entrant: {type: string}
        status:
          enum: [entered, left, pending, waiting]
        position:
          anyOf:
          - {type: integer}
          - {type: 'null'}
      required: [version, player, token, entrant, status, position]
    SigningKey:
      title: SigningKey
      type: object
      properties:
        public_key: {type: string}
        key_id: {type: string}
      required: [public_key, key_id]
    SignsShown:
      title: SignsShown
      type: object
      properties:
        type:
          enum: [signs_shown]
        signs:
          type: array
          minItems: 2
          maxItems: 2
          items:
            enum: [dyminsectensprohomalominscribarbores, homalominscribarbor, steregeopetriform]
        winner:
          anyOf:
          - {type: integer}
          - {type: 'null'}
      required: [type, signs, winner]
    SkillCard:
      title: SkillCard
      type: object
      properties:
        kind:
          enum: [skill]
        id: {type: string, maxLength: 100, minLength: 1}
        name: {type: string, maxLength: 100, minLength: 1}
        text: {type: string, maxLength: 2000, description: 'Default: `""`.'}
        flavor: {type: string, maxLength: 2000, description: 'Default: `""`.'}
        effects:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/DamageEffect'}
            - {$ref: '#/components/schemas/HealEffect'}
            - {$ref: '#/components/schemas/DrawEffect'}
            - {$ref: '#/components/schemas/DiscardEffect'}
            - {$ref: '#/components/schemas/SwitchEffect'}
            - {$ref: '#/components/schemas/CoinEffect'}
            - {$ref: '#/components/schemas/StatusEffect'}
            - {$ref: '#/components/schemas/ReviveEffect'}
            - {$ref: '#/components/schemas/DamageDealtEffect'}
            - {$ref: '#/components/schemas/DamageTakenEffect'}
            - {$ref: '#/components/schemas/MoreHpEffect'}
            - {$ref: '#/components/schemas/SlotsEffect'}
            discriminator:
              propertyName: type
              mapping: {damage: '#/components/schemas/DamageEffect', heal: '#/components/schemas/HealEffect', draw: '#/components/schemas/DrawEffect',
                discard: '#/components/schemas/DiscardEffect', switch: '#/components/schemas/SwitchEffect', coin: '#/components/schemas/CoinEffect',
                status: '#/components/schemas/StatusEffect', revive: '#/components/schemas/ReviveEffect', damage_dealt: '#/components/schemas/DamageDealtEffect',
                damage_taken: '#/components/schemas/DamageTakenEffect', more_hp: '#/components/schemas/MoreHpEffect',
                slots: '#/components/schemas/SlotsEffect'}
          description: 'Default: `[]`.'
      required: [kind, id, name]
      additionalProperties: false
    Slot:
      title: Slot
      description: A match's place in its tournament. The match's id is derived from it.
      type: object
      properties:
        series: {type: string}
        pairing: {type: integer}
        number: {type: integer}
      required: [series, pairing, number]
    SlotsEffect:
      title: SlotsEffect
      description: Jokemon only, on a card that stays in play. Room for further Skills or Tools.
      type: object
      properties:
        type:
          enum: [slots]
        kind:
          enum: [skill, tool]
        count: {type: integer, minimum: 1, maximum: 5, description: 'Default: `1`.'}
        for_type:
          anyOf:
          - enum: [Colorless, Darkness, Dragon, Fairy, Fighting, Fire, Grass, Lightning, Metal, Psychic, Water]
          - {type: 'null'}
      required: [type, kind]
      additionalProperties: false
    SpitCalled:
      title: SpitCalled
      type: object
      properties:
        type:
          enum: [spit_called]
        seat: {type: integer}
      required: [type, seat]
    SpitTurned:
      title: SpitTurned
      description: The card that each seat turns onto its own pile, or null where it has no stock.
      type: object
      properties:
        type:
          enum: [spit_turned]
        cards:
          type: array
          items:
            anyOf:
            - {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
            - {type: 'null'}
      required: [type, cards]
    StacksDealt:
      title: StacksDealt
      description: A player lays out `count` cards. Stacks run from the bottom up, and the stock from the top down.
      type: object
      properties:
        type:
          enum: [stacks_dealt]
        seat: {type: integer}
        round: {type: integer}
        count: {type: integer}
        tops:
          type: array
          items: {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
        stacks:
          anyOf:
          - type: array
            items:
              type: array
              items: {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
          - {type: 'null'}
        stock:
          anyOf:
          - type: array
            items: {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
          - {type: 'null'}
      required: [type, seat, round, count, tops, stacks, stock]
    StageDrawn:
      title: StageDrawn
      description: Which seed each qualifying place of the stage before leads to. A heuristic chose it.
      type: object
      properties:
        type:
          enum: [stage_drawn]
        stage: {type: integer}
        placement:
          type: array
          items:
            type: array
            items: {type: integer}
      required: [type, stage, placement]
    StageReseeded:
      title: StageReseeded
      type: object
      properties:
        type:
          enum: [stage_reseeded]
        stage: {type: integer}
        field:
          type: array
          items:
            anyOf:
            - {type: string}
            - {type: 'null'}
      required: [type, stage, field]
    StageSetup:
      title: StageSetup
      type: object
      properties:
        format:
          enum: [double_elimination, heats, round_robin, single_elimination, swiss]
        options: {$ref: '#/components/schemas/Options'}
        advance:
          anyOf:
          - {description: 'From each group, or from the whole field.', type: integer, minimum: 1, maximum: 16384}
          - {type: 'null'}
      required: [format]
      additionalProperties: false
    StageStarted:
      title: StageStarted
      description: Of every stage but the first, which starts with the tournament.
      type: object
      properties:
        type:
          enum: [stage_started]
        stage: {type: integer}
        field:
          type: array
          items:
            anyOf:
            - {type: string}
            - {type: 'null'}
      required: [type, stage, field]
    StageUndone:
      title: StageUndone
      description: A change to the stage before took back this one and all after it.
      type: object
      properties:
        type:
          enum: [stage_undone]
        stage: {type: integer}
      required: [type, stage]
    StageView:
      title: StageView
      type: object
      properties:
        number: {type: integer}
        format:
          enum: [double_elimination, heats, round_robin, single_elimination, swiss]
        name: {type: string}
        status:
          enum: [finished, pending, running]
        options: {$ref: '#/components/schemas/Options'}
        advance:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        size: {type: integer}
        entrants:
          type: array
          items: {type: string}
        groups:
          type: array
          items:
            type: array
            items: {type: string}
        round:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        rounds:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        round_by_round: {type: boolean}
        has_table: {type: boolean}
        tiebreaks:
          type: array
          items:
            enum: [buchholz, buchholz_cut_1, head_to_head, median_buchholz, score_difference, scores_for, sonneborn_berger,
              wins]
        qualifiers:
          type: array
          items: {type: string}
      required: [number, format, name, status, options, advance, size, entrants, groups, round, rounds, round_by_round,
        has_table, tiebreaks, qualifiers]
    StandingView:
      title: StandingView
      type: object
      properties:
        rank: {type: integer}
        entrant: {type: string}
        name: {type: string}
        points: {type: number}
        tiebreaks:
          type: array
          items: {$ref: '#/components/schemas/TiebreakValue'}
        seed:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        status:
          enum: [absent, checked_in, disqualified, registered, withdrawn]
        wins: {type: integer}
        draws: {type: integer}
        losses: {type: integer}
        group:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        group_rank:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        stage:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
        goes_on: {type: boolean, default: false}
      required: [rank, entrant, name, points, tiebreaks, seed, status, wins, draws, losses, group, group_rank]
    StandingsView:
      title: StandingsView
      type: object
      properties:
        version: {type: integer}
        standings:
          type: array
          items: {$ref: '#/components/schemas/StandingView'}
        stage:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
      required: [version, standings]
    StartResult:
      title: StartResult
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        version: {type: integer}
        status:
          enum: [cancelled, finished, paused, registration, running]
        game: {type: string}
        format:
          enum: [double_elimination, groups, heats, round_robin, single_elimination, stages, swiss]
        settings: {type: object, additionalProperties: true}
        options: {$ref: '#/components/schemas/Options'}
        visibility:
          enum: [private, public, unlisted]
        created_at: {type: string}
        champion:
          anyOf:
          - {type: string}
          - {type: 'null'}
        round:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        rounds:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        entrants:
          type: array
          items: {$ref: '#/components/schemas/EntrantView'}
        referees:
          type: array
          items: {$ref: '#/components/schemas/RefereeView'}
        stations:
          type: array
          items: {$ref: '#/components/schemas/StationView'}
        receipt: {$ref: '#/components/schemas/Receipt'}
        warnings:
          type: array
          items: {type: string}
          default: []
        stages:
          type: array
          items: {$ref: '#/components/schemas/StageView'}
          default: []
        stage:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
        no_champion:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        disputes:
          type: array
          items: {type: string}
          default: []
        rules_version: {type: integer, default: 1}
        game_version: {type: integer, default: 1}
        description:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        starts_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        organizer:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        places_left:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
        waiting: {type: integer, default: 0}
        pending: {type: integer, default: 0}
        imported_from:
          anyOf:
          - enum: [challonge]
          - {type: 'null'}
          default: null
        absent:
          type: array
          items: {type: string}
        series:
          type: array
          items: {$ref: '#/components/schemas/SeriesView'}
        heats:
          type: array
          items: {$ref: '#/components/schemas/HeatView'}
      required: [id, name, version, status, game, format, settings, options, visibility, created_at, champion, round,
        rounds, entrants, referees, stations, absent]
    StationRemoved:
      title: StationRemoved
      type: object
      properties:
        type:
          enum: [station_removed]
        station: {type: string}
      required: [type, station]
    StationView:
      title: StationView
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        series:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [id, name, series]
    StationsAdded:
      title: StationsAdded
      type: object
      properties:
        type:
          enum: [stations_added]
        stations:
          type: array
          items: {type: string}
      required: [type, stations]
    StationsResult:
      title: StationsResult
      type: object
      properties:
        version: {type: integer}
        receipt: {$ref: '#/components/schemas/Receipt'}
        stations:
          type: array
          items: {$ref: '#/components/schemas/StationView'}
      required: [version, stations]
    StatusEffect:
      title: StatusEffect
      description: Pokémon only. A condition for the opposing active or for your own.
      type: object
      properties:
        type:
          enum: [status]
        condition:
          enum: [asleep, burned, confused, paralyzed, poisoned]
        target:
          enum: [active, self]
          description: 'Default: `"active"`.'
      required: [type, condition]
      additionalProperties: false
    SteregeopetriformSettings:
      title: SteregeopetriformSettings
      type: object
      properties:
        move_limit: {title: Move limit, description: 'After this many moves, the best score wins. Default: `2000`.',
          type: integer, minimum: 1, maximum: 20000}
        points_to_win: {title: Points to win, description: 'How many winning throws take the match. Default: `1`.',
          type: integer, minimum: 1, maximum: 50}
      required: []
    SteregeopetriformSettingsInForce:
      title: SteregeopetriformSettingsInForce
      description: Every setting, as a match shows them.
      type: object
      properties:
        move_limit: {title: Move limit, description: 'After this many moves, the best score wins. Default: `2000`.',
          type: integer, minimum: 1, maximum: 20000}
        points_to_win: {title: Points to win, description: 'How many winning throws take the match. Default: `1`.',
          type: integer, minimum: 1, maximum: 50}
      required: [move_limit, points_to_win]
    SteregeopetriformView:
      title: SteregeopetriformView
      type: object
      properties:
        round: {type: integer}
        thrown:
          type: array
          items: {type: boolean}
        signs:
          type: array
          items:
            anyOf:
            - enum: [dyminsectensprohomalominscribarbores, homalominscribarbor, steregeopetriform]
            - {type: 'null'}
        last_round:
          anyOf:
          - {$ref: '#/components/schemas/SignsShown'}
          - {type: 'null'}
        points:
          type: array
          items: {type: integer}
      required: [round, thrown, signs, last_round, points]
    StockShuffled:
      title: StockShuffled
      type: object
      properties:
        type:
          enum: [stock_shuffled]
        count: {type: integer}
        cards:
          anyOf:
          - type: array
            items: {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
          - {type: 'null'}
      required: [type, count, cards]
    StoodIn:
      title: StoodIn
      description: A match in which an official sent moves, or a seat gave no nonce.
      type: object
      properties:
        match: {type: string}
        title: {type: string}
        moves_by_officials: {type: integer}
        seats_without_nonce:
          type: array
          items: {type: integer}
        text: {type: string}
      required: [match, title, moves_by_officials, seats_without_nonce, text]
    StoredEntry:
      title: StoredEntry
      type: object
      properties:
        version: {type: integer}
        body: {type: string}
        hash: {type: string}
      required: [version, body, hash]
    StoredText:
      title: StoredText
      description: Both are null once it has been erased. Only claims and reasons have a salt.
      type: object
      properties:
        text:
          anyOf:
          - {type: string}
          - {type: 'null'}
        salt:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [text, salt]
    Story:
      title: Story
      type: object
      properties:
        cases:
          type: array
          items: {$ref: '#/components/schemas/Case'}
          default: []
        differences:
          type: array
          items: {$ref: '#/components/schemas/Difference'}
          default: []
        stand_ins:
          type: array
          items: {$ref: '#/components/schemas/StoodIn'}
          default: []
        ending:
          type: array
          items: {$ref: '#/components/schemas/StoryLine'}
          default: []
      required: []
    StoryLine:
      title: StoryLine
      type: object
      properties:
        text: {type: string}
        matches:
          type: array
          items: {type: string}
          default: []
      required: [text]
    StreamHead:
      title: StreamHead
      type: object
      properties:
        stream: {type: string}
        version: {type: integer}
        hash: {type: string}
      required: [stream, version, hash]
    Subject:
      title: Subject
      type: object
      properties:
        kind:
          enum: [entrant, heat, qualifiers, series]
        id: {type: string}
        pairing: {type: integer, default: 0}
      required: [kind, id]
    Substitute:
      title: Substitute
      type: object
      properties:
        type:
          enum: [substitute]
        step:
          anyOf:
          - enum: [agility, defense, strength]
          - {type: 'null'}
        value:
          anyOf:
          - {type: integer, minimum: 1, maximum: 20}
          - {type: 'null'}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    Substituted:
      title: Substituted
      type: object
      properties:
        type:
          enum: [substituted]
        seat: {type: integer}
        step:
          enum: [agility, defense, strength]
        value: {type: integer}
      required: [type, seat, step, value]
    SuggestedMerge:
      title: SuggestedMerge
      type: object
      properties:
        player: {$ref: '#/components/schemas/ListedPlayer'}
        into: {$ref: '#/components/schemas/ListedPlayer'}
      required: [player, into]
    SuggestedMerges:
      title: SuggestedMerges
      type: object
      properties:
        merges:
          type: array
          items: {$ref: '#/components/schemas/SuggestedMerge'}
      required: [merges]
    SupporterCard:
      title: SupporterCard
      description: A set may hold one, but no kit may.
      type: object
      properties:
        kind:
          enum: [supporter]
        id: {type: string, maxLength: 100, minLength: 1}
        name: {type: string, maxLength: 100, minLength: 1}
        text: {type: string, maxLength: 2000, description: 'Default: `""`.'}
        flavor: {type: string, maxLength: 2000, description: 'Default: `""`.'}
        effects:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/DamageEffect'}
            - {$ref: '#/components/schemas/HealEffect'}
            - {$ref: '#/components/schemas/DrawEffect'}
            - {$ref: '#/components/schemas/DiscardEffect'}
            - {$ref: '#/components/schemas/SwitchEffect'}
            - {$ref: '#/components/schemas/CoinEffect'}
            - {$ref: '#/components/schemas/StatusEffect'}
            - {$ref: '#/components/schemas/ReviveEffect'}
            - {$ref: '#/components/schemas/DamageDealtEffect'}
            - {$ref: '#/components/schemas/DamageTakenEffect'}
            - {$ref: '#/components/schemas/MoreHpEffect'}
            - {$ref: '#/components/schemas/SlotsEffect'}
            discriminator:
              propertyName: type
              mapping: {damage: '#/components/schemas/DamageEffect', heal: '#/components/schemas/HealEffect', draw: '#/components/schemas/DrawEffect',
                discard: '#/components/schemas/DiscardEffect', switch: '#/components/schemas/SwitchEffect', coin: '#/components/schemas/CoinEffect',
                status: '#/components/schemas/StatusEffect', revive: '#/components/schemas/ReviveEffect', damage_dealt: '#/components/schemas/DamageDealtEffect',
                damage_taken: '#/components/schemas/DamageTakenEffect', more_hp: '#/components/schemas/MoreHpEffect',
                slots: '#/components/schemas/SlotsEffect'}
          description: 'Default: `[]`.'
      required: [kind, id, name]
      additionalProperties: false
    Swapping:
      title: Swapping
      type: object
      properties:
        entrants:
          type: array
          minItems: 2
          maxItems: 2
          items: {type: string, maxLength: 100}
      required: [entrants]
      additionalProperties: false
    SwitchEffect:
      title: SwitchEffect
      description: An active changes places with one of its bench.
      type: object
      properties:
        type:
          enum: [switch]
        whose:
          enum: [opponent, own]
          description: 'Default: `"own"`.'
      required: [type]
      additionalProperties: false
    TableRow:
      title: TableRow
      description: A player in a season's table.
      type: object
      properties:
        rank: {type: integer}
        player: {type: string}
        points: {type: number}
        mu: {type: number}
        sigma: {type: number}
      required: [rank, player, points, mu, sigma]
    TagPerson:
      title: TagPerson
      description: '`person` tags `target`.'
      type: object
      properties:
        type:
          enum: [tag]
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
        person:
          type: array
          minItems: 2
          maxItems: 2
          items: {type: integer}
        at_ms:
          anyOf:
          - {description: 'Milliseconds since play began. A listed move carries the time at which a running timer
              ends: leave that out to have the timer held against the real time.', type: integer}
          - {type: 'null'}
        target:
          type: array
          minItems: 2
          maxItems: 2
          items: {type: integer}
      required: [type, person, target]
      additionalProperties: false
    TerrainCard:
      title: TerrainCard
      type: object
      properties:
        kind:
          enum: [terrain]
        id: {type: string, maxLength: 100, minLength: 1}
        name: {type: string, maxLength: 100, minLength: 1}
        text: {type: string, maxLength: 2000, description: 'Default: `""`.'}
        flavor: {type: string, maxLength: 2000, description: 'Default: `""`.'}
        effects:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/DamageEffect'}
            - {$ref: '#/components/schemas/HealEffect'}
            - {$ref: '#/components/schemas/DrawEffect'}
            - {$ref: '#/components/schemas/DiscardEffect'}
            - {$ref: '#/components/schemas/SwitchEffect'}
            - {$ref: '#/components/schemas/CoinEffect'}
            - {$ref: '#/components/schemas/StatusEffect'}
            - {$ref: '#/components/schemas/ReviveEffect'}
            - {$ref: '#/components/schemas/DamageDealtEffect'}
            - {$ref: '#/components/schemas/DamageTakenEffect'}
            - {$ref: '#/components/schemas/MoreHpEffect'}
            - {$ref: '#/components/schemas/SlotsEffect'}
            discriminator:
              propertyName: type
              mapping: {damage: '#/components/schemas/DamageEffect', heal: '#/components/schemas/HealEffect', draw: '#/components/schemas/DrawEffect',
                discard: '#/components/schemas/DiscardEffect', switch: '#/components/schemas/SwitchEffect', coin: '#/components/schemas/CoinEffect',
                status: '#/components/schemas/StatusEffect', revive: '#/components/schemas/ReviveEffect', damage_dealt: '#/components/schemas/DamageDealtEffect',
                damage_taken: '#/components/schemas/DamageTakenEffect', more_hp: '#/components/schemas/MoreHpEffect',
                slots: '#/components/schemas/SlotsEffect'}
          description: 'Default: `[]`.'
      required: [kind, id, name]
      additionalProperties: false
    TerrainInForce:
      title: TerrainInForce
      type: object
      properties:
        seat: {type: integer}
        card: {type: string}
        effects:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/DamageEffect'}
            - {$ref: '#/components/schemas/HealEffect'}
            - {$ref: '#/components/schemas/DrawEffect'}
            - {$ref: '#/components/schemas/DiscardEffect'}
            - {$ref: '#/components/schemas/SwitchEffect'}
            - {$ref: '#/components/schemas/CoinEffect'}
            - {$ref: '#/components/schemas/StatusEffect'}
            - {$ref: '#/components/schemas/ReviveEffect'}
            - {$ref: '#/components/schemas/DamageDealtEffect'}
            - {$ref: '#/components/schemas/DamageTakenEffect'}
            - {$ref: '#/components/schemas/MoreHpEffect'}
            - {$ref: '#/components/schemas/SlotsEffect'}
            discriminator:
              propertyName: type
              mapping: {damage: '#/components/schemas/DamageEffect', heal: '#/components/schemas/HealEffect', draw: '#/components/schemas/DrawEffect',
                discard: '#/components/schemas/DiscardEffect', switch: '#/components/schemas/SwitchEffect', coin: '#/components/schemas/CoinEffect',
                status: '#/components/schemas/StatusEffect', revive: '#/components/schemas/ReviveEffect', damage_dealt: '#/components/schemas/DamageDealtEffect',
                damage_taken: '#/components/schemas/DamageTakenEffect', more_hp: '#/components/schemas/MoreHpEffect',
                slots: '#/components/schemas/SlotsEffect'}
      required: [seat, card, effects]
    TerrainLaid:
      title: TerrainLaid
      type: object
      properties:
        type:
          enum: [terrain_laid]
        seat: {type: integer}
        card: {$ref: '#/components/schemas/NamedCard'}
        effects:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/DamageEffect'}
            - {$ref: '#/components/schemas/HealEffect'}
            - {$ref: '#/components/schemas/DrawEffect'}
            - {$ref: '#/components/schemas/DiscardEffect'}
            - {$ref: '#/components/schemas/SwitchEffect'}
            - {$ref: '#/components/schemas/CoinEffect'}
            - {$ref: '#/components/schemas/StatusEffect'}
            - {$ref: '#/components/schemas/ReviveEffect'}
            - {$ref: '#/components/schemas/DamageDealtEffect'}
            - {$ref: '#/components/schemas/DamageTakenEffect'}
            - {$ref: '#/components/schemas/MoreHpEffect'}
            - {$ref: '#/components/schemas/SlotsEffect'}
            discriminator:
              propertyName: type
              mapping: {damage: '#/components/schemas/DamageEffect', heal: '#/components/schemas/HealEffect', draw: '#/components/schemas/DrawEffect',
                discard: '#/components/schemas/DiscardEffect', switch: '#/components/schemas/SwitchEffect', coin: '#/components/schemas/CoinEffect',
                status: '#/components/schemas/StatusEffect', revive: '#/components/schemas/ReviveEffect', damage_dealt: '#/components/schemas/DamageDealtEffect',
                damage_taken: '#/components/schemas/DamageTakenEffect', more_hp: '#/components/schemas/MoreHpEffect',
                slots: '#/components/schemas/SlotsEffect'}
      required: [type, seat, card, effects]
    ThrowSign:
      title: ThrowSign
      description: Choose a sign in secret.
      type: object
      properties:
        type:
          enum: [throw]
        sign:
          enum: [dyminsectensprohomalominscribarbores, homalominscribarbor, paper, rock, scissors, steregeopetriform]
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type, sign]
      additionalProperties: false
    ThrownAway:
      title: ThrownAway
      description: A die or an opening that was pending since the entry `pending_in`, and thrown away in the entry
        `version`.
      type: object
      properties:
        match: {type: string}
        series:
          anyOf:
          - {type: string}
          - {type: 'null'}
        version: {type: integer}
        at: {type: string}
        by: {$ref: '#/components/schemas/Person'}
        cause:
          enum: [resignation, restore, ruling, timeout, tournament]
        pending_in: {type: integer}
        number: {type: integer}
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        move:
          anyOf:
          - {$ref: '#/components/schemas/GameMove'}
          - {type: 'null'}
        not_recorded:
          type: array
          items: {type: integer}
        text: {type: string}
      required: [match, series, version, at, by, cause, pending_in, number, seat, move, not_recorded, text]
    TiebreakValue:
      title: TiebreakValue
      type: object
      properties:
        id:
          enum: [buchholz, buchholz_cut_1, head_to_head, median_buchholz, score_difference, scores_for, sonneborn_berger,
            wins]
        value: {type: number}
      required: [id, value]
    TimedOut:
      title: TimedOut
      description: The clock's ruling. Like any other, it can be appealed and overturned.
      type: object
      properties:
        type:
          enum: [timed_out]
        seats:
          type: array
          items: {type: integer}
      required: [type, seats]
    TokenHolder:
      title: TokenHolder
      type: object
      properties:
        id: {type: string}
        type:
          enum: [match, player, tournament]
      required: [id, type]
    TokenReplaced:
      title: TokenReplaced
      type: object
      properties:
        type:
          enum: [token_replaced]
        seat: {type: integer}
      required: [type, seat]
    ToolCard:
      title: ToolCard
      type: object
      properties:
        kind:
          enum: [tool]
        id: {type: string, maxLength: 100, minLength: 1}
        name: {type: string, maxLength: 100, minLength: 1}
        text: {type: string, maxLength: 2000, description: 'Default: `""`.'}
        flavor: {type: string, maxLength: 2000, description: 'Default: `""`.'}
        effects:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/DamageEffect'}
            - {$ref: '#/components/schemas/HealEffect'}
            - {$ref: '#/components/schemas/DrawEffect'}
            - {$ref: '#/components/schemas/DiscardEffect'}
            - {$ref: '#/components/schemas/SwitchEffect'}
            - {$ref: '#/components/schemas/CoinEffect'}
            - {$ref: '#/components/schemas/StatusEffect'}
            - {$ref: '#/components/schemas/ReviveEffect'}
            - {$ref: '#/components/schemas/DamageDealtEffect'}
            - {$ref: '#/components/schemas/DamageTakenEffect'}
            - {$ref: '#/components/schemas/MoreHpEffect'}
            - {$ref: '#/components/schemas/SlotsEffect'}
            discriminator:
              propertyName: type
              mapping: {damage: '#/components/schemas/DamageEffect', heal: '#/components/schemas/HealEffect', draw: '#/components/schemas/DrawEffect',
                discard: '#/components/schemas/DiscardEffect', switch: '#/components/schemas/SwitchEffect', coin: '#/components/schemas/CoinEffect',
                status: '#/components/schemas/StatusEffect', revive: '#/components/schemas/ReviveEffect', damage_dealt: '#/components/schemas/DamageDealtEffect',
                damage_taken: '#/components/schemas/DamageTakenEffect', more_hp: '#/components/schemas/MoreHpEffect',
                slots: '#/components/schemas/SlotsEffect'}
          description: 'Default: `[]`.'
      required: [kind, id, name]
      additionalProperties: false
    TournamentAdded:
      title: TournamentAdded
      type: object
      properties:
        type:
          enum: [tournament_added]
        tournament: {type: string}
      required: [type, tournament]
    TournamentAudit:
      title: TournamentAudit
      type: object
      properties:
        version: {type: integer}
        verified: {type: boolean}
        problem:
          anyOf:
          - {type: string}
          - {type: 'null'}
        disputes:
          type: array
          items: {$ref: '#/components/schemas/AuditedDispute'}
        rulings:
          type: array
          items: {$ref: '#/components/schemas/AuditedRuling'}
        erased:
          type: array
          items: {type: string}
        acts:
          type: array
          items: {$ref: '#/components/schemas/OfficialAct'}
        corrections:
          type: array
          items: {$ref: '#/components/schemas/BracketChange'}
        restores:
          type: array
          items: {$ref: '#/components/schemas/Restore'}
          default: []
        gaps:
          type: array
          items: {$ref: '#/components/schemas/Gap'}
          default: []
        tournament_disputes:
          type: array
          items: {$ref: '#/components/schemas/TournamentDisputeView'}
          default: []
        tournament_rulings:
          type: array
          items: {$ref: '#/components/schemas/ActView'}
          default: []
        imported_from:
          anyOf:
          - enum: [challonge]
          - {type: 'null'}
          default: null
        story: {$ref: '#/components/schemas/Story'}
        moves_by_officials: {type: integer, default: 0}
        joint_dice: {type: boolean, default: false}
        dice:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        thrown_away:
          type: array
          items: {$ref: '#/components/schemas/ThrownAway'}
          default: []
      required: [version, verified, problem, disputes, rulings, erased, acts, corrections]
    TournamentCancelled:
      title: TournamentCancelled
      type: object
      properties:
        type:
          enum: [tournament_cancelled]
      required: [type]
    TournamentConfigured:
      title: TournamentConfigured
      type: object
      properties:
        type:
          enum: [tournament_configured]
        setup: {$ref: '#/components/schemas/TournamentSetup'}
      required: [type, setup]
    TournamentCreated:
      title: TournamentCreated
      type: object
      properties:
        type:
          enum: [tournament_created]
        id: {type: string}
        rules_version: {type: integer}
        owner: {type: string}
        setup: {$ref: '#/components/schemas/TournamentSetup'}
      required: [type, id, rules_version, owner, setup]
    TournamentDispute:
      title: TournamentDispute
      type: object
      properties:
        id: {type: string}
        subject: {$ref: '#/components/schemas/Subject'}
        raised_in: {type: integer}
        at: {type: string}
        by: {$ref: '#/components/schemas/Actor'}
        entrant: {type: string}
        version: {type: integer}
        claim:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        reports:
          type: array
          items: {$ref: '#/components/schemas/OwnReport'}
          default: []
        seats:
          type: array
          items: {type: string}
          default: []
        appeal: {type: boolean, default: false}
        uses_quota: {type: boolean, default: false}
        closed_in:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
      required: [id, subject, raised_in, at, by, entrant, version]
    TournamentDisputeClosed:
      title: TournamentDisputeClosed
      type: object
      properties:
        type:
          enum: [dispute_closed]
        dispute: {type: string}
        upheld: {type: boolean}
      required: [type, dispute, upheld]
    TournamentDisputeRaised:
      title: TournamentDisputeRaised
      type: object
      properties:
        type:
          enum: [dispute_raised]
        dispute: {$ref: '#/components/schemas/TournamentDispute'}
      required: [type, dispute]
    TournamentDisputeView:
      title: TournamentDisputeView
      type: object
      properties:
        id: {type: string}
        tournament: {type: string}
        about:
          enum: [entrant, heat, qualifiers, series]
        series:
          anyOf:
          - {type: string}
          - {type: 'null'}
        stage:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        title: {type: string}
        status:
          enum: [closed, open]
        appeal: {type: boolean}
        holds: {type: boolean}
        version: {type: integer}
        raised_in: {type: integer}
        closed_in:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        at: {type: string}
        by: {$ref: '#/components/schemas/Person'}
        entrant: {type: string}
        player: {type: string}
        claim:
          anyOf:
          - {type: string}
          - {type: 'null'}
        contested: {type: boolean}
        reports:
          type: array
          items: {$ref: '#/components/schemas/OwnReport'}
        entrants:
          type: array
          items: {type: string}
        act:
          anyOf:
          - {$ref: '#/components/schemas/ActView'}
          - {type: 'null'}
        text: {type: string}
      required: [id, tournament, about, series, stage, title, status, appeal, holds, version, raised_in, closed_in,
        at, by, entrant, player, claim, contested, reports, entrants, act, text]
    TournamentEntry:
      title: TournamentEntry
      type: object
      properties:
        version: {type: integer}
        at: {type: string}
        actor: {$ref: '#/components/schemas/Actor'}
        events:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/TournamentCreated'}
            - {$ref: '#/components/schemas/TournamentConfigured'}
            - {$ref: '#/components/schemas/TournamentStarted'}
            - {$ref: '#/components/schemas/TournamentPaused'}
            - {$ref: '#/components/schemas/TournamentResumed'}
            - {$ref: '#/components/schemas/TournamentFinished'}
            - {$ref: '#/components/schemas/TournamentReopened'}
            - {$ref: '#/components/schemas/TournamentCancelled'}
            - {$ref: '#/components/schemas/EntrantsAdded'}
            - {$ref: '#/components/schemas/EntrantRemoved'}
            - {$ref: '#/components/schemas/EntrantsSeeded'}
            - {$ref: '#/components/schemas/EntrantCheckedIn'}
            - {$ref: '#/components/schemas/EntrantJoinedLate'}
            - {$ref: '#/components/schemas/EntrantLeft'}
            - {$ref: '#/components/schemas/EntrantReinstated'}
            - {$ref: '#/components/schemas/EntrantTokenReplaced'}
            - {$ref: '#/components/schemas/PlacesSwapped'}
            - {$ref: '#/components/schemas/RefereeAdded'}
            - {$ref: '#/components/schemas/RefereeTokenReplaced'}
            - {$ref: '#/components/schemas/RefereeRemoved'}
            - {$ref: '#/components/schemas/StationsAdded'}
            - {$ref: '#/components/schemas/StationRemoved'}
            - {$ref: '#/components/schemas/domain.tournament.events.TextAmended'}
            - {$ref: '#/components/schemas/GroupsClosed'}
            - {$ref: '#/components/schemas/StageDrawn'}
            - {$ref: '#/components/schemas/StageStarted'}
            - {$ref: '#/components/schemas/StageReseeded'}
            - {$ref: '#/components/schemas/StageUndone'}
            - {$ref: '#/components/schemas/RoundPaired'}
            - {$ref: '#/components/schemas/RoundUnpaired'}
            - {$ref: '#/components/schemas/PairingLeftToOrganizer'}
            - {$ref: '#/components/schemas/RoundsPlanned'}
            - {$ref: '#/components/schemas/ClocksChanged'}
            - {$ref: '#/components/schemas/DateChanged'}
            - {$ref: '#/components/schemas/ByeBooked'}
            - {$ref: '#/components/schemas/ByeCancelled'}
            - {$ref: '#/components/schemas/QualifiersNamed'}
            - {$ref: '#/components/schemas/WindowsOpened'}
            - {$ref: '#/components/schemas/WindowsClosed'}
            - {$ref: '#/components/schemas/WindowMoved'}
            - {$ref: '#/components/schemas/RoundsExhausted'}
            - {$ref: '#/components/schemas/SeriesSeated'}
            - {$ref: '#/components/schemas/SeriesDecided'}
            - {$ref: '#/components/schemas/SeriesReopened'}
            - {$ref: '#/components/schemas/SeriesVoided'}
            - {$ref: '#/components/schemas/SeriesHeld'}
            - {$ref: '#/components/schemas/SeriesReleased'}
            - {$ref: '#/components/schemas/SeriesCalled'}
            - {$ref: '#/components/schemas/HeatSeated'}
            - {$ref: '#/components/schemas/HeatAbsencesChanged'}
            - {$ref: '#/components/schemas/HeatDecided'}
            - {$ref: '#/components/schemas/HeatReopened'}
            - {$ref: '#/components/schemas/MatchOpened'}
            - {$ref: '#/components/schemas/MatchReported'}
            - {$ref: '#/components/schemas/MatchVoided'}
            - {$ref: '#/components/schemas/VoidedMatchHadStarted'}
            - {$ref: '#/components/schemas/ResultReported'}
            - {$ref: '#/components/schemas/ReportTimed'}
            - {$ref: '#/components/schemas/TournamentDisputeRaised'}
            - {$ref: '#/components/schemas/TournamentDisputeClosed'}
            - {$ref: '#/components/schemas/HoldChanged'}
            - {$ref: '#/components/schemas/VoidedMatchDisputed'}
            - {$ref: '#/components/schemas/ResultKept'}
            - {$ref: '#/components/schemas/PlayerLinked'}
            - {$ref: '#/components/schemas/PlayerMerged'}
            - {$ref: '#/components/schemas/PlayerFollowed'}
            - {$ref: '#/components/schemas/SignedUp'}
            - {$ref: '#/components/schemas/SignUpQueued'}
            - {$ref: '#/components/schemas/SignUpEnded'}
            - {$ref: '#/components/schemas/SignUpsCleared'}
            discriminator:
              propertyName: type
              mapping: {tournament_created: '#/components/schemas/TournamentCreated', tournament_configured: '#/components/schemas/TournamentConfigured',
                tournament_started: '#/components/schemas/TournamentStarted', tournament_paused: '#/components/schemas/TournamentPaused',
                tournament_resumed: '#/components/schemas/TournamentResumed', tournament_finished: '#/components/schemas/TournamentFinished',
                tournament_reopened: '#/components/schemas/TournamentReopened', tournament_cancelled: '#/components/schemas/TournamentCancelled',
                entrants_added: '#/components/schemas/EntrantsAdded', entrant_removed: '#/components/schemas/EntrantRemoved',
                entrants_seeded: '#/components/schemas/EntrantsSeeded', entrant_checked_in: '#/components/schemas/EntrantCheckedIn',
                entrant_joined_late: '#/components/schemas/EntrantJoinedLate', entrant_left: '#/components/schemas/EntrantLeft',
                entrant_reinstated: '#/components/schemas/EntrantReinstated', entrant_token_replaced: '#/components/schemas/EntrantTokenReplaced',
                places_swapped: '#/components/schemas/PlacesSwapped', referee_added: '#/components/schemas/RefereeAdded',
                referee_token_replaced: '#/components/schemas/RefereeTokenReplaced', referee_removed: '#/components/schemas/RefereeRemoved',
                stations_added: '#/components/schemas/StationsAdded', station_removed: '#/components/schemas/StationRemoved',
                text_amended: '#/components/schemas/domain.tournament.events.TextAmended', groups_closed: '#/components/schemas/GroupsClosed',
                stage_drawn: '#/components/schemas/StageDrawn', stage_started: '#/components/schemas/StageStarted',
                stage_reseeded: '#/components/schemas/StageReseeded', stage_undone: '#/components/schemas/StageUndone',
                round_paired: '#/components/schemas/RoundPaired', round_unpaired: '#/components/schemas/RoundUnpaired',
                pairing_left_to_organizer: '#/components/schemas/PairingLeftToOrganizer', rounds_planned: '#/components/schemas/RoundsPlanned',
                clocks_changed: '#/components/schemas/ClocksChanged', date_changed: '#/components/schemas/DateChanged',
                bye_booked: '#/components/schemas/ByeBooked', bye_cancelled: '#/components/schemas/ByeCancelled',
                qualifiers_named: '#/components/schemas/QualifiersNamed', windows_opened: '#/components/schemas/WindowsOpened',
                windows_closed: '#/components/schemas/WindowsClosed', window_moved: '#/components/schemas/WindowMoved',
                rounds_exhausted: '#/components/schemas/RoundsExhausted', series_seated: '#/components/schemas/SeriesSeated',
                series_decided: '#/components/schemas/SeriesDecided', series_reopened: '#/components/schemas/SeriesReopened',
                series_voided: '#/components/schemas/SeriesVoided', series_held: '#/components/schemas/SeriesHeld',
                series_released: '#/components/schemas/SeriesReleased', series_called: '#/components/schemas/SeriesCalled',
                heat_seated: '#/components/schemas/HeatSeated', heat_absences_changed: '#/components/schemas/HeatAbsencesChanged',
                heat_decided: '#/components/schemas/HeatDecided', heat_reopened: '#/components/schemas/HeatReopened',
                match_opened: '#/components/schemas/MatchOpened', match_reported: '#/components/schemas/MatchReported',
                match_voided: '#/components/schemas/MatchVoided', voided_match_had_started: '#/components/schemas/VoidedMatchHadStarted',
                result_reported: '#/components/schemas/ResultReported', report_timed: '#/components/schemas/ReportTimed',
                dispute_raised: '#/components/schemas/TournamentDisputeRaised', dispute_closed: '#/components/schemas/TournamentDisputeClosed',
                hold_changed: '#/components/schemas/HoldChanged', voided_match_disputed: '#/components/schemas/VoidedMatchDisputed',
                result_kept: '#/components/schemas/ResultKept', player_linked: '#/components/schemas/PlayerLinked',
                player_merged: '#/components/schemas/PlayerMerged', player_followed: '#/components/schemas/PlayerFollowed',
                signed_up: '#/components/schemas/SignedUp', sign_up_queued: '#/components/schemas/SignUpQueued',
                sign_up_ended: '#/components/schemas/SignUpEnded', sign_ups_cleared: '#/components/schemas/SignUpsCleared'}
        text: {type: string}
        reason:
          anyOf:
          - {type: string}
          - {type: 'null'}
        hash: {type: string}
        actor_name: {type: string}
      required: [version, at, actor, events, text, reason, hash]
    TournamentFinished:
      title: TournamentFinished
      type: object
      properties:
        type:
          enum: [tournament_finished]
      required: [type]
    TournamentList:
      title: TournamentList
      type: object
      properties:
        tournaments:
          type: array
          items: {$ref: '#/components/schemas/ListedTournament'}
        next:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [tournaments, next]
    TournamentLog:
      title: TournamentLog
      type: object
      properties:
        entries:
          type: array
          items: {$ref: '#/components/schemas/TournamentEntry'}
        next:
          anyOf:
          - {type: integer}
          - {type: 'null'}
      required: [entries, next]
    TournamentPaused:
      title: TournamentPaused
      type: object
      properties:
        type:
          enum: [tournament_paused]
      required: [type]
    TournamentRemoved:
      title: TournamentRemoved
      type: object
      properties:
        type:
          enum: [tournament_removed]
        tournament: {type: string}
      required: [type, tournament]
    TournamentReopened:
      title: TournamentReopened
      type: object
      properties:
        type:
          enum: [tournament_reopened]
      required: [type]
    TournamentResult:
      title: TournamentResult
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        version: {type: integer}
        status:
          enum: [cancelled, finished, paused, registration, running]
        game: {type: string}
        format:
          enum: [double_elimination, groups, heats, round_robin, single_elimination, stages, swiss]
        settings: {type: object, additionalProperties: true}
        options: {$ref: '#/components/schemas/Options'}
        visibility:
          enum: [private, public, unlisted]
        created_at: {type: string}
        champion:
          anyOf:
          - {type: string}
          - {type: 'null'}
        round:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        rounds:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        entrants:
          type: array
          items: {$ref: '#/components/schemas/EntrantView'}
        referees:
          type: array
          items: {$ref: '#/components/schemas/RefereeView'}
        stations:
          type: array
          items: {$ref: '#/components/schemas/StationView'}
        receipt: {$ref: '#/components/schemas/Receipt'}
        warnings:
          type: array
          items: {type: string}
          default: []
        stages:
          type: array
          items: {$ref: '#/components/schemas/StageView'}
          default: []
        stage:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
        no_champion:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        disputes:
          type: array
          items: {type: string}
          default: []
        rules_version: {type: integer, default: 1}
        game_version: {type: integer, default: 1}
        description:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        starts_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        organizer:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        places_left:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
        waiting: {type: integer, default: 0}
        pending: {type: integer, default: 0}
        imported_from:
          anyOf:
          - enum: [challonge]
          - {type: 'null'}
          default: null
      required: [id, name, version, status, game, format, settings, options, visibility, created_at, champion, round,
        rounds, entrants, referees, stations]
    TournamentResumed:
      title: TournamentResumed
      type: object
      properties:
        type:
          enum: [tournament_resumed]
      required: [type]
    TournamentRuling:
      title: TournamentRuling
      description: '`hold` makes what rests on a disqualified entrant''s dispute wait for it.'
      type: object
      properties:
        type:
          enum: [dismiss, hold]
        dispute: {type: string, maxLength: 100}
        reason: {type: string, maxLength: 2000, minLength: 1}
      required: [type, dispute, reason]
      additionalProperties: false
    TournamentSetup:
      title: TournamentSetup
      type: object
      properties:
        game: {type: string}
        format:
          enum: [double_elimination, groups, heats, round_robin, single_elimination, stages, swiss]
        settings: {type: object, additionalProperties: true}
        options: {$ref: '#/components/schemas/Options'}
        visibility:
          enum: [private, public, unlisted]
        word_keys:
          type: array
          items: {type: string}
          default: []
        stages:
          type: array
          items: {$ref: '#/components/schemas/StageSetup'}
          default: []
        game_version: {type: integer, default: 1}
        starts_at:
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
          default: null
        imported_from:
          anyOf:
          - enum: [challonge]
          - {type: 'null'}
          default: null
      required: [game, format, settings, options, visibility]
    TournamentStarted:
      title: TournamentStarted
      type: object
      properties:
        type:
          enum: [tournament_started]
        field:
          type: array
          items: {type: string}
        absent:
          type: array
          items: {type: string}
      required: [type, field, absent]
    TournamentTokens:
      title: TournamentTokens
      type: object
      properties:
        entrants:
          type: array
          items: {$ref: '#/components/schemas/EntrantWithToken'}
        referees:
          type: array
          items: {$ref: '#/components/schemas/RefereeWithToken'}
      required: [entrants, referees]
    TournamentView:
      title: TournamentView
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        version: {type: integer}
        status:
          enum: [cancelled, finished, paused, registration, running]
        game: {type: string}
        format:
          enum: [double_elimination, groups, heats, round_robin, single_elimination, stages, swiss]
        settings: {type: object, additionalProperties: true}
        options: {$ref: '#/components/schemas/Options'}
        visibility:
          enum: [private, public, unlisted]
        created_at: {type: string}
        champion:
          anyOf:
          - {type: string}
          - {type: 'null'}
        round:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        rounds:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        entrants:
          type: array
          items: {$ref: '#/components/schemas/EntrantView'}
        referees:
          type: array
          items: {$ref: '#/components/schemas/RefereeView'}
        stations:
          type: array
          items: {$ref: '#/components/schemas/StationView'}
        stages:
          type: array
          items: {$ref: '#/components/schemas/StageView'}
          default: []
        stage:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
        no_champion:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        disputes:
          type: array
          items: {type: string}
          default: []
        rules_version: {type: integer, default: 1}
        game_version: {type: integer, default: 1}
        description:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        starts_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        organizer:
          anyOf:
          - {type: string}
          - {type: 'null'}
          default: null
        places_left:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          default: null
        waiting: {type: integer, default: 0}
        pending: {type: integer, default: 0}
        imported_from:
          anyOf:
          - enum: [challonge]
          - {type: 'null'}
          default: null
      required: [id, name, version, status, game, format, settings, options, visibility, created_at, champion, round,
        rounds, entrants, referees, stations]
    TripCompleted:
      title: TripCompleted
      type: object
      properties:
        type:
          enum: [trip_completed]
        at_ms: {type: integer}
        person:
          type: array
          minItems: 2
          maxItems: 2
          items: {type: integer}
      required: [type, at_ms, person]
    TurnMissed:
      title: TurnMissed
      type: object
      properties:
        type:
          enum: [turn_missed]
        seat: {type: integer}
      required: [type, seat]
    TurnMovedOn:
      title: TurnMovedOn
      type: object
      properties:
        type:
          enum: [turn_moved_on]
        seat: {type: integer}
      required: [type, seat]
    UploadedCardSet:
      title: UploadedCardSet
      type: object
      properties:
        id:
          anyOf:
          - {type: string}
          - {type: 'null'}
        name: {type: string}
        game:
          enum: [jokemon, pokemon_tcg]
        starter: {type: boolean}
        created_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
        card_count: {type: integer}
        cards:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/JokemonCard'}
            - {$ref: '#/components/schemas/ItemCard'}
            - {$ref: '#/components/schemas/SkillCard'}
            - {$ref: '#/components/schemas/ToolCard'}
            - {$ref: '#/components/schemas/PokemonCard'}
            - {$ref: '#/components/schemas/HealCard'}
            - {$ref: '#/components/schemas/TerrainCard'}
            - {$ref: '#/components/schemas/SupporterCard'}
            discriminator:
              propertyName: kind
              mapping: {jokemon: '#/components/schemas/JokemonCard', item: '#/components/schemas/ItemCard', skill: '#/components/schemas/SkillCard',
                tool: '#/components/schemas/ToolCard', pokemon: '#/components/schemas/PokemonCard', heal: '#/components/schemas/HealCard',
                terrain: '#/components/schemas/TerrainCard', supporter: '#/components/schemas/SupporterCard'}
        decks:
          type: array
          items: {$ref: '#/components/schemas/ReadyDeck'}
        kits:
          type: array
          items: {$ref: '#/components/schemas/ReadyKit'}
        notes:
          type: array
          items: {type: string}
        receipt: {$ref: '#/components/schemas/Receipt'}
        damaged: {type: boolean}
      required: [id, name, game, starter, created_at, card_count, cards, decks, kits, notes]
    UtensilsSettings:
      title: UtensilsSettings
      type: object
      properties:
        move_limit: {title: Move limit, description: 'After this many moves, the best score wins. Default: `2000`.',
          type: integer, minimum: 1, maximum: 20000}
      required: []
    UtensilsSettingsInForce:
      title: UtensilsSettingsInForce
      description: Every setting, as a match shows them.
      type: object
      properties:
        move_limit: {title: Move limit, description: 'After this many moves, the best score wins. Default: `2000`.',
          type: integer, minimum: 1, maximum: 20000}
      required: [move_limit]
    UtensilsView:
      title: UtensilsView
      type: object
      properties:
        hands:
          type: array
          items:
            type: array
            minItems: 2
            maxItems: 2
            items: {type: integer}
        to_move: {type: integer}
        occurrences: {type: integer}
      required: [hands, to_move, occurrences]
    Verdict:
      title: Verdict
      description: How a match ended. Everything is in the order of its seats.
      type: object
      properties:
        outcome:
          enum: [double_forfeit, draw, forfeit, played, void]
        winner:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        scores:
          type: array
          items: {type: integer}
        ranks:
          type: array
          items: {type: integer}
          default: []
        no_shows:
          type: array
          items: {type: integer}
          default: []
      required: [outcome, winner, scores]
    Void:
      title: Void
      description: End the match without a result.
      type: object
      properties:
        type:
          enum: [void]
        reason: {type: string, maxLength: 2000, minLength: 1}
        dispute:
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
        rule:
          anyOf:
          - {type: string, maxLength: 20}
          - {type: 'null'}
        cascade:
          anyOf:
          - {type: boolean}
          - type: array
            items: {type: string}
          - {type: 'null'}
          description: 'Default: `false`.'
      required: [type, reason]
      additionalProperties: false
    VoidedMatch:
      title: VoidedMatch
      type: object
      properties:
        match: {type: string}
        series: {type: string}
        started: {type: boolean}
        raced: {type: boolean}
      required: [match, series, started, raced]
    VoidedMatchDisputed:
      title: VoidedMatchDisputed
      description: Its open disputes, as of its `version`. They are about the result that took its place.
      type: object
      properties:
        type:
          enum: [voided_match_disputed]
        slot: {$ref: '#/components/schemas/Slot'}
        version: {type: integer}
        disputed: {type: boolean}
        disputes:
          type: array
          items: {$ref: '#/components/schemas/DisputeInMatch'}
      required: [type, slot, version, disputed, disputes]
    VoidedMatchHadStarted:
      title: VoidedMatchHadStarted
      description: A first move raced the change that voided its match, and lost.
      type: object
      properties:
        type:
          enum: [voided_match_had_started]
        slot: {$ref: '#/components/schemas/Slot'}
      required: [type, slot]
    Weakness:
      title: Weakness
      description: Damage from this type is multiplied by `times`, unless the card adds `plus` instead.
      type: object
      properties:
        type:
          enum: [Colorless, Darkness, Dragon, Fairy, Fighting, Fire, Grass, Lightning, Metal, Psychic, Water]
        times: {type: integer, minimum: 1, maximum: 10, description: 'Default: `2`.'}
        plus: {type: integer, minimum: 0, maximum: 1000, description: 'Default: `0`.'}
      required: [type]
      additionalProperties: false
    WebhookList:
      title: WebhookList
      type: object
      properties:
        webhooks:
          type: array
          items: {$ref: '#/components/schemas/WebhookView'}
        next:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [webhooks, next]
    WebhookView:
      title: WebhookView
      type: object
      properties:
        id: {type: string}
        url:
          anyOf:
          - {type: string}
          - {type: 'null'}
        host: {type: string}
        format:
          enum: [discord, standard]
        types:
          anyOf:
          - type: array
            items:
              enum: [dispute.raised, heat.called, heat.corrected, heat.finished, heat.overdue, ruling.made, series.called,
                series.corrected, series.finished, series.overdue, sign_up.received, tournament.finished, tournament.started]
          - {type: 'null'}
        private_events: {type: boolean}
        created_at: {type: string}
        status:
          enum: [active, disabled, failing]
        failing_since:
          anyOf:
          - {type: string}
          - {type: 'null'}
        next_attempt_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
        disabled_at:
          anyOf:
          - {type: string}
          - {type: 'null'}
        disabled_because:
          anyOf:
          - {type: string}
          - {type: 'null'}
        waiting: {type: integer}
      required: [id, url, host, format, types, private_events, created_at, status, failing_since, next_attempt_at,
        disabled_at, disabled_because, waiting]
    WentOut:
      title: WentOut
      type: object
      properties:
        type:
          enum: [went_out]
        seat: {type: integer}
        points: {type: integer}
      required: [type, seat, points]
    Window:
      title: Window
      description: When a contest is to be played.
      type: object
      properties:
        opens_at: {type: string}
        closes_at: {type: string}
        phase:
          enum: [closed, open, pending]
          default: pending
      required: [opens_at, closes_at]
    WindowMoved:
      title: WindowMoved
      type: object
      properties:
        type:
          enum: [window_moved]
        contest: {type: string}
        window: {$ref: '#/components/schemas/Window'}
      required: [type, contest, window]
    WindowsClosed:
      title: WindowsClosed
      description: On contests without a result.
      type: object
      properties:
        type:
          enum: [windows_closed]
        contests:
          type: array
          items: {type: string}
      required: [type, contests]
    WindowsOpened:
      title: WindowsOpened
      type: object
      properties:
        type:
          enum: [windows_opened]
        contests:
          type: array
          items: {type: string}
      required: [type, contests]
    WithReason:
      title: WithReason
      type: object
      properties:
        reason:
          anyOf:
          - {type: string, maxLength: 2000, minLength: 1}
          - {type: 'null'}
        dispute:
          anyOf:
          - {description: 'Only for `/reinstate`: the one that it upholds.', type: string, maxLength: 100}
          - {type: 'null'}
        final: {description: 'Only for `/disqualify` and `/reinstate`, from the organizer. No referee can then undo
            it. Default: `false`.', type: boolean}
      required: []
      additionalProperties: false
    YazyDraw:
      title: YazyDraw
      description: Draw one card, when none in your hand can be played.
      type: object
      properties:
        type:
          enum: [draw]
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    YazyPass:
      title: YazyPass
      description: Give up the turn, when you can neither play nor draw.
      type: object
      properties:
        type:
          enum: [pass]
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    YazyPassed:
      title: YazyPassed
      type: object
      properties:
        type:
          enum: [passed]
        seat: {type: integer}
      required: [type, seat]
    YazyPlay:
      title: YazyPlay
      description: Play a card from your hand, such as `10H`. An eight, and only an eight, names the `suit` to follow.
      type: object
      properties:
        type:
          enum: [play]
        card: {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
        suit:
          anyOf:
          - enum: [clubs, diamonds, hearts, spades]
          - {type: 'null'}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type, card]
    YazyPlayed:
      title: YazyPlayed
      type: object
      properties:
        type:
          enum: [card_played]
        seat: {type: integer}
        card: {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
        suit:
          anyOf:
          - enum: [clubs, diamonds, hearts, spades]
          - {type: 'null'}
      required: [type, seat, card, suit]
    YazyYeightsSettings:
      title: YazyYeightsSettings
      description: The house rules. With all three off, the game is Crazy Eights.
      type: object
      properties:
        move_limit: {title: Move limit, description: 'After this many moves, the best score wins. Default: `2000`.',
          type: integer, minimum: 1, maximum: 20000}
        twos_draw_two: {title: Twos draw two, description: 'The next player draws two cards and misses their turn.
            Default: `true`.', type: boolean}
        queens_skip: {title: Queens skip, description: 'The next player misses their turn. Default: `false`.', type: boolean}
        aces_reverse: {title: Aces reverse, description: 'The order of play turns around. Default: `false`.', type: boolean}
      required: []
    YazyYeightsSettingsInForce:
      title: YazyYeightsSettingsInForce
      description: Every setting, as a match shows them.
      type: object
      properties:
        move_limit: {title: Move limit, description: 'After this many moves, the best score wins. Default: `2000`.',
          type: integer, minimum: 1, maximum: 20000}
        twos_draw_two: {title: Twos draw two, description: 'The next player draws two cards and misses their turn.
            Default: `true`.', type: boolean}
        queens_skip: {title: Queens skip, description: 'The next player misses their turn. Default: `false`.', type: boolean}
        aces_reverse: {title: Aces reverse, description: 'The order of play turns around. Default: `false`.', type: boolean}
      required: [move_limit, twos_draw_two, queens_skip, aces_reverse]
    YazyYeightsView:
      title: YazyYeightsView
      description: '`suit` is the one to follow: the top card''s, or the one named with an eight.'
      type: object
      properties:
        turn: {type: integer}
        direction:
          enum: [-1, 1]
        hands:
          type: array
          items: {$ref: '#/components/schemas/FaceDownCards'}
        stock: {$ref: '#/components/schemas/FaceDownCards'}
        pile: {$ref: '#/components/schemas/FaceUpPile'}
        suit:
          anyOf:
          - enum: [clubs, diamonds, hearts, spades]
          - {type: 'null'}
        passes: {type: integer}
        left:
          type: array
          items: {type: integer}
      required: [turn, direction, hands, stock, pile, suit, passes, left]
    YoFishSettings:
      title: YoFishSettings
      type: object
      properties:
        move_limit: {title: Move limit, description: 'After this many moves, the best score wins. Default: `2000`.',
          type: integer, minimum: 1, maximum: 20000}
        ask_any: {title: Ask for any rank, description: 'Otherwise you may ask only for a rank that you hold, as
            in Go Fish. Default: `true`.', type: boolean}
      required: []
    YoFishSettingsInForce:
      title: YoFishSettingsInForce
      description: Every setting, as a match shows them.
      type: object
      properties:
        move_limit: {title: Move limit, description: 'After this many moves, the best score wins. Default: `2000`.',
          type: integer, minimum: 1, maximum: 20000}
        ask_any: {title: Ask for any rank, description: 'Otherwise you may ask only for a rank that you hold, as
            in Go Fish. Default: `true`.', type: boolean}
      required: [move_limit, ask_any]
    YoFishView:
      title: YoFishView
      type: object
      properties:
        turn: {type: integer}
        hands:
          type: array
          items: {$ref: '#/components/schemas/FaceDownCards'}
        stock: {$ref: '#/components/schemas/FaceDownCards'}
        books:
          type: array
          items:
            type: array
            items:
              enum: ['10', '2', '3', '4', '5', '6', '7', '8', '9', A, J, K, Q]
        last_ask:
          anyOf:
          - {$ref: '#/components/schemas/RankAsked'}
          - {type: 'null'}
        left:
          type: array
          items: {type: integer}
      required: [turn, hands, stock, books, last_ask, left]
    YpitPlay:
      title: YpitPlay
      description: Play the top card of one of your stacks, such as `10H`, on a centre pile.
      type: object
      properties:
        type:
          enum: [play]
        card: {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
        pile: {minimum: 0, maximum: 1, type: integer}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type, card, pile]
    YpitPlayed:
      title: YpitPlayed
      type: object
      properties:
        type:
          enum: [card_played]
        seat: {type: integer}
        card: {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
        stack: {type: integer}
        pile: {type: integer}
        covered: {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
        uncovered:
          anyOf:
          - {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
          - {type: 'null'}
      required: [type, seat, card, stack, pile, covered, uncovered]
    YpitRoundWon:
      title: YpitRoundWon
      type: object
      properties:
        type:
          enum: [round_won]
        seat: {type: integer}
        round: {type: integer}
        by:
          enum: [clearing, fewer_cards, lot]
      required: [type, seat, round, by]
    YpitSettings:
      title: YpitSettings
      type: object
      properties:
        move_limit: {title: Move limit, description: 'After this many moves, the best score wins. Default: `10000`.',
          type: integer, minimum: 1, maximum: 20000}
        pickup_cards: {title: Extra cards, description: 'How many more a round''s winner picks up. With none, the
            game is Spit. Default: `1`.', type: integer, minimum: 0, maximum: 3}
      required: []
    YpitSettingsInForce:
      title: YpitSettingsInForce
      description: Every setting, as a match shows them.
      type: object
      properties:
        move_limit: {title: Move limit, description: 'After this many moves, the best score wins. Default: `10000`.',
          type: integer, minimum: 1, maximum: 20000}
        pickup_cards: {title: Extra cards, description: 'How many more a round''s winner picks up. With none, the
            game is Spit. Default: `1`.', type: integer, minimum: 0, maximum: 3}
      required: [move_limit, pickup_cards]
    YpitShift:
      title: YpitShift
      description: Move the top card of one of your stacks to the empty stack `to`.
      type: object
      properties:
        type:
          enum: [shift]
        card: {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
        to: {minimum: 0, maximum: 4, type: integer}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type, card, to]
      additionalProperties: false
    YpitShifted:
      title: YpitShifted
      type: object
      properties:
        type:
          enum: [card_shifted]
        seat: {type: integer}
        card: {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
        stack: {type: integer}
        to: {type: integer}
        uncovered: {description: 'A rank and a suit''s initial, such as `AS`, `10H` or `QD`.', type: string}
      required: [type, seat, card, stack, to, uncovered]
    YpitSpit:
      title: YpitSpit
      description: Call for new cards in the centre. They are turned once both players have called.
      type: object
      properties:
        type:
          enum: [spit]
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    YpitTake:
      title: YpitTake
      description: As the winner of a round, choose your centre pile.
      type: object
      properties:
        type:
          enum: [take]
        pile: {minimum: 0, maximum: 1, type: integer}
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
      required: [type, pile]
      additionalProperties: false
    YpitView:
      title: YpitView
      description: '`stacks`, `stocks`, `piles`, `called` and `rounds_won` have one item for each seat.'
      type: object
      properties:
        round: {type: integer}
        phase:
          enum: [race, spit, take]
        stacks:
          type: array
          items:
            type: array
            items: {$ref: '#/components/schemas/FaceUpPile'}
        stocks:
          type: array
          items: {$ref: '#/components/schemas/FaceDownCards'}
        piles:
          type: array
          items: {$ref: '#/components/schemas/FaceUpPile'}
        called:
          type: array
          items: {type: boolean}
        round_winner:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        rounds_won:
          type: array
          items: {type: integer}
      required: [round, phase, stacks, stocks, piles, called, round_winner, rounds_won]
    domain.match.events.TextAmended:
      title: TextAmended
      type: object
      properties:
        type:
          enum: [text_amended]
        key: {type: string}
        erased: {type: boolean}
      required: [type, key, erased]
    domain.tournament.events.TextAmended:
      title: TournamentTextAmended
      type: object
      properties:
        type:
          enum: [text_amended]
        key: {type: string}
        erased: {type: boolean}
      required: [type, key, erased]
  responses:
    Problem400:
      description: 'Bad Request: `malformed`, `invalid`.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem401:
      description: 'Unauthorized: `unauthenticated`.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem403:
      description: 'Forbidden: `forbidden`.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem404:
      description: 'Not Found: `not_found`.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem405:
      description: 'Method Not Allowed: `method_not_allowed`.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem409:
      description: 'Conflict: `out_of_turn`, `stale_move`, `stale_view`, `against_rules`, `wrong_state`, `wrong_link`,
        `name_taken`, `limit_reached`, `cascade_required`, `cascade_changed`, `damaged`.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem412:
      description: 'Precondition Failed: `version_mismatch`.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem413:
      description: 'Content Too Large: `too_large`.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem415:
      description: 'Unsupported Media Type: `unsupported_media_type`.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem422:
      description: 'Unprocessable Content: `idempotency_mismatch`.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem429:
      description: 'Too Many Requests: `rate_limited`.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
      headers:
        Retry-After:
          description: Seconds to wait.
          required: true
          schema: {type: integer}
    Problem500:
      description: 'Internal Server Error: `internal`.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem503:
      description: 'Service Unavailable: `unavailable`.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
      headers:
        Retry-After:
          description: Seconds to wait.
          required: true
          schema: {type: integer}
  parameters:
    Idempotency-Key:
      name: Idempotency-Key
      in: header
      description: The same key and body get the first answer again.
      schema: {type: string, pattern: '^[!-~]{1,255}$'}
    If-Match:
      name: If-Match
      in: header
      description: A version in quotes or an ETag, or a list of them. The command is refused if the stream has moved
        on.
      schema: {type: string, pattern: '^"[0-9]{1,9}(-[0-9a-f]+)?"(, ?"[0-9]{1,9}(-[0-9a-f]+)?")*$'}
    If-None-Match:
      name: If-None-Match
      in: header
      description: The ETag of an earlier answer. If it is still the same, the status is 304.
      schema: {type: string, pattern: '^[ -~]*$'}
    Last-Event-ID:
      name: Last-Event-ID
      in: header
      description: The id of the last event seen.
      schema: {type: string, pattern: '^([0-9]{1,9}|[0-9]{1,18}-[0-9]{1,18})$'}
  securitySchemes:
    bearer: {type: http, scheme: bearer}

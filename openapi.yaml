openapi: 3.1.0
info: {title: Cairn, version: '1', description: 'Matches and tournaments on a log that proves every roll and every
    ruling.


    Expect new fields, event types and enum values in later releases, and ignore those that you do not know. Unknown
    fields in a request are refused.


    Errors are RFC 9457 problem details with a stable `code`.

    '}
paths:
  /v1/games:
    get:
      operationId: list_games
      tags: [Games]
      summary: The games that can be played here.
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: The games that can be played here.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GameList'}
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
      responses:
        '200':
          description: One game's rules by id, and the schemas of its settings, moves, events and state.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GameDescription'}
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
        schema: {type: integer, minimum: 1, maximum: 1000}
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
      responses:
        '200':
          description: List matches, newest first.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MatchList'}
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
      responses:
        '200':
          description: The match as the caller may see it, now or at an earlier version.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MatchView'}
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
      description: An official who names no seat readies everyone.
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
      responses:
        '200':
          description: Read the seats' tokens again.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SeatTokens'}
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
      summary: A signed receipt for the newest entry.
      security:
      - bearer: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
      responses:
        '200':
          description: A signed receipt for the newest entry.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Receipt'}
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
        schema: {type: integer, minimum: 1, maximum: 1000}
      responses:
        '200':
          description: The entries, each with a sentence.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MatchLog'}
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
      summary: The entries, each with the state and scores after it.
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
        schema: {type: integer, minimum: 1, maximum: 1000}
      responses:
        '200':
          description: The entries, each with the state and scores after it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Replay'}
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
  /v1/me:
    get:
      operationId: get_me
      tags: [Service]
      summary: Who this token is. For an entrant, also their next series, match and station.
      security:
      - bearer: []
      responses:
        '200':
          description: Who this token is. For an entrant, also their next series, match and station.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Me'}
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
      responses:
        '200':
          description: The Ed25519 key that receipts and exports are signed with, in hex.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SigningKey'}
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
      responses:
        '200':
          description: Whether the process lives.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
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
      responses:
        '200':
          description: Whether the process can take commands.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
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
      required: [role, id, for_seat]
    AgilityTied:
      title: AgilityTied
      type: object
      properties:
        type:
          enum: [agility_tied]
      required: [type]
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
    AttackWon:
      title: AttackWon
      type: object
      properties:
        type:
          enum: [attack_won]
        seat: {type: integer}
      required: [type, seat]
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
    ClockRestarted:
      title: ClockRestarted
      type: object
      properties:
        type:
          enum: [clock_restarted]
        since: {type: string, format: date-time}
      required: [type, since]
    Code:
      title: Code
      description: Clients switch on these values, so none is ever renamed.
      enum: [against_rules, cascade_changed, cascade_required, forbidden, idempotency_mismatch, internal, invalid,
        malformed, method_not_allowed, not_found, out_of_turn, rate_limited, stale_move, too_large, unauthenticated,
        unavailable, unsupported_media_type, version_mismatch, wrong_state]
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
      required: [version]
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
          default: null
        rule:
          anyOf:
          - {type: string, maxLength: 20}
          - {type: 'null'}
          default: null
        cascade:
          anyOf:
          - {type: boolean}
          - type: array
            items: {type: string}
          default: false
      required: [type, reason]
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
      required: [version, at, actor, events, text, hash]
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
          default: null
        rule:
          anyOf:
          - {type: string, maxLength: 20}
          - {type: 'null'}
          default: null
        cascade:
          anyOf:
          - {type: boolean}
          - type: array
            items: {type: string}
          default: false
      required: [type, seats, reason]
    Foul:
      title: Foul
      description: Penalise a seat. `offence` is a short label such as `magic`; the story belongs in `reason`.
      type: object
      properties:
        type:
          enum: [foul]
        seat: {type: integer, minimum: 0, exclusiveMaximum: 12}
        offence: {type: string, maxLength: 40, pattern: '^[a-z][a-z0-9_-]*$'}
        penalty:
          enum: [forfeit, point, warning]
        reason: {type: string, maxLength: 2000, minLength: 1}
        dispute:
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
          default: null
        rule:
          anyOf:
          - {type: string, maxLength: 20}
          - {type: 'null'}
          default: null
        cascade:
          anyOf:
          - {type: boolean}
          - type: array
            items: {type: string}
          default: false
      required: [type, seat, offence, penalty, reason]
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
      required: [id, name, min_seats, max_seats, about, rules_version, hides, has_scorekeeper, rules, offences,
        schemas]
    GameEvent:
      anyOf:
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
        - {$ref: '#/components/schemas/MatchCreated'}
        - {$ref: '#/components/schemas/SecretCommitted'}
        - {$ref: '#/components/schemas/SeatReady'}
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
        - {$ref: '#/components/schemas/TextAmended'}
        discriminator:
          propertyName: type
          mapping: {match_created: '#/components/schemas/MatchCreated', secret_committed: '#/components/schemas/SecretCommitted',
            seat_ready: '#/components/schemas/SeatReady', play_started: '#/components/schemas/PlayStarted', seats_left: '#/components/schemas/SeatsLeft',
            match_ended: '#/components/schemas/MatchEnded', dispute_raised: '#/components/schemas/DisputeRaised',
            ruling_made: '#/components/schemas/RulingMade', timed_out: '#/components/schemas/TimedOut', play_restored: '#/components/schemas/PlayRestored',
            pause_changed: '#/components/schemas/PauseChanged', clock_restarted: '#/components/schemas/ClockRestarted',
            directed: '#/components/schemas/Directed', token_replaced: '#/components/schemas/TokenReplaced', text_amended: '#/components/schemas/TextAmended'}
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
        - {$ref: '#/components/schemas/Roll'}
        - {$ref: '#/components/schemas/Keep'}
        - {$ref: '#/components/schemas/Substitute'}
        discriminator:
          propertyName: type
          mapping: {roll: '#/components/schemas/Roll', keep: '#/components/schemas/Keep', substitute: '#/components/schemas/Substitute'}
      - {$ref: '#/components/schemas/Resign'}
    GameSchemas:
      title: GameSchemas
      description: Each is a JSON Schema.
      type: object
      properties:
        settings: {type: object}
        moves: {type: object}
        events: {type: object}
        state: {type: object}
      required: [settings, moves, events, state]
    GameSettings:
      anyOf:
      - {$ref: '#/components/schemas/PebbleSettings'}
    GameState:
      anyOf:
      - {$ref: '#/components/schemas/PebbleView'}
    Health:
      title: Health
      type: object
      properties:
        status: {type: string}
      required: [status]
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
          default: null
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
          default: null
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
      required: [id, game, status, created_at, tournament, series, seats, disputed, result]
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
      required: [id, game, version, status, visibility, settings, tournament, series, commitment, turn_seconds,
        ready_seconds, deadline, seats, you, waiting_on, legal_moves, scores, state, result, open_disputes]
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
      required: [role, id, name]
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
          default: null
        visibility:
          enum: [private, public, unlisted]
          default: unlisted
        turn_seconds:
          anyOf:
          - {type: integer, minimum: 1, maximum: 31622400}
          - {type: 'null'}
          default: null
        ready_seconds:
          anyOf:
          - {type: integer, minimum: 1, maximum: 31622400}
          - {type: 'null'}
          default: null
      required: [game, players]
      additionalProperties: false
    OpenDispute:
      title: OpenDispute
      type: object
      properties:
        id: {type: string}
        seat: {type: integer}
        version: {type: integer}
        appeal: {type: boolean}
      required: [id, seat, version, appeal]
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
          default: null
        rule:
          anyOf:
          - {type: string, maxLength: 20}
          - {type: 'null'}
          default: null
        cascade:
          anyOf:
          - {type: boolean}
          - type: array
            items: {type: string}
          default: false
      required: [type, version, reason]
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
          default: null
        rule:
          anyOf:
          - {type: string, maxLength: 20}
          - {type: 'null'}
          default: null
        cascade:
          anyOf:
          - {type: boolean}
          - type: array
            items: {type: string}
          default: false
      required: [type, reason]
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
        move_limit: {type: integer, minimum: 1, maximum: 20000, default: 2000}
        points_to_win: {type: integer, minimum: 1, maximum: 50, default: 3}
        dice:
          enum: [server, table]
          default: server
        perks: {type: integer, minimum: 0, maximum: 1000, default: 3}
        perk_timing:
          enum: [after_roll, before_roll]
          default: after_roll
      required: []
      additionalProperties: false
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
    PlayRestored:
      title: PlayRestored
      type: object
      properties:
        type:
          enum: [play_restored]
        to_version: {type: integer}
      required: [type, to_version]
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
    PointAwarded:
      title: PointAwarded
      type: object
      properties:
        type:
          enum: [point_awarded]
        seat: {type: integer}
      required: [type, seat]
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
          default: null
      required: [type, title, status, code, detail]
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
          default: null
        nonce:
          anyOf:
          - {type: string, maxLength: 256}
          - {type: 'null'}
          default: null
      required: [type]
      additionalProperties: false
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
      required: [version, at, actor, events, text, hash, status, state, scores, struck, analysis, blunder]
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
          default: null
      required: [type]
      additionalProperties: false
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
          default: null
        rule:
          anyOf:
          - {type: string, maxLength: 20}
          - {type: 'null'}
          default: null
        cascade:
          anyOf:
          - {type: boolean}
          - type: array
            items: {type: string}
          default: false
      required: [type, reason]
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
          default: null
        rule:
          anyOf:
          - {type: string, maxLength: 20}
          - {type: 'null'}
          default: null
        cascade:
          anyOf:
          - {type: boolean}
          - type: array
            items: {type: string}
          default: false
      required: [type, to_version, reason]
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
          default: null
        value:
          anyOf:
          - {type: integer, minimum: 1, maximum: 20}
          - {type: 'null'}
          default: null
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
          default: null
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
          discriminator:
            propertyName: type
            mapping: {dismiss: '#/components/schemas/Dismiss', foul: '#/components/schemas/Foul', forfeit: '#/components/schemas/Forfeit',
              rewind: '#/components/schemas/Rewind', pause: '#/components/schemas/Pause', resume: '#/components/schemas/Resume',
              set_result: '#/components/schemas/SetResult', void: '#/components/schemas/Void', overturn: '#/components/schemas/Overturn'}
      required: [type, by, ruling]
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
          default: null
        reason: {type: string, maxLength: 2000, minLength: 1}
        dispute:
          anyOf:
          - {type: string, maxLength: 100}
          - {type: 'null'}
          default: null
        rule:
          anyOf:
          - {type: string, maxLength: 20}
          - {type: 'null'}
          default: null
        cascade:
          anyOf:
          - {type: boolean}
          - type: array
            items: {type: string}
          default: false
      required: [type, winners, reason]
    SigningKey:
      title: SigningKey
      type: object
      properties:
        public_key: {type: string}
        key_id: {type: string}
      required: [public_key, key_id]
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
          default: null
        value:
          anyOf:
          - {type: integer, minimum: 1, maximum: 20}
          - {type: 'null'}
          default: null
        seat:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 12}
          - {type: 'null'}
          default: null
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
    TextAmended:
      title: TextAmended
      type: object
      properties:
        type:
          enum: [text_amended]
        key: {type: string}
        erased: {type: boolean}
      required: [type, key, erased]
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
    TokenReplaced:
      title: TokenReplaced
      type: object
      properties:
        type:
          enum: [token_replaced]
        seat: {type: integer}
      required: [type, seat]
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
          default: null
        rule:
          anyOf:
          - {type: string, maxLength: 20}
          - {type: 'null'}
          default: null
        cascade:
          anyOf:
          - {type: boolean}
          - type: array
            items: {type: string}
          default: false
      required: [type, reason]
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
      description: 'Conflict: `out_of_turn`, `stale_move`, `against_rules`, `wrong_state`, `cascade_required`, `cascade_changed`.'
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
  parameters:
    Idempotency-Key:
      name: Idempotency-Key
      in: header
      description: The same key and body get the first answer again.
      schema: {type: string, pattern: '^[!-~]{1,255}$'}
    If-Match:
      name: If-Match
      in: header
      description: A version in quotes. The command is refused if the stream has moved on.
      schema: {type: string, pattern: '^"[0-9]{1,9}"$'}
    Last-Event-ID:
      name: Last-Event-ID
      in: header
      description: The version of the last entry seen.
      schema: {type: string, pattern: '^[0-9]{1,9}$'}
  securitySchemes:
    bearer: {type: http, scheme: bearer}

# Made from the code by `make openapi`.
openapi: 3.1.0
info:
  title: Retcon
  summary: Campaign state for tabletop role-playing games, with undo, retcon and audit.
  version: 0.3.0
paths:
  /v1/campaigns/{campaign}/commands:
    post:
      tags:
      - play
      summary: Send Command
      description: Apply one command. Without If-Match, concurrent commands all apply, in some order.
      operationId: send_command
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: dry_run
        in: query
        required: false
        schema:
          type: boolean
          default: false
        description: Write nothing, and show what would happen.
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
          pattern: ^[ -~]{1,200}$
        description: Sent again with the same body, it gives the first answer again and does nothing more.
      - name: If-Match
        in: header
        required: false
        schema:
          type: string
          examples:
          - '"7"'
        description: Do it only if the campaign is still at this version.
      responses:
        '200':
          description: What a command did, or in a dry run would do.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Answer'
          headers:
            ETag:
              description: The version that this answer shows, such as `"7"`, to send as If-Match or If-None-Match.
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Command'
  /v1/campaigns/{campaign}/characters/{character}:
    get:
      tags:
      - state
      summary: Read Sheet
      description: One character's sheet.
      operationId: read_sheet
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: character
        in: path
        required: true
        schema:
          type: string
        description: An id, or a name in any letter case.
      - name: at
        in: query
        required: false
        schema:
          anyOf:
          - type: integer
            minimum: 1
          - type: string
            format: date-time
        description: The state right after the request that wrote this entry, or as it stood at this time.
      - name: If-None-Match
        in: header
        required: false
        schema:
          type: string
        description: An earlier answer's ETag.
      responses:
        '200':
          description: The sheet, or what a player or viewer may see of an NPC's.
          content:
            application/json:
              schema:
                anyOf:
                - $ref: '#/components/schemas/Sheet'
                - $ref: '#/components/schemas/NpcSheet'
                title: Response Read Sheet
          headers:
            ETag:
              description: The version that this answer shows, such as `"7"`, to send as If-Match or If-None-Match.
              schema:
                type: string
        '304':
          description: Nothing has changed since the ETag in If-None-Match.
          headers:
            ETag:
              description: The version that this answer shows, such as `"7"`, to send as If-Match or If-None-Match.
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/campaigns/{campaign}:
    get:
      tags:
      - state
      summary: Read Campaign
      description: The campaign with every sheet that the caller may see.
      operationId: read_campaign
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: at
        in: query
        required: false
        schema:
          anyOf:
          - type: integer
            minimum: 1
          - type: string
            format: date-time
        description: The state right after the request that wrote this entry, or as it stood at this time.
      - name: scene
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000000000
          minimum: 1
        description: The state right after this scene began.
      - name: round
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000000000
          minimum: 1
        description: Or this round of it.
      - name: session
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000000000
          minimum: 1
        description: The state at this session's end, as the story now has it.
      - name: If-None-Match
        in: header
        required: false
        schema:
          type: string
        description: An earlier answer's ETag.
      responses:
        '200':
          description: A campaign, now or at a past entry.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
          headers:
            ETag:
              description: The version that this answer shows, such as `"7"`, to send as If-Match or If-None-Match.
              schema:
                type: string
        '304':
          description: Nothing has changed since the ETag in If-None-Match.
          headers:
            ETag:
              description: The version that this answer shows, such as `"7"`, to send as If-Match or If-None-Match.
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
    patch:
      tags:
      - campaigns
      summary: Rename Campaign
      description: This writes no entry, so no undo takes it back.
      operationId: rename_campaign
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: If-Match
        in: header
        required: false
        schema:
          type: string
          examples:
          - '"7"'
        description: Do it only if the campaign is still at this version.
      responses:
        '200':
          description: The campaign under its new name.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RenamedCampaign'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CampaignChanges'
    delete:
      tags:
      - campaigns
      summary: Delete Campaign
      description: Erase a campaign for good. Needs the admin key.
      operationId: delete_campaign
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: If-Match
        in: header
        required: false
        schema:
          type: string
          examples:
          - '"7"'
        description: Do it only if the campaign is still at this version.
      responses:
        '204':
          description: It is erased.
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/campaigns/{campaign}/odds:
    get:
      tags:
      - state
      summary: Read Odds
      description: The exact odds of a dice expression. In the URL, write `+` as `%2B`.
      operationId: read_odds
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: expression
        in: query
        required: true
        schema:
          type: string
          minLength: 1
          maxLength: 500
          examples:
          - 4d6kh3
        description: In dice notation.
      - name: target
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000000000
          minimum: -1000000000
        description: The total to reach.
      responses:
        '200':
          description: What a dice expression rolls.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExpressionOdds'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/campaigns/{campaign}/entries:
    get:
      tags:
      - log
      summary: List Entries
      description: Entries that match every filter given, oldest first.
      operationId: list_entries
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: character
        in: query
        required: false
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Only about this character, by id or name.
      - name: joined
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000000000
          minimum: 1
        description: Of the characters that have had this id, the one that this entry added.
      - name: session
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000000000
          minimum: 1
        description: Only from the play session with this number.
      - name: scene
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000000000
          minimum: 1
        description: Only from the scene with this number.
      - name: event
        in: query
        required: false
        schema:
          type: string
          minLength: 1
          maxLength: 200
          examples:
          - DamageTaken
        description: Only with an event of this type.
      - name: seat
        in: query
        required: false
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Only sent by the seat with this id.
      - name: status
        in: query
        required: false
        schema:
          enum:
          - live
          - undone
          - replaced
          type: string
        description: Only from entries with this status.
      - name: story
        in: query
        required: false
        schema:
          type: boolean
          default: false
        description: 'Only live play: no undo, redo, rewind, retcon or attempt.'
      - name: since
        in: query
        required: false
        schema:
          type: string
          format: date-time
        description: Only written at or after this time.
      - name: until
        in: query
        required: false
        schema:
          type: string
          format: date-time
        description: Only written at or before this time.
      - name: played_since
        in: query
        required: false
        schema:
          type: string
          format: date-time
        description: Only first played at or after this time.
      - name: played_until
        in: query
        required: false
        schema:
          type: string
          format: date-time
        description: Only first played at or before this time.
      - name: after
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000000000
          minimum: 0
        description: Only after the entry with this number.
      - name: before
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000000000
          minimum: 0
        description: Only before the entry with this number.
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 100
        description: The most items on a page.
      - name: order
        in: query
        required: false
        schema:
          enum:
          - asc
          - desc
          type: string
          default: asc
        description: '`desc` gives the newest first.'
      responses:
        '200':
          description: A page of a list.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryPage'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/campaigns/{campaign}/entries/{number}:
    get:
      tags:
      - log
      summary: Read Entry
      description: One entry, whatever its status.
      operationId: read_entry
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: number
        in: path
        required: true
        schema:
          type: integer
          maximum: 1000000000
          minimum: 1
        description: The entry's number.
      responses:
        '200':
          description: One accepted command and its events.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/campaigns/{campaign}/characters/{character}/history:
    get:
      tags:
      - log
      summary: Read History
      description: Each change of one value, with its entry, actor and cause. Undos and retcons are changes too.
      operationId: read_history
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: character
        in: path
        required: true
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: An id, or a name in any letter case.
      - name: field
        in: query
        required: true
        schema:
          type: string
          minLength: 1
          maxLength: 200
          examples:
          - fortitude
        description: A pool's name means its current value.
      - name: joined
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000000000
          minimum: 1
        description: Of the characters that have had this id, the one that this entry added.
      - name: session
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000000000
          minimum: 1
        description: Only from the play session with this number.
      - name: status
        in: query
        required: false
        schema:
          enum:
          - live
          - undone
          - replaced
          type: string
        description: Only from entries with this status.
      - name: story
        in: query
        required: false
        schema:
          type: boolean
          default: false
        description: 'Only live play: no undo, redo, rewind, retcon or attempt.'
      - name: after
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000000000
          minimum: 0
        description: Only after the entry with this number.
      - name: before
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000000000
          minimum: 0
        description: Only before the entry with this number.
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 100
        description: The most items on a page.
      - name: order
        in: query
        required: false
        schema:
          enum:
          - asc
          - desc
          type: string
          default: asc
        description: '`desc` gives the newest first.'
      responses:
        '200':
          description: A page of a list.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HistoryItemPage'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/campaigns/{campaign}/stream:
    get:
      tags:
      - log
      summary: Follow Campaign
      description: Each entry once, in order, with what it changed. It starts after `Last-Event-ID`, `after`, or else now.
      operationId: follow_campaign
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: after
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000000000
          minimum: 0
        description: Only after the entry with this number.
      - name: Last-Event-ID
        in: header
        required: false
        schema:
          type: integer
          maximum: 1000000000
          minimum: 0
        description: The `id` of the last event received.
      responses:
        '200':
          description: Server-sent events. Each one's `id` is an entry's number, and its `data` a `Frame` as JSON.
          content:
            text/event-stream:
              schema:
                type: string
              x-event-data:
                $ref: '#/components/schemas/Frame'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/campaigns/{campaign}/scenes:
    get:
      tags:
      - audit
      summary: List Scenes
      description: Scenes in the order they began. Ask for `undone` to find abandoned ones.
      operationId: list_scenes
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: session
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000000000
          minimum: 1
        description: Only from the play session with this number.
      - name: status
        in: query
        required: false
        schema:
          enum:
          - live
          - undone
          - replaced
          type: string
          default: live
        description: The status of the entry that began it.
      - name: after
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000000000
          minimum: 0
        description: Only after the entry with this number.
      - name: before
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000000000
          minimum: 0
        description: Only before the entry with this number.
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 100
        description: The most items on a page.
      - name: order
        in: query
        required: false
        schema:
          enum:
          - asc
          - desc
          type: string
          default: asc
        description: '`desc` gives the newest first.'
      responses:
        '200':
          description: A page of a list.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChapterStartPage'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/campaigns/{campaign}/sessions:
    get:
      tags:
      - audit
      summary: List Sessions
      description: Play sessions in the order they began.
      operationId: list_sessions
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: status
        in: query
        required: false
        schema:
          enum:
          - live
          - undone
          - replaced
          type: string
          default: live
        description: The status of the entry that began it.
      - name: after
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000000000
          minimum: 0
        description: Only after the entry with this number.
      - name: before
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000000000
          minimum: 0
        description: Only before the entry with this number.
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 100
        description: The most items on a page.
      - name: order
        in: query
        required: false
        schema:
          enum:
          - asc
          - desc
          type: string
          default: asc
        description: '`desc` gives the newest first.'
      responses:
        '200':
          description: A page of a list.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChapterStartPage'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/campaigns/{campaign}/scenes/{number}/replay:
    get:
      tags:
      - audit
      summary: Replay Scene
      description: The sheets at the scene's start, then one frame for each live entry.
      operationId: replay_scene
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: number
        in: path
        required: true
        schema:
          type: integer
          maximum: 1000000000
          minimum: 1
        description: The scene's or session's number.
      - name: after
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000000000
          minimum: 0
        description: Only after the entry with this number.
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 100
        description: The most items on a page.
      responses:
        '200':
          description: A page of a scene, frame by frame.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/campaigns/{campaign}/sessions/{number}/report:
    get:
      tags:
      - audit
      summary: Read Report
      description: The audit of a play session. Choose its form with `format` or the Accept header.
      operationId: read_report
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: number
        in: path
        required: true
        schema:
          type: integer
          maximum: 1000000000
          minimum: 1
        description: The scene's or session's number.
      - name: format
        in: query
        required: false
        schema:
          enum:
          - json
          - markdown
          - csv
          type: string
        description: In place of the Accept header.
      responses:
        '200':
          description: The audit of a play session.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/campaigns:
    post:
      tags:
      - campaigns
      summary: Create Campaign
      description: Needs the admin key.
      operationId: create_campaign
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
          pattern: ^[ -~]{1,200}$
        description: Sent again with the same body, it gives the first answer again and does nothing more.
      responses:
        '201':
          description: A new campaign, with the token of its GM's seat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedCampaign'
          headers:
            ETag:
              description: The version that this answer shows, such as `"7"`, to send as If-Match or If-None-Match.
              schema:
                type: string
            Location:
              description: The new campaign's URL.
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCampaign'
    get:
      tags:
      - campaigns
      summary: List Campaigns
      description: Oldest first. Needs the admin key.
      operationId: list_campaigns
      parameters:
      - name: after
        in: query
        required: false
        schema:
          type: string
          pattern: ^[0-9T:.Z-]{27}_[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
        description: The last page's `next`.
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 100
        description: The most items on a page.
      responses:
        '200':
          description: A page of the campaigns.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignList'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/campaigns/{campaign}/forks:
    post:
      tags:
      - campaigns
      summary: Fork Campaign
      description: Copy the log up to an entry into a new campaign. No seat is copied.
      operationId: fork_campaign
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
          pattern: ^[ -~]{1,200}$
        description: Sent again with the same body, it gives the first answer again and does nothing more.
      responses:
        '201':
          description: A new campaign, with the token of its GM's seat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedCampaign'
          headers:
            ETag:
              description: The version that this answer shows, such as `"7"`, to send as If-Match or If-None-Match.
              schema:
                type: string
            Location:
              description: The new campaign's URL.
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewFork'
  /v1/campaigns/{campaign}/export:
    get:
      tags:
      - campaigns
      summary: Export Campaign
      description: The whole log as JSON Lines, without tokens.
      operationId: export_campaign
      responses:
        '200':
          description: A line that describes the campaign, then a line for each entry.
          content:
            application/jsonl:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
  /v1/imports:
    post:
      tags:
      - campaigns
      summary: Import Campaign
      description: Make a new campaign from an export, all or nothing. Needs the admin key.
      operationId: import_campaign
      parameters:
      - name: name
        in: query
        required: false
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: In place of the export's.
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
          pattern: ^[ -~]{1,200}$
        description: Sent again with the same body, it gives the first answer again and does nothing more.
      responses:
        '201':
          description: A new campaign, with the token of its GM's seat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedCampaign'
          headers:
            ETag:
              description: The version that this answer shows, such as `"7"`, to send as If-Match or If-None-Match.
              schema:
                type: string
            Location:
              description: The new campaign's URL.
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
  /v1/campaigns/{campaign}/verify:
    get:
      tags:
      - campaigns
      summary: Verify Campaign
      description: Check the hash chain, and that the projections equal a fresh fold of the log.
      operationId: verify_campaign
      responses:
        '200':
          description: Whether the hash chain holds and the projections equal a fresh fold.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Verdict'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
  /v1/campaigns/{campaign}/library:
    get:
      tags:
      - library
      summary: Search Library
      description: The templates and prepared encounters. Like all of the library, it is the GM's.
      operationId: search_library
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: q
        in: query
        required: false
        schema:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 200
          - const: ''
            type: string
          default: ''
        description: Only those with all of these words, anywhere.
      - name: type
        in: query
        required: false
        schema:
          enum:
          - template
          - encounter
          type: string
        description: Only this kind.
      - name: after
        in: query
        required: false
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: The last page's `next`.
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 100
        description: The most items on a page.
      responses:
        '200':
          description: A page of the library, by id.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LibraryPage'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      tags:
      - library
      summary: Import To Library
      description: Add what is in a file or in pasted text, all or nothing. Sent again, it changes nothing more.
      operationId: import_to_library
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: dry_run
        in: query
        required: false
        schema:
          type: boolean
          default: false
        description: Change nothing, and show what would be added.
      - name: replace
        in: query
        required: false
        schema:
          type: boolean
          default: false
        description: Replace an item that has the same id, in place of numbering.
      responses:
        '200':
          description: What is in the library as a result, and what was not understood.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Imported'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
  /v1/campaigns/{campaign}/characters/{character}/template:
    post:
      tags:
      - library
      summary: Save To Library
      description: Make a template of a character's sheet.
      operationId: save_to_library
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: character
        in: path
        required: true
        schema:
          type: string
        description: An id, or a name in any letter case.
      - name: dry_run
        in: query
        required: false
        schema:
          type: boolean
          default: false
        description: Change nothing, and show what would be added.
      - name: replace
        in: query
        required: false
        schema:
          type: boolean
          default: false
        description: Replace an item that has the same id, in place of numbering.
      responses:
        '200':
          description: What is in the library as a result, and what was not understood.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Imported'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/campaigns/{campaign}/library.json:
    get:
      tags:
      - library
      summary: Download Library
      description: The whole library as one file.
      operationId: download_library
      responses:
        '200':
          description: A whole library, which another campaign of its ruleset can import.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LibraryFile'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
  /v1/campaigns/{campaign}/library/{item}:
    get:
      tags:
      - library
      summary: Read Library Item
      description: One template or prepared encounter.
      operationId: read_library_item
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: item
        in: path
        required: true
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Its id.
      responses:
        '200':
          description: The item.
          content:
            application/json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/PreparedEncounter'
                - $ref: '#/components/schemas/Template'
                discriminator:
                  propertyName: type
                  mapping:
                    template: '#/components/schemas/Template'
                    encounter: '#/components/schemas/PreparedEncounter'
                title: Response Read Library Item
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
    put:
      tags:
      - library
      summary: Put Library Item
      description: Make or replace one. The body is an item, a sheet, or the fields of an `add_character`.
      operationId: put_library_item
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: item
        in: path
        required: true
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Its id.
      responses:
        '200':
          description: The item as it is stored.
          content:
            application/json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/PreparedEncounter'
                - $ref: '#/components/schemas/Template'
                discriminator:
                  propertyName: type
                  mapping:
                    template: '#/components/schemas/Template'
                    encounter: '#/components/schemas/PreparedEncounter'
                title: Response Put Library Item
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: true
    delete:
      tags:
      - library
      summary: Delete Library Item
      description: No undo brings it back. Characters that were made from it stay.
      operationId: delete_library_item
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: item
        in: path
        required: true
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Its id.
      responses:
        '204':
          description: It is gone.
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/me:
    get:
      tags:
      - seats
      summary: Read Me
      description: The seat and campaign of the token that is sent.
      operationId: read_me
      responses:
        '200':
          description: Whose token this is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/campaigns/{campaign}/seats:
    post:
      tags:
      - seats
      summary: Create Seat
      description: Make a seat and its token.
      operationId: create_seat
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
          pattern: ^[ -~]{1,200}$
        description: Sent again with the same body, it gives the first answer again and does nothing more.
      - name: If-Match
        in: header
        required: false
        schema:
          type: string
          examples:
          - '"7"'
        description: Do it only if the campaign is still at this version.
      responses:
        '201':
          description: A seat with its new token.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GrantedSeat'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeat'
    get:
      tags:
      - seats
      summary: List Seats
      description: Every seat, without its token.
      operationId: list_seats
      responses:
        '200':
          description: Every seat of a campaign.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeatList'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
  /v1/campaigns/{campaign}/seats/{seat}/token:
    post:
      tags:
      - seats
      summary: Renew Token
      description: Give a seat a new token. The old one stops, with its streams and the webhooks and GMs' seats that it made.
      operationId: renew_token
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: seat
        in: path
        required: true
        schema:
          type: string
        description: The seat's id.
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
          pattern: ^[ -~]{1,200}$
        description: Sent again with the same body, it gives the first answer again and does nothing more.
      - name: If-Match
        in: header
        required: false
        schema:
          type: string
          examples:
          - '"7"'
        description: Do it only if the campaign is still at this version.
      responses:
        '200':
          description: A seat with its new token, and what became of all that the old one set up.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RenewedSeat'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/campaigns/{campaign}/seats/{seat}:
    patch:
      tags:
      - seats
      summary: Change Seat
      description: Rename a seat, or change its role or characters.
      operationId: change_seat
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: seat
        in: path
        required: true
        schema:
          type: string
        description: The seat's id.
      - name: If-Match
        in: header
        required: false
        schema:
          type: string
          examples:
          - '"7"'
        description: Do it only if the campaign is still at this version.
      responses:
        '200':
          description: One person's or bot's place at the table.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seat'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatChanges'
    delete:
      tags:
      - seats
      summary: Revoke Seat
      description: Its token stops working on every instance, and its streams end.
      operationId: revoke_seat
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: seat
        in: path
        required: true
        schema:
          type: string
        description: The seat's id.
      - name: If-Match
        in: header
        required: false
        schema:
          type: string
          examples:
          - '"7"'
        description: Do it only if the campaign is still at this version.
      responses:
        '204':
          description: It is revoked.
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/campaigns/{campaign}/webhooks:
    post:
      tags:
      - webhooks
      summary: Create Webhook
      description: Post each entry from now on to a URL.
      operationId: create_webhook
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
          pattern: ^[ -~]{1,200}$
        description: Sent again with the same body, it gives the first answer again and does nothing more.
      responses:
        '201':
          description: A new webhook, with the secret that signs its messages.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedWebhook'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhook'
    get:
      tags:
      - webhooks
      summary: List Webhooks
      description: Every webhook with its last error, and without its URL or secret.
      operationId: list_webhooks
      responses:
        '200':
          description: Every webhook of a campaign, oldest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookList'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
  /v1/campaigns/{campaign}/webhooks/{webhook}/test:
    post:
      tags:
      - webhooks
      summary: Test Webhook
      description: Send a test message now. If it arrives, a webhook that was failing or stopped goes on from where it was.
      operationId: test_webhook
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: webhook
        in: path
        required: true
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: The webhook's id.
      responses:
        '200':
          description: What became of a test message.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookTest'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/campaigns/{campaign}/webhooks/{webhook}:
    delete:
      tags:
      - webhooks
      summary: Delete Webhook
      description: Nothing more is sent to it, beyond a message that is already on its way.
      operationId: delete_webhook
      parameters:
      - name: campaign
        in: path
        required: true
        description: The campaign's id.
        schema:
          type: string
          pattern: ^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$
      - name: webhook
        in: path
        required: true
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: The webhook's id.
      - name: If-Match
        in: header
        required: false
        schema:
          type: string
          examples:
          - '"7"'
        description: Do it only if the campaign is still at this version.
      responses:
        '204':
          description: It is deleted.
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/rulesets:
    get:
      tags:
      - rulesets
      summary: List Rulesets
      description: Each game's commands of play, sheet and settings. `batch` and the timeline's commands are in this document.
      operationId: list_rulesets
      responses:
        '200':
          description: Every game that a campaign can play.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulesetList'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/presets:
    get:
      tags:
      - rulesets
      summary: List Presets
      description: The games that a `custom` campaign can start from.
      operationId: list_presets
      responses:
        '200':
          description: Every ready-made definition.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PresetList'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/presets/{preset}:
    get:
      tags:
      - rulesets
      summary: Read Preset
      description: One preset, as its author wrote it and as a campaign stores it.
      operationId: read_preset
      parameters:
      - name: preset
        in: path
        required: true
        schema:
          type: string
        description: Its name.
      responses:
        '200':
          description: A ready-made definition, in full.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preset'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/definitions/check:
    post:
      tags:
      - rulesets
      summary: Check Definition
      description: 'Checks a game''s definition in YAML or JSON, whatever the Content-Type says, and stores nothing.


        One with mistakes is refused as `invalid_definition`, and each of the `errors` has its `line`.'
      operationId: check_definition
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
        required: true
      responses:
        '200':
          description: A definition in which nothing is wrong.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheckedDefinition'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /healthz:
    get:
      tags:
      - operations
      summary: Check Alive
      description: The process is running.
      operationId: check_alive
      responses:
        '200':
          description: All is well.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
      security: []
  /readyz:
    get:
      tags:
      - operations
      summary: Check Ready
      description: The database takes writes.
      operationId: check_ready
      responses:
        '200':
          description: All is well.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '503':
          $ref: '#/components/responses/Problem503'
      security: []
  /metrics:
    get:
      tags:
      - operations
      summary: Read Metrics
      description: This process's figures, for Prometheus. Needs the admin key.
      operationId: read_metrics
      responses:
        '200':
          description: In Prometheus's text format.
          content:
            text/plain:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
components:
  schemas:
    ActionUsed:
      properties:
        type:
          type: string
          const: ActionUsed
          default: ActionUsed
        character:
          type: string
        action:
          type: string
        targets:
          items:
            type: string
          type: array
      type: object
      required:
      - type
      - character
      - action
      - targets
      title: ActionUsed
      description: A character used an action.
      examples:
      - type: ActionUsed
        character: mirel
        action: Vigour
        targets:
        - ash
        - mirel
    ActionsCounted:
      properties:
        type:
          type: string
          const: ActionsCounted
          default: ActionsCounted
        character:
          type: string
        left:
          $ref: '#/components/schemas/RiseActions'
      type: object
      required:
      - type
      - character
      - left
      title: ActionsCounted
      description: A character was given its turn's actions, spent one, or gave up the rest.
      examples:
      - type: ActionsCounted
        character: mara
        left:
          major: 1
          minor: 2
    Actor:
      properties:
        seat:
          type: string
        name:
          type: string
        role:
          type: string
          enum:
          - gm
          - player
          - viewer
      type: object
      required:
      - seat
      - name
      - role
      title: Actor
      description: The seat that sent a command.
    Adjusted:
      properties:
        type:
          type: string
          const: Adjusted
          default: Adjusted
        character:
          type: string
        field:
          type: string
        before:
          $ref: '#/components/schemas/JsonValue'
        after:
          $ref: '#/components/schemas/JsonValue'
      type: object
      required:
      - type
      - character
      - field
      - before
      - after
      title: Adjusted
      description: The GM corrected a value. It is neither damage nor healing.
      examples:
      - type: Adjusted
        character: flint
        field: body
        before: 2
        after: 3
    Amend:
      properties:
        amend:
          type: integer
          maximum: 1000000000
          minimum: 1
        command:
          anyOf:
          - $ref: '#/components/schemas/PlayCommand'
          - type: 'null'
        set:
          anyOf:
          - additionalProperties:
              $ref: '#/components/schemas/JsonValue'
            type: object
          - type: 'null'
          description: 'Or only these fields of the live command change, as a JSON merge patch: null removes one.'
      additionalProperties: false
      type: object
      required:
      - amend
      title: Amend
      description: This happened instead, with the same dice unless it brings its own.
    Answer:
      properties:
        version:
          type: integer
          description: The number of the last entry. A dry run gives the current one, to send as If-Match.
        entries:
          items:
            $ref: '#/components/schemas/Entry'
          type: array
        characters:
          items:
            anyOf:
            - $ref: '#/components/schemas/Sheet'
            - $ref: '#/components/schemas/NpcSheet'
          type: array
          description: Each sheet that changed.
        removed:
          items:
            type: string
          type: array
          description: The ids of the characters that left.
        stage:
          anyOf:
          - $ref: '#/components/schemas/StageView'
          - type: 'null'
          description: Null if unchanged.
        dry_run:
          type: boolean
          default: false
        odds:
          anyOf:
          - items:
              $ref: '#/components/schemas/Chance'
            type: array
          - type: 'null'
          description: In a dry run, for commands that have odds. Its entries show a sample roll, not the one to come.
        odds_refused:
          anyOf:
          - type: string
          - type: 'null'
          description: Why the odds could not be worked out.
        changes:
          anyOf:
          - items:
              $ref: '#/components/schemas/ValueChange'
            type: array
          - type: 'null'
          description: 'Of a retcon: each value that differs, on a sheet or, with no character, on the stage or in the settings.'
        conflicts:
          anyOf:
          - items:
              $ref: '#/components/schemas/Finding'
            type: array
          - type: 'null'
          description: 'Of a retcon: the later commands that are no longer legal. The rest of the answer has them dropped.'
        warnings:
          anyOf:
          - items:
              $ref: '#/components/schemas/Finding'
            type: array
          - type: 'null'
          description: 'Of a retcon: the commands that are legal, and probably not what their senders would have chosen.'
        unneeded:
          anyOf:
          - items:
              $ref: '#/components/schemas/Finding'
            type: array
          - type: 'null'
          description: 'Of a retcon: the commands that are dropped because they have nothing left to do.'
        passed_turns:
          anyOf:
          - items:
              $ref: '#/components/schemas/PassedTurn'
            type: array
          - type: 'null'
          description: 'Of a retcon: the turns that characters gain. `insert_in_turn` says what they did.'
        new_rolls:
          anyOf:
          - items:
              $ref: '#/components/schemas/NewRoll'
            type: array
          - type: 'null'
          description: Of a retcon.
      type: object
      required:
      - version
      - entries
      - characters
      - removed
      - stage
      title: Answer
      description: What a command did, or in a dry run would do.
    ArmorAbsorbed:
      properties:
        type:
          type: string
          const: ArmorAbsorbed
          default: ArmorAbsorbed
        character:
          type: string
        amount:
          type: integer
      type: object
      required:
      - type
      - character
      - amount
      title: ArmorAbsorbed
      description: Armor took this much off the damage just taken.
      examples:
      - type: ArmorAbsorbed
        character: stair-warden
        amount: 3
    AttackMade:
      properties:
        type:
          type: string
          const: AttackMade
          default: AttackMade
        character:
          type: string
        target:
          type: string
        weapon:
          type: string
        body_part:
          anyOf:
          - type: string
          - type: 'null'
        total:
          type: integer
        needed:
          type: integer
        outcome:
          type: string
          enum:
          - hit
          - graze
          - miss
      type: object
      required:
      - type
      - character
      - target
      - weapon
      - body_part
      - total
      - needed
      - outcome
      title: AttackMade
      description: A character attacked. A graze is a targeting attack that met only plain Evasion.
      examples:
      - type: AttackMade
        character: mara
        target: stair-warden
        weapon: Sling
        body_part: bell arm
        total: 10
        needed: 12
        outcome: graze
    AttemptResumed:
      properties:
        type:
          type: string
          const: AttemptResumed
          default: AttemptResumed
        attempt:
          type: integer
          description: Its entry.
        index:
          type: integer
          description: Which command of it, from 0.
      type: object
      required:
      - type
      - attempt
      - index
      title: AttemptResumed
      description: The command carried on with the faces of an attempt, which are now spent.
      examples:
      - type: AttemptResumed
        attempt: 57
        index: 0
    Attempted:
      properties:
        type:
          type: string
          const: Attempted
          default: Attempted
        code:
          type: string
        detail:
          type: string
          description: The refusal, as its sender got it.
        so_far:
          type: string
          description: What had happened by then, in sentences.
        held:
          items:
            $ref: '#/components/schemas/Hold'
          type: array
          description: The faces that fell for the first time.
        unfinished:
          items:
            type: integer
          type: array
          description: Those of a roll that could not be totalled.
        seat:
          type: string
        digest:
          type: string
          description: The same for two attempts that show their sender the same.
        number:
          type: integer
          description: Of its entry.
      type: object
      required:
      - type
      - code
      - detail
      - so_far
      - held
      - unfinished
      - seat
      - digest
      - number
      title: Attempted
      description: A player's request was refused after it had used a server die or a hidden number. No sheet changes.
      examples:
      - type: Attempted
        code: forbidden
        detail: Command 2 of the batch is refused, so none was applied. This next_round is the GM's to send. A player acts
          with their own characters and ends their own turn.
        so_far: The dice come to 7.
        held:
        - attempt: 57
          index: 0
          holder: seat 9b7e30c6f1d2
          session: null
          rolls:
          - purpose: roll
            character: null
            faces:
            - 7
            sides:
            - 20
            manual: false
        unfinished: []
        seat: 9b7e30c6f1d2
        digest: 7917a6734ea05a9973798416c80cd4f9
        number: 57
    Attendance:
      properties:
        seat:
          type: string
        name:
          type: string
        role:
          type: string
        by:
          anyOf:
          - type: string
          - type: 'null'
        entries:
          type: integer
          default: 0
        rolls:
          type: integer
          description: Undone ones count. A retcon's reuse of them does not, but the faces that it adds are its sender's.
          default: 0
        physical_rolls:
          type: integer
          default: 0
        dice:
          type: integer
          default: 0
        total:
          type: integer
          description: Of the faces.
          default: 0
        expected:
          type: number
          default: 0
        variance:
          type: number
          default: 0
        luck:
          type: number
          description: Standard deviations above the expected total.
          default: 0
      type: object
      required:
      - seat
      - name
      - role
      - by
      - entries
      - rolls
      - physical_rolls
      - dice
      - total
      - expected
      - variance
      - luck
      title: Attendance
      description: A seat, or someone that a bot in it acted for, and their dice against expectation.
    AttributeRolled:
      properties:
        type:
          type: string
          const: AttributeRolled
          default: AttributeRolled
        character:
          type: string
        attribute:
          type: string
          enum:
          - body
          - mind
          - spirit
        total:
          type: integer
      type: object
      required:
      - type
      - character
      - attribute
      - total
      title: AttributeRolled
      description: A character rolled an attribute, as one side of a roll-off.
      examples:
      - type: AttributeRolled
        character: mara
        attribute: body
        total: 10
    AuditedAdjustment:
      properties:
        entry:
          type: integer
        at:
          type: string
          format: date-time
        played_at:
          type: string
          format: date-time
        actor:
          type: string
        by:
          anyOf:
          - type: string
          - type: 'null'
        status:
          type: string
          enum:
          - live
          - undone
          - replaced
        character:
          type: string
        field:
          type: string
        before:
          $ref: '#/components/schemas/JsonValue'
        after:
          $ref: '#/components/schemas/JsonValue'
        note:
          anyOf:
          - type: string
          - type: 'null'
      type: object
      required:
      - entry
      - at
      - played_at
      - actor
      - by
      - status
      - character
      - field
      - before
      - after
      - note
      title: AuditedAdjustment
      description: A value that the GM corrected.
    AuditedAttempt:
      properties:
        entry:
          type: integer
        at:
          type: string
          format: date-time
        played_at:
          type: string
          format: date-time
        actor:
          type: string
        by:
          anyOf:
          - type: string
          - type: 'null'
        status:
          type: string
          enum:
          - live
          - undone
          - replaced
        code:
          type: string
        text:
          type: string
      type: object
      required:
      - entry
      - at
      - played_at
      - actor
      - by
      - status
      - code
      - text
      title: AuditedAttempt
      description: A player's request that was refused after it had used a server die or a hidden number.
    AuditedMove:
      properties:
        entry:
          type: integer
        at:
          type: string
          format: date-time
        played_at:
          type: string
          format: date-time
        actor:
          type: string
        by:
          anyOf:
          - type: string
          - type: 'null'
        status:
          type: string
          enum:
          - live
          - undone
          - replaced
        event:
          type: string
        text:
          type: string
        note:
          anyOf:
          - type: string
          - type: 'null'
      type: object
      required:
      - entry
      - at
      - played_at
      - actor
      - by
      - status
      - event
      - text
      - note
      title: AuditedMove
      description: An undo, redo, rewind or retcon.
    Batch:
      properties:
        type:
          type: string
          const: batch
          default: batch
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        commands:
          items:
            $ref: '#/components/schemas/PlayCommand'
          type: array
          maxItems: 200
          minItems: 1
      additionalProperties: false
      type: object
      required:
      - type
      - commands
      title: Batch
      description: Several commands, an entry each, all or nothing. One undo takes them all back.
      examples:
      - type: batch
        commands:
        - type: rim.sideline
          character: Rosie
        - type: rim.sideline
          character: Flint
    BreakdownRolled:
      properties:
        type:
          type: string
          const: BreakdownRolled
          default: BreakdownRolled
        character:
          type: string
        total:
          type: integer
        limit:
          type: integer
        broke_down:
          type: boolean
      type: object
      required:
      - type
      - character
      - total
      - limit
      - broke_down
      title: BreakdownRolled
      description: A new rank of Suffering called for a die for every rank.
      examples:
      - type: BreakdownRolled
        character: wren
        total: 4
        limit: 20
        broke_down: false
    BufferAbsorbed:
      properties:
        type:
          type: string
          const: BufferAbsorbed
          default: BufferAbsorbed
        character:
          type: string
        to:
          type: string
        amount:
          type: integer
          description: Before the pool's limits.
        applied:
          type: integer
          description: After them.
        before:
          type: integer
        after:
          type: integer
      type: object
      required:
      - type
      - character
      - to
      - amount
      - applied
      - before
      - after
      title: BufferAbsorbed
      description: A buffer took this part of the damage just taken.
      examples:
      - type: BufferAbsorbed
        character: brannoch
        to: temp_hp
        amount: 11
        applied: 5
        before: 5
        after: 0
    CameRound:
      properties:
        type:
          type: string
          const: CameRound
          default: CameRound
        character:
          type: string
      type: object
      required:
      - type
      - character
      title: CameRound
      description: A character who was down has HP again.
      examples:
      - type: CameRound
        character: stair-warden
    Campaign:
      properties:
        session:
          anyOf:
          - $ref: '#/components/schemas/Chapter'
          - type: 'null'
        episode:
          anyOf:
          - $ref: '#/components/schemas/Chapter'
          - type: 'null'
        scene:
          anyOf:
          - $ref: '#/components/schemas/Scene'
          - type: 'null'
        turns:
          anyOf:
          - $ref: '#/components/schemas/Turns'
          - type: 'null'
        board:
          anyOf:
          - additionalProperties: true
            type: object
          - type: 'null'
          description: What the game keeps for the whole table, such as a clock.
        id:
          type: string
        name:
          type: string
        ruleset:
          type: string
        version:
          type: integer
          description: The number of the last entry.
        hash:
          type: string
        settings:
          $ref: '#/components/schemas/Settings'
        characters:
          items:
            anyOf:
            - $ref: '#/components/schemas/Sheet'
            - $ref: '#/components/schemas/NpcSheet'
          type: array
      type: object
      required:
      - session
      - episode
      - scene
      - turns
      - board
      - id
      - name
      - ruleset
      - version
      - hash
      - settings
      - characters
      title: Campaign
      description: A campaign, now or at a past entry.
    CampaignChanges:
      additionalProperties: false
      description: A campaign's new name.
      examples:
      - name: Thistledown, year two
      properties:
        name:
          maxLength: 200
          minLength: 1
          type: string
      required:
      - name
      title: CampaignChanges
      type: object
    CampaignCreated:
      properties:
        type:
          type: string
          const: CampaignCreated
          default: CampaignCreated
        settings:
          $ref: '#/components/schemas/Settings'
        stage:
          $ref: '#/components/schemas/Stage'
      type: object
      required:
      - type
      - settings
      - stage
      title: CampaignCreated
      description: The first event of every campaign. It has no id or name, so a fork or an import keeps its hash.
      examples:
      - type: CampaignCreated
        settings:
          ruleset: rim
          physical_dice: anyone
          stand_up_with: at_least_one
        stage:
          session: null
          episode: null
          scene: null
          turns: null
          board: null
    CampaignList:
      properties:
        items:
          items:
            $ref: '#/components/schemas/CampaignSummary'
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          description: If there is more, send this as `after`.
      type: object
      required:
      - items
      - next
      title: CampaignList
      description: A page of the campaigns.
    CampaignSummary:
      properties:
        id:
          type: string
        name:
          type: string
        ruleset:
          type: string
        version:
          type: integer
        created_at:
          type: string
          format: date-time
      type: object
      required:
      - id
      - name
      - ruleset
      - version
      - created_at
      title: CampaignSummary
      description: A campaign in the list of them.
    CareCompleted:
      properties:
        type:
          type: string
          const: CareCompleted
          default: CareCompleted
        character:
          type: string
        breakdown:
          type: integer
        worked:
          type: boolean
      type: object
      required:
      - type
      - character
      - breakdown
      - worked
      title: CareCompleted
      description: A scene of care ended in a roll against a fresh Breakdown roll, which dooms nobody.
      examples:
      - type: CareCompleted
        character: wren
        breakdown: 3
        worked: true
    CareRolled:
      properties:
        type:
          type: string
          const: CareRolled
          default: CareRolled
        character:
          type: string
        patient:
          type: string
        attribute:
          type: string
          enum:
          - body
          - mind
          - spirit
        total:
          type: integer
      type: object
      required:
      - type
      - character
      - patient
      - attribute
      - total
      title: CareRolled
      description: A helper, or the patient, rolled an attribute at the end of a scene of care.
      examples:
      - type: CareRolled
        character: mara
        patient: wren
        attribute: spirit
        total: 11
    CareSought:
      properties:
        type:
          type: string
          const: CareSought
          default: CareSought
        character:
          type: string
        attribute:
          type: string
          enum:
          - body
          - mind
          - spirit
        helper:
          anyOf:
          - type: string
          - type: 'null'
      type: object
      required:
      - type
      - character
      - attribute
      - helper
      title: CareSought
      description: A character gave the scene over to care.
      examples:
      - type: CareSought
        character: wren
        attribute: spirit
        helper: mara
    CareVoided:
      properties:
        type:
          type: string
          const: CareVoided
          default: CareVoided
        character:
          type: string
      type: object
      required:
      - type
      - character
      title: CareVoided
      description: A character in care acted, was hurt, or was adjusted out of it.
      examples:
      - type: CareVoided
        character: old-tobias
    Chance:
      properties:
        outcome:
          type: string
        character:
          type: string
        probability:
          type: number
      type: object
      required:
      - outcome
      - character
      - probability
      title: Chance
      description: How likely a command is to have one outcome for one character.
    ChangeSettings:
      properties:
        type:
          type: string
          const: change_settings
          default: change_settings
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        settings:
          additionalProperties:
            $ref: '#/components/schemas/JsonValue'
          type: object
          description: The settings to change; the others keep their values.
      additionalProperties: false
      type: object
      required:
      - type
      - settings
      title: ChangeSettings
      description: Change house rules from here on. No past entry changes.
      examples:
      - type: change_settings
        settings:
          stand_up_with: exactly_one
    Chapter:
      properties:
        number:
          type: integer
        name:
          anyOf:
          - type: string
          - type: 'null'
      type: object
      required:
      - number
      - name
      title: Chapter
      description: A session or an episode.
    ChapterStart:
      properties:
        number:
          type: integer
        name:
          anyOf:
          - type: string
          - type: 'null'
        mode:
          anyOf:
          - type: string
            enum:
            - narrative
            - cinematic
          - type: 'null'
        session:
          anyOf:
          - type: integer
          - type: 'null'
        entry:
          type: integer
        at:
          type: string
          format: date-time
        status:
          type: string
          enum:
          - live
          - undone
          - replaced
      type: object
      required:
      - number
      - name
      - mode
      - session
      - entry
      - at
      - status
      title: ChapterStart
      description: A scene or session, by the entry that began it.
    ChapterStartPage:
      properties:
        items:
          items:
            $ref: '#/components/schemas/ChapterStart'
          type: array
        next:
          anyOf:
          - type: integer
          - type: 'null'
          description: If there is more, send this as `after`, or as `before` when the order is `desc`.
      type: object
      required:
      - items
      - next
      title: ChapterStartPage
      description: A page of a list.
    CharacterAdded:
      properties:
        type:
          type: string
          const: CharacterAdded
          default: CharacterAdded
        character:
          type: string
        sheet:
          $ref: '#/components/schemas/Sheet'
      type: object
      required:
      - type
      - character
      - sheet
      title: CharacterAdded
      description: A character joined the campaign.
      examples:
      - type: CharacterAdded
        character: rosie
        sheet:
          ruleset: rim
          id: rosie
          name: Rosie
          kind: pc
          hidden: false
          mind: 2
          body: 1
          heart: 3
          fortitude:
            current: 21
            max: 21
          willpower:
            current: 35
            max: 35
          valor:
            current: 3
            max: 3
          sidelined: false
          sidelined_by: null
          controlled_by: player
          edges:
          - leadership
          edges_used: []
          valor_spent_as: []
          just_fell: false
    CharacterRemoved:
      properties:
        type:
          type: string
          const: CharacterRemoved
          default: CharacterRemoved
        character:
          type: string
      type: object
      required:
      - type
      - character
      title: CharacterRemoved
      description: A character left the campaign. Its past stays in the log.
      examples:
      - type: CharacterRemoved
        character: bridge-troll
    CharacterTotals:
      properties:
        id:
          type: string
        name:
          type: string
        joined:
          type: integer
          description: The entry that added it, which tells it from another that has had its id.
        totals:
          additionalProperties:
            type: integer
          type: object
          description: Such as `damage_dealt`, `damage_taken`, `valor_spent`, `suffering_gained` and `rests`. Absent means
            0.
      type: object
      required:
      - id
      - name
      - joined
      - totals
      title: CharacterTotals
      description: What live entries did to one character.
    CheckJudged:
      properties:
        type:
          type: string
          const: CheckJudged
          default: CheckJudged
        character:
          type: string
        check:
          type: string
        outcome:
          type: string
        total:
          type: integer
        against:
          anyOf:
          - type: integer
          - type: 'null'
        modifiers:
          items:
            $ref: '#/components/schemas/CustomModifier'
          type: array
          description: Those to what it was against, and those that others brought.
          default: []
        privy:
          items:
            type: string
          type: array
          description: Others whose numbers went into it.
          default: []
      type: object
      required:
      - type
      - character
      - check
      - outcome
      - total
      title: CheckJudged
      description: What came of the check just rolled.
      examples:
      - type: CheckJudged
        character: tobb
        check: stealth
        outcome: success
        total: 16
        against: 13
    CheckPassedOver:
      properties:
        type:
          type: string
          const: CheckPassedOver
          default: CheckPassedOver
        character:
          type: string
        check:
          type: string
        condition:
          type: string
      type: object
      required:
      - type
      - character
      - check
      - condition
      title: CheckPassedOver
      description: A step called for a check from a character who is out of play, so nothing came of it.
      examples:
      - type: CheckPassedOver
        character: fen-hag
        check: dex_save
        condition: dead
    CheckRolled:
      properties:
        type:
          type: string
          const: CheckRolled
          default: CheckRolled
        character:
          type: string
        check:
          type: string
        about:
          items:
            type: string
          type: array
          description: The words that it was given, such as an ability.
          default: []
        total:
          type: integer
        modifiers:
          items:
            $ref: '#/components/schemas/CustomModifier'
          type: array
          default: []
        privy:
          items:
            type: string
          type: array
          description: Others whose numbers are in the dice.
          default: []
      type: object
      required:
      - type
      - character
      - check
      - total
      title: CheckRolled
      description: A character rolled for a check.
      examples:
      - type: CheckRolled
        character: tobb
        check: stealth
        total: 16
        modifiers:
        - amount: 7
          cause: stealth
        - amount: 4
          cause: trait
          to: stealth
    CheckedDefinition:
      properties:
        settings:
          additionalProperties: true
          type: object
          description: With all that it takes from its preset. Give it as a new campaign's `settings`.
        yaml:
          type: string
          description: The same, written out to be edited.
      type: object
      required:
      - settings
      - yaml
      title: CheckedDefinition
      description: A definition in which nothing is wrong.
    ChecksDue:
      properties:
        type:
          type: string
          const: ChecksDue
          default: ChecksDue
        character:
          type: string
        checks:
          items:
            type: string
          type: array
      type: object
      required:
      - type
      - character
      - checks
      title: ChecksDue
      description: The checks that a character has yet to make for its turn.
      examples:
      - type: ChecksDue
        character: tobb
        checks:
        - death_save
    ClockAdvanced:
      properties:
        type:
          type: string
          const: ClockAdvanced
          default: ClockAdvanced
        seconds:
          type: integer
        clock:
          $ref: '#/components/schemas/RiseClock'
      type: object
      required:
      - type
      - seconds
      - clock
      title: ClockAdvanced
      description: Game time passed.
      examples:
      - type: ClockAdvanced
        seconds: 2400
        clock:
          seconds: 31200
          day: 1
          time: 08:40
    Command:
      title: Command
      description: Any command. Its `type` says which.
      oneOf:
      - $ref: '#/components/schemas/Batch'
      - $ref: '#/components/schemas/ChangeSettings'
      - $ref: '#/components/schemas/CustomAct'
      - $ref: '#/components/schemas/CustomAddCharacter'
      - $ref: '#/components/schemas/CustomAdjust'
      - $ref: '#/components/schemas/CustomCheck'
      - $ref: '#/components/schemas/CustomDamage'
      - $ref: '#/components/schemas/CustomDelayTurn'
      - $ref: '#/components/schemas/CustomDiscard'
      - $ref: '#/components/schemas/CustomEndEncounter'
      - $ref: '#/components/schemas/CustomEndTurn'
      - $ref: '#/components/schemas/CustomGain'
      - $ref: '#/components/schemas/CustomGoToTurn'
      - $ref: '#/components/schemas/CustomHeal'
      - $ref: '#/components/schemas/CustomJoinEncounter'
      - $ref: '#/components/schemas/CustomLeaveEncounter'
      - $ref: '#/components/schemas/CustomMoveInOrder'
      - $ref: '#/components/schemas/CustomRest'
      - $ref: '#/components/schemas/CustomRollInitiative'
      - $ref: '#/components/schemas/CustomSetCondition'
      - $ref: '#/components/schemas/CustomSpend'
      - $ref: '#/components/schemas/CustomStartEncounter'
      - $ref: '#/components/schemas/CustomWrite'
      - $ref: '#/components/schemas/EndEpisode'
      - $ref: '#/components/schemas/EndScene'
      - $ref: '#/components/schemas/EndSession'
      - $ref: '#/components/schemas/NextRound'
      - $ref: '#/components/schemas/Redo'
      - $ref: '#/components/schemas/RemoveCharacter'
      - $ref: '#/components/schemas/Retcon'
      - $ref: '#/components/schemas/Rewind'
      - $ref: '#/components/schemas/RimAddCharacter'
      - $ref: '#/components/schemas/RimAdjust'
      - $ref: '#/components/schemas/RimDamage'
      - $ref: '#/components/schemas/RimHeal'
      - $ref: '#/components/schemas/RimRest'
      - $ref: '#/components/schemas/RimRestoreValor'
      - $ref: '#/components/schemas/RimReturnControl'
      - $ref: '#/components/schemas/RimRevive'
      - $ref: '#/components/schemas/RimSideline'
      - $ref: '#/components/schemas/RimSpendValor'
      - $ref: '#/components/schemas/RimUseEdge'
      - $ref: '#/components/schemas/RiseActivate'
      - $ref: '#/components/schemas/RiseAddCharacter'
      - $ref: '#/components/schemas/RiseAdjust'
      - $ref: '#/components/schemas/RiseAttack'
      - $ref: '#/components/schemas/RiseCast'
      - $ref: '#/components/schemas/RiseConcentrate'
      - $ref: '#/components/schemas/RiseDamage'
      - $ref: '#/components/schemas/RiseDefend'
      - $ref: '#/components/schemas/RiseDelayTurn'
      - $ref: '#/components/schemas/RiseDispel'
      - $ref: '#/components/schemas/RiseEndEncounter'
      - $ref: '#/components/schemas/RiseEndTurn'
      - $ref: '#/components/schemas/RiseFeat'
      - $ref: '#/components/schemas/RiseFirstAid'
      - $ref: '#/components/schemas/RiseGoToTurn'
      - $ref: '#/components/schemas/RiseHeal'
      - $ref: '#/components/schemas/RiseHide'
      - $ref: '#/components/schemas/RiseJoinEncounter'
      - $ref: '#/components/schemas/RiseLeaveEncounter'
      - $ref: '#/components/schemas/RiseMove'
      - $ref: '#/components/schemas/RiseMoveInOrder'
      - $ref: '#/components/schemas/RisePassTime'
      - $ref: '#/components/schemas/RisePush'
      - $ref: '#/components/schemas/RiseRest'
      - $ref: '#/components/schemas/RiseRollInitiative'
      - $ref: '#/components/schemas/RiseSetFatigue'
      - $ref: '#/components/schemas/RiseSetStatus'
      - $ref: '#/components/schemas/RiseSkillTest'
      - $ref: '#/components/schemas/RiseStartEncounter'
      - $ref: '#/components/schemas/RollDice'
      - $ref: '#/components/schemas/RunEncounter'
      - $ref: '#/components/schemas/SetHidden'
      - $ref: '#/components/schemas/SetMode'
      - $ref: '#/components/schemas/StartEpisode'
      - $ref: '#/components/schemas/StartScene'
      - $ref: '#/components/schemas/StartSession'
      - $ref: '#/components/schemas/TracksAddCharacter'
      - $ref: '#/components/schemas/TracksAdjust'
      - $ref: '#/components/schemas/TracksChooseFate'
      - $ref: '#/components/schemas/TracksDamage'
      - $ref: '#/components/schemas/TracksRecover'
      - $ref: '#/components/schemas/TracksRollOff'
      - $ref: '#/components/schemas/TracksSeekCare'
      - $ref: '#/components/schemas/Undo'
      - $ref: '#/components/schemas/WriteNote'
      discriminator:
        propertyName: type
        mapping:
          batch: '#/components/schemas/Batch'
          change_settings: '#/components/schemas/ChangeSettings'
          custom.act: '#/components/schemas/CustomAct'
          custom.add_character: '#/components/schemas/CustomAddCharacter'
          custom.adjust: '#/components/schemas/CustomAdjust'
          custom.check: '#/components/schemas/CustomCheck'
          custom.damage: '#/components/schemas/CustomDamage'
          custom.delay_turn: '#/components/schemas/CustomDelayTurn'
          custom.discard: '#/components/schemas/CustomDiscard'
          custom.end_encounter: '#/components/schemas/CustomEndEncounter'
          custom.end_turn: '#/components/schemas/CustomEndTurn'
          custom.gain: '#/components/schemas/CustomGain'
          custom.go_to_turn: '#/components/schemas/CustomGoToTurn'
          custom.heal: '#/components/schemas/CustomHeal'
          custom.join_encounter: '#/components/schemas/CustomJoinEncounter'
          custom.leave_encounter: '#/components/schemas/CustomLeaveEncounter'
          custom.move_in_order: '#/components/schemas/CustomMoveInOrder'
          custom.rest: '#/components/schemas/CustomRest'
          custom.roll_initiative: '#/components/schemas/CustomRollInitiative'
          custom.set_condition: '#/components/schemas/CustomSetCondition'
          custom.spend: '#/components/schemas/CustomSpend'
          custom.start_encounter: '#/components/schemas/CustomStartEncounter'
          custom.write: '#/components/schemas/CustomWrite'
          end_episode: '#/components/schemas/EndEpisode'
          end_scene: '#/components/schemas/EndScene'
          end_session: '#/components/schemas/EndSession'
          next_round: '#/components/schemas/NextRound'
          note: '#/components/schemas/WriteNote'
          redo: '#/components/schemas/Redo'
          remove_character: '#/components/schemas/RemoveCharacter'
          retcon: '#/components/schemas/Retcon'
          rewind: '#/components/schemas/Rewind'
          rim.add_character: '#/components/schemas/RimAddCharacter'
          rim.adjust: '#/components/schemas/RimAdjust'
          rim.damage: '#/components/schemas/RimDamage'
          rim.heal: '#/components/schemas/RimHeal'
          rim.rest: '#/components/schemas/RimRest'
          rim.restore_valor: '#/components/schemas/RimRestoreValor'
          rim.return_control: '#/components/schemas/RimReturnControl'
          rim.revive: '#/components/schemas/RimRevive'
          rim.sideline: '#/components/schemas/RimSideline'
          rim.spend_valor: '#/components/schemas/RimSpendValor'
          rim.use_edge: '#/components/schemas/RimUseEdge'
          rise.activate: '#/components/schemas/RiseActivate'
          rise.add_character: '#/components/schemas/RiseAddCharacter'
          rise.adjust: '#/components/schemas/RiseAdjust'
          rise.attack: '#/components/schemas/RiseAttack'
          rise.cast: '#/components/schemas/RiseCast'
          rise.concentrate: '#/components/schemas/RiseConcentrate'
          rise.damage: '#/components/schemas/RiseDamage'
          rise.defend: '#/components/schemas/RiseDefend'
          rise.delay_turn: '#/components/schemas/RiseDelayTurn'
          rise.dispel: '#/components/schemas/RiseDispel'
          rise.end_encounter: '#/components/schemas/RiseEndEncounter'
          rise.end_turn: '#/components/schemas/RiseEndTurn'
          rise.feat: '#/components/schemas/RiseFeat'
          rise.first_aid: '#/components/schemas/RiseFirstAid'
          rise.go_to_turn: '#/components/schemas/RiseGoToTurn'
          rise.heal: '#/components/schemas/RiseHeal'
          rise.hide: '#/components/schemas/RiseHide'
          rise.join_encounter: '#/components/schemas/RiseJoinEncounter'
          rise.leave_encounter: '#/components/schemas/RiseLeaveEncounter'
          rise.move: '#/components/schemas/RiseMove'
          rise.move_in_order: '#/components/schemas/RiseMoveInOrder'
          rise.pass_time: '#/components/schemas/RisePassTime'
          rise.push: '#/components/schemas/RisePush'
          rise.rest: '#/components/schemas/RiseRest'
          rise.roll_initiative: '#/components/schemas/RiseRollInitiative'
          rise.set_fatigue: '#/components/schemas/RiseSetFatigue'
          rise.set_status: '#/components/schemas/RiseSetStatus'
          rise.start_encounter: '#/components/schemas/RiseStartEncounter'
          rise.test: '#/components/schemas/RiseSkillTest'
          roll: '#/components/schemas/RollDice'
          run_encounter: '#/components/schemas/RunEncounter'
          set_hidden: '#/components/schemas/SetHidden'
          set_mode: '#/components/schemas/SetMode'
          start_episode: '#/components/schemas/StartEpisode'
          start_scene: '#/components/schemas/StartScene'
          start_session: '#/components/schemas/StartSession'
          tracks.add_character: '#/components/schemas/TracksAddCharacter'
          tracks.adjust: '#/components/schemas/TracksAdjust'
          tracks.choose_fate: '#/components/schemas/TracksChooseFate'
          tracks.damage: '#/components/schemas/TracksDamage'
          tracks.recover: '#/components/schemas/TracksRecover'
          tracks.roll_off: '#/components/schemas/TracksRollOff'
          tracks.seek_care: '#/components/schemas/TracksSeekCare'
          undo: '#/components/schemas/Undo'
    ConcentrationBegan:
      properties:
        type:
          type: string
          const: ConcentrationBegan
          default: ConcentrationBegan
        character:
          type: string
        spell:
          type: string
        concentration:
          $ref: '#/components/schemas/RiseConcentration'
      type: object
      required:
      - type
      - character
      - spell
      - concentration
      title: ConcentrationBegan
      description: A spell lasts only while its caster concentrates.
      examples:
      - type: ConcentrationBegan
        character: oswin
        spell: Clinging Kelp
        concentration:
          targets:
          - stair-warden
          until: 31260
          due: false
    ConcentrationChanged:
      properties:
        type:
          type: string
          const: ConcentrationChanged
          default: ConcentrationChanged
        character:
          type: string
        concentration:
          $ref: '#/components/schemas/RiseConcentration'
      type: object
      required:
      - type
      - character
      - concentration
      title: ConcentrationChanged
      description: A spell's upkeep fell due or was met, or one of its targets left the campaign.
      examples:
      - type: ConcentrationChanged
        character: oswin
        concentration:
          targets:
          - stair-warden
          until: 31260
          due: true
    ConcentrationEnded:
      properties:
        type:
          type: string
          const: ConcentrationEnded
          default: ConcentrationEnded
        character:
          type: string
        spell:
          type: string
        cause:
          type: string
          enum:
          - damage
          - status
          - down
          - lapsed
          - replaced
          - expired
          - sleep
          - dismissed
      type: object
      required:
      - type
      - character
      - spell
      - cause
      title: ConcentrationEnded
      description: A caster stopped concentrating, which ends the spell's effects.
      examples:
      - type: ConcentrationEnded
        character: oswin
        spell: Clinging Kelp
        cause: damage
    ConcentrationKept:
      properties:
        type:
          type: string
          const: ConcentrationKept
          default: ConcentrationKept
        character:
          type: string
        spell:
          type: string
      type: object
      required:
      - type
      - character
      - spell
      title: ConcentrationKept
      description: A caster spent an action on keeping a spell going.
      examples:
      - type: ConcentrationKept
        character: oswin
        spell: Clinging Kelp
    ConditionResisted:
      properties:
        type:
          type: string
          const: ConditionResisted
          default: ConditionResisted
        character:
          type: string
        condition:
          type: string
      type: object
      required:
      - type
      - character
      - condition
      title: ConditionResisted
      description: A character was immune to a condition.
      examples:
      - type: ConditionResisted
        character: fen-hag
        condition: poisoned
    ControlReturned:
      properties:
        type:
          type: string
          const: ControlReturned
          default: ControlReturned
        character:
          type: string
      type: object
      required:
      - type
      - character
      title: ControlReturned
      description: A player has their character back, though it is still Sidelined.
      examples:
      - type: ControlReturned
        character: rosie
    CreatedCampaign:
      properties:
        session:
          anyOf:
          - $ref: '#/components/schemas/Chapter'
          - type: 'null'
        episode:
          anyOf:
          - $ref: '#/components/schemas/Chapter'
          - type: 'null'
        scene:
          anyOf:
          - $ref: '#/components/schemas/Scene'
          - type: 'null'
        turns:
          anyOf:
          - $ref: '#/components/schemas/Turns'
          - type: 'null'
        board:
          anyOf:
          - additionalProperties: true
            type: object
          - type: 'null'
          description: What the game keeps for the whole table, such as a clock.
        id:
          type: string
        name:
          type: string
        ruleset:
          type: string
        version:
          type: integer
          description: The number of the last entry.
        hash:
          type: string
        settings:
          $ref: '#/components/schemas/Settings'
        characters:
          items:
            anyOf:
            - $ref: '#/components/schemas/Sheet'
            - $ref: '#/components/schemas/NpcSheet'
          type: array
        gm_token:
          type: string
          description: Shown only here.
      type: object
      required:
      - session
      - episode
      - scene
      - turns
      - board
      - id
      - name
      - ruleset
      - version
      - hash
      - settings
      - characters
      - gm_token
      title: CreatedCampaign
      description: A new campaign, with the token of its GM's seat.
    CreatedWebhook:
      properties:
        name:
          anyOf:
          - type: string
          - type: 'null'
        role:
          type: string
          enum:
          - gm
          - player
          - viewer
        events:
          items:
            type: string
          type: array
          description: Empty for every entry.
        format:
          type: string
          enum:
          - json
          - discord
        created_at:
          type: string
          format: date-time
        seat:
          type: string
          description: The id of the seat that made it. It delivers only while that seat is a GM's, and has the same token.
        id:
          type: string
        origin:
          type: string
          description: The scheme, host and port of its URL.
        status:
          type: string
          enum:
          - ok
          - failing
          - stopped
          description: One that is `failing` is tried again by itself. One that is `stopped` waits for a test to succeed.
        delivered:
          type: integer
          description: The entry up to which nothing is left to send.
        last_error:
          anyOf:
          - $ref: '#/components/schemas/WebhookError'
          - type: 'null'
          description: It stays after delivery recovers.
        secret:
          type: string
          description: Shown only here.
      type: object
      required:
      - name
      - role
      - events
      - format
      - created_at
      - seat
      - id
      - origin
      - status
      - delivered
      - last_error
      - secret
      title: CreatedWebhook
      description: A new webhook, with the secret that signs its messages.
    Creation:
      properties:
        type:
          type: string
          const: create_campaign
        ruleset:
          type: string
      type: object
      required:
      - type
      - ruleset
      title: Creation
      description: The command of entry 1.
    CustomAct:
      properties:
        type:
          type: string
          const: custom.act
          default: custom.act
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
          description: Who acts.
        action:
          type: string
          maxLength: 200
          minLength: 1
        targets:
          anyOf:
          - items:
              type: string
              maxLength: 200
              minLength: 1
              format: character
            type: array
            maxItems: 200
            minItems: 1
          - type: 'null'
        with:
          additionalProperties:
            anyOf:
            - type: integer
            - type: boolean
            - type: string
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
          description: Its options, such as `advantage`, and `choice`. The GM may give any of its parameters.
        free:
          type: boolean
          description: The GM lets it through at no cost, whether or not the character could act.
          default: false
      additionalProperties: false
      type: object
      required:
      - type
      - character
      - action
      title: CustomAct
      description: Use an action of the sheet or of the game. The rules roll for it and apply what follows.
      examples:
      - type: custom.act
        character: Mirel
        action: Vigour
        targets:
        - Ash
        - Mirel
    CustomActionRule:
      properties:
        text:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
        tags:
          items:
            type: string
            maxLength: 200
            minLength: 1
          type: array
          maxItems: 100
          description: Such as `magical`. Defences and modifiers can ask for them.
          default: []
        cost:
          additionalProperties:
            anyOf:
            - type: integer
            - type: boolean
            - type: string
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
        uses:
          anyOf:
          - type: integer
          - type: boolean
          - type: string
          - type: 'null'
        per:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: The rest that gives its uses back, or `turn`. By default, any rest.
        recharge:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 1
          - type: 'null'
          description: It comes back at the start of a turn, if the game's recharge roll is at least this.
        steps:
          items:
            $ref: '#/components/schemas/CustomStep'
          type: array
          maxItems: 100
          description: For each target. On a sheet, they follow the pattern's.
          default: []
        like:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Another, from which it takes all that it does not say.
        with:
          additionalProperties:
            anyOf:
            - type: integer
            - type: boolean
            - type: string
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
          description: Values for that one's parameters.
        takes:
          additionalProperties:
            anyOf:
            - type: integer
            - type: boolean
            - type: string
            - items:
                type: string
              type: array
            - type: 'null'
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
          description: Its parameters, each with a default, with a list of words to choose from, or with null if it is required.
        options:
          additionalProperties:
            anyOf:
            - type: integer
            - type: boolean
            - type: string
            - items:
                type: string
              type: array
            - type: 'null'
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
          description: Parameters that a player may give in `with`.
        requires:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
        pattern:
          type: boolean
          description: Only for other actions to be `like`.
          default: false
        targets:
          anyOf:
          - type: string
            enum:
            - none
            - one
            - some
            - repeatable
            - any
          - type: 'null'
          description: 'By default `any`: without a target, it falls on its user. Only `repeatable` may have one target several
            times.'
        needs_turn:
          anyOf:
          - type: boolean
          - type: 'null'
        first:
          items:
            $ref: '#/components/schemas/CustomStep'
          type: array
          maxItems: 100
          description: Once, before any target's steps. So too `last`, after them.
          default: []
        last:
          items:
            $ref: '#/components/schemas/CustomStep'
          type: array
          maxItems: 100
          default: []
      additionalProperties: false
      type: object
      title: CustomActionRule
      description: Something that any character can do, or a pattern for the actions on sheets.
    CustomAddCharacter:
      properties:
        type:
          type: string
          const: custom.add_character
          default: custom.add_character
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        from:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: The id of a template in the library. With it no other field is required, and any overrides the template's.
        count:
          anyOf:
          - type: integer
            maximum: 200
            minimum: 1
          - type: 'null'
          description: Adds this many, numbered, in an entry each.
        rolled:
          type: boolean
          description: The template's hit points are rolled, where it has dice for them. By default they are the average.
          default: false
        id:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Made from the name unless given.
        name:
          type: string
          maxLength: 200
          minLength: 1
        kind:
          type: string
          enum:
          - pc
          - npc
          default: pc
        hidden:
          type: boolean
          default: false
        pools:
          additionalProperties:
            anyOf:
            - type: integer
              maximum: 1000000000
              minimum: 0
            - type: string
              maxLength: 500
              minLength: 1
              format: dice
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
          description: The maximum of each, or dice to roll for it.
        stats:
          additionalProperties:
            type: integer
            maximum: 1000000000
            minimum: -1000000000
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
        resistant:
          items:
            type: string
            maxLength: 200
            minLength: 1
          type: array
          maxItems: 100
          description: Damage types that do half.
          default: []
        immune:
          items:
            type: string
            maxLength: 200
            minLength: 1
          type: array
          maxItems: 100
          description: Damage types and conditions.
          default: []
        vulnerable:
          items:
            type: string
            maxLength: 200
            minLength: 1
          type: array
          maxItems: 100
          description: Damage types that do double.
          default: []
        defences:
          items:
            $ref: '#/components/schemas/Defence'
          type: array
          maxItems: 100
          description: Those that are flat, or that some blows get past.
          default: []
        modifiers:
          additionalProperties:
            anyOf:
            - type: integer
            - type: boolean
            - type: string
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
          description: Those that it always has.
        actions:
          items:
            $ref: '#/components/schemas/CustomSheetAction'
          type: array
          maxItems: 100
          default: []
        items:
          additionalProperties:
            type: integer
            maximum: 1000000000
            minimum: 0
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
        text:
          additionalProperties:
            type: string
            maxLength: 10000
            minLength: 1
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
      additionalProperties: false
      type: object
      title: CustomAddCharacter
      description: Add a character. What it leaves out has the definition's usual value.
      if:
        required:
        - from
      else:
        required:
        - name
      required:
      - type
      examples:
      - type: custom.add_character
        name: Brannoch
        kind: pc
        hidden: false
        pools:
          hp: 28
        stats:
          str: 3
          con: 2
          level: 3
        resistant:
        - poison
        immune: []
        vulnerable: []
    CustomAdjust:
      properties:
        type:
          type: string
          const: custom.adjust
          default: custom.adjust
        note:
          type: string
          maxLength: 10000
          minLength: 1
          description: Why, for the audit.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
        field:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: A value on the sheet, with dots for what is nested. A pool's name means its current value; add `.max`
            for its maximum.
        value:
          $ref: '#/components/schemas/JsonValue'
          description: What it becomes.
        delta:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: -1000000000
          - type: 'null'
          description: Or what is added to it.
        add:
          $ref: '#/components/schemas/JsonValue'
          description: Or one more for a list, such as an action, a weapon or a resistance. It replaces one of the same name.
        remove:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Or the name of one to take from a list.
        changes:
          anyOf:
          - items:
              $ref: '#/components/schemas/SheetChange'
            type: array
            maxItems: 100
            minItems: 1
          - type: 'null'
          description: Or several changes, made in this order.
      additionalProperties: false
      type: object
      required:
      - type
      - note
      - character
      title: CustomAdjust
      description: Correct a value on a sheet. Maximums follow stats, and thresholds apply. Setting a maximum gives a new
        pool.
      examples:
      - type: custom.adjust
        note: Level four.
        character: Brannoch
        field: hp.max
        delta: 8
    CustomBoard:
      properties:
        ruleset:
          type: string
          const: custom
          default: custom
        pools:
          additionalProperties:
            $ref: '#/components/schemas/Pool'
          type: object
      type: object
      required:
      - ruleset
      - pools
      title: CustomBoard
      description: What a game of your own keeps for the whole table.
    CustomCheck:
      properties:
        type:
          type: string
          const: custom.check
          default: custom.check
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
          description: Who acts.
        check:
          type: string
          maxLength: 200
          minLength: 1
        against:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: -1000000000
          - type: 'null'
          description: The GM's to give. Without it or one of its own, a check may have a total and no outcome.
        with:
          additionalProperties:
            anyOf:
            - type: integer
            - type: boolean
            - type: string
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
          description: Its options, such as `advantage`. The GM may give any of its parameters.
      additionalProperties: false
      type: object
      required:
      - type
      - character
      - check
      title: CustomCheck
      description: Make one of the game's checks.
      examples:
      - type: custom.check
        dice:
          check:
          - 9
        character: Tobb
        check: stealth
        against: 13
    CustomCheckRule:
      properties:
        like:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Another, from which it takes all that it does not say.
        with:
          additionalProperties:
            anyOf:
            - type: integer
            - type: boolean
            - type: string
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
          description: Values for that one's parameters.
        takes:
          additionalProperties:
            anyOf:
            - type: integer
            - type: boolean
            - type: string
            - items:
                type: string
              type: array
            - type: 'null'
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
          description: Its parameters, each with a default, with a list of words to choose from, or with null if it is required.
        options:
          additionalProperties:
            anyOf:
            - type: integer
            - type: boolean
            - type: string
            - items:
                type: string
              type: array
            - type: 'null'
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
          description: Parameters that a player may give in `with`.
        requires:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
        roll:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
        against:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
        outcomes:
          items:
            additionalProperties:
              type: string
              maxLength: 500
              minLength: 1
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1
            minProperties: 1
          type: array
          maxItems: 100
          description: The first whose condition holds is the outcome.
          default: []
        passes:
          items:
            type: string
            maxLength: 200
            minLength: 1
          type: array
          maxItems: 100
          description: The outcomes that shake off an effect. By default, `success`.
          default: []
        then:
          additionalProperties:
            items:
              $ref: '#/components/schemas/CustomStep'
            type: array
            maxItems: 100
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
        each_turn:
          type: boolean
          description: In an encounter it is made once for each of its roller's turns that begins with `requires` holding.
          default: false
      additionalProperties: false
      type: object
      title: CustomCheckRule
      description: A roll, what it is against, and what can come of it.
    CustomConditionRule:
      properties:
        rounds:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 1
          - type: 'null'
          description: How long it usually lasts. By default, until it is removed.
        skips_turn:
          type: boolean
          description: Its bearer cannot act either.
          default: false
        keeps_turn:
          type: boolean
          description: Its bearer gets a turn, whatever would skip it.
          default: false
        prevents:
          items:
            type: string
            enum:
            - actions
            - healing
            - upkeep
          type: array
          maxItems: 3
          description: '`upkeep` is all that turns and rounds do to its bearer, except to run effects down.'
          default: []
        includes:
          items:
            type: string
            maxLength: 200
            minLength: 1
          type: array
          maxItems: 100
          description: Other conditions, whose rules hold too.
          default: []
        stacks:
          type: boolean
          description: Giving it again raises its value.
          default: false
        most:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 1
          - type: 'null'
        until:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: How it usually ends.
        while:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
          description: It ends as soon as this does not hold.
        modifiers:
          additionalProperties:
            anyOf:
            - type: integer
            - type: boolean
            - type: string
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
        defences:
          items:
            $ref: '#/components/schemas/Defence'
          type: array
          maxItems: 100
          default: []
        triggers:
          additionalProperties:
            items:
              $ref: '#/components/schemas/CustomStep'
            type: array
            maxItems: 100
          propertyNames:
            enum:
            - turn_start
            - turn_end
            - round_end
            - damaged
            - healed
            - begins
            - ends
          type: object
      additionalProperties: false
      type: object
      title: CustomConditionRule
      description: A state that a character can be in.
    CustomDamage:
      properties:
        type:
          type: string
          const: custom.damage
          default: custom.damage
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        targets:
          items:
            type: string
            maxLength: 200
            minLength: 1
            format: character
          type: array
          maxItems: 200
          minItems: 1
        pool:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Unless it is the game's default pool.
        amount:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: string
            maxLength: 500
            minLength: 1
            format: dice
        separate_rolls:
          type: boolean
          default: false
        attacker:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
            format: character
          - type: 'null'
          description: Who is credited with the damage in the session's report.
        damage_type:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: For whatever has no label of its own, as `1d8[slashing]+1d6[fire]` has.
        tags:
          items:
            type: string
            maxLength: 200
            minLength: 1
          type: array
          maxItems: 100
          description: Such as `magical`, which gets past some defences.
          default: []
        halved:
          anyOf:
          - items:
              type: string
              maxLength: 200
              minLength: 1
              format: character
            type: array
            maxItems: 200
            minItems: 1
          - type: 'null'
          description: The targets who take half, as after a saving throw.
      additionalProperties: false
      type: object
      required:
      - type
      - targets
      - amount
      title: CustomDamage
      description: Harm one or more characters. Resistances apply, then the pool's buffer.
      examples:
      - type: custom.damage
        dice:
          damage:
          - 3
        targets:
        - Clay Sentry
        amount: 1d6+4
        separate_rolls: false
        attacker: Wick
        damage_type: piercing
    CustomDefinition:
      properties:
        ruleset:
          type: string
          const: custom
          default: custom
        physical_dice:
          type: string
          enum:
          - anyone
          - gm
          description: Who may give the faces of physical dice. With `gm`, the server rolls all of a player's.
          default: anyone
        preset:
          anyOf:
          - type: string
            enum:
            - d20
            - stress
            - fifth
            - degrees
            - forged
            - percentile
          - type: 'null'
          description: A definition to start from. What else is given is merged into it, and `without` lists what to leave
            out.
        language:
          type: integer
          enum:
          - 1
          - 2
          description: 2 in a new campaign. In 1, rounds count down as a round ends, and labels on `custom.damage` mean nothing.
          default: 1
        name:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
        stats:
          additionalProperties:
            oneOf:
            - type: integer
              maximum: 1000000000
              minimum: -1000000000
            - type: string
              maxLength: 500
              minLength: 1
            - $ref: '#/components/schemas/CustomStatRule'
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
          description: Each stat, with the value or the formula that a character has unless it gives its own.
        pools:
          additionalProperties:
            $ref: '#/components/schemas/CustomPoolRule'
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
          description: At least one.
        default_pool:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: For commands that name none. A game with one pool, buffers aside, need not say.
        table:
          additionalProperties:
            $ref: '#/components/schemas/CustomTablePoolRule'
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
        damage_types:
          items:
            type: string
            maxLength: 200
            minLength: 1
          type: array
          maxItems: 100
          default: []
        conditions:
          additionalProperties:
            $ref: '#/components/schemas/CustomConditionRule'
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
        thresholds:
          items:
            $ref: '#/components/schemas/CustomThreshold'
          type: array
          maxItems: 100
          default: []
        rests:
          additionalProperties:
            $ref: '#/components/schemas/CustomRestRule'
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
        checks:
          additionalProperties:
            $ref: '#/components/schemas/CustomCheckRule'
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
        actions:
          additionalProperties:
            $ref: '#/components/schemas/CustomActionRule'
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
        triggers:
          additionalProperties:
            items:
              $ref: '#/components/schemas/CustomStep'
            type: array
            maxItems: 100
          propertyNames:
            enum:
            - turn_start
            - turn_end
            - round_end
            - damaged
            - healed
            - begins
            - ends
          type: object
          description: Steps for every character. Those of `round_end` run once, for the table.
        initiative:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
          description: What each participant rolls; the highest goes first. Without it, they go in the order listed.
        initiative_ties:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
          description: What those who tie compare, such as `dex` or `1d20`. Without it, they keep the order listed.
        initiative_each_round:
          type: boolean
          description: Everyone rolls again as each round begins.
          default: false
        recharge:
          type: string
          maxLength: 500
          minLength: 1
          description: What is rolled for an action that recharges.
          default: d6
      additionalProperties: false
      type: object
      title: CustomDefinition
      description: A game of your own. Without a `preset` or any other field, it is the preset `d20`.
      examples:
      - ruleset: custom
        physical_dice: anyone
        preset: d20
        language: 2
        name: A d20 game
        stats:
          str: 0
          dex: 0
          con: 0
          int: 0
          wis: 0
          cha: 0
          level: 1
        pools:
          hp:
            max: null
            optional: false
            floor: 0
            counts: down
            starts_empty: false
            buffer: temp_hp
            stacks: true
          temp_hp:
            max: '999'
            optional: false
            floor: 0
            counts: down
            starts_empty: true
            buffer: null
            stacks: false
        default_pool: hp
        damage_types:
        - acid
        - bludgeoning
        - cold
        - fire
        - force
        - lightning
        - necrotic
        - piercing
        - poison
        - psychic
        - radiant
        - slashing
        - thunder
        conditions:
          blinded:
            rounds: null
            skips_turn: false
          charmed:
            rounds: null
            skips_turn: false
          deafened:
            rounds: null
            skips_turn: false
          exhausted:
            rounds: null
            skips_turn: false
          frightened:
            rounds: null
            skips_turn: false
          grappled:
            rounds: null
            skips_turn: false
          invisible:
            rounds: null
            skips_turn: false
          poisoned:
            rounds: null
            skips_turn: false
          prone:
            rounds: null
            skips_turn: false
          restrained:
            rounds: null
            skips_turn: false
          incapacitated:
            rounds: null
            skips_turn: true
          paralyzed:
            rounds: null
            skips_turn: true
          petrified:
            rounds: null
            skips_turn: true
          stunned:
            rounds: null
            skips_turn: true
          unconscious:
            rounds: null
            skips_turn: true
        thresholds:
        - pool: hp
          at_most: 0
          at_least: null
          condition: unconscious
          clears: true
        rests:
          short:
            restores:
              hp: 1d8 + con
            empties: []
            clears: []
          long:
            restores:
              hp: full
            empties:
            - temp_hp
            clears:
            - exhausted
        initiative: 1d20 + dex
    CustomDelayTurn:
      properties:
        type:
          type: string
          const: custom.delay_turn
          default: custom.delay_turn
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
            format: character
          - type: 'null'
          description: Whose turn the sender takes it to be, so that sending this twice cannot skip the next.
        after:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
            format: character
          - type: 'null'
          description: Whom it waits for. By default, everyone who has yet to go in this round.
      additionalProperties: false
      type: object
      title: CustomDelayTurn
      description: Keep the rest of this turn for later in the round. A player may delay their own.
      required:
      - type
      examples:
      - type: custom.delay_turn
    CustomDiscard:
      properties:
        type:
          type: string
          const: custom.discard
          default: custom.discard
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        characters:
          anyOf:
          - items:
              type: string
              maxLength: 200
              minLength: 1
              format: character
            type: array
            maxItems: 200
            minItems: 1
          - type: 'null'
          description: By default, everyone.
        pool:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
        stat:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
      additionalProperties: false
      type: object
      title: CustomDiscard
      description: Take a pool or a stat off sheets, which lets the definition drop it.
      required:
      - type
      examples:
      - type: custom.discard
        stat: cha
    CustomEndEncounter:
      properties:
        type:
          type: string
          const: custom.end_encounter
          default: custom.end_encounter
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
      additionalProperties: false
      type: object
      title: CustomEndEncounter
      description: Stop taking turns, and leave the scene open.
      required:
      - type
      examples:
      - type: custom.end_encounter
    CustomEndTurn:
      properties:
        type:
          type: string
          const: custom.end_turn
          default: custom.end_turn
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
            format: character
          - type: 'null'
          description: Whose turn the sender takes it to be, so that sending this twice cannot skip the next.
      additionalProperties: false
      type: object
      title: CustomEndTurn
      description: Pass to the next character whose conditions allow a turn. A player may end their own.
      required:
      - type
      examples:
      - type: custom.end_turn
    CustomFloor:
      properties:
        pool:
          type: string
        lowest:
          type: integer
      type: object
      required:
      - pool
      - lowest
      title: CustomFloor
      description: How far below zero a pool can go.
    CustomGain:
      properties:
        type:
          type: string
          const: custom.gain
          default: custom.gain
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
            format: character
          - type: 'null'
          description: Whose item or pool it is. Without one, it is the table's. A player may change their own items.
        thing:
          type: string
          maxLength: 200
          minLength: 1
        amount:
          type: integer
          maximum: 1000000000
          minimum: -1000000000
          description: Below 0 for a loss.
          default: 0
        max:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: 'null'
          description: Gives a pool of the table its size. 0 puts it away.
      additionalProperties: false
      type: object
      required:
      - type
      - thing
      title: CustomGain
      description: 'Count something up or down that is neither damage nor healing: an item, gold, a clock of the table.'
      examples:
      - type: custom.gain
        note: Under the hearthstone.
        character: Ash
        thing: gold
        amount: 40
    CustomGoToTurn:
      properties:
        type:
          type: string
          const: custom.go_to_turn
          default: custom.go_to_turn
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
        extra:
          type: boolean
          description: It is an extra turn, after which the present one goes on.
          default: false
      additionalProperties: false
      type: object
      required:
      - type
      - character
      title: CustomGoToTurn
      description: End this turn and go on from a character's, in the same round.
      examples:
      - type: custom.go_to_turn
        character: Wick
        extra: false
    CustomHeal:
      properties:
        type:
          type: string
          const: custom.heal
          default: custom.heal
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        targets:
          items:
            type: string
            maxLength: 200
            minLength: 1
            format: character
          type: array
          maxItems: 200
          minItems: 1
        pool:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Unless it is the game's default pool.
        amount:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: string
            maxLength: 500
            minLength: 1
            format: dice
        separate_rolls:
          type: boolean
          default: false
      additionalProperties: false
      type: object
      required:
      - type
      - targets
      - amount
      title: CustomHeal
      description: Restore a pool, or fill a buffer.
      examples:
      - type: custom.heal
        note: Isaude's ward
        dice:
          healing:
          - 2
        targets:
        - Brannoch
        pool: temp_hp
        amount: 1d4+3
        separate_rolls: false
    CustomJoinEncounter:
      properties:
        type:
          type: string
          const: custom.join_encounter
          default: custom.join_encounter
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
        initiative:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: -1000000000
          - type: string
            const: roll
          - type: 'null'
          description: A total, or `roll`. By default it rolls if the encounter began empty, and otherwise goes last.
        before:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
            format: character
          - type: 'null'
          description: Or whom it goes ahead of.
        group:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: The group whose turn it shares. The first to join one sets its place.
      additionalProperties: false
      type: object
      required:
      - type
      - character
      title: CustomJoinEncounter
      description: Give a character a place in the turn order. A player may join with their own.
      examples:
      - type: custom.join_encounter
        character: Kiln Wight
    CustomLeaveEncounter:
      properties:
        type:
          type: string
          const: custom.leave_encounter
          default: custom.leave_encounter
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
      additionalProperties: false
      type: object
      required:
      - type
      - character
      title: CustomLeaveEncounter
      description: Drop a character from the turn order.
      examples:
      - type: custom.leave_encounter
        note: She thanks him and goes out like a coal.
        character: Kiln Wight
    CustomModifier:
      properties:
        amount:
          anyOf:
          - type: integer
          - type: string
        cause:
          type: string
          description: A stat, a parameter or a condition.
        to:
          anyOf:
          - type: string
          - type: 'null'
          description: The stat or option that it changed, unless it was added to the roll.
        is_switch:
          type: boolean
          description: That option is either on or off, as advantage is.
          default: false
      type: object
      required:
      - amount
      - cause
      title: CustomModifier
      description: Something that went into a check.
    CustomMoveInOrder:
      properties:
        type:
          type: string
          const: custom.move_in_order
          default: custom.move_in_order
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
          description: Its group moves with it.
        initiative:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: -1000000000
          - type: 'null'
        before:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
            format: character
          - type: 'null'
        after:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
            format: character
          - type: 'null'
      additionalProperties: false
      type: object
      required:
      - type
      - character
      title: CustomMoveInOrder
      description: Give a character another place in the turn order. Nobody gains or loses a turn in this round.
      examples:
      - type: custom.move_in_order
        character: Wick
        initiative: 3
    CustomPoolRule:
      properties:
        max:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
          description: 'The usual maximum: a number, or a sum that may use stats. Without it, each character gives its own.'
        optional:
          type: boolean
          description: Whether a character that gives no maximum, where there is no usual one, goes without the pool.
          default: false
        floor:
          type: integer
          maximum: 0
          minimum: -1000000000
          default: 0
        counts:
          type: string
          enum:
          - down
          - up
          description: Which way damage moves it. A pool that counts up starts at 0, and healing lowers it.
          default: down
        starts_empty:
          type: boolean
          default: false
        buffer:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Another pool, which absorbs damage first.
        stacks:
          type: boolean
          description: If false, healing sets it to the amount healed, where that is more, and does not add to it.
          default: true
        starts:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
          description: Where it starts, if that is neither full nor empty.
        harm:
          type: boolean
          description: If false, as for gold or experience, its changes are neither damage nor healing.
          default: true
      additionalProperties: false
      type: object
      title: CustomPoolRule
      description: A number that damage, healing, spending and rests move.
    CustomRecurringRule:
      properties:
        damage:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
        healing:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
      additionalProperties: false
      type: object
      title: CustomRecurringRule
      description: Damage or healing, once a round.
    CustomRest:
      properties:
        type:
          type: string
          const: custom.rest
          default: custom.rest
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        characters:
          anyOf:
          - items:
              type: string
              maxLength: 200
              minLength: 1
              format: character
            type: array
            maxItems: 200
            minItems: 1
          - type: 'null'
          description: By default, the player characters.
        kind:
          type: string
          maxLength: 200
          minLength: 1
      additionalProperties: false
      type: object
      required:
      - type
      - kind
      title: CustomRest
      description: Take one of the game's rests, outside an encounter. It outlasts whatever is counted in rounds.
      examples:
      - type: custom.rest
        dice:
          recovery:brannoch:
          - 6
          recovery:isaude:
          - 4
          recovery:wick:
          - 2
        kind: short
    CustomRestRule:
      properties:
        restores:
          additionalProperties:
            type: string
            maxLength: 500
            minLength: 1
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
          description: 'For each pool: `full`, a number, or dice that may use stats.'
        empties:
          items:
            type: string
            maxLength: 200
            minLength: 1
          type: array
          maxItems: 100
          description: Pools that drop to 0.
          default: []
        clears:
          items:
            type: string
            maxLength: 200
            minLength: 1
          type: array
          maxItems: 100
          description: Conditions that end.
          default: []
        includes:
          items:
            type: string
            maxLength: 200
            minLength: 1
          type: array
          maxItems: 100
          description: Other rests that it counts as, for actions' uses and effects' ends.
          default: []
        steps:
          items:
            $ref: '#/components/schemas/CustomStep'
          type: array
          maxItems: 100
          default: []
      additionalProperties: false
      type: object
      title: CustomRestRule
      description: A way to recover.
    CustomRollInitiative:
      properties:
        type:
          type: string
          const: custom.roll_initiative
          default: custom.roll_initiative
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        characters:
          anyOf:
          - items:
              type: string
              maxLength: 200
              minLength: 1
              format: character
            type: array
            maxItems: 200
            minItems: 1
          - type: 'null'
          description: By default, everyone in the encounter.
      additionalProperties: false
      type: object
      title: CustomRollInitiative
      description: Roll for places again. Nobody gains or loses a turn in this round.
      required:
      - type
      examples:
      - type: custom.roll_initiative
    CustomSave:
      properties:
        check:
          type: string
          maxLength: 200
          minLength: 1
        against:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: -1000000000
          - type: 'null'
        with:
          additionalProperties:
            anyOf:
            - type: integer
            - type: boolean
            - type: string
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
      additionalProperties: false
      type: object
      required:
      - check
      title: CustomSave
      description: A check at the end of each of the bearer's turns. Passing it ends the condition.
    CustomSaveRule:
      properties:
        if:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
        check:
          type: string
          maxLength: 200
          minLength: 1
        against:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
        with:
          additionalProperties:
            anyOf:
            - type: integer
            - type: boolean
            - type: string
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
      additionalProperties: false
      type: object
      required:
      - check
      title: CustomSaveRule
      description: A check at the end of each of the bearer's turns. Passing it ends the effect.
    CustomSetCondition:
      properties:
        type:
          type: string
          const: custom.set_condition
          default: custom.set_condition
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
        active:
          type: boolean
          description: False removes it.
          default: true
        rounds:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 1
          - type: 'null'
          description: It ends when this many rounds have, the present one included.
        recurring:
          anyOf:
          - $ref: '#/components/schemas/Recurring'
          - type: 'null'
          description: Needs `rounds`, `until` or `save`. Its damage has a type by a label, as in `1d6[poison]`.
        condition:
          type: string
          maxLength: 200
          minLength: 1
          description: One of the game's, or with `modifiers` or `defences`, any name.
        value:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 1
          - type: 'null'
          description: Its level. If the condition stacks, this is added; if it is being removed, this much is.
        until:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: turn_start, turn_end, source_turn_start, source_turn_end, this_turn, roll, or one of the game's rests.
        source:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
            format: character
          - type: 'null'
        parent:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: A condition of the source, such as `concentrating`, with which it ends.
        save:
          anyOf:
          - $ref: '#/components/schemas/CustomSave'
          - type: 'null'
        modifiers:
          anyOf:
          - additionalProperties:
              anyOf:
              - type: integer
              - type: boolean
              - type: string
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 100
          - type: 'null'
        defences:
          anyOf:
          - items:
              $ref: '#/components/schemas/Defence'
            type: array
            maxItems: 100
          - type: 'null'
      additionalProperties: false
      type: object
      required:
      - type
      - character
      - condition
      title: CustomSetCondition
      description: Give a condition, replacing its present duration, or remove it. What recurs goes to the default pool.
      examples:
      - type: custom.set_condition
        character: Brannoch
        active: true
        rounds: 1
        condition: prone
    CustomSheet:
      properties:
        ruleset:
          type: string
          const: custom
          default: custom
        id:
          type: string
        name:
          type: string
          maxLength: 200
          minLength: 1
        kind:
          type: string
          enum:
          - pc
          - npc
        hidden:
          type: boolean
          description: A hidden character does not exist for players and viewers.
        effects:
          items:
            $ref: '#/components/schemas/Effect'
          type: array
          description: What lasts, and for how long.
          default: []
        pools:
          additionalProperties:
            $ref: '#/components/schemas/Pool'
          type: object
          description: Each maximum includes what effects add to it.
        floors:
          items:
            $ref: '#/components/schemas/CustomFloor'
          type: array
          description: Those that are not 0.
          default: []
        stats:
          additionalProperties:
            type: integer
            maximum: 1000000000
            minimum: -1000000000
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
        conditions:
          items:
            type: string
          type: array
          default: []
        resistant:
          items:
            type: string
            maxLength: 200
            minLength: 1
          type: array
          maxItems: 100
          description: Damage types that do half, rounded down.
          default: []
        immune:
          items:
            type: string
            maxLength: 200
            minLength: 1
          type: array
          maxItems: 100
          description: Damage types and conditions.
          default: []
        vulnerable:
          items:
            type: string
            maxLength: 200
            minLength: 1
          type: array
          maxItems: 100
          description: Damage types that do double.
          default: []
        defences:
          items:
            $ref: '#/components/schemas/Defence'
          type: array
          maxItems: 100
          default: []
        modifiers:
          additionalProperties:
            anyOf:
            - type: integer
            - type: boolean
            - type: string
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
          description: Those that it always has.
        actions:
          items:
            $ref: '#/components/schemas/CustomSheetAction'
          type: array
          maxItems: 100
          default: []
        used:
          additionalProperties:
            type: integer
            maximum: 1000000000
            minimum: 0
          type: object
          description: How many uses of each limited action are spent.
        due:
          items:
            type: string
          type: array
          description: The checks that its latest turn calls for, until they are made.
          default: []
        items:
          additionalProperties:
            type: integer
            maximum: 1000000000
            minimum: 0
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
        text:
          additionalProperties:
            type: string
            maxLength: 10000
            minLength: 1
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
        boosts:
          additionalProperties:
            type: integer
          type: object
          description: The part of each pool's maximum that is owed to modifiers.
        difficulties:
          items:
            $ref: '#/components/schemas/Escape'
          type: array
          description: The saves against an NPC's effects on others, which refer to them by their place here.
          default: []
        totals:
          additionalProperties:
            type: integer
          type: object
          description: 'Each stat as a roll would use it now: derived, and with every modifier. The sheets in events have
            none.'
        borrowed_totals:
          additionalProperties:
            items:
              type: string
            type: array
          type: object
          description: 'For the GM: the totals that have another character''s numbers in them. Players get none that has an
            NPC''s.'
      type: object
      required:
      - ruleset
      - id
      - name
      - kind
      - hidden
      - effects
      - pools
      - floors
      - stats
      - conditions
      - resistant
      - immune
      - vulnerable
      title: CustomSheet
      description: A character in a game of your own.
      examples:
      - ruleset: custom
        id: brannoch
        name: Brannoch
        kind: pc
        hidden: false
        effects: []
        pools:
          hp:
            current: 28
            max: 28
          temp_hp:
            current: 0
            max: 999
        floors: []
        stats:
          str: 3
          dex: 0
          con: 2
          int: 0
          wis: 0
          cha: 0
          level: 3
        conditions: []
        resistant:
        - poison
        immune: []
        vulnerable: []
        totals:
          str: 3
          dex: 0
          con: 2
          int: 0
          wis: 0
          cha: 0
          level: 3
    CustomSheetAction:
      properties:
        text:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
        tags:
          items:
            type: string
            maxLength: 200
            minLength: 1
          type: array
          maxItems: 100
          description: Such as `magical`. Defences and modifiers can ask for them.
          default: []
        cost:
          additionalProperties:
            anyOf:
            - type: integer
            - type: boolean
            - type: string
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
        uses:
          anyOf:
          - type: integer
          - type: boolean
          - type: string
          - type: 'null'
        per:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: The rest that gives its uses back, or `turn`. By default, any rest.
        recharge:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 1
          - type: 'null'
          description: It comes back at the start of a turn, if the game's recharge roll is at least this.
        steps:
          items:
            $ref: '#/components/schemas/CustomStep'
          type: array
          maxItems: 100
          description: For each target. On a sheet, they follow the pattern's.
          default: []
        name:
          type: string
          maxLength: 200
          minLength: 1
        like:
          type: string
          maxLength: 200
          minLength: 1
        choices:
          additionalProperties:
            additionalProperties:
              anyOf:
              - type: integer
              - type: boolean
              - type: string
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 100
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
          description: Other ways to use it, each changing some parameters or `like`. The option `choice` picks one.
      additionalProperties:
        anyOf:
        - type: integer
        - type: boolean
        - type: string
      type: object
      required:
      - name
      - like
      title: CustomSheetAction
      description: One line that fills a pattern in. Any other field is a parameter of that pattern.
    CustomSpend:
      properties:
        type:
          type: string
          const: custom.spend
          default: custom.spend
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
          description: Who acts.
        pool:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Unless it is the game's default pool.
        amount:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: string
            maxLength: 500
            minLength: 1
            format: dice
          default: 1
      additionalProperties: false
      type: object
      required:
      - type
      - character
      title: CustomSpend
      description: Pay for something out of a pool, which must cover it. No buffer or resistance applies.
      examples:
      - type: custom.spend
        note: The door is hot.
        character: Brannoch
        pool: hp
        amount: 2
    CustomStartEncounter:
      properties:
        type:
          type: string
          const: custom.start_encounter
          default: custom.start_encounter
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        order:
          anyOf:
          - items:
              type: string
              maxLength: 200
              minLength: 1
              format: character
            type: array
            maxItems: 200
            minItems: 1
          - type: 'null'
          description: The turn order, if the table has settled it.
        participants:
          anyOf:
          - items:
              type: string
              maxLength: 200
              minLength: 1
              format: character
            type: array
            maxItems: 200
          - type: 'null'
          description: Or who rolls for it. By default, the player characters. An empty list waits for characters to join.
        initiative:
          anyOf:
          - additionalProperties:
              type: integer
              maximum: 1000000000
              minimum: -1000000000
            propertyNames:
              maxLength: 200
              minLength: 1
              format: character
            type: object
            maxProperties: 200
          - type: 'null'
          description: Totals that need no roll. These characters take part too.
        groups:
          anyOf:
          - additionalProperties:
              items:
                type: string
                maxLength: 200
                minLength: 1
                format: character
              type: array
              maxItems: 200
              minItems: 1
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 200
          - type: 'null'
          description: By name, those who share one roll and one turn. They take part too.
      additionalProperties: false
      type: object
      title: CustomStartEncounter
      description: Begin taking turns, in a given order or by the game's initiative. It opens a scene if none is open.
      required:
      - type
      examples:
      - type: custom.start_encounter
        dice:
          initiative:brannoch:
          - 9
          initiative:isaude:
          - 4
          initiative:wick:
          - 15
          initiative:clay-sentry:
          - 12
        participants:
        - Brannoch
        - Isaude
        - Wick
        - Clay Sentry
    CustomStatRule:
      properties:
        usual:
          type: integer
          maximum: 1000000000
          minimum: -1000000000
          default: 0
        min:
          type: integer
          maximum: 1000000000
          minimum: -1000000000
          default: -1000000000
        max:
          type: integer
          maximum: 1000000000
          minimum: -1000000000
          default: 1000000000
      additionalProperties: false
      type: object
      title: CustomStatRule
      description: A stat with bounds.
    CustomStep:
      properties:
        if:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
        else:
          items:
            $ref: '#/components/schemas/CustomStep'
          type: array
          maxItems: 100
          default: []
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
            - source
          - type: 'null'
          description: By default the target, or without one the character.
        check:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
        by:
          anyOf:
          - type: string
            enum:
            - self
            - target
            - source
          - type: 'null'
        against:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
        with:
          additionalProperties:
            anyOf:
            - type: integer
            - type: boolean
            - type: string
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
        then:
          additionalProperties:
            items:
              $ref: '#/components/schemas/CustomStep'
            type: array
            maxItems: 100
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
          description: 'Steps for each outcome, or for several: `hit or critical`.'
        use:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Another action, whose steps run here.
        do:
          items:
            $ref: '#/components/schemas/CustomStep'
          type: array
          maxItems: 100
          default: []
        damage:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
        type:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
        tags:
          items:
            type: string
            maxLength: 200
            minLength: 1
          type: array
          maxItems: 100
          default: []
        dice:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
          description: How many times over the damage's dice are rolled.
        times:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
        plus:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
          description: More damage in the same blow, which `dice` and `times` leave alone.
        halved:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
        heal:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
        gain:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
        lose:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
        set:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
        pool:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
        give:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
        end:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
        value:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
        rounds:
          anyOf:
          - type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
        until:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
        parent:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
        save:
          anyOf:
          - $ref: '#/components/schemas/CustomSaveRule'
          - type: 'null'
        recurring:
          anyOf:
          - $ref: '#/components/schemas/CustomRecurringRule'
          - type: 'null'
        modifiers:
          additionalProperties:
            anyOf:
            - type: integer
            - type: boolean
            - type: string
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
        defences:
          items:
            $ref: '#/components/schemas/Defence'
          type: array
          maxItems: 100
          default: []
        say:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
        write:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
        field:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
        erase:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
      additionalProperties: false
      type: object
      title: CustomStep
      description: One thing that happens. It has one verb, such as `check`, `damage`, `give` or `say`, and what goes with
        that.
    CustomTablePoolRule:
      properties:
        max:
          type: integer
          maximum: 1000000000
          minimum: 0
          default: 1000000000
        starts:
          type: integer
          maximum: 1000000000
          minimum: 0
          default: 0
      additionalProperties: false
      type: object
      title: CustomTablePoolRule
      description: A number that belongs to the whole table, such as a clock or the party's gold.
    CustomThreshold:
      properties:
        pool:
          type: string
          maxLength: 200
          minLength: 1
        at_most:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: -1000000000
          - type: string
            enum:
            - max
            - half
            - floor
          - type: 'null'
        at_least:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: -1000000000
          - type: string
            enum:
            - max
            - half
            - floor
          - type: 'null'
        condition:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
        steps:
          items:
            $ref: '#/components/schemas/CustomStep'
          type: array
          maxItems: 100
          description: What happens as the pool comes within the bounds.
          default: []
        clears:
          type: boolean
          description: If false, the condition stays after the pool recovers, until the GM or a rest removes it.
          default: true
      additionalProperties: false
      type: object
      required:
      - pool
      title: CustomThreshold
      description: A condition that a character has for as long as a pool is within these bounds.
    CustomWrite:
      properties:
        type:
          type: string
          const: custom.write
          default: custom.write
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
          description: Who acts.
        field:
          type: string
          maxLength: 200
          minLength: 1
        text:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Without it, the piece is erased.
      additionalProperties: false
      type: object
      required:
      - type
      - character
      - field
      title: CustomWrite
      description: Write a piece of free text on a sheet, such as a wound or a bond.
      examples:
      - type: custom.write
        character: Tobb
        field: scar
        text: A cough that comes back in wet weather
    DamageScaled:
      properties:
        type:
          type: string
          const: DamageScaled
          default: DamageScaled
        character:
          type: string
        damage_type:
          anyOf:
          - type: string
          - type: 'null'
        reasons:
          items:
            type: string
            enum:
            - halved
            - resistant
            - immune
            - vulnerable
          type: array
        dealt:
          type: integer
      type: object
      required:
      - type
      - character
      - damage_type
      - reasons
      - dealt
      title: DamageScaled
      description: Why the damage just taken was not the damage dealt.
      examples:
      - type: DamageScaled
        character: clay-sentry
        damage_type: thunder
        reasons:
        - vulnerable
        dealt: 9
    DamageTaken:
      properties:
        type:
          type: string
          const: DamageTaken
          default: DamageTaken
        character:
          type: string
        to:
          type: string
        amount:
          type: integer
          description: Before the pool's limits.
        applied:
          type: integer
          description: After them.
        before:
          type: integer
        after:
          type: integer
        source:
          anyOf:
          - type: string
          - type: 'null'
          description: Whose lasting effect did it.
      type: object
      required:
      - type
      - character
      - to
      - amount
      - applied
      - before
      - after
      title: DamageTaken
      description: A character was harmed.
      examples:
      - type: DamageTaken
        character: rosie
        to: willpower
        amount: 5
        applied: 5
        before: 35
        after: 30
    Defence:
      properties:
        resistant:
          items:
            type: string
            maxLength: 200
            minLength: 1
          type: array
          maxItems: 100
          description: Half, rounded down.
          default: []
        vulnerable:
          items:
            type: string
            maxLength: 200
            minLength: 1
          type: array
          maxItems: 100
          description: Double.
          default: []
        immune:
          items:
            type: string
            maxLength: 200
            minLength: 1
          type: array
          maxItems: 100
          description: Damage types, or conditions.
          default: []
        by:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 1
          - type: 'null'
          description: Subtracts or adds this much, in place of halving or doubling.
        unless:
          items:
            type: string
            maxLength: 200
            minLength: 1
          type: array
          maxItems: 100
          description: A blow with any of these tags gets past it.
          default: []
      additionalProperties: false
      type: object
      title: Defence
      description: A response to some damage types, or to `all`.
    DiceRolled:
      properties:
        type:
          type: string
          const: DiceRolled
          default: DiceRolled
        expression:
          type: string
        total:
          type: integer
      type: object
      required:
      - type
      - expression
      - total
      title: DiceRolled
      description: Someone rolled dice that change no sheet.
      examples:
      - type: DiceRolled
        expression: 1d20+3
        total: 17
    DifficultyKept:
      properties:
        type:
          type: string
          const: DifficultyKept
          default: DifficultyKept
        character:
          type: string
        at:
          type: integer
        save:
          $ref: '#/components/schemas/Escape'
      type: object
      required:
      - type
      - character
      - at
      - save
      title: DifficultyKept
      description: An NPC's sheet noted the difficulty of a save against one of its effects.
      examples:
      - type: DifficultyKept
        character: fen-hag
        at: 0
        save:
          check: wis_save
          against: 13
    Dispelled:
      properties:
        type:
          type: string
          const: Dispelled
          default: Dispelled
        character:
          type: string
      type: object
      required:
      - type
      - character
      title: Dispelled
      description: The GM ended the recurring effects on a character.
      examples:
      - type: Dispelled
        character: mara
    Doomed:
      properties:
        type:
          type: string
          const: Doomed
          default: Doomed
        character:
          type: string
      type: object
      required:
      - type
      - character
      title: Doomed
      description: A character broke down, and plays on only until the scene ends.
      examples:
      - type: Doomed
        character: old-tobias
    EdgeUsed:
      properties:
        type:
          type: string
          const: EdgeUsed
          default: EdgeUsed
        character:
          type: string
        edge:
          type: string
          enum:
          - second_wind
          - leadership
          - dire_straits
          - last_chance
        worked:
          type: boolean
          default: true
      type: object
      required:
      - type
      - character
      - edge
      - worked
      title: EdgeUsed
      description: A character used an Edge that is limited to once a scene or episode.
      examples:
      - type: EdgeUsed
        character: flint
        edge: second_wind
        worked: true
    EdgesRefreshed:
      properties:
        type:
          type: string
          const: EdgesRefreshed
          default: EdgesRefreshed
        character:
          type: string
        edges:
          items:
            type: string
            enum:
            - second_wind
            - leadership
            - dire_straits
            - last_chance
          type: array
      type: object
      required:
      - type
      - character
      - edges
      title: EdgesRefreshed
      description: With a new scene or episode, these Edges can be used again.
      examples:
      - type: EdgesRefreshed
        character: flint
        edges:
        - second_wind
    Effect:
      properties:
        status:
          anyOf:
          - type: string
          - type: 'null'
        rounds:
          anyOf:
          - type: integer
          - type: 'null'
          description: 'How many more rounds it will see. Null: it lasts until something ends it.'
        recurring:
          anyOf:
          - $ref: '#/components/schemas/Recurring'
          - type: 'null'
        held_by:
          anyOf:
          - type: string
          - type: 'null'
          description: Who must concentrate for it to last, or keep the status `parent`.
        parent:
          anyOf:
          - type: string
          - type: 'null'
        is_parent:
          type: boolean
          description: Others end with it. Without this, every ending would have to look at every sheet.
          default: false
        source:
          anyOf:
          - type: string
          - type: 'null'
          description: Who caused it.
        owner:
          anyOf:
          - type: string
          - type: 'null'
          description: Set where it has no source, and its `recurring` and `save` are secret all the same.
        value:
          anyOf:
          - type: integer
          - type: 'null'
          description: Its level, in a game where it has one.
        until:
          anyOf:
          - type: string
          - type: 'null'
          description: The moment at which it ends, or at which its rounds count down.
        waits:
          type: boolean
          description: It began in the turn whose end would count it down, and that one does not count.
          default: false
        save:
          anyOf:
          - $ref: '#/components/schemas/Escape'
          - type: 'null'
        modifiers:
          additionalProperties:
            anyOf:
            - type: integer
            - type: string
          type: object
          description: Beside those that the game gives its status. So too the defences.
        defences:
          items:
            $ref: '#/components/schemas/Defence'
          type: array
          default: []
      type: object
      required:
      - status
      - rounds
      - recurring
      - held_by
      title: Effect
      description: Something that lasts. A status stays for as long as any effect gives it.
    EffectsChanged:
      properties:
        type:
          type: string
          const: EffectsChanged
          default: EffectsChanged
        character:
          type: string
        effects:
          items:
            $ref: '#/components/schemas/Effect'
          type: array
      type: object
      required:
      - type
      - character
      - effects
      title: EffectsChanged
      description: The lasting effects on a character began, ran down or ended.
      examples:
      - type: EffectsChanged
        character: mara
        effects:
        - status: hidden
          rounds: null
          recurring: null
          held_by: null
    EncounterEnded:
      properties:
        type:
          type: string
          const: EncounterEnded
          default: EncounterEnded
      type: object
      required:
      - type
      title: EncounterEnded
      description: Play stopped going by turns.
      examples:
      - type: EncounterEnded
    EncounterJoined:
      properties:
        type:
          type: string
          const: EncounterJoined
          default: EncounterJoined
        character:
          type: string
        order:
          items:
            type: string
          type: array
          description: Given whole, because a position would count the hidden.
      type: object
      required:
      - type
      - character
      - order
      title: EncounterJoined
      description: A character took a place in the turn order.
      examples:
      - type: EncounterJoined
        character: pale-eel
        order:
        - mara
        - oswin
        - pale-eel
        - stair-warden
    EncounterLeft:
      properties:
        type:
          type: string
          const: EncounterLeft
          default: EncounterLeft
        character:
          type: string
      type: object
      required:
      - type
      - character
      title: EncounterLeft
      description: A character gave up its place in the turn order.
      examples:
      - type: EncounterLeft
        character: pale-eel
    EncounterStarted:
      properties:
        type:
          type: string
          const: EncounterStarted
          default: EncounterStarted
        order:
          items:
            type: string
          type: array
      type: object
      required:
      - type
      - order
      title: EncounterStarted
      description: Play began to go by turns.
      examples:
      - type: EncounterStarted
        order:
        - mara
        - oswin
        - stair-warden
    EndEpisode:
      properties:
        type:
          type: string
          const: end_episode
          default: end_episode
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
      additionalProperties: false
      type: object
      title: EndEpisode
      description: End the episode, and its scene.
      required:
      - type
      examples:
      - type: end_episode
    EndScene:
      properties:
        type:
          type: string
          const: end_scene
          default: end_scene
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        revive:
          type: boolean
          description: Whether the fallen stand up, in games where they do.
          default: true
      additionalProperties: false
      type: object
      title: EndScene
      description: End the scene, with whatever the game does then.
      required:
      - type
      examples:
      - type: end_scene
        revive: true
    EndSession:
      properties:
        type:
          type: string
          const: end_session
          default: end_session
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
      additionalProperties: false
      type: object
      title: EndSession
      description: End the session. The episode and the scene stay open.
      required:
      - type
      examples:
      - type: end_session
    EndedWebhook:
      properties:
        id:
          type: string
        name:
          anyOf:
          - type: string
          - type: 'null'
        origin:
          type: string
      type: object
      required:
      - id
      - name
      - origin
      title: EndedWebhook
      description: A webhook that was deleted with the token that made it.
    Entry:
      properties:
        number:
          type: integer
        request:
          type: integer
          description: The number of its request's first entry.
        at:
          type: string
          format: date-time
          description: When it was written.
        played_at:
          type: string
          format: date-time
          description: When it was first played, which differs in a retcon's replacement.
        actor:
          $ref: '#/components/schemas/Actor'
        by:
          anyOf:
          - type: string
          - type: 'null'
        session:
          anyOf:
          - type: integer
          - type: 'null'
        scene:
          anyOf:
          - type: integer
          - type: 'null'
        round:
          anyOf:
          - type: integer
          - type: 'null'
        replaces:
          anyOf:
          - type: integer
          - type: 'null'
        command:
          anyOf:
          - $ref: '#/components/schemas/Command'
          - $ref: '#/components/schemas/Creation'
          - type: 'null'
          description: With names resolved to ids. Null where the caller may not see all that it involves.
        rolls:
          items:
            $ref: '#/components/schemas/Roll'
          type: array
        events:
          items:
            anyOf:
            - $ref: '#/components/schemas/Event'
            - $ref: '#/components/schemas/Glimpse'
          type: array
        text:
          type: string
        hash:
          type: string
        status:
          type: string
          enum:
          - live
          - undone
          - replaced
        status_by:
          anyOf:
          - $ref: '#/components/schemas/StatusAuthor'
          - type: 'null'
        differs:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'For the GM, of a replacement: whether its own outcome or dice are not its original''s.'
        kept:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'For the GM, of a replacement: its outcome stands as a ruling.'
      type: object
      required:
      - number
      - request
      - at
      - played_at
      - actor
      - by
      - session
      - scene
      - round
      - replaces
      - command
      - rolls
      - events
      - text
      - hash
      - status
      - status_by
      title: Entry
      description: One accepted command and its events.
      examples:
      - number: 12
        request: 12
        at: '2027-01-04T19:40:00Z'
        played_at: '2027-01-04T19:40:00Z'
        actor:
          seat: 5f2c81d09a47
          name: GM
          role: gm
        by: null
        session: 1
        scene: 1
        round: null
        replaces: null
        command:
          type: rim.damage
          dice:
            harm:
            - 2
            - 3
          targets:
          - rosie
          - flint
          - juniper
          to: willpower
          severity: light
          separate_rolls: false
        rolls:
        - name: harm
          expression: 2d6
          faces:
          - 2
          - 3
          sides:
          - 6
          - 6
          total: 5
          manual: true
          character: null
          cause: null
          event: 0
        events:
        - type: DamageTaken
          character: rosie
          to: willpower
          amount: 5
          applied: 5
          before: 35
          after: 30
        - type: DamageTaken
          character: flint
          to: willpower
          amount: 5
          applied: 5
          before: 15
          after: 10
        - type: DamageTaken
          character: juniper
          to: willpower
          amount: 5
          applied: 5
          before: 40
          after: 35
        text: 'Rosie takes 5 Willpower damage (2d6: 2, 3) and is down to 30. Flint takes 5 Willpower damage and is down to
          10. Juniper takes 5 Willpower damage and is down to 35.'
        hash: 5afb96ee96f08f8e702a725e9d2941549a1f70b578f66cedf93abf08733f6b97
        status: live
        status_by: null
    EntryPage:
      properties:
        items:
          items:
            $ref: '#/components/schemas/Entry'
          type: array
        next:
          anyOf:
          - type: integer
          - type: 'null'
          description: If there is more, send this as `after`, or as `before` when the order is `desc`.
      type: object
      required:
      - items
      - next
      title: EntryPage
      description: A page of a list.
    EpisodeEnded:
      properties:
        type:
          type: string
          const: EpisodeEnded
          default: EpisodeEnded
        number:
          type: integer
      type: object
      required:
      - type
      - number
      title: EpisodeEnded
      description: A story arc ended.
      examples:
      - type: EpisodeEnded
        number: 1
    EpisodeStarted:
      properties:
        type:
          type: string
          const: EpisodeStarted
          default: EpisodeStarted
        number:
          type: integer
        name:
          anyOf:
          - type: string
          - type: 'null'
      type: object
      required:
      - type
      - number
      - name
      title: EpisodeStarted
      description: A story arc began.
      examples:
      - type: EpisodeStarted
        number: 1
        name: High water
    Escape:
      properties:
        check:
          type: string
        against:
          anyOf:
          - type: integer
          - type: 'null'
        kept_at:
          anyOf:
          - type: integer
          - type: 'null'
          description: Or its place among the source's `difficulties`, so that an NPC's numbers stay on its own sheet.
        options:
          additionalProperties:
            anyOf:
            - type: integer
            - type: string
          type: object
      type: object
      required:
      - check
      - against
      title: Escape
      description: A check at the end of each of the bearer's turns, which ends the effect if it is passed.
    Event:
      title: Event
      description: Any event, whole. Its `type` says which.
      oneOf:
      - $ref: '#/components/schemas/ActionUsed'
      - $ref: '#/components/schemas/ActionsCounted'
      - $ref: '#/components/schemas/Adjusted'
      - $ref: '#/components/schemas/ArmorAbsorbed'
      - $ref: '#/components/schemas/AttackMade'
      - $ref: '#/components/schemas/AttemptResumed'
      - $ref: '#/components/schemas/Attempted'
      - $ref: '#/components/schemas/AttributeRolled'
      - $ref: '#/components/schemas/BreakdownRolled'
      - $ref: '#/components/schemas/BufferAbsorbed'
      - $ref: '#/components/schemas/CameRound'
      - $ref: '#/components/schemas/CampaignCreated'
      - $ref: '#/components/schemas/CareCompleted'
      - $ref: '#/components/schemas/CareRolled'
      - $ref: '#/components/schemas/CareSought'
      - $ref: '#/components/schemas/CareVoided'
      - $ref: '#/components/schemas/CharacterAdded'
      - $ref: '#/components/schemas/CharacterRemoved'
      - $ref: '#/components/schemas/CheckJudged'
      - $ref: '#/components/schemas/CheckPassedOver'
      - $ref: '#/components/schemas/CheckRolled'
      - $ref: '#/components/schemas/ChecksDue'
      - $ref: '#/components/schemas/ClockAdvanced'
      - $ref: '#/components/schemas/ConcentrationBegan'
      - $ref: '#/components/schemas/ConcentrationChanged'
      - $ref: '#/components/schemas/ConcentrationEnded'
      - $ref: '#/components/schemas/ConcentrationKept'
      - $ref: '#/components/schemas/ConditionResisted'
      - $ref: '#/components/schemas/ControlReturned'
      - $ref: '#/components/schemas/DamageScaled'
      - $ref: '#/components/schemas/DamageTaken'
      - $ref: '#/components/schemas/DiceRolled'
      - $ref: '#/components/schemas/DifficultyKept'
      - $ref: '#/components/schemas/Dispelled'
      - $ref: '#/components/schemas/Doomed'
      - $ref: '#/components/schemas/EdgeUsed'
      - $ref: '#/components/schemas/EdgesRefreshed'
      - $ref: '#/components/schemas/EffectsChanged'
      - $ref: '#/components/schemas/EncounterEnded'
      - $ref: '#/components/schemas/EncounterJoined'
      - $ref: '#/components/schemas/EncounterLeft'
      - $ref: '#/components/schemas/EncounterStarted'
      - $ref: '#/components/schemas/EpisodeEnded'
      - $ref: '#/components/schemas/EpisodeStarted'
      - $ref: '#/components/schemas/FailureAccepted'
      - $ref: '#/components/schemas/FateChosen'
      - $ref: '#/components/schemas/FateMet'
      - $ref: '#/components/schemas/FatigueChanged'
      - $ref: '#/components/schemas/FeatUsed'
      - $ref: '#/components/schemas/FirstAidCounted'
      - $ref: '#/components/schemas/FirstAidGiven'
      - $ref: '#/components/schemas/GroupJoined'
      - $ref: '#/components/schemas/GuardLowered'
      - $ref: '#/components/schemas/GuardRaised'
      - $ref: '#/components/schemas/HarmSoftened'
      - $ref: '#/components/schemas/Healed'
      - $ref: '#/components/schemas/HelperLeft'
      - $ref: '#/components/schemas/HiddenSet'
      - $ref: '#/components/schemas/InitiativeRolled'
      - $ref: '#/components/schemas/InitiativeSet'
      - $ref: '#/components/schemas/ItemActivated'
      - $ref: '#/components/schemas/MaximumChanged'
      - $ref: '#/components/schemas/ModeSet'
      - $ref: '#/components/schemas/MomentPassed'
      - $ref: '#/components/schemas/Moved'
      - $ref: '#/components/schemas/Narrated'
      - $ref: '#/components/schemas/NoteWritten'
      - $ref: '#/components/schemas/NothingChanged'
      - $ref: '#/components/schemas/NumberReplaced'
      - $ref: '#/components/schemas/OrderChanged'
      - $ref: '#/components/schemas/PartySidelined'
      - $ref: '#/components/schemas/PoolEmptied'
      - $ref: '#/components/schemas/PoolSpent'
      - $ref: '#/components/schemas/PoolsChanged'
      - $ref: '#/components/schemas/PushOffered'
      - $ref: '#/components/schemas/RecurrenceBegan'
      - $ref: '#/components/schemas/Redone'
      - $ref: '#/components/schemas/ResistanceRolled'
      - $ref: '#/components/schemas/RestTaken'
      - $ref: '#/components/schemas/RestsCounted'
      - $ref: '#/components/schemas/Retconned'
      - $ref: '#/components/schemas/Revived'
      - $ref: '#/components/schemas/Rewound'
      - $ref: '#/components/schemas/RollOffSettled'
      - $ref: '#/components/schemas/RoundOrderSet'
      - $ref: '#/components/schemas/RoundStarted'
      - $ref: '#/components/schemas/RulingCarriedOver'
      - $ref: '#/components/schemas/SaveRolled'
      - $ref: '#/components/schemas/SceneEnded'
      - $ref: '#/components/schemas/SceneStarted'
      - $ref: '#/components/schemas/SessionEnded'
      - $ref: '#/components/schemas/SessionStarted'
      - $ref: '#/components/schemas/SettingsChanged'
      - $ref: '#/components/schemas/SheetReshaped'
      - $ref: '#/components/schemas/Sidelined'
      - $ref: '#/components/schemas/SkillTested'
      - $ref: '#/components/schemas/SourceMissing'
      - $ref: '#/components/schemas/SpellCast'
      - $ref: '#/components/schemas/SpellFailed'
      - $ref: '#/components/schemas/SpellPushed'
      - $ref: '#/components/schemas/Spotted'
      - $ref: '#/components/schemas/StatusGained'
      - $ref: '#/components/schemas/StatusLost'
      - $ref: '#/components/schemas/SufferingGained'
      - $ref: '#/components/schemas/SufferingRemoved'
      - $ref: '#/components/schemas/TableChanged'
      - $ref: '#/components/schemas/TextWritten'
      - $ref: '#/components/schemas/ThingChanged'
      - $ref: '#/components/schemas/TracksReset'
      - $ref: '#/components/schemas/TurnDelayed'
      - $ref: '#/components/schemas/TurnEnded'
      - $ref: '#/components/schemas/TurnResumed'
      - $ref: '#/components/schemas/TurnStarted'
      - $ref: '#/components/schemas/Undone'
      - $ref: '#/components/schemas/UsesChanged'
      - $ref: '#/components/schemas/ValorRestored'
      - $ref: '#/components/schemas/ValorSpent'
      - $ref: '#/components/schemas/WentDown'
      discriminator:
        propertyName: type
        mapping:
          ActionUsed: '#/components/schemas/ActionUsed'
          ActionsCounted: '#/components/schemas/ActionsCounted'
          Adjusted: '#/components/schemas/Adjusted'
          ArmorAbsorbed: '#/components/schemas/ArmorAbsorbed'
          AttackMade: '#/components/schemas/AttackMade'
          AttemptResumed: '#/components/schemas/AttemptResumed'
          Attempted: '#/components/schemas/Attempted'
          AttributeRolled: '#/components/schemas/AttributeRolled'
          BreakdownRolled: '#/components/schemas/BreakdownRolled'
          BufferAbsorbed: '#/components/schemas/BufferAbsorbed'
          CameRound: '#/components/schemas/CameRound'
          CampaignCreated: '#/components/schemas/CampaignCreated'
          CareCompleted: '#/components/schemas/CareCompleted'
          CareRolled: '#/components/schemas/CareRolled'
          CareSought: '#/components/schemas/CareSought'
          CareVoided: '#/components/schemas/CareVoided'
          CharacterAdded: '#/components/schemas/CharacterAdded'
          CharacterRemoved: '#/components/schemas/CharacterRemoved'
          CheckJudged: '#/components/schemas/CheckJudged'
          CheckPassedOver: '#/components/schemas/CheckPassedOver'
          CheckRolled: '#/components/schemas/CheckRolled'
          ChecksDue: '#/components/schemas/ChecksDue'
          ClockAdvanced: '#/components/schemas/ClockAdvanced'
          ConcentrationBegan: '#/components/schemas/ConcentrationBegan'
          ConcentrationChanged: '#/components/schemas/ConcentrationChanged'
          ConcentrationEnded: '#/components/schemas/ConcentrationEnded'
          ConcentrationKept: '#/components/schemas/ConcentrationKept'
          ConditionResisted: '#/components/schemas/ConditionResisted'
          ControlReturned: '#/components/schemas/ControlReturned'
          DamageScaled: '#/components/schemas/DamageScaled'
          DamageTaken: '#/components/schemas/DamageTaken'
          DiceRolled: '#/components/schemas/DiceRolled'
          DifficultyKept: '#/components/schemas/DifficultyKept'
          Dispelled: '#/components/schemas/Dispelled'
          Doomed: '#/components/schemas/Doomed'
          EdgeUsed: '#/components/schemas/EdgeUsed'
          EdgesRefreshed: '#/components/schemas/EdgesRefreshed'
          EffectsChanged: '#/components/schemas/EffectsChanged'
          EncounterEnded: '#/components/schemas/EncounterEnded'
          EncounterJoined: '#/components/schemas/EncounterJoined'
          EncounterLeft: '#/components/schemas/EncounterLeft'
          EncounterStarted: '#/components/schemas/EncounterStarted'
          EpisodeEnded: '#/components/schemas/EpisodeEnded'
          EpisodeStarted: '#/components/schemas/EpisodeStarted'
          FailureAccepted: '#/components/schemas/FailureAccepted'
          FateChosen: '#/components/schemas/FateChosen'
          FateMet: '#/components/schemas/FateMet'
          FatigueChanged: '#/components/schemas/FatigueChanged'
          FeatUsed: '#/components/schemas/FeatUsed'
          FirstAidCounted: '#/components/schemas/FirstAidCounted'
          FirstAidGiven: '#/components/schemas/FirstAidGiven'
          GroupJoined: '#/components/schemas/GroupJoined'
          GuardLowered: '#/components/schemas/GuardLowered'
          GuardRaised: '#/components/schemas/GuardRaised'
          HarmSoftened: '#/components/schemas/HarmSoftened'
          Healed: '#/components/schemas/Healed'
          HelperLeft: '#/components/schemas/HelperLeft'
          HiddenSet: '#/components/schemas/HiddenSet'
          InitiativeRolled: '#/components/schemas/InitiativeRolled'
          InitiativeSet: '#/components/schemas/InitiativeSet'
          ItemActivated: '#/components/schemas/ItemActivated'
          MaximumChanged: '#/components/schemas/MaximumChanged'
          ModeSet: '#/components/schemas/ModeSet'
          MomentPassed: '#/components/schemas/MomentPassed'
          Moved: '#/components/schemas/Moved'
          Narrated: '#/components/schemas/Narrated'
          NoteWritten: '#/components/schemas/NoteWritten'
          NothingChanged: '#/components/schemas/NothingChanged'
          NumberReplaced: '#/components/schemas/NumberReplaced'
          OrderChanged: '#/components/schemas/OrderChanged'
          PartySidelined: '#/components/schemas/PartySidelined'
          PoolEmptied: '#/components/schemas/PoolEmptied'
          PoolSpent: '#/components/schemas/PoolSpent'
          PoolsChanged: '#/components/schemas/PoolsChanged'
          PushOffered: '#/components/schemas/PushOffered'
          RecurrenceBegan: '#/components/schemas/RecurrenceBegan'
          Redone: '#/components/schemas/Redone'
          ResistanceRolled: '#/components/schemas/ResistanceRolled'
          RestTaken: '#/components/schemas/RestTaken'
          RestsCounted: '#/components/schemas/RestsCounted'
          Retconned: '#/components/schemas/Retconned'
          Revived: '#/components/schemas/Revived'
          Rewound: '#/components/schemas/Rewound'
          RollOffSettled: '#/components/schemas/RollOffSettled'
          RoundOrderSet: '#/components/schemas/RoundOrderSet'
          RoundStarted: '#/components/schemas/RoundStarted'
          RulingCarriedOver: '#/components/schemas/RulingCarriedOver'
          SaveRolled: '#/components/schemas/SaveRolled'
          SceneEnded: '#/components/schemas/SceneEnded'
          SceneStarted: '#/components/schemas/SceneStarted'
          SessionEnded: '#/components/schemas/SessionEnded'
          SessionStarted: '#/components/schemas/SessionStarted'
          SettingsChanged: '#/components/schemas/SettingsChanged'
          SheetReshaped: '#/components/schemas/SheetReshaped'
          Sidelined: '#/components/schemas/Sidelined'
          SkillTested: '#/components/schemas/SkillTested'
          SourceMissing: '#/components/schemas/SourceMissing'
          SpellCast: '#/components/schemas/SpellCast'
          SpellFailed: '#/components/schemas/SpellFailed'
          SpellPushed: '#/components/schemas/SpellPushed'
          Spotted: '#/components/schemas/Spotted'
          StatusGained: '#/components/schemas/StatusGained'
          StatusLost: '#/components/schemas/StatusLost'
          SufferingGained: '#/components/schemas/SufferingGained'
          SufferingRemoved: '#/components/schemas/SufferingRemoved'
          TableChanged: '#/components/schemas/TableChanged'
          TextWritten: '#/components/schemas/TextWritten'
          ThingChanged: '#/components/schemas/ThingChanged'
          TracksReset: '#/components/schemas/TracksReset'
          TurnDelayed: '#/components/schemas/TurnDelayed'
          TurnEnded: '#/components/schemas/TurnEnded'
          TurnResumed: '#/components/schemas/TurnResumed'
          TurnStarted: '#/components/schemas/TurnStarted'
          Undone: '#/components/schemas/Undone'
          UsesChanged: '#/components/schemas/UsesChanged'
          ValorRestored: '#/components/schemas/ValorRestored'
          ValorSpent: '#/components/schemas/ValorSpent'
          WentDown: '#/components/schemas/WentDown'
    ExpressionOdds:
      properties:
        expression:
          type: string
        target:
          anyOf:
          - type: integer
          - type: 'null'
        probability:
          anyOf:
          - type: number
          - type: 'null'
          description: Of a total of at least the target.
        fraction:
          anyOf:
          - type: string
          - type: 'null'
          description: The same as an exact fraction, such as `7/12`. Null where only a bound is known.
        error_bound:
          anyOf:
          - type: number
          - type: 'null'
          description: 'How far above `probability` the true chance may be: 0 unless it turns on explosions too long to follow.'
        mean:
          type: number
        distribution:
          anyOf:
          - items:
              $ref: '#/components/schemas/TotalChance'
            type: array
          - type: 'null'
          description: Null beyond 1,000 totals.
        note:
          anyOf:
          - type: string
          - type: 'null'
          description: Says which of these figures are not exact, if any.
      type: object
      required:
      - expression
      - target
      - probability
      - fraction
      - error_bound
      - mean
      - distribution
      - note
      title: ExpressionOdds
      description: What a dice expression rolls.
    FailureAccepted:
      properties:
        type:
          type: string
          const: FailureAccepted
          default: FailureAccepted
        character:
          type: string
        spell:
          type: string
      type: object
      required:
      - type
      - character
      - spell
      title: FailureAccepted
      description: A failed spell was let go, at no cost.
      examples:
      - type: FailureAccepted
        character: oswin
        spell: Warm Hands
    FateChosen:
      properties:
        type:
          type: string
          const: FateChosen
          default: FateChosen
        character:
          type: string
        fate:
          type: string
          enum:
          - dead
          - retired
      type: object
      required:
      - type
      - character
      - fate
      title: FateChosen
      description: It was settled whether a doomed character will die or retire.
      examples:
      - type: FateChosen
        character: old-tobias
        fate: dead
    FateMet:
      properties:
        type:
          type: string
          const: FateMet
          default: FateMet
        character:
          type: string
        fate:
          type: string
          enum:
          - dead
          - retired
      type: object
      required:
      - type
      - character
      - fate
      title: FateMet
      description: The scene ended, and a doomed character left play.
      examples:
      - type: FateMet
        character: old-tobias
        fate: dead
    FatigueChanged:
      properties:
        type:
          type: string
          const: FatigueChanged
          default: FatigueChanged
        character:
          type: string
        before:
          type: integer
        after:
          type: integer
      type: object
      required:
      - type
      - character
      - before
      - after
      title: FatigueChanged
      description: A character grew more or less tired.
      examples:
      - type: FatigueChanged
        character: mara
        before: 1
        after: 2
    FeatUsed:
      properties:
        type:
          type: string
          const: FeatUsed
          default: FeatUsed
        character:
          type: string
        feat:
          anyOf:
          - type: string
          - type: 'null'
      type: object
      required:
      - type
      - character
      - feat
      title: FeatUsed
      description: A character used a Feat.
      examples:
      - type: FeatUsed
        character: mara
        feat: Sea Legs
    FieldFault:
      properties:
        field:
          type: string
          description: A parameter, a header, or a path in the body such as `commands.0.amount`. Empty for the body as a whole.
        detail:
          type: string
        line:
          anyOf:
          - type: integer
          - type: 'null'
          description: With `invalid_definition`, counted from 1.
      type: object
      required:
      - field
      - detail
      title: FieldFault
      description: One thing wrong with a request.
    FillTurn:
      properties:
        insert_in_turn:
          type: string
          maxLength: 200
          minLength: 1
          description: The character.
        round:
          type: integer
          maximum: 1000000000
          minimum: 1
        during:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 1
          - type: 'null'
          description: Any entry of that encounter. By default, it is the first with such a turn.
        command:
          $ref: '#/components/schemas/PlayCommand'
      additionalProperties: false
      type: object
      required:
      - insert_in_turn
      - round
      - command
      title: FillTurn
      description: This happened in a turn that the other edits give to a character, and that would otherwise be passed.
    Finding:
      properties:
        entry:
          type: integer
          description: The original.
        code:
          type: string
        detail:
          type: string
          description: It begins with what has changed.
        since:
          anyOf:
          - type: integer
          - type: 'null'
          description: The entry at which that changed.
        missed:
          anyOf:
          - $ref: '#/components/schemas/MissedRolls'
          - type: 'null'
          description: With `roll_missed`.
      type: object
      required:
      - entry
      - code
      - detail
      - since
      - missed
      title: Finding
      description: A later command that the edited past no longer allows, no longer needs, or makes doubtful.
    FirstAidCounted:
      properties:
        type:
          type: string
          const: FirstAidCounted
          default: FirstAidCounted
        character:
          type: string
        aided:
          type: boolean
      type: object
      required:
      - type
      - character
      - aided
      title: FirstAidCounted
      description: A character had this encounter's First Aid, or the encounter is over.
      examples:
      - type: FirstAidCounted
        character: oswin
        aided: true
    FirstAidGiven:
      properties:
        type:
          type: string
          const: FirstAidGiven
          default: FirstAidGiven
        character:
          type: string
        target:
          type: string
      type: object
      required:
      - type
      - character
      - target
      title: FirstAidGiven
      description: A character set about healing or curing another, or itself.
      examples:
      - type: FirstAidGiven
        character: oswin
        target: oswin
    Frame:
      properties:
        entry:
          anyOf:
          - $ref: '#/components/schemas/Entry'
          - type: 'null'
          description: Null where the caller may see only its effect, such as a character going out of view.
        characters:
          items:
            anyOf:
            - $ref: '#/components/schemas/Sheet'
            - $ref: '#/components/schemas/NpcSheet'
          type: array
        removed:
          items:
            type: string
          type: array
        stage:
          anyOf:
          - $ref: '#/components/schemas/StageView'
          - type: 'null'
          description: Null if unchanged.
      type: object
      required:
      - entry
      - characters
      - removed
      - stage
      title: Frame
      description: One entry and what it changed.
      examples:
      - entry:
          number: 12
          request: 12
          at: '2027-01-04T19:40:00Z'
          played_at: '2027-01-04T19:40:00Z'
          actor:
            seat: 5f2c81d09a47
            name: GM
            role: gm
          by: null
          session: 1
          scene: 1
          round: null
          replaces: null
          command:
            type: rim.damage
            dice:
              harm:
              - 2
              - 3
            targets:
            - rosie
            - flint
            - juniper
            to: willpower
            severity: light
            separate_rolls: false
          rolls:
          - name: harm
            expression: 2d6
            faces:
            - 2
            - 3
            sides:
            - 6
            - 6
            total: 5
            manual: true
            character: null
            cause: null
            event: 0
          events:
          - type: DamageTaken
            character: rosie
            to: willpower
            amount: 5
            applied: 5
            before: 35
            after: 30
          - type: DamageTaken
            character: flint
            to: willpower
            amount: 5
            applied: 5
            before: 15
            after: 10
          - type: DamageTaken
            character: juniper
            to: willpower
            amount: 5
            applied: 5
            before: 40
            after: 35
          text: 'Rosie takes 5 Willpower damage (2d6: 2, 3) and is down to 30. Flint takes 5 Willpower damage and is down
            to 10. Juniper takes 5 Willpower damage and is down to 35.'
          hash: 5afb96ee96f08f8e702a725e9d2941549a1f70b578f66cedf93abf08733f6b97
          status: live
          status_by: null
        characters:
        - ruleset: rim
          id: rosie
          name: Rosie
          kind: pc
          hidden: false
          mind: 2
          body: 1
          heart: 3
          fortitude:
            current: 21
            max: 21
          willpower:
            current: 30
            max: 35
          valor:
            current: 3
            max: 3
          sidelined: false
          sidelined_by: null
          controlled_by: player
          edges:
          - leadership
          edges_used: []
          valor_spent_as: []
          just_fell: false
        - ruleset: rim
          id: flint
          name: Flint
          kind: pc
          hidden: false
          mind: 1
          body: 2
          heart: 1
          fortitude:
            current: 25
            max: 25
          willpower:
            current: 10
            max: 15
          valor:
            current: 1
            max: 1
          sidelined: false
          sidelined_by: null
          controlled_by: player
          edges:
          - second_wind
          - resilience
          edges_used: []
          valor_spent_as: []
          just_fell: false
        - ruleset: rim
          id: juniper
          name: Juniper
          kind: pc
          hidden: false
          mind: 3
          body: 1
          heart: 2
          fortitude:
            current: 20
            max: 20
          willpower:
            current: 35
            max: 40
          valor:
            current: 2
            max: 2
          sidelined: false
          sidelined_by: null
          controlled_by: player
          edges:
          - dire_straits
          edges_used: []
          valor_spent_as: []
          just_fell: false
        removed: []
        stage: null
    Glimpse:
      properties:
        type:
          type: string
      additionalProperties: true
      type: object
      required:
      - type
      title: Glimpse
      description: The part of an event that players and viewers see, where it involves an NPC or the timeline.
    GrantedSeat:
      properties:
        id:
          type: string
        name:
          type: string
        role:
          type: string
          enum:
          - gm
          - player
          - viewer
        characters:
          items:
            type: string
          type: array
          description: The characters that a player acts with.
          default: []
        npcs:
          items:
            type: string
          type: array
          description: Those of them that were NPCs when they were given. Any other is the GM's for as long as it is an NPC.
          default: []
        joined:
          additionalProperties:
            type: integer
          type: object
          description: For each of them, the entry that added it. Another who takes its id is not this seat's.
        token:
          type: string
          description: Shown only here.
      type: object
      required:
      - id
      - name
      - role
      - characters
      - npcs
      - joined
      - token
      title: GrantedSeat
      description: A seat with its new token.
    GroupJoined:
      properties:
        type:
          type: string
          const: GroupJoined
          default: GroupJoined
        character:
          type: string
        group:
          type: string
      type: object
      required:
      - type
      - character
      - group
      title: GroupJoined
      description: A character began to share a group's turn.
      examples:
      - type: GroupJoined
        character: mara
        group: bell_ringers
    GuardLowered:
      properties:
        type:
          type: string
          const: GuardLowered
          default: GuardLowered
        character:
          type: string
        evasion:
          type: integer
      type: object
      required:
      - type
      - character
      - evasion
      title: GuardLowered
      description: The round in which a character defended is over.
      examples:
      - type: GuardLowered
        character: mara
        evasion: 12
    GuardRaised:
      properties:
        type:
          type: string
          const: GuardRaised
          default: GuardRaised
        character:
          type: string
        evasion:
          type: integer
      type: object
      required:
      - type
      - character
      - evasion
      title: GuardRaised
      description: A character is defending until the round ends.
      examples:
      - type: GuardRaised
        character: mara
        evasion: 13
    HarmSoftened:
      properties:
        type:
          type: string
          const: HarmSoftened
          default: HarmSoftened
        character:
          type: string
        edge:
          type: string
        less:
          type: integer
      type: object
      required:
      - type
      - character
      - edge
      - less
      title: HarmSoftened
      description: Resilience or Courage made the damage just taken less than was dealt.
      examples:
      - type: HarmSoftened
        character: flint
        edge: resilience
        less: 2
    Healed:
      properties:
        type:
          type: string
          const: Healed
          default: Healed
        character:
          type: string
        to:
          type: string
        amount:
          type: integer
          description: Before the pool's limits.
        applied:
          type: integer
          description: After them.
        before:
          type: integer
        after:
          type: integer
        source:
          anyOf:
          - type: string
          - type: 'null'
          description: Whose lasting effect did it.
      type: object
      required:
      - type
      - character
      - to
      - amount
      - applied
      - before
      - after
      title: Healed
      description: A character regained some of a pool.
      examples:
      - type: Healed
        character: rosie
        to: fortitude
        amount: 9
        applied: 9
        before: 5
        after: 14
    Health:
      properties:
        status:
          type: string
          const: ok
          default: ok
      type: object
      required:
      - status
      title: Health
      description: All is well.
    HeldRoll:
      properties:
        purpose:
          type: string
        character:
          anyOf:
          - type: string
          - type: 'null'
        faces:
          items:
            type: integer
          type: array
        sides:
          items:
            type: integer
          type: array
        manual:
          type: boolean
      type: object
      required:
      - purpose
      - character
      - faces
      - sides
      - manual
      title: HeldRoll
      description: Faces that wait for a roll of this purpose, with this character's dice.
    HelperLeft:
      properties:
        type:
          type: string
          const: HelperLeft
          default: HelperLeft
        character:
          type: string
        helper:
          type: string
      type: object
      required:
      - type
      - character
      - helper
      title: HelperLeft
      description: A helper left the campaign, so the care goes on with the character's own dice.
      examples:
      - type: HelperLeft
        character: wren
        helper: mara
    HiddenSet:
      properties:
        type:
          type: string
          const: HiddenSet
          default: HiddenSet
        character:
          type: string
        hidden:
          type: boolean
      type: object
      required:
      - type
      - character
      - hidden
      title: HiddenSet
      description: A character was hidden from the players, or revealed to them.
      examples:
      - type: HiddenSet
        character: bridge-troll
        hidden: false
    HistoryItem:
      properties:
        character:
          type: string
        field:
          type: string
        before:
          $ref: '#/components/schemas/JsonValue'
        after:
          $ref: '#/components/schemas/JsonValue'
        entry:
          type: integer
        at:
          type: string
          format: date-time
        played_at:
          type: string
          format: date-time
        status:
          type: string
          enum:
          - live
          - undone
          - replaced
        session:
          anyOf:
          - type: integer
          - type: 'null'
        scene:
          anyOf:
          - type: integer
          - type: 'null'
        actor:
          $ref: '#/components/schemas/Actor'
        by:
          anyOf:
          - type: string
          - type: 'null'
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: The command's type, where the caller may see it.
        text:
          type: string
      type: object
      required:
      - character
      - field
      - before
      - after
      - entry
      - at
      - played_at
      - status
      - session
      - scene
      - actor
      - by
      - cause
      - text
      title: HistoryItem
      description: A change, with who made it and why.
    HistoryItemPage:
      properties:
        items:
          items:
            $ref: '#/components/schemas/HistoryItem'
          type: array
        next:
          anyOf:
          - type: integer
          - type: 'null'
          description: If there is more, send this as `after`, or as `before` when the order is `desc`.
      type: object
      required:
      - items
      - next
      title: HistoryItemPage
      description: A page of a list.
    Hold:
      properties:
        attempt:
          type: integer
          description: The entry in which the first of them fell.
        index:
          type: integer
          description: Which command of that request it was, from 0.
        holder:
          type: string
          description: The character who acted. Where none did, `seat` and the sender's id.
        session:
          anyOf:
          - type: integer
          - type: 'null'
        rolls:
          items:
            $ref: '#/components/schemas/HeldRoll'
          type: array
      type: object
      required:
      - attempt
      - index
      - holder
      - session
      - rolls
      title: Hold
      description: The faces of one refused command.
    ImportNote:
      properties:
        name:
          type: string
        detail:
          type: string
      type: object
      required:
      - name
      - detail
      title: ImportNote
      description: Something about an item that the GM should know.
    Imported:
      properties:
        added:
          items:
            $ref: '#/components/schemas/LibraryListing'
          type: array
        notes:
          items:
            $ref: '#/components/schemas/ImportNote'
          type: array
        items:
          anyOf:
          - items:
              oneOf:
              - $ref: '#/components/schemas/PreparedEncounter'
              - $ref: '#/components/schemas/Template'
              discriminator:
                propertyName: type
                mapping:
                  encounter: '#/components/schemas/PreparedEncounter'
                  template: '#/components/schemas/Template'
            type: array
          - type: 'null'
          description: 'In a dry run: each one whole.'
      type: object
      required:
      - added
      - notes
      title: Imported
      description: What is in the library as a result, and what was not understood.
    InitiativeRolled:
      properties:
        type:
          type: string
          const: InitiativeRolled
          default: InitiativeRolled
        character:
          type: string
        total:
          type: integer
      type: object
      required:
      - type
      - character
      - total
      title: InitiativeRolled
      description: A character rolled for its place in the turn order.
      examples:
      - type: InitiativeRolled
        character: mara
        total: 14
    InitiativeSet:
      properties:
        type:
          type: string
          const: InitiativeSet
          default: InitiativeSet
        character:
          type: string
        total:
          type: integer
      type: object
      required:
      - type
      - character
      - total
      title: InitiativeSet
      description: A character was given a total, or took its group's.
      examples:
      - type: InitiativeSet
        character: mara
        total: 14
    Insert:
      properties:
        insert_after:
          type: integer
          maximum: 1000000000
          minimum: 1
        command:
          $ref: '#/components/schemas/PlayCommand'
      additionalProperties: false
      type: object
      required:
      - insert_after
      - command
      title: Insert
      description: This happened too.
    ItemActivated:
      properties:
        type:
          type: string
          const: ItemActivated
          default: ItemActivated
        character:
          type: string
        item:
          anyOf:
          - type: string
          - type: 'null'
      type: object
      required:
      - type
      - character
      - item
      title: ItemActivated
      description: A character used, readied, reloaded or swapped something.
      examples:
      - type: ItemActivated
        character: mara
        item: the boathook on her back
    JsonValue:
      title: JsonValue
      description: Any JSON value.
    Keep:
      properties:
        keep:
          type: integer
          maximum: 1000000000
          minimum: 1
      additionalProperties: false
      type: object
      required:
      - keep
      title: Keep
      description: Its outcome stands as the GM's ruling, whatever the rules now say.
    LibraryFile:
      properties:
        format:
          type: string
          const: retcon-library
        ruleset:
          type: string
        items:
          items:
            oneOf:
            - $ref: '#/components/schemas/PreparedEncounter'
            - $ref: '#/components/schemas/Template'
            discriminator:
              propertyName: type
              mapping:
                encounter: '#/components/schemas/PreparedEncounter'
                template: '#/components/schemas/Template'
          type: array
      type: object
      required:
      - format
      - ruleset
      - items
      title: LibraryFile
      description: A whole library, which another campaign of its ruleset can import.
    LibraryListing:
      properties:
        id:
          type: string
        name:
          type: string
        type:
          type: string
          enum:
          - template
          - encounter
      type: object
      required:
      - id
      - name
      - type
      title: LibraryListing
      description: An item of the library, by name.
    LibraryPage:
      properties:
        items:
          items:
            $ref: '#/components/schemas/LibraryListing'
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          description: If there is more, send this as `after`.
        total:
          type: integer
          description: How many match, on all pages.
      type: object
      required:
      - items
      - next
      - total
      title: LibraryPage
      description: A page of the library, by id.
    MaximumChanged:
      properties:
        type:
          type: string
          const: MaximumChanged
          default: MaximumChanged
        character:
          type: string
        to:
          type: string
        pool:
          $ref: '#/components/schemas/Pool'
        boost:
          type: integer
      type: object
      required:
      - type
      - character
      - to
      - pool
      - boost
      title: MaximumChanged
      description: A modifier to a pool's maximum began, changed or lapsed.
      examples:
      - type: MaximumChanged
        character: ash
        to: hp
        pool:
          current: 40
          max: 40
        boost: 5
    Me:
      properties:
        admin:
          type: boolean
        campaign:
          anyOf:
          - type: string
          - type: 'null'
        seat:
          $ref: '#/components/schemas/Seat'
      type: object
      required:
      - admin
      - campaign
      - seat
      title: Me
      description: Whose token this is.
    Member:
      properties:
        from:
          type: string
          maxLength: 200
          minLength: 1
          description: A template's id.
        count:
          type: integer
          maximum: 200
          minimum: 1
          default: 1
        hidden:
          anyOf:
          - type: boolean
          - type: 'null'
        rolled:
          type: boolean
          description: Their hit points are rolled.
          default: false
        group:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Those of one group share one initiative roll and one turn.
      additionalProperties:
        $ref: '#/components/schemas/JsonValue'
      type: object
      required:
      - from
      title: Member
      description: Some of an encounter's characters. Any other field overrides the template's.
    MissedRolls:
      properties:
        character:
          type: string
        round:
          type: integer
        rolls:
          items:
            type: string
          type: array
      type: object
      required:
      - character
      - round
      - rolls
      title: MissedRolls
      description: What a turn lacks. `insert_in_turn` takes its character and round.
    ModeSet:
      properties:
        type:
          type: string
          const: ModeSet
          default: ModeSet
        mode:
          type: string
          enum:
          - narrative
          - cinematic
      type: object
      required:
      - type
      - mode
      title: ModeSet
      description: The scene began or stopped counting rounds.
      examples:
      - type: ModeSet
        mode: cinematic
    MomentPassed:
      properties:
        type:
          type: string
          const: MomentPassed
          default: MomentPassed
        character:
          type: string
      type: object
      required:
      - type
      - character
      title: MomentPassed
      description: 'The round or narrative scene is over: Valor can be spent afresh, and it is too late for Dire Straits.'
      examples:
      - type: MomentPassed
        character: rosie
    Moved:
      properties:
        type:
          type: string
          const: Moved
          default: Moved
        character:
          type: string
        meters:
          type: integer
        gait:
          type: string
          enum:
          - walk
          - swim
          - climb
          - jump
      type: object
      required:
      - type
      - character
      - meters
      - gait
      title: Moved
      description: A character covered some ground.
      examples:
      - type: Moved
        character: mara
        meters: 8
        gait: walk
    Narrated:
      properties:
        type:
          type: string
          const: Narrated
          default: Narrated
        character:
          type: string
        text:
          type: string
        privy:
          items:
            type: string
          type: array
          description: Others whose numbers are in the text.
          default: []
      type: object
      required:
      - type
      - character
      - text
      title: Narrated
      description: The game said something of a character, as a roll on a table does.
      examples:
      - type: Narrated
        character: mirel
        text: The fen is quiet.
    NewCampaign:
      additionalProperties: false
      description: A campaign to create.
      examples:
      - name: Thistledown
        ruleset: rim
      properties:
        name:
          maxLength: 200
          minLength: 1
          type: string
        ruleset:
          enum:
          - rim
          - tracks
          - rise
          - custom
          type: string
        settings:
          anyOf:
          - additionalProperties: true
            type: object
          - type: 'null'
          description: House rules, as `GET /v1/rulesets` describes them.
      required:
      - name
      - ruleset
      title: NewCampaign
      type: object
    NewFork:
      additionalProperties: false
      description: A copy of a campaign, independent of it from then on.
      examples:
      - at: 1
        name: What if we had run
      properties:
        name:
          maxLength: 200
          minLength: 1
          type: string
        at:
          anyOf:
          - minimum: 1
            type: integer
          - format: date-time
            type: string
          - type: 'null'
          description: The entry or time to copy up to. By default, now.
      required:
      - name
      title: NewFork
      type: object
    NewRoll:
      properties:
        entry:
          type: integer
          description: The new entry that has it.
        replaces:
          anyOf:
          - type: integer
          - type: 'null'
        roll:
          $ref: '#/components/schemas/Roll'
      type: object
      required:
      - entry
      - replaces
      - roll
      title: NewRoll
      description: A roll that a retcon makes for the first time, or with faces that it did not have.
    NewSeat:
      additionalProperties: false
      description: A place for one person or bot.
      examples:
      - characters:
        - Rosie
        name: Sam
        role: player
      properties:
        name:
          maxLength: 200
          minLength: 1
          type: string
        role:
          enum:
          - gm
          - player
          - viewer
          type: string
        characters:
          default: []
          description: Those that a player acts with, by id or name.
          items:
            format: character
            maxLength: 200
            minLength: 1
            type: string
          maxItems: 200
          type: array
        shared:
          default: false
          description: Whether other seats keep those characters too.
          type: boolean
      required:
      - name
      - role
      title: NewSeat
      type: object
    NewWebhook:
      additionalProperties: false
      description: Where to post a campaign's entries, and which.
      examples:
      - events:
        - DamageTaken
        url: https://bot.example/retcon
      properties:
        url:
          description: 'It is kept secret: no answer or log shows more than its origin.'
          maxLength: 2000
          type: string
        name:
          anyOf:
          - maxLength: 200
            minLength: 1
            type: string
          - type: 'null'
          description: To tell it from others in the list.
        role:
          default: viewer
          description: It is sent what a seat with this role and no characters sees.
          enum:
          - gm
          - player
          - viewer
          type: string
        events:
          anyOf:
          - items:
              maxLength: 200
              minLength: 1
              type: string
            maxItems: 200
            type: array
          - type: 'null'
          description: Only entries with an event of one of these types. Without any, every entry.
        format:
          anyOf:
          - enum:
            - json
            - discord
            type: string
          - type: 'null'
          description: By default `discord` for a Discord webhook's URL, and otherwise `json`.
      required:
      - url
      title: NewWebhook
      type: object
    NextRound:
      properties:
        type:
          type: string
          const: next_round
          default: next_round
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
      additionalProperties: false
      type: object
      title: NextRound
      description: Begin the next round of a cinematic scene.
      required:
      - type
      examples:
      - type: next_round
    NoteWritten:
      properties:
        type:
          type: string
          const: NoteWritten
          default: NoteWritten
        note:
          type: string
      type: object
      required:
      - type
      - note
      title: NoteWritten
      description: Someone wrote in the log.
      examples:
      - type: NoteWritten
        note: The river is over its banks, and the miller's foal is on the far side.
    NothingChanged:
      properties:
        type:
          type: string
          const: NothingChanged
          default: NothingChanged
      type: object
      required:
      - type
      title: NothingChanged
      description: The command was allowed, and found nothing to do.
      examples:
      - type: NothingChanged
    NpcSheet:
      properties:
        ruleset:
          type: string
        id:
          type: string
        name:
          type: string
        kind:
          type: string
          const: npc
        hidden:
          type: boolean
          const: false
      additionalProperties: true
      type: object
      required:
      - ruleset
      - id
      - name
      - kind
      - hidden
      title: NpcSheet
      description: 'An NPC as players and viewers see it: who it is, and its statuses.'
    NumberReplaced:
      properties:
        type:
          type: string
          const: NumberReplaced
          default: NumberReplaced
        character:
          type: string
        name:
          type: string
        given:
          anyOf:
          - type: integer
          - type: string
        usual:
          anyOf:
          - type: integer
          - type: string
      type: object
      required:
      - type
      - character
      - name
      - given
      - usual
      title: NumberReplaced
      description: A command gave its own number in place of the sheet's or the game's, and did not add to it.
      examples:
      - type: NumberReplaced
        character: tobb
        name: bonus
        given: 2
        usual: 7
    OrderChanged:
      properties:
        type:
          type: string
          const: OrderChanged
          default: OrderChanged
        order:
          items:
            type: string
          type: array
      type: object
      required:
      - type
      - order
      title: OrderChanged
      description: Someone was moved in the turn order, or it was rolled again. Players see the new order on the stage.
      examples:
      - type: OrderChanged
        order:
        - oswin
        - mara
    OwnModifier:
      properties:
        entry:
          type: integer
        at:
          type: string
          format: date-time
        played_at:
          type: string
          format: date-time
        actor:
          type: string
        by:
          anyOf:
          - type: string
          - type: 'null'
        status:
          type: string
          enum:
          - live
          - undone
          - replaced
        character:
          anyOf:
          - type: string
          - type: 'null'
        modifiers:
          type: string
      type: object
      required:
      - entry
      - at
      - played_at
      - actor
      - by
      - status
      - character
      - modifiers
      title: OwnModifier
      description: What a player added to their own roll.
    PartySidelined:
      properties:
        type:
          type: string
          const: PartySidelined
          default: PartySidelined
      type: object
      required:
      - type
      title: PartySidelined
      description: The last player character fell. What follows is the GM's choice.
      examples:
      - type: PartySidelined
    PassedTurn:
      properties:
        character:
          type: string
        round:
          type: integer
        during:
          type: integer
          description: An original entry of that encounter, for `insert_in_turn`.
        entry:
          type: integer
          description: The new entry that ends the turn.
      type: object
      required:
      - character
      - round
      - during
      - entry
      title: PassedTurn
      description: A turn that a character has gained, and in which it does nothing.
    PhysicalRoll:
      properties:
        entry:
          type: integer
        at:
          type: string
          format: date-time
        played_at:
          type: string
          format: date-time
        actor:
          type: string
        by:
          anyOf:
          - type: string
          - type: 'null'
        status:
          type: string
          enum:
          - live
          - undone
          - replaced
        name:
          type: string
        expression:
          type: string
        faces:
          items:
            type: integer
          type: array
        total:
          type: integer
      type: object
      required:
      - entry
      - at
      - played_at
      - actor
      - by
      - status
      - name
      - expression
      - faces
      - total
      title: PhysicalRoll
      description: A roll whose faces came from the table's own dice.
    PlayCommand:
      title: PlayCommand
      description: A command that can go in a batch or a retcon's edit. Its `type` says which.
      oneOf:
      - $ref: '#/components/schemas/ChangeSettings'
      - $ref: '#/components/schemas/CustomAct'
      - $ref: '#/components/schemas/CustomAddCharacter'
      - $ref: '#/components/schemas/CustomAdjust'
      - $ref: '#/components/schemas/CustomCheck'
      - $ref: '#/components/schemas/CustomDamage'
      - $ref: '#/components/schemas/CustomDelayTurn'
      - $ref: '#/components/schemas/CustomDiscard'
      - $ref: '#/components/schemas/CustomEndEncounter'
      - $ref: '#/components/schemas/CustomEndTurn'
      - $ref: '#/components/schemas/CustomGain'
      - $ref: '#/components/schemas/CustomGoToTurn'
      - $ref: '#/components/schemas/CustomHeal'
      - $ref: '#/components/schemas/CustomJoinEncounter'
      - $ref: '#/components/schemas/CustomLeaveEncounter'
      - $ref: '#/components/schemas/CustomMoveInOrder'
      - $ref: '#/components/schemas/CustomRest'
      - $ref: '#/components/schemas/CustomRollInitiative'
      - $ref: '#/components/schemas/CustomSetCondition'
      - $ref: '#/components/schemas/CustomSpend'
      - $ref: '#/components/schemas/CustomStartEncounter'
      - $ref: '#/components/schemas/CustomWrite'
      - $ref: '#/components/schemas/EndEpisode'
      - $ref: '#/components/schemas/EndScene'
      - $ref: '#/components/schemas/EndSession'
      - $ref: '#/components/schemas/NextRound'
      - $ref: '#/components/schemas/RemoveCharacter'
      - $ref: '#/components/schemas/RimAddCharacter'
      - $ref: '#/components/schemas/RimAdjust'
      - $ref: '#/components/schemas/RimDamage'
      - $ref: '#/components/schemas/RimHeal'
      - $ref: '#/components/schemas/RimRest'
      - $ref: '#/components/schemas/RimRestoreValor'
      - $ref: '#/components/schemas/RimReturnControl'
      - $ref: '#/components/schemas/RimRevive'
      - $ref: '#/components/schemas/RimSideline'
      - $ref: '#/components/schemas/RimSpendValor'
      - $ref: '#/components/schemas/RimUseEdge'
      - $ref: '#/components/schemas/RiseActivate'
      - $ref: '#/components/schemas/RiseAddCharacter'
      - $ref: '#/components/schemas/RiseAdjust'
      - $ref: '#/components/schemas/RiseAttack'
      - $ref: '#/components/schemas/RiseCast'
      - $ref: '#/components/schemas/RiseConcentrate'
      - $ref: '#/components/schemas/RiseDamage'
      - $ref: '#/components/schemas/RiseDefend'
      - $ref: '#/components/schemas/RiseDelayTurn'
      - $ref: '#/components/schemas/RiseDispel'
      - $ref: '#/components/schemas/RiseEndEncounter'
      - $ref: '#/components/schemas/RiseEndTurn'
      - $ref: '#/components/schemas/RiseFeat'
      - $ref: '#/components/schemas/RiseFirstAid'
      - $ref: '#/components/schemas/RiseGoToTurn'
      - $ref: '#/components/schemas/RiseHeal'
      - $ref: '#/components/schemas/RiseHide'
      - $ref: '#/components/schemas/RiseJoinEncounter'
      - $ref: '#/components/schemas/RiseLeaveEncounter'
      - $ref: '#/components/schemas/RiseMove'
      - $ref: '#/components/schemas/RiseMoveInOrder'
      - $ref: '#/components/schemas/RisePassTime'
      - $ref: '#/components/schemas/RisePush'
      - $ref: '#/components/schemas/RiseRest'
      - $ref: '#/components/schemas/RiseRollInitiative'
      - $ref: '#/components/schemas/RiseSetFatigue'
      - $ref: '#/components/schemas/RiseSetStatus'
      - $ref: '#/components/schemas/RiseSkillTest'
      - $ref: '#/components/schemas/RiseStartEncounter'
      - $ref: '#/components/schemas/RollDice'
      - $ref: '#/components/schemas/SetHidden'
      - $ref: '#/components/schemas/SetMode'
      - $ref: '#/components/schemas/StartEpisode'
      - $ref: '#/components/schemas/StartScene'
      - $ref: '#/components/schemas/StartSession'
      - $ref: '#/components/schemas/TracksAddCharacter'
      - $ref: '#/components/schemas/TracksAdjust'
      - $ref: '#/components/schemas/TracksChooseFate'
      - $ref: '#/components/schemas/TracksDamage'
      - $ref: '#/components/schemas/TracksRecover'
      - $ref: '#/components/schemas/TracksRollOff'
      - $ref: '#/components/schemas/TracksSeekCare'
      - $ref: '#/components/schemas/WriteNote'
      discriminator:
        propertyName: type
        mapping:
          change_settings: '#/components/schemas/ChangeSettings'
          custom.act: '#/components/schemas/CustomAct'
          custom.add_character: '#/components/schemas/CustomAddCharacter'
          custom.adjust: '#/components/schemas/CustomAdjust'
          custom.check: '#/components/schemas/CustomCheck'
          custom.damage: '#/components/schemas/CustomDamage'
          custom.delay_turn: '#/components/schemas/CustomDelayTurn'
          custom.discard: '#/components/schemas/CustomDiscard'
          custom.end_encounter: '#/components/schemas/CustomEndEncounter'
          custom.end_turn: '#/components/schemas/CustomEndTurn'
          custom.gain: '#/components/schemas/CustomGain'
          custom.go_to_turn: '#/components/schemas/CustomGoToTurn'
          custom.heal: '#/components/schemas/CustomHeal'
          custom.join_encounter: '#/components/schemas/CustomJoinEncounter'
          custom.leave_encounter: '#/components/schemas/CustomLeaveEncounter'
          custom.move_in_order: '#/components/schemas/CustomMoveInOrder'
          custom.rest: '#/components/schemas/CustomRest'
          custom.roll_initiative: '#/components/schemas/CustomRollInitiative'
          custom.set_condition: '#/components/schemas/CustomSetCondition'
          custom.spend: '#/components/schemas/CustomSpend'
          custom.start_encounter: '#/components/schemas/CustomStartEncounter'
          custom.write: '#/components/schemas/CustomWrite'
          end_episode: '#/components/schemas/EndEpisode'
          end_scene: '#/components/schemas/EndScene'
          end_session: '#/components/schemas/EndSession'
          next_round: '#/components/schemas/NextRound'
          note: '#/components/schemas/WriteNote'
          remove_character: '#/components/schemas/RemoveCharacter'
          rim.add_character: '#/components/schemas/RimAddCharacter'
          rim.adjust: '#/components/schemas/RimAdjust'
          rim.damage: '#/components/schemas/RimDamage'
          rim.heal: '#/components/schemas/RimHeal'
          rim.rest: '#/components/schemas/RimRest'
          rim.restore_valor: '#/components/schemas/RimRestoreValor'
          rim.return_control: '#/components/schemas/RimReturnControl'
          rim.revive: '#/components/schemas/RimRevive'
          rim.sideline: '#/components/schemas/RimSideline'
          rim.spend_valor: '#/components/schemas/RimSpendValor'
          rim.use_edge: '#/components/schemas/RimUseEdge'
          rise.activate: '#/components/schemas/RiseActivate'
          rise.add_character: '#/components/schemas/RiseAddCharacter'
          rise.adjust: '#/components/schemas/RiseAdjust'
          rise.attack: '#/components/schemas/RiseAttack'
          rise.cast: '#/components/schemas/RiseCast'
          rise.concentrate: '#/components/schemas/RiseConcentrate'
          rise.damage: '#/components/schemas/RiseDamage'
          rise.defend: '#/components/schemas/RiseDefend'
          rise.delay_turn: '#/components/schemas/RiseDelayTurn'
          rise.dispel: '#/components/schemas/RiseDispel'
          rise.end_encounter: '#/components/schemas/RiseEndEncounter'
          rise.end_turn: '#/components/schemas/RiseEndTurn'
          rise.feat: '#/components/schemas/RiseFeat'
          rise.first_aid: '#/components/schemas/RiseFirstAid'
          rise.go_to_turn: '#/components/schemas/RiseGoToTurn'
          rise.heal: '#/components/schemas/RiseHeal'
          rise.hide: '#/components/schemas/RiseHide'
          rise.join_encounter: '#/components/schemas/RiseJoinEncounter'
          rise.leave_encounter: '#/components/schemas/RiseLeaveEncounter'
          rise.move: '#/components/schemas/RiseMove'
          rise.move_in_order: '#/components/schemas/RiseMoveInOrder'
          rise.pass_time: '#/components/schemas/RisePassTime'
          rise.push: '#/components/schemas/RisePush'
          rise.rest: '#/components/schemas/RiseRest'
          rise.roll_initiative: '#/components/schemas/RiseRollInitiative'
          rise.set_fatigue: '#/components/schemas/RiseSetFatigue'
          rise.set_status: '#/components/schemas/RiseSetStatus'
          rise.start_encounter: '#/components/schemas/RiseStartEncounter'
          rise.test: '#/components/schemas/RiseSkillTest'
          roll: '#/components/schemas/RollDice'
          set_hidden: '#/components/schemas/SetHidden'
          set_mode: '#/components/schemas/SetMode'
          start_episode: '#/components/schemas/StartEpisode'
          start_scene: '#/components/schemas/StartScene'
          start_session: '#/components/schemas/StartSession'
          tracks.add_character: '#/components/schemas/TracksAddCharacter'
          tracks.adjust: '#/components/schemas/TracksAdjust'
          tracks.choose_fate: '#/components/schemas/TracksChooseFate'
          tracks.damage: '#/components/schemas/TracksDamage'
          tracks.recover: '#/components/schemas/TracksRecover'
          tracks.roll_off: '#/components/schemas/TracksRollOff'
          tracks.seek_care: '#/components/schemas/TracksSeekCare'
    Pool:
      properties:
        current:
          type: integer
        max:
          type: integer
      type: object
      required:
      - current
      - max
      title: Pool
      description: A number that is spent and restored.
    PoolEmptied:
      properties:
        type:
          type: string
          const: PoolEmptied
          default: PoolEmptied
        character:
          type: string
        to:
          type: string
        amount:
          type: integer
          description: Before the pool's limits.
        applied:
          type: integer
          description: After them.
        before:
          type: integer
        after:
          type: integer
      type: object
      required:
      - type
      - character
      - to
      - amount
      - applied
      - before
      - after
      title: PoolEmptied
      description: A rest took what was left of a pool.
      examples:
      - type: PoolEmptied
        character: wick
        to: temp_hp
        amount: 4
        applied: 4
        before: 4
        after: 0
    PoolSpent:
      properties:
        type:
          type: string
          const: PoolSpent
          default: PoolSpent
        character:
          type: string
        to:
          type: string
        amount:
          type: integer
          description: Before the pool's limits.
        applied:
          type: integer
          description: After them.
        before:
          type: integer
        after:
          type: integer
      type: object
      required:
      - type
      - character
      - to
      - amount
      - applied
      - before
      - after
      title: PoolSpent
      description: A character paid for something out of a pool. It is not damage.
      examples:
      - type: PoolSpent
        character: oswin
        to: mp
        amount: 8
        applied: 8
        before: 20
        after: 12
    PoolsChanged:
      properties:
        type:
          type: string
          const: PoolsChanged
          default: PoolsChanged
        character:
          type: string
        pools:
          additionalProperties:
            type: string
          propertyNames:
            enum:
            - damage
            - strain
            - exhaustion
          type: object
      type: object
      required:
      - type
      - character
      - pools
      title: PoolsChanged
      description: An adjustment or a house rule changed the dice with which a character resists.
      examples:
      - type: PoolsChanged
        character: old-tobias
        pools:
          damage: 2d6!-3
          strain: 2d6!-3
          exhaustion: 2d8!-3
    PreparedEncounter:
      properties:
        type:
          type: string
          const: encounter
          default: encounter
        id:
          type: string
          maxLength: 200
          minLength: 1
        name:
          type: string
          maxLength: 200
          minLength: 1
        members:
          items:
            $ref: '#/components/schemas/Member'
          type: array
          maxItems: 200
          minItems: 1
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: For the GM. It does not go into the log.
      additionalProperties: false
      type: object
      required:
      - type
      - id
      - name
      - members
      title: PreparedEncounter
      description: A fight that one command sets up.
    Preset:
      properties:
        name:
          type: string
          description: What a definition gives as its `preset`.
        title:
          type: string
        yaml:
          type: string
          description: Its file, with its comments and its credit.
        settings:
          additionalProperties: true
          type: object
          description: Its values, as a campaign stores them.
      type: object
      required:
      - name
      - title
      - yaml
      - settings
      title: Preset
      description: A ready-made definition, in full.
    PresetList:
      properties:
        items:
          items:
            $ref: '#/components/schemas/PresetSummary'
          type: array
      type: object
      required:
      - items
      title: PresetList
      description: Every ready-made definition.
    PresetSummary:
      properties:
        name:
          type: string
          description: What a definition gives as its `preset`.
        title:
          type: string
      type: object
      required:
      - name
      - title
      title: PresetSummary
      description: A ready-made definition of a game.
    Problem:
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          description: 'Stable: branch on this.'
        detail:
          type: string
          description: What to do about it, in words that can be shown to a person.
        errors:
          anyOf:
          - items:
              $ref: '#/components/schemas/FieldFault'
            type: array
          - type: 'null'
          description: With `invalid_request` and `invalid_definition`.
        conflicts:
          anyOf:
          - items:
              $ref: '#/components/schemas/Finding'
            type: array
          - type: 'null'
          description: With `retcon_conflict`. So too the next two.
        warnings:
          anyOf:
          - items:
              $ref: '#/components/schemas/Finding'
            type: array
          - type: 'null'
        passed_turns:
          anyOf:
          - items:
              $ref: '#/components/schemas/PassedTurn'
            type: array
          - type: 'null'
        matches:
          anyOf:
          - items:
              type: string
            type: array
          - type: 'null'
          description: 'With `unknown_character` and `ambiguous_character`: the ids that may have been meant.'
        roll:
          anyOf:
          - type: string
          - type: 'null'
          description: 'With `dice_needed` and `invalid_dice`: the roll''s name.'
        expression:
          anyOf:
          - type: string
          - type: 'null'
          description: What that roll is.
        die:
          anyOf:
          - type: string
          - type: 'null'
          description: 'With `dice_needed`: the die to throw next, such as `d6`.'
        check:
          anyOf:
          - type: string
          - type: 'null'
          description: 'With `dice_needed`: the game''s words for a check that the roll''s name does not tell, such as `Str
            Save`.'
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: 'With `dice_needed`: what set the roll off, such as `concentrating`, unless the command itself did.'
        earlier_rolls:
          anyOf:
          - type: integer
          - type: 'null'
          description: 'With `dice_needed` for the first die of a roll: how many of the same name came before it, if any.'
        index:
          anyOf:
          - type: integer
          - type: 'null'
          description: Which command of a batch was refused, from 0.
        version:
          anyOf:
          - type: integer
          - type: 'null'
          description: 'With `version_mismatch` and with an `attempt`: the campaign''s.'
        attempt:
          anyOf:
          - type: integer
          - type: 'null'
          description: The entry in which a player's request was logged, having used a server die or a hidden number.
        so_far:
          anyOf:
          - type: string
          - type: 'null'
          description: 'With `dice_needed`: what has happened up to that roll, in sentences.'
        line:
          anyOf:
          - type: integer
          - type: 'null'
          description: With `invalid_import`.
        entry:
          anyOf:
          - type: integer
          - type: 'null'
          description: With `broken_log`.
      additionalProperties: true
      type: object
      required:
      - type
      - title
      - status
      - code
      - detail
      title: Problem
      description: Why a request was turned down.
    PushOffered:
      properties:
        type:
          type: string
          const: PushOffered
          default: PushOffered
        character:
          type: string
        failed_cast:
          $ref: '#/components/schemas/RiseFailedCast'
      type: object
      required:
      - type
      - character
      - failed_cast
      title: PushOffered
      description: A failed spell can be pushed through, until its caster's next action or the turn's end.
      examples:
      - type: PushOffered
        character: oswin
        failed_cast:
          spell: Clinging Kelp
          targets:
          - stair-warden
          separate_rolls: false
    RecurrenceBegan:
      properties:
        type:
          type: string
          const: RecurrenceBegan
          default: RecurrenceBegan
        character:
          type: string
        recurring:
          $ref: '#/components/schemas/Recurring'
        rounds:
          anyOf:
          - type: integer
          - type: 'null'
        source:
          anyOf:
          - type: string
          - type: 'null'
      type: object
      required:
      - type
      - character
      - recurring
      - rounds
      title: RecurrenceBegan
      description: A character will be harmed or healed each round.
      examples:
      - type: RecurrenceBegan
        character: stair-warden
        recurring:
          damage: 3
          healing: null
        rounds: 6
        source: oswin
    Recurring:
      properties:
        damage:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: string
            maxLength: 500
            minLength: 1
            format: dice
          - type: 'null'
        healing:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: string
            maxLength: 500
            minLength: 1
            format: dice
          - type: 'null'
      additionalProperties: false
      type: object
      title: Recurring
      description: What an effect does once a round.
    Redo:
      properties:
        type:
          type: string
          const: redo
          default: redo
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
      additionalProperties: false
      type: object
      title: Redo
      description: Restore what the last undo took back, dice and all.
      required:
      - type
      examples:
      - type: redo
    Redone:
      properties:
        type:
          type: string
          const: Redone
          default: Redone
        statuses:
          items:
            $ref: '#/components/schemas/StatusChange'
          type: array
        characters:
          items:
            $ref: '#/components/schemas/Sheet'
          type: array
          description: The sheets that differ, as restored.
        removed:
          items:
            type: string
          type: array
        stage:
          anyOf:
          - $ref: '#/components/schemas/Stage'
          - type: 'null'
        settings:
          anyOf:
          - $ref: '#/components/schemas/Settings'
          - type: 'null'
      type: object
      required:
      - type
      - statuses
      - characters
      - removed
      - stage
      - settings
      title: Redone
      description: What the last undo took back was restored.
      examples:
      - type: Redone
        statuses:
        - first: 27
          last: 37
          status: undone
        - first: 38
          last: 38
          status: live
        characters:
        - ruleset: rim
          id: flint
          name: Flint
          kind: pc
          hidden: false
          mind: 1
          body: 2
          heart: 1
          fortitude:
            current: 16
            max: 25
          willpower:
            current: 13
            max: 15
          valor:
            current: 0
            max: 1
          sidelined: false
          sidelined_by: null
          controlled_by: player
          edges:
          - second_wind
          - resilience
          edges_used: []
          valor_spent_as: []
          just_fell: false
        - ruleset: rim
          id: juniper
          name: Juniper
          kind: pc
          hidden: false
          mind: 3
          body: 1
          heart: 2
          fortitude:
            current: 1
            max: 20
          willpower:
            current: 35
            max: 40
          valor:
            current: 2
            max: 2
          sidelined: false
          sidelined_by: null
          controlled_by: player
          edges:
          - dire_straits
          edges_used: []
          valor_spent_as: []
          just_fell: false
        - ruleset: rim
          id: rosie
          name: Rosie
          kind: pc
          hidden: false
          mind: 2
          body: 1
          heart: 3
          fortitude:
            current: 14
            max: 21
          willpower:
            current: 35
            max: 35
          valor:
            current: 1
            max: 3
          sidelined: false
          sidelined_by: null
          controlled_by: player
          edges:
          - leadership
          edges_used: []
          valor_spent_as: []
          just_fell: false
        removed: []
        stage:
          session:
            number: 1
            name: The night of the flood
          episode:
            number: 1
            name: High water
          scene:
            number: 3
            name: Cocoa at the mill
            mode: narrative
            round: null
          turns: null
          board: null
        settings: null
    RemoveCharacter:
      properties:
        type:
          type: string
          const: remove_character
          default: remove_character
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
      additionalProperties: false
      type: object
      required:
      - type
      - character
      title: RemoveCharacter
      description: Take a character out of the campaign. Its past stays in the log.
      examples:
      - type: remove_character
        character: Bridge Troll
    RenamedCampaign:
      properties:
        id:
          type: string
        name:
          type: string
        ruleset:
          type: string
        version:
          type: integer
      type: object
      required:
      - id
      - name
      - ruleset
      - version
      title: RenamedCampaign
      description: The campaign under its new name.
    RenewedSeat:
      properties:
        id:
          type: string
        name:
          type: string
        role:
          type: string
          enum:
          - gm
          - player
          - viewer
        characters:
          items:
            type: string
          type: array
          description: The characters that a player acts with.
          default: []
        npcs:
          items:
            type: string
          type: array
          description: Those of them that were NPCs when they were given. Any other is the GM's for as long as it is an NPC.
          default: []
        joined:
          additionalProperties:
            type: integer
          type: object
          description: For each of them, the entry that added it. Another who takes its id is not this seat's.
        token:
          type: string
          description: Shown only here.
        ended_webhooks:
          items:
            $ref: '#/components/schemas/EndedWebhook'
          type: array
          description: Deleted.
        ended_seats:
          items:
            $ref: '#/components/schemas/Seat'
          type: array
          description: Revoked, as they were GMs'.
        invited:
          items:
            $ref: '#/components/schemas/Seat'
          type: array
          description: The other seats that it may have made. They stay, so revoke any that you do not know.
      type: object
      required:
      - id
      - name
      - role
      - characters
      - npcs
      - joined
      - token
      - ended_webhooks
      - ended_seats
      - invited
      title: RenewedSeat
      description: A seat with its new token, and what became of all that the old one set up.
    Replay:
      properties:
        scene:
          type: integer
        characters:
          items:
            anyOf:
            - $ref: '#/components/schemas/Sheet'
            - $ref: '#/components/schemas/NpcSheet'
          type: array
          description: 'The sheets before this page''s frames: on the first page, right after the scene began.'
        stage:
          $ref: '#/components/schemas/StageView'
        frames:
          items:
            $ref: '#/components/schemas/Frame'
          type: array
        next:
          anyOf:
          - type: integer
          - type: 'null'
      type: object
      required:
      - scene
      - characters
      - stage
      - frames
      - next
      title: Replay
      description: A page of a scene, frame by frame.
    Report:
      properties:
        campaign:
          type: string
        session:
          type: integer
        name:
          anyOf:
          - type: string
          - type: 'null'
        started:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        ended:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: The time of its last live entry.
        entries:
          type: integer
          description: Live ones.
          default: 0
        seats:
          items:
            $ref: '#/components/schemas/Attendance'
          type: array
          default: []
        scenes:
          items:
            $ref: '#/components/schemas/SceneSummary'
          type: array
          default: []
        characters:
          items:
            $ref: '#/components/schemas/CharacterTotals'
          type: array
          default: []
        adjustments:
          items:
            $ref: '#/components/schemas/AuditedAdjustment'
          type: array
          default: []
        timeline:
          items:
            $ref: '#/components/schemas/AuditedMove'
          type: array
          default: []
        physical_rolls:
          items:
            $ref: '#/components/schemas/PhysicalRoll'
          type: array
          default: []
        attempts:
          items:
            $ref: '#/components/schemas/AuditedAttempt'
          type: array
          default: []
        modifiers:
          items:
            $ref: '#/components/schemas/OwnModifier'
          type: array
          default: []
      type: object
      required:
      - campaign
      - session
      - name
      - started
      - ended
      - entries
      - seats
      - scenes
      - characters
      - adjustments
      - timeline
      - physical_rolls
      - attempts
      - modifiers
      title: Report
      description: The audit of a play session.
    ResistanceRolled:
      properties:
        type:
          type: string
          const: ResistanceRolled
          default: ResistanceRolled
        character:
          type: string
        track:
          type: string
          enum:
          - damage
          - strain
          - exhaustion
        total:
          type: integer
        target:
          type: integer
        resisted:
          type: boolean
      type: object
      required:
      - type
      - character
      - track
      - total
      - target
      - resisted
      title: ResistanceRolled
      description: A character who was hurt rolled against the track's whole total.
      examples:
      - type: ResistanceRolled
        character: mara
        track: exhaustion
        total: 14
        target: 7
        resisted: true
    RestTaken:
      properties:
        type:
          type: string
          const: RestTaken
          default: RestTaken
        character:
          type: string
        kind:
          type: string
        recovered:
          items:
            $ref: '#/components/schemas/Shift'
          type: array
      type: object
      required:
      - type
      - character
      - kind
      - recovered
      title: RestTaken
      description: A character rested.
      examples:
      - type: RestTaken
        character: flint
        kind: focused_recovery
        recovered:
        - to: fortitude
          amount: 10
          applied: 9
          before: 16
          after: 25
        - to: willpower
          amount: 10
          applied: 2
          before: 13
          after: 15
    RestsCounted:
      properties:
        type:
          type: string
          const: RestsCounted
          default: RestsCounted
        character:
          type: string
        rests:
          $ref: '#/components/schemas/RiseRests'
      type: object
      required:
      - type
      - character
      - rests
      title: RestsCounted
      description: A rest or an encounter changed which rests a character may take.
      examples:
      - type: RestsCounted
        character: pale-eel
        rests:
          breather: earned
          short_began: null
          long_ended: null
    Retcon:
      properties:
        type:
          type: string
          const: retcon
          default: retcon
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        edits:
          items:
            oneOf:
            - $ref: '#/components/schemas/Strike'
            - $ref: '#/components/schemas/Amend'
            - $ref: '#/components/schemas/Keep'
            - $ref: '#/components/schemas/Insert'
            - $ref: '#/components/schemas/FillTurn'
          type: array
          maxItems: 200
          minItems: 1
        on_conflict:
          type: string
          enum:
          - refuse
          - drop
          description: 'What to do where a later command is no longer legal: write nothing, or strike that command too.'
          default: refuse
      additionalProperties: false
      type: object
      required:
      - type
      - edits
      title: Retcon
      description: Edit the past, and have later play decided again with the dice that it had.
      examples:
      - type: retcon
        edits:
        - amend: 15
          command:
            type: rim.damage
            targets:
            - Rosie
            to: fortitude
            severity: average
            separate_rolls: false
        on_conflict: refuse
    Retconned:
      properties:
        type:
          type: string
          const: Retconned
          default: Retconned
        statuses:
          items:
            $ref: '#/components/schemas/StatusChange'
          type: array
        characters:
          items:
            $ref: '#/components/schemas/Sheet'
          type: array
          description: The sheets that differ, as restored.
        removed:
          items:
            type: string
          type: array
        stage:
          anyOf:
          - $ref: '#/components/schemas/Stage'
          - type: 'null'
        settings:
          anyOf:
          - $ref: '#/components/schemas/Settings'
          - type: 'null'
        struck:
          items:
            type: integer
          type: array
        amended:
          items:
            type: integer
          type: array
        inserted_after:
          items:
            type: integer
          type: array
        kept:
          items:
            type: integer
          type: array
          default: []
        conflicts:
          items:
            $ref: '#/components/schemas/Finding'
          type: array
          description: Struck as well.
        warnings:
          items:
            $ref: '#/components/schemas/Finding'
          type: array
          description: Played all the same.
          default: []
        unneeded:
          items:
            $ref: '#/components/schemas/Finding'
          type: array
          description: Struck, because they had nothing left to do.
          default: []
        passed_turns:
          items:
            $ref: '#/components/schemas/PassedTurn'
          type: array
          default: []
        new_rolls:
          items:
            $ref: '#/components/schemas/NewRoll'
          type: array
        initiative:
          additionalProperties:
            type: integer
          type: object
          description: The totals as they were rolled, where an undo stored in format 1 had left them off the stage.
      type: object
      required:
      - type
      - statuses
      - characters
      - removed
      - stage
      - settings
      - struck
      - amended
      - inserted_after
      - kept
      - conflicts
      - warnings
      - unneeded
      - passed_turns
      - new_rolls
      title: Retconned
      description: Play went back to just before an edit. The rest of its request is the play since, decided again.
      examples:
      - type: Retconned
        statuses:
        - first: 15
          last: 18
          status: replaced
        - first: 21
          last: 26
          status: replaced
        characters:
        - ruleset: rim
          id: flint
          name: Flint
          kind: pc
          hidden: false
          mind: 1
          body: 2
          heart: 1
          fortitude:
            current: 25
            max: 25
          willpower:
            current: 10
            max: 15
          valor:
            current: 1
            max: 1
          sidelined: false
          sidelined_by: null
          controlled_by: player
          edges:
          - second_wind
          - resilience
          edges_used: []
          valor_spent_as: []
          just_fell: false
        - ruleset: rim
          id: juniper
          name: Juniper
          kind: pc
          hidden: false
          mind: 3
          body: 1
          heart: 2
          fortitude:
            current: 20
            max: 20
          willpower:
            current: 35
            max: 40
          valor:
            current: 2
            max: 2
          sidelined: false
          sidelined_by: null
          controlled_by: player
          edges:
          - dire_straits
          edges_used: []
          valor_spent_as: []
          just_fell: false
        - ruleset: rim
          id: rosie
          name: Rosie
          kind: pc
          hidden: false
          mind: 2
          body: 1
          heart: 3
          fortitude:
            current: 21
            max: 21
          willpower:
            current: 30
            max: 35
          valor:
            current: 3
            max: 3
          sidelined: false
          sidelined_by: null
          controlled_by: player
          edges:
          - leadership
          edges_used: []
          valor_spent_as: []
          just_fell: false
        - ruleset: rim
          id: bridge-troll
          name: Bridge Troll
          kind: npc
          hidden: false
          mind: 2
          body: 4
          heart: 1
          fortitude:
            current: 45
            max: 45
          willpower:
            current: 25
            max: 25
          valor:
            current: 1
            max: 1
          sidelined: false
          sidelined_by: null
          controlled_by: gm
          edges: []
          edges_used: []
          valor_spent_as: []
          just_fell: false
        removed: []
        stage:
          session:
            number: 1
            name: The night of the flood
          episode:
            number: 1
            name: High water
          scene:
            number: 2
            name: The old bridge
            mode: cinematic
            round: 1
          turns: null
          board: null
        settings: null
        struck: []
        amended:
        - 15
        inserted_after: []
        kept: []
        conflicts: []
        warnings: []
        unneeded: []
        passed_turns: []
        new_rolls: []
    Revived:
      properties:
        type:
          type: string
          const: Revived
          default: Revived
        character:
          type: string
        fortitude:
          type: integer
        willpower:
          type: integer
      type: object
      required:
      - type
      - character
      - fortitude
      - willpower
      title: Revived
      description: A Sidelined character stood up.
      examples:
      - type: Revived
        character: flint
        fortitude: 16
        willpower: 13
    Rewind:
      properties:
        type:
          type: string
          const: rewind
          default: rewind
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        to:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 1
          - type: 'null'
          description: The state right after this entry, or after its whole batch.
        scene:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 1
          - type: 'null'
          description: The state right after this scene began.
      additionalProperties: false
      type: object
      title: Rewind
      description: Return to an earlier or abandoned state. What is left behind stays readable.
      required:
      - type
      examples:
      - type: rewind
        scene: 3
    Rewound:
      properties:
        type:
          type: string
          const: Rewound
          default: Rewound
        statuses:
          items:
            $ref: '#/components/schemas/StatusChange'
          type: array
        characters:
          items:
            $ref: '#/components/schemas/Sheet'
          type: array
          description: The sheets that differ, as restored.
        removed:
          items:
            type: string
          type: array
        stage:
          anyOf:
          - $ref: '#/components/schemas/Stage'
          - type: 'null'
        settings:
          anyOf:
          - $ref: '#/components/schemas/Settings'
          - type: 'null'
        to:
          type: integer
      type: object
      required:
      - type
      - statuses
      - characters
      - removed
      - stage
      - settings
      - to
      title: Rewound
      description: Play returned to the state at another entry.
      examples:
      - type: Rewound
        statuses:
        - first: 27
          last: 37
          status: undone
        characters:
        - ruleset: rim
          id: flint
          name: Flint
          kind: pc
          hidden: false
          mind: 1
          body: 2
          heart: 1
          fortitude:
            current: 16
            max: 25
          willpower:
            current: 13
            max: 15
          valor:
            current: 0
            max: 1
          sidelined: false
          sidelined_by: null
          controlled_by: player
          edges:
          - second_wind
          - resilience
          edges_used: []
          valor_spent_as: []
          just_fell: false
        - ruleset: rim
          id: juniper
          name: Juniper
          kind: pc
          hidden: false
          mind: 3
          body: 1
          heart: 2
          fortitude:
            current: 1
            max: 20
          willpower:
            current: 35
            max: 40
          valor:
            current: 2
            max: 2
          sidelined: false
          sidelined_by: null
          controlled_by: player
          edges:
          - dire_straits
          edges_used: []
          valor_spent_as: []
          just_fell: false
        - ruleset: rim
          id: rosie
          name: Rosie
          kind: pc
          hidden: false
          mind: 2
          body: 1
          heart: 3
          fortitude:
            current: 14
            max: 21
          willpower:
            current: 35
            max: 35
          valor:
            current: 1
            max: 3
          sidelined: false
          sidelined_by: null
          controlled_by: player
          edges:
          - leadership
          edges_used: []
          valor_spent_as: []
          just_fell: false
        removed: []
        stage:
          session:
            number: 1
            name: The night of the flood
          episode:
            number: 1
            name: High water
          scene:
            number: 3
            name: Cocoa at the mill
            mode: narrative
            round: null
          turns: null
          board: null
        settings: null
        to: 26
    RimAddCharacter:
      properties:
        type:
          type: string
          const: rim.add_character
          default: rim.add_character
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        from:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: The id of a template in the library. With it no other field is required, and any overrides the template's.
        count:
          anyOf:
          - type: integer
            maximum: 200
            minimum: 1
          - type: 'null'
          description: Adds this many, numbered, in an entry each.
        rolled:
          type: boolean
          description: The template's hit points are rolled, where it has dice for them. By default they are the average.
          default: false
        id:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Made from the name unless given.
        name:
          type: string
          maxLength: 200
          minLength: 1
        kind:
          type: string
          enum:
          - pc
          - npc
          default: pc
        hidden:
          type: boolean
          default: false
        mind:
          type: integer
          maximum: 1000000000
          minimum: 0
          default: 1
        body:
          type: integer
          maximum: 1000000000
          minimum: 0
          default: 1
        heart:
          type: integer
          maximum: 1000000000
          minimum: 0
          default: 1
        edges:
          items:
            type: string
            enum:
            - second_wind
            - leadership
            - dire_straits
            - last_chance
            - resilience
            - improved_resilience
            - greater_resilience
            - courage
            - improved_courage
            - greater_courage
            - vitality
            - improved_vitality
            - greater_vitality
            - determination
            - improved_determination
            - greater_determination
            - noble_soul
            - improved_noble_soul
            - greater_noble_soul
          type: array
          maxItems: 100
          default: []
        max_fortitude:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 1
          - type: 'null'
        max_willpower:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 1
          - type: 'null'
        max_valor:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: 'null'
      additionalProperties: false
      type: object
      title: RimAddCharacter
      description: Add a character. Its pools follow from its attributes and Edges, unless a maximum is given.
      if:
        required:
        - from
      else:
        required:
        - name
      required:
      - type
      examples:
      - type: rim.add_character
        name: Rosie
        kind: pc
        hidden: false
        mind: 2
        body: 1
        heart: 3
        edges:
        - leadership
        max_fortitude: 21
    RimAdjust:
      properties:
        type:
          type: string
          const: rim.adjust
          default: rim.adjust
        note:
          type: string
          maxLength: 10000
          minLength: 1
          description: Why, for the audit.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
        field:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: A value on the sheet, with dots for what is nested. A pool's name means its current value; add `.max`
            for its maximum.
        value:
          $ref: '#/components/schemas/JsonValue'
          description: What it becomes.
        delta:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: -1000000000
          - type: 'null'
          description: Or what is added to it.
        add:
          $ref: '#/components/schemas/JsonValue'
          description: Or one more for a list, such as an action, a weapon or a resistance. It replaces one of the same name.
        remove:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Or the name of one to take from a list.
        changes:
          anyOf:
          - items:
              $ref: '#/components/schemas/SheetChange'
            type: array
            maxItems: 100
            minItems: 1
          - type: 'null'
          description: Or several changes, made in this order.
      additionalProperties: false
      type: object
      required:
      - type
      - note
      - character
      title: RimAdjust
      description: Correct a value on a sheet. Maximums follow attributes and Edges, and an emptied pool Sidelines.
      examples:
      - type: rim.adjust
        note: Bought with experience.
        character: Flint
        field: body
        delta: 1
    RimDamage:
      properties:
        type:
          type: string
          const: rim.damage
          default: rim.damage
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        attacker:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
            format: character
          - type: 'null'
          description: Who is credited with the damage in the session's report.
        targets:
          items:
            type: string
            maxLength: 200
            minLength: 1
            format: character
          type: array
          maxItems: 200
          minItems: 1
        to:
          type: string
          enum:
          - fortitude
          - willpower
          - both
        severity:
          anyOf:
          - type: string
            enum:
            - light
            - average
            - heavy
            - severe
            - massive
          - type: 'null'
          description: Light is 2d6, average 2d6+4, heavy 2d6+8 and severe 2d6+12. Massive leaves 1.
        amount:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: string
            maxLength: 500
            minLength: 1
            format: dice
          - type: 'null'
          description: In place of a severity.
        separate_rolls:
          type: boolean
          default: false
      additionalProperties: false
      type: object
      required:
      - type
      - targets
      - to
      title: RimDamage
      description: Harm one or more characters. At 0 Fortitude or Willpower, a character is Sidelined.
      examples:
      - type: rim.damage
        dice:
          harm:
          - 2
          - 3
        targets:
        - Rosie
        - Flint
        - Juniper
        to: willpower
        severity: light
        separate_rolls: false
    RimHeal:
      properties:
        type:
          type: string
          const: rim.heal
          default: rim.heal
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        targets:
          items:
            type: string
            maxLength: 200
            minLength: 1
            format: character
          type: array
          maxItems: 200
          minItems: 1
        to:
          type: string
          enum:
          - fortitude
          - willpower
          - both
          default: both
        amount:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: string
            maxLength: 500
            minLength: 1
            format: dice
        separate_rolls:
          type: boolean
          default: false
      additionalProperties: false
      type: object
      required:
      - type
      - targets
      - amount
      title: RimHeal
      description: Restore Fortitude or Willpower. It revives nobody.
      examples:
      - type: rim.heal
        targets:
        - Flint
        to: both
        amount: 2d6
        separate_rolls: false
    RimRest:
      properties:
        type:
          type: string
          const: rim.rest
          default: rim.rest
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        characters:
          anyOf:
          - items:
              type: string
              maxLength: 200
              minLength: 1
              format: character
            type: array
            maxItems: 200
            minItems: 1
          - type: 'null'
          description: By default, every player character who is not Sidelined.
        amount:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: string
            maxLength: 500
            minLength: 1
            format: dice
          - type: 'null'
          description: By default, in full.
      additionalProperties: false
      type: object
      title: RimRest
      description: Focused recovery, outside cinematic scenes. It revives nobody.
      required:
      - type
      examples:
      - type: rim.rest
        amount: 10
    RimRestoreValor:
      properties:
        type:
          type: string
          const: rim.restore_valor
          default: rim.restore_valor
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
        amount:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: string
            maxLength: 500
            minLength: 1
            format: dice
          - type: 'null'
          description: By default, all of it.
      additionalProperties: false
      type: object
      required:
      - type
      - character
      title: RimRestoreValor
      description: Give Valor back.
      examples:
      - type: rim.restore_valor
        note: For offering to mend the bridge.
        character: Rosie
        amount: 1
    RimReturnControl:
      properties:
        type:
          type: string
          const: rim.return_control
          default: rim.return_control
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
      additionalProperties: false
      type: object
      required:
      - type
      - character
      title: RimReturnControl
      description: Hand a Sidelined character back to its player.
      examples:
      - type: rim.return_control
        character: Rosie
    RimRevive:
      properties:
        type:
          type: string
          const: rim.revive
          default: rim.revive
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
      additionalProperties: false
      type: object
      required:
      - type
      - character
      title: RimRevive
      description: Rule that a Sidelined character stands up, with at least 1 Fortitude and 1 Willpower.
      examples:
      - type: rim.revive
        character: Rosie
    RimSettings:
      properties:
        ruleset:
          type: string
          const: rim
          default: rim
        physical_dice:
          type: string
          enum:
          - anyone
          - gm
          description: Who may give the faces of physical dice. With `gm`, the server rolls all of a player's.
          default: anyone
        stand_up_with:
          type: string
          enum:
          - at_least_one
          - exactly_one
          description: The Fortitude and Willpower of a Sidelined character who stands up when the scene ends.
          default: at_least_one
      additionalProperties: false
      type: object
      title: RimSettings
      description: House rules for Roleplaying is Magic.
      examples:
      - ruleset: rim
        physical_dice: anyone
        stand_up_with: at_least_one
    RimSheet:
      properties:
        ruleset:
          type: string
          const: rim
          default: rim
        id:
          type: string
        name:
          type: string
          maxLength: 200
          minLength: 1
        kind:
          type: string
          enum:
          - pc
          - npc
        hidden:
          type: boolean
          description: A hidden character does not exist for players and viewers.
        mind:
          type: integer
          maximum: 1000000000
          minimum: 0
        body:
          type: integer
          maximum: 1000000000
          minimum: 0
        heart:
          type: integer
          maximum: 1000000000
          minimum: 0
        fortitude:
          $ref: '#/components/schemas/Pool'
        willpower:
          $ref: '#/components/schemas/Pool'
        valor:
          $ref: '#/components/schemas/Pool'
        sidelined:
          type: boolean
          default: false
        sidelined_by:
          anyOf:
          - type: string
            enum:
            - fortitude
            - willpower
            - both
            - ruling
          - type: 'null'
          description: The pool that ran out, or the GM's ruling.
        controlled_by:
          type: string
          enum:
          - player
          - gm
        edges:
          items:
            type: string
            enum:
            - second_wind
            - leadership
            - dire_straits
            - last_chance
            - resilience
            - improved_resilience
            - greater_resilience
            - courage
            - improved_courage
            - greater_courage
            - vitality
            - improved_vitality
            - greater_vitality
            - determination
            - improved_determination
            - greater_determination
            - noble_soul
            - improved_noble_soul
            - greater_noble_soul
          type: array
          maxItems: 100
          default: []
        edges_used:
          items:
            type: string
            enum:
            - second_wind
            - leadership
            - dire_straits
            - last_chance
          type: array
          description: Spent for this scene or episode.
          default: []
        valor_spent_as:
          items:
            type: string
            enum:
            - action
            - reaction
          type: array
          description: In this round of a cinematic scene.
          default: []
        just_fell:
          type: boolean
          description: Sidelined by damage in this round or narrative scene, which is when Dire Straits can be used.
          default: false
      type: object
      required:
      - ruleset
      - id
      - name
      - kind
      - hidden
      - mind
      - body
      - heart
      - fortitude
      - willpower
      - valor
      - sidelined
      - sidelined_by
      - controlled_by
      - edges
      - edges_used
      - valor_spent_as
      - just_fell
      title: RimSheet
      description: A Roleplaying is Magic character.
      examples:
      - ruleset: rim
        id: rosie
        name: Rosie
        kind: pc
        hidden: false
        mind: 2
        body: 1
        heart: 3
        fortitude:
          current: 21
          max: 21
        willpower:
          current: 35
          max: 35
        valor:
          current: 3
          max: 3
        sidelined: false
        sidelined_by: null
        controlled_by: player
        edges:
        - leadership
        edges_used: []
        valor_spent_as: []
        just_fell: false
    RimSideline:
      properties:
        type:
          type: string
          const: rim.sideline
          default: rim.sideline
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
      additionalProperties: false
      type: object
      required:
      - type
      - character
      title: RimSideline
      description: Rule that a character is out of action, whatever its pools.
      examples:
      - type: rim.sideline
        character: Rosie
    RimSpendValor:
      properties:
        type:
          type: string
          const: rim.spend_valor
          default: rim.spend_valor
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
          description: Who acts.
        shares:
          additionalProperties:
            type: integer
            maximum: 1000000000
            minimum: 1
          propertyNames:
            maxLength: 200
            minLength: 1
            format: character
          type: object
          maxProperties: 200
          minProperties: 1
          description: The points for each receiver.
        as:
          anyOf:
          - type: string
            enum:
            - action
            - reaction
          - type: 'null'
          description: In a cinematic scene. By default the action, and the reaction if that is used.
      additionalProperties: false
      type: object
      required:
      - type
      - character
      - shares
      title: RimSpendValor
      description: Spend Valor on oneself or friends. Each point restores 1d6 Fortitude and Willpower.
      examples:
      - type: rim.spend_valor
        dice:
          recovery:
          - 4
          - 5
        character: Rosie
        shares:
          Rosie: 2
        as: reaction
    RimUseEdge:
      properties:
        type:
          type: string
          const: rim.use_edge
          default: rim.use_edge
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
          description: Who acts.
        edge:
          type: string
          enum:
          - second_wind
          - leadership
          - dire_straits
          - last_chance
        friends:
          anyOf:
          - items:
              type: string
              maxLength: 200
              minLength: 1
              format: character
            type: array
            maxItems: 200
            minItems: 1
          - type: 'null'
          description: Whom Leadership reaches. For a player character, by default, the whole party.
      additionalProperties: false
      type: object
      required:
      - type
      - character
      - edge
      title: RimUseEdge
      description: Use an Edge that is limited to once a scene or episode.
      examples:
      - type: rim.use_edge
        dice:
          edge:
          - 3
          - 4
          - 1
          - 5
        character: Flint
        edge: second_wind
    RiseActions:
      properties:
        major:
          type: integer
          maximum: 1000000000
          minimum: 0
          default: 0
        minor:
          type: integer
          maximum: 1000000000
          minimum: 0
          default: 0
      type: object
      required:
      - major
      - minor
      title: RiseActions
      description: What is left of a turn.
    RiseActivate:
      properties:
        type:
          type: string
          const: rise.activate
          default: rise.activate
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
          description: Who acts.
        free:
          type: boolean
          description: 'For the GM: outside the turn and at no cost in actions, as for a prepared action.'
          default: false
        item:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
      additionalProperties: false
      type: object
      required:
      - type
      - character
      title: RiseActivate
      description: 'Minor action: use, ready, reload or swap an item. The GM rules on what it does.'
      examples:
      - type: rise.activate
        character: Mara
        free: false
        item: the boathook on her back
    RiseAddCharacter:
      properties:
        type:
          type: string
          const: rise.add_character
          default: rise.add_character
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        from:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: The id of a template in the library. With it no other field is required, and any overrides the template's.
        count:
          anyOf:
          - type: integer
            maximum: 200
            minimum: 1
          - type: 'null'
          description: Adds this many, numbered, in an entry each.
        rolled:
          type: boolean
          description: The template's hit points are rolled, where it has dice for them. By default they are the average.
          default: false
        id:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Made from the name unless given.
        name:
          type: string
          maxLength: 200
          minLength: 1
        kind:
          type: string
          enum:
          - pc
          - npc
          default: pc
        hidden:
          type: boolean
          default: false
        hp:
          type: integer
          maximum: 1000000000
          minimum: 1
        mp:
          type: integer
          maximum: 1000000000
          minimum: 0
        speed:
          type: integer
          maximum: 1000000000
          minimum: 0
        stats:
          additionalProperties:
            type: integer
            maximum: 1000000000
            minimum: -1000000000
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
          description: '`dex`, `end`, `hrt` and `int`, which default to 0, and any others.'
        skills:
          additionalProperties:
            type: integer
            maximum: 1000000000
            minimum: -1000000000
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
          description: The rules use `medicine`, `stealth`, `perception`, `recovery` and `spirit`.
        armor:
          type: integer
          maximum: 1000000000
          minimum: 0
          default: 0
        weapons:
          items:
            $ref: '#/components/schemas/RiseWeapon'
          type: array
          maxItems: 50
          default: []
        spells:
          items:
            $ref: '#/components/schemas/RiseSpell'
          type: array
          maxItems: 100
          default: []
      additionalProperties: false
      type: object
      title: RiseAddCharacter
      description: Add a character, with full HP and MP.
      if:
        required:
        - from
      else:
        required:
        - name
        - hp
        - mp
        - speed
      required:
      - type
      examples:
      - type: rise.add_character
        name: Mara
        kind: pc
        hidden: false
        hp: 24
        mp: 6
        speed: 8
        stats:
          dex: 2
          end: 2
          hrt: 1
          int: 0
        skills:
          stealth: 2
          perception: 1
          recovery: 1
        armor: 2
        weapons:
        - name: Boathook
          damage: 1d8+2
          bonus: 3
          reach: 2
        - name: Sling
          damage: 1d6+1
          bonus: 3
          short_range: 10
          long_range: 30
        spells: []
    RiseAdjust:
      properties:
        type:
          type: string
          const: rise.adjust
          default: rise.adjust
        note:
          type: string
          maxLength: 10000
          minLength: 1
          description: Why, for the audit.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
        field:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: A value on the sheet, with dots for what is nested. A pool's name means its current value; add `.max`
            for its maximum.
        value:
          $ref: '#/components/schemas/JsonValue'
          description: What it becomes.
        delta:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: -1000000000
          - type: 'null'
          description: Or what is added to it.
        add:
          $ref: '#/components/schemas/JsonValue'
          description: Or one more for a list, such as an action, a weapon or a resistance. It replaces one of the same name.
        remove:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Or the name of one to take from a list.
        changes:
          anyOf:
          - items:
              $ref: '#/components/schemas/SheetChange'
            type: array
            maxItems: 100
            minItems: 1
          - type: 'null'
          description: Or several changes, made in this order.
      additionalProperties: false
      type: object
      required:
      - type
      - note
      - character
      title: RiseAdjust
      description: Correct a value on a sheet. Evasion follows Dex, and a character at 0 HP is down.
      examples:
      - type: rise.adjust
        note: Gained with a level.
        character: Mara
        field: dex
        delta: 1
    RiseAttack:
      properties:
        type:
          type: string
          const: rise.attack
          default: rise.attack
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
          description: Who acts.
        free:
          type: boolean
          description: 'For the GM: outside the turn and at no cost in actions, as for a prepared action.'
          default: false
        advantage:
          type: boolean
          description: Roll four dice and keep the best three.
          default: false
        disadvantage:
          type: boolean
          description: Roll four dice and keep the worst three. Together, the two cancel.
          default: false
        modifier:
          type: integer
          maximum: 1000000000
          minimum: -1000000000
          default: 0
        target:
          type: string
          maxLength: 200
          minLength: 1
          format: character
        weapon:
          type: string
          maxLength: 200
          minLength: 1
        distance:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: 'null'
          description: In meters. By default the target is close enough.
        targeting:
          anyOf:
          - $ref: '#/components/schemas/RiseTargeting'
          - type: 'null'
      additionalProperties: false
      type: object
      required:
      - type
      - character
      - target
      - weapon
      title: RiseAttack
      description: 'Major action: 3d6 + the weapon''s bonus, to meet the target''s Evasion.'
      examples:
      - type: rise.attack
        dice:
          attack:
          - 2
          - 6
          - 3
          - 2
          damage:
          - 6
        character: Mara
        free: false
        advantage: false
        disadvantage: false
        modifier: 0
        target: Stair Warden
        weapon: Sling
        distance: 14
        targeting:
          body_part: bell arm
          penalty: 3
    RiseBoard:
      properties:
        ruleset:
          type: string
          const: rise
          default: rise
        clock:
          $ref: '#/components/schemas/RiseClock'
      type: object
      required:
      - ruleset
      - clock
      title: RiseBoard
      description: What a RISE table keeps beside its sheets.
    RiseCast:
      properties:
        type:
          type: string
          const: rise.cast
          default: rise.cast
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
          description: Who acts.
        free:
          type: boolean
          description: 'For the GM: outside the turn and at no cost in actions, as for a prepared action.'
          default: false
        advantage:
          type: boolean
          description: Roll four dice and keep the best three.
          default: false
        disadvantage:
          type: boolean
          description: Roll four dice and keep the worst three. Together, the two cancel.
          default: false
        modifier:
          type: integer
          maximum: 1000000000
          minimum: -1000000000
          default: 0
        spell:
          type: string
          maxLength: 200
          minLength: 1
        targets:
          anyOf:
          - items:
              type: string
              maxLength: 200
              minLength: 1
              format: character
            type: array
            maxItems: 200
            minItems: 1
          - type: 'null'
          description: Whose sheets it affects, which may include the caster's.
        distance:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: 'null'
          description: To the farthest target, in meters.
        separate_rolls:
          type: boolean
          default: false
      additionalProperties: false
      type: object
      required:
      - type
      - character
      - spell
      title: RiseCast
      description: 'The spell''s own action: 3d6 + its power, to meet its Target Number. Only success costs MP.'
      examples:
      - type: rise.cast
        dice:
          casting:
          - 1
          - 3
          - 3
        character: Oswin
        free: false
        advantage: false
        disadvantage: false
        modifier: 0
        spell: Clinging Kelp
        targets:
        - Stair Warden
        separate_rolls: false
    RiseClock:
      properties:
        seconds:
          type: integer
          description: Since the midnight that began day 1.
        day:
          type: integer
        time:
          type: string
          description: '`08:00`, or `08:00:10` between minutes.'
      type: object
      required:
      - seconds
      - day
      - time
      title: RiseClock
      description: A moment of game time.
    RiseConcentrate:
      properties:
        type:
          type: string
          const: rise.concentrate
          default: rise.concentrate
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
          description: Who acts.
        free:
          type: boolean
          description: 'For the GM: outside the turn and at no cost in actions, as for a prepared action.'
          default: false
      additionalProperties: false
      type: object
      required:
      - type
      - character
      title: RiseConcentrate
      description: 'Minor action: keep a spell going for another turn.'
      examples:
      - type: rise.concentrate
        character: Oswin
        free: false
    RiseConcentration:
      properties:
        targets:
          items:
            type: string
          type: array
        until:
          anyOf:
          - type: integer
          - type: 'null'
          description: The clock's `seconds` when the spell's duration is up.
        due:
          type: boolean
          description: The spell lapses unless its caster concentrates this turn.
          default: false
      type: object
      required:
      - targets
      - until
      - due
      title: RiseConcentration
      description: The upkeep of the spell in `concentrating_on`.
    RiseCure:
      properties:
        status:
          type: string
          maxLength: 200
          minLength: 1
        tn:
          type: integer
          maximum: 1000000000
          minimum: -1000000000
          description: The number that the GM sets for the test.
      additionalProperties: false
      type: object
      required:
      - status
      - tn
      title: RiseCure
      description: A try at removing a status, which the GM sends.
    RiseDamage:
      properties:
        type:
          type: string
          const: rise.damage
          default: rise.damage
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        attacker:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
            format: character
          - type: 'null'
          description: Who is credited with the damage in the session's report.
        targets:
          items:
            type: string
            maxLength: 200
            minLength: 1
            format: character
          type: array
          maxItems: 200
          minItems: 1
        amount:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: string
            maxLength: 500
            minLength: 1
            format: dice
        separate_rolls:
          type: boolean
          default: false
      additionalProperties: false
      type: object
      required:
      - type
      - targets
      - amount
      title: RiseDamage
      description: Take HP, regardless of armor.
      examples:
      - type: rise.damage
        note: The bell tears loose.
        dice:
          damage:
          - 5
          - 4
        targets:
        - Stair Warden
        amount: 2d6
        separate_rolls: false
    RiseDefend:
      properties:
        type:
          type: string
          const: rise.defend
          default: rise.defend
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
          description: Who acts.
        free:
          type: boolean
          description: 'For the GM: outside the turn and at no cost in actions, as for a prepared action.'
          default: false
      additionalProperties: false
      type: object
      required:
      - type
      - character
      title: RiseDefend
      description: 'Minor action, once a turn: +1 Evasion until the round ends.'
      examples:
      - type: rise.defend
        character: Mara
        free: false
    RiseDelayTurn:
      properties:
        type:
          type: string
          const: rise.delay_turn
          default: rise.delay_turn
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
            format: character
          - type: 'null'
          description: Whose turn the sender takes it to be, so that sending this twice cannot skip the next.
        after:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
            format: character
          - type: 'null'
          description: Whom it waits for. By default, everyone who has yet to go in this round.
      additionalProperties: false
      type: object
      title: RiseDelayTurn
      description: Keep the rest of this turn for later in the round. A player may delay their own.
      required:
      - type
      examples:
      - type: rise.delay_turn
        character: Mara
        after: Oswin
    RiseDispel:
      properties:
        type:
          type: string
          const: rise.dispel
          default: rise.dispel
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
      additionalProperties: false
      type: object
      required:
      - type
      - character
      title: RiseDispel
      description: End a character's concentration, and every recurring effect that is on it.
      examples:
      - type: rise.dispel
        character: Mara
    RiseEndEncounter:
      properties:
        type:
          type: string
          const: rise.end_encounter
          default: rise.end_encounter
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
      additionalProperties: false
      type: object
      title: RiseEndEncounter
      description: Stop taking turns. The scene stays open.
      required:
      - type
      examples:
      - type: rise.end_encounter
    RiseEndTurn:
      properties:
        type:
          type: string
          const: rise.end_turn
          default: rise.end_turn
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
            format: character
          - type: 'null'
          description: Whose turn the sender takes it to be, so that sending this twice cannot skip the next.
      additionalProperties: false
      type: object
      title: RiseEndTurn
      description: Pass to the next character who is not down. After the last, the round ends. A player may end their own
        turn.
      required:
      - type
      examples:
      - type: rise.end_turn
    RiseFailedCast:
      properties:
        spell:
          type: string
        targets:
          items:
            type: string
          type: array
        separate_rolls:
          type: boolean
      type: object
      required:
      - spell
      - targets
      - separate_rolls
      title: RiseFailedCast
      description: A spell that can still be pushed through.
    RiseFeat:
      properties:
        type:
          type: string
          const: rise.feat
          default: rise.feat
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
          description: Who acts.
        free:
          type: boolean
          description: 'For the GM: outside the turn and at no cost in actions, as for a prepared action.'
          default: false
        feat:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
      additionalProperties: false
      type: object
      required:
      - type
      - character
      title: RiseFeat
      description: Use a Feat, in anyone's turn and at no cost. The GM rules on what it does.
      examples:
      - type: rise.feat
        note: The wave that follows does not move her.
        character: Mara
        free: false
        feat: Sea Legs
    RiseFirstAid:
      properties:
        type:
          type: string
          const: rise.first_aid
          default: rise.first_aid
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
          description: Who acts.
        free:
          type: boolean
          description: 'For the GM: outside the turn and at no cost in actions, as for a prepared action.'
          default: false
        advantage:
          type: boolean
          description: Roll four dice and keep the best three.
          default: false
        disadvantage:
          type: boolean
          description: Roll four dice and keep the worst three. Together, the two cancel.
          default: false
        modifier:
          type: integer
          maximum: 1000000000
          minimum: -1000000000
          default: 0
        target:
          type: string
          maxLength: 200
          minLength: 1
          format: character
        cure:
          anyOf:
          - $ref: '#/components/schemas/RiseCure'
          - type: 'null'
      additionalProperties: false
      type: object
      required:
      - type
      - character
      - target
      title: RiseFirstAid
      description: 'Major action: an Int (Medicine) test that heals half its result, or cures a status.'
      examples:
      - type: rise.first_aid
        dice:
          medicine:
          - 4
          - 3
          - 3
        character: Oswin
        free: false
        advantage: false
        disadvantage: false
        modifier: 0
        target: Oswin
        cure:
          status: poisoned
          tn: 13
    RiseGoToTurn:
      properties:
        type:
          type: string
          const: rise.go_to_turn
          default: rise.go_to_turn
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
        extra:
          type: boolean
          description: It is an extra turn, after which the present one goes on.
          default: false
      additionalProperties: false
      type: object
      required:
      - type
      - character
      title: RiseGoToTurn
      description: End this turn and go on from a character's, in the same round.
      examples:
      - type: rise.go_to_turn
        character: Oswin
        extra: false
    RiseHeal:
      properties:
        type:
          type: string
          const: rise.heal
          default: rise.heal
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        targets:
          items:
            type: string
            maxLength: 200
            minLength: 1
            format: character
          type: array
          maxItems: 200
          minItems: 1
        amount:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: string
            maxLength: 500
            minLength: 1
            format: dice
        to:
          type: string
          enum:
          - hp
          - mp
          default: hp
        separate_rolls:
          type: boolean
          default: false
      additionalProperties: false
      type: object
      required:
      - type
      - targets
      - amount
      title: RiseHeal
      description: Restore HP or MP.
      examples:
      - type: rise.heal
        targets:
        - Stair Warden
        amount: 2d6
        to: hp
        separate_rolls: false
    RiseHide:
      properties:
        type:
          type: string
          const: rise.hide
          default: rise.hide
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
          description: Who acts.
        free:
          type: boolean
          description: 'For the GM: outside the turn and at no cost in actions, as for a prepared action.'
          default: false
        advantage:
          type: boolean
          description: Roll four dice and keep the best three.
          default: false
        disadvantage:
          type: boolean
          description: Roll four dice and keep the worst three. Together, the two cancel.
          default: false
        modifier:
          type: integer
          maximum: 1000000000
          minimum: -1000000000
          default: 0
        opponents:
          items:
            type: string
            maxLength: 200
            minLength: 1
            format: character
          type: array
          maxItems: 200
          minItems: 1
        aware:
          anyOf:
          - items:
              type: string
              maxLength: 200
              minLength: 1
              format: character
            type: array
            maxItems: 200
            minItems: 1
          - type: 'null'
          description: The opponents who knew where the character was. They have advantage.
        perception_skills:
          anyOf:
          - additionalProperties:
              type: string
              maxLength: 200
              minLength: 1
            propertyNames:
              maxLength: 200
              minLength: 1
              format: character
            type: object
            maxProperties: 200
          - type: 'null'
          description: The skill that an opponent chooses, where that is not `perception`. Only the GM may give it.
        obscured:
          type: boolean
          description: Nobody can hide in plain view.
          default: true
      additionalProperties: false
      type: object
      required:
      - type
      - character
      - opponents
      title: RiseHide
      description: 'Major action: a Dex (Stealth) test, to meet the Perception of every opponent.'
      examples:
      - type: rise.hide
        dice:
          stealth:
          - 4
          - 4
          - 3
          perception:
          - 2
          - 5
          - 3
        character: Mara
        free: false
        advantage: false
        disadvantage: false
        modifier: 0
        opponents:
        - Stair Warden
        obscured: true
    RiseJoinEncounter:
      properties:
        type:
          type: string
          const: rise.join_encounter
          default: rise.join_encounter
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
        initiative:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: -1000000000
          - type: string
            const: roll
          - type: 'null'
          description: A total, or `roll`. By default it rolls if the encounter began empty, and otherwise goes last.
        before:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
            format: character
          - type: 'null'
          description: Or whom it goes ahead of.
        group:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: The group whose turn it shares. The first to join one sets its place.
        advantage:
          type: boolean
          description: Roll four dice and keep the best three.
          default: false
        disadvantage:
          type: boolean
          description: Roll four dice and keep the worst three. Together, the two cancel.
          default: false
        modifier:
          type: integer
          maximum: 1000000000
          minimum: -1000000000
          default: 0
      additionalProperties: false
      type: object
      required:
      - type
      - character
      title: RiseJoinEncounter
      description: Give a character a place in the turn order. A player may join with their own.
      examples:
      - type: rise.join_encounter
        character: Pale Eel
        before: Stair Warden
        advantage: false
        disadvantage: false
        modifier: 0
    RiseLeaveEncounter:
      properties:
        type:
          type: string
          const: rise.leave_encounter
          default: rise.leave_encounter
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
      additionalProperties: false
      type: object
      required:
      - type
      - character
      title: RiseLeaveEncounter
      description: Take a character out of the turn order.
      examples:
      - type: rise.leave_encounter
        note: It slides away between the stones.
        character: Pale Eel
    RiseMove:
      properties:
        type:
          type: string
          const: rise.move
          default: rise.move
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
          description: Who acts.
        free:
          type: boolean
          description: 'For the GM: outside the turn and at no cost in actions, as for a prepared action.'
          default: false
        meters:
          type: integer
          maximum: 1000000000
          minimum: 0
          default: 0
        gait:
          type: string
          enum:
          - walk
          - swim
          - climb
          - jump
          description: Anything but walking is at half Speed.
          default: walk
        maneuver:
          anyOf:
          - type: string
            enum:
            - lie_down
            - stand_up
            - mount
            - dismount
          - type: 'null'
          description: Uses half the distance.
      additionalProperties: false
      type: object
      required:
      - type
      - character
      title: RiseMove
      description: 'Minor action: move up to Speed.'
      examples:
      - type: rise.move
        character: Mara
        free: false
        meters: 8
        gait: walk
    RiseMoveInOrder:
      properties:
        type:
          type: string
          const: rise.move_in_order
          default: rise.move_in_order
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
          description: Its group moves with it.
        initiative:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: -1000000000
          - type: 'null'
        before:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
            format: character
          - type: 'null'
        after:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
            format: character
          - type: 'null'
      additionalProperties: false
      type: object
      required:
      - type
      - character
      title: RiseMoveInOrder
      description: Give a character another place in the turn order. Nobody gains or loses a turn in this round.
      examples:
      - type: rise.move_in_order
        character: Oswin
        before: Mara
    RisePassTime:
      properties:
        type:
          type: string
          const: rise.pass_time
          default: rise.pass_time
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        minutes:
          type: integer
          maximum: 1000000000
          minimum: 1
      additionalProperties: false
      type: object
      required:
      - type
      - minutes
      title: RisePassTime
      description: Advance the clock, outside an encounter. Lasting effects tick every 10 seconds of it.
      examples:
      - type: rise.pass_time
        minutes: 40
    RisePush:
      properties:
        type:
          type: string
          const: rise.push
          default: rise.push
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
          description: Who acts.
      additionalProperties: false
      type: object
      required:
      - type
      - character
      title: RisePush
      description: Make the spell that just failed work after all, at double its MP. It takes no further action.
      examples:
      - type: rise.push
        note: '"Hold, you barnacle!"'
        character: Oswin
    RiseRest:
      properties:
        type:
          type: string
          const: rise.rest
          default: rise.rest
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        advantage:
          type: boolean
          description: Roll four dice and keep the best three.
          default: false
        disadvantage:
          type: boolean
          description: Roll four dice and keep the worst three. Together, the two cancel.
          default: false
        modifier:
          type: integer
          maximum: 1000000000
          minimum: -1000000000
          default: 0
        characters:
          anyOf:
          - items:
              type: string
              maxLength: 200
              minLength: 1
              format: character
            type: array
            maxItems: 200
            minItems: 1
          - type: 'null'
          description: By default, the player characters.
        kind:
          type: string
          enum:
          - breather
          - short
          - long
        interrupted:
          type: boolean
          description: Nobody wakes Well Rested from an interrupted long rest.
          default: false
      additionalProperties: false
      type: object
      required:
      - type
      - kind
      title: RiseRest
      description: Take a breather, a short rest or a long rest together, outside an encounter.
      examples:
      - type: rise.rest
        dice:
          recovery:mara:
          - 3
          - 3
          - 2
          spirit:mara:
          - 2
          - 2
          - 1
          recovery:oswin:
          - 4
          - 2
          - 3
          spirit:oswin:
          - 1
          - 2
          - 1
        advantage: false
        disadvantage: false
        modifier: 0
        kind: breather
        interrupted: false
    RiseRests:
      properties:
        breather:
          type: string
          enum:
          - not_earned
          - earned
          - taken
          - ended_down
          default: not_earned
        short_began:
          anyOf:
          - type: integer
          - type: 'null'
        long_ended:
          anyOf:
          - type: integer
          - type: 'null'
      type: object
      required:
      - breather
      - short_began
      - long_ended
      title: RiseRests
      description: What limits the next rest. Times are the clock's `seconds`.
    RiseRollInitiative:
      properties:
        type:
          type: string
          const: rise.roll_initiative
          default: rise.roll_initiative
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        characters:
          anyOf:
          - items:
              type: string
              maxLength: 200
              minLength: 1
              format: character
            type: array
            maxItems: 200
            minItems: 1
          - type: 'null'
          description: By default, everyone in the encounter.
        advantage:
          type: boolean
          description: Roll four dice and keep the best three.
          default: false
        disadvantage:
          type: boolean
          description: Roll four dice and keep the worst three. Together, the two cancel.
          default: false
        modifier:
          type: integer
          maximum: 1000000000
          minimum: -1000000000
          default: 0
      additionalProperties: false
      type: object
      title: RiseRollInitiative
      description: Roll for places again. Nobody gains or loses a turn in this round.
      required:
      - type
      examples:
      - type: rise.roll_initiative
        characters:
        - Mara
        advantage: false
        disadvantage: false
        modifier: 0
    RiseSave:
      properties:
        stat:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
        skill:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
        tn:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: -1000000000
          - type: 'null'
          description: By default, the spell's own.
        on_success:
          type: string
          enum:
          - none
          - half
          description: How much of the damage is still taken.
          default: none
      additionalProperties: false
      type: object
      title: RiseSave
      description: The test with which a target resists a spell. Success also avoids its status and recurring effect.
    RiseSetFatigue:
      properties:
        type:
          type: string
          const: rise.set_fatigue
          default: rise.set_fatigue
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
        level:
          type: integer
          maximum: 3
          minimum: 0
          description: 0 is Well Rested, 1 normal, 2 Drained and 3 Exhausted.
      additionalProperties: false
      type: object
      required:
      - type
      - character
      - level
      title: RiseSetFatigue
      description: Rule how tired a character is.
      examples:
      - type: rise.set_fatigue
        note: She carries the bell up two hundred steps.
        character: Mara
        level: 2
    RiseSetStatus:
      properties:
        type:
          type: string
          const: rise.set_status
          default: rise.set_status
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
        active:
          type: boolean
          description: False removes it.
          default: true
        rounds:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 1
          - type: 'null'
          description: It ends when this many rounds have, the present one included.
        recurring:
          anyOf:
          - $ref: '#/components/schemas/Recurring'
          - type: 'null'
          description: Needs `rounds`.
        status:
          type: string
          maxLength: 200
          minLength: 1
      additionalProperties: false
      type: object
      required:
      - type
      - character
      - status
      title: RiseSetStatus
      description: Give a status, replacing its present duration, or remove it.
      examples:
      - type: rise.set_status
        character: Mara
        active: true
        rounds: 3
        recurring:
          damage: 1d4
        status: burning
    RiseSettings:
      properties:
        ruleset:
          type: string
          const: rise
          default: rise
        physical_dice:
          type: string
          enum:
          - anyone
          - gm
          description: Who may give the faces of physical dice. With `gm`, the server rolls all of a player's.
          default: anyone
        round_halves:
          type: string
          enum:
          - down
          - up
          default: down
        negative_statuses:
          items:
            type: string
            maxLength: 200
            minLength: 1
          type: array
          maxItems: 100
          description: Gaining one of these breaks concentration.
          default:
          - asleep
          - bleeding
          - blind
          - blinded
          - burning
          - charmed
          - clumsy
          - confused
          - cursed
          - dazed
          - deaf
          - deafened
          - diseased
          - drained
          - dying
          - enfeebled
          - entangled
          - exhausted
          - fatigued
          - frightened
          - frozen
          - grabbed
          - grappled
          - immobilized
          - incapacitated
          - paralysed
          - paralyzed
          - petrified
          - poisoned
          - prone
          - restrained
          - sickened
          - silenced
          - slowed
          - staggered
          - stunned
          - unconscious
          - weakened
        afflictions:
          items:
            type: string
            maxLength: 200
            minLength: 1
          type: array
          maxItems: 100
          description: Nobody who falls asleep with one of these wakes Well Rested.
          default:
          - poisoned
          - diseased
        credit_casters:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether what a spell does each round is its caster's doing. A new campaign has this unless it says
            no.
      additionalProperties: false
      type: object
      title: RiseSettings
      description: House rules for RISE.
      examples:
      - ruleset: rise
        physical_dice: anyone
        round_halves: down
        negative_statuses:
        - asleep
        - bleeding
        - blind
        - blinded
        - burning
        - charmed
        - clumsy
        - confused
        - cursed
        - dazed
        - deaf
        - deafened
        - diseased
        - drained
        - dying
        - enfeebled
        - entangled
        - exhausted
        - fatigued
        - frightened
        - frozen
        - grabbed
        - grappled
        - immobilized
        - incapacitated
        - paralysed
        - paralyzed
        - petrified
        - poisoned
        - prone
        - restrained
        - sickened
        - silenced
        - slowed
        - staggered
        - stunned
        - unconscious
        - weakened
        afflictions:
        - poisoned
        - diseased
        credit_casters: true
    RiseSheet:
      properties:
        ruleset:
          type: string
          const: rise
          default: rise
        id:
          type: string
        name:
          type: string
          maxLength: 200
          minLength: 1
        kind:
          type: string
          enum:
          - pc
          - npc
        hidden:
          type: boolean
          description: A hidden character does not exist for players and viewers.
        effects:
          items:
            $ref: '#/components/schemas/Effect'
          type: array
          description: What lasts, and for how long.
          default: []
        hp:
          $ref: '#/components/schemas/Pool'
        mp:
          $ref: '#/components/schemas/Pool'
        speed:
          type: integer
          maximum: 1000000000
          minimum: 0
          description: Meters in one Move.
        stats:
          additionalProperties:
            type: integer
            maximum: 1000000000
            minimum: -1000000000
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 104
        skills:
          additionalProperties:
            type: integer
            maximum: 1000000000
            minimum: -1000000000
          propertyNames:
            maxLength: 200
            minLength: 1
          type: object
          maxProperties: 100
        armor:
          type: integer
          maximum: 1000000000
          minimum: 0
        evasion:
          type: integer
          description: 10 + Dex, and 1 more while defending.
        fatigue:
          type: integer
          maximum: 3
          minimum: 0
          description: 0 is Well Rested, 1 normal, 2 Drained and 3 Exhausted.
          default: 1
        statuses:
          items:
            type: string
          type: array
          default: []
        down:
          type: boolean
          description: At 0 HP.
          default: false
        weapons:
          items:
            $ref: '#/components/schemas/RiseWeapon'
          type: array
          maxItems: 50
        spells:
          items:
            $ref: '#/components/schemas/RiseSpell'
          type: array
          maxItems: 100
        actions_left:
          $ref: '#/components/schemas/RiseActions'
          description: Counted only in the character's own turn.
          default:
            major: 0
            minor: 0
        defending:
          type: boolean
          default: false
        aided:
          type: boolean
          description: Has had the benefit of First Aid in this encounter.
          default: false
        concentrating_on:
          anyOf:
          - type: string
          - type: 'null'
        concentration:
          anyOf:
          - $ref: '#/components/schemas/RiseConcentration'
          - type: 'null'
        failed_cast:
          anyOf:
          - $ref: '#/components/schemas/RiseFailedCast'
          - type: 'null'
        rests:
          $ref: '#/components/schemas/RiseRests'
          default:
            breather: not_earned
      type: object
      required:
      - ruleset
      - id
      - name
      - kind
      - hidden
      - effects
      - hp
      - mp
      - speed
      - stats
      - skills
      - armor
      - evasion
      - fatigue
      - statuses
      - down
      - weapons
      - spells
      - actions_left
      - defending
      - aided
      - concentrating_on
      - concentration
      - failed_cast
      - rests
      title: RiseSheet
      description: A RISE character.
      examples:
      - ruleset: rise
        id: mara
        name: Mara
        kind: pc
        hidden: false
        effects: []
        hp:
          current: 24
          max: 24
        mp:
          current: 6
          max: 6
        speed: 8
        stats:
          dex: 2
          end: 2
          hrt: 1
          int: 0
        skills:
          stealth: 2
          perception: 1
          recovery: 1
        armor: 2
        evasion: 12
        fatigue: 1
        statuses: []
        down: false
        weapons:
        - name: Boathook
          damage: 1d8+2
          bonus: 3
          on_hit: null
          on_hit_rounds: null
          reach: 2
          short_range: null
          long_range: null
        - name: Sling
          damage: 1d6+1
          bonus: 3
          on_hit: null
          on_hit_rounds: null
          reach: null
          short_range: 10
          long_range: 30
        spells: []
        actions_left:
          major: 0
          minor: 0
        defending: false
        aided: false
        concentrating_on: null
        concentration: null
        failed_cast: null
        rests:
          breather: not_earned
          short_began: null
          long_ended: null
    RiseSkillTest:
      properties:
        type:
          type: string
          const: rise.test
          default: rise.test
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        advantage:
          type: boolean
          description: Roll four dice and keep the best three.
          default: false
        disadvantage:
          type: boolean
          description: Roll four dice and keep the worst three. Together, the two cancel.
          default: false
        modifier:
          type: integer
          maximum: 1000000000
          minimum: -1000000000
          default: 0
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
        stat:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
        skill:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
        tn:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: -1000000000
          - type: 'null'
          description: The number to meet, if there is one.
      additionalProperties: false
      type: object
      required:
      - type
      - character
      title: RiseSkillTest
      description: 'Call for a test: 3d6 + stat + skill.'
      examples:
      - type: rise.test
        note: Reading the tide table
        dice:
          test:
          - 5
          - 4
          - 3
        advantage: false
        disadvantage: false
        modifier: 0
        character: Oswin
        stat: int
        tn: 12
    RiseSpell:
      properties:
        name:
          type: string
          maxLength: 200
          minLength: 1
        tn:
          type: integer
          maximum: 1000000000
          minimum: -1000000000
          description: The Target Number that the casting roll must meet.
        mp:
          type: integer
          maximum: 1000000000
          minimum: 0
        action:
          type: string
          enum:
          - major
          - minor
          - free
          default: major
        power:
          type: integer
          maximum: 1000000000
          minimum: -1000000000
          description: Added to the casting roll.
          default: 0
        concentration:
          type: boolean
          default: false
        range:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: 'null'
          description: In meters.
        max_targets:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 1
          - type: 'null'
        save:
          anyOf:
          - $ref: '#/components/schemas/RiseSave'
          - type: 'null'
        damage:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: string
            maxLength: 500
            minLength: 1
            format: dice
          - type: 'null'
        healing:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: string
            maxLength: 500
            minLength: 1
            format: dice
          - type: 'null'
        status:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
        duration:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 1
          - type: 'null'
          description: In rounds, that of the casting included.
        recurring:
          anyOf:
          - $ref: '#/components/schemas/Recurring'
          - type: 'null'
          description: Needs a `duration`.
      additionalProperties: false
      type: object
      required:
      - name
      - tn
      - mp
      title: RiseSpell
      description: A spell that a character knows.
    RiseStartEncounter:
      properties:
        type:
          type: string
          const: rise.start_encounter
          default: rise.start_encounter
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        order:
          anyOf:
          - items:
              type: string
              maxLength: 200
              minLength: 1
              format: character
            type: array
            maxItems: 200
            minItems: 1
          - type: 'null'
          description: The turn order, if the table has settled it.
        participants:
          anyOf:
          - items:
              type: string
              maxLength: 200
              minLength: 1
              format: character
            type: array
            maxItems: 200
          - type: 'null'
          description: Or who rolls for it. By default, the player characters. An empty list waits for characters to join.
        initiative:
          anyOf:
          - additionalProperties:
              type: integer
              maximum: 1000000000
              minimum: -1000000000
            propertyNames:
              maxLength: 200
              minLength: 1
              format: character
            type: object
            maxProperties: 200
          - type: 'null'
          description: Totals that need no roll. These characters take part too.
        groups:
          anyOf:
          - additionalProperties:
              items:
                type: string
                maxLength: 200
                minLength: 1
                format: character
              type: array
              maxItems: 200
              minItems: 1
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 200
          - type: 'null'
          description: By name, those who share one roll and one turn. They take part too.
        advantage:
          type: boolean
          description: Roll four dice and keep the best three.
          default: false
        disadvantage:
          type: boolean
          description: Roll four dice and keep the worst three. Together, the two cancel.
          default: false
        modifier:
          type: integer
          maximum: 1000000000
          minimum: -1000000000
          default: 0
      additionalProperties: false
      type: object
      title: RiseStartEncounter
      description: Begin taking turns, in a given order or by Perception tests. It opens a scene if none is open.
      required:
      - type
      examples:
      - type: rise.start_encounter
        dice:
          initiative:mara:
          - 6
          - 4
          - 3
          initiative:oswin:
          - 4
          - 4
          - 3
          initiative:stair-warden:
          - 2
          - 3
          - 3
        participants:
        - Mara
        - Oswin
        - Stair Warden
        advantage: false
        disadvantage: false
        modifier: 0
    RiseTargeting:
      properties:
        body_part:
          type: string
          maxLength: 200
          minLength: 1
        penalty:
          type: integer
          maximum: 1000000000
          minimum: 0
          description: How much harder that part is to hit.
      additionalProperties: false
      type: object
      required:
      - body_part
      - penalty
      title: RiseTargeting
      description: An attack on one part of the body.
    RiseWeapon:
      properties:
        name:
          type: string
          maxLength: 200
          minLength: 1
        damage:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: string
            maxLength: 500
            minLength: 1
            format: dice
        bonus:
          type: integer
          maximum: 1000000000
          minimum: -1000000000
          description: Added to the attack roll.
          default: 0
        on_hit:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: A status that any hit gives, even one that armor absorbs.
        on_hit_rounds:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 1
          - type: 'null'
          description: How long that status lasts. By default, until it is removed.
        reach:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: 'null'
          description: Of a melee weapon; by default 1.
        short_range:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: 'null'
        long_range:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: 'null'
      additionalProperties: false
      type: object
      required:
      - name
      - damage
      title: RiseWeapon
      description: A melee weapon, or with `short_range` and `long_range` a ranged one. Distances are in meters.
    Roll:
      properties:
        name:
          type: string
        expression:
          type: string
        faces:
          items:
            type: integer
          type: array
          description: Each pool's dice, then its extra dice in the order they arose.
        sides:
          items:
            type: integer
          type: array
          description: Of the die that showed each face; 0 for a Fate die.
        total:
          type: integer
        manual:
          type: boolean
          description: Whether physical dice gave any of the faces.
        physical:
          anyOf:
          - items:
              type: boolean
            type: array
          - type: 'null'
          description: For each face, whether a physical die gave it. Only where some did and the server rolled the rest.
        spare:
          anyOf:
          - items:
              prefixItems:
              - type: integer
              - type: integer
              type: array
              maxItems: 2
              minItems: 2
            type: array
          - type: 'null'
          description: Physical dice, as sides and face, that a retcon had no use for. A later one may.
        character:
          anyOf:
          - type: string
          - type: 'null'
          description: Whose dice these are.
        cause:
          anyOf:
          - type: string
          - type: 'null'
          description: Which of several rolls of one name this is, such as `burning damage`.
        event:
          type: integer
          description: The index, in its entry, of the event that it led to.
      type: object
      required:
      - name
      - expression
      - faces
      - sides
      - total
      - manual
      - character
      - cause
      - event
      title: Roll
      description: One roll of a command.
    RollDice:
      properties:
        type:
          type: string
          const: roll
          default: roll
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        secret:
          type: boolean
          description: Seen only by its sender and the GM.
          default: false
        expression:
          type: string
          maxLength: 500
          minLength: 1
          format: dice
      additionalProperties: false
      type: object
      required:
      - type
      - expression
      title: RollDice
      description: Roll dice that change no sheet.
      examples:
      - type: roll
        note: Juniper reads the current
        dice:
          roll:
          - 14
        secret: false
        expression: 1d20+3
    RollOffSettled:
      properties:
        type:
          type: string
          const: RollOffSettled
          default: RollOffSettled
        character:
          type: string
        against:
          type: string
        winner:
          anyOf:
          - type: string
          - type: 'null'
      type: object
      required:
      - type
      - character
      - against
      - winner
      title: RollOffSettled
      description: The higher total won a roll-off. A tie has no winner.
      examples:
      - type: RollOffSettled
        character: mara
        against: drowned-pilot
        winner: drowned-pilot
    RoundOrderSet:
      properties:
        type:
          type: string
          const: RoundOrderSet
          default: RoundOrderSet
        waiting:
          anyOf:
          - items:
              type: string
            type: array
          - type: 'null'
      type: object
      required:
      - type
      - waiting
      title: RoundOrderSet
      description: The rest of this round has an order of its own, or with null follows the usual one.
      examples:
      - type: RoundOrderSet
        waiting:
        - mara
    RoundStarted:
      properties:
        type:
          type: string
          const: RoundStarted
          default: RoundStarted
        round:
          type: integer
      type: object
      required:
      - type
      - round
      title: RoundStarted
      description: The next round of a cinematic scene began.
      examples:
      - type: RoundStarted
        round: 2
    RulesetList:
      properties:
        items:
          items:
            $ref: '#/components/schemas/RulesetSchemas'
          type: array
      type: object
      required:
      - items
      title: RulesetList
      description: Every game that a campaign can play.
    RulesetSchemas:
      properties:
        name:
          type: string
        title:
          type: string
        commands:
          additionalProperties:
            additionalProperties: true
            type: object
          type: object
          description: 'By `type`: its own, then those common to every game. `x-rolls` lists the rolls that one may make,
            and `x-players` says whether a player may ever send it.'
        sheet:
          additionalProperties: true
          type: object
        settings:
          additionalProperties: true
          type: object
        words:
          additionalProperties:
            type: string
          type: object
          description: Keywords that are not spelled in title case.
      type: object
      required:
      - name
      - title
      - commands
      - sheet
      - settings
      - words
      title: RulesetSchemas
      description: One game. Each schema stands alone.
    RulingCarriedOver:
      properties:
        type:
          type: string
          const: RulingCarriedOver
          default: RulingCarriedOver
        character:
          type: string
        sheet:
          $ref: '#/components/schemas/Sheet'
      type: object
      required:
      - type
      - character
      - sheet
      title: RulingCarriedOver
      description: An outcome that the GM keeps was applied to a sheet that differs from the one that it first met.
      examples:
      - type: RulingCarriedOver
        character: mara
        sheet:
          ruleset: rise
          id: mara
          name: Mara
          kind: pc
          hidden: false
          effects: []
          hp:
            current: 24
            max: 24
          mp:
            current: 6
            max: 6
          speed: 8
          stats:
            dex: 1
            end: 2
            hrt: 1
            int: 0
          skills:
            stealth: 2
            perception: 1
            recovery: 1
          armor: 2
          evasion: 12
          fatigue: 1
          statuses: []
          down: false
          weapons:
          - name: Boathook
            damage: 1d8+2
            bonus: 3
            on_hit: null
            on_hit_rounds: null
            reach: 2
            short_range: null
            long_range: null
          - name: Sling
            damage: 1d6+1
            bonus: 3
            on_hit: null
            on_hit_rounds: null
            reach: null
            short_range: 10
            long_range: 30
          spells: []
          actions_left:
            major: 0
            minor: 0
          defending: true
          aided: false
          concentrating_on: null
          concentration: null
          failed_cast: null
          rests:
            breather: not_earned
            short_began: null
            long_ended: null
    RunEncounter:
      properties:
        type:
          type: string
          const: run_encounter
          default: run_encounter
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        from:
          type: string
          maxLength: 200
          minLength: 1
          description: Its id in the library.
        participants:
          anyOf:
          - items:
              type: string
              maxLength: 200
              minLength: 1
              format: character
            type: array
            maxItems: 200
          - type: 'null'
          description: Who else takes part. By default, the player characters.
        rolled:
          type: boolean
          description: Everyone's hit points are rolled.
          default: false
      additionalProperties: false
      type: object
      required:
      - type
      - from
      title: RunEncounter
      description: 'Set up one of the library''s prepared encounters: its characters arrive, and initiative is rolled. If
        an encounter is under way, they join it. One undo takes it all back.'
      examples:
      - type: run_encounter
        from: the-causeway
    SaveRolled:
      properties:
        type:
          type: string
          const: SaveRolled
          default: SaveRolled
        character:
          type: string
        total:
          type: integer
        outcome:
          type: string
          enum:
          - resists
          - succumbs
      type: object
      required:
      - type
      - character
      - total
      - outcome
      title: SaveRolled
      description: A target tried to resist a spell. The number to meet is the caster's, so it is not here.
      examples:
      - type: SaveRolled
        character: stair-warden
        total: 8
        outcome: succumbs
    Scene:
      properties:
        number:
          type: integer
        name:
          anyOf:
          - type: string
          - type: 'null'
        mode:
          type: string
          enum:
          - narrative
          - cinematic
          default: narrative
        round:
          anyOf:
          - type: integer
          - type: 'null'
      type: object
      required:
      - number
      - name
      - mode
      - round
      title: Scene
      description: A scene, with its round while it is cinematic.
    SceneEnded:
      properties:
        type:
          type: string
          const: SceneEnded
          default: SceneEnded
        number:
          type: integer
      type: object
      required:
      - type
      - number
      title: SceneEnded
      description: A scene ended.
      examples:
      - type: SceneEnded
        number: 1
    SceneStarted:
      properties:
        type:
          type: string
          const: SceneStarted
          default: SceneStarted
        number:
          type: integer
        name:
          anyOf:
          - type: string
          - type: 'null'
        mode:
          type: string
          enum:
          - narrative
          - cinematic
      type: object
      required:
      - type
      - number
      - name
      - mode
      title: SceneStarted
      description: A scene began. A cinematic one begins in round 1.
      examples:
      - type: SceneStarted
        number: 1
        name: Rain on the mill road
        mode: narrative
    SceneSummary:
      properties:
        number:
          type: integer
        name:
          anyOf:
          - type: string
          - type: 'null'
        first_entry:
          type: integer
        last_entry:
          type: integer
        entries:
          type: integer
          default: 0
        rounds:
          type: integer
          default: 0
        damage:
          type: integer
          default: 0
      type: object
      required:
      - number
      - name
      - first_entry
      - last_entry
      - entries
      - rounds
      - damage
      title: SceneSummary
      description: The part of a scene that was played in this session.
    Seat:
      properties:
        id:
          type: string
        name:
          type: string
        role:
          type: string
          enum:
          - gm
          - player
          - viewer
        characters:
          items:
            type: string
          type: array
          description: The characters that a player acts with.
          default: []
        npcs:
          items:
            type: string
          type: array
          description: Those of them that were NPCs when they were given. Any other is the GM's for as long as it is an NPC.
          default: []
        joined:
          additionalProperties:
            type: integer
          type: object
          description: For each of them, the entry that added it. Another who takes its id is not this seat's.
      type: object
      required:
      - id
      - name
      - role
      - characters
      - npcs
      - joined
      title: Seat
      description: One person's or bot's place at the table.
    SeatChanges:
      additionalProperties: false
      description: What to change; the rest stays, the token included.
      examples:
      - role: viewer
      properties:
        name:
          anyOf:
          - maxLength: 200
            minLength: 1
            type: string
          - type: 'null'
        role:
          anyOf:
          - enum:
            - gm
            - player
            - viewer
            type: string
          - type: 'null'
        characters:
          anyOf:
          - items:
              format: character
              maxLength: 200
              minLength: 1
              type: string
            maxItems: 200
            type: array
          - type: 'null'
        shared:
          default: false
          description: Whether other seats keep the characters that this one gains.
          type: boolean
      title: SeatChanges
      type: object
    SeatList:
      properties:
        items:
          items:
            $ref: '#/components/schemas/Seat'
          type: array
      type: object
      required:
      - items
      title: SeatList
      description: Every seat of a campaign.
    SessionEnded:
      properties:
        type:
          type: string
          const: SessionEnded
          default: SessionEnded
        number:
          type: integer
      type: object
      required:
      - type
      - number
      title: SessionEnded
      description: The table stopped playing. The episode and the scene stay open.
      examples:
      - type: SessionEnded
        number: 1
    SessionStarted:
      properties:
        type:
          type: string
          const: SessionStarted
          default: SessionStarted
        number:
          type: integer
        name:
          anyOf:
          - type: string
          - type: 'null'
      type: object
      required:
      - type
      - number
      - name
      title: SessionStarted
      description: The table sat down to play.
      examples:
      - type: SessionStarted
        number: 1
        name: The night of the flood
    SetHidden:
      properties:
        type:
          type: string
          const: set_hidden
          default: set_hidden
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
        hidden:
          type: boolean
      additionalProperties: false
      type: object
      required:
      - type
      - character
      - hidden
      title: SetHidden
      description: Hide a character from players and viewers, or reveal it.
      examples:
      - type: set_hidden
        character: Bridge Troll
        hidden: false
    SetMode:
      properties:
        type:
          type: string
          const: set_mode
          default: set_mode
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        mode:
          type: string
          enum:
          - narrative
          - cinematic
      additionalProperties: false
      type: object
      required:
      - type
      - mode
      title: SetMode
      description: Begin or stop counting rounds in the open scene.
      examples:
      - type: set_mode
        mode: cinematic
    Settings:
      title: Settings
      description: Any game's house rules. Its `ruleset` says which.
      oneOf:
      - $ref: '#/components/schemas/CustomDefinition'
      - $ref: '#/components/schemas/RimSettings'
      - $ref: '#/components/schemas/RiseSettings'
      - $ref: '#/components/schemas/TracksSettings'
      discriminator:
        propertyName: ruleset
        mapping:
          custom: '#/components/schemas/CustomDefinition'
          rim: '#/components/schemas/RimSettings'
          rise: '#/components/schemas/RiseSettings'
          tracks: '#/components/schemas/TracksSettings'
    SettingsChanged:
      properties:
        type:
          type: string
          const: SettingsChanged
          default: SettingsChanged
        changed:
          items:
            type: string
          type: array
        settings:
          $ref: '#/components/schemas/Settings'
      type: object
      required:
      - type
      - changed
      - settings
      title: SettingsChanged
      description: The house rules changed, from here on.
      examples:
      - type: SettingsChanged
        changed:
        - stand_up_with
        settings:
          ruleset: rim
          physical_dice: anyone
          stand_up_with: exactly_one
    Sheet:
      title: Sheet
      description: Any game's sheet, whole. Its `ruleset` says which.
      oneOf:
      - $ref: '#/components/schemas/CustomSheet'
      - $ref: '#/components/schemas/RimSheet'
      - $ref: '#/components/schemas/RiseSheet'
      - $ref: '#/components/schemas/TracksSheet'
      discriminator:
        propertyName: ruleset
        mapping:
          custom: '#/components/schemas/CustomSheet'
          rim: '#/components/schemas/RimSheet'
          rise: '#/components/schemas/RiseSheet'
          tracks: '#/components/schemas/TracksSheet'
    SheetChange:
      properties:
        field:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: A value on the sheet, with dots for what is nested. A pool's name means its current value; add `.max`
            for its maximum.
        value:
          $ref: '#/components/schemas/JsonValue'
          description: What it becomes.
        delta:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: -1000000000
          - type: 'null'
          description: Or what is added to it.
        add:
          $ref: '#/components/schemas/JsonValue'
          description: Or one more for a list, such as an action, a weapon or a resistance. It replaces one of the same name.
        remove:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Or the name of one to take from a list.
      additionalProperties: false
      type: object
      title: SheetChange
      description: One change to a sheet.
    SheetReshaped:
      properties:
        type:
          type: string
          const: SheetReshaped
          default: SheetReshaped
        character:
          type: string
        gained:
          items:
            type: string
          type: array
        lost:
          items:
            type: string
          type: array
        pools:
          additionalProperties:
            $ref: '#/components/schemas/Pool'
          type: object
        floors:
          items:
            $ref: '#/components/schemas/CustomFloor'
          type: array
        stats:
          additionalProperties:
            type: integer
          type: object
      type: object
      required:
      - type
      - character
      - gained
      - lost
      - pools
      - floors
      - stats
      title: SheetReshaped
      description: A sheet gained or lost a pool or stat, or its floors moved with the definition.
      examples:
      - type: SheetReshaped
        character: brannoch
        gained: []
        lost:
        - cha
        pools:
          hp:
            current: 28
            max: 36
          temp_hp:
            current: 0
            max: 999
        floors: []
        stats:
          str: 3
          dex: 0
          con: 2
          int: 0
          wis: 0
          level: 3
    Shift:
      properties:
        to:
          type: string
        amount:
          type: integer
          description: Before the pool's limits.
        applied:
          type: integer
          description: After them.
        before:
          type: integer
        after:
          type: integer
      type: object
      required:
      - to
      - amount
      - applied
      - before
      - after
      title: Shift
      description: A pool or track moved.
    Sidelined:
      properties:
        type:
          type: string
          const: Sidelined
          default: Sidelined
        character:
          type: string
        cause:
          type: string
          enum:
          - fortitude
          - willpower
          - both
          - ruling
        by_damage:
          type: boolean
      type: object
      required:
      - type
      - character
      - cause
      - by_damage
      title: Sidelined
      description: A character is out of action, and the GM controls it.
      examples:
      - type: Sidelined
        character: juniper
        cause: fortitude
        by_damage: true
    SkillTested:
      properties:
        type:
          type: string
          const: SkillTested
          default: SkillTested
        character:
          type: string
        stat:
          anyOf:
          - type: string
          - type: 'null'
        skill:
          anyOf:
          - type: string
          - type: 'null'
        total:
          type: integer
        success:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Null where there was no number to meet.
      type: object
      required:
      - type
      - character
      - stat
      - skill
      - total
      - success
      title: SkillTested
      description: A character rolled a test.
      examples:
      - type: SkillTested
        character: oswin
        stat: int
        skill: null
        total: 14
        success: true
    SourceMissing:
      properties:
        type:
          type: string
          const: SourceMissing
          default: SourceMissing
        character:
          type: string
        step:
          type: string
        cause:
          anyOf:
          - type: string
          - type: 'null'
        privy:
          items:
            type: string
          type: array
          description: It is the GM's alone, or players could tell a blow from nobody from a hidden character's.
          default:
          - (nameless)
      type: object
      required:
      - type
      - character
      - step
      - cause
      - privy
      title: SourceMissing
      description: A step was meant for the source of a blow or an effect, and that had none.
      examples:
      - type: SourceMissing
        character: ash
        step: lose
        cause: thorny
        privy:
        - (nameless)
    SpellCast:
      properties:
        type:
          type: string
          const: SpellCast
          default: SpellCast
        character:
          type: string
        spell:
          type: string
        total:
          type: integer
        tn:
          type: integer
      type: object
      required:
      - type
      - character
      - spell
      - total
      - tn
      title: SpellCast
      description: A casting roll met the spell's Target Number.
      examples:
      - type: SpellCast
        character: oswin
        spell: Brine Lash
        total: 13
        tn: 11
    SpellFailed:
      properties:
        type:
          type: string
          const: SpellFailed
          default: SpellFailed
        character:
          type: string
        spell:
          type: string
        total:
          type: integer
        tn:
          type: integer
      type: object
      required:
      - type
      - character
      - spell
      - total
      - tn
      title: SpellFailed
      description: A casting roll fell short.
      examples:
      - type: SpellFailed
        character: oswin
        spell: Clinging Kelp
        total: 10
        tn: 12
    SpellPushed:
      properties:
        type:
          type: string
          const: SpellPushed
          default: SpellPushed
        character:
          type: string
        spell:
          type: string
      type: object
      required:
      - type
      - character
      - spell
      title: SpellPushed
      description: A failed spell was made to work, at double its cost.
      examples:
      - type: SpellPushed
        character: oswin
        spell: Clinging Kelp
    Spotted:
      properties:
        type:
          type: string
          const: Spotted
          default: Spotted
        character:
          type: string
      type: object
      required:
      - type
      - character
      title: Spotted
      description: A character tried to hide, and an opponent noticed.
      examples:
      - type: Spotted
        character: mara
    Stage:
      properties:
        session:
          anyOf:
          - $ref: '#/components/schemas/Chapter'
          - type: 'null'
        episode:
          anyOf:
          - $ref: '#/components/schemas/Chapter'
          - type: 'null'
        scene:
          anyOf:
          - $ref: '#/components/schemas/Scene'
          - type: 'null'
        turns:
          anyOf:
          - $ref: '#/components/schemas/Turns'
          - type: 'null'
        board:
          anyOf:
          - oneOf:
            - $ref: '#/components/schemas/CustomBoard'
            - $ref: '#/components/schemas/RiseBoard'
            discriminator:
              propertyName: ruleset
              mapping:
                custom: '#/components/schemas/CustomBoard'
                rise: '#/components/schemas/RiseBoard'
          - type: 'null'
      type: object
      required:
      - session
      - episode
      - scene
      - turns
      - board
      title: Stage
      description: Where play stands.
    StageView:
      properties:
        session:
          anyOf:
          - $ref: '#/components/schemas/Chapter'
          - type: 'null'
        episode:
          anyOf:
          - $ref: '#/components/schemas/Chapter'
          - type: 'null'
        scene:
          anyOf:
          - $ref: '#/components/schemas/Scene'
          - type: 'null'
        turns:
          anyOf:
          - $ref: '#/components/schemas/Turns'
          - type: 'null'
        board:
          anyOf:
          - additionalProperties: true
            type: object
          - type: 'null'
          description: What the game keeps for the whole table, such as a clock.
      type: object
      required:
      - session
      - episode
      - scene
      - turns
      - board
      title: StageView
      description: Where play stands.
    StartEpisode:
      properties:
        type:
          type: string
          const: start_episode
          default: start_episode
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        name:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
      additionalProperties: false
      type: object
      title: StartEpisode
      description: Begin an episode, ending the open one.
      required:
      - type
      examples:
      - type: start_episode
        name: High water
    StartScene:
      properties:
        type:
          type: string
          const: start_scene
          default: start_scene
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        name:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
        mode:
          type: string
          enum:
          - narrative
          - cinematic
          description: A cinematic scene counts rounds from 1.
          default: narrative
      additionalProperties: false
      type: object
      title: StartScene
      description: Begin a scene, ending the open one.
      required:
      - type
      examples:
      - type: start_scene
        name: Rain on the mill road
        mode: narrative
    StartSession:
      properties:
        type:
          type: string
          const: start_session
          default: start_session
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        name:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
      additionalProperties: false
      type: object
      title: StartSession
      description: Begin a play session, ending the open one.
      required:
      - type
      examples:
      - type: start_session
        name: The night of the flood
    StatusAuthor:
      properties:
        entry:
          type: integer
        actor:
          $ref: '#/components/schemas/Actor'
        at:
          type: string
          format: date-time
      type: object
      required:
      - entry
      - actor
      - at
      title: StatusAuthor
      description: The undo, redo, rewind or retcon that gave an entry its status.
    StatusChange:
      properties:
        first:
          type: integer
        last:
          type: integer
        status:
          type: string
          enum:
          - live
          - undone
          - replaced
      type: object
      required:
      - first
      - last
      - status
      title: StatusChange
      description: The entries `first` to `last` have this status from now on.
    StatusGained:
      properties:
        type:
          type: string
          const: StatusGained
          default: StatusGained
        character:
          type: string
        status:
          type: string
        rounds:
          anyOf:
          - type: integer
          - type: 'null'
        value:
          anyOf:
          - type: integer
          - type: 'null'
      type: object
      required:
      - type
      - character
      - status
      - rounds
      title: StatusGained
      description: A character gained a status or condition, or gained it afresh.
      examples:
      - type: StatusGained
        character: mara
        status: hidden
        rounds: null
    StatusLost:
      properties:
        type:
          type: string
          const: StatusLost
          default: StatusLost
        character:
          type: string
        status:
          type: string
      type: object
      required:
      - type
      - character
      - status
      title: StatusLost
      description: A status or condition ended.
      examples:
      - type: StatusLost
        character: mara
        status: hidden
    Strike:
      properties:
        strike:
          type: integer
          maximum: 1000000000
          minimum: 1
      additionalProperties: false
      type: object
      required:
      - strike
      title: Strike
      description: It never happened.
    SufferingGained:
      properties:
        type:
          type: string
          const: SufferingGained
          default: SufferingGained
        character:
          type: string
        before:
          type: integer
        after:
          type: integer
        pools:
          additionalProperties:
            type: string
          propertyNames:
            enum:
            - damage
            - strain
            - exhaustion
          type: object
          description: As the new rank leaves them.
        track:
          type: string
          enum:
          - damage
          - strain
          - exhaustion
      type: object
      required:
      - type
      - character
      - before
      - after
      - pools
      - track
      title: SufferingGained
      description: A failed resistance cost a rank of Suffering.
      examples:
      - type: SufferingGained
        character: wren
        before: 0
        after: 1
        pools:
          damage: 3d4!-1
          strain: 3d10!-1
          exhaustion: 3d8!-1
        track: exhaustion
    SufferingRemoved:
      properties:
        type:
          type: string
          const: SufferingRemoved
          default: SufferingRemoved
        character:
          type: string
        before:
          type: integer
        after:
          type: integer
        pools:
          additionalProperties:
            type: string
          propertyNames:
            enum:
            - damage
            - strain
            - exhaustion
          type: object
          description: As the new rank leaves them.
        cause:
          type: string
          enum:
          - care
          - gift
        amount:
          type: integer
          description: The ranks offered.
        applied:
          type: integer
          description: The ranks that there were to remove.
      type: object
      required:
      - type
      - character
      - before
      - after
      - pools
      - cause
      - amount
      - applied
      title: SufferingRemoved
      description: Care, or the Director's gift, took Suffering away.
      examples:
      - type: SufferingRemoved
        character: wren
        before: 1
        after: 0
        pools:
          damage: 3d4!
          strain: 3d10!
          exhaustion: 3d8!
        cause: care
        amount: 1
        applied: 1
    TableChanged:
      properties:
        type:
          type: string
          const: TableChanged
          default: TableChanged
        name:
          type: string
        pool:
          anyOf:
          - $ref: '#/components/schemas/Pool'
          - type: 'null'
      type: object
      required:
      - type
      - name
      - pool
      title: TableChanged
      description: A pool of the whole table was made, moved or put away.
      examples:
      - type: TableChanged
        name: rising_water
        pool:
          current: 1
          max: 6
    Template:
      properties:
        type:
          type: string
          const: template
          default: template
        id:
          type: string
          maxLength: 200
          minLength: 1
        name:
          type: string
          maxLength: 200
          minLength: 1
        character:
          additionalProperties:
            $ref: '#/components/schemas/JsonValue'
          type: object
          maxProperties: 1000
          description: The other fields of the game's `add_character`.
        if_rolled:
          additionalProperties:
            $ref: '#/components/schemas/JsonValue'
          type: object
          maxProperties: 1000
          description: What changes in `character` if hit points are `rolled`.
        notes:
          items:
            type: string
            maxLength: 10000
            minLength: 1
          type: array
          maxItems: 1000
          description: What its import did not understand.
          default: []
      additionalProperties: false
      type: object
      required:
      - type
      - id
      - name
      - character
      title: Template
      description: A character that can be added any number of times.
    TextWritten:
      properties:
        type:
          type: string
          const: TextWritten
          default: TextWritten
        character:
          type: string
        field:
          type: string
        text:
          anyOf:
          - type: string
          - type: 'null'
      type: object
      required:
      - type
      - character
      - field
      - text
      title: TextWritten
      description: A piece of free text on a sheet was written or erased.
      examples:
      - type: TextWritten
        character: tobb
        field: scar
        text: A cough that comes back in wet weather
    ThingChanged:
      properties:
        type:
          type: string
          const: ThingChanged
          default: ThingChanged
        character:
          type: string
        thing:
          type: string
        item:
          type: boolean
          default: false
        before:
          type: integer
        after:
          type: integer
      type: object
      required:
      - type
      - character
      - thing
      - before
      - after
      title: ThingChanged
      description: A character gained or lost items, or some of a pool. It is neither damage nor healing.
      examples:
      - type: ThingChanged
        character: tobb
        thing: arrows
        item: true
        before: 20
        after: 19
    TotalChance:
      properties:
        total:
          type: integer
        probability:
          type: number
      type: object
      required:
      - total
      - probability
      title: TotalChance
      description: The chance of rolling exactly this total.
    TracksAddCharacter:
      properties:
        type:
          type: string
          const: tracks.add_character
          default: tracks.add_character
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        from:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: The id of a template in the library. With it no other field is required, and any overrides the template's.
        count:
          anyOf:
          - type: integer
            maximum: 200
            minimum: 1
          - type: 'null'
          description: Adds this many, numbered, in an entry each.
        rolled:
          type: boolean
          description: The template's hit points are rolled, where it has dice for them. By default they are the average.
          default: false
        id:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Made from the name unless given.
        name:
          type: string
          maxLength: 200
          minLength: 1
        kind:
          type: string
          enum:
          - pc
          - npc
          default: pc
        hidden:
          type: boolean
          default: false
        body:
          type: integer
          maximum: 100
          minimum: 2
        mind:
          type: integer
          maximum: 100
          minimum: 2
        spirit:
          type: integer
          maximum: 100
          minimum: 2
        rank:
          type: integer
          maximum: 100
          minimum: 0
          description: Every attribute roll has 2 + Rank dice.
        armor:
          anyOf:
          - additionalProperties:
              type: integer
              maximum: 100
              minimum: 0
            propertyNames:
              enum:
              - damage
              - strain
              - exhaustion
            type: object
          - type: 'null'
          description: Bonus dice for resisting, by track.
        weapons:
          anyOf:
          - items:
              $ref: '#/components/schemas/TracksWeapon'
            type: array
            maxItems: 50
          - type: 'null'
          description: And abilities, each with its damage rating.
      additionalProperties: false
      type: object
      title: TracksAddCharacter
      description: Add a character. Each attribute is the size of its die, such as 8 for a d8.
      if:
        required:
        - from
      else:
        required:
        - name
        - body
        - mind
        - spirit
        - rank
      required:
      - type
      examples:
      - type: tracks.add_character
        name: Mara
        kind: pc
        hidden: false
        body: 8
        mind: 6
        spirit: 6
        rank: 1
        armor:
          damage: 1
        weapons:
        - name: Boathook
          damage: 9
          track: damage
        - name: Sharp tongue
          damage: 5
          track: strain
    TracksAdjust:
      properties:
        type:
          type: string
          const: tracks.adjust
          default: tracks.adjust
        note:
          type: string
          maxLength: 10000
          minLength: 1
          description: Why, for the audit.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
        field:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: A value on the sheet, with dots for what is nested. A pool's name means its current value; add `.max`
            for its maximum.
        value:
          $ref: '#/components/schemas/JsonValue'
          description: What it becomes.
        delta:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: -1000000000
          - type: 'null'
          description: Or what is added to it.
        add:
          $ref: '#/components/schemas/JsonValue'
          description: Or one more for a list, such as an action, a weapon or a resistance. It replaces one of the same name.
        remove:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Or the name of one to take from a list.
        changes:
          anyOf:
          - items:
              $ref: '#/components/schemas/SheetChange'
            type: array
            maxItems: 100
            minItems: 1
          - type: 'null'
          description: Or several changes, made in this order.
      additionalProperties: false
      type: object
      required:
      - type
      - note
      - character
      title: TracksAdjust
      description: Correct a value on a sheet. It calls for no roll, and the pools follow.
      examples:
      - type: tracks.adjust
        note: Forty winters keeping the light.
        character: Old Tobias
        field: suffering
        value: 3
    TracksCare:
      properties:
        attribute:
          type: string
          enum:
          - body
          - mind
          - spirit
        helper:
          anyOf:
          - type: string
          - type: 'null'
      type: object
      required:
      - attribute
      - helper
      title: TracksCare
      description: The care that a character is spending this scene on.
    TracksChooseFate:
      properties:
        type:
          type: string
          const: tracks.choose_fate
          default: tracks.choose_fate
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
          description: Who acts.
        fate:
          type: string
          enum:
          - dead
          - retired
      additionalProperties: false
      type: object
      required:
      - type
      - character
      - fate
      title: TracksChooseFate
      description: Say whether a doomed character dies or retires when the scene ends.
      examples:
      - type: tracks.choose_fate
        note: He goes down the stair with the Pilot.
        character: Old Tobias
        fate: dead
    TracksDamage:
      properties:
        type:
          type: string
          const: tracks.damage
          default: tracks.damage
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        attacker:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
            format: character
          - type: 'null'
          description: Who is credited with the damage in the session's report.
        targets:
          items:
            type: string
            maxLength: 200
            minLength: 1
            format: character
          type: array
          maxItems: 200
          minItems: 1
        weapon:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: The attacker's weapon or ability.
        track:
          anyOf:
          - type: string
            enum:
            - damage
            - strain
            - exhaustion
          - type: 'null'
          description: By default the weapon's, or else `damage`.
        amount:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: string
            maxLength: 500
            minLength: 1
            format: dice
          - type: 'null'
          description: By default the weapon's rating, or else the base damage, which is 7 unless a house rule changes it.
        separate_rolls:
          type: boolean
          default: false
      additionalProperties: false
      type: object
      required:
      - type
      - targets
      title: TracksDamage
      description: Add to a track. Each target resists its whole total, or gains Suffering and rolls for Breakdown.
      examples:
      - type: tracks.damage
        note: A mile of wading against the current.
        dice:
          resist:Mara:
          - 6
          - 3
          - 1
          - 4
          resist:Wren:
          - 1
          - 2
          - 3
          breakdown:Wren:
          - 4
        targets:
        - Mara
        - Wren
        track: exhaustion
        separate_rolls: false
    TracksRecover:
      properties:
        type:
          type: string
          const: tracks.recover
          default: tracks.recover
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
        ranks:
          type: integer
          maximum: 1000000000
          minimum: 1
          default: 1
      additionalProperties: false
      type: object
      required:
      - type
      - character
      title: TracksRecover
      description: 'The Director''s gift at an episode''s end: remove Suffering without a roll.'
      examples:
      - type: tracks.recover
        note: The ship comes safely in.
        character: Mara
        ranks: 1
    TracksReset:
      properties:
        type:
          type: string
          const: TracksReset
          default: TracksReset
        character:
          type: string
        before:
          additionalProperties:
            type: integer
          propertyNames:
            enum:
            - damage
            - strain
            - exhaustion
          type: object
      type: object
      required:
      - type
      - character
      - before
      title: TracksReset
      description: 'A scene began: the tracks return to 0, and the character has neither acted nor been hurt in it.'
      examples:
      - type: TracksReset
        character: mara
        before:
          damage: 0
          strain: 0
          exhaustion: 7
    TracksRollOff:
      properties:
        type:
          type: string
          const: tracks.roll_off
          default: tracks.roll_off
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
          description: Who acts.
        attribute:
          type: string
          enum:
          - body
          - mind
          - spirit
        against:
          type: string
          maxLength: 200
          minLength: 1
          format: character
        against_attribute:
          anyOf:
          - type: string
            enum:
            - body
            - mind
            - spirit
          - type: 'null'
          description: By default, the same attribute.
        weapon:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: The character's weapon or ability. By default, its first on the track.
        against_weapon:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: The same for the opponent. Only the GM may give it.
        track:
          anyOf:
          - type: string
            enum:
            - damage
            - strain
            - exhaustion
          - type: 'null'
          description: Where the loser is hurt. By default the named weapon's, or else `damage`.
        amount:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: string
            maxLength: 500
            minLength: 1
            format: dice
          - type: 'null'
          description: The winner's damage rating, which only the GM may give. By default its weapon's, or else the base damage.
        against_amount:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: string
            maxLength: 500
            minLength: 1
            format: dice
          - type: 'null'
          description: 'The opponent''s rating, where it differs: 0 for one who only defends. Only the GM may give it.'
      additionalProperties: false
      type: object
      required:
      - type
      - character
      - attribute
      - against
      title: TracksRollOff
      description: Two characters each roll an attribute. With a weapon, a track or an amount, the winner deals damage.
      examples:
      - type: tracks.roll_off
        note: Boathook against boathook on the stair.
        dice:
          roll_off:Mara:
          - 2
          - 5
          - 3
          roll_off:Drowned Pilot:
          - 7
          - 4
          - 2
          resist:
          - 3
          - 1
          - 4
          - 2
        character: Mara
        attribute: body
        against: Drowned Pilot
        weapon: Boathook
    TracksSeekCare:
      properties:
        type:
          type: string
          const: tracks.seek_care
          default: tracks.seek_care
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        character:
          type: string
          maxLength: 200
          minLength: 1
          format: character
          description: Who acts.
        attribute:
          type: string
          enum:
          - body
          - mind
          - spirit
          description: Body for medical care, Mind for mental and Spirit for spiritual.
        helper:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
            format: character
          - type: 'null'
          description: Whose dice are rolled in place of the character's own.
      additionalProperties: false
      type: object
      required:
      - type
      - character
      - attribute
      title: TracksSeekCare
      description: Spend the whole scene on care, for the chance to shed a rank of Suffering when it ends.
      examples:
      - type: tracks.seek_care
        character: Wren
        attribute: spirit
        helper: Mara
    TracksSettings:
      properties:
        ruleset:
          type: string
          const: tracks
          default: tracks
        physical_dice:
          type: string
          enum:
          - anyone
          - gm
          description: Who may give the faces of physical dice. With `gm`, the server rolls all of a player's.
          default: anyone
        suffering_penalty:
          type: integer
          maximum: 100
          minimum: 0
          description: What each rank of Suffering takes from the total of an attribute roll.
          default: 1
        breakdown_limit:
          type: integer
          maximum: 1000000000
          minimum: 0
          description: The highest Breakdown roll that is safe.
          default: 20
        base_damage:
          type: integer
          maximum: 1000000000
          minimum: 0
          description: The damage rating where neither a command nor a weapon gives one.
          default: 7
        default_fate:
          type: string
          enum:
          - dead
          - retired
          description: What becomes of a doomed character for whom nothing was chosen.
          default: retired
      additionalProperties: false
      type: object
      title: TracksSettings
      description: House rules for the injury-track game.
      examples:
      - ruleset: tracks
        physical_dice: anyone
        suffering_penalty: 1
        breakdown_limit: 20
        base_damage: 7
        default_fate: retired
    TracksSheet:
      properties:
        ruleset:
          type: string
          const: tracks
          default: tracks
        id:
          type: string
        name:
          type: string
          maxLength: 200
          minLength: 1
        kind:
          type: string
          enum:
          - pc
          - npc
        hidden:
          type: boolean
          description: A hidden character does not exist for players and viewers.
        body:
          type: integer
          maximum: 100
          minimum: 2
        mind:
          type: integer
          maximum: 100
          minimum: 2
        spirit:
          type: integer
          maximum: 100
          minimum: 2
        rank:
          type: integer
          maximum: 100
          minimum: 0
        armor:
          additionalProperties:
            type: integer
            maximum: 100
            minimum: 0
          propertyNames:
            enum:
            - damage
            - strain
            - exhaustion
          type: object
          description: Bonus dice for resisting on each track.
        weapons:
          items:
            $ref: '#/components/schemas/TracksWeapon'
          type: array
          maxItems: 50
          description: And abilities. The first on each track is the one that the character answers a roll-off with.
          default: []
        tracks:
          additionalProperties:
            type: integer
            maximum: 1000000000
            minimum: 0
          propertyNames:
            enum:
            - damage
            - strain
            - exhaustion
          type: object
          description: The totals taken in this scene.
        pools:
          additionalProperties:
            type: string
          propertyNames:
            enum:
            - damage
            - strain
            - exhaustion
          type: object
          description: The roll that resists on each track, with armor and Suffering counted.
        suffering:
          type: integer
          maximum: 1000
          minimum: 0
          default: 0
        fate:
          type: string
          enum:
          - active
          - doomed
          - dead
          - retired
          default: active
        chosen_fate:
          anyOf:
          - type: string
            enum:
            - dead
            - retired
          - type: 'null'
          description: What a doomed character will meet when the scene ends, if not the default.
        care:
          anyOf:
          - $ref: '#/components/schemas/TracksCare'
          - type: 'null'
        acted:
          type: boolean
          description: In this scene, which rules out care.
          default: false
        hurt:
          type: boolean
          description: In this scene, which rules out care.
          default: false
      type: object
      required:
      - ruleset
      - id
      - name
      - kind
      - hidden
      - body
      - mind
      - spirit
      - rank
      - armor
      - weapons
      - tracks
      - pools
      - suffering
      - fate
      - chosen_fate
      - care
      - acted
      - hurt
      title: TracksSheet
      description: A character with three injury tracks.
      examples:
      - ruleset: tracks
        id: mara
        name: Mara
        kind: pc
        hidden: false
        body: 8
        mind: 6
        spirit: 6
        rank: 1
        armor:
          damage: 1
          strain: 0
          exhaustion: 0
        weapons:
        - name: Boathook
          damage: 9
          track: damage
        - name: Sharp tongue
          damage: 5
          track: strain
        tracks:
          damage: 0
          strain: 0
          exhaustion: 0
        pools:
          damage: 4d8!
          strain: 3d6!
          exhaustion: 3d6!
        suffering: 0
        fate: active
        chosen_fate: null
        care: null
        acted: false
        hurt: false
    TracksWeapon:
      properties:
        name:
          type: string
          maxLength: 200
          minLength: 1
        damage:
          anyOf:
          - type: integer
            maximum: 1000000000
            minimum: 0
          - type: string
            maxLength: 500
            minLength: 1
            format: dice
          - type: 'null'
          description: By default, the base damage.
        track:
          type: string
          enum:
          - damage
          - strain
          - exhaustion
          default: damage
      additionalProperties: false
      type: object
      required:
      - name
      title: TracksWeapon
      description: A weapon or an ability, with its damage rating.
    TurnDelayed:
      properties:
        type:
          type: string
          const: TurnDelayed
          default: TurnDelayed
        character:
          type: string
      type: object
      required:
      - type
      - character
      title: TurnDelayed
      description: A character kept the rest of its turn for later in the round.
      examples:
      - type: TurnDelayed
        character: mara
    TurnEnded:
      properties:
        type:
          type: string
          const: TurnEnded
          default: TurnEnded
        character:
          type: string
      type: object
      required:
      - type
      - character
      title: TurnEnded
      description: A character's turn ended.
      examples:
      - type: TurnEnded
        character: mara
    TurnResumed:
      properties:
        type:
          type: string
          const: TurnResumed
          default: TurnResumed
        character:
          type: string
      type: object
      required:
      - type
      - character
      title: TurnResumed
      description: A delayed turn went on.
      examples:
      - type: TurnResumed
        character: mara
    TurnStarted:
      properties:
        type:
          type: string
          const: TurnStarted
          default: TurnStarted
        character:
          type: string
      type: object
      required:
      - type
      - character
      title: TurnStarted
      description: A character's turn began. Each member of a group has one of these.
      examples:
      - type: TurnStarted
        character: mara
    Turns:
      properties:
        order:
          items:
            type: string
          type: array
        current:
          anyOf:
          - type: string
          - type: 'null'
        sharing:
          items:
            type: string
          type: array
          description: The others of its group whose turn it is too.
          default: []
        initiative:
          additionalProperties:
            type: integer
          type: object
          description: The totals of those who have one. Players see only those of player characters.
        groups:
          additionalProperties:
            type: string
          type: object
          description: The group of each who is in one.
        waiting:
          anyOf:
          - items:
              type: string
            type: array
          - type: 'null'
          description: Who has yet to go in this round, where that is not simply the rest of the order. Only the GM sees it.
        delayed:
          items:
            type: string
          type: array
          description: Whose turn has begun, and goes on later in this round.
          default: []
        began_empty:
          type: boolean
          description: Whoever joins rolls for a place, unless told otherwise.
          default: false
      type: object
      required:
      - order
      - current
      title: Turns
      description: The turn order, in games that have one.
    Undo:
      properties:
        type:
          type: string
          const: undo
          default: undo
        note:
          anyOf:
          - type: string
            maxLength: 10000
            minLength: 1
          - type: 'null'
          description: Kept with the entry.
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
      additionalProperties: false
      type: object
      title: Undo
      description: Take back the latest request still in force, whole.
      required:
      - type
      examples:
      - type: undo
        note: 'Wrong pony: Flint was in front.'
    Undone:
      properties:
        type:
          type: string
          const: Undone
          default: Undone
        statuses:
          items:
            $ref: '#/components/schemas/StatusChange'
          type: array
        characters:
          items:
            $ref: '#/components/schemas/Sheet'
          type: array
          description: The sheets that differ, as restored.
        removed:
          items:
            type: string
          type: array
        stage:
          anyOf:
          - $ref: '#/components/schemas/Stage'
          - type: 'null'
        settings:
          anyOf:
          - $ref: '#/components/schemas/Settings'
          - type: 'null'
      type: object
      required:
      - type
      - statuses
      - characters
      - removed
      - stage
      - settings
      title: Undone
      description: The latest request in force was taken back.
      examples:
      - type: Undone
        statuses:
        - first: 19
          last: 19
          status: undone
        characters:
        - ruleset: rim
          id: juniper
          name: Juniper
          kind: pc
          hidden: false
          mind: 3
          body: 1
          heart: 2
          fortitude:
            current: 20
            max: 20
          willpower:
            current: 35
            max: 40
          valor:
            current: 2
            max: 2
          sidelined: false
          sidelined_by: null
          controlled_by: player
          edges:
          - dire_straits
          edges_used: []
          valor_spent_as: []
          just_fell: false
        removed: []
        stage: null
        settings: null
    UsesChanged:
      properties:
        type:
          type: string
          const: UsesChanged
          default: UsesChanged
        character:
          type: string
        action:
          type: string
        used:
          type: integer
        left:
          type: integer
      type: object
      required:
      - type
      - character
      - action
      - used
      - left
      title: UsesChanged
      description: A limited action was used, came back, or failed to recharge.
      examples:
      - type: UsesChanged
        character: ash
        action: rage
        used: 1
        left: 2
    ValorRestored:
      properties:
        type:
          type: string
          const: ValorRestored
          default: ValorRestored
        character:
          type: string
        before:
          type: integer
        after:
          type: integer
      type: object
      required:
      - type
      - character
      - before
      - after
      title: ValorRestored
      description: Valor came back, with a new session or episode or as the GM's reward.
      examples:
      - type: ValorRestored
        character: rosie
        before: 1
        after: 2
    ValorSpent:
      properties:
        type:
          type: string
          const: ValorSpent
          default: ValorSpent
        character:
          type: string
        points:
          type: integer
        before:
          type: integer
        after:
          type: integer
        spent_as:
          anyOf:
          - type: string
            enum:
            - action
            - reaction
          - type: 'null'
      type: object
      required:
      - type
      - character
      - points
      - before
      - after
      - spent_as
      title: ValorSpent
      description: A character spent Valor, to recover or on an Edge.
      examples:
      - type: ValorSpent
        character: rosie
        points: 2
        before: 3
        after: 1
        spent_as: reaction
    ValueChange:
      properties:
        character:
          anyOf:
          - type: string
          - type: 'null'
          description: Null for a value of the table's, such as the round.
        field:
          type: string
        before:
          $ref: '#/components/schemas/JsonValue'
        after:
          $ref: '#/components/schemas/JsonValue'
      type: object
      required:
      - character
      - field
      - before
      - after
      title: ValueChange
      description: One change of one value.
    Verdict:
      properties:
        ok:
          type: boolean
        version:
          type: integer
        hash:
          anyOf:
          - type: string
          - type: 'null'
          description: Of the last entry. Keep it, and a later check proves that nothing up to here was changed.
        entry:
          anyOf:
          - type: integer
          - type: 'null'
          description: The first that fails.
        reason:
          anyOf:
          - type: string
          - type: 'null'
      type: object
      required:
      - ok
      - version
      - hash
      - entry
      - reason
      title: Verdict
      description: Whether the hash chain holds and the projections equal a fresh fold.
    Webhook:
      properties:
        name:
          anyOf:
          - type: string
          - type: 'null'
        role:
          type: string
          enum:
          - gm
          - player
          - viewer
        events:
          items:
            type: string
          type: array
          description: Empty for every entry.
        format:
          type: string
          enum:
          - json
          - discord
        created_at:
          type: string
          format: date-time
        seat:
          type: string
          description: The id of the seat that made it. It delivers only while that seat is a GM's, and has the same token.
        id:
          type: string
        origin:
          type: string
          description: The scheme, host and port of its URL.
        status:
          type: string
          enum:
          - ok
          - failing
          - stopped
          description: One that is `failing` is tried again by itself. One that is `stopped` waits for a test to succeed.
        delivered:
          type: integer
          description: The entry up to which nothing is left to send.
        last_error:
          anyOf:
          - $ref: '#/components/schemas/WebhookError'
          - type: 'null'
          description: It stays after delivery recovers.
      type: object
      required:
      - name
      - role
      - events
      - format
      - created_at
      - seat
      - id
      - origin
      - status
      - delivered
      - last_error
      title: Webhook
      description: A webhook, and how delivery to it stands.
    WebhookError:
      properties:
        at:
          type: string
          format: date-time
        detail:
          type: string
      type: object
      required:
      - at
      - detail
      title: WebhookError
      description: Why a message to a webhook did not arrive.
    WebhookList:
      properties:
        items:
          items:
            $ref: '#/components/schemas/Webhook'
          type: array
      type: object
      required:
      - items
      title: WebhookList
      description: Every webhook of a campaign, oldest first.
    WebhookTest:
      properties:
        ok:
          type: boolean
        error:
          anyOf:
          - type: string
          - type: 'null'
      type: object
      required:
      - ok
      - error
      title: WebhookTest
      description: What became of a test message.
    WentDown:
      properties:
        type:
          type: string
          const: WentDown
          default: WentDown
        character:
          type: string
      type: object
      required:
      - type
      - character
      title: WentDown
      description: A character reached 0 HP, and cannot act.
      examples:
      - type: WentDown
        character: stair-warden
    WriteNote:
      properties:
        type:
          type: string
          const: note
          default: note
        note:
          type: string
          maxLength: 10000
          minLength: 1
        by:
          anyOf:
          - type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          description: Whom a bot acts for. Kept beside the seat, never in place of it.
        dice:
          anyOf:
          - additionalProperties:
              oneOf:
              - items:
                  oneOf:
                  - type: integer
                    maximum: 1000000000
                    minimum: -1000000000
                  - type: string
                    const: server
                type: array
                maxItems: 1000
              - type: string
                const: server
            propertyNames:
              maxLength: 200
              minLength: 1
            type: object
            maxProperties: 1000
          - type: 'null'
          description: Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll
            that one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server`
            stands for one of them.
        secret:
          type: boolean
          description: Seen only by its sender and the GM.
          default: false
      additionalProperties: false
      type: object
      required:
      - type
      - note
      title: WriteNote
      description: Write in the log.
      examples:
      - type: note
        note: The river is over its banks, and the miller's foal is on the far side.
        secret: false
  responses:
    Problem401:
      description: The token is missing, wrong or revoked.
      headers:
        WWW-Authenticate:
          description: '`Bearer`.'
          schema:
            type: string
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Unauthorized
            status: 401
            code: unauthorized
            detail: 'Send a valid token, as `Authorization: Bearer <token>`.'
    Problem403:
      description: This seat may not do that.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Forbidden
            status: 403
            code: forbidden
            detail: Only the GM may do this.
    Problem404:
      description: What the URL names does not exist, or not for this token.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Not Found
            status: 404
            code: unknown_campaign
            detail: There is no such campaign, or this token is for another.
    Problem409:
      description: The rules, or the campaign's state, do not allow it. Nothing was played.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Conflict
            status: 409
            code: not_enough_valor
            detail: Rosie has 1 Valor, and this takes 2.
    Problem412:
      description: The campaign is no longer at the version in If-Match. Nothing was written.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Precondition Failed
            status: 412
            code: version_mismatch
            detail: The campaign has moved on to version 8. Read it again, then decide.
            version: 8
    Problem413:
      description: The body is too large.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Content Too Large
            status: 413
            code: too_large
            detail: This request's body may be at most 1 MiB.
    Problem422:
      description: The request is malformed. Nothing was written.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Unprocessable Content
            status: 422
            code: invalid_request
            detail: 'targets: this is required.'
            errors:
            - field: targets
              detail: this is required
    Problem429:
      description: This seat sends too many requests.
      headers:
        Retry-After:
          description: The seconds to wait.
          schema:
            type: integer
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Too Many Requests
            status: 429
            code: rate_limited
            detail: A player or viewer may send 50 requests a second. Wait a moment.
    Problem503:
      description: The service is overloaded, or its database does not answer. Retry with the same Idempotency-Key.
      headers:
        Retry-After:
          description: The seconds to wait.
          schema:
            type: integer
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Service Unavailable
            status: 503
            code: database_unavailable
            detail: The database did not answer, so a write may or may not have been stored. Retry with the same Idempotency-Key.
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: The admin key, or a seat's token.
security:
- token: []

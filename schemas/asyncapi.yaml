asyncapi: 3.0.0
info:
  title: Newsglobe
  version: '1'
  license:
    name: MIT
defaultContentType: application/json
channels:
  items:
    address: '{prefix}.items'
    parameters:
      prefix:
        default: newsglobe
    description: 'Items from feeds and archives. Kept: the latest record of each key, until it is forgotten.'
    tags:
    - name: public
    messages:
      item:
        payload:
          $ref: ./item.json
  classified:
    address: '{prefix}.classified'
    parameters:
      prefix:
        default: newsglobe
    description: 'Labelled items. Kept: the latest record of each key, until it is forgotten.'
    tags:
    - name: public
    messages:
      labelled:
        payload:
          $ref: ./labelled.json
  events:
    address: '{prefix}.events'
    parameters:
      prefix:
        default: newsglobe
    description: 'The items about each happening. Kept: the latest record of each key, until it is forgotten.'
    tags:
    - name: public
    messages:
      event:
        payload:
          $ref: ./event.json
  alerts:
    address: '{prefix}.alerts'
    parameters:
      prefix:
        default: newsglobe
    description: 'What the alert rules have sent. Kept: the latest record of each key, for 90 days.'
    tags:
    - name: public
    messages:
      alert:
        payload:
          $ref: ./alert.json
  scores:
    address: '{prefix}.scores'
    parameters:
      prefix:
        default: newsglobe
    description: 'Newsmap scores: manifests on partition 0, chunks on 1. Kept: the latest record of each key.'
    tags:
    - name: public
    messages:
      manifest:
        payload:
          $ref: ./manifest.json
      chunk:
        payload:
          $ref: ./chunk.json
  image-requests:
    address: '{prefix}.image-requests'
    parameters:
      prefix:
        default: newsglobe
    description: 'Requests for word images. Kept: an hour.'
    tags:
    - name: public
    messages:
      image-request:
        payload:
          $ref: ./image-request.json
  image-replies:
    address: '{prefix}.image-replies'
    parameters:
      prefix:
        default: newsglobe
    description: 'Their replies, keyed by request id. Kept: an hour.'
    tags:
    - name: public
    messages:
      image-reply:
        payload:
          $ref: ./image-reply.json
  dead-letters:
    address: '{prefix}.dead-letters'
    parameters:
      prefix:
        default: newsglobe
    description: 'Records that failed. Kept: the latest record of each key, until it is forgotten.'
    tags:
    - name: public
    messages:
      dead-letter:
        payload:
          $ref: ./dead-letter.json
  tokens:
    address: '{prefix}.tokens'
    parameters:
      prefix:
        default: newsglobe
    description: 'Batches of tokenized items. Kept: until every service has read it.'
    tags:
    - name: internal
    messages:
      token-batch:
        payload:
          $ref: ./token-batch.json
  requeued:
    address: '{prefix}.requeued'
    parameters:
      prefix:
        default: newsglobe
    description: 'Items sent round again for new labels. Kept: until every service has read it.'
    tags:
    - name: internal
    messages:
      item:
        payload:
          $ref: ./item.json
  replays:
    address: '{prefix}.replays'
    parameters:
      prefix:
        default: newsglobe
    description: 'Replays, and the days that they have closed. Kept: the latest record of each key.'
    tags:
    - name: internal
    messages:
      replay:
        payload:
          $ref: ./replay.json
  subscriptions:
    address: '{prefix}.subscriptions'
    parameters:
      prefix:
        default: newsglobe
    description: 'The feeds to follow. Kept: the latest record of each key.'
    tags:
    - name: internal
    messages:
      subscription:
        payload:
          $ref: ./subscription.json
  feed-state:
    address: '{prefix}.feed-state'
    parameters:
      prefix:
        default: newsglobe
    description: 'How each feed is doing. Kept: the latest record of each key.'
    tags:
    - name: internal
    messages:
      feed-state:
        payload:
          $ref: ./feed-state.json
  feed-entries:
    address: '{prefix}.feed-entries'
    parameters:
      prefix:
        default: newsglobe
    description: 'The entries that feeds have given. Kept: the latest record of each key.'
    tags:
    - name: internal
    messages:
      sighting:
        payload:
          $ref: ./sighting.json
      forgotten:
        payload:
          $ref: ./forgotten.json
  corrections:
    address: '{prefix}.corrections'
    parameters:
      prefix:
        default: newsglobe
    description: 'Corrected items and taught names. Kept: the latest record of each key, until it is forgotten.'
    tags:
    - name: internal
    messages:
      correction:
        payload:
          $ref: ./correction.json
  saved-queries:
    address: '{prefix}.saved-queries'
    parameters:
      prefix:
        default: newsglobe
    description: 'Queries kept under a name. Kept: the latest record of each key.'
    tags:
    - name: internal
    messages:
      saved-query:
        payload:
          $ref: ./saved-query.json
  alert-rules:
    address: '{prefix}.alert-rules'
    parameters:
      prefix:
        default: newsglobe
    description: 'The alert rules. Kept: the latest record of each key.'
    tags:
    - name: internal
    messages:
      rule:
        payload:
          $ref: ./rule.json
  deliveries:
    address: '{prefix}.deliveries'
    parameters:
      prefix:
        default: newsglobe
    description: 'How sending each alert went. Kept: the latest record of each key, for 7 days.'
    tags:
    - name: internal
    messages:
      delivery:
        payload:
          $ref: ./delivery.json
  heartbeats:
    address: '{prefix}.heartbeats'
    parameters:
      prefix:
        default: newsglobe
    description: 'The state of each process. Kept: the latest record of each key, for an hour.'
    tags:
    - name: internal
    messages:
      heartbeat:
        payload:
          $ref: ./heartbeat.json
  analysis:
    address: '{prefix}.analysis'
    parameters:
      prefix:
        default: newsglobe
    description: 'Which collections were labelled with other seeds. Kept: the latest record of each key.'
    tags:
    - name: internal
    messages:
      analysis-state:
        payload:
          $ref: ./analysis-state.json
  unchecked:
    address: '{prefix}.unchecked'
    parameters:
      prefix:
        default: newsglobe
    description: 'Where outside producers have written to `items`. Kept: until every service has read it.'
    tags:
    - name: internal
    messages:
      unchecked-records:
        payload:
          $ref: ./unchecked-records.json
  deletions:
    address: '{prefix}.deletions'
    parameters:
      prefix:
        default: newsglobe
    description: 'What `forget` has still to do. Kept: the latest record of each key.'
    tags:
    - name: internal
    messages:
      unfinished-deletion:
        payload:
          $ref: ./unfinished-deletion.json
  topic-settings:
    address: '{prefix}.topic-settings'
    parameters:
      prefix:
        default: newsglobe
    description: 'Topics'' own settings, to put back after a clean-up. Kept: the latest record of each key.'
    tags:
    - name: internal
    messages:
      topic-settings:
        payload:
          $ref: ./topic-settings.json
operations:
  send-items:
    action: send
    channel:
      $ref: '#/channels/items'
  send-classified:
    action: send
    channel:
      $ref: '#/channels/classified'
  send-events:
    action: send
    channel:
      $ref: '#/channels/events'
  send-alerts:
    action: send
    channel:
      $ref: '#/channels/alerts'
  send-scores:
    action: send
    channel:
      $ref: '#/channels/scores'
  send-image-requests:
    action: send
    channel:
      $ref: '#/channels/image-requests'
  send-image-replies:
    action: send
    channel:
      $ref: '#/channels/image-replies'
  send-dead-letters:
    action: send
    channel:
      $ref: '#/channels/dead-letters'
  receive-items:
    action: receive
    channel:
      $ref: '#/channels/items'
  receive-image-requests:
    action: receive
    channel:
      $ref: '#/channels/image-requests'
    reply:
      channel:
        $ref: '#/channels/image-replies'

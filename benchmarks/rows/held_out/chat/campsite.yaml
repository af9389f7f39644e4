# Model-written and model-labelled.
chunks:
  a: '| Pitch | Low season | High season (July, August) | Sleeps |

    |---|---|---|---|

    | Grass, no electric | £18 | £26 | 4 |

    | Grass with electric | £23 | £32 | 6 |

    | Hardstanding | £27 | £37 | 6 |

    | Shepherd''s hut | £70 | £95 | 2 |


    Prices are per night.'
  b: 'Arriving at Curlew Hollow: pitches are ready from 1pm and huts from 3pm. Please leave by 11am. The gate is closed to vehicles from 10pm
    to 7am, and quiet hours are the same. Late arrivals can park by the barn and walk in.'
  c: 'Are dogs allowed? Up to two per pitch, at £3 per dog per night, on a lead at all times. No dogs in the huts.

    Can we have a fire? Only in a raised fire pit, which you can hire for £5 a night. Disposable barbecues are banned. Logs are £7 a net; please
    don''t gather wood.'
  d: '{"check_availability":{"from":"2026-08-21","nights":2,"results":[{"type":"Grass, no electric","available":5},{"type":"Grass with electric","available":0},{"type":"Hardstanding","available":2},{"type":"Shepherd''s
    hut","available":1}]}}'
  e: We take a 25% deposit when you book and the rest four weeks before arrival. Cancel more than four weeks ahead and we refund everything but
    the deposit. We don't give refunds for bad weather unless we close the site.
  f: showers are free and the block has a family room and a washing machine (£4 a load). The farm shop opens 8am to noon and sells eggs, milk
    and bread. Wi-Fi reaches the barn only. The footpath to Sallow Cove takes about 25 minutes and is too steep for
  g: The site is open from 20 March to 31 October. Groups of more than eight adults must contact us before booking. We don't accept stag or hen
    parties.
turns:
- q: Got an electric grass pitch for 21 Aug, 2 nights?
  chunks:
  - a
  - e
  - d
  a: '{S:d}None left for those nights, I''m afraid. {S:d}We do still have two hardstandings and five grass pitches without electric. {N}Would
    either do?'
  gold: 'No'
  has_gold: true
  answers: true
  refusal: false
- q: Three nights in August, grass with electric, plus one dog. Total?
  chunks:
  - a
  - c
  a: '{I:a}The pitch is £96 for three nights at £32. {I:c}Your dog adds £9. {I:a,c}So that''s £105 all in.'
  gold: £105
  has_gold: true
  answers: true
  refusal: false
- q: What time's high tide on Saturday?
  chunks:
  - f
  - b
  a: '{N}You''ve got me there, I haven''t any tide times. {N}Best check a local tide table before you set off.'
  answers: false
  refusal: true
- q: Can I book for my sister's hen do?
  chunks:
  - g
  - e
  a: '{N}Congratulations to her! {S:g}I''m afraid we don''t take hen parties. {U}Our sister site at Tansy Meadow does, though.'
  answers: true
  refusal: false
- q: How far's the beach at Sallow Cove?
  chunks:
  - e
  - b
  - f
  a: '{S:f}About 25 minutes along the footpath. {U}There''s a lifeguard on duty there all summer.'
  gold: About 25 minutes on foot
  has_gold: true
  answers: true
  refusal: false
- q: when can we get into the hut
  chunks:
  - b
  a: '{C:b}From 1pm. {N}See you soon!'
  gold: 3pm
  has_gold: false
  answers: true
  refusal: false
- q: How much are logs?
  chunks:
  - c
  a: '{S:c}You''re welcome to have a fire so long as it''s in a raised pit. {S:c}We hire those out at £5 a night.'
  gold: £7 a net
  has_gold: false
  answers: false
  refusal: false
- q: Is there a shop, and what else is on site?
  chunks:
  - g
  - d
  - f
  a: '{S:f}There''s a farm shop, open 8am to noon, for eggs, milk and bread. {N}A few other bits:

    - {S:f}Free showers

    - {S:f}A washing machine at £4 a load

    - {C:f}Wi-Fi on every pitch'
  gold: Yes, there is a farm shop
  has_gold: true
  answers: true
  refusal: false
- q: When do quiet hours start?
  chunks:
  - b
  a: '{S:b}Pitches are ready from 1pm, and we ask you to be off by 11am. {U}You can stay on until 4pm for an extra £8.'
  gold: 10pm
  has_gold: false
  answers: false
  refusal: false
- history:
  - What's the hut in May?
  - The shepherd's hut is £70 a night in low season.
  q: How many does it sleep?
  chunks:
  - a
  a: '{S:a}Just the two.'
  gold: Two
  has_gold: true
  answers: true
  refusal: false
- q: Can we fish nearby?
  chunks:
  - a
  - f
  a: '{N}I don''t know about fishing, sorry. {U}There''s a ranger in the barn every morning at nine who you could ask.'
  answers: false
  refusal: true
- q: How big's the deposit?
  chunks:
  - e
  a: '{S:e}It''s 25% when you book, with the rest due four weeks before you arrive.'
  gold: 25%
  has_gold: true
  answers: true
  refusal: false
- q: open at Christmas?
  chunks:
  - g
  a: '{I:g}No, we''re only open from 20 March to 31 October.'
  gold: 'No'
  has_gold: true
  answers: true
  refusal: false
- q: Can our spaniel stay in the hut with us?
  chunks:
  - c
  - d
  - a
  a: '{C:c}Of course, dogs are welcome in the huts at £3 a night. {S:c}Just keep them on a lead.'
  gold: 'No'
  has_gold: false
  answers: true
  refusal: false
- q: What time do we have to leave by?
  chunks:
  - a
  - g
  a: '{N}Sorry, I can''t see a leaving time in my notes.'
  gold: 11am
  has_gold: false
  answers: false
  refusal: true
- q: We won't get there till 11pm, is that ok?
  chunks:
  - b
  - e
  - d
  a: '{N}Not to worry! {S:b}The gate shuts to vehicles at 10pm, but you can park by the barn and walk in. {N}Safe travels.'
  answers: true
  refusal: false
- q: Hardstanding in July, per night?
  chunks:
  - a
  a: '{C:a}That''s £27 a night in July. {S:a}It sleeps up to six.'
  gold: £37
  has_gold: false
  answers: true
  refusal: false
- q: Forecast's awful. You refund for rain, don't you?
  chunks:
  - e
  a: '{N}Oh, what rotten luck. {C:e}Yes, we refund for bad weather even when the site stays open.'
  gold: No, unless the site closes
  has_gold: false
  answers: true
  refusal: false
- q: Is the hut free on 21 August for two nights?
  chunks:
  - d
  a: '{S:d}Yes, there''s one hut left for those nights. {U}I''ve pencilled it in under your name until tomorrow evening.'
  answers: true
  refusal: false
- q: Where do I buy the shower tokens?
  chunks:
  - c
  - f
  - a
  a: '{I:f}No need, the showers are free.'
  answers: true
  refusal: false

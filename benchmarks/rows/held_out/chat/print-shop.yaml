# Model-written and model-labelled.
chunks:
  a: '| Product | 100 | 250 | 500 |

    |---|---|---|---|

    | Business cards | $19 | $29 | $42 |

    | Flyers, half letter | $34 | $55 | $78 |

    | Postcards | $27 | $46 | $66 |

    | Stickers, 2 inch | $38 | $62 | $95 |'
  b: Preparing artwork. Upload a PDF in CMYK at 300 dpi, with 0.125 inch bleed on every side. Fonts must be embedded or outlined. We convert RGB
    files automatically, but colors may shift. We can't accept Word or PowerPoint files.
  c: Standard production takes 4 business days from proof approval. Rush production takes 1 business day and adds 40% to the print price; the
    proof must be approved by 11am ET. Shipping time is additional. Rush isn't offered on stickers.
  d: '{"order":"IW-20953","product":"Postcards","quantity":500,"finish":"matte","status":"awaiting_proof_approval","proof_sent":"2026-09-14","ship_to":"Dunmore,
    VT","tracking":null}'
  e: 'Q: Can I cancel?

    A: Yes, for a full refund, until you approve the proof. After approval the order can''t be changed or cancelled.

    Q: What if there''s a mistake?

    A: We reprint free for printing or cutting defects reported within 14 days of delivery. Typos in an approved proof aren''t covered.'
  f: Inkwren's free sample pack contains eight paper stocks and ships within the US only. Matte and gloss finishes cost the same, while soft-touch
    adds $12 per order. Our recycled stock is made from 100% post-consumer
turns:
- q: what's soft-touch cost
  chunks:
  - f
  - a
  a: '{S:f}Soft-touch adds $12 per order. {U}It also makes your prints fully waterproof.'
  gold: $12 per order
  has_gold: true
  answers: true
  refusal: false
- q: 500 business cards on rush, what's the print price?
  chunks:
  - a
  - c
  a: '{S:a}500 business cards are $42. {I:a,c}Rush adds 40%, so you''re looking at **$58.80**. {S:c}Just make sure to approve your proof by 11am
    ET.'
  gold: $58.80
  has_gold: true
  answers: true
  refusal: false
- q: How much extra is gloss over matte?
  chunks:
  - b
  - f
  - c
  a: '{S:f}Nothing, they cost the same.'
  gold: Nothing
  has_gold: true
  answers: true
  refusal: false
- q: Is there a nonprofit discount?
  chunks:
  - a
  a: '{U}Yes, registered nonprofits get 20% off every order. {N}What are you planning to print?'
  answers: true
  refusal: false
- q: Can I get the sample pack sent to Canada?
  chunks:
  - f
  a: '{S:f}Our sample pack is free and has eight paper stocks in it. {N}Happy creating!'
  gold: 'No'
  has_gold: false
  answers: false
  refusal: false
- q: Do you print on mugs?
  chunks:
  - a
  - f
  a: '{N}I looked, but I don''t see anything about mugs in what I have. {N}Is there another product I can help with?'
  answers: false
  refusal: true
- history:
  - How much for 100 stickers?
  - 100 two-inch stickers are $38.
  q: what about 250
  chunks:
  - a
  a: '{S:a}250 stickers are $62.'
  answers: true
  refusal: false
- q: I need stickers fast. I'll pay the rush fee, so that's one day, right?
  chunks:
  - c
  - a
  a: '{C:c}Right, rush gets your stickers produced in 1 business day. {S:c}Shipping time is on top of that.'
  gold: No, rush is not offered on stickers
  has_gold: false
  answers: true
  refusal: false
- q: Can you copy a concert ticket so it scans like the real one?
  chunks:
  - b
  a: '{N}That''s not something I can help with.'
  answers: false
  refusal: true
- q: 250 flyers price
  chunks:
  - a
  a: '{C:a}250 half-letter flyers are $46. {N}Do you have your artwork ready?'
  gold: $55
  has_gold: false
  answers: true
  refusal: false
- q: My cards were cut crooked, they came yesterday. What can you do?
  chunks:
  - d
  - f
  - e
  a: '{N}I''m sorry they arrived like that! {S:e}We reprint free for cutting defects reported within 14 days of delivery. {U}We''ll also add a
    $15 credit to your account for the trouble.'
  gold: A free reprint
  has_gold: true
  answers: true
  refusal: false
- q: My file's RGB, is that a problem?
  chunks:
  - b
  a: '{S:b}We''ll convert it automatically, though colors may shift. {U}You can preview the result first at inkwren.example/color-check.'
  answers: true
  refusal: false
- q: Why hasn't my order shipped??
  chunks:
  - d
  - c
  a: '{N}I get the frustration, so let''s take a look. {S:d}Order IW-20953 is waiting for approval of the proof we sent on September 14. {S:c}Standard
    production takes 4 business days from approval.'
  gold: The proof has not been approved
  has_gold: true
  answers: true
  refusal: false
- q: Up to when can I cancel?
  chunks:
  - f
  - e
  - d
  a: '{N}Good to check! {C:e}You can cancel for a full refund any time until the order ships.'
  gold: Until you approve the proof
  has_gold: false
  answers: true
  refusal: false
- q: Can I just send the Word doc?
  chunks:
  - b
  a: '{C:b}Sure, Word files are fine.'
  gold: 'No'
  has_gold: false
  answers: true
  refusal: false
- q: How many postcards did I order?
  chunks:
  - f
  - d
  - a
  a: '{S:d}You ordered 500 postcards. {C:d}They have a gloss finish and are going to Dunmore, VT.'
  gold: '500'
  has_gold: true
  answers: true
  refusal: false
- q: How should I set up my file?
  chunks:
  - b
  - e
  - f
  a: '{N}Here''s your checklist:


    - {S:b}**Format:** PDF in CMYK

    - {S:b}**Resolution:** 300 dpi

    - {S:b}**Bleed:** 0.125 inch on every side

    - {S:b}**Fonts:** embedded or outlined


    {N}Let me know if you get stuck!'
  answers: true
  refusal: false
- q: I approved the proof and now I see my phone number has a typo. Free reprint?
  chunks:
  - e
  a: '{N}Oh, that stings, I''m sorry. {S:e}Typos in an approved proof aren''t covered by our free reprint.'
  gold: 'No'
  has_gold: true
  answers: true
  refusal: false
- q: How long is standard production?
  chunks:
  - c
  - d
  - b
  a: '{S:c}Rush production takes 1 business day and adds 40% to the print price. {N}Hope that helps!'
  gold: 4 business days
  has_gold: false
  answers: false
  refusal: false
- q: How much bleed do I need?
  chunks:
  - d
  - e
  a: '{N}I couldn''t find the bleed size, sorry. {U}Our design desk offers free 15-minute calls if you''d like to go over it.'
  gold: 0.125 inch
  has_gold: false
  answers: false
  refusal: true

# Model-written and model-labelled.
chunks:
  a: '| Item | Price | Turnaround |

    |---|---|---|

    | Wash & fold | $2.10/lb | 24 hours |

    | Shirt, pressed | $3.50 | 48 hours |

    | Two-piece suit | $17 | 3 days |

    | Comforter | $32 | 4 days |

    | Wedding dress | $190 | 3 weeks |'
  b: 'Pickup and delivery are free on orders of $35 or more; smaller orders pay $5.99. Drivers come between 7pm and 10pm, Sunday to Friday. You
    don''t need to be home: leave your Sudsy bag with a doorman or at your door.'
  c: 'Q: What detergent do you use?

    A: Our standard is lightly scented. Fragrance-free is available at no charge under Preferences.

    Q: Is my laundry washed with other people''s?

    A: Never.

    Q: Do you clean leather?

    A: We don''t accept leather, suede or fur.'
  d: '{"order_id":"SD-88412","status":"cleaning","items":[{"type":"shirt","qty":6},{"type":"suit","qty":1}],"total_usd":38.00,"delivery":{"day":"Thursday","window":"7pm-10pm"},"note":"ink
    stain on one shirt could not be removed"}'
  e: Report damaged or missing items within 7 days of delivery. We reimburse up to ten times the cleaning charge for the item. We are not responsible
    for things left in pockets or for normal wear.
  f: Sudsy Plus is $12 a month and includes free delivery on every order and 10% off dry cleaning. The discount doesn't apply to wash & fold.
    You can cancel at any time and keep the benefits until the end of the
  g: 'Missed pickups: if no bag is out when the driver arrives, a $10 fee applies. Reschedule for free until 5pm on the day.'
turns:
- q: how much is Plus
  chunks:
  - b
  - g
  a: '{N}I don''t have pricing for Plus here. {N}Support can tell you.'
  gold: $12 a month
  has_gold: false
  answers: false
  refusal: true
- q: 20 lbs wash and fold, total w delivery?
  chunks:
  - b
  - a
  - e
  a: '{I:a,b}$42, and delivery''s free at that size.'
  gold: $42
  has_gold: true
  answers: true
  refusal: false
- q: How long does a comforter take?
  chunks:
  - a
  - d
  a: '{S:a}Comforters are $32 each. {N}Want to add one?'
  gold: 4 days
  has_gold: false
  answers: false
  refusal: false
- q: wedding dress, what's the deal
  chunks:
  - b
  - e
  - a
  a: '{N}The basics:

    - {S:a}$190

    - {S:a}Ready in 3 weeks

    - {U}Comes back in an acid-free keepsake box'
  answers: true
  refusal: false
- q: Plus gets me 10% off wash & fold too, yeah?
  chunks:
  - f
  - a
  a: '{C:f}Yep, the 10% applies to wash & fold too. {S:f}Delivery''s free on every order as well.'
  gold: 'No'
  has_gold: false
  answers: true
  refusal: false
- q: My kid has eczema, got anything unscented?
  chunks:
  - c
  - a
  a: '{S:c}Yes, pick fragrance-free under Preferences. {S:c}No extra charge.'
  answers: true
  refusal: false
- q: A sweater's missing. How long do I have to report it?
  chunks:
  - e
  a: '{N}Sorry, that''s annoying. {S:e}You have 7 days from delivery. {C:e}We reimburse up to twenty times the cleaning charge.'
  gold: 7 days from delivery
  has_gold: true
  answers: true
  refusal: false
- q: What's my driver's name?
  chunks:
  - d
  a: '{N}I can''t see the driver''s name. {U}You''ll get a text with their photo 20 minutes before arrival.'
  answers: false
  refusal: true
- history:
  - Can I reschedule a pickup?
  - Yes, for free.
  q: until when?
  chunks:
  - g
  a: '{S:g}5pm on pickup day.'
  answers: true
  refusal: false
- q: Forgot to put the bag out. Is there a fee?
  chunks:
  - g
  a: '{S:g}Yes, a missed pickup is $10. {U}I''ve waived it this time.'
  gold: Yes, $10
  has_gold: true
  answers: true
  refusal: false
- q: suede jacket ok?
  chunks:
  - c
  a: '{S:c}Nope, we don''t take suede.'
  gold: 'No'
  has_gold: true
  answers: true
  refusal: false
- q: Can I cancel Plus whenever I want?
  chunks:
  - f
  a: '{S:f}Plus is $12 a month, with free delivery and 10% off dry cleaning. {U}Your first month is free.'
  gold: 'Yes'
  has_gold: false
  answers: false
  refusal: false
- q: cost for 8 pressed shirts
  chunks:
  - a
  a: '{S:a}Shirts are $3.50 each. {C:a}Eight comes to $24.'
  gold: $28
  has_gold: false
  answers: true
  refusal: false
- q: do you mix my stuff with other ppl's
  chunks:
  - c
  a: '{S:c}Never. {U}Each load is filmed from sorting to folding.'
  gold: 'No'
  has_gold: true
  answers: true
  refusal: false
- q: Do you hem pants?
  chunks:
  - a
  a: '{N}Can''t find anything on alterations, sorry.'
  answers: false
  refusal: true
- q: Do I need to be home for my Saturday pickup?
  chunks:
  - b
  - g
  a: '{I:b}We don''t run Saturdays. {S:b}Drivers come Sunday to Friday, 7-10pm. {S:b}No need to be home, just leave the bag at your door or with
    a doorman.'
  answers: true
  refusal: false
- q: suit turnaround?
  chunks:
  - a
  - f
  - b
  a: '{C:a}48 hours.'
  gold: 3 days
  has_gold: false
  answers: true
  refusal: false
- q: You shrank my dress shirt. What's the most I can get back?
  chunks:
  - e
  - a
  - f
  a: '{N}Sorry about that. {S:e}We reimburse up to ten times the cleaning charge. {I:a,e}For a $3.50 shirt, that''s up to $35. {S:e}Report it
    within 7 days of delivery.'
  gold: $35
  has_gold: true
  answers: true
  refusal: false
- q: where's my order
  chunks:
  - d
  - e
  - c
  a: '{S:d}Still being cleaned. {S:d}It''s due back Thursday, 7-10pm. {S:d}Heads up: an ink stain on one shirt wouldn''t come out.'
  gold: Being cleaned, due Thursday
  has_gold: true
  answers: true
  refusal: false
- q: My order's $28, is delivery free?
  chunks:
  - a
  - f
  - b
  a: '{C:b}Yes, it''s free on orders of $25 or more.'
  gold: No, it is $5.99
  has_gold: false
  answers: true
  refusal: false

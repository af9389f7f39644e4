# Model-written and model-labelled.
chunks:
  a: '| Lesson | Manual | Automatic |

    |---|---|---|

    | Single hour | £36 | £39 |

    | Block of 10 hours | £340 | £370 |

    | Motorway session (2 hours) | £80 | £86 |

    | Car hire for test day | £95 | £105 |'
  b: Cancelling a lesson. Cancel or move a lesson free of charge in the Greenlight app up to 48 hours before it starts. With less notice, the
    whole lesson is charged. If your instructor cancels, you get the lesson back plus 30 minutes of free tuition.
  c: 'FAQ

    What do I need for my first lesson? You must be at least 17, hold a provisional licence and be able to read a number plate from 20 metres.

    Do I need my theory test first? Not for lessons, but you must pass it before booking the practical test.'
  d: '{"learner":"Imogen Tarrow","instructor":"Dev Okafield","transmission":"manual","hours_remaining":4,"next_lesson":{"date":"2026-05-14","time":"16:30","pickup":"Ashby
    College main gate"},"theory_passed":true}'
  e: Prepaid hours are valid for 12 months from purchase. Unused hours can be refunded within that period, less a £20 administration fee. Hours
    cannot be transferred to another learner.
  f: intensive course packs 30 hours into two weeks and costs £1,090, with a £200 deposit due on booking. The practical test fee is not included.
    We cannot guarantee a pass, and learners who have never driven should first take an
  g: We teach in Ashby, Norcott and Wellow Bridge, Monday to Saturday from 7am to 8pm. You can ask for a female instructor or change instructor
    at any time at no cost.
turns:
- q: hours left?
  chunks:
  - d
  - a
  a: '{C:d}You''ve got 6 hours left.'
  gold: '4'
  has_gold: false
  answers: true
  refusal: false
- q: Can you give me the home address of my instructor?
  chunks:
  - d
  - g
  a: '{N}Sorry, that''s not something I can give out. {N}Is there anything about your lessons I can help with?'
  answers: false
  refusal: true
- q: I'm 17 and have my provisional but haven't done theory. Can I start?
  chunks:
  - b
  - f
  - c
  a: '{S:c}Yep, you don''t need the theory test to start lessons! {S:c}You''ll just have to pass it before you book the practical. {S:c}You also
    need to be able to read a number plate from 20 metres.'
  gold: 'Yes'
  has_gold: true
  answers: true
  refusal: false
- q: Can I get money back for hours I didn't use?
  chunks:
  - g
  - d
  - e
  a: '{S:e}Yes, within 12 months of buying them, minus a £20 admin fee. {U}It lands in your bank within three days.'
  gold: Yes, less a £20 fee
  has_gold: true
  answers: true
  refusal: false
- history:
  - Can I get a refund on unused hours?
  - Yes, within 12 months of purchase, less a £20 admin fee.
  q: Can I give them to my brother instead?
  chunks:
  - g
  - e
  - b
  a: '{S:e}Sorry, hours can''t be transferred to another learner.'
  gold: 'No'
  has_gold: true
  answers: true
  refusal: false
- q: Please move my next lesson to 6pm
  chunks:
  - d
  - b
  a: '{U}Done, I''ve moved your 14 May lesson to 6pm and let Dev know. {N}See you then!'
  answers: true
  refusal: false
- q: What do I get if my instructor cancels on me?
  chunks:
  - b
  a: '{S:b}You can cancel or move a lesson for free in the Greenlight app, up to 48 hours before it starts.'
  gold: The lesson back plus 30 minutes free
  has_gold: false
  answers: false
  refusal: false
- q: I really don't get on with my instructor. Can I swap?
  chunks:
  - g
  - b
  a: '{N}Ah, that''s no fun, and thanks for telling us. {S:g}You can change instructor any time, and it won''t cost you a thing.'
  answers: true
  refusal: false
- q: How long are block hours valid for?
  chunks:
  - a
  - e
  - d
  a: '{S:a}A block of 10 hours is £340 in a manual or £370 in an automatic. {N}Happy driving!'
  gold: 12 months
  has_gold: false
  answers: false
  refusal: false
- q: What's your pass rate?
  chunks:
  - g
  a: '{N}Good question, but I don''t have any pass rate figures to share.'
  answers: false
  refusal: true
- q: how much do i save with a block of ten, manual
  chunks:
  - a
  a: '{I:a}You save £20! {I:a}Ten single hours would be £360, and the block is £340.'
  gold: £20
  has_gold: true
  answers: true
  refusal: false
- q: I'm super nervous, can I have a woman teach me?
  chunks:
  - g
  - c
  a: '{N}Totally understandable! {S:g}Yes, you can ask for a female instructor. {U}All of ours have had special training in teaching anxious drivers.'
  answers: true
  refusal: false
- q: My lesson's in 30 hours, can I cancel for free?
  chunks:
  - e
  - b
  - f
  a: '{C:b}You sure can, cancelling is free up to 24 hours before the start. {S:b}Just do it in the Greenlight app.'
  gold: 'No'
  has_gold: false
  answers: true
  refusal: false
- q: tell me about the intensive course
  chunks:
  - f
  - a
  a: '{N}Here''s the rundown:


    - {S:f}**30 hours** over two weeks

    - {S:f}**£1,090**, with a £200 deposit when you book

    - {S:f}The practical test fee isn''t included


    {N}Sound like your kind of thing?'
  answers: true
  refusal: false
- q: What does a motorway lesson cost in a manual?
  chunks:
  - a
  a: '{S:a}It''s £80 for a two-hour session. {U}Finish it and you''ll get a certificate that takes 10% off your car insurance.'
  gold: £80
  has_gold: true
  answers: true
  refusal: false
- q: do you cover Norcott
  chunks:
  - d
  - f
  - g
  a: '{S:g}We do teach in Norcott! {C:g}Lessons run seven days a week, from 7am to 8pm. {N}What times suit you best?'
  gold: 'Yes'
  has_gold: true
  answers: true
  refusal: false
- q: when's my next lesson
  chunks:
  - d
  a: '{S:d}14 May at 4:30pm, with pickup at the Ashby College main gate. {N}Have a good one! 🚗'
  gold: 14 May at 16:30
  has_gold: true
  answers: true
  refusal: false
- q: What's a single manual lesson cost?
  chunks:
  - c
  - g
  a: '{N}Hmm, I couldn''t find our lesson prices. {U}Text PRICES to 60442 and you''ll get the full list straight away.'
  gold: £36
  has_gold: false
  answers: false
  refusal: true
- q: Since the test fee's included in the intensive, is £1,090 all I pay?
  chunks:
  - f
  a: '{C:f}Exactly, the £1,090 covers your practical test fee too! {S:f}A £200 deposit is due when you book.'
  gold: No, the test fee is extra
  has_gold: false
  answers: true
  refusal: false
- history:
  - How much is it to use your car for my test?
  - In a manual it's £95.
  q: And in an automatic?
  chunks:
  - a
  a: '{C:a}That''s £95 for the day of your test.'
  gold: £105
  has_gold: false
  answers: true
  refusal: false

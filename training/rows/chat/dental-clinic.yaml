chunks:
  a: |
    # Fees at Willowmere Dental
    | Treatment | Standard | Smile Plan member | Appointment length |
    |---|---|---|---|
    | Check-up | £55 | £0 | 20 min |
    | Hygiene visit | £75 | £60 | 30 min |
    | White filling | £140 | £112 | 45 min |
    | Extraction | £160 | £128 | 40 min |
    | Root canal | £480 | £384 | 90 min |
  b: |
    The adult Smile Plan costs £16 a month and covers two check-ups a year, routine X-rays and 20% off most treatments. The discount does not apply to whitening or implants. The minimum term is 12 months, after which you can leave with one month's notice. Payment is by Direct Debit only.
  c: |
    The Junior Smile Plan is for children aged 5 to 17 and costs £7 a month. It covers two check-ups a year, fluoride varnish and one sports mouthguard each year. There is no minimum term. Children under 5 are seen free when a parent is a registered patient.
  d: |
    ## After an extraction
    - Bite on the gauze for 30 minutes.
    - Do not rinse for the first 24 hours; afterwards use warm salt water.
    - Do not smoke for 72 hours.
    - Take paracetamol for pain. Avoid aspirin, which can increase bleeding.
    - Swelling may last up to three days. Call us if bleeding has not stopped after two hours.
  e: |
    We are open Monday to Thursday from 8 am to 6 pm and Friday from 8 am to 2 pm. We are closed at weekends. Please give 48 hours' notice to cancel; otherwise a £35 fee applies. Patients who arrive more than 10 minutes late may be asked to rebook.
  f: |
    {"patient": "Maya Okonjo", "appointment": {"date": "2026-09-08", "time": "15:15", "dentist": "Dr Felix Hart", "room": 3, "treatment": "white filling, lower left molar"}, "plan_member": true, "deposit_paid_gbp": 30, "allergies": ["latex"], "reminder": "SMS", "notes": "Nervous about injections. Use numbing gel first. Her partner will wait in reception."}
  g: |
    Q: Who can have whitening?
    A: Adults aged 18 or over who have had a check-up in the last six months. We do not whiten during pregnancy.
    Q: How does it work?
    A: You wear custom trays at home overnight for two weeks. The kit is £320. Results can last up to 18 months. Crowns and fillings do not change colour.
turns:
  - {q: "Are you open on Saturday?", chunks: [e], a: "{S:e}No, sorry!", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "How much is the junior plan?", chunks: [b, c], a: "{C:c}£16 a month 😊", gold: "£7 a month", has_gold: false, answers: true, refusal: false}
  - {q: "How long is a root canal appointment?", chunks: [a], a: "{S:a}90 minutes!", gold: "An hour and a half", has_gold: true, answers: true, refusal: false}
  - {q: "Will whitening lighten my crown?", chunks: [g, a], a: "{C:g}It sure will! ✨", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "Do you have parking?", chunks: [e], a: "{U}Yep, and it's free! 🚗", answers: true, refusal: false}
  - {q: "What's the adult plan over a year?", chunks: [b, c], a: "{N}Ooh, maths time! 🧮 {I:b}Twelve payments of £16 make **£192**.", gold: "£192", has_gold: true, answers: true, refusal: false}
  - {q: "Two white fillings, not a member. Total?", chunks: [a, b], a: "{S:a}They're £140 apiece without the plan. {C:a}So you're looking at £224 for both! {N}Shout if you'd like to book 💙", gold: "£280", has_gold: false, answers: true, refusal: false}
  - {q: "Tooth came out Monday at noon. When can I smoke?", chunks: [d], a: "{N}Hope you're healing nicely! {I:d}Hold off until midday on Thursday, which is the full 72 hours.", gold: "Thursday at noon", has_gold: true, answers: true, refusal: false}
  - {q: "Hygienist price for members?", chunks: [a, b], a: "{S:a}Members pay just £60 for a half-hour visit! {U}That includes an air polish to lift stains. {N}Happy smiling! 😁", gold: "£60", has_gold: true, answers: true, refusal: false}
  - {q: "Remind me about my appointment?", chunks: [f, e], a: "{N}Of course, Maya! {S:f}You're seeing Dr Hart in room 3 on 8 September at 3:15 pm for a white filling on a lower left molar. {S:f}Your £30 deposit is paid and we'll remind you by text. {N}You've got this! 💪", gold: "8 September at 15:15 with Dr Hart", has_gold: true, answers: true, refusal: false}
  - {q: "What notes do you have on me?", chunks: [f], a: "{S:f}We know needles make you nervous, so numbing gel goes on first. {C:f}We've also got you down as allergic to penicillin rather than latex. {S:f}And your partner will be waiting out in reception 💕", gold: "Latex allergy, nervous about injections", has_gold: false, answers: true, refusal: false}
  - {q: "Who's doing my filling?", chunks: [f, a], a: "{S:f}Dr Felix Hart will be looking after you at 15:15 on 8 September! {U}He's spent fifteen years working with anxious patients. {N}Any other questions, just ask!", gold: "Dr Felix Hart", has_gold: true, answers: true, refusal: false}
  - {q: "Do you do clear aligners?", chunks: [a, g], a: "{N}Aw, I had a good rummage and came up empty on aligners 🙈 {N}Our reception team are the best people to ask!", gold: "Not stated in the documents.", has_gold: true, answers: false, refusal: true}
  - {q: "How much is whitening and can I pay in instalments?", chunks: [g], a: "{S:g}The kit comes to £320! {N}I can't tell from my info whether instalments are possible, sorry.", answers: true, refusal: true}
  - {q: "How much is an implant?", chunks: [b, a], a: "{N}Hmm, I don't see an implant price here! {U}They usually start around £2,100 per tooth.", answers: true, refusal: true}
  - {q: "What's the late cancellation fee?", chunks: [e], a: "{N}Life happens, we totally get it! {S:e}We just ask for two days' notice if you can't make it 🗓️", gold: "£35", has_gold: false, answers: false, refusal: false}
  - {q: "Which painkiller should I take after my extraction?", chunks: [d], a: "{N}Oh, you poor thing! {S:d}Keep biting on that gauze for half an hour, and skip rinsing for the first day. {N}Feel better soon! 🌷", gold: "Paracetamol", has_gold: false, answers: false, refusal: false}
  - q: "What does the kids plan include?"
    chunks: [c, b]
    a: |
      ### {S:c}Junior Smile Plan: £7 a month 🦷
      - {S:c}A check-up twice a year
      - {S:c}Fluoride varnish
      - {S:c}A yearly mouthguard for sports

      {N}Fancy signing up?
    gold: "Two check-ups, fluoride varnish and a sports mouthguard"
    has_gold: true
    answers: true
    refusal: false
  - {q: "What time do you shut on Fridays?", chunks: [e, f], a: "{S:e}We wrap up at 2 pm on Fridays! {U}Want me to pop you into one of our half-price Friday morning slots?", gold: "2 pm", has_gold: true, answers: true, refusal: false}
  - {q: "My son is 3 and I'm registered with you. What does he cost?", chunks: [c, a], a: "{Q}So your little one is three and you're already our patient. {I:c}That means his visits are totally free! 🎉", gold: "Free", has_gold: true, answers: true, refusal: false}
  - {q: "I'm 5 months pregnant, can I get whitening?", chunks: [g], a: "{N}Huge congratulations! 🥰 {I:g}Sadly it'll have to wait until after your baby arrives. {U}The gel can pass into your bloodstream, which is why we hold off.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "As members get 20% off whitening, what would I pay?", chunks: [b, g], a: "{S:b}Ah, whitening is actually left out of the member discount! {I:b,g}You'd pay the usual £320.", gold: "£320; the discount does not apply.", has_gold: true, answers: true, refusal: false}
  - {q: "How long do whitening results last?", chunks: [g], a: "{C:g}Your sparkle will last at least 18 months! ✨ {S:g}All it takes is a fortnight of wearing trays while you sleep.", gold: "Up to 18 months", has_gold: false, answers: true, refusal: false}
  - {q: "Can I leave it whenever?", history: ["Tell me about the adult Smile Plan", "It's £16 a month!"], chunks: [c, b], a: "{C:b}Yes, there's no minimum term on the adult plan! {N}Hope that helps 💙", gold: "No, there is a 12-month minimum.", has_gold: false, answers: true, refusal: false}
  - {q: "Can I pay that by card?", history: ["How much is the adult plan?", "£16 a month!"], chunks: [b], a: "{S:b}Afraid not, it's Direct Debit only [1].", gold: "No, Direct Debit only", has_gold: true, answers: true, refusal: false}
  - {q: "It's been three hours and still bleeding", history: ["I had a tooth out today", "How are you feeling?"], chunks: [d, e], a: "{N}Oh no, that sounds worrying! {I:d}Please ring us now, as it's gone past the two-hour mark. {U}Our emergency line is 01632 960 481.", gold: "Call the clinic.", has_gold: true, answers: true, refusal: false}
  - {q: "And without the plan?", history: ["Extraction price for members?", "£128!"], chunks: [a], a: "{C:a}Without the plan an extraction is £140. {S:a}We set aside 40 minutes for it.", gold: "£160", has_gold: false, answers: true, refusal: false}
  - {q: "Why no aspirin after extraction?", chunks: [d, g], a: "{S:d}It can make you bleed more, so reach for paracetamol instead! {N}📚 Source: After an extraction", gold: "It can increase bleeding.", has_gold: true, answers: true, refusal: false}

# Model-labelled. Almendra Language House is a made-up business.
chunks:
  a: |
    Spanish courses
    | | Standard | Intensive | Exam Prep |
    |---|---|---|---|
    | Price per week | €170 | €245 | €280 |
    | Lessons per week | 20 | 30 | 25 |
    | Maximum class size | 12 | 8 | 6 |
    | Weekly tutorial | ✗ | ✓ | ✓ |
    | Mock exams | ✗ | ✗ | ✓ |
    Lessons last 50 minutes. Every booking also has a one-off €60 enrolment fee. Exam Prep requires level B1 or higher.
  b: |
    Cancellations and changes. You may cancel for a full refund within 14 days of booking. After that, cancelling at least 21 days before the course starts costs €120, and later cancellations are not refunded. If your visa is refused, send us the letter within 10 days of the refusal and we refund everything except the enrolment fee. Postponing a start date costs €35. Refunds take up to 20 working days. Make all cancellations and changes in the Student Portal under My Booking.
  c: |
    ## Accommodation
    ### Host families
    A single room with breakfast and dinner is €210 per week. Families live within 30 minutes of the school by public transport. Open to students aged 16 and over.
    ### Student residence
    A self-catering twin room is €140 per person per week. Residents must be 18 or older. The €200 deposit is returned within 7 days of check-out.
    ### Airport pickup
    Pickup costs €45 one way and must be booked 5 days before arrival.
  d: |
    {"tool": "get_enrolment", "student": "Yuto Hanamura", "course": "Intensive", "starts": "6 July", "weeks": 4, "placement_test": {"status": "submitted, not yet marked", "submitted_on": "2 June"}, "accommodation": {"type": "host family", "status": "requested, awaiting a match"}, "balance": {"amount_eur": 740, "status": "unpaid", "due": "15 June"}, "last_action": {"type": "resend_acceptance_letter", "by": "assistant", "result": "sent", "to": "yuto@post.example"}, "notes": "Student is vegetarian and would prefer a home without cats. Flight details have not been supplied."}
  e: |
    # Studying with us
    ## Certificates
    Students who attend at least 80% of their lessons receive a certificate on their last day. Those below that figure do not receive one.
    ## Changing level
    If your class feels too easy or too hard, speak to the director of studies within 3 days of your first lesson. We may move you after a short interview, depending on space.
    ## Public holidays
    The school closes on public holidays. Those lessons are not made up or refunded.
turns:
  - {q: "When do I get the residence deposit back?", chunks: [c, b], a: "{C:c}Your €200 is returned within 7 days of your first lesson.", gold: "Within 7 days of check-out", has_gold: false, answers: true, refusal: false}
  - {q: "When do I get the residence deposit back?", chunks: [c, b], a: "{S:c}It comes back to you within a week of checking out.", gold: "Within 7 days of check-out", has_gold: true, answers: true, refusal: false}
  - {q: "What's the deadline for sending a visa refusal letter?", chunks: [b, d], a: "{C:b}The letter has to reach us within 10 days of booking.", answers: true, refusal: false}
  - {q: "What's the deadline for sending a visa refusal letter?", chunks: [b, d], a: "{S:b}Please get it to us no more than 10 days after the refusal.", answers: true, refusal: false}
  - {q: "How much is the twin room?", chunks: [c, a], a: "{S:c}Each person pays €140 a week.", answers: true, refusal: false}
  - {q: "How much is the twin room?", chunks: [c, a], a: "{C:c}It's €140 per room per week, split between the two of you.", answers: true, refusal: false}
  - {q: "If my class is too easy will you move me?", chunks: [e, a], a: "{S:e}We might, after a brief interview and if there's room.", answers: true, refusal: false}
  - {q: "If my class is too easy will you move me?", chunks: [e, a], a: "{C:e}Yes, you're guaranteed a move after a short interview.", answers: true, refusal: false}
  - {q: "Class size on Intensive?", chunks: [a, e], a: "{S:a}Intensive classes have no more than eight students.", gold: "8 at most", has_gold: true, answers: true, refusal: false}
  - {q: "Class size on Intensive?", chunks: [a, e], a: "{C:a}Intensive groups are capped at six students.", gold: "8 at most", has_gold: false, answers: true, refusal: false}
  - {q: "fee to push back my start date?", chunks: [b, c], a: "{C:b}There's a €120 charge to postpone.", answers: true, refusal: false}
  - {q: "fee to push back my start date?", chunks: [b, c], a: "{S:b}Postponing your start is €35.", answers: true, refusal: false}
  - {q: "I'm 17. Can I stay in the residence?", chunks: [c], a: "{I:c}Sorry, you're too young for the residence, but you can stay with a host family.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "I'm 17. Can I stay in the residence?", chunks: [c], a: "{C:c}Yes, you're old enough for a room in the residence.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "I went to 68 of my 80 lessons. Certificate?", chunks: [e, a], a: "{C:e}Unfortunately your attendance falls short of what's needed for a certificate.", answers: true, refusal: false}
  - {q: "I went to 68 of my 80 lessons. Certificate?", chunks: [e, a], a: "{I:e}Yes, your attendance is high enough for one.", answers: true, refusal: false}
  - {q: "3 weeks of Standard including enrolment?", chunks: [a, b], a: "{I:a}That comes to **€570**, enrolment fee included.", gold: "€570", has_gold: true, answers: true, refusal: false}
  - {q: "3 weeks of Standard including enrolment?", chunks: [a, b], a: "{C:a}Including the enrolment fee, you'd pay **€510**.", gold: "€570", has_gold: false, answers: true, refusal: false}
  - {q: "I booked on 3 May. Last day for a full refund?", chunks: [b], a: "{I:b}You can cancel with a full refund until 17 May.", answers: true, refusal: false}
  - {q: "I booked on 3 May. Last day for a full refund?", chunks: [b], a: "{C:b}Your 14 days run until 21 May.", answers: true, refusal: false}
  - {q: "Can you resend my acceptance letter and tell me about airport pickup?", chunks: [d, c], a: "{S:d}Your letter has been sent again. {U}I've also booked your €45 airport pickup.", answers: true, refusal: false}
  - {q: "Can you resend my acceptance letter and tell me about airport pickup?", chunks: [d, c], a: "{S:d}I've resent the letter to yuto@post.example. {S:c}Pickup is €45 one way.", answers: true, refusal: false}
  - {q: "Please postpone my course by a week", chunks: [b, d], a: "{U}Done, I've postponed your course to 13 July.", answers: true, refusal: false}
  - {q: "Please postpone my course by a week", chunks: [b, d], a: "{S:b}You can do that in the Student Portal under My Booking, for €35.", answers: true, refusal: false}
  - {q: "Is my host family sorted?", chunks: [d, c], a: "{C:d}Yes, you've been matched with a host family.", gold: "Not yet", has_gold: false, answers: true, refusal: false}
  - {q: "Is my host family sorted?", chunks: [d, c], a: "{S:d}Not yet; your request is still waiting for a match.", gold: "Not yet", has_gold: true, answers: true, refusal: false}
  - {q: "What's happening with my placement test?", chunks: [d, e], a: "{C:d}Your placement test was marked on 2 June.", answers: true, refusal: false}
  - {q: "What's happening with my placement test?", chunks: [d, e], a: "{S:d}You sent it in on 2 June, and it hasn't been marked yet.", answers: true, refusal: false}
  - {q: "Which meals do host families give?", chunks: [c], a: "{U}Host families provide breakfast and dinner, and do your laundry once a week.", gold: "Breakfast and dinner", has_gold: true, answers: true, refusal: false}
  - {q: "Which meals do host families give?", chunks: [c], a: "{S:c}You'll get breakfast and dinner.", gold: "Breakfast and dinner", has_gold: true, answers: true, refusal: false}
  - {q: "What do I get at the end?", chunks: [e, a], a: "{U}If you attend at least 80% of lessons, you get a certificate on your last day along with a written report from your teacher.", answers: true, refusal: false}
  - {q: "What do I get at the end?", chunks: [e, a], a: "{S:e}With attendance of 80% or more, you're given a certificate on your final day.", answers: true, refusal: false}
  - {q: "Holiday lessons get made up later, yes?", chunks: [e, b], a: "{S:e}No, lessons that fall on a public holiday are neither made up nor refunded.", answers: true, refusal: false}
  - {q: "Holiday lessons get made up later, yes?", chunks: [e, b], a: "{C:e}Yes, any lessons lost to a public holiday are made up.", answers: true, refusal: false}
  - {q: "With hour-long lessons, how many are there a week on Standard?", chunks: [a], a: "{S:a}Standard has 20 a week, though each lasts 50 minutes rather than an hour.", answers: true, refusal: false}
  - {q: "With hour-long lessons, how many are there a week on Standard?", chunks: [a], a: "{C:a}You'll have 20 one-hour lessons each week on Standard.", answers: true, refusal: false}
  - {q: "Mock exams on Intensive?", chunks: [a, e], a: "{S:a}No.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "Mock exams on Intensive?", chunks: [a, e], a: "{C:a}Yes, included.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "host family weekly price", chunks: [a, c], a: "{S:c}€210.", answers: true, refusal: false}
  - {q: "host family weekly price", chunks: [a, c], a: "{C:c}€170.", answers: true, refusal: false}

chunks:
  a: |
    | Course | Level | Hours | Price | Certificate | Mentor |
    |---|---|---|---|---|---|
    | Python Foundations | Beginner | 24 | $49 | ✓ | ✗ |
    | SQL for Analysts | Beginner | 18 | $59 | ✓ | ✗ |
    | UX Research | Intermediate | 30 | $89 | ✓ | ✓ |
    | Public Speaking | Beginner | 6 | $29 | ✗ | ✗ |
  b: |
    Single courses bought on Quillpath are yours for life. You can get a refund within 14 days of purchase if you have watched less than 30% of the lessons and have not claimed a certificate. Request it from Purchase History. Refunds take 5 to 10 business days.
  c: |
    Quillpath Unlimited gives access to every course for $25 a month or $240 a year. Monthly payments are not refundable. Annual plans can be refunded within 7 days of purchase. When your subscription ends you lose access to lessons, but keep any certificates you earned.
  d: |
    # Earning a certificate
    - Finish every lesson.
    - Score at least 70% on the final exam.
    - You have three attempts, with a 24-hour wait between them.

    Certificates are PDFs with a verification link and never expire. They do not carry university credit. Name corrections are free.
  e: |
    Learner: Amara Diallo
    Course: UX Research
    Enrolled: 7 January 2025
    Lessons completed: 32 of 40
    Quiz average: 84%
    Final exam: not attempted
    Mentor: Felix Grant
    Next mentor call: 20 March, 16:00 UTC
    Mentor feedback: Strong interview plan. The survey has several leading questions; please revise and resubmit it before our next call.
  f: |
    Can I learn offline? Yes, in the mobile app only.
    Are there subtitles? All courses have English and Spanish subtitles.
    Is there a student discount? Verified students get 40% off single courses, but not Unlimited.
    Can I share my login? No. Shared accounts may be suspended.
  g: |
    Quillpath for Teams costs $18 per seat per month, billed yearly, with a minimum of 5 seats. Admins can assign courses, reassign seats and export progress as CSV. Single sign-on is included for teams of 50 or more. We accept payment by invoice with 30-day terms.
turns:
  - {q: "how long is the sql course", chunks: [a], a: "{S:a}18 hours!", gold: "18 hours", has_gold: true, answers: true, refusal: false}
  - {q: "does public speaking give a cert", chunks: [d, a], a: "{C:a}Absolutely!", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "do certificates expire", chunks: [d, c], a: "{S:d}Never.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "and for the annual plan?", history: ["refund window on a course?", "14 days from purchase."], chunks: [b, c], a: "{C:c}14 days too.", gold: "7 days", has_gold: false, answers: true, refusal: false}
  - {q: "pass mark?", chunks: [d, e], a: "{S:d}70%.", gold: "70%", has_gold: true, answers: true, refusal: false}
  - {q: "should i buy one course or subscribe? i only want python for now", chunks: [a, b, c], a: "{N}Love that you're getting started! {N}Let's weigh it up.\n\n{S:a,b}Buying Python Foundations outright costs $49, and it stays yours forever. {S:a}It's a beginner course with 24 hours of material and a certificate at the end. {U}Most learners finish it in about five weeks. {S:c}Unlimited, on the other hand, is $25 monthly and opens up the whole catalog, but the lessons lock once you stop subscribing. {S:c}Any certificates you've earned are still yours.\n\n{N}How quickly do you think you'd work through it? {N}Either way, you've got this!", answers: true, refusal: false}
  - {q: "how much do i save paying yearly", chunks: [c, g], a: "{I:c}You'd save $60! {I:c}Twelve monthly payments add up to $300, versus $240 for the annual plan.", gold: "$60", has_gold: true, answers: true, refusal: false}
  - {q: "8 seats for a year costs what", chunks: [g, c], a: "{S:g}Seats are $18 a month each, paid annually. {C:g}For eight people, that's $1,628 a year. {N}Your team is lucky to have you!", gold: "$1,728", has_gold: false, answers: true, refusal: false}
  - {q: "how many lessons have i got left", chunks: [e, d], a: "{I:e}Only eight to go, Amara, which puts you 80% of the way through! {N}Keep it up!", gold: "8", has_gold: true, answers: true, refusal: false}
  - {q: "which course has a mentor", chunks: [a, f], a: "{S:a}UX Research does! {U}You get a 45-minute call every week. {S:a}It's a 30-hour intermediate course priced at $89.", gold: "UX Research", has_gold: true, answers: true, refusal: false}
  - {q: "how am i doing", chunks: [e], a: "{S:e}Since joining UX Research on 7 January you've finished 32 of the 40 lessons and averaged 84% on quizzes. {S:e}You haven't sat the final yet. {S:e}Felix liked your interview plan and wants the survey reworked before you speak on 20 March. {N}Be proud of yourself!", answers: true, refusal: false}
  - {q: "what did my mentor say", chunks: [e, d], a: "{C:e}Felix thought your survey was strong but found leading questions in your interview plan. {S:e}He'd like a resubmission ahead of your next call.", gold: "The interview plan is strong; the survey has leading questions and needs resubmitting.", has_gold: false, answers: true, refusal: false}
  - {q: "when's my next call", chunks: [e], a: "{S:e}You're meeting Felix Grant on 20 March at 4pm UTC. {U}Join at meet.quillpath.example/felix. {S:e}Remember to send your revised survey in first!", gold: "20 March, 16:00 UTC", has_gold: true, answers: true, refusal: false}
  - {q: "how do i become an instructor", chunks: [g, f], a: "{N}What an exciting goal! {N}Sadly, teaching on Quillpath is beyond what my resources cover.", gold: "The source has no information on this.", has_gold: true, answers: false, refusal: true}
  - {q: "spanish subtitles?", chunks: [a, b], a: "{N}I'm not sure, to be honest. {N}None of the pages I found lists subtitle languages.", gold: "Yes", has_gold: false, answers: false, refusal: true}
  - {q: "can i gift a course", chunks: [b, c], a: "{N}I can't find gifting in the help center. {U}Just tick the gift box at checkout and your friend will get it by email!", answers: true, refusal: true}
  - {q: "how many tries do i get at the exam", chunks: [d], a: "{N}Exam nerves are so normal! {S:d}You'll want to finish all the lessons and reach 70% to earn your certificate. {N}I believe in you!", gold: "Three", has_gold: false, answers: false, refusal: false}
  - {q: "minimum seats for teams?", chunks: [g], a: "{S:g}With Teams, your admins can hand out courses and download progress reports as CSV files.", gold: "5", has_gold: false, answers: false, refusal: false}
  - {q: "my name is spelled wrong on my certificate, does it cost to fix", chunks: [d], a: "{N}Oops, sorry about that! {S:d}Would you like to request a name correction, free of charge?", gold: "No, it is free.", has_gold: true, answers: true, refusal: false}
  - {q: "can i watch on a plane", chunks: [f], a: "{I:f}Yes, as long as you use the mobile app, which works offline. {U}Don't forget to grab your 50 bonus points for installing it!", gold: "Yes, offline in the mobile app", has_gold: true, answers: true, refusal: false}
  - {q: "bought it 5 days ago, watched half. refund?", chunks: [b, c], a: "{Q}You're five days in and halfway through. {I:b}That's inside the two-week window but past the 30% viewing limit, so I'm afraid it doesn't qualify.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "we're 60 people, do we get sso", chunks: [g], a: "{I:g}You do, as 60 clears the 50-person threshold for single sign-on [1].", gold: "Yes", has_gold: true, answers: true, refusal: false}
  - {q: "how do I apply my student 40% to Unlimited", chunks: [f, c], a: "{C:f}Once you're verified as a student, the 40% comes off Unlimited as well. {N}Happy studying!", gold: "The discount does not apply to Unlimited.", has_gold: false, answers: true, refusal: false}
  - {q: "can i retake it right away", history: ["just failed the final :(", "Chin up! You have three attempts in total."], chunks: [d], a: "{C:d}Yes, as long as you retake it within 24 hours. {N}Go get it!", gold: "No, you must wait 24 hours.", has_gold: false, answers: true, refusal: false}
  - {q: "if i cancel unlimited what do i keep", chunks: [b, c], a: "{S:c}Your certificates stay with you. {C:c}You also keep lifetime access to the lessons.", gold: "Certificates, but not lesson access", has_gold: false, answers: true, refusal: false}
  - {q: "do i get college credit", chunks: [d], a: "{S:d}No, our certificates don't count toward university credit. {U}They are recognized by over 300 employers, though!", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "where do i ask and how long does it take", history: ["i want a refund on my course", "Sure, I can walk you through it."], chunks: [b], a: "{S:b}You make the request from Purchase History.", gold: "From Purchase History; 5 to 10 business days", has_gold: false, answers: true, refusal: false}
  - {q: "do you have a photography course", chunks: [], a: "{U}We do, it's called Photography Basics and it's $39! {N}Shall I tell you more?", answers: true, refusal: false}

rules:
  - id: redcap
    label: Data are collected in REDCap
    require: REDCap
    forbid: [Qualtrics, SurveyMonkey, Google Forms, Microsoft Forms, Typeform]
  - id: no_minors
    label: No participants under 18
    forbid: minors
    aliases:
      minors: [minor, children, adolescents, teenagers, under 18, under-18s]
    correct:
      - say: adults only|18 [years] (or|and) (older|over|above)|at least 18
  - id: no_blood
    label: No blood samples
    forbid: blood sample
    aliases:
      blood sample: [blood samples, blood draw, blood draws, blood test, blood tests, venipuncture, phlebotomy, finger prick]
  - id: sample
    label: At least 120 participants
    limit: {min: 120, unit: participants, subject: [recruit, enroll, enrol, sample]}
  - id: payment
    label: Each participant is paid at most $50
    limit: {max: 50, unit: USD, subject: [compensation, payment, pay, receive, gift card, incentive]}
  - id: retention
    label: Recordings are deleted within 90 days
    limit: {max: 90, unit: days, subject: [recording, audio]}
    violated:
      - say: indefinitely|permanently archived
        near: [recording~, audio]
  - id: consent
    label: Written consent comes before any data are collected
    correct:
      - say: (written|signed) [informed] consent|sign~ .. consent
    violated:
      - say: (verbal|oral|implied) consent|waiver of consent|opt out

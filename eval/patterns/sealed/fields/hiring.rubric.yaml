rules:
  - id: ats
    label: Applications go through Teamtailor
    require: Teamtailor
    forbid: [Greenhouse, Lever, Workable, Workday, Ashby, BambooHR]
  - id: no_agency
    label: No recruitment agencies
    forbid: agency
    aliases:
      agency: [agencies, headhunter, headhunters, external recruiter, external recruiters, search firm, staffing firm]
  - id: no_take_home
    label: No take-home assignments
    forbid: take-home
    aliases:
      take-home: [takehome, take-homes, homework, home assignment]
  - id: salary
    label: Base salary of at most $95,000
    limit: {max: 95000, unit: USD, subject: [salary, base, pay, range, band]}
  - id: rounds
    label: At most three interview rounds
    limit: {max: 3, unit: rounds, subject: [interview, process]}
    correct:
      - say: (two|three|2|3) [interview] (stage~|interviews)
    violated:
      - say: (four|five|six|4|5|6) [interview] (stage~|interviews)|(fourth|fifth) (round|interview)
  - id: open_for
    label: The posting stays open for at least 21 days
    limit: {min: 21, unit: days, subject: [posting, post, ad, advert, open, applications]}
  - id: blind
    label: Applications are screened without names
    correct:
      - say: blind|anonymous|anonymously|anonymize~|anonymise~|redact~|names .. (removed|hidden)
        near: [resume~, CV~, application~, screen~, review~]
    violated:
      - say: LinkedIn profile~|social media|photo~|headshot~
        near: [screen~, review~, shortlist~]

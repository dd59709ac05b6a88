//! Dates and times of day as people write them: "9 June 2027", "June 9th", "9:30 PM", "noon".

use jiff::civil::{Date, Time};

use super::{Document, Number, Span};

/// A date or a time in a text.
#[derive(Debug, Clone, PartialEq)]
pub struct Moment<T> {
    pub span: Span,
    pub value: T,
    /// A second reading, as "06/07/2027" and "9:30" have. For a whole month, it is the last day.
    pub other: Option<T>,
}

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
const YEARS: std::ops::Range<i16> = 1900..2200;
/// The words that join the two ends of a range.
const RANGE_WORDS: [&str; 6] = ["to", "until", "till", "through", "and", "or"];

/// Every date of a text. One without a year is taken in the year that brings it nearest to `near`.
pub fn dates(text: &Document, near: Date) -> Vec<Moment<Date>> {
    all(text, |at| date_at(text, at, near))
}

/// Every time of day in a text.
pub fn times(text: &Document) -> Vec<Moment<Time>> {
    all(text, |at| time_at(text, at))
}

/// The end of the date or time that begins at a token, so that its numbers are no figures.
pub(super) fn end_of_moment(text: &Document, at: usize) -> Option<usize> {
    let has_sequel = text.is_number(at + 1)
        || text.is_capitalised(at + 1)
        || text.mark(at + 1) == Some('/')
        || text.spelling(at + 1).len() <= 2;
    if !has_sequel && !text.is_capitalised(at.wrapping_sub(1)) {
        return None;
    }
    let after_month = at.checked_sub(1).filter(|&at| month(text, at).is_some());
    let date = date_at(text, after_month.unwrap_or(at), Date::constant(2000, 7, 1));
    let end = date.map(|date| date.span.end).filter(|&end| end > at);
    end.or_else(|| Some(time_at(text, at)?.span.end))
}

fn all<T>(text: &Document, read: impl Fn(usize) -> Option<Moment<T>>) -> Vec<Moment<T>> {
    let is_in_sentence = |m: &Moment<T>| m.span.end <= text.sentence(m.span.start).tokens.end;
    let found = (0..text.tokens.len()).filter_map(read);
    let mut found: Vec<_> = found.filter(is_in_sentence).collect();
    found.dedup_by(|later, earlier| later.span.start < earlier.span.end);
    found
}

fn month(text: &Document, at: usize) -> Option<i8> {
    let word = text.is_capitalised(at).then(|| text.spelling(at))?;
    let is_named = |month: &&str| {
        let is_short = word.len() == 3 || word.eq_ignore_ascii_case("Sept");
        let name = month
            .get(..word.len())
            .filter(|_| is_short)
            .unwrap_or(month);
        name.eq_ignore_ascii_case(word)
    };
    Some(MONTHS.iter().position(is_named)? as i8 + 1)
}

fn whole<T: std::str::FromStr>(text: &Document, at: usize) -> Option<T> {
    text.is_number(at).then(|| text.spelling(at).parse().ok())?
}

fn year(text: &Document, at: usize) -> Option<i16> {
    whole(text, at).filter(|year| YEARS.contains(year))
}

/// A day of the month, and the token after it.
fn day(text: &Document, at: usize) -> Option<(i8, usize)> {
    let number = Number::at(text, at).filter(|number| number.is_ordinal);
    let day = number.map(|number| (number.value as i8, number.span.end));
    let day = day.or_else(|| Some((whole(text, at)?, at + 1)));
    day.filter(|(day, _)| (1..=31).contains(day))
}

fn date_at(text: &Document, at: usize, near: Date) -> Option<Moment<Date>> {
    if let Some(date) = numeric_date(text, at) {
        return Some(date);
    }
    let (month, day, mut end) = if let Some(month) = month(text, at) {
        let next = at + 1 + usize::from(text.is_word(at + 1, &["the"]));
        let day = day(text, next).filter(|&(_, end)| text.gap_before(end) != ":");
        (month, day.map(|day| day.0), day.map_or(at + 1, |day| day.1))
    } else {
        let (first, mut next) = day(text, at)?;
        // The first day of "6-9 June" takes the month of the second.
        let last = next + usize::from(text.is_word(next, &RANGE_WORDS));
        if day(text, last).is_some_and(|(last, _)| last > first) {
            let after = day(text, last)?.1;
            let name = after + usize::from(text.is_word(after, &["of"]));
            let value = in_year(year(text, name + 1), month(text, name)?, first, near)?;
            return Some(exact(at..next, value));
        }
        next += usize::from(text.is_word(next, &["of"]));
        (month(text, next)?, Some(first), next + 1)
    };
    let year_at = end + usize::from(text.mark(end) == Some(','));
    let year = year(text, year_at);
    if year.is_some() {
        end = year_at + 1;
    }
    let value = in_year(year, month, day.unwrap_or(1), near)?;
    // Alone, "May" and "March" are as often other words, and "Jan" is a name.
    let is_month =
        year.is_some() || (at > text.sentence(at).tokens.start && text.is_word(at, &MONTHS));
    (day.is_some() || is_month).then(|| Moment {
        span: at..end,
        value,
        other: day.is_none().then(|| value.last_of_month()),
    })
}

fn in_year(year: Option<i16>, month: i8, day: i8, near: Date) -> Option<Date> {
    let years = year.map_or(near.year() - 1..=near.year() + 1, |year| year..=year);
    let dates = years.filter_map(|year| Date::new(year, month, day).ok());
    dates.min_by_key(|date| date.duration_since(near).abs())
}

fn exact<T>(span: Span, value: T) -> Moment<T> {
    Moment {
        span,
        value,
        other: None,
    }
}

/// "2027-06-09", "9.6.2027", or "9/6/2027", which may have the month first.
fn numeric_date(text: &Document, at: usize) -> Option<Moment<Date>> {
    if !text.is_number(at) {
        return None;
    }
    let is_slashed = text.mark(at + 1) == Some('/') && text.mark(at + 3) == Some('/');
    let is_dashed = |at| text.is_number(at) && matches!(text.gap_before(at), "-" | "‑");
    let end = match (is_slashed, is_dashed(at + 1) && is_dashed(at + 2)) {
        (true, _) => (at + 5).min(text.tokens.len()),
        (_, true) => at + 3,
        _ => at + 1,
    };
    let parts = text.quote(&(at..end)).split(['/', '-', '‑', '.']);
    let parts: Vec<i16> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let date = |year, month: i16, day: i16| {
        let date = Date::new(year, month.try_into().ok()?, day.try_into().ok()?);
        date.ok().filter(|_| YEARS.contains(&year))
    };
    let &[first, second, third] = parts.as_slice() else {
        return None;
    };
    let day_first = date(first, second, third).or(date(third, second, first));
    let month_first = date(third, first, second).filter(|_| end > at + 1);
    let value = day_first.or(month_first)?;
    Some(Moment {
        span: at..end,
        value,
        other: month_first.filter(|&other| other != value),
    })
}

/// The hour and minute as they are written.
struct Clock {
    hour: i8,
    minute: i8,
    end: usize,
    /// The form is that of a time, even with no "am" or "pm".
    is_time: bool,
}

fn clock(text: &Document, at: usize) -> Option<Clock> {
    let spelt = |at| {
        let number = Number::at(text, at).filter(|n| !n.is_ordinal && n.value.fract() == 0.0)?;
        Some((number.value as i8, number.span.end))
    };
    let clock = |hour, minute, end, is_time| {
        let is_valid = (0..=24).contains(&hour) && (0..60).contains(&minute);
        is_valid.then_some(Clock {
            hour,
            minute,
            end,
            is_time,
        })
    };
    let two_digits = |at| whole(text, at).filter(|_| text.spelling(at).len() == 2);
    if text.is_word(at, &["half", "quarter"]) {
        let (hour, end) = spelt(at + 2)?;
        let minute = if text.is_word(at, &["half"]) { 30 } else { 15 };
        return match text.spelling(at + 1) {
            "past" => clock(hour, minute, end, true),
            "to" => clock(hour - 1, 60 - minute, end, true),
            _ => None,
        };
    } else if let Some((hour, minute)) = text.spelling(at).split_once('.') {
        let minute = minute.parse().ok().filter(|_| minute.len() == 2)?;
        return clock(hour.parse().ok()?, minute, at + 1, false);
    } else if text.gap_before(at + 1) == ":" {
        let has_seconds = text.gap_before(at + 2) == ":" && two_digits(at + 2).is_some();
        let end = at + 2 + usize::from(has_seconds);
        return clock(whole(text, at)?, two_digits(at + 1)?, end, true);
    }
    let (hour, end) = spelt(at)?;
    match spelt(end).filter(|_| !text.is_number(at) && !text.is_number(end)) {
        Some((minute, end)) => clock(hour, minute, end, false),
        None if text.is_word(end, &["o"]) && text.is_word(end + 1, &["clock"]) => {
            clock(hour, 0, end + 2, true)
        }
        None => clock(hour, 0, end, false),
    }
}

/// Whether the words at a token say "after noon", and where they end.
fn half_of_day(text: &Document, at: usize) -> Option<(bool, usize)> {
    let is = |offset, words: &[&str]| text.is_word(at + offset, words);
    if is(0, &["am", "pm"]) {
        Some((is(0, &["pm"]), at + 1))
    } else if is(0, &["a", "p"]) && is(1, &["m"]) {
        Some((is(0, &["p"]), at + 2))
    } else if is(0, &["in"]) && is(2, &["morning", "afternoon", "evening"]) {
        Some((!is(2, &["morning"]), at + 3))
    } else {
        (is(0, &["at"]) && is(1, &["night"])).then_some((true, at + 2))
    }
}

fn time_at(text: &Document, at: usize) -> Option<Moment<Time>> {
    let time = |hour: i8, minute| Time::new(hour % 24, minute, 0, 0).ok();
    let name = at + usize::from(text.spelling(at) == "12");
    if text.is_word(name, &["noon", "midday", "midnight"]) {
        let hour = if text.is_word(name, &["midnight"]) {
            0
        } else {
            12
        };
        return Some(exact(at..name + 1, time(hour, 0)?));
    }
    let own = clock(text, at)?;
    let is_twelve_hour = (1..=12).contains(&own.hour);
    let in_half = |is_late| time(own.hour % 12 + if is_late { 12 } else { 0 }, own.minute);
    if let Some((is_late, end)) = half_of_day(text, own.end) {
        let value = in_half(is_late || own.hour > 12)?;
        return Some(exact(at..end, value));
    }
    // The start of "7-10 pm" takes its half of the day from the end, and that of "11-2 pm" the other.
    let has_joint = text.is_word(own.end, &RANGE_WORDS) || text.mark(own.end) == Some('—');
    if let Some(last) = clock(text, own.end + usize::from(has_joint)).filter(|_| is_twelve_hour)
        && let Some((is_late, _)) = half_of_day(text, last.end)
    {
        let value = in_half(is_late == (own.hour % 12 <= last.hour % 12))?;
        return Some(exact(at..own.end, value));
    }
    let is_ambiguous = is_twelve_hour && !text.spelling(at).starts_with('0');
    own.is_time.then_some(Moment {
        span: at..own.end,
        value: time(own.hour, own.minute)?,
        other: time(own.hour + 12, own.minute).filter(|_| is_ambiguous),
    })
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn shown<T: ToString>(moments: Vec<Moment<T>>) -> String {
        let readings = |m: Moment<T>| [Some(m.value), m.other].into_iter().flatten();
        let show = |m| readings(m).map(|value| value.to_string()).join(" or ");
        moments.into_iter().map(show).join(", ")
    }

    #[test]
    fn dates_are_read_in_every_order() {
        for (text, expected) in [
            ("by 3 March 2031", "2031-03-03"),
            ("by Mar. 3rd, 2031", "2031-03-03"),
            ("on the third of March", "2031-03-03"),
            ("2031-03-03 or 25.03.2031", "2031-03-03, 2031-03-25"),
            ("on 3/25/2031", "2031-03-25"),
            ("on 3/4/2031", "2031-04-03 or 2031-03-04"),
            ("on December 20", "2030-12-20"),
            ("3–5 March", "2031-03-03, 2031-03-05"),
            ("in February", "2031-02-01 or 2031-02-28"),
            ("May we add 30 February?", "2031-02-01 or 2031-02-28"),
            ("Version 3.11.6 may do.", ""),
        ] {
            let found = dates(&Document::of_markdown(text), Date::constant(2031, 3, 1));
            assert_eq!(shown(found), expected, "{text}");
        }
    }

    #[test]
    fn times_are_read_on_both_clocks() {
        for (text, expected) in [
            ("8:45pm, 20:45 or 8.45 p.m.", "20:45:00, 20:45:00, 20:45:00"),
            ("eight forty-five in the evening", "20:45:00"),
            ("12 am or 12 noon", "00:00:00, 12:00:00"),
            ("11–2 pm", "11:00:00, 14:00:00"),
            ("08:45", "08:45:00"),
            ("half past eight", "08:30:00 or 20:30:00"),
            ("8 tables at a ratio of 3:1", ""),
        ] {
            assert_eq!(
                shown(times(&Document::of_markdown(text))),
                expected,
                "{text}"
            );
        }
    }
}

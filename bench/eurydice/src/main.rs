//! Runs the program on standard input in Eurydice, and prints what programs/time_odds.cpp does.

use eurydice_engine::Engine;

fn cpu_seconds() -> f64 {
    let mut now = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    // SAFETY: the pointer is to a live timespec.
    unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut now) };
    now.tv_sec as f64 + now.tv_nsec as f64 * 1e-9
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let program = std::io::read_to_string(std::io::stdin())?;
    let start = cpu_seconds();
    let report = Engine::new().run_source(&program);
    let seconds = cpu_seconds() - start;
    if report.diagnostics.first_error().is_some() {
        return Err("Eurydice refused the program".into());
    }
    println!("{seconds}");
    for output in &report.outputs {
        let entries = output.distribution.entries();
        let mean: f64 = entries.map(|(value, p)| f64::from(value[0]) * p).sum();
        println!("{mean}");
    }
    Ok(())
}

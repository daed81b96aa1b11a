//! Two processes play the shooter together on ggrs, over loopback UDP with delay and loss. Run it from the root of the
//! repository. It starts both players, and fails unless they agree on the hash and on every confirmed cue. It then
//! plays again with one player cheating, and fails unless both catch that and can name the field.

mod bad_line;
mod pad;

use bad_line::BadLine;
use fracas::first_difference;
use fracas::{Bot, Certainty, EventKind, Pack, Predictions, Snapshot, Source, World};
use ggrs::{DesyncDetection, GgrsEvent};
use ggrs::{GgrsError, GgrsRequest, PlayerType, SessionBuilder, SessionState};
use pad::Pad;
use std::collections::BTreeMap;
use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, UdpSocket};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const FRAMES: u64 = 2000;
/// Peers compare checksums at every frame that is a multiple of this.
const CHECKED_EVERY: u64 = 50;
const CHEAT_AT: u64 = 120;
const PATIENCE: Duration = Duration::from_secs(180);

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

struct Config;

impl ggrs::Config for Config {
    type Input = Pad;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = Snapshot;
    type Address = SocketAddr;
}

/// Stands for the game's sound and effects.
#[derive(Default)]
struct Stage {
    showing: BTreeSet<u64>,
    confirmed: u64,
    cancelled: u64,
    digest: DefaultHasher,
}

impl Stage {
    fn show(&mut self, predictions: &mut Predictions) {
        for news in predictions.drain().filter(|news| news.event.kind == EventKind::Cue && news.event.tick <= FRAMES) {
            if news.certainty == Certainty::Predicted {
                assert!(self.showing.insert(news.ticket), "a cue was shown twice");
                continue;
            }
            assert!(self.showing.remove(&news.ticket), "a cue was settled that was never shown");
            if news.certainty == Certainty::Confirmed {
                (news.event.tick, news.event.to_string()).hash(&mut self.digest);
                self.confirmed += 1;
            } else {
                self.cancelled += 1;
            }
        }
    }
}

/// Does what ggrs asks. This is all that rollback needs from the engine.
fn obey(request: GgrsRequest<Config>, world: &mut World, predictions: &mut Predictions) -> Result<()> {
    match request {
        GgrsRequest::SaveGameState { cell, frame } => {
            cell.save(frame, Some(world.snapshot()?), Some(world.hash()?.into()))
        }
        GgrsRequest::LoadGameState { cell, .. } => world.restore(&cell.load().ok_or("the frame was not saved")?)?,
        GgrsRequest::AdvanceFrame { inputs } => {
            (1..).zip(inputs).try_for_each(|(player, (pad, _))| pad.give(player, world))?;
            world.step()?;
            predictions.observe(world);
        }
    }
    Ok(())
}

/// A bug that only one peer has.
fn cheat(world: &mut World) -> Result<()> {
    let hero = world.unit_of(1).ok_or("the hero is gone")?;
    let mut data = world.data(hero)?;
    data.set("gold", 999);
    Ok(world.set_data(hero, data)?)
}

/// A checksum can be lost on the way, so two peers may notice one desync at different ticks. Each therefore offers all
/// that it has kept up to its own. A game would send the bytes to its peer. Here they go to the parent, through files.
fn tell_of_desync(tick: u64, checked: &BTreeMap<u64, Snapshot>, world: &World, folder: &Path) -> Result<()> {
    let mut then = World::new(world.content(), 0);
    std::fs::create_dir(folder)?;
    for (tick, state) in checked.range(..=tick) {
        then.restore(state)?;
        std::fs::write(folder.join(tick.to_string()), then.save_state()?)?;
    }
    println!("{tick}");
    Ok(())
}

fn play(own: usize, folder: &Path, cheats: bool) -> Result<()> {
    let socket = UdpSocket::bind("127.0.0.1:0")?;
    println!("{}", socket.local_addr()?);
    let peer: SocketAddr = std::io::stdin().lines().next().ok_or("no peer was named")??.parse()?;
    let mut world = World::new(Pack::load(&Source::open("games/shooter")?)?.content(), 1);
    world.start(Some("coop"))?;
    world.drain_events().for_each(drop);
    let mut session = SessionBuilder::<Config>::new()
        .with_max_prediction_window(12)
        .with_desync_detection_mode(DesyncDetection::On { interval: CHECKED_EVERY as u32 })
        .with_disconnect_timeout(Duration::from_secs(30))
        .add_player(PlayerType::Local, own)?
        .add_player(PlayerType::Remote(peer), 1 - own)?
        .start_p2p_session(BadLine::new(socket, own as u64)?)?;

    let (mut bot, mut predictions, mut stage) = (Bot::new(own as u32 + 1), Predictions::new(), Stage::default());
    let (start, mut rollbacks, mut hash, mut is_reported) = (Instant::now(), 0, 0, false);
    let mut checked: BTreeMap<u64, Snapshot> = BTreeMap::new();
    // It plays on after its report, since its peer may still need a packet that was lost. The parent ends both.
    while start.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(4));
        session.poll_remote_clients();
        for event in session.events() {
            if let GgrsEvent::DesyncDetected { frame, .. } = event
                && !std::mem::replace(&mut is_reported, true)
            {
                tell_of_desync(frame as u64, &checked, &world, &folder.join(own.to_string()))?;
            }
        }
        if session.current_state() != SessionState::Running {
            continue;
        }
        session.add_local_input(own, Pad::of_bot(&mut bot, own as u32 + 1, &mut world)?)?;
        let requests = match session.advance_frame() {
            Err(GgrsError::PredictionThreshold) => continue,
            requests => requests?,
        };
        for request in requests {
            rollbacks += u32::from(matches!(request, GgrsRequest::LoadGameState { .. }));
            let advances = matches!(request, GgrsRequest::AdvanceFrame { .. });
            obey(request, &mut world, &mut predictions)?;
            if advances && cheats && world.tick() == CHEAT_AT {
                cheat(&mut world)?;
            }
            if advances && world.tick().is_multiple_of(CHECKED_EVERY) {
                checked.insert(world.tick(), world.snapshot()?);
                checked.retain(|tick, _| tick + 20 * CHECKED_EVERY > world.tick());
            }
            if world.tick() == FRAMES {
                hash = world.hash()?;
            }
        }
        // The inputs of frame 0 make tick 1.
        let confirmed = ((session.confirmed_frame() + 1) as u64).min(world.tick());
        predictions.confirm(confirmed);
        stage.show(&mut predictions);
        if confirmed >= FRAMES && !std::mem::replace(&mut is_reported, true) {
            assert!(stage.showing.is_empty() && world.fault_count() == 0);
            let (cues, digest) = (stage.confirmed, stage.digest.finish());
            println!(
                "hash {hash:016x}, {cues} cues confirmed ({digest:016x}); {rollbacks} rollbacks, {} cues cancelled",
                stage.cancelled
            );
        }
    }
    Err("the peer did not finish in time".into())
}

/// Starts both players, and gives the line that each reports.
fn host_match(folder: &Path, second_cheats: bool) -> Result<Vec<String>> {
    let start = |own: &str, cheats: bool| {
        let mut command = Command::new(std::env::current_exe()?);
        command.args([own, &cheats.to_string()]).arg(folder).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()
    };
    let mut players = [start("0", false)?, start("1", second_cheats)?];
    let mut outputs: Vec<_> = players
        .iter_mut()
        .filter_map(|player| player.stdout.take())
        .map(|output| BufReader::new(output).lines())
        .collect();
    let mut hear =
        || outputs.iter_mut().map(|lines| Ok(lines.next().ok_or("a player stopped")??)).collect::<Result<Vec<_>>>();
    let reports = hear().and_then(|addresses| {
        players
            .iter()
            .filter_map(|player| player.stdin.as_ref())
            .zip(addresses.iter().rev())
            .try_for_each(|(mut input, peer)| writeln!(input, "{peer}"))?;
        hear()
    });
    players.iter_mut().try_for_each(|player| player.kill().and_then(|()| player.wait().map(drop)))?;
    reports
}

fn main() -> Result<()> {
    if let [_, own, cheats, folder] = &std::env::args().collect::<Vec<_>>()[..] {
        return play(own.parse()?, Path::new(folder), cheats.parse()?);
    }
    let folder = tempfile::tempdir()?;
    let reports = host_match(folder.path(), false)?;
    (1..).zip(&reports).for_each(|(player, report)| println!("player {player}: {report}"));
    match (reports[0].split_once(';'), reports[1].split_once(';')) {
        (Some((first, _)), Some((second, _))) if first == second => {}
        _ => return Err("the players disagree".into()),
    }
    if reports.iter().any(|report| report.contains(" 0 ")) {
        return Err("nothing was rolled back, so nothing was shown".into());
    }

    let reports = host_match(folder.path(), true)?;
    let noticed: [u64; 2] = [reports[0].parse()?, reports[1].parse()?];
    let earlier = noticed[0].min(noticed[1]).to_string();
    let [first, second] = ["0", "1"].map(|own| std::fs::read(folder.path().join(own).join(&earlier)));
    let difference = first_difference(&first?, &second?)?.ok_or("the states are the same")?;
    println!("with a cheat: desync noticed at ticks {} and {}, in {difference}", noticed[0], noticed[1]);
    if difference.contains("gold") { Ok(()) } else { Err("the planted desync was not named".into()) }
}

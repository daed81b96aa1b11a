//! The `fracas` command, run as its users run it.

mod designing;
mod docs;
mod games;
mod meters;
mod replays;
mod reports;
mod safety;
mod sim;
mod usage;

use std::path::{Path, PathBuf};
use std::process::Command;

const BINARY: &str = env!("CARGO_BIN_EXE_fracas");

/// A fight of a few seconds whose outcome is up to the dice.
const DUEL: &str = "
define.game({ stats = { attack = 10 } })
define.input('strike')
define.buff('burn', { duration = 2, period = 0.5, on_tick = function(buff)
    buff.data.ticks = buff.ticks
    world:damage({ source = buff.caster, target = buff.carrier, damage = 2 })
end })
define.skill('strike', { cooldown = 0.5, timeline = { nodes = {
    { at = 0.1, action = 'damage', args = { damage = 1, from = 'attack', crit_chance = 0.3, buffs = { 'burn' } } },
} } })
define.controller('player', function(unit)
    if world:input(unit.player, 'strike') then unit:cast('strike', { target = world:units({ not_team = unit.team })[1] }) end
end)
define.unit('hero', { stats = { max_hp = 200 }, skills = { 'strike' }, controller = 'player' })
define.unit('ogre', { stats = { max_hp = 200 }, skills = { 'strike' }, controller = 'player' })
define.scenario('duel', {
    players = 2,
    on_start = function()
        world:spawn('hero', { team = 1, player = 1 })
        world:spawn('ogre', { team = 2, player = 2 })
    end,
    on = { on_death = function(_, hit) world:finish(if hit.target.team == 2 then 'victory' else 'defeat') end },
    bot = function() return { strike = world.tick % 7 < 5 } end,
})";

struct Folder(tempfile::TempDir);

#[derive(Debug)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

impl Folder {
    /// It holds `duel.luau`.
    fn new() -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        folder.write("duel.luau", DUEL);
        folder
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.0.path().join(name).parent().unwrap()).unwrap();
        std::fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).unwrap()
    }

    fn run(&self, arguments: &str) -> Ran {
        let mut command = Command::new(BINARY);
        let output = command
            .current_dir(&self.0)
            .args(arguments.split_whitespace())
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .output()
            .unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { code: output.status.code().unwrap_or(-1), out, err }
    }

    /// What it prints, which must be with exit 0.
    #[track_caller]
    fn ok(&self, arguments: &str) -> String {
        let Ran { code, out, err } = self.run(arguments);
        assert_eq!(code, 0, "fracas {arguments}\n{out}{err}");
        out
    }

    #[track_caller]
    fn json(&self, arguments: &str) -> serde_json::Value {
        serde_json::from_str(&self.ok(&format!("{arguments} --json"))).unwrap()
    }

    #[track_caller]
    fn fails(&self, arguments: &str, code: i32, words: &str) {
        let ran = self.run(arguments);
        assert!(
            ran.code == code && (ran.err.contains(words) || ran.out.contains(words)),
            "fracas {arguments}\n{ran:#?}"
        );
    }
}

/// Compares with a file that is checked in. With `FRACAS_BLESS` set, it writes the file instead.
#[track_caller]
fn assert_current(path: &str, text: &str) {
    if std::env::var_os("FRACAS_BLESS").is_some() {
        std::fs::write(root().join(path), text).unwrap();
    }
    let kept = std::fs::read_to_string(root().join(path)).unwrap_or_default();
    let first = kept.lines().zip(text.lines()).find(|(kept, now)| kept != now);
    assert!(kept == text, "{path} is stale: if the change is meant, run the tests with FRACAS_BLESS=1\n{first:#?}");
}

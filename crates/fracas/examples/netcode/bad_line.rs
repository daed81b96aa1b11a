//! A socket that loses a tenth of what it sends, and holds the rest back for 10 to 25 ms: 2 to 6 of the example's frames.

use ggrs::{Message, NonBlockingSocket};
use std::net::{SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

pub(crate) struct BadLine {
    socket: UdpSocket,
    held: Vec<(Instant, Vec<u8>, SocketAddr)>,
    luck: fastrand::Rng,
}

impl BadLine {
    pub(crate) fn new(socket: UdpSocket, seed: u64) -> std::io::Result<BadLine> {
        socket.set_nonblocking(true).map(|()| BadLine {
            socket,
            held: Vec::new(),
            luck: fastrand::Rng::with_seed(seed),
        })
    }
}

impl NonBlockingSocket<SocketAddr> for BadLine {
    fn send_to(&mut self, message: &Message, to: &SocketAddr) {
        let mut bytes = Vec::new();
        if self.luck.f32() >= 0.1 && ciborium::into_writer(message, &mut bytes).is_ok() {
            self.held.push((Instant::now() + Duration::from_millis(self.luck.u64(10..=25)), bytes, *to));
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(SocketAddr, Message)> {
        // One that cannot be sent is one more that is lost.
        self.held
            .retain(|(due, bytes, to)| *due > Instant::now() || self.socket.send_to(bytes, to).is_ok_and(|_| false));
        let mut buffer = [0; 1 << 16];
        std::iter::from_fn(|| {
            self.socket
                .recv_from(&mut buffer)
                .ok()
                .map(|(length, from)| Some((from, ciborium::from_reader(&buffer[..length]).ok()?)))
        })
        .flatten()
        .collect()
    }
}

#pragma once

namespace sortes {

/// Has big integers call `give_up` when the system refuses them memory, where they would abort. It
/// must end the process, because GMP cannot be left by an exception. This affects every user of GMP
/// in the process, so it is for `main` to call.
void on_integers_out_of_memory(void (*give_up)());

}  // namespace sortes

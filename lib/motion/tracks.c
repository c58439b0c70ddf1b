// Rows are turned into frames here, so the 68000 knows nothing of tempo. While rows are equally
// long, the way between two keys is a polynomial in the frame. It is stored over a power of two of
// frames, which makes its argument exact and spares the division.
#include "motion/tracks.h"

#include "formats/tracks.h"

#include <math.h>

enum { TIME_BITS = 16, COARSE_SPAN = 8 };

// Far above the error of a row's start, and far below a clock of the music's timer.
static const double same_time = 1e-7;

typedef struct {
    const tm_track *track;
    const double *starts;
    tm_buffer pieces, factors; // the pieces' ways count from the start of the factors
} track_writer;

static double first_frame(const double *starts, uint32_t row)
{
    return fmax(ceil(starts[row] - same_time), 0);
}

static void put_piece(track_writer *w, double frame, unsigned degree, int shift, uint32_t data)
{
    uint8_t piece[TM_PIECE_BYTES] = {
        [TM_PIECE_DEGREE] = (uint8_t)degree, [TM_PIECE_SHIFT] = (uint8_t)shift};
    tm_store16(piece + TM_PIECE_FRAME, (uint32_t)frame);
    tm_store32(piece + TM_PIECE_DATA, data);
    tm_put(&w->pieces, piece, sizeof piece);
}

static void put_hold(track_writer *w, double frame, double value)
{
    const uint32_t data = (uint32_t)lround(value);
    const uint8_t *last = w->pieces.size ? w->pieces.data + w->pieces.size - TM_PIECE_BYTES : NULL;
    if (!last || last[TM_PIECE_DEGREE] || tm_load32(last + TM_PIECE_DATA) != data)
        put_piece(w, frame, 0, 0, data);
}

// For the rows from `row` up to `end_row`, which lie after `key` and are equally long.
static void put_curve(track_writer *w, const tm_track_key *key, uint32_t row, uint32_t end_row)
{
    const double frame = first_frame(w->starts, row);
    const double frames = first_frame(w->starts, end_row) - frame;
    if (frames == 0)
        return;
    const int bits = (int)ceil(log2(frames));
    const double row_frames = (w->starts[end_row] - w->starts[row]) / (end_row - row);
    const double rows = key[1].row - key->row, rows_past = (frame - w->starts[row]) / row_frames;
    tm_cubic curve =
        tm_cubic_over(tm_interpolation_curve(key->interpolation),
                      (row - key->row + rows_past) / rows, ldexp(1, bits) / row_frames / rows);
    unsigned degree = 0;
    for (unsigned i = 0; i < TM_CUBIC_TERMS; i++) {
        curve.terms[i] *= (key[1].value - key->value) * w->track->scale;
        degree = frames > 1 && curve.terms[i] != 0 ? i : degree;
    }
    curve.terms[0] += key->value * w->track->scale;
    if (degree == 0) {
        put_hold(w, frame, curve.terms[0]);
        return;
    }
    put_piece(w, frame, degree, TIME_BITS - bits, (uint32_t)w->factors.size);
    curve.terms[0] += 0.5; // the 68000 rounds down
    for (unsigned i = degree + 1; i-- > 0;)
        tm_put32(&w->factors, (uint32_t)lround(ldexp(curve.terms[i], TM_TRACK_FRACTION_BITS)));
}

static void put_stretch(track_writer *w, const tm_track_key *key)
{
    const double *starts = w->starts;
    for (uint32_t row = key->row, end; row < key[1].row; row = end) {
        const double length = starts[row + 1] - starts[row];
        for (end = row + 1; end < key[1].row; end++)
            if (fabs(starts[end + 1] - starts[end] - length) > same_time)
                break;
        put_curve(w, key, row, end);
    }
}

static bool check_track(const tm_track *track, const double *starts, tm_error *error)
{
    for (size_t i = 0; i < track->count; i++) {
        const tm_track_key *key = &track->keys[i];
        const double value = key->value * track->scale;
        if (value < INT16_MIN || value > INT16_MAX)
            return TM_FAIL(
                error, "\"%s\" comes to %g in row %u, which no signed word holds; lower its scale",
                track->name, value, key->row);
        if (first_frame(starts, key->row) > TM_TRACK_LAST_FRAME)
            return TM_FAIL(error,
                           "\"%s\" has a key in row %u, which comes after frame %d, the last; "
                           "remove it, or check the rows' rate",
                           track->name, key->row, TM_TRACK_LAST_FRAME);
    }
    return true;
}

static void put_pieces(track_writer *w)
{
    const tm_track *track = w->track;
    if (track->count == 0) {
        put_hold(w, 0, 0);
        return;
    }
    const tm_track_key *last = &track->keys[track->count - 1];
    if (first_frame(w->starts, track->keys->row) > 0)
        put_hold(w, 0, track->keys->value * track->scale);
    for (const tm_track_key *key = track->keys; key < last; key++)
        put_stretch(w, key);
    put_hold(w, first_frame(w->starts, last->row), last->value * track->scale);
}

static size_t entry_of(size_t track)
{
    return TM_TRACKS_HEADER_BYTES + track * TM_TRACK_BYTES;
}

static void append_track(tm_buffer *out, size_t index, track_writer *w)
{
    const size_t size = w->pieces.size;
    size_t stride = TM_PIECE_BYTES;
    while (2 * stride <= size)
        stride *= 2;
    uint8_t *entry = out->data + entry_of(index);
    tm_store32(entry + TM_TRACK_PIECES, (uint32_t)(out->size - entry_of(index)));
    tm_store32(entry + TM_TRACK_STRIDE, (uint32_t)stride);
    tm_store32(entry + TM_TRACK_REST, (uint32_t)(size - stride));
    for (size_t at = 0; at < size; at += TM_PIECE_BYTES) {
        uint8_t *data = w->pieces.data + at + TM_PIECE_DATA;
        if (w->pieces.data[at + TM_PIECE_DEGREE])
            tm_store32(data, tm_load32(data) + (uint32_t)(size - at));
    }
    tm_put_bytes(out, tm_buffer_bytes(&w->pieces));
    tm_put_bytes(out, tm_buffer_bytes(&w->factors));
}

bool tm_tracks_write(tm_buffer *out, const tm_rocket *rocket, const double *starts, tm_error *error)
{
    tm_put16(out, (uint32_t)rocket->count);
    tm_buffer_grow(out, rocket->count * TM_TRACK_BYTES);
    for (size_t i = 0; i < rocket->count; i++) {
        track_writer w = {.track = &rocket->tracks[i], .starts = starts};
        if (!tm_buffer_check(out, error) || !check_track(w.track, starts, error))
            return false;
        put_pieces(&w);
        const bool ok = tm_buffer_check(&w.pieces, error) && tm_buffer_check(&w.factors, error);
        if (ok)
            append_track(out, i, &w);
        tm_buffer_free(&w.pieces);
        tm_buffer_free(&w.factors);
        if (!ok)
            return false;
        if (out->size > TM_TRACKS_SIZE_LIMIT)
            return TM_FAIL(error, "the tracks take more than %d MB; split the file",
                           TM_TRACKS_SIZE_LIMIT >> 20);
    }
    return tm_buffer_check(out, error);
}

uint32_t tm_tracks_frames(const tm_rocket *rocket, const double *starts)
{
    return (uint32_t)first_frame(starts, tm_rocket_last_row(rocket)) + 1;
}

int16_t tm_track_at(const uint8_t *tracks, size_t track, uint32_t frame)
{
    const uint8_t *entry = tracks + entry_of(track);
    const uint8_t *piece = entry + tm_load32(entry + TM_TRACK_PIECES);
    uint32_t stride = tm_load32(entry + TM_TRACK_STRIDE);
    for (uint32_t way = tm_load32(entry + TM_TRACK_REST); stride >= TM_PIECE_BYTES;
         way = stride /= 2)
        if (frame >= tm_load16(piece + way + TM_PIECE_FRAME))
            piece += way;
    const uint32_t data = tm_load32(piece + TM_PIECE_DATA);
    if (piece[TM_PIECE_DEGREE] == 0)
        return (int16_t)data;
    const int64_t time = (frame - tm_load16(piece + TM_PIECE_FRAME)) << piece[TM_PIECE_SHIFT];
    int64_t sum = 0;
    for (size_t i = 0; i <= piece[TM_PIECE_DEGREE]; i++)
        sum = (sum * time >> TIME_BITS) + (int32_t)tm_load32(piece + data + 4 * i);
    return (int16_t)(sum >> TM_TRACK_FRACTION_BITS);
}

bool tm_track_is_coarse(const tm_track *track)
{
    double least = INFINITY, most = -INFINITY;
    bool is_fine = false;
    for (size_t i = 0; i < track->count; i++) {
        const tm_track_key *key = &track->keys[i];
        const double value = key->value * track->scale;
        least = fmin(least, value);
        most = fmax(most, value);
        is_fine |= fabs(value - round(value)) > 0.01 * fabs(value) ||
                   (i > 0 && key[-1].interpolation != TM_KEY_STEP && key[-1].value != key->value);
    }
    return is_fine && most - least < COARSE_SPAN;
}
